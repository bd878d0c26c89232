#include "analysis/metrics/measures.h"

#include "analysis/duels/matrix.h"

namespace driftlab::measures {
namespace {

/// A stalemate's score is near a half, but it is no even fight, and so must not meet a goal.
std::vector<double> decidedScores(const DuelOutcomes& outcomes)
{
    if (DuelScore::of(outcomes).isStalemate())
        throw NoValue{translatable("It is a stalemate: over half of a pair's duels are drawn.")};
    return scoresBySeed(outcomes);
}

} // namespace

Estimate duelScore(MetricEvaluator& evaluator)
{
    return meanShareOf(decidedScores(evaluator.duelsAgainst(evaluator.opponent())));
}

Estimate duelTime(MetricEvaluator& evaluator)
{
    return medianDuration(evaluator.duelsAgainst(evaluator.opponent()), evaluator.preset().rules.world);
}

Estimate meanDuelScore(MetricEvaluator& evaluator)
{
    std::vector<std::uint32_t> rivals = rosterOf(evaluator.preset());
    std::erase(rivals, evaluator.preset().findShip(evaluator.ship().id));
    if (rivals.empty())
        throw NoValue{hasNoRival};

    // All the pairs fly the same seeds, so a seed's mean over them is one sample.
    std::vector<double> sums;
    for (const std::uint32_t rival : rivals) {
        const std::vector<double> scores = decidedScores(evaluator.duelsAgainst(rival));
        sums.resize(scores.size());
        std::ranges::transform(sums, scores, sums.begin(), std::plus());
    }
    for (double& sum : sums)
        sum /= static_cast<double>(rivals.size());
    return meanShareOf(sums);
}

} // namespace driftlab::measures
