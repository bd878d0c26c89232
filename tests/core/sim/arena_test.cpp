#include "live/stepper.h"
#include "replay/state_hash.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/fighting.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Roster arenaOf(ArenaKind kind)
{
    return Roster().set("world.arena", kind).set("world.width", 1000).set("world.height", 600);
}

/// Armed with every mechanic, in proportion to an arena that is `extent` across.
Parameters anyArmedRoster(double extent, ArenaKind kind)
{
    Roster roster;
    roster.set("world.arena", kind)
        .set("world.width", extent)
        .set("world.height", extent * anyNumber(0.5, 1.5));
    roster.set("target.radius", extent / 40)
        .set("target.acceleration", extent)
        .set("target.max_speed", extent)
        .set("target.damage", anyInteger(0, 1))
        .set("target.reaction", 0.05);
    roster.set("gun.muzzle_velocity", extent * anyMagnitude(1, 300))
        .set("gun.fire_rate", 60)
        .set("gun.radius", extent * anyMagnitude(1e-4, 0.1))
        .set("gun.spread", 10)
        .set("gun.blast_radius", anyInteger(0, 1) * extent / 5);
    roster.set("lance:beam.range", extent / 3)
        .set("seeker:missile.speed", 2 * extent)
        .set("seeker:missile.interval", 0.05)
        .set("seeker:missile.health", 1)
        .set("seeker:missile.radius", extent / 100);
    for (const std::string ship : {"", "foe:"})
        roster.set(ship + "ship.radius", extent * anyMagnitude(0.005, 0.1))
            .set(ship + "ship.thrust", extent)
            .set(ship + "ship.max_speed", extent)
            .set(ship + "lock_on.radius", extent / 3)
            .set(ship + "lock_on.range", extent)
            .set(ship + "lock_on.camera_height", extent)
            .set(ship + "pilot.reaction", 0.03);
    roster.mount({{.position = {0, extent / 50}}, {Roster::lance}, {.trigger = Trigger::PointDefence}});
    Parameters preset = roster.mount({{4}, {.weapon = Roster::seeker, .trigger = Trigger::Auto}}, "foe");
    preset.weapons.push_back(
        {.id = "pea",
         .gun = {.muzzleVelocity = 2 * extent, .fireRate = 40, .lifetime = 0.2, .radius = extent / 1000}});
    return preset;
}

Scenario anyMelee(const Parameters& preset, double extent)
{
    Scenario scenario = anyScenario(extent, extent);
    addAnyShips(scenario, preset, extent, extent);
    return scenario;
}

/// Nothing lies exactly on anything else, where rounding alone would choose between two.
Scenario scatteredMelee(double extent)
{
    Scenario scenario{.seed = static_cast<std::uint64_t>(anyInteger(0, 1000)),
                      .duration = 0.4,
                      .ship = {anyPoint(extent)},
                      .autopilot = true};
    const Scatter scatter{.size = {extent, extent, 0}, .speed = {0, extent / 2}};
    for (const Team team : {homeTeam, targetTeam})
        scenario.ships.push_back(
            {.type = team == homeTeam ? "player" : "foe", .team = team, .count = 2, .scatter = scatter});
    for (std::size_t behaviour = 0; behaviour < behaviourChoices.size(); ++behaviour)
        scenario.swarms.push_back(
            {{.health = 3, .behaviour = static_cast<Behaviour>(behaviour)}, 2, scatter});
    scenario.barrages.push_back({.count = 10, .scatter = scatter, .team = 2});
    return scenario;
}

Scenario shiftedBy(Vec2 shift, Scenario scenario)
{
    scenario.ship.position += shift;
    for (ShipSpec& group : scenario.ships)
        group.start.position += shift;
    for (Swarm& swarm : scenario.swarms)
        swarm.member.position += onPlane(shift);
    for (Barrage& barrage : scenario.barrages)
        barrage.position += shift;
    return scenario;
}

/// NaN and infinity each survive a sum, so one test of it covers all its terms.
double sumOfState(const World& world)
{
    double sum = 0;
    const auto add = [&sum](const auto&... points) { ((sum += points.x + points.y), ...); };
    for (const Ship& ship : world.ships) {
        const ShipMotion& motion = ship.motion;
        add(motion.position, motion.velocity, ship.input.thrust);
        sum += motion.heading + motion.aim + motion.turning + ship.input.turn.axis + ship.shieldLost +
               ship.energySpent + ship.input.thrust.x + ship.input.thrust.y + ship.input.turn.axis;
        for (const MountState& mount : ship.mounts)
            sum += mount.bearing + mount.wait;
    }
    for (std::uint32_t body = 0; body < world.bodies.size(); ++body) {
        add(world.bodies[body].position, world.bodies[body].velocity);
        sum += world.lives[body].damageTaken;
    }
    for (std::size_t shot = 0; shot < world.shots.size(); ++shot)
        add(world.shots.position(shot));
    for (const Missile& missile : world.missiles)
        add(missile.position, missile.direction);
    return sum;
}

} // namespace

class ArenaTest : public QObject {
    Q_OBJECT

private slots:
    void theArenaWraps()
    {
        COMPARE_NEAR(
            fly(arenaOf(ArenaKind::Wrap), {.duration = 3, .ship = {{400, 0}, {100, -150}}}).ship().position,
            Vec2(-300, 150));
        QCOMPARE(fly(arenaOf(ArenaKind::Wrap), {.duration = 0, .ship = {{500, -300}}}).ship().position,
                 Vec2(-500, -300));
    }

