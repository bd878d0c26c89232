#include "analysis/waves/wave_trials.h"

#include "sim/spawns/waves.h"

#include <algorithm>

namespace driftlab {
namespace {

/// What became of one trial in one wave.
struct WaveAttempt {
    bool passed = false;
    double hullLost = 0; ///< share of the full hull
    double beganAt = 0;  ///< s
    double seconds = 0;  ///< until it was cleared, or else until it ended
    bool died = false;
    std::optional<Stall> stall;
    std::map<std::string, double> damageBy;
};

std::string nameOfAttacker(const World& world, const Event& event)
{
    if (const std::uint32_t body = world.creditedBody(event); body != noBody)
        return world.isShip(body) ? world.definitionOf(world.shipOf(body)).id.text() : damageByTargets;
    return event.source != noSource ? world.weaponOf(event.source).id.text() : damageByObstacles;
}

Stall causeOfStall(const Wave& wave, double sinceDamageDealt)
{
    const auto returns = [](const auto& spec) { return spec.respawnAfter.has_value(); };
    if (std::ranges::any_of(wave.ships, returns) || std::ranges::any_of(wave.targets, returns) ||
        std::ranges::any_of(wave.swarms, returns, &Swarm::member))
        return Stall::Respawning;
    return sinceDamageDealt > wave.timeLimit / 2 ? Stall::NoDamage : Stall::TooSlow;
}

/// Flies from the start of a wave to the start of the next, so that a death to its last shots counts for it.
WaveAttempt attemptWave(Flight& flight, std::uint32_t wave, const TrialPlan& plan, const JobContext& job)
{
    const World& world = flight.world();
    const std::uint32_t own = world.ships[ownShip].body;
    const std::int64_t lastTick = ticksIn(world.scenario->duration, world.clock);
    const std::optional<Input> input = plan.input(world);
    Workspace workspace;
    workspace.interrupt.outer = job.interrupt;
    workspace.ignoresPollingChoice = true;

    WaveAttempt attempt{.beganAt = world.clock.now()};
    double dealtAt = attempt.beganAt;
    const auto isOver = [&] { return world.waves.begun > wave && (isWaveDue(world) || areWavesOver(world)); };
    while (!isOver() && world.clock.tick() < lastTick) {
        job.throwIfCancelled();
        const double hull = world.healthOf(own);
        flight.step(workspace, input);
        bool wasHurt = false;
        for (const Event& event : workspace.events) {
            if (event.damage > 0 && event.target == own) {
                attempt.damageBy[nameOfAttacker(world, event)] += event.damage;
                wasHurt = true;
            } else if (event.damage > 0 && world.creditedBody(event) == own) {
                dealtAt = event.time;
            }
        }
        if (wasHurt)
            attempt.hullLost += std::max(0.0, hull - world.healthOf(own)) / world.fullHealthOf(own);
    }
    attempt.died = !world.bodies[own].alive;
    attempt.passed = !attempt.died && isOver() && !isWaveOutOfTime(world);
    attempt.seconds =
        std::min(world.clock.now(), attempt.passed ? world.waves.clearedAt : infinity) - attempt.beganAt;
    if (!attempt.died && !attempt.passed)
        attempt.stall = causeOfStall(world.scenario->waves[wave], world.clock.now() - dealtAt);
    return attempt;
}

std::optional<Estimate> notBelowZero(std::optional<Estimate> mean)
{
    if (mean && mean->interval)
        mean->interval->low = std::max(mean->interval->low, 0.0);
    return mean;
}

/// The means, and the stalls.
WaveResult sumUpAttempts(std::span<const WaveAttempt> attempts, const Splitting& splitting)
{
    const auto count = static_cast<double>(attempts.size());
    WaveResult result{.reached = splitting.passedAll().value};
    std::vector<std::optional<double>> hullLost;
    std::vector<std::optional<double>> seconds;
    std::array<int, 3> stalls{};
    for (const WaveAttempt& attempt : attempts) {
        hullLost.emplace_back(attempt.hullLost);
        seconds.push_back(attempt.passed ? std::optional(attempt.seconds) : std::nullopt);
        for (const auto& [name, damage] : attempt.damageBy)
            result.damageBy[name] += damage / count;
        stalls[static_cast<std::size_t>(attempt.stall.value_or(Stall::TooSlow))] += attempt.stall ? 1 : 0;
    }
    result.hullLost = notBelowZero(splitting.meanOf(hullLost));
    result.seconds = notBelowZero(splitting.meanOf(seconds));
    result.outOfTime = (stalls[0] + stalls[1] + stalls[2]) / count;
    if (result.outOfTime > 0)
        result.stall = static_cast<Stall>(std::ranges::max_element(stalls) - stalls.begin());
    return result;
}

std::optional<std::size_t> middleDeathOf(std::span<const WaveAttempt> attempts)
{
    std::vector<std::pair<double, std::size_t>> deaths;
    for (std::size_t trial = 0; trial < attempts.size(); ++trial)
        if (attempts[trial].died)
            deaths.emplace_back(attempts[trial].seconds, trial);
    std::ranges::sort(deaths);
    return deaths.empty() ? std::nullopt : std::optional(deaths[deaths.size() / 2].second);
}

/// With the cast in it. Each trial draws its own seeds, so the waves keep none.
Scenario scenarioForTrials(const Scenario& scenario, const Cast& cast)
{
    Scenario flown = withCast(scenario, cast);
    for (Wave& wave : flown.waves)
        wave.seed.reset();
    return flown;
}

} // namespace

WaveTrials::WaveTrials(const Parameters& parameters, const TrialPlan& plan)
    : m_parameters(std::make_shared<const Parameters>(parameters)),
      m_plan(plan),
      m_seed(plan.firstSeed.value_or(plan.scenario->seed)),
      m_splitting(plan.count)
{
    m_plan.scenario = std::make_shared<const Scenario>(scenarioForTrials(*plan.scenario, plan.cast));
}

void WaveTrials::setCounts(const Scenario& scenario)
{
    m_counts = std::make_shared<const Scenario>(scenarioForTrials(scenario, m_plan.cast));
}

/// At the start of the next wave, with a seed of its own.
WaveTrials::Run WaveTrials::startRun(std::size_t trial) const
{
    const std::uint64_t seed =
        Random(m_seed, Random::Stream::Wave).branch(m_wave).branch(trial).state() >> 11U;
    if (m_wave == 0) {
        // The first wave begins with the world, which must also have room for the plan's targets.
        auto scenario = std::make_shared<Scenario>(*m_plan.scenario);
        scenario->seed = seed;
        if (m_counts)
            scenario->waves.front() = m_counts->waves.front();
        return {{*m_parameters, std::move(scenario), m_plan.varied},
                std::make_shared<const Seeds>(Seeds{seed})};
    }
    Run run{m_starts[trial]->flight, std::make_shared<const Seeds>(Seeds{seed, m_starts[trial]->seeds})};
    run.flight.reseed(seed);
    if (m_counts)
        run.flight.setWaveCounts(m_counts);
    return run;
}

WaveResult WaveTrials::flyWave(const JobContext& job)
{
    if (m_wave > 0 && m_starts.empty())
        return {.clearedAll = m_splitting.passedAll()};

    std::vector<std::shared_ptr<const Run>> runs(m_splitting.trials());
    std::vector<WaveAttempt> attempts(runs.size());
    job.quietly().forEachIndex(runs.size(), [&](std::size_t trial) {
        auto run = std::make_shared<Run>(startRun(trial));
        attempts[trial] = attemptWave(run->flight, m_wave, m_plan, job);
        runs[trial] = std::move(run);
    });
    ++m_wave;

    WaveResult result = sumUpAttempts(attempts, m_splitting);
    if (const std::optional<std::size_t> trial = middleDeathOf(attempts)) {
        const WaveAttempt& attempt = attempts[*trial];
        TypicalDeath death{.waveBeganAt = attempt.beganAt, .diedAt = attempt.beganAt + attempt.seconds};
        for (const Seeds* seeds = runs[*trial]->seeds.get(); seeds != nullptr; seeds = seeds->earlier.get())
            death.seeds.push_back(seeds->latest);
        std::ranges::reverse(death.seeds);
        result.death = std::move(death);
    }
    std::vector<std::uint8_t> passed;
    std::ranges::transform(attempts, std::back_inserter(passed), &WaveAttempt::passed);
    result.cleared = m_splitting.shareOf(passed);
    m_starts.clear();
    for (const std::size_t original : m_splitting.split(passed))
        m_starts.push_back(runs[original]);
    result.clearedAll = m_splitting.passedAll();
    return result;
}

Scenario scenarioOf(const TypicalDeath& death, const TrialPlan& plan)
{
    Scenario scenario = scenarioForTrials(*plan.scenario, {.skill = plan.cast.skill});
    scenario.autopilot = scenario.autopilot || !scenario.fliesTheShip();
    scenario.seed = death.seeds.front();
    for (std::size_t wave = 1; wave < death.seeds.size(); ++wave)
        scenario.waves[wave].seed = death.seeds[wave];
    return scenario;
}

} // namespace driftlab
