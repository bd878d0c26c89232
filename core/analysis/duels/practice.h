#pragma once

#include "analysis/duels/duel_cache.h"

namespace driftlab {

/// The gain in score that practice may overlook. A larger one takes fewer duels.
inline constexpr double usualPracticeTolerance = 0.05;

/// The matchup as it is flown for a verdict. A pilot on `auto` looks only a few seconds ahead, so against
/// some enemies a plain style does better. Each therefore tries the styles in practice duels first, and keeps
/// to one that does clearly better even when the enemy has found its own best answer to it. Against a fixed
/// style, a pilot also tries each tendency.
///
/// Practice has seeds of its own, so it biases no score, and it comes out the same whatever the matchup's
/// seed or order. Large groups, and skills with less than full foresight, do not practise. Throws
/// TickCancelled.
Matchup afterPractice(const Matchup& matchup, DuelCache& cache, const JobContext& job,
                      double tolerance = usualPracticeTolerance);

/// For a search, which tries too many values to practise at each: `changed` with the styles that practice
/// gives `original`. None if `changed` is none.
std::optional<Matchup> withPracticeOf(const std::optional<Matchup>& original,
                                      const std::optional<Matchup>& changed, DuelCache& cache,
                                      const JobContext& job);

} // namespace driftlab
