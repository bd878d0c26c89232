#include "math/angles.h"
#include "math/statistics.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/dogfight.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

template <typename Value>
Value anyOf(std::initializer_list<Value> values)
{
    return *(values.begin() + anyInteger(0, static_cast<int>(values.size()) - 1));
}

/// Any ship that a designer might make, with one weapon, in any arena.
Parameters anyFighterAgainstAHulk()
{
    Roster roster = againstAHulk();
    roster.set("world.arena", anyInteger(0, 2)).set("world.tick_rate", anyOf({30, 50, 100}));
    roster.set("ship.steering", anyOf({Steering::Direct, Steering::Nose, Steering::Nose}))
        .set("ship.thrust", anyMagnitude(50, 1500))
        .set("ship.max_speed", anyMagnitude(80, 500));
    roster.set("ship.turn_rate", anyMagnitude(40, 500))
        .set("ship.turn_acceleration", anyOf({0.0, anyMagnitude(60, 1000)}))
        .set("ship.reverse_thrust", anyOf({0.0, 0.4, 1.0}))
        .set("ship.strafe_thrust", anyOf({0.0, 0.0, 0.5}));
    roster.set("ship.drag", anyOf({0.0, 0.0, 0.8}))
        .set("ship.brake", anyOf({0, 0, 150}))
        .set("ship.input_ramp", anyOf({0.0, 0.0, 0.33}));
    roster.set("pilot.style", anyInteger(0, static_cast<int>(PilotStyle::Joust)))
        .set("pilot.reaction", anyNumber(0, 0.5));
    roster.set("gun.muzzle_velocity", anyMagnitude(300, 1500))
        .set("gun.lifetime", anyNumber(0.6, 1.5))
        .set("gun.inherit_velocity", anyOf({0, 1}))
        .set("gun.damage", 2)
        .set("lance:beam.damage", 10);
    roster.set("seeker:missile.guidance", anyInteger(0, 3))
        .set("seeker:missile.damage", 5)
        .set("seeker:missile.turn_rate", anyMagnitude(90, 400))
        .set("seeker:missile.needs_lock", anyOf({0, 1, 1}));
    roster.set("lock_on.radius", anyMagnitude(120, 500))
        .set("lock_on.offset", anyOf({0, 350}))
        .set("lock_on.time", anyOf({0.0, 0.5}));
    return roster.mount({{.weapon = anyOf({topLevelGun, topLevelGun, Roster::lance, Roster::seeker}),
                          .position = anyOf({Vec2(0, 0), Vec2(10, 8), Vec2(0, -30)}),
                          .angle = anyOf({0.0, 0.0, 90.0, -90.0, 180.0}),
                          .arc = anyOf({0.0, 30.0, 120.0, 360.0}),
                          .turnRate = anyOf({0.0, 90.0}),
                          .trigger = anyOf({Trigger::Primary, Trigger::Secondary, Trigger::Auto})}});
}

/// Every length times `factor`, which is a power of two so that no rounding differs.
Parameters inOtherUnits(Parameters preset, double factor)
{
    for (const Key& key : allKeys(preset))
        if (const std::string_view unit = key.spec().unit;
            unit == "u" || unit.find("u/s") != std::string_view::npos)
            key.set(preset, key.get(preset) * factor);
    return preset;
}

} // namespace

class PilotTest : public QObject {
    Q_OBJECT

private slots:
    void anyFighterKillsAHulkAndKeepsOffTheWalls()
    {
        QVERIFY(holdsFor(400, [] {
            const Parameters preset = anyFighterAgainstAHulk();
            const Fight result = fight(preset, faceOff(1000, anyInteger(0, 1000)), 90);

            return result.score() == 1 && result.shareAtAWall < 0.25;
        }));
    }

    void aShipWithNoReverseBringsEachKindOfWeaponToBear_data()
    {
        QTest::addColumn<int>("weapon");
        QTest::addColumn<double>("angle");
        QTest::addColumn<double>("arc");
        QTest::newRow("fixed gun") << int{topLevelGun} << 0.0 << 0.0;
        QTest::newRow("broadside") << int{topLevelGun} << 90.0 << 30.0;
        QTest::newRow("beam") << int{Roster::lance} << 0.0 << 0.0;
        QTest::newRow("missile") << int{Roster::seeker} << 0.0 << 0.0;
    }

    void aShipWithNoReverseBringsEachKindOfWeaponToBear()
    {
        QFETCH(int, weapon);
        QFETCH(double, angle);
        QFETCH(double, arc);
        const Parameters preset =
            noseShip(againstAHulk())
                .set("lock_on.radius", 150)
                .set("lock_on.offset", 400)
                .set("seeker:missile.damage", 5)
                .set("seeker:missile.guidance", Guidance::Lead)
                .mount({{.weapon = static_cast<std::uint32_t>(weapon), .angle = angle, .arc = arc}});
        for (int seed = 0; seed < 10; ++seed)
            QCOMPARE(fight(preset, faceOff(1100, seed), 15).score(), 1.0);
    }

