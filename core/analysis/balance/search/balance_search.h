#pragma once

#include "analysis/balance/search/balance_problem.h"

namespace driftlab {

/// By variable.
struct BalanceSolution {
    std::vector<double> logs;
    std::vector<bool> hasEffect;   ///< on any duel that was tried
    std::vector<double> unlimited; ///< what the models would ask for if there were no bounds and no order
};

/// The changes with the least sum of squares that balance the ships, or else those that came nearest.
///
/// It first surveys each pair where it is even, to fit an EdgeModel. Then it goes in rounds: it finds the
/// best changes by the models alone, flies them, and fits the models again. A round has more duels the nearer
/// it is to a balance. Throws TickCancelled.
BalanceSolution searchForBalance(const BalanceProblem& problem, const JobContext& job);

/// For work that is the stretch `part` of a job's progress.
JobContext partOf(const JobContext& job, Range part);

} // namespace driftlab
