#pragma once

#include "analysis/duels/edge.h"
#include "analysis/duels/why/tactic.h"

#include <map>

namespace driftlab {

/// How one side fought. Shares run from 0 to 1.
struct SideReport {
    double totalDamage() const;

    ObservedTactic tactic;
    double hullLeft = 0;                    ///< the mean share at the end of a duel
    std::optional<double> hullLeftAfterWin; ///< likewise, of the duels that it won
    std::optional<double> hitRate;          ///< direct hits, of all the shots and missiles that it fired
    double inReachShare = 0; ///< of the fight, with an enemy in reach of the weapon that dealt the most
    double starvedShare = 0; ///< of that time, with a weapon ready but no energy for it
    std::optional<double> shotDownShare;           ///< of its missiles
    std::map<std::uint32_t, double> damage;        ///< the mean in a duel, by place in the matchup's preset
    double ramDamage = 0;                          ///< likewise
    std::map<std::uint32_t, double> abilityShares; ///< of the fight that each ran for, by its effect's place

    /// The share of its hull and shield that is left, at even steps of time.
    std::vector<double> medianHealth;
    std::vector<Range> middleHalfOfHealth;
};

/// Who won a series of duels, and the measurements that say why.
struct DuelReport {
    /// The duel of the middle length among those with that result. If it can be, the first side is ship 0.
    std::optional<std::size_t> typical(DuelResult result) const;

    DuelOutcomes outcomes;
    DuelScore score;
    double medianSeconds = 0;
    double healthStep = 0; ///< s
    std::array<SideReport, 2> sides;
};

/// Flies the first `seeds` pairs of duels, and watches each tick. Throws TickCancelled.
DuelReport reportOn(const Matchup& matchup, std::size_t seeds, const JobContext& job);

/// What would change a matchup's result.
struct Prospects {
    std::optional<Edge> edge;
    std::array<std::optional<DuelScore>, 2> onAuto; ///< each side's own score, if it has a fixed style now
};

/// `score` is the matchup's own. Throws TickCancelled.
Prospects prospectsOf(const Matchup& matchup, const DuelScore& score, double margin, DuelCache& cache,
                      const JobContext& job);

} // namespace driftlab
