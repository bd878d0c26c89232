#pragma once

#include "analysis/trials.h"
#include "sim/solids/obstacles.h"

#include <QString>

namespace driftlab {

/// One run of a scenario, seen from above.
struct FlightTrace {
    using Path = std::vector<Vec2>;

    std::vector<Path> own;    ///< of ship 0. A wrap starts a new one.
    std::vector<Path> others; ///< of the first few ships and targets
    std::vector<Vec2> hits;   ///< the first few by ship 0
    Obstacles obstacles;
    double heading = 0; ///< degrees, at the end
    bool isAlive = true;
};

/// The plan's first trial. Throws TickCancelled.
FlightTrace traceFlight(const Parameters& parameters, const TrialPlan& plan, const JobContext& job);

/// An SVG element. `ghost` may be null.
QString flightPicture(const FlightTrace& flight, const FlightTrace* ghost);

} // namespace driftlab
