#pragma once

#include "analysis/duels/matrix.h"
#include "analysis/search/minimiser.h"

// The search behind Balance. It knows ships only by number, and a change only as the logarithm of a factor.
namespace driftlab {

struct BalanceVariable {
    std::vector<std::size_t> ships; ///< that it changes
    Range bounds;                   ///< holds 0
    std::size_t knob = 0;           ///< variables of one knob may be expected to act alike
};

/// A few duels of one pair.
struct DuelBatch {
    ShipPair pair;
    std::span<const double> logs; ///< by variable
    double toughening = 0;        ///< the logarithm of how much tougher the second ship is made
    std::size_t seeds = 0;
    std::uint64_t series = 0;            ///< batches of one series share their seeds
    std::span<const double> practisedAt; ///< the `logs` with which the pilots last practised
};

struct BalanceProblem {
    std::size_t ships = 0;
    std::vector<BalanceVariable> variables;
    std::vector<DifferenceLimit> order;     ///< all hold at 0
    double margin = DuelTerms::usualMargin; ///< of each mean score from a half
    double leastPairScore = 0;

    /// What is left of some changes once the values are rounded.
    std::function<std::vector<double>(std::span<const double>)> rounded;
    /// None for a pair that is left out. Several threads call it at once.
    std::function<std::optional<DuelScore>(const DuelBatch&)> fly;
};

} // namespace driftlab
