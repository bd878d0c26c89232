#include "analysis/duels/edge.h"

#include "analysis/duels/practice.h"
#include "analysis/duels/why/duel_report.h"
#include "analysis/search/crossing.h"
#include "math/rounding.h"

namespace driftlab {
namespace {

bool isMostlyUnfinished(const DuelScore& score)
{
    return 2 * score.unfinished > score.duels();
}

/// The score of a side that led before its enemy was toughened. A fight that neither can finish is not an
/// even one, so those draws go to whichever wins more of the rest, or else to this side.
Estimate scoreOfLeader(const DuelScore& score)
{
    if (!isMostlyUnfinished(score))
        return {score.value, score.interval};
    const double share =
        score.value + (score.wins >= score.losses ? 0.5 : -0.5) * score.unfinished / score.duels();
    const double seeds = score.duels() / 2.0;
    return shareOf({share * seeds, seeds});
}

Estimate leadersScoreAt(double factor, const Matchup& leaderFirst, const IsEnough& isEnough, DuelCache& cache,
                        const JobContext& job)
{
    const auto isKnown = [&isEnough](const DuelScore& score) { return isEnough(scoreOfLeader(score)); };
    // A side that could not win learnt nothing in practice, so both practise again, at each half doubling.
    // That is brief but for the pair as it is, since a few percent of toughness are worth ten points.
    const double practisedAt = std::exp2(std::round(2 * std::log2(factor)) / 2);
    const double tolerance = usualPracticeTolerance * (practisedAt == 1 ? 1 : 3);
    const Matchup practised =
        afterPractice(leaderFirst.withSecondToughened(practisedAt), cache, job, tolerance);
    const Matchup toughened = leaderFirst.withSecondToughened(factor).withKeptStyles(practised.keptStyles());
    return scoreOfLeader(scoreUntil(toughened, isKnown, cache, job));
}

/// From what the second side does in a few duels, with all the toughness that an edge can give it.
Helplessness whyHelpless(const Matchup& winnerFirst, const JobContext& job)
{
    constexpr std::size_t seeds = 3;
    constexpr double seldom = 0.25; // of the winner's time in reach, or of its hit rate
    const Parameters& preset = winnerFirst.preset();
    const ShipDefinition& winner = winnerFirst.shipOf(0);
    const ShipDefinition& loser = winnerFirst.shipOf(1);
    if (practicalReach(preset, loser) == 0)
        return Helplessness::Unarmed;
    if (!winnerFirst.canDestroyItsEnemy(1))
        return Helplessness::CannotHurt;

    const Matchup toughened = winnerFirst.withSecondToughened(Edge::factors.high);
    const auto [won, lost] = reportOn(toughened, seeds, job.quietly()).sides;
    if (lost.inReachShare <= seldom * won.inReachShare) {
        const bool isOutclassed = winner.ship.cruisingSpeed() > loser.ship.cruisingSpeed() &&
                                  practicalReach(preset, winner) > practicalReach(preset, loser);
        return isOutclassed ? Helplessness::OutrunAndOutranged : Helplessness::OutOfReach;
    }
    const ShipDefinition& weakened = toughened.shipOf(0);
    if (lost.totalDamage() > (weakened.ship.hull + weakened.shield.capacity) * toughened.countOf(0))
        return Helplessness::OutHealed;
    return lost.hitRate.value_or(1) < seldom * won.hitRate.value_or(1) ? Helplessness::Misses
                                                                       : Helplessness::Outgunned;
}

/// Both orders of a pair fly the same duels, and so get the same edge.
template <typename Find>
std::optional<Edge> withLeaderFirst(const Matchup& matchup, const DuelScore& score, Find find)
{
    if (isMostlyUnfinished(score))
        return std::nullopt;
    if (score.wins > score.losses || (score.wins == score.losses && !matchup.isReversed()))
        return find(matchup, score);
    const std::optional<Edge> others = find(matchup.reversed(), score.reversed());
    return others ? std::optional(others->reversed()) : std::nullopt;
}

} // namespace

std::optional<Edge> edgeIfUntouchable(const Matchup& matchup, const DuelScore& score, DuelCache& cache,
                                      const JobContext& job)
{
    return withLeaderFirst(matchup, score, [&](const Matchup& leaderFirst, const DuelScore& own) {
        constexpr double roughMargin = 0.15;
        constexpr double most = Edge::factors.high;
        const auto isAhead = [](const Estimate& each) { return each.value - 0.5 > 1.25 * each.margin(); };
        const auto isEnough = [&isAhead](const Estimate& each) {
            return isAhead(each) || each.value < 0.5 || each.margin() <= roughMargin;
        };
        const bool staysAhead =
            own.isSurelyAhead() && isAhead(leadersScoreAt(most, leaderFirst, isEnough, cache, job));
        return staysAhead ? std::optional(Edge{most, {most, most}, whyHelpless(leaderFirst, job)})
                          : std::nullopt;
    });
}

std::optional<Edge> edgeOf(const Matchup& matchup, const DuelScore& score, double margin, DuelCache& cache,
                           const JobContext& job)
{
    if (std::optional<Edge> untouchable = edgeIfUntouchable(matchup, score, cache, job))
        return untouchable;
    return withLeaderFirst(matchup, score, [&](const Matchup& leaderFirst, const DuelScore& /*own*/) {
        // The search goes by doublings of the factor.
        const auto factorAt = [](double doublings) { return roundToDigits(std::exp2(doublings), 3); };
        const Crossing crossing = findCrossing(
            [&](double doublings, const IsEnough& isEnough) {
                return leadersScoreAt(factorAt(doublings), leaderFirst, isEnough, cache, job);
            },
            {.target = 0.5,
             .isRising = false,
             .bounds = {std::log2(Edge::factors.low), std::log2(Edge::factors.high)},
             .firstStep = 0.5,
             .margin = 1.6 * margin,
             .resolution = 0.03});
        Edge edge{factorAt(crossing.at), {factorAt(crossing.interval.low), factorAt(crossing.interval.high)}};
        if (crossing.isBeyondBounds)
            edge.cause = whyHelpless(crossing.at > 0 ? leaderFirst : leaderFirst.reversed(), job);
        return std::optional(edge);
    });
}

} // namespace driftlab
