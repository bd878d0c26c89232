#pragma once

#include "analysis/balance/search/pair_study.h"

namespace driftlab {

/// Finds the best changes by the models alone.
class BalancePlanner {
public:
    BalancePlanner(const BalanceProblem& problem, std::span<const PairStudy> studies);

    /// Where scores are flat, the cost has no slope. So it also starts from gentler curves, and steepens
    /// them.
    std::vector<double> plan(const std::vector<double>& from, std::span<const Range> bounds,
                             std::span<const DifferenceLimit> order) const;

    /// Pairs are steered this far inside their limit, so that noise does not take them over it.
    static double pairTarget(const BalanceProblem& problem);

private:
    struct Pair {
        ShipPair ships;
        const EdgeModel* model;
        double finished; ///< the share of its duels; the rest are draws whatever the edge
        double leastLogit;
    };
    double cost(std::span<const double> logs, std::span<double> slopes, double steepest) const;
    std::pair<double, double> lopsidedness(double logit) const;
    std::pair<double, double> evenness(double logit, double leastLogit) const;

    const BalanceProblem* m_problem;
    std::vector<Pair> m_pairs;
    std::vector<double> m_opponents; ///< by ship
};

} // namespace driftlab
