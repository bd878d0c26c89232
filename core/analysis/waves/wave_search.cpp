#include "analysis/waves/wave_search.h"

#include "analysis/search/root_finder.h"
#include "analysis/waves/wave_trials.h"
#include "math/rounding.h"
#include "model/limits.h"

namespace driftlab {
namespace {

/// To the wanted share of trials that clear a wave.
constexpr double nearEnough = 0.02;

template <typename AnyWave, typename Visit>
void forEachEnemyCount(AnyWave& wave, Visit visit)
{
    for (auto& group : wave.ships)
        if (group.team != homeTeam)
            visit(group.count);
    for (auto& swarm : wave.swarms)
        visit(swarm.count);
}

/// Each further enemy goes to the group that is furthest short of its share, so no group ever shrinks as the
/// total grows.
Wave withEnemyCount(Wave wave, std::uint32_t total)
{
    std::vector<std::pair<std::uint32_t*, double>> groups; // with the counts that they had
    forEachEnemyCount(
        wave, [&groups](std::uint32_t& count) { groups.emplace_back(&count, std::exchange(count, 0)); });
    const auto claim = [](const auto& group) { return group.second / (*group.first + 0.5); };
    for (; total > 0 && !groups.empty(); --total)
        ++*std::ranges::max_element(groups, {}, claim)->first;
    return wave;
}

std::uint32_t mostEnemiesFor(const Wave& wave)
{
    const std::uint32_t count = enemyCountOf(wave);
    return count == 0 ? 0 : std::max(count, std::min<std::uint32_t>(4 * count + 4, limits::ships - 1));
}

/// Whole numbers from `start` to `bound`, in steps that double.
std::vector<double> countsToward(double start, double bound)
{
    std::vector<double> counts;
    for (double step = std::ceil(start / 5); start != bound; step *= 2) {
        start = bound > start ? std::min(start + step, bound) : std::max(start - step, bound);
        counts.push_back(start);
    }
    return counts;
}

/// Changes that wave of the scenario. The trials are at its start.
void fitWave(Scenario& scenario, std::size_t index, double wanted, const WaveTrials& start,
             const JobContext& job)
{
    const Wave original = scenario.waves[index];
    const auto cleared = [&](double count, const IsEnough& /*isEnough*/) -> std::optional<Estimate> {
        scenario.waves[index] = withEnemyCount(original, static_cast<std::uint32_t>(count));
        WaveTrials trials = start;
        trials.setCounts(scenario);
        const std::optional<Estimate> share = trials.flyWave(job).cleared;
        return share ? std::optional(Estimate{share->value}) : std::nullopt;
    };
    const double own = enemyCountOf(original);
    RootFinder finder(cleared, {.seek = RootSearch::Seek::Crossing,
                                .target = {wanted, wanted},
                                .start = own,
                                .tolerance = nearEnough,
                                .precision = nearEnough,
                                .resolution = 1,
                                .snap = [](double at, double /*slack*/) { return std::round(at); }});
    const RootFinder::Side side = finder.best().side;
    if (side == RootFinder::Side::Above)
        finder.walk(countsToward(own, mostEnemiesFor(original)), {});
    else if (side == RootFinder::Side::Below)
        finder.walk({}, countsToward(own, 1));
    scenario.waves[index] = withEnemyCount(original, static_cast<std::uint32_t>(finder.best().at));
}

Scenario findCounts(const Parameters& parameters, const TrialPlan& plan, const WantedCurve& wanted,
                    const JobContext& job)
{
    Scenario found = *plan.scenario;
    Scenario largest = found;
    for (const auto& [index, share] : wanted)
        largest.waves[index] = withEnemyCount(found.waves[index], mostEnemiesFor(found.waves[index]));
    largest.waves.push_back(largest.waves.front()); // never flown, but it keeps room for the first's targets
    largest.waves.back().within.reset();
    TrialPlan searched = plan.forSearch();
    searched.scenario = std::make_shared<const Scenario>(std::move(largest));

    WaveTrials trials(parameters, searched);
    const std::size_t last = wanted.rbegin()->first;
    for (std::size_t index = 0; index <= last; ++index) {
        if (wanted.contains(index) && enemyCountOf(found.waves[index]) > 0)
            fitWave(found, index, wanted.at(index), trials, job);
        trials.setCounts(found);
        if (index < last)
            trials.flyWave(job);
        job.report(static_cast<double>(index + 1) / static_cast<double>(last + 1));
    }
    return found;
}

/// By how much more of the wanted waves are cleared than should be, on average. One that none reach counts as
/// not cleared.
double excessCleared(const Parameters& parameters, const TrialPlan& plan, const WantedCurve& wanted,
                     const JobContext& job)
{
    WaveTrials trials(parameters, plan);
    double excess = 0;
    for (std::size_t index = 0; index <= wanted.rbegin()->first; ++index) {
        const double cleared = trials.flyWave(job).cleared.value_or(Estimate{}).value;
        excess += wanted.contains(index) ? cleared - wanted.at(index) : 0;
    }
    return excess / static_cast<double>(wanted.size());
}

double findKnob(Parameters parameters, const TrialPlan& plan, const WantedCurve& wanted, const Key& knob,
                const JobContext& job)
{
    constexpr double mostFactor = 32;
    const ParameterSpec& spec = knob.spec();
    const double start = knob.get(parameters);
    const TrialPlan searched = plan.forSearch().varying(knob);
    double progress = 0;
    const auto excessAt = [&](double value, const IsEnough& /*isEnough*/) -> std::optional<Estimate> {
        job.report(std::exchange(progress, std::lerp(progress, 0.99, 0.15)));
        knob.set(parameters, value);
        return Estimate{excessCleared(parameters, searched, wanted, job)};
    };
    RootFinder finder(excessAt, {.seek = RootSearch::Seek::Crossing,
                                 .start = start,
                                 .tolerance = nearEnough / 2,
                                 .precision = nearEnough / 2,
                                 .mostSteps = 6,
                                 .relativeResolution = 0.02,
                                 .snap = [&spec](double at, double /*slack*/) {
                                     return spec.nearestValid(roundToDigits(at, 3));
                                 }});
    const double highest = spec.valid.clamp(start > 0 ? start * mostFactor : spec.slider.high);
    const double smallest = highest / (mostFactor * mostFactor);
    finder.walk(ladder(start, highest, smallest),
                ladder(start, spec.valid.clamp(start / mostFactor), smallest));
    return finder.best().at;
}

} // namespace

std::uint32_t enemyCountOf(const Wave& wave)
{
    std::uint32_t total = 0;
    forEachEnemyCount(wave, [&total](std::uint32_t count) { total += count; });
    return total;
}

Parameters Level::appliedTo(Parameters preset) const
{
    if (setting)
        setting->key.set(preset, setting->value);
    return preset;
}

std::vector<Key> knobsOfWaves(const Parameters& preset, const TrialPlan& plan)
{
    const Id& own = preset.ships[preset.findShip(plan.cast.typeFor(plan.scenario->shipType)).value_or(0)].id;
    std::vector<Key> knobs{Key("ship.damage_taken", own), Key("ship.hull", own)};
    const auto add = [&](const Key& knob) {
        if (knob.isIn(preset) && std::ranges::count(knobs, knob) == 0)
            knobs.push_back(knob);
    };
    forEachGroup(*plan.scenario, [&](const ShipSpec& group) {
        const std::optional<std::uint32_t> type = preset.findShip(plan.cast.typeFor(group.type));
        if (!type || group.team == homeTeam)
            return;
        add(Key("ship.hull", preset.ships[*type].id));
        for (const Mount& mount : preset.ships[*type].mounts)
            for (const char* row : {"gun.damage", "missile.damage", "beam.damage"})
                if (preset.isSwitchedOn(mount.weapon))
                    add(Key(row, preset.idOf(mount)));
    });
    return knobs;
}

Level findLevel(const Parameters& parameters, const TrialPlan& plan, const WantedCurve& wanted,
                const std::optional<Key>& knob, const JobContext& job)
{
    if (wanted.empty())
        return {plan.cast.skill, *plan.scenario};
    if (knob)
        return {plan.cast.skill, *plan.scenario,
                Setting{*knob, findKnob(parameters, plan, wanted, *knob, job)}};
    return {plan.cast.skill, findCounts(parameters, plan, wanted, job)};
}

} // namespace driftlab
