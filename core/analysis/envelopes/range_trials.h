#pragma once

#include "analysis/metrics/metric_evaluator.h"

namespace driftlab {

/// The hit rate of a short burst from a still ship, at an opponent that starts at rest `range` away and
/// cannot be killed. The first mount fires, with the hull turned so that it bears. Throws TickCancelled.
Measurement hitRateAtRange(Solo solo, Behaviour behaviour, double range, int trials, const JobContext& job);

} // namespace driftlab
