#include "analysis/envelopes/envelope.h"
#include "analysis/envelopes/range_trials.h"
#include "analysis/solo.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// NaN if it has none.
double measured(const char* metric, const Parameters& preset, const TrialPlan& plan = {})
{
    return MetricEvaluator(preset, plan).measure(*findMetric(metric)).value.value_or(std::nan(""));
}

const Mount tailGun{.position = {-50, 0}, .angle = 180, .arc = 0};
const Mount portBattery{.position = {0, 40}, .angle = 90, .arc = 60};
const Mount starboardBattery{.position = {0, -40}, .angle = -90, .arc = 60};

} // namespace

/// The default gun reaches 1000 u from its muzzle, and hits a target whose centre is 11 u further.
class MountOutcomeTest : public QObject {
    Q_OBJECT

private slots:
    void reachGoesByTheMount_data()
    {
        QTest::addColumn<std::vector<Mount>>("mounts");
        QTest::addColumn<double>("still");
        QTest::addColumn<double>("chasing");
        QTest::addColumn<double>("fleeing");
        using Mounts = std::vector<Mount>;
        QTest::newRow("on the nose") << Mounts{{.position = {200, 0}, .arc = 0}} << 1200.0 << 1200.0
                                     << 1200.0;
        QTest::newRow("on the tail") << Mounts{tailGun} << 1050.0 << 0.0 << 1050.0;
        QTest::newRow("a turret aft") << Mounts{{.position = {-200, 0}}} << 1200.0 << 800.0 << 1200.0;
        QTest::newRow("aft, pointing ahead")
            << Mounts{{.position = {-200, 0}, .arc = 0}} << 800.0 << 800.0 << 800.0;
        QTest::newRow("on a wing") << Mounts{{.position = {0, 750}, .arc = 0}} << 1250.0 << 1000.0 << 1000.0;
        QTest::newRow("a broadside") << Mounts{portBattery} << 1040.0 << 0.0 << 0.0;
        QTest::newRow("fore and aft") << Mounts{tailGun, {.arc = 0}} << 1050.0 << 1000.0 << 1050.0;
    }

    void reachGoesByTheMount()
    {
        QFETCH(const std::vector<Mount>, mounts);
        const Parameters preset = Roster().mount(mounts);
        QTEST(measured("reach_still", preset), "still");
        QTEST(measured("reach_chasing", preset), "chasing");
        QTEST(measured("reach_fleeing", preset), "fleeing");
    }

    void theDodgeRangeStartsAtTheMuzzle()
    {
        const double fromTheCentre = measured("dodge_range", {});
        COMPARE_WITHIN(measured("dodge_range", Roster().mount({tailGun})), fromTheCentre + 50, 0.1);
        COMPARE_WITHIN(measured("dodge_range", Roster().mount({portBattery})), fromTheCentre + 40, 0.1);
    }

    void anEnvelopeCoversOnlyWhereTheMountsBear()
    {
        const auto reachOf = [](std::vector<Mount> mounts) {
            return traceEnvelope(soloWith(WeaponKind::Gun, Roster().mount(std::move(mounts))),
                                 ShotProbe::Kind::Reach, {}, {});
        };
        const Envelope tail = reachOf({tailGun});
        for (const double bearing : {155.0, 180.0, -155.0}) // within the aiming turn
            COMPARE_WITHIN(tail.rangesAt(bearing).high, 1061, 5);
        for (const double bearing : {0.0, 90.0, 135.0})
            QCOMPARE_LT(tail.rangesAt(bearing).high, 70);
        const Envelope broadsides = reachOf({portBattery, starboardBattery});
        COMPARE_WITHIN(broadsides.rangesAt(90).high, 1051, 5);
        COMPARE_WITHIN(broadsides.rangesAt(-90).high, 1051, 5);
        QCOMPARE_LT(broadsides.rangesAt(0).high, 70);
    }

    void theChartAgainstRangeStartsAtTheMuzzle()
    {
        const Solo solo = soloWith(WeaponKind::Gun, Roster().mount({tailGun, portBattery}));
        QCOMPARE(hitRateAtRange(solo, Behaviour::Coast, 1055, 1, {}).value, 1.0);
        QCOMPARE(hitRateAtRange(solo, Behaviour::Coast, 1065, 1, {}).value, 0.0);
    }

    void damageCountsTheMountsThatBearTogether()
    {
        const Parameters broadsides = Roster().mount({portBattery, portBattery, starboardBattery, {}});
        COMPARE_NEAR(measured("damage_per_second", broadsides), 15);
        COMPARE_NEAR(measured("sustained_damage_per_second", broadsides), 15);
    }

