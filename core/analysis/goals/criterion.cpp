#include "analysis/goals/criterion.h"

#include <map>

namespace driftlab {

Range Criterion::acceptedValues() const
{
    constexpr double slack = 1e-6;
    return {bounds.low - slack * std::abs(bounds.low), bounds.high + slack * std::abs(bounds.high)};
}

bool Criterion::isMetBy(const Measurement& measurement) const
{
    return measurement.value && acceptedValues().contains(*measurement.value);
}

std::vector<Measurement> measureFor(std::span<const Criterion> criteria, const Parameters& parameters,
                                    const JobContext& job, const KeySet& varied)
{
    std::map<std::pair<const Scenario*, Cast>, MetricEvaluator>
        evaluators; // goals on one ship in one scenario share its trials
    std::vector<Measurement> measurements;
    for (const Criterion& criterion : criteria) {
        TrialPlan plan = criterion.trials;
        plan.varied.insert(varied.begin(), varied.end());
        MetricEvaluator& evaluator =
            evaluators.try_emplace({plan.scenario.get(), plan.cast}, parameters, plan, job).first->second;
        measurements.push_back(evaluator.measure(*criterion.metric));
    }
    return measurements;
}

bool allAreMet(std::span<const Criterion> criteria, std::span<const Measurement> measurements)
{
    return std::ranges::equal(criteria, measurements, std::mem_fn(&Criterion::isMetBy));
}

} // namespace driftlab
