#pragma once

#include "analysis/metrics/metric_table.h"
#include "analysis/solo.h"
#include "analysis/tick_runner.h"
#include "analysis/trials.h"

namespace driftlab {

/// A metric's value, or why it has none.
struct Measurement {
    std::optional<double> value;
    std::optional<Range> interval; ///< 95%, for those that come from trials
    const char* reason = nullptr;  ///< a translatable() sentence, where there is no value
    bool restsOnOneOfMany = false;

    std::optional<Estimate> estimate() const
    {
        return value ? std::optional(Estimate{*value, interval, restsOnOneOfMany}) : std::nullopt;
    }

    bool operator==(const Measurement&) const = default;
};

/// How a metric differs between two presets.
enum class Shift : std::uint8_t { None, WithinNoise, Real };

Shift shiftBetween(const Measurement& before, const Measurement& after);

/// Measures one ship of a preset: the player of the plan's cast. Metrics that rest on the same trials share
/// them.
class MetricEvaluator {
public:
    explicit MetricEvaluator(Parameters preset, TrialPlan plan = {}, JobContext job = {});
    MetricEvaluator(const MetricEvaluator&) = delete; // its values point into its preset
    MetricEvaluator& operator=(const MetricEvaluator&) = delete;

    /// Throws TickCancelled.
    Measurement measure(const MetricSpec& metric);

    /// By place in metricTable().
    std::vector<Measurement> measureAll();

    // For the metrics' own functions.
    const Parameters& preset() const { return m_preset; }
    /// The ship and its weapons, with its parts.
    const ShipValues& values() const { return m_values; }
    const ShipDefinition& ship() const { return m_values.definition(); }
    Solo solo() const { return soloOf(m_preset, m_plan.cast.playerIn(m_preset)); }
    /// With its first weapon of that kind. Throws NoValue if it has none.
    Solo soloWith(WeaponKind kind) const;
    TickRunner& runner() { return m_runner; }
    std::span<const Trial> trials();

    const TrialPlan& plan() const { return m_plan; }
    const JobContext& job() const { return m_job; }

private:
    Parameters m_preset;
    TrialPlan m_plan;
    ShipValues m_values;
    JobContext m_job;
    TickRunner m_runner;
    std::vector<Trial> m_trials;
};

} // namespace driftlab
