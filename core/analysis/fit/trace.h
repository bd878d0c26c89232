#pragma once

#include "model/ship_definition.h"

namespace driftlab {

/// One tick of a real game, in that game's own units and directions.
struct TraceRow {
    double time = 0; ///< s, at the end of the tick
    Vec2 position{0.0};
    double rotation = 0;
    Vec2 stick{0.0}; ///< -1..1 during the tick: the turn and the thrust, or the thrust along x and y
    double strafe = 0;

    bool operator==(const TraceRow&) const = default;
};

/// A flight that was recorded in a real game.
struct Trace {
    std::vector<TraceRow> rows; ///< in order of time
    bool namesTheTurn = false;  ///< the stick is known to turn and thrust; otherwise it may do either

    bool operator==(const Trace&) const = default;
};

} // namespace driftlab
