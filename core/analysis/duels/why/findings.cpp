#include "analysis/duels/why/findings.h"

#include "math/zero_sum_game.h"

#include <deque>

namespace driftlab {
namespace {

DuelScore scoreIn(const ScoreMatrix& matrix, std::size_t row, std::size_t column)
{
    return matrix.at(row, column).value_or(DuelScore{});
}

Estimate strengthOf(const ScoreMatrix& matrix, std::size_t ship)
{
    return matrix.meanScore(ship).value_or(Estimate{0.5});
}

bool dominates(const ScoreMatrix& matrix, std::size_t strong, std::size_t weak, double margin)
{
    if (!scoreIn(matrix, strong, weak).isSurelyAhead())
        return false;
    for (std::size_t other = 0; other < matrix.size(); ++other) {
        const DuelScore high = scoreIn(matrix, strong, other);
        const DuelScore low = scoreIn(matrix, weak, other);
        // Newcombe's bound on the difference of two shares.
        const double doubt = std::hypot(high.value - high.interval.low, low.interval.high - low.value);
        if (other != strong && other != weak && high.value - low.value - doubt < -margin)
            return false;
    }
    return true;
}

std::vector<Domination> dominatedShips(const ScoreMatrix& matrix, double margin)
{
    std::vector<Domination> dominated;
    for (std::size_t ship = 0; ship < matrix.size(); ++ship) {
        std::optional<std::size_t> by;
        for (std::size_t other = 0; other < matrix.size(); ++other)
            if (dominates(matrix, other, ship, margin) &&
                (!by || strengthOf(matrix, other).value > strengthOf(matrix, *by).value))
                by = other;
        if (by)
            dominated.push_back({ship, *by});
    }
    return dominated;
}

/// By a breadth-first search along sure wins. It is empty if there is none, and else starts at its first
/// ship.
std::vector<std::size_t> shortestCycleThrough(const ScoreMatrix& matrix, std::size_t start)
{
    const std::size_t unreached = matrix.size();
    std::vector<std::size_t> beatenBy(matrix.size(), unreached);
    for (std::deque queue{start}; !queue.empty() && beatenBy[start] == unreached; queue.pop_front()) {
        for (std::size_t next = 0; next < matrix.size(); ++next) {
            if (beatenBy[next] == unreached && scoreIn(matrix, queue.front(), next).isSurelyAhead()) {
                beatenBy[next] = queue.front();
                queue.push_back(next);
            }
        }
    }
    if (beatenBy[start] == unreached)
        return {};

    std::vector cycle{start};
    while (beatenBy[cycle.back()] != start)
        cycle.push_back(beatenBy[cycle.back()]);
    std::ranges::reverse(cycle);
    std::ranges::rotate(cycle, std::ranges::min_element(cycle));
    return cycle;
}

/// By least squares.
FairLine fitFairLine(const Lineup& lineup, const ScoreMatrix& matrix)
{
    std::vector<double> costs;
    costs.reserve(lineup.size());
    for (std::size_t ship = 0; ship < lineup.size(); ++ship)
        costs.push_back(lineup.costOf(ship));
    const double meanCost = meanOf(costs).value;

    double together = 0;
    double spread = 0;
    for (std::size_t ship = 0; ship < lineup.size(); ++ship) {
        together += (costs[ship] - meanCost) * (strengthOf(matrix, ship).value - 0.5);
        spread += (costs[ship] - meanCost) * (costs[ship] - meanCost);
    }
    // It would not be fair for a dearer ship to be weaker.
    const double slope = spread > 0 ? std::max(0.0, together / spread) : 0;
    return {0.5 - slope * meanCost, slope};
}

} // namespace

PairFindings PairFindings::of(const ScoreMatrix& matrix)
{
    PairFindings findings;
    for (const auto& [pair, result] : matrix.results()) {
        if (!result.score)
            findings.leftOut.push_back(pair);
        else if (result.score->isStalemate())
            findings.stalemates.push_back({pair, result.score->drawCause});
        if (result.edge && result.edge->cause)
            findings.untouchable.push_back(
                {result.edge->value > 1 ? pair : pair.reversed(), *result.edge->cause});
    }
    return findings;
}

Findings findingsOf(const Lineup& lineup, const ScoreMatrix& matrix, const DuelTerms& terms)
{
    if (!matrix.isComplete())
        return {.pairs = PairFindings::of(matrix)};
    Findings findings{.pairs = PairFindings::of(matrix),
                      .dominated = dominatedShips(matrix, terms.margin),
                      .fair = terms.atEqualCost ? FairLine{} : fitFairLine(lineup, matrix)};
    Payoffs payoffs(matrix.size());
    for (std::size_t ship = 0; ship < matrix.size(); ++ship) {
        for (std::size_t other = 0; other < matrix.size(); ++other)
            payoffs[ship].push_back(scoreIn(matrix, ship, other).value);

        const std::vector<std::size_t> cycle = shortestCycleThrough(matrix, ship);
        if (!cycle.empty() && std::ranges::count(findings.cycles, cycle) == 0)
            findings.cycles.push_back(cycle);

        const Range strength = strengthOf(matrix, ship).interval.value_or(Range{0, 1});
        const double fair = findings.fair.at(lineup.costOf(ship));
        if (strength.low > fair + terms.margin)
            findings.strongForCost.push_back(ship);
        if (strength.high < fair - terms.margin)
            findings.weakForCost.push_back(ship);
    }
    std::ranges::stable_sort(findings.cycles, {}, &std::vector<std::size_t>::size);
    findings.mix = bestMix(payoffs);
    return findings;
}

std::vector<ShipPair> flipsWithStyles(const Lineup& lineup, const ScoreMatrix& matrix, DuelTerms terms,
                                      DuelCache& cache, const JobContext& job)
{
    std::vector<ShipPair> pairs;
    for (std::size_t first = 0; first < matrix.size() && terms.pilots == Pilots::Best; ++first)
        for (std::size_t second = 0; second < matrix.size(); ++second)
            if (scoreIn(matrix, first, second).isSurelyBehind())
                pairs.push_back({first, second});
    terms.pilots = Pilots::Own;
    const ScoreMatrix own = flyMatrix(lineup, pairs, terms, cache, job);
    std::erase_if(pairs,
                  [&own](ShipPair pair) { return !scoreIn(own, pair.first, pair.second).isSurelyAhead(); });
    return pairs;
}

} // namespace driftlab
