#pragma once

#include "analysis/duels/scoring.h"

namespace driftlab {

/// Why no toughness saves the loser of an untouchable pair.
enum class Helplessness : std::uint8_t {
    Unarmed,
    CannotHurt,         ///< its hits do nothing to the other's armour, shield or hull
    OutrunAndOutranged, ///< it seldom gets in reach, and the other is faster and reaches further
    OutOfReach,         ///< it seldom gets in reach, for another reason
    Misses,
    OutHealed, ///< the other regains what it takes off
    Outgunned,
};

/// How many times tougher the second side would have to be for an even fight.
struct Edge {
    static constexpr Range factors{1.0 / 8, 8};

    bool isUntouchable() const { return cause.has_value(); }
    Edge reversed() const { return {1 / value, {1 / interval.high, 1 / interval.low}, cause}; }

    double value = 1;
    Range interval = factors; ///< 95%
    std::optional<Helplessness>
        cause; ///< only if the edge is past an end of `factors`, which is then its value

    bool operator==(const Edge&) const = default;
};

/// There is none if most duels end with both sides alive. `score` is the matchup's own. A `margin` of 0.05
/// takes about as many duels as two or three such scores. Throws TickCancelled.
std::optional<Edge> edgeOf(const Matchup& matchup, const DuelScore& score, double margin, DuelCache& cache,
                           const JobContext& job);

/// The same if the pair is untouchable, and else none. That takes only a few duels to tell.
std::optional<Edge> edgeIfUntouchable(const Matchup& matchup, const DuelScore& score, DuelCache& cache,
                                      const JobContext& job);

} // namespace driftlab
