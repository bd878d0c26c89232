#include "analysis/balance/search/balance_planner.h"

namespace driftlab {

BalancePlanner::BalancePlanner(const BalanceProblem& problem, std::span<const PairStudy> studies)
    : m_problem(&problem), m_opponents(problem.ships)
{
    for (const PairStudy& study : studies) {
        if (const std::optional<DuelScore>& score = study.score()) {
            m_pairs.push_back({study.pair(), &study.model(),
                               1 - static_cast<double>(score->unfinished) / score->duels(),
                               study.leastLogit()});
            ++m_opponents[study.pair().first];
            ++m_opponents[study.pair().second];
        }
    }
}

std::vector<double> BalancePlanner::plan(const std::vector<double>& from, std::span<const Range> bounds,
                                         std::span<const DifferenceLimit> order) const
{
    const auto descend = [&](std::vector<double> logs, double steepest) {
        return minimise(std::move(logs), bounds, order,
                        [&](auto point, auto slopes) { return cost(point, slopes, steepest); });
    };
    const std::array plans{descend(from, infinity), descend(descend(descend(from, 1), 3), infinity)};
    std::vector<double> slopes(from.size());
    constexpr double worthAJump = 0.9; // of the cost of the nearer plan
    return plans[cost(plans[1], slopes, infinity) < worthAJump * cost(plans[0], slopes, infinity) ? 1 : 0];
}

double BalancePlanner::pairTarget(const BalanceProblem& problem)
{
    return problem.leastPairScore > 0 ? std::min(0.5, problem.leastPairScore + 0.8 * problem.margin) : 0;
}

/// The squares of the changes, and of each mean score's error in margins.
double BalancePlanner::cost(std::span<const double> logs, std::span<double> slopes, double steepest) const
{
    constexpr double weightOfAMargin = 6; // about as much as a change by a factor of twelve
    constexpr double freeError = 0.2;     // margins; less is not worth any change
    const double scale = 1 / (1 + weightOfAMargin / m_problem->margin); // keeps the slopes near 1
    double sum = 0;
    for (std::size_t variable = 0; variable < logs.size(); ++variable) {
        const auto ships = static_cast<double>(m_problem->variables[variable].ships.size());
        sum += ships * logs[variable] * logs[variable];
        slopes[variable] += scale * 2 * ships * logs[variable];
    }

    const auto steepnessOf = [steepest](const Pair& pair) {
        return std::min(pair.model->steepness(), steepest);
    };
    std::vector<double> errors(m_problem->ships);
    for (const Pair& pair : m_pairs) {
        const double lead = pair.finished * (logistic(steepnessOf(pair) * pair.model->logEdgeAt(logs)) - 0.5);
        errors[pair.ships.first] += lead / m_opponents[pair.ships.first] / m_problem->margin;
        errors[pair.ships.second] -= lead / m_opponents[pair.ships.second] / m_problem->margin;
    }
    for (double& error : errors) {
        error -= std::clamp(error, -freeError, freeError);
        sum += weightOfAMargin * error * error;
    }

    for (const Pair& pair : m_pairs) {
        const auto [first, second] = pair.ships;
        const double logit = steepnessOf(pair) * pair.model->logEdgeAt(logs);
        const auto [excess, excessSlope] =
            std::abs(logit) < pair.leastLogit ? evenness(logit, pair.leastLogit) : lopsidedness(logit);
        sum += weightOfAMargin * excess;
        const double meansSlope =
            2 * (errors[first] / m_opponents[first] - errors[second] / m_opponents[second]) * pair.finished *
            logistic(logit) * logistic(-logit) / m_problem->margin;
        for (std::size_t place = 0; const std::size_t variable : pair.model->variables())
            slopes[variable] += scale * weightOfAMargin * (meansSlope + excessSlope) * steepnessOf(pair) *
                                pair.model->gains()[place++];
    }
    return scale * sum;
}

/// The cost of a pair that is past its limit, and its slope. Far past, it grows only slowly, so that a
/// pair that cannot be mended does not unbalance the rest.
std::pair<double, double> BalancePlanner::lopsidedness(double logit) const
{
    const double target = pairTarget(*m_problem);
    if (target == 0)
        return {0, 0};
    const double marginsPerLogit = target * (1 - target) / m_problem->margin;
    const double excess = marginsPerLogit * std::max(0.0, std::abs(logit) - std::log((1 - target) / target));
    return {std::log1p(excess * excess),
            std::copysign(2 * excess / (1 + excess * excess) * marginsPerLogit, logit)};
}

/// Likewise of a pair that is too near even.
std::pair<double, double> BalancePlanner::evenness(double logit, double leastLogit) const
{
    const double marginsPerLogit = 0.25 / m_problem->margin;
    const double lack = marginsPerLogit * (leastLogit - std::abs(logit));
    return {lack * lack, -std::copysign(2 * lack * marginsPerLogit, logit)};
}

} // namespace driftlab
