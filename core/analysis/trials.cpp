#include "analysis/trials.h"

#include "analysis/duels/matchup.h"
#include "analysis/metrics/coasting_input.h"
#include "analysis/tick_runner.h"
#include "control/threat.h"
#include "sim/spawns/waves.h"

#include <algorithm>
#include <ranges>

namespace driftlab {

namespace {

bool isOrWillBeAlive(const World& world, std::uint32_t body)
{
    return world.bodies[body].alive || world.nextChange[body] < infinity;
}

bool hasEnemiesLeft(const World& world)
{
    if (world.waves.begun < world.scenario->waves.size())
        return true;
    for (std::uint32_t body = 0; body < world.bodies.size(); ++body)
        if (world.bodies[body].team != homeTeam && isOrWillBeAlive(world, body))
            return true;
    return false;
}

bool hasOwnMissilesFlying(const World& world, const Ship& ship)
{
    return std::ranges::any_of(world.missiles, [&](const Missile& missile) {
        return world.sources[missile.source].ship == ship.number;
    });
}

/// Whether all flies straight from here on, so that a shot which is not on course to hit never will be.
bool isPredictable(const World& world)
{
    const auto isDue = [](double time) { return time < infinity; };
    const auto respawns = [&world](std::uint32_t target) {
        return world.specOf(target).respawnAfter.has_value();
    };
    return world.arena.kind() == ArenaKind::Open && world.ships.size() == 1 && world.manoeuvring.empty() &&
           world.obstacles.empty() && !world.uses.splitting && world.scenario->waves.empty() &&
           world.targets.size() == world.scenario->targetCount() && world.scenario->keysSet().empty() &&
           std::ranges::none_of(world.nextChange, isDue) &&
           std::ranges::none_of(std::views::iota(0U, static_cast<std::uint32_t>(world.targets.size())),
                                respawns);
}

/// False only if nothing that the ship has fired can still hit. It spares following a miss for an hour.
bool mayStillHit(const World& world, const Ship& ship, const JobContext& job)
{
    if (!hasEnemiesLeft(world))
        return false;
    if (hasOwnMissilesFlying(world, ship) || !isPredictable(world))
        return true;
    const ShotPool& shots = world.shots;
    for (std::size_t shot = 0; shot < shots.size(); ++shot) {
        job.throwIfCancelled();
        const Source& source = world.sources[shots.source(shot)];
        const auto isInItsWay = [&](const Body& body) {
            return body.isEnemyOf(source.team) && Threat::to(body, world.arena, onPlane(shots.position(shot)),
                                                             onPlane(shots.velocity(shot)), source.radius)
                                                          .secondsAway < infinity;
        };
        if (source.ship == ship.number && std::ranges::any_of(world.bodies, isInItsWay))
            return true;
    }
    return false;
}

/// Of the ship's mounts with a weapon of that kind, or only of those with the first such weapon.
Score hitsWith(const World& world, const Ship& ship, WeaponKind kind, bool onlyFirst)
{
    const auto first = world.parameters->firstMount(world.definitionOf(ship), kind);
    Score score;
    for (const Source& source : world.sourcesOf(ship))
        if (first &&
            (onlyFirst ? source.weapon == world.sourcesOf(ship)[*first].weapon : source.values->kind == kind))
            score = {score.successes + static_cast<double>(source.landed),
                     score.attempts + static_cast<double>(source.fired)};
    return score;
}

/// Flies one seed.
class TrialFlight {
public:
    TrialFlight(const Parameters& parameters, const TrialPlan& plan, std::uint64_t seed,
                const JobContext& job)
        : m_job(&job),
          m_flight(parameters, plan.scenarioWith(seed), plan.varied),
          m_shareOfBudget(TrialPlan::tickBudget / plan.count),
          m_plan(&plan)
    {
        m_workspace.interrupt.outer = job.interrupt;
        m_workspace.ignoresPollingChoice = true;
    }

