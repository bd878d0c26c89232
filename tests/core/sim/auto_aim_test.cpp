#include "replay/state_hash.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr Mount defenceGun{.trigger = Trigger::PointDefence};
constexpr Mount defenceBeam{.weapon = Roster::lance, .trigger = Trigger::PointDefence};
constexpr Mount interceptor{.weapon = Roster::seeker, .trigger = Trigger::PointDefence};

/// Each foe launches one slow missile from each of its mounts. A defence gun has time for only one shot.
Roster underAttack(std::vector<Mount> defences, std::vector<Mount> launchers = {{topLevelMissile}})
{
    return Roster()
        .set("gun.fire_rate", 0.5)
        .set("gun.muzzle_velocity", 1000)
        .set("gun.lifetime", 0.3)
        .set("missile.launch", Launch::Auto)
        .set("missile.ammo", 1)
        .set("missile.speed", 200)
        .set("missile.health", 1)
        .set("missile.damage", 10)
        .set("foe:lock_on.radius", 2000)
        .mount(std::move(defences))
        .mount(std::move(launchers), "foe");
}

const std::vector<Mount> twoLaunchers{{topLevelMissile}, {topLevelMissile, {0, 80}}};

Outcome attack(const Parameters& preset, std::vector<ShipSpec> ships = {drifter({800, 0})})
{
    return fly(preset, {.duration = 6, .ships = std::move(ships)});
}

double ownHull(const Outcome& outcome)
{
    return hullsOf(outcome.world)[0];
}

std::uint64_t firedBy(const Outcome& outcome, std::uint32_t source)
{
    return outcome.world.sources[source].fired;
}

} // namespace

class AutoAimTest : public QObject {
    Q_OBJECT

private slots:
    void twoPointDefencesTakeAMissileEach()
    {
        const Outcome outcome = attack(underAttack({defenceGun, defenceGun}, twoLaunchers));
        COMPARE_NEAR(ownHull(outcome), 20);
        QCOMPARE(outcome.of(EventType::ShotDown).size(), 2U);
    }

    void slowTurretsTurnToAMissileEach()
    {
        // Each needs a second to turn, and the missiles are in reach for a second and a half.
        constexpr Mount slow{.turnRate = 90, .trigger = Trigger::PointDefence};
        COMPARE_NEAR(ownHull(attack(underAttack({slow, slow}), {drifter({0, 800}), drifter({0, -800})})), 20);
    }

    void pointDefenceFiresNoMoreThanWillKill()
    {
        const Outcome outcome =
            attack(underAttack({defenceGun}).set("gun.fire_rate", 50).set("missile.health", 3));
        QCOMPARE(outcome.of(EventType::ShotDown).size(), 1U);
        QCOMPARE(firedBy(outcome, 0), 3U);
    }

    void aMissIsMadeUpFor()
    {
        // The missile is still gathering speed, so the lead on it is wrong until it is near.
        const Outcome outcome = attack(underAttack({{.position = {0, 100}, .trigger = Trigger::PointDefence}})
                                           .set("gun.fire_rate", 50)
                                           .set("gun.lifetime", 0.7)
                                           .set("missile.spin_up", 2));
        COMPARE_NEAR(ownHull(outcome), 20);
        QCOMPARE(outcome.of(EventType::ShotDown).size(), 1U);
        QVERIFY(firedBy(outcome, 0) > 1);
    }

    void aShotThatWillComeTooLateDoomsNothing()
    {
        // A slow shot from far behind is fired first, and would meet the missile only past the ship.
        const Parameters preset =
            underAttack({defenceBeam, {.position = {-800, 0}, .trigger = Trigger::PointDefence}})
                .set("gun.muzzle_velocity", 100)
                .set("gun.lifetime", 14);
        COMPARE_NEAR(ownHull(attack(preset)), 20);
    }

    void aGunLeavesWhatABeamIsBurning()
    {
        const Outcome outcome = attack(underAttack({defenceGun, defenceBeam}).set("lance:beam.range", 320));
        QCOMPARE(outcome.of(EventType::ShotDown).size(), 1U);
        QCOMPARE(firedBy(outcome, 0), 0U);
    }

