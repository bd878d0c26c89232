#pragma once

#include "analysis/duels/duel_cache.h"
#include "math/statistics.h"

namespace driftlab {

/// How the first side has done. The two duels of a seed are one sample.
struct DuelScore {
    /// There must be a seed's worth.
    static DuelScore of(std::span<const DuelOutcome> outcomes);

    int duels() const { return wins + draws + losses; }
    double drawShare() const { return static_cast<double>(draws) / duels(); }
    double margin() const { return Estimate{value, interval}.margin(); }
    bool isStalemate() const { return 2 * draws > duels(); }
    bool isSurelyAhead() const { return interval.low > 0.5; }
    bool isSurelyBehind() const { return interval.high < 0.5; }

    /// The second side's.
    DuelScore reversed() const
    {
        return {losses, draws, wins, 1 - value, {1 - interval.high, 1 - interval.low}, unfinished, drawCause};
    }

    int wins = 0;
    int draws = 0;
    int losses = 0;
    double value = 0.5;                       ///< the wins and half the draws, as a share
    Range interval{0, 1};                     ///< 95%
    int unfinished = 0;                       ///< the draws in which both sides lived
    DrawCause drawCause = DrawCause::BothDie; ///< the commonest

    bool operator==(const DuelScore&) const = default;
};

/// The first side's score in each seed.
std::vector<double> scoresBySeed(std::span<const DuelOutcome> outcomes);

/// In seconds. There must be a seed's worth.
Estimate medianDuration(std::span<const DuelOutcome> outcomes, const WorldParameters& world);

/// The first `seeds` pairs of duels. Like all here, it throws TickCancelled.
DuelOutcomes flySeeds(const Matchup& matchup, std::size_t seeds, DuelCache& cache, const JobContext& job);

/// Flies a few seeds at a time until `isEnough`. It asks at the same counts whatever the cache holds.
DuelScore scoreUntil(const Matchup& matchup, const std::function<bool(const DuelScore&)>& isEnough,
                     DuelCache& cache, const JobContext& job);

/// Stops by the width of the interval alone, and never by who is ahead, so the interval stays honest. A
/// lopsided pair has little spread, and so stops early.
DuelScore scoreWithin(const Matchup& matchup, double margin, DuelCache& cache, const JobContext& job);

} // namespace driftlab
