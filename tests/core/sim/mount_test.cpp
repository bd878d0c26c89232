#include "math/angles.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

std::uint64_t shotsIn(double seconds, const Parameters& preset)
{
    return fly(preset, {.duration = seconds, .script = firing(Aim::at(0))}).world.totals().shotsFired;
}

std::vector<double> hullsAfter(const Parameters& preset, Script script, std::vector<ShipSpec> ships,
                               double seconds = 1)
{
    return hullsOf(
        fly(preset, {.duration = seconds, .ships = std::move(ships), .script = std::move(script)}).world);
}

double bearingAfter(double seconds, const Mount& mount, const Script& script)
{
    return fly(Roster().set("ship.steering", Steering::Nose).mount({mount}),
               {.duration = seconds, .script = script})
        .world.ships[0]
        .mounts[0]
        .bearing;
}

} // namespace

class MountTest : public QObject {
    Q_OBJECT

private slots:
    void aMagazineReloads()
    {
        QCOMPARE(shotsIn(2.45, Roster().set("gun.fire_rate", 10).set("gun.magazine", 3)), 7U);
    }

    void lettingGoDoesNotCutAReloadShort()
    {
        const Outcome outcome = fly(Roster().set("gun.magazine", 1).set("gun.reload", 2),
                                    {.duration = 3,
                                     .script = {{.pressed = Trigger::Primary},
                                                {.at = 0.1, .released = Trigger::Primary},
                                                {.at = 0.5, .pressed = Trigger::Primary}}});
        COMPARE_NEAR(outcome.timeOf(EventType::Shot, 1), 2);
    }

    void eachMountHasItsOwnAmmunition()
    {
        QCOMPARE(shotsIn(5, Roster().set("gun.ammo", 4).set("gun.pellets", 3)), 12U);
        QCOMPARE(shotsIn(5, Roster().set("gun.ammo", 4).mount({{}, {}})), 8U);
    }

    void energySetsThePace()
    {
        const World world = fly(Roster()
                                    .set("gun.fire_rate", 10)
                                    .set("gun.energy", 2)
                                    .set("energy.capacity", 10)
                                    .set("energy.regen", 5),
                                {.duration = 9.9, .script = firing(Aim::at(0))})
                                .world;
        QCOMPARE(world.totals().shotsFired, 29U);
        COMPARE_NEAR(world.energyOf(world.ships[0]), 1.45);
    }

    void pelletsFanOutFromRightToLeft()
    {
        const Roster fan = Roster().set("gun.pellets", 3).set("gun.fan", 90);
        QVERIFY(areNear(
            hullsAfter(fan, oneShot(),
                       {drifter({200, 200}), drifter({200, -200}), drifter({300, 0}), drifter({0, 300})}),
            {20, 19, 19, 19, 20}));
        COMPARE_NEAR(angleOf(fly(fan, {.duration = 0.01, .script = oneShot()}).world.shots.velocity(0)), -45);
    }

    void aRingHasNoDoubledShot()
    {
        QVERIFY(areNear(
            hullsAfter(Roster().set("gun.pellets", 4).set("gun.fan", 360), oneShot(),
                       {drifter({300, 0}), drifter({0, 300}), drifter({-300, 0}), drifter({0, -300})}),
            {20, 19, 19, 19, 19}));
    }

    void eachPelletHasItsRecoil()
    {
        COMPARE_NEAR(
            fly(Roster().set("gun.pellets", 5).set("gun.recoil", 2), {.duration = 0.1, .script = oneShot()})
                .ship()
                .velocity.x,
            -10);
    }

    void aSlowTurretFiresBeforeItBears()
    {
        const Totals totals = fly(Roster().set("gun.fire_rate", 1).mount({{.turnRate = 20}}),
                                  {.duration = 5.9, .ships = {drifter({0, 300})}, .script = firing(lead)})
                                  .world.totals();
        QCOMPARE(totals.shotsFired, 6U);
        QCOMPARE(totals.hits, 1U);
    }

    void anArcHasABlindSide()
    {
        QVERIFY(areNear(hullsAfter(Roster().set("ship.steering", Steering::Nose).mount({{.arc = 120}}),
                                   firingDirect, {drifter({0, 300}), drifter(directionOf(60) * 400.0)}, 2),
                        {20, 20, 13}));
    }

