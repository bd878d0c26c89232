#include "analysis/waves/difficulty.h"

#include <algorithm>

namespace driftlab {
namespace {

/// Whether it kills far more, or costs far more hull. A neighbour that none reached is no evidence against.
bool isFarHarder(const WaveResult& wave, const WaveResult& neighbour)
{
    constexpr double clearedGap = 0.25;
    constexpr double hullGap = 0.25;
    constexpr double hullFactor = 2;
    if (!wave.cleared || !wave.hullLost)
        return false;
    if (!neighbour.cleared || !neighbour.hullLost)
        return true;
    return (wave.cleared->value <= neighbour.cleared->value - clearedGap &&
            !differOnlyByNoise(*wave.cleared, *neighbour.cleared)) ||
           (wave.hullLost->value >= hullFactor * neighbour.hullLost->value + hullGap &&
            !differOnlyByNoise(*wave.hullLost, *neighbour.hullLost));
}

/// The end of a steady decline is none, so with no wave after it to go by, the one before must be a fair one.
bool isSpikeOn(const SkillCurve& curve, std::size_t wave)
{
    constexpr double fairShare = 0.75;
    const std::vector<WaveResult>& waves = curve.waves;
    const bool hasNext = wave + 1 < waves.size() && waves[wave + 1].cleared;
    if (wave == 0)
        return hasNext && isFarHarder(waves[0], waves[1]);
    return isFarHarder(waves[wave], waves[wave - 1]) &&
           (hasNext ? isFarHarder(waves[wave], waves[wave + 1])
                    : waves[wave - 1].cleared.value_or(Estimate{}).value >= fairShare);
}

bool isEffortless(const WaveResult& wave)
{
    constexpr double leastCleared = 0.99;
    constexpr double mostHullLost = 0.03;
    return wave.cleared && wave.hullLost && wave.cleared->value >= leastCleared &&
           wave.hullLost->value <= mostHullLost;
}

} // namespace

std::vector<std::size_t> Difficulty::spikes() const
{
    std::vector<std::size_t> found;
    for (std::size_t wave = 0; !curves.empty() && wave < curves.front().waves.size(); ++wave)
        if (std::ranges::any_of(curves, [wave](const SkillCurve& curve) { return isSpikeOn(curve, wave); }))
            found.push_back(wave);
    return found;
}

std::vector<std::pair<std::size_t, std::size_t>> Difficulty::dullStretches() const
{
    constexpr std::size_t shortest = 3;
    const std::size_t count = curves.empty() ? 0 : curves.front().waves.size();
    std::vector<std::pair<std::size_t, std::size_t>> found;
    for (std::size_t first = 0, wave = 0; wave <= count; ++wave) {
        const auto isDull = [wave](const SkillCurve& curve) { return isEffortless(curve.waves[wave]); };
        if (wave < count && std::ranges::all_of(curves, isDull))
            continue;
        if (wave - first >= shortest)
            found.emplace_back(first, wave - 1);
        first = wave + 1;
    }
    return found;
}

std::optional<std::pair<std::string, double>> Difficulty::chiefDamageIn(std::size_t wave) const
{
    std::map<std::string, double> sums;
    double total = 0;
    for (const SkillCurve& curve : curves) {
        for (const auto& [name, damage] : curve.waves[wave].damageBy) {
            sums[name] += damage;
            total += damage;
        }
    }
    if (sums.empty())
        return std::nullopt;
    const auto chief = std::ranges::max_element(sums, {}, [](const auto& sum) { return sum.second; });
    return std::pair(chief->first, chief->second / total);
}

Difficulty measureDifficulty(const Parameters& parameters, const TrialPlan& plan, std::span<const Id> skills,
                             const JobContext& job)
{
    const std::size_t waves = plan.scenario->waves.size();
    Difficulty difficulty{.trials = plan.count};
    double flown = 0;
    for (const Id& skill : skills) {
        TrialPlan skilled = plan;
        skilled.cast.skill = skill;
        WaveTrials trials(parameters, skilled);
        SkillCurve& curve = difficulty.curves.emplace_back(SkillCurve{skill});
        while (curve.waves.size() < waves) {
            curve.waves.push_back(trials.flyWave(job));
            job.report(++flown / static_cast<double>(waves * skills.size()));
        }
    }
    return difficulty;
}

} // namespace driftlab
