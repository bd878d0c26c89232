#pragma once

#include "analysis/metrics/metric_evaluator.h"

namespace driftlab {

/// A value that is wanted of a metric, and the knob to get it with.
struct Problem {
    Parameters preset;
    Key knob; ///< a number
    const MetricSpec* metric = nullptr;
    double wanted = 0;
    TrialPlan trials;
};

struct Solution {
    double value = 0;     ///< of the knob; if none works, the one that comes nearest
    Measurement achieved; ///< on the problem's seeds, which the search has not seen
    /// To within 0.1%; 1% for trials, 3% for a duel's time, and 0.02 for a score. Noise may add to those.
    bool isSolved = false;
};

/// The solution nearest to the knob's present value, in as few digits as will do. It looks over the knob's
/// whole valid range, or for a metric of trials over its slider's. Throws TickCancelled.
Solution solve(const Problem& problem, const JobContext& job);

} // namespace driftlab
