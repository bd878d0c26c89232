#pragma once

#include "replay/snapshot.h"

namespace driftlab {

/// What is left of one ship, or of several together.
struct Strength {
    float hull = 0;
    float shield = 0;
};

/// A flight between two ticks, as the charts, the drawn path and the timeline's marks want it.
struct Sample {
    double time = 0;       ///< s
    Vec2 position{0.0};    ///< u
    Vec2 velocity{0.0};    ///< u/s
    double speedLimit = 0; ///< u/s; infinity if there is none
    PollingCost cost;      ///< of the tick before
    Strength own;          ///< of ship 0
    Strength enemies;      ///< of the ships of the other teams

    float damageDealt = 0; ///< so far
    float struckAt = 0;    ///< s at which ship 0 was last struck

    // Counts so far. Only their changes matter, so they may wrap.
    std::uint32_t hits = 0;
    std::uint32_t locks = 0;
    std::uint32_t retunes = 0;
    std::uint32_t deaths = 0; ///< of ships
};

using Samples = std::vector<Sample>; ///< in order of time

/// How many times a ship has died so far. A bay's ships do not count.
std::uint32_t shipDeaths(const World& world);

/// What happened in a flight, so that it can be shown without being flown again.
class History {
public:
    /// Notes the tick that led to `snapshot`. Past `budget` bytes, old samples are thinned and old outcomes
    /// go.
    void add(const Snapshot& snapshot, const PollingCost& cost, std::size_t budget);

    /// The latest at or before `time`, or else the first.
    const Sample& sampleAt(double time) const;

    /// About `most` at the most, with both ends. Of those that are passed over, the costliest tick stays.
    Samples samplesIn(Range times, std::size_t most) const;

    /// Of those that ended within `times`, the `most` that are nearest in order to `around`.
    std::vector<ShotOutcome> outcomesIn(Range times, double around, std::size_t most) const;

    void eraseAfter(double time);

    /// Takes over what `later` holds after this one's last sample.
    void append(const History& later);

    std::size_t bytes() const
    {
        return m_samples.size() * sizeof(Sample) + m_shotOutcomes.size() * sizeof(ShotOutcome);
    }

private:
    void thinOlderHalf();

    std::deque<Sample> m_samples;
    std::deque<ShotOutcome> m_shotOutcomes; ///< by the time that they ended
};

} // namespace driftlab