    bool dependsOnSeed() const { return world().chance.wasUsed(); }

    /// Throws NoValue as soon as it knows that all the trials would be over the budget.
    Trial run()
    {
        const std::int64_t ticks = ticksIn(world().scenario->duration, world().clock);
        const bool endsWithWaves = world().scenario->endsWithWaves();
        while (world().clock.tick() < ticks && !isDecided() && !hasEndedWithWaves(world())) {
            if (isOverBudget(endsWithWaves ? world().clock.tick() : ticks))
                throw NoValue{overBudget};
            step();
            noteEvents();
        }
        m_trial.seconds = endsWithWaves ? world().clock.now() : world().scenario->duration;
        followProjectiles(world().clock.tick());
        m_trial.damageDealt = world().totalsOf(ship()).damage;
        m_trial.shots = hitsWith(world(), ship(), WeaponKind::Gun, true);
        m_trial.missiles = hitsWith(world(), ship(), WeaponKind::Missile, true);
        m_trial.allShots = hitsWith(world(), ship(), WeaponKind::Gun, false);
        m_trial.allMissiles = hitsWith(world(), ship(), WeaponKind::Missile, false);
        return m_trial;
    }

private:
    const World& world() const { return m_flight.world(); }
    const Ship& ship() const { return world().ships[ownShip]; }

    bool isOverBudget(std::int64_t ticks) const
    {
        return static_cast<double>(ticks) > (dependsOnSeed() ? m_shareOfBudget : TrialPlan::tickBudget);
    }

    void step()
    {
        m_job->throwIfCancelled();
        m_flight.step(m_workspace, m_plan->input(world()));
    }

    /// Whether the rest of the scenario can change nothing that a trial records.
    bool isDecided() const
    {
        if (m_trial.diedAt == infinity || world().shotsFlyingFrom(ship()) > 0 ||
            hasOwnMissilesFlying(world(), ship()))
            return false;
        // Without ship 0, enemies may still die of its allies, of each other, or by ramming or burning.
        const World& state = world();
        const auto mayBurn = [&state](const Ship& each) { return state.definitionOf(each).ship.repair < 0; };
        return state.ramming.empty() && state.obstacles.empty() &&
               std::ranges::none_of(state.ships, mayBurn) &&
               std::ranges::all_of(state.sources, [](const Source& source) {
                   return source.ship == ownShip || source.team == targetTeam;
               });
    }

    void noteEvents()
    {
        const std::uint32_t own = ship().body;
        std::optional<double> lastLoss;
        for (const Event& event : m_workspace.events) {
            m_trial.damageTaken += event.target == own ? event.damage : 0;
            if (event.type == EventType::Kill && world().creditedBody(event) == own) {
                ++m_trial.kills;
                m_trial.firstKill = std::min(m_trial.firstKill, event.time);
            }
            if (event.type == EventType::Kill && event.target == own)
                m_trial.diedAt = event.time;
            else if (event.type == EventType::Kill || event.type == EventType::Ram)
                lastLoss = event.time;
        }
        if (lastLoss && m_trial.clearedAt == infinity && !hasEnemiesLeft(world()))
            m_trial.clearedAt = *lastLoss;
    }

    /// Hits end sooner than misses, so to count only what has ended would flatter the ship.
    void followProjectiles(std::int64_t end)
    {
        m_flight.holdFire();
        for (std::int64_t nextCheck = end;
             world().shotsFlyingFrom(ship()) > 0 || hasOwnMissilesFlying(world(), ship()); step()) {
            const std::int64_t tick = world().clock.tick();
            m_trial.isUnfinished = isOverBudget(tick - end);
            if (m_trial.isUnfinished || (tick == nextCheck && !mayStillHit(world(), ship(), *m_job)))
                return;
            if (tick == nextCheck)
                nextCheck +=
                    tick - end +
                    ticksIn(1, world().clock); // ever more rarely, since a check may cost more than a tick
        }
    }

