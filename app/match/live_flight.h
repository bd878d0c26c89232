#pragma once

#include "live/review.h"
#include "traces/matching.h"

namespace driftlab {

/// What a running game's ship has flown: the trace to fit, and its speed beside the model's.
class LiveFlight {
public:
    /// A flight during which the game kept the same numbers.
    struct Take {
        Trace trace;
        GameNumbers numbers;
        double secondsOfThrust = 0;
    };

    /// `model` flies with the same input.
    void add(const TraceRow& row, const ShipParameters& model);

    /// A new number ends the take.
    void noteNumber(const Key& parameter, double number);

    /// The newest that is long enough to fit, or null.
    const Take* take() const;

    /// The last seconds, with the model as the ghost.
    std::shared_ptr<const Review> review() const;

private:
    void addSpeeds(const TraceRow& row, const TraceRow& last, const ShipParameters& model);

    Take m_take;
    Take m_earlierTake;
    std::optional<TraceRow> m_lastRow;
    std::array<Vec2, 3> m_velocities{}; ///< of the game's last ticks
    ShipMotion m_model;
    Samples m_gameSamples;
    Samples m_modelSamples;
};

} // namespace driftlab
