#pragma once

#include "analysis/metrics/metric_table.h"
#include "analysis/trials.h"

namespace driftlab {

enum class OutcomeGroup : std::uint8_t { Handling, Weapons, Scenario };

OutcomeGroup groupOf(const MetricSpec& metric);
/// In the order that the panel shows them.
std::vector<const MetricSpec*> metricsOf(OutcomeGroup group);

/// False where the question does not arise, as a missile's range does not for a ship with no missile.
bool canApply(const MetricSpec& metric, const TrialPlan& plan, const Parameters& preset);

/// Whether it is the outcome that best shows what one of these sliders does.
bool answersTo(const MetricSpec& metric, std::span<const Key> sliders);

} // namespace driftlab
