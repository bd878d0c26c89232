#include "analysis/metrics/measures.h"

#include "analysis/duels/matrix.h"
#include "analysis/duels/practice.h"

namespace driftlab::measures {
namespace {

enum class Odds : std::uint8_t { OneAgainstOne, EqualCost };

/// The duels of the ship that is measured. Rivals are places in the preset.
class ShipsDuels {
public:
    ShipsDuels(const MetricEvaluator& evaluator, Odds odds)
        : m_evaluator(&evaluator),
          m_terms{.atEqualCost = odds == Odds::EqualCost,
                  .seed = evaluator.plan().firstSeed.value_or(DuelTerms().seed)},
          m_cache(evaluator.plan().duels ? evaluator.plan().duels : std::make_shared<DuelCache>())
    {
        m_terms.skill = evaluator.plan().cast.skill;
    }

    Matchup withOpponent() const
    {
        const std::optional<std::uint32_t> opponent =
            preset().findShip(m_evaluator->plan().cast.typeFor(opponentId));
        const std::optional<Matchup> matchup =
            matchupOf(preset(), {ship(), opponent.value_or(ship())}, m_terms);
        if (!matchup)
            throw NoValue{tooManyShips};
        return practised(*matchup);
    }

    DuelOutcomes fly(const Matchup& matchup) const
    {
        return flySeeds(matchup, m_evaluator->plan().count, *m_cache, m_evaluator->job());
    }

    /// A stalemate's score is near a half, but it is no even fight, and so must not meet a goal.
    DuelOutcomes flyDecided(const Matchup& matchup) const
    {
        DuelOutcomes outcomes = fly(matchup);
        if (DuelScore::of(outcomes).isStalemate())
            throw NoValue{isStalemate};
        return outcomes;
    }

    Estimate score() const { return meanShareOf(scoresBySeed(flyDecided(withOpponent()))); }

    /// All the pairs fly the same seeds, so a seed's mean over them is one sample.
    Estimate meanScore() const
    {
        std::vector<std::uint32_t> rivals = rosterOf(preset());
        std::erase(rivals, ship());
        std::vector<double> sums(m_evaluator->plan().count);
        double met = 0;
        for (const std::uint32_t rival : rivals) {
            if (const std::optional<Matchup> matchup = matchupOf(preset(), {ship(), rival}, m_terms)) {
                std::ranges::transform(sums, scoresBySeed(flyDecided(practised(*matchup))), sums.begin(),
                                       std::plus());
                ++met;
            }
        }
        if (met == 0)
            throw NoValue{rivals.empty() ? hasNoRival : tooManyShips};
        for (double& sum : sums)
            sum /= met;
        return meanShareOf(sums);
    }

    /// It is found about as exactly as a score from that many trials.
    Estimate edge() const
    {
        const Matchup matchup = withOpponent();
        const double margin = DuelTerms::margins.clamp(
            DuelTerms::usualMargin *
            std::sqrt(static_cast<double>(TrialPlan::usualCount) / m_evaluator->plan().count));
        const std::optional<Edge> edge = edgeOf(matchup, DuelScore::of(flyDecided(matchup)), margin, *m_cache,
                                                m_evaluator->job().quietly());
        if (!edge)
            throw NoValue{isStalemate};
        return {edge->value, edge->interval};
    }

private:
    static constexpr const char* isStalemate =
        translatable("It is a stalemate: over half of a pair's duels are drawn.");
    static constexpr const char* tooManyShips =
        translatable("Equal cost would take too many ships on a side.");

    Matchup practised(const Matchup& matchup) const
    {
        return afterPractice(matchup, *m_cache, m_evaluator->job());
    }
    const Parameters& preset() const { return m_evaluator->preset(); }
    std::uint32_t ship() const { return m_evaluator->plan().cast.playerIn(preset()); }

    const MetricEvaluator* m_evaluator;
    DuelTerms m_terms;
    std::shared_ptr<DuelCache> m_cache;
};

} // namespace

Estimate duelScore(MetricEvaluator& evaluator)
{
    return ShipsDuels(evaluator, Odds::OneAgainstOne).score();
}

Estimate duelTime(MetricEvaluator& evaluator)
{
    const ShipsDuels duels(evaluator, Odds::OneAgainstOne);
    return medianDuration(duels.fly(duels.withOpponent()), evaluator.preset().rules.world);
}

Estimate meanDuelScore(MetricEvaluator& evaluator)
{
    return ShipsDuels(evaluator, Odds::OneAgainstOne).meanScore();
}

Estimate duelEdge(MetricEvaluator& evaluator)
{
    return ShipsDuels(evaluator, Odds::OneAgainstOne).edge();
}

Estimate scoreAtCost(MetricEvaluator& evaluator)
{
    return ShipsDuels(evaluator, Odds::EqualCost).score();
}

Estimate meanScoreAtCost(MetricEvaluator& evaluator)
{
    return ShipsDuels(evaluator, Odds::EqualCost).meanScore();
}

} // namespace driftlab::measures
