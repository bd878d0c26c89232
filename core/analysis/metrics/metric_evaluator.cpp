#include "analysis/metrics/metric_evaluator.h"

namespace driftlab {

Shift shiftBetween(const Measurement& before, const Measurement& after)
{
    if (!before.value || !after.value)
        return before.value == after.value ? Shift::None : Shift::Real;
    if (std::abs(*after.value - *before.value) <=
        1e-4 * std::abs(*before.value)) // a search ends about this near
        return Shift::None;
    return differOnlyByNoise({*before.value, before.interval, before.restsOnOneOfMany},
                             {*after.value, after.interval, after.restsOnOneOfMany})
               ? Shift::WithinNoise
               : Shift::Real;
}

MetricEvaluator::MetricEvaluator(Parameters preset, TrialPlan plan, JobContext job)
    : m_preset(std::move(preset)),
      m_plan(std::move(plan)),
      m_values(m_preset, m_preset.ships[m_plan.cast.playerIn(m_preset)]),
      m_job(std::move(job)),
      m_runner(m_job)
{
}

Measurement MetricEvaluator::measure(const MetricSpec& metric)
{
    m_runner.refillBudget();
    try {
        const Estimate estimate = metric.measure(*this);
        return {estimate.value + 0.0, estimate.interval, nullptr, estimate.restsOnOneOfMany};
    } catch (const NoValue& none) {
        return {.reason = none.reason};
    }
}

std::vector<Measurement> MetricEvaluator::measureAll()
{
    std::vector<Measurement> measurements;
    for (const MetricSpec& metric : metricTable())
        measurements.push_back(measure(metric));
    return measurements;
}

Solo MetricEvaluator::soloWith(WeaponKind kind) const
{
    const auto mount = m_preset.firstMount(ship(), kind);
    if (!mount)
        throw NoValue{kind == WeaponKind::Gun ? translatable("The ship has no gun.")
                                              : translatable("The ship has no missile.")};
    return soloOf(m_preset, m_plan.cast.playerIn(m_preset), ship().mounts[*mount].weapon);
}

std::span<const Trial> MetricEvaluator::trials()
{
    if (m_trials.empty())
        m_trials = flyTrials(m_preset, m_plan, m_job);
    return m_trials;
}

} // namespace driftlab
