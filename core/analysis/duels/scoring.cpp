#include "analysis/duels/scoring.h"

#include <map>

namespace driftlab {
namespace {

/// Flies on until there are `count` outcomes.
void extend(DuelOutcomes& outcomes, std::size_t count, const Matchup& matchup, DuelCache& cache,
            const JobContext& job)
{
    const std::size_t known = outcomes.size();
    if (known >= count)
        return;
    outcomes.resize(count);
    job.quietly().forEachIndex(count - known, [&](std::size_t index) {
        outcomes[known + index] = flyDuel(matchup, known + index, job);
    });
    cache.keep(matchup, outcomes);
}

} // namespace

DuelScore DuelScore::of(std::span<const DuelOutcome> outcomes)
{
    const Estimate mean = meanShareOf(scoresBySeed(outcomes));
    DuelScore score{.value = mean.value, .interval = mean.interval.value_or(Range{0, 1})};
    std::map<DrawCause, int> causes{{DrawCause::BothDie, 0}};
    for (const DuelOutcome& outcome : outcomes) {
        if (outcome.result == DuelResult::Draw)
            ++causes[outcome.cause];
        else
            ++(outcome.result == DuelResult::Win ? score.wins : score.losses);
    }
    score.draws = static_cast<int>(outcomes.size()) - score.wins - score.losses;
    score.unfinished = score.draws - causes[DrawCause::BothDie];
    score.drawCause =
        std::ranges::max_element(causes, {}, [](const auto& each) { return each.second; })->first;
    return score;
}

std::vector<double> scoresBySeed(std::span<const DuelOutcome> outcomes)
{
    std::vector<double> scores(outcomes.size() / 2);
    for (std::size_t duel = 0; duel < 2 * scores.size(); ++duel)
        scores[duel / 2] += static_cast<int>(outcomes[duel].result) / 4.0;
    return scores;
}

Estimate medianDuration(std::span<const DuelOutcome> outcomes, const WorldParameters& world)
{
    std::vector<double> seconds;
    seconds.reserve(outcomes.size());
    for (const DuelOutcome& outcome : outcomes)
        seconds.push_back(outcome.ticks / world.tickRate);
    return medianOf(std::move(seconds), outcomes.size() / 2);
}

DuelOutcomes flySeeds(const Matchup& matchup, std::size_t seeds, DuelCache& cache, const JobContext& job)
{
    constexpr std::size_t fewestAtOnce = 100; // a cancel loses only the last lot
    DuelOutcomes outcomes = cache.find(matchup);
    while (outcomes.size() < 2 * seeds) {
        const std::size_t count = outcomes.size() + std::max(fewestAtOnce, outcomes.size() / 32 * 2);
        extend(outcomes, std::min(count, 2 * seeds), matchup, cache, job);
        job.report(static_cast<double>(outcomes.size()) / static_cast<double>(2 * seeds));
    }
    cache.save(matchup);
    outcomes.resize(2 * seeds);
    return outcomes;
}

DuelScore scoreUntil(const Matchup& matchup, const std::function<bool(const DuelScore&)>& isEnough,
                     DuelCache& cache, const JobContext& job)
{
    constexpr std::size_t fewestAtOnce = 4;
    DuelOutcomes outcomes = cache.find(matchup);
    for (std::size_t seeds = fewestAtOnce;; seeds += std::max(fewestAtOnce, seeds / 32)) {
        job.throwIfCancelled();
        extend(outcomes, 2 * seeds, matchup, cache, job);
        if (const DuelScore score = DuelScore::of(std::span(outcomes).first(2 * seeds)); isEnough(score)) {
            cache.save(matchup);
            return score;
        }
    }
}

DuelScore scoreWithin(const Matchup& matchup, double margin, DuelCache& cache, const JobContext& job)
{
    return scoreUntil(
        matchup, [margin](const DuelScore& score) { return score.margin() <= margin; }, cache, job);
}

} // namespace driftlab
