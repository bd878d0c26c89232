#pragma once

#include "analysis/balance/knobs.h"

namespace driftlab {

struct BalanceRequest {
    static constexpr Range pairScores{0, 0.5};

    Lineup lineup;
    BalanceLimits limits;
    DuelTerms terms;           ///< each mean score is to come within their margin of a half
    double leastPairScore = 0; ///< that any ship may have against any other
};

/// Something that stands in the way of a balance. Ships are places in the lineup.
struct Blocker {
    enum class Kind : std::uint8_t {
        Stalemate,   ///< of two ships
        Untouchable, ///< the first ship to the second
        LeftOut,     ///< two ships, whose costs are too far apart
        Pair,        ///< the first ship scores too little against the second
        Lock,        ///< on a ship that is off balance
        NoKnob,      ///< nothing that may change has any effect on a ship that is off balance
        Most,        ///< the keys have changed by as much as they may
        Order,       ///< the first key would have to pass the second
        Steps, ///< none of those: scores leap, as with one hit more to kill or one ship more for the cost
    };

    Kind kind = Kind::Steps;
    std::vector<std::size_t> ships;
    std::vector<Key> keys;
};

struct Balance {
    std::vector<Setting> values; ///< all that could change; if no balance was found, the nearest
    ScoreMatrix before;
    ScoreMatrix after; ///< on other seeds than the values were found on
    std::vector<Blocker> blockedBy;

    /// Every mean score is within the margin of a half, and no pair is a stalemate or past its limit.
    bool isBalanced = false;

    /// Ships come in whole numbers, so prices that are as fair as can be may still miss the margin.
    bool isWorthApplying = false;
};

/// How far the scores are from a balance: the sum of all that lies beyond the request's limits.
double missOf(const ScoreMatrix& matrix, const BalanceRequest& request);

/// Finds the least change of the knobs that gives each ship a mean score of a half. With the cost among them,
/// the ships meet at equal cost. Throws TickCancelled.
Balance balanceRoster(BalanceRequest request, DuelCache& cache, const JobContext& job);

/// Those of its values that differ from the preset's.
std::vector<Setting> changesIn(const Balance& balance, const Parameters& preset);

} // namespace driftlab
