#pragma once

#include "analysis/trials.h"

#include <map>

namespace driftlab {

/// For some waves, counted from 0, the share of those that reach each who should clear it.
using WantedCurve = std::map<std::size_t, double>;

/// The enemies whose number a search may change: those in groups of ships and in swarms.
std::uint32_t enemyCountOf(const Wave& wave);

/// The plan's scenario with the counts that bring its skill nearest to the wanted curve. It goes through the
/// waves in order, since each depends on the hull that the earlier ones leave. A wave keeps its mix of
/// enemies, and gets from one enemy to four times its own number and four more. Throws TickCancelled.
Scenario findCounts(const Parameters& parameters, const TrialPlan& plan, const WantedCurve& wanted,
                    const JobContext& job);

} // namespace driftlab
