#include "analysis/metrics/measures.h"

#include <algorithm>

namespace driftlab::measures {

namespace {

/// Of the trials in which it happened.
std::vector<double> timesOf(MetricEvaluator& evaluator, double Trial::* time)
{
    std::vector<double> times;
    for (const Trial& trial : evaluator.trials())
        if (trial.*time < infinity)
            times.push_back(trial.*time);
    return times;
}

Estimate meanWithin(std::span<const double> values, Range possible, const char* ifNone)
{
    if (values.empty())
        throw NoValue{ifNone};
    Estimate mean = meanOf(values);
    if (mean.interval)
        mean.interval = Range{possible.clamp(mean.interval->low), possible.clamp(mean.interval->high)};
    return mean;
}

/// Over the trials in which it happened.
Estimate meanTime(MetricEvaluator& evaluator, double Trial::* time, const char* ifNever)
{
    const std::vector<double> times = timesOf(evaluator, time);
    Estimate mean = meanWithin(times, {0, infinity}, ifNever);
    mean.restsOnOneOfMany = times.size() == 1 && evaluator.trials().size() > 1;
    return mean;
}

Estimate shareOfTrials(MetricEvaluator& evaluator, std::size_t count)
{
    return shareOf({static_cast<double>(count), static_cast<double>(evaluator.trials().size())});
}

Estimate shareThatHit(MetricEvaluator& evaluator, Score Trial::* weapon, const char* ifNone)
{
    if (std::ranges::any_of(evaluator.trials(), &Trial::isUnfinished))
        throw NoValue{overBudget};
    std::vector<Score> scores;
    std::ranges::transform(evaluator.trials(), std::back_inserter(scores), weapon);
    if (std::ranges::all_of(scores, [](const Score& score) { return score.attempts == 0; }))
        throw NoValue{ifNone};
    return pooledShareOf(scores);
}

template <typename Count>
Estimate meanTally(MetricEvaluator& evaluator, Count count)
{
    if (std::ranges::any_of(evaluator.trials(), &Trial::isUnfinished))
        throw NoValue{overBudget};
    std::vector<double> tallies;
    std::ranges::transform(evaluator.trials(), std::back_inserter(tallies), count);
    return meanWithin(tallies, {0, infinity}, takesNoTime);
}

} // namespace

Estimate hitRate(MetricEvaluator& evaluator)
{
    return shareThatHit(evaluator, &Trial::shots, noShotFired);
}

Estimate missileHitRate(MetricEvaluator& evaluator)
{
    return shareThatHit(evaluator, &Trial::missiles, noMissileLaunched);
}

Estimate shotHits(MetricEvaluator& evaluator)
{
    return meanTally(evaluator, [](const Trial& trial) { return trial.allShots.successes; });
}

Estimate shotMisses(MetricEvaluator& evaluator)
{
    return meanTally(evaluator, [](const Trial& trial) { return trial.allShots.failures(); });
}

Estimate missileHits(MetricEvaluator& evaluator)
{
    return meanTally(evaluator, [](const Trial& trial) { return trial.allMissiles.successes; });
}

Estimate missileMisses(MetricEvaluator& evaluator)
{
    return meanTally(evaluator, [](const Trial& trial) { return trial.allMissiles.failures(); });
}

Estimate damageDealt(MetricEvaluator& evaluator)
{
    return meanTally(evaluator, &Trial::damageDealt);
}

Estimate damageTaken(MetricEvaluator& evaluator)
{
    return meanTally(evaluator, &Trial::damageTaken);
}

Estimate timeToKill(MetricEvaluator& evaluator)
{
    return meanTime(evaluator, &Trial::firstKill, nothingKilled);
}

Estimate killRate(MetricEvaluator& evaluator)
{
    return shareOfTrials(evaluator, timesOf(evaluator, &Trial::firstKill).size());
}

Estimate killsPerMinute(MetricEvaluator& evaluator)
{
    std::vector<double> rates;
    for (const Trial& trial : evaluator.trials())
        if (trial.seconds > 0)
            rates.push_back(trial.kills > 0 ? 60 * trial.kills / trial.seconds : 0);
    return meanWithin(rates, {0, infinity}, takesNoTime);
}

Estimate timeToClear(MetricEvaluator& evaluator)
{
    return meanTime(evaluator, &Trial::clearedAt, neverCleared);
}

Estimate survivalRate(MetricEvaluator& evaluator)
{
    return shareOfTrials(evaluator, std::ranges::count(evaluator.trials(), infinity, &Trial::diedAt));
}

Estimate survivalTime(MetricEvaluator& evaluator)
{
    std::vector<double> times;
    for (const Trial& trial : evaluator.trials())
        times.push_back(std::min(trial.diedAt, trial.seconds));
    return meanWithin(times, {0, evaluator.plan().scenario->duration}, takesNoTime);
}

} // namespace driftlab::measures