    const JobContext* m_job;
    Flight m_flight;
    double m_shareOfBudget; ///< ticks
    Workspace m_workspace;
    const TrialPlan* m_plan;
    Trial m_trial;
};

/// How many bodies one ship of the type is as costly as, with all that it keeps in flight.
double costOfShip(const Parameters& parameters, const Id& type, bool isPiloted, double duration)
{
    double bodies = isPiloted ? 150 : 40;
    for (const Mount& mount : parameters.ships[parameters.findShip(type).value_or(0)].mounts) {
        const WeaponDefinition& weapon = parameters.weaponOf(mount);
        if (parameters.isSwitchedOn(mount.weapon))
            bodies += weapon.firingRate() * std::min(weapon.lifetime(), duration) *
                      (weapon.kind == WeaponKind::Missile ? 5 : weapon.gun.pellets);
    }
    return bodies;
}

} // namespace

std::shared_ptr<const Scenario> TrialPlan::scenarioWith(std::uint64_t seed) const
{
    auto flown = std::make_shared<Scenario>(withCast(*scenario, cast));
    flown->seed = seed;
    return flown;
}

std::optional<Input> TrialPlan::input(const World& world) const
{
    if (scenario->fliesTheShip())
        return std::nullopt;
    return leavesShipCoasting() ? coastingInput(world, world.ships[ownShip]) : Input{.autopilot = true};
}

bool TrialPlan::leavesShipCoasting() const
{
    return !scenario->fliesTheShip() && !scenario->hasEnemyShips() && scenario->waves.empty() &&
           cast.skill.empty();
}

TrialPlan TrialPlan::varying(const Key& knob) const
{
    TrialPlan plan = *this;
    plan.varied.insert(knob);
    return plan;
}

TrialPlan TrialPlan::forSearch() const
{
    TrialPlan plan = *this;
    plan.firstSeed = searchSeed(firstSeed.value_or(scenario ? scenario->seed : 1));
    return plan;
}

double TrialPlan::cost(const Parameters& parameters) const
{
    constexpr double usualWave = 15; // s
    const auto waves = static_cast<double>(scenario->waves.size());
    const double duration = scenario->endsWithWaves() ? usualWave * waves : scenario->duration;
    const bool isPiloted = scenario->autopilot || (!scenario->fliesTheShip() && !leavesShipCoasting());
    double bodies = 2 * static_cast<double>(scenario->targetCount()) +
                    costOfShip(parameters, cast.typeFor(scenario->shipType), isPiloted, duration);
    for (const ShipSpec& group : scenario->ships)
        bodies += group.count * costOfShip(parameters, cast.typeFor(group.type), !group.script, duration);
    for (const Wave& wave : scenario->waves) {
        bodies += 2 * static_cast<double>(wave.targetCount()) / waves;
        for (const ShipSpec& group : wave.ships)
            bodies += group.count *
                      costOfShip(parameters, cast.typeFor(group.type), !group.script, usualWave) / waves;
    }
    for (const Barrage& barrage : scenario->barrages)
        bodies += barrage.count;
    return bodies * duration * parameters.rules.world.tickRate * count;
}

std::vector<Trial> flyTrials(const Parameters& parameters, const TrialPlan& plan, const JobContext& job)
{
    if (!plan.scenario)
        throw NoValue{translatable("It needs a scenario.")};

    const std::uint64_t firstSeed = plan.firstSeed.value_or(plan.scenario->seed);
    TrialFlight first(parameters, plan, firstSeed, job);
    std::vector<Trial> trials(plan.count, first.run());
    if (first.dependsOnSeed())
        job.forEachIndex(trials.size() - 1, [&](std::size_t index) {
            trials[index + 1] = TrialFlight(parameters, plan, firstSeed + index + 1, job).run();
        });
    return trials;
}

} // namespace driftlab
