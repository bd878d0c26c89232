#pragma once

#include "analysis/fit/trace.h"
#include "jobs/job_context.h"
#include "model/table/key.h"

namespace driftlab {

/// A greater error means that the model does not fly like the game.
inline constexpr double greatestFitError = 0.05;

/// A ship of the model, flown again with the input of a trace. Times are the trace's, and so are places.
struct Reflight {
    using Path = std::vector<Vec2>;

    /// The root mean square gap after two seconds from the real state, as a share of the distance flown.
    double error = 0;
    Range worst;                ///< the two seconds that end in the widest gap
    std::vector<Range> skipped; ///< wraps, collisions, deaths and pauses
    std::vector<Path> realPaths;
    std::vector<Path> modelPaths; ///< each starts from the real ship
    Path worstPath;               ///< the model's

    bool matches() const { return error <= greatestFitError; }
};

struct TraceFit {
    std::vector<Setting> values;    ///< all that the flight showed, even those that the ship has already
    std::vector<Key> unknown;       ///< the flight would have been the same with another value
    std::optional<double> topSpeed; ///< u/s, if the flight reached it
    double tickRate = 0;            ///< Hz
    bool isYDown = false;           ///< a guess that serves only for drawing
    Reflight flight;                ///< with `values`
    std::optional<Reflight> check;  ///< the same for the second trace, if it has a flight in it

    bool matches() const { return flight.matches() && (!check || check->matches()); }
};

/// Finds the steering and the values with which that ship flies like the trace, with as few mechanics as will
/// do. Its mass stays. `check` is another trace of the same game, or null. Nothing if the trace's ship never
/// moves for a second on end.
std::optional<TraceFit> fitTrace(const Trace& trace, const Trace* check, const Parameters& parameters,
                                 const Id& ship, const JobContext& job);

} // namespace driftlab