    void sustainedDamageCountsEveryTrigger()
    {
        Roster roster = Roster().set("seeker:missile.damage", 6).mount({{Roster::seeker}});
        COMPARE_NEAR(measured("sustained_damage_per_second", roster), 12);
        roster.mount({{Roster::seeker}, {.trigger = Trigger::Auto}});
        COMPARE_NEAR(measured("sustained_damage_per_second", roster), 17);

        // Each unit of energy buys three of damage from either weapon.
        roster.set("seeker:missile.energy", 2)
            .set("gun.damage", 3)
            .set("gun.energy", 1)
            .set("energy.regen", 4);
        COMPARE_NEAR(measured("sustained_damage_per_second", roster), 12);
    }

    void theLockCircleLimitsTheNoEscapeRange()
    {
        Roster roster = Roster().mount({{Roster::seeker}});
        QCOMPARE(measured("missile_lock_range", roster), 120.0);
        QCOMPARE(measured("missile_no_escape_range", roster), 120.0);
        const Envelope zone = traceEnvelope(soloWith(WeaponKind::Missile, roster.set("lock_on.offset", 400)),
                                            ShotProbe::Kind::Escape, {}, {});
        COMPARE_WITHIN(zone.rangesAt(90).low, 280, 2);
        COMPARE_WITHIN(zone.rangesAt(90).high, 520, 0.01);
        QCOMPARE(measured("missile_no_escape_range", roster), 520.0);
        QCOMPARE(measured("missile_no_escape_range", roster.set("lock_on.range", 300)), 300.0);
        QCOMPARE(measured("missile_no_escape_range", roster.set("lock_on.range", 200)), 0.0);

        roster.set("seeker:missile.needs_lock", 0);
        COMPARE_WITHIN(measured("missile_no_escape_range", roster), 1211, 0.1);
        roster.mount({{.weapon = Roster::seeker, .trigger = Trigger::Auto}}); // which waits for a lock
        QCOMPARE(measured("missile_no_escape_range", roster.set("lock_on.range", 300)), 300.0);
    }

    void aMissileLeavesFromItsMount()
    {
        Roster roster =
            Roster().set("lock_on.radius", 2000).set("seeker:missile.guidance", Guidance::Pursuit);
        COMPARE_WITHIN(measured("missile_no_escape_range", roster.mount({{Roster::seeker, {100, 0}}})), 1311,
                       0.1);
        // A half turn takes a second, in which it gains no ground and the opponent flees 200 u.
        const double backward =
            measured("missile_no_escape_range", roster.mount({{Roster::seeker, {}, 180}}));
        COMPARE_WITHIN(backward, 1211 - 400, 40);

        // Its turning circle is 255 u across. From a mount 100 u to the right, it reaches that much further
        // there.
        const double centred = measured("missile_dead_zone", roster.mount({{Roster::seeker}}));
        COMPARE_WITHIN(measured("missile_dead_zone", roster.mount({{Roster::seeker, {0, -100}}})),
                       centred + 100, 0.5);
    }

    void aShipsReachIsThatOfItsOutcomes()
    {
        const auto reachOf = [](const Parameters& preset) {
            return farthestReachOf(preset, preset.player());
        };
        const Roster tailed = Roster().mount({tailGun});
        COMPARE_NEAR(reachOf(tailed), 1050);
        COMPARE_NEAR(reachOf(tailed), measured("reach_still", tailed));
        Roster boat = Roster().mount({{Roster::seeker}});
        COMPARE_NEAR(reachOf(boat), 120);
        COMPARE_NEAR(reachOf(boat), measured("missile_lock_range", boat));
        COMPARE_NEAR(reachOf(boat.set("seeker:missile.needs_lock", 0)), 2400);
    }

    void aCoastingShipBringsAnyWeaponToBear()
    {
        const TrialPlan plan{shared({.duration = 8, .targets = {{{100, 30, 0}, {0, 5, 0}}}}), 2};
        const std::vector<std::vector<Mount>> armaments{{portBattery, starboardBattery},
                                                        {tailGun},
                                                        {{.trigger = Trigger::Secondary}},
                                                        {{Roster::seeker}}};
        for (const Steering steering : {Steering::Direct, Steering::Nose})
            for (const double acceleration : {0, 360})
                for (const std::vector<Mount>& mounts : armaments)
                    QCOMPARE(measured("kill_rate",
                                      Roster()
                                          .set("ship.steering", steering)
                                          .set("ship.turn_acceleration", acceleration)
                                          .mount(mounts),
                                      plan),
                             1.0);
    }

    void withNoScriptThePilotTakesOnEnemyShips()
    {
        // The foe sits beyond the gun's reach, so a ship that stayed where it is would never hit it.
        const TrialPlan fight{shared({.duration = 30, .ships = {drifter({2000, 0})}}), 4};
        QVERIFY(!fight.leavesShipCoasting());
        QCOMPARE(measured("kill_rate", Roster(), fight), 1.0);
        QVERIFY(TrialPlan{shared({.targets = {{{2000, 0, 0}}}})}.leavesShipCoasting());
    }
};

TEST_SUITE(MountOutcomeTest)
#include "mount_outcome_test.moc"
