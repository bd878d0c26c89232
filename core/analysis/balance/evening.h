#pragma once

#include "analysis/duels/matrix.h"

namespace driftlab {

/// A pair, and the score that is wanted of its first ship.
struct EvenRequest {
    Lineup lineup;
    ShipPair pair;
    DuelTerms terms;
    double wanted = 0.5;
    std::vector<Key> knobs; ///< numbers; with none, the usual ones of both ships and their weapons
};

/// What a change does to another pair.
struct SideEffect {
    /// Whether the change is larger than the noise of the two scores.
    bool isSure() const
    {
        return std::abs(after.value - before.value) > std::hypot(before.margin(), after.margin());
    }

    ShipPair pair;
    DuelScore before;
    DuelScore after;
};

/// One change that is enough alone.
struct EvenChange {
    /// At least 1, and infinite for a change from or through 0.
    double factor() const;

    Key key;
    double before = 0;
    double after = 0;
    DuelScore score; ///< on other seeds than it was found on

    std::size_t pairsAffected = 0;   ///< in the lineup, besides this one
    std::vector<SideEffect> effects; ///< on some or all of them, the largest first
};

struct Evening {
    std::optional<DuelScore> before; ///< none if the pair is left out
    std::optional<Edge> edge;        ///< only found where the score is too near 0 or 100% to steer by
    bool isThereAlready = false;     ///< never true of a stalemate
    std::vector<EvenChange> changes; ///< the smallest factor first
};

/// `show` is given the answer so far, whenever it has grown. A change in it is complete. Throws
/// TickCancelled.
Evening evenOut(const EvenRequest& request, DuelCache& cache, const JobContext& job,
                const std::function<void(const Evening&)>& show = {});

} // namespace driftlab
