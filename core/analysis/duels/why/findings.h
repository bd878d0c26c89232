#pragma once

#include "analysis/duels/matrix.h"

// What a matrix says about its roster, as far as the intervals support it. Ships are places in the
// lineup.
namespace driftlab {

/// `by` surely beats `ship`, and surely does no worse against any other ship, give or take the margin.
struct Domination {
    std::size_t ship = 0;
    std::size_t by = 0;

    bool operator==(const Domination&) const = default;
};

/// The mean score that a ship of some cost may be expected to have.
struct FairLine {
    double at(double cost) const { return intercept + slope * cost; }

    double intercept = 0.5;
    double slope = 0;
};

/// A pair with over half of its duels drawn.
struct Stalemate {
    ShipPair pair;
    DrawCause cause = DrawCause::BothDie;
};

/// A pair whose first ship wins whatever the second one's toughness.
struct Untouchable {
    ShipPair pair;
    Helplessness cause = Helplessness::Outgunned;
};

/// What single pairs show. These hold for a matrix that is not complete, too.
struct PairFindings {
    static PairFindings of(const ScoreMatrix& matrix);

    std::vector<Stalemate> stalemates;
    std::vector<Untouchable> untouchable; ///< if the matrix has edges
    std::vector<ShipPair> leftOut;        ///< equal cost would take too many ships
};

struct Findings {
    PairFindings pairs;
    std::vector<Domination> dominated;            ///< each ship once, under the strongest that dominates it
    std::vector<std::vector<std::size_t>> cycles; ///< each surely beats the next, and the last the first
    std::vector<double> mix; ///< how often to pick each ship, against someone who picks as well
    bool isRough = false;    ///< the scores are still being sharpened

    /// Level at equal cost, or if all cost the same; else fitted to the roster.
    FairLine fair;
    // Surely more than the margin off that line.
    std::vector<std::size_t> strongForCost;
    std::vector<std::size_t> weakForCost;

    std::vector<ShipPair> flips; ///< from flipsWithStyles(), which takes flying
};

/// A matrix that is not complete gives only `pairs`.
Findings findingsOf(const Lineup& lineup, const ScoreMatrix& matrix, const DuelTerms& terms);

/// Among the pairs of a matrix of the best pilots, those whose first ship surely loses there, though it
/// surely wins in its own style. It flies them to find out, and so may throw TickCancelled. For own pilots
/// there are none.
std::vector<ShipPair> flipsWithStyles(const Lineup& lineup, const ScoreMatrix& matrix, DuelTerms terms,
                                      DuelCache& cache, const JobContext& job);

} // namespace driftlab