    void leadGoesAcrossTheSeam()
    {
        const Outcome outcome =
            fly(arenaOf(ArenaKind::Wrap),
                {.duration = 0.3, .ship = {{450, 0}}, .ships = {drifter({-450, 0})}, .script = firing(lead)});
        COMPARE_NEAR(outcome.ship().heading, 0);
        COMPARE_NEAR(outcome.timeOf(EventType::Hit), 0.178);
    }

    void theOverlaysAndMissesGoAcrossTheSeam()
    {
        Stepper stepper(arenaOf(ArenaKind::Wrap).set("gun.lifetime", 0.5),
                        shared({.ship = {{450, 0}}, .ships = {drifter({-450, 31})}, .script = oneShot()}));
        COMPARE_NEAR(stepper.frame()->intercepts.at(0).solutions.at(0).point, Vec2(550, 31));
        for (int tick = 0; tick < 60; ++tick)
            stepper.step();
        const ShotOutcome miss = stepper.frame()->review->outcomes.at(0);
        QCOMPARE(miss.verdict, Verdict::AimedOff);
        COMPARE_NEAR(miss.closest.gap, 20);
    }

    void aWallStopsAShipBouncesATargetAndLetsAShotBy()
    {
        const World world =
            fly(arenaOf(ArenaKind::Walls).set("gun.lifetime", 9), {.duration = 3,
                                                                   .ship = {{400, 0}, {100, 50}},
                                                                   .targets = {{{0, -250, 0}, {0, -100, 0}}},
                                                                   .script = oneShot()})
                .world;
        COMPARE_NEAR(world.ships[0].motion.position, Vec2(500, 150));
        COMPARE_NEAR(world.ships[0].motion.velocity, Vec2(0, 50));
        COMPARE_NEAR(world.bodies[0].velocity.y, 100);
        COMPARE_NEAR(world.shots.position(0).x, 2200);
    }

    void gridAndAllPairsAgreeWithTeamsMixedRadiiAndWrapping()
    {
        std::uint64_t hits = 0;
        QVERIFY(holdsFor(200, [&hits] {
            const double extent = anyMagnitude(0.1, 1e4);
            Parameters preset =
                anyArmedRoster(extent, anyInteger(0, 2) == 0 ? ArenaKind::Open : ArenaKind::Wrap);
            preset.rules.polling.cellSize = anyFlag() ? 0 : extent * anyMagnitude(0.01, 3);
            const Scenario scenario = anyMelee(preset, extent);
            const Outcome grid = fly(preset, scenario);
            hits += grid.of(EventType::Hit).size();
            preset.rules.polling.method = PollingMethod::AllPairs;
            return stateHash(grid.world) == stateHash(fly(preset, scenario).world);
        }));
        QCOMPARE_GT(hits, 10'000U);
    }

    void aWrappedFightIsTheSameWhereverTheSeamLies()
    {
        std::uint64_t hits = 0;
        QVERIFY(holdsFor(60, [&hits] {
            constexpr double extent = 1000;
            const Parameters preset = anyArmedRoster(extent, ArenaKind::Wrap);
            const Scenario scenario = scatteredMelee(extent);
            const Vec2 shift = anyPoint(extent);
            const Outcome here = fly(preset, scenario);
            const Outcome there = fly(preset, shiftedBy(shift, scenario));
            hits += here.of(EventType::Hit).size();
            const auto isSameEvent = [](const Event& a, const Event& b) {
                return a.type == b.type && a.by == b.by && a.target == b.target &&
                       std::abs(a.time - b.time) < 1e-6;
            };
            const auto isShifted = [&](const Body& a, const Body& b) {
                return glm::length(here.world.arena.offset(a.position + onPlane(shift), b.position)) < 1e-4;
            };
            return std::ranges::equal(here.events, there.events, isSameEvent) &&
                   std::ranges::equal(here.world.bodies, there.world.bodies, isShifted);
        }));
        QCOMPARE_GT(hits, 1000U);
    }

    void noValidPresetGivesANaN()
    {
        QVERIFY(holdsFor(600, [] {
            Parameters preset = anyRoster();
            for (WeaponDefinition& weapon : preset.weapons) {
                weapon.gun.fireRate = std::min(weapon.gun.fireRate, 100.0);
                weapon.gun.pellets = std::min(weapon.gun.pellets, 4);
                weapon.missile.interval = std::max(weapon.missile.interval, 0.02);
            }
            const double extent = anyMagnitude(1e-3, 1e9);
            const double speed = anyMagnitude(1e-3, 1e7);
            Scenario scenario = anyScenario(extent, speed);
            addAnyShips(scenario, preset, extent, speed);
            scenario.duration = 25 / preset.rules.world.tickRate;
            for (ShipDefinition& ship : preset.ships) // so that the pilots get to act
                ship.pilot.reaction = std::min(ship.pilot.reaction, scenario.duration / 5);
            const Outcome outcome = fly(preset, scenario);
            return std::isfinite(sumOfState(outcome.world)) &&
                   std::ranges::is_sorted(outcome.events, {}, &Event::time);
        }));
    }

    void aCopyOfAFightFliesOnAlike()
    {
        QVERIFY(holdsFor(30, [] {
            const Parameters preset = anyArmedRoster(500, static_cast<ArenaKind>(anyInteger(0, 2)));
            Flight flight(preset, shared(anyMelee(preset, 500)));
            Workspace used;
            for (int tick = 0; tick < 20; ++tick)
                flight.step(used);
            Flight copy = flight;
            Workspace fresh;
            for (int tick = 0; tick < 20; ++tick) {
                flight.step(used);
                copy.step(fresh);
            }
            return stateHash(copy.world()) == stateHash(flight.world());
        }));
    }
};

TEST_SUITE(ArenaTest)
#include "arena_test.moc"