    void aLauncherSendsOneInterceptorAtEachMissile()
    {
        const Outcome outcome = attack(underAttack({interceptor, interceptor}, twoLaunchers));
        COMPARE_NEAR(ownHull(outcome), 20);
        QCOMPARE(outcome.of(EventType::ShotDown).size(), 2U);
        QCOMPARE(firedBy(outcome, 0) + firedBy(outcome, 1), 2U);
    }

    void aLauncherGoesForShipsOnlyWhenThereIsNoMissile()
    {
        const Outcome outcome =
            attack(underAttack({interceptor}).set("lock_on.radius", 2000).set("lock_on.time", 0.1));
        const Events launches = outcome.of(EventType::Launch);
        const auto atTheShip = std::ranges::find(launches, 1U, &Event::target);
        QVERIFY(atTheShip != launches.end());
        QVERIFY(atTheShip->time >= outcome.timeOf(EventType::ShotDown));
    }

    void aSiegeGunCanKeepToTheLargestEnemy()
    {
        const Roster siege = Roster()
                                 .set("gun.damage", 100)
                                 .set("gun.fire_rate", 0.5)
                                 .set("foe:ship.hull", 1000)
                                 .set("foe:ship.radius", 60)
                                 .mount({{.trigger = Trigger::Auto, .prefers = Preference::Largest}});
        const Outcome outcome = fly(siege, {.duration = 10,
                                            .ships = {drifter({600, 0})},
                                            .targets = {{.position = {0, 200, 0}, .respawnAfter = 1}}});
        COMPARE_NEAR(hullsOf(outcome.world)[1], 500);
    }

    void eachKindOfWeaponPicksWhatItPrefers()
    {
        // In the order of the preferences. The largest of all is out of reach.
        const Scenario scenario{.duration = 0.6,
                                .targets = {{.position = {50, 0, 0}, .health = 50},
                                            {.position = {0, 80, 0}, .radius = 20, .health = 50},
                                            {.position = {-90, 0, 0}, .health = 40},
                                            {.position = {0, -100, 0}, .health = 50},
                                            {.position = {3000, 0, 0}, .radius = 90}},
                                .script = {{.aim = Aim::onTarget(3, 0)}}};
        for (const std::uint32_t weapon : {topLevelGun, Roster::lance, Roster::seeker}) {
            for (std::uint32_t preference = 0; preference < 4; ++preference) {
                const Mount mount{.weapon = weapon,
                                  .trigger = Trigger::Auto,
                                  .prefers = static_cast<Preference>(preference)};
                const Indices struck =
                    fly(Roster().mount({mount}), scenario)
                        .targetsOf(weapon == Roster::lance ? EventType::Burn : EventType::Hit);
                QVERIFY(!struck.empty());
                QCOMPARE(struck, Indices(struck.size(), preference));
            }
        }
    }

    void withItsTargetOutOfReachAMountTakesTheNearest()
    {
        const Outcome outcome =
            fly(Roster().mount({{.trigger = Trigger::Auto, .prefers = Preference::Target}}),
                {.duration = 0.3,
                 .targets = {{{3000, 0, 0}}, {{0, 90, 0}}},
                 .script = {{.aim = Aim::onTarget(0, 0)}}});
        QCOMPARE(outcome.targetsOf(EventType::Hit), Indices{1});
    }

    void aCrowdFightsAlikeWithAndWithoutTheTree()
    {
        const Parameters preset =
            underAttack({}, {{topLevelMissile},
                             defenceGun,
                             defenceBeam,
                             interceptor,
                             {.trigger = Trigger::Auto, .prefers = Preference::Largest},
                             {.trigger = Trigger::Auto, .prefers = Preference::Weakest}})
                .set("missile.ammo", 0);
        const Scatter field{.size = {1500, 1500, 0}, .speed = {0, 50}};
        const Scenario melee{
            .ships = {{.type = "foe", .count = 30, .scatter = field, .script = Script()},
                      {.type = "foe", .team = homeTeam, .count = 30, .scatter = field, .script = Script()}}};
        const auto hashWith = [&](std::size_t searchesWithoutTree) {
            Flight flight(preset, shared(melee));
            Workspace workspace;
            workspace.neighbours.searchesWithoutTree = searchesWithoutTree;
            for (int tick = 0; tick < 120; ++tick)
                flight.step(workspace);
            return stateHash(flight.world());
        };
        QCOMPARE(hashWith(0), hashWith(1'000'000));
    }
};

TEST_SUITE(AutoAimTest)
#include "auto_aim_test.moc"
