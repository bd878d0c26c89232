#pragma once

#include "analysis/duels/duel_cache.h"

namespace driftlab {

/// The one of `others` in which the first side scores most, unless it does about as well in `present`. One
/// in which many duels run out the clock never counts as better.
///
/// Duels go only to those that might still beat the leader by some points of score. So the plainly worse
/// cost four duels each, and the choice is seldom ten points off the best. Throws TickCancelled.
std::optional<Matchup> raceAgainst(const Matchup& present, std::span<const Matchup> others, DuelCache& cache,
                                   const JobContext& job);

} // namespace driftlab
