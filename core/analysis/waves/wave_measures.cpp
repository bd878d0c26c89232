#include "analysis/metrics/measures.h"

#include "analysis/waves/wave_trials.h"

namespace driftlab::measures {
namespace {

/// `number` counts from 1, and 0 is the last.
WaveResult resultOfWave(const MetricEvaluator& evaluator, std::size_t number)
{
    const TrialPlan& plan = evaluator.plan();
    if (!plan.scenario || plan.scenario->waves.empty())
        throw NoValue{translatable("It needs a scenario with waves.")};
    if (number > plan.scenario->waves.size())
        throw NoValue{translatable("The scenario has no such wave.")};
    WaveTrials trials(evaluator.preset(), plan);
    for (std::size_t left = number > 0 ? number : plan.scenario->waves.size(); left > 1; --left)
        trials.flyWave(evaluator.job());
    return trials.flyWave(evaluator.job());
}

} // namespace

Estimate waveCleared(MetricEvaluator& evaluator)
{
    const std::optional<Estimate> cleared = resultOfWave(evaluator, evaluator.plan().cast.wave).cleared;
    if (!cleared)
        throw NoValue{translatable("No trial reaches that wave.")};
    return *cleared;
}

Estimate wavesCompleted(MetricEvaluator& evaluator)
{
    return resultOfWave(evaluator, 0).clearedAll;
}

} // namespace driftlab::measures
