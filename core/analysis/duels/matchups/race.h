#pragma once

#include "analysis/duels/duel_cache.h"

namespace driftlab {

/// The one of `others` in which the first side scores most, unless it does about as well in `present`. One
/// in which many duels run out the clock never counts as better.
///
/// Duels go only to those that might still beat the leader by the share `tolerance`, so the plainly worse
/// cost four each. The choice is twice that far off the best about once in a hundred. Throws TickCancelled.
std::optional<Matchup> raceAgainst(const Matchup& present, std::span<const Matchup> others, double tolerance,
                                   DuelCache& cache, const JobContext& job);

} // namespace driftlab