    void aMountTurnsInsideItsArcAndAFullTurretTheShortWay()
    {
        const Script across{{.aim = Aim::at(140)}, {.at = 2, .aim = Aim::at(-140)}};
        COMPARE_NEAR(bearingAfter(2.5, {.arc = 300, .turnRate = 100}, across), 90);
        COMPARE_NEAR(bearingAfter(2.5, {.turnRate = 100}, across), -170);
    }

    void wingGunsConvergeOnTheLeadUnlessTheyFollowTheAim()
    {
        const Roster wings = Roster().mount({{.position = {0, 40}}, {.position = {0, -40}}});
        const ShipSpec crossing = drifter({300, 0}, targetTeam, {0, 90});
        QVERIFY(areNear(hullsAfter(wings, oneShot(lead), {crossing}), {20, 18}));
        QVERIFY(areNear(hullsAfter(wings, oneShot({Aim::Mode::Ship, 1}), {crossing}), {20, 18}));
        QVERIFY(areNear(hullsAfter(wings, oneShot({Aim::Mode::Ship, 1, 0, true}), {crossing}), {20, 20}));
    }

    void eachTriggerFiresItsOwnMounts()
    {
        const Roster mixed =
            Roster().mount({{}, {.trigger = Trigger::Secondary}, {.trigger = Trigger::Secondary}});
        QCOMPARE(shotsIn(0.1, mixed), 1U);
        QCOMPARE(fly(mixed, {.duration = 0.1, .script = {{.pressed = Trigger::Secondary}}})
                     .world.totals()
                     .shotsFired,
                 2U);
    }

    void anAutomaticMountWaitsUntilItBearsOnAnEnemyInItsArcAndReach()
    {
        const Roster sentry =
            Roster()
                .set("ship.steering", Steering::Nose)
                .mount({{.angle = 90, .arc = 100, .turnRate = 45, .trigger = Trigger::Auto}});
        const Outcome outcome =
            fly(sentry, {.duration = 3,
                         .ships = {drifter({100, 0}), drifter({-300, 300}), drifter({0, 80}, homeTeam)}});
        COMPARE_WITHIN(outcome.timeOf(EventType::Shot), 0.96, 0.011);
        QCOMPARE(outcome.targetsOf(EventType::Hit).at(0), 2U);
        QVERIFY(fly(sentry, {.duration = 3, .ships = {drifter({0, 1100})}}).events.empty());
    }

    void aNamedMissileLeavesAlongItsMountOnItsTrigger()
    {
        const Roster launcher = Roster()
                                    .set("seeker:missile.guidance", Guidance::Pursuit)
                                    .set("seeker:missile.turn_rate", 0)
                                    .mount({{.weapon = Roster::seeker, .position = {0, 5}, .angle = 90}});
        Scenario scenario{.duration = 0.1, .ships = {drifter({100, 0})}};
        QCOMPARE(fly(launcher, scenario).of(EventType::Lock).size(), 1U);
        QVERIFY(fly(launcher, scenario).world.missiles.empty());
        scenario.script = {{.pressed = Trigger::Secondary}};
        COMPARE_NEAR(planar(fly(launcher, scenario).world.missiles.at(0).position), Vec2(0, 45));
    }

    void eachShipCountsOnlyItsOwnMissilesOnALock()
    {
        const std::vector<Mount> automatic{{.weapon = Roster::seeker, .trigger = Trigger::Auto}};
        const Outcome outcome = fly(Roster().mount(automatic).mount(automatic, "foe"),
                                    {.duration = 0.01,
                                     .ships = {drifter({0, 0}, homeTeam)},
                                     .targets = {{{0, 0, 900}}, {{50, 0, 900}}}});
        QCOMPARE(outcome.targetsOf(EventType::Launch), (Indices{0, 0}));
    }

    void nobodyAimsAtRecoil()
    {
        const ShipSpec gunner{.type = "foe", .start = {{0, 300}}, .script = firing(lead)};
        const World world = fly(Roster().set("gun.recoil", 100),
                                {.duration = 0.01, .ships = {gunner}, .script = firing(Aim::at(0))})
                                .world;
        COMPARE_NEAR(world.ships[1].motion.aim, -90);
    }
};

TEST_SUITE(MountTest)
#include "mount_test.moc"
