#pragma once

#include "analysis/search/root_finder.h"

namespace driftlab {

/// For a noisy function that by and large only rises or only falls, however steeply.
struct CrossingSearch {
    double target = 0;
    bool isRising = true;
    Range bounds;
    double start = 0;      ///< the best guess
    double firstStep = 1;  ///< how far off the guess may well be
    double margin = 0;     ///< the narrowest interval that is asked of the function
    double resolution = 0; ///< places nearer together than this are not told apart
};

struct Crossing {
    double at = 0;
    /// At its ends the function is surely on either side of the target, so it holds the crossing at least 95%
    /// of the time. It reaches to a bound if no such place was found.
    Range interval;
    bool isBeyondBounds = false; ///< the function is surely short of the target even at the bound `at`
};

Crossing findCrossing(const NoisyFunction& function, const CrossingSearch& search);

/// The greatest distance up to `bound` at which `holds` is true, to within a relative `precision`. It goes by
/// some tries from there down to 0. They close up toward 0, so that a small zone is found as surely as a
/// large one.
std::optional<double> farEdge(double bound, int probes, double precision,
                              const std::function<bool(double)>& holds);

} // namespace driftlab