    void twinsWinEquallyOftenWithoutSwappingSides_data()
    {
        QTest::addColumn<bool>("byNose");
        QTest::newRow("turrets") << false;
        QTest::newRow("fixed guns and missiles") << true;
    }

    void twinsWinEquallyOftenWithoutSwappingSides()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(bool, byNose);
        Roster roster = Roster().set("world.tick_rate", 30).set("gun.lifetime", 0.7).set("gun.damage", 3);
        Parameters preset = byNose ? noseShip(roster)
                                         .set("lock_on.radius", 300)
                                         .set("gun.spread", 6)
                                         .mount({{.arc = 0}, {Roster::seeker}})
                                   : roster;
        preset.ships[1] = preset.player();
        preset.ships[1].id = "foe";
        Score decided;
        for (int seed = 0; seed < 2700; ++seed)
            if (const double score = fight(preset, faceOff(400, seed)).score(); score != 0.5)
                decided = {decided.successes + score, decided.attempts + 1};
        QCOMPARE_GT(decided.attempts, 750);
        COMPARE_WITHIN(decided.successes / decided.attempts, 0.5,
                       3 * 0.5 / std::sqrt(decided.attempts)); // three standard errors
    }

    void withNoChanceMirroredTwinsDraw()
    {
        QVERIFY(holdsFor(40, [] {
            Parameters preset = anyFighterAgainstAHulk();
            preset.player().pilot.aimError = preset.player().pilot.dodge = 0;
            preset.ships[1] = preset.player();
            preset.ships[1].id = "foe";
            Scenario scenario = faceOff(500, anyInteger(0, 1000));
            scenario.ship.heading = 0;
            scenario.ships[0].start.heading = 180;
            const World world = fight(preset, scenario, 6).world;
            return !world.chance.wasUsed() && std::abs(hullsOf(world)[0] - hullsOf(world)[1]) < 1e-6;
        }));
    }

    /// Against an enemy that never fires, and with an aim error too small to matter.
    void eachFightOnAutoHasAMoodOfItsOwn()
    {
        const auto widestGapWith = [](PilotStyle style) {
            const Parameters preset = againstAHulk()
                                          .set("pilot.style", style)
                                          .set("pilot.aim_error", 1e-9)
                                          .set("foe:ship.hull", 1e4);
            const auto endOf = [&preset](std::uint64_t seed) {
                Scenario scenario = faceOff(1000, 0);
                scenario.seed = seed;
                return fight(preset, scenario, 8).world.ships[ownShip].motion.position;
            };
            double widest = 0;
            for (std::uint64_t seed = 1; seed < 6; ++seed)
                widest = std::max(widest, glm::distance(endOf(seed), endOf(0)));
            return widest;
        };
        QCOMPARE_GT(widestGapWith(PilotStyle::Auto), 50);
        QCOMPARE_LT(widestGapWith(PilotStyle::Brawl), 0.01);
    }

    void theStrongerSideWins()
    {
        QCOMPARE_GE(meanScore(Roster().set("ship.hull", 40), 1100), 0.85);
        QCOMPARE_GE(meanScore(Roster(), 1100, 10, 2), 0.95);
        QCOMPARE_GE(meanScore(Roster()
                                  .set("pilot.aim_error", 0.2)
                                  .set("pilot.reaction", 0.05)
                                  .set("foe:pilot.aim_error", 12)
                                  .set("foe:pilot.reaction", 0.6),
                              1100),
                    0.8);
    }

    void aShipKitesOnlyIfItCanRun()
    {
        Parameters preset = Roster()
                                .set("gun.muzzle_velocity", 1200)
                                .set("gun.lifetime", 1)
                                .set("foe:ship.radius", 25)
                                .set("foe:ship.hull", 60)
                                .set("lance:beam.damage", 20)
                                .mount({{Roster::lance}}, "foe");
        preset.player().ship = {.thrust = 400, .maxSpeed = 300};
        const Fight kited = fight(preset, faceOff(1300, 1));
        QCOMPARE(kited.score(), 1.0);
        COMPARE_NEAR(hullsOf(kited.world)[0], 20);
        preset.player().ship = {.thrust = 40, .maxSpeed = 40};
        QCOMPARE(meanScore(preset, 1300, 5), 0.0);
    }

    void eachStyleMovesAsItsNameSays()
    {
        const auto after = [](PilotStyle style, double range = 0.7) {
            return fight(againstAHulk()
                             .set("foe:ship.hull", 1e6)
                             .set("foe:ship.radius", 40)
                             .set("pilot.style", style)
                             .set("pilot.range", range),
                         faceOff(900, 1), 40);
        };
        const auto speedOf = [](const Fight& result) {
            return glm::length(result.world.ships[0].motion.velocity);
        };
        const Fight brawl = after(PilotStyle::Brawl, 0.4);
        COMPARE_WITHIN(brawl.meanDistance, 400, 20);
        QCOMPARE_LT(speedOf(brawl), 5);
        COMPARE_WITHIN(after(PilotStyle::Kite).meanDistance, 850, 20);
        const Fight orbit = after(PilotStyle::Orbit);
        COMPARE_WITHIN(orbit.meanDistance, 700, 35);
        QCOMPARE_GT(speedOf(orbit), 100);
        QCOMPARE_LT(after(PilotStyle::Joust).meanDistance, 650);
        const Fight hold = after(PilotStyle::Hold);
        COMPARE_NEAR(hold.meanDistance, 900);
        QCOMPARE_GT(hold.world.totals().hits, 100U);
    }

    void itHoldsItsFireOutOfReach()
    {
        const Parameters still = againstAHulk().set("pilot.style", PilotStyle::Hold);
        QCOMPARE(fight(still, faceOff(1030, 1), 5).world.totals().shotsFired, 0U);
        QCOMPARE_GT(fight(still, faceOff(1010, 1), 5).world.totals().shotsFired, 0U);
    }

    void itKnowsTheEnemyOnlyAsItWasAReactionAgo()
    {
        ShipSpec jumper = drifter({500, 0});
        jumper.script = Script{{.at = 2, .thrust = Vec2(0, 1)}};
        const auto aimAt = [&jumper](double seconds) {
            return fly(Roster()
                           .set("pilot.style", PilotStyle::Hold)
                           .set("pilot.reaction", 0.6)
                           .set("pilot.aim_error", 0),
                       {.duration = seconds, .autopilot = true, .ships = {jumper}})
                .ship()
                .aim;
        };
        COMPARE_NEAR(aimAt(2.6), 0);
        QCOMPARE_GT(aimAt(2.8), 1);
    }

    void itsAimWandersSlowlyWithinItsError()
    {
        Flight flight(againstAHulk()
                          .set("foe:ship.hull", 1e6)
                          .set("pilot.style", PilotStyle::Hold)
                          .set("pilot.reaction", 0)
                          .set("pilot.aim_error", 5),
                      shared({.autopilot = true, .ships = {drifter({500, 0})}}));
        Workspace workspace;
        flight.step(workspace);
        Range aims;
        for (int tick = 0; tick < 3000; ++tick) {
            const double before = flight.world().ships[0].motion.aim;
            flight.step(workspace);
            COMPARE_WITHIN(flight.world().ships[0].motion.aim, before, 0.2);
            aims = aims.including(before);
        }
        COMPARE_WITHIN(Vec2(aims.low, aims.high), Vec2(-4.5, 4.5), 0.71);
    }

    void dodgingSavesHits()
    {
        const auto hitsTaken = [](double dodge) {
            const ShipSpec turret{.type = "foe", .start = {{700, 0}}, .script = firing(lead)};
            const Parameters preset = Roster()
                                          .set("ship.hull", 1e6)
                                          .set("foe:ship.hull", 1e6)
                                          .set("gun.fire_rate", 0.5)
                                          .set("pilot.style", PilotStyle::Brawl)
                                          .set("pilot.dodge", dodge)
                                          .set("pilot.aim_error", 0);
            const World world = fly(preset, {.duration = 60, .autopilot = true, .ships = {turret}}).world;
            return world.totalsOf(world.ships[1]).hits;
        };
        QCOMPARE_GT(hitsTaken(0), 25U);
        QCOMPARE_LT(hitsTaken(1), 5U);
    }

    void wingmenDoNotFlyAsOneDot()
    {
        const World world = fight(againstAHulk().set("foe:ship.hull", 1e6), faceOff(1100, 1, 2), 20).world;
        for (const auto& [a, b] : {std::pair(0, 2), std::pair(0, 3), std::pair(2, 3)})
            QCOMPARE_GT(glm::distance(world.ships[a].motion.position, world.ships[b].motion.position), 20);
    }

    void itReachesADeepTargetWithMissilesAndIgnoresOneWithout()
    {
        const Scenario deep{.duration = 30, .autopilot = true, .targets = {{{1500, 400, 900}, {0, 30, 0}}}};
        QCOMPARE(fly(Roster().set("missile.launch", Launch::Manual), deep).world.totals().kills, 1U);
        QVERIFY(fly(Roster(), deep).events.empty());
    }

    void aGameInOtherUnitsFightsTheSame()
    {
        QVERIFY(holdsFor(25, [] {
            Parameters preset = anyFighterAgainstAHulk();
            preset.ships[1] = {.id = "foe"};
            const auto seed = anyInteger(0, 1000);
            const double factor = anyOf({1.0 / 128, 64.0});
            const World usual = fight(preset, faceOff(800, seed), 10).world;
            const World scaled = fight(inOtherUnits(preset, factor), faceOff(800 * factor, seed), 10).world;
            return hullsOf(usual) == hullsOf(scaled) &&
                   usual.ships[0].motion.position * factor == scaled.ships[0].motion.position;
        }));
    }
};

TEST_SUITE(PilotTest)
#include "pilot_test.moc"
