#pragma once

#include "analysis/duels/matrix.h"

namespace driftlab {

/// What one part does for one ship: the edge of the ship with it over the same ship without it, one against
/// one. A ship that has the part already is compared with itself less one of them.
struct PartWorth {
    enum class Bargain : std::uint8_t {
        Good,   ///< the edge is surely greater than the factor on the cost
        Fair,   ///< the interval does not tell
        Poor,   ///< it is surely less
        Unknown ///< there is no edge
    };

    double price() const { return costWith - costWithout; }
    /// Infinite if the part is all that the ship costs.
    double costFactor() const { return price() == 0 ? 1 : costWith / costWithout; }
    /// The share gained in edge for each share added to the cost. None for a part that adds nothing to it.
    std::optional<double> gainForPrice() const;
    Bargain bargain() const;

    std::uint32_t ship = 0; ///< its place among the preset's
    std::uint32_t part = 0; ///< its place among the preset's effects
    bool isFitted = false;
    double costWithout = 0;
    double costWith = 0;
    std::optional<Edge> edge; ///< none if the two seldom finish a duel
};

using PartWorths = std::vector<PartWorth>;

/// The places of the effects that some ship has as a part, and of those that nothing uses and that have no
/// value of an ability's or a status's.
std::vector<std::uint32_t> partsIn(const Parameters& preset);

/// Each part on each ship of the lineup. The best for its price comes first, and free gains before all.
/// `showSoFar` gets the list whenever it has grown. Throws TickCancelled.
PartWorths weighParts(const Lineup& lineup, const DuelTerms& terms, DuelCache& cache, const JobContext& job,
                      const std::function<void(PartWorths)>& showSoFar = {});

} // namespace driftlab
