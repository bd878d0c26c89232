#pragma once

#include "analysis/goals/criterion.h"

namespace driftlab {

/// A number that the tuner may change, and how far.
struct FreeKnob {
    Key knob;
    Range range;
};

struct Tuning {
    Parameters parameters;                 ///< if the goals cannot all be met, the nearest that it came
    std::vector<Measurement> measurements; ///< by criterion, on seeds that the search has not seen
    bool meetsAll = false;

    /// Criteria that it could not meet together, though it could without any one of them.
    std::vector<std::size_t> conflict;
};

/// The smallest change to the knobs that meets every criterion. A change counts by its factor on a
/// logarithmic slider, and by its share of the slider on a linear one. The search is local, with a few fixed
/// restarts, so it always gives the same answer but may overlook one. Throws TickCancelled.
Tuning tune(const Parameters& preset, std::span<const FreeKnob> knobs, std::span<const Criterion> criteria,
            const JobContext& job);

} // namespace driftlab
