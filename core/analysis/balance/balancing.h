#pragma once

#include "analysis/duels/matrix.h"

namespace driftlab {

/// A ship's own key for a row of the table: of the ship, or of its first weapon of that kind. There is none
/// if the ship lacks it, if it is 0 and so cannot be scaled, or if another ship of the lineup carries the
/// same weapon.
std::optional<Key> ownKnob(const Lineup& lineup, std::size_t ship, const ParameterSpec& row);

/// By place in the lineup.
struct Balance {
    std::vector<Setting> values;  ///< if no balance was found, the nearest
    std::vector<Estimate> before; ///< mean scores
    std::vector<Estimate> after;  ///< likewise, on other seeds than the values were found on
    bool isBalanced = false;      ///< all of `after` are within the margin of a half

    /// Ships come in whole numbers, so prices that are as fair as can be may still miss the margin.
    bool isWorthApplying = false;
};

/// Scales one knob on each ship until each has a mean score of a half, and keeps the knobs' geometric mean.
/// For the cost, the ships meet at equal cost. Each ship must have its own knob. Throws TickCancelled.
Balance balanceRoster(const Lineup& lineup, const ParameterSpec& row, DuelTerms terms, DuelCache& cache,
                      const JobContext& job);

} // namespace driftlab
