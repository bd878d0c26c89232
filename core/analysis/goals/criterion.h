#pragma once

#include "analysis/metrics/metric_evaluator.h"

namespace driftlab {

/// A goal that is ready to be judged: its metric is looked up, and its scenario read.
struct Criterion {
    const MetricSpec* metric = nullptr;
    Range bounds{-infinity, infinity};
    TrialPlan trials;

    /// The bounds and a millionth more, so that rounding cannot fail a goal.
    Range acceptedValues() const;
    bool isMetBy(const Measurement& measurement) const;
};

/// One for each criterion. The script leaves the `varied` parameters alone. Throws TickCancelled.
std::vector<Measurement> measureFor(std::span<const Criterion> criteria, const Parameters& parameters,
                                    const JobContext& job, const KeySet& varied = {});

bool allAreMet(std::span<const Criterion> criteria, std::span<const Measurement> measurements);

} // namespace driftlab
