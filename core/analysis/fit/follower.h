#pragma once

#include "analysis/fit/recording.h"
#include "sim/steering.h"

namespace driftlab::fitting {

/// How a game's columns turn into Driftlab's terms.
struct Conventions {
    double degreesPerUnit = 1; ///< of its rotation; below 0 if that runs from +y toward +x
    double nose = 0;           ///< degrees from +x at a rotation of 0
    Vec2 stickSigns{1.0};
    double strafeSign = 1;
    int thrustDelay = 0; ///< rows by which the input acts late
    int turnDelay = 0;
};

/// One explanation of a recording.
struct Candidate {
    ShipParameters ship;
    Conventions conventions;
};

/// Degrees.
double headingAt(const TraceRow& row, const Conventions& conventions);

/// Flies the step that leads to that row with the recorded input, as the simulation's tick would.
void flyStep(ShipMotion& motion, const Recording& recording, std::size_t row, const Candidate& candidate);

/// Flies a candidate beside the recorded ship, and after each step nudges it toward that ship with an
/// alpha-beta filter. So it knows the real state in spite of noise, with the throttle and the rate of turn
/// that no trace holds. What it misses each row by shows how wrong the candidate is.
class Follower {
public:
    /// How many rows the filter averages over. With 2 it takes each position and velocity as recorded.
    struct Memory {
        int position = 2;
        int heading = 1;
    };

    /// The recorded row less the candidate's forecast of it. It is scaled down where the filter has seen few
    /// rows, so that noise counts alike everywhere.
    struct Miss {
        Vec2 position{0.0}; ///< u
        double heading = 0; ///< degrees
    };

    /// Both must outlive it.
    Follower(const Recording& recording, const Candidate& candidate, Memory memory);

    /// Call it for each row in turn.
    Miss follow(std::size_t row);

    const ShipMotion& motion() const { return m_motion; }
    /// Whether it has filled its memory since the last skipped step.
    bool isSettled() const { return m_rowsSeen >= m_memory.position; }

private:
    struct Gains {
        double value = 1;
        double rate = 0;
        double trust = 0; ///< the factor on a miss
    };

    static Gains gainsAfter(int rows, int memory);

    const Recording* m_recording;
    const Candidate* m_candidate;
    Memory m_memory;
    ShipMotion m_motion;
    int m_rowsSeen = 0;
    Gains m_positionGains;
    Gains m_headingGains;
};

} // namespace driftlab::fitting
