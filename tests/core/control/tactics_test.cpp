#include "sim/polling/avx2.h"
#include "support/checks.h"
#include "support/scenes/dogfight.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// The foe is slower than a noseShip() of top speed 300, and deadly from very near.
Roster againstABrawler()
{
    return Roster()
        .set("foe:ship.steering", Steering::Nose)
        .set("foe:ship.reverse_thrust", 0)
        .set("foe:ship.strafe_thrust", 0)
        .set("foe:ship.thrust", 400)
        .set("foe:ship.max_speed", 230)
        .set("foe:ship.turn_rate", 200)
        .set("foe:ship.hull", 80)
        .set("foe:ship.radius", 24)
        .set("lance:beam.range", 60)
        .set("lance:beam.damage", 80)
        .mount({{Roster::lance}}, "foe");
}

/// It outranges the brawler, but has to point its nose to thrust.
Roster raider()
{
    return noseShip(againstABrawler())
        .set("ship.thrust", 240)
        .set("ship.max_speed", 300)
        .set("ship.turn_rate", 180)
        .set("ship.radius", 12)
        .set("gun.muzzle_velocity", 1200)
        .set("gun.lifetime", 0.75)
        .set("gun.fire_rate", 3)
        .set("gun.damage", 2)
        .mount({{.arc = 0}});
}

} // namespace

class TacticsTest : public QObject {
    Q_OBJECT

private slots:
    void aRaiderRunsAndThenCoastsBackwardShooting() { QCOMPARE_GE(meanScore(raider(), 1060, 100), 0.85); }

    void aShipThatSeeksAVelocityIsFlownAsWell()
    {
        QCOMPARE_GE(
            meanScore(raider().set("ship.steering", Steering::Direct).set("ship.seek_velocity", 1), 1060),
            0.85);
    }

    void aKiterIsNotCornered_data()
    {
        QTest::addColumn<int>("style");
        QTest::newRow("auto") << static_cast<int>(PilotStyle::Auto);
        QTest::newRow("kite") << static_cast<int>(PilotStyle::Kite);
    }

    void aKiterIsNotCornered()
    {
        QFETCH(const int, style);
        // It needs over 20 s to kill, in which the brawler crosses the arena three times.
        const Parameters preset = raider()
                                      .set("ship.steering", Steering::Direct)
                                      .set("ship.thrust", 400)
                                      .set("foe:ship.max_speed", 170)
                                      .set("foe:ship.hull", 120)
                                      .set("pilot.style", style)
                                      .set("world.arena", ArenaKind::Walls)
                                      .set("world.width", 1200)
                                      .set("world.height", 900);
        QCOMPARE_GE(meanScore(preset, 700, 20), 0.9);
    }

    void gunsThatPointBackwardAreBroughtToBear_data()
    {
        QTest::addColumn<int>("style");
        for (int style = 0; style <= static_cast<int>(PilotStyle::Joust); ++style)
            QTest::newRow(findParameter("pilot.style")->choices[style].keyword) << style;
    }

    void gunsThatPointBackwardAreBroughtToBear()
    {
        QFETCH(const int, style);
        const Parameters preset =
            noseShip(againstAHulk()).set("pilot.style", style).mount({{.angle = 180, .arc = 0}});
        for (int seed = 0; seed < 10; ++seed)
            QCOMPARE(fight(preset, faceOff(1300, seed), 30).score(), 1.0);
    }

    void aTailGunnerLetsItselfBeChased()
    {
        QCOMPARE_GE(meanScore(raider().mount({{.angle = 180, .arc = 0}}), 1060, 10), 0.9);
    }

    void theWeakerSideFightsRatherThanRunOutTheClock()
    {
        // It could run for ever, and has the shorter reach.
        const Parameters preset = Roster()
                                      .set("ship.max_speed", 400)
                                      .set("ship.thrust", 400)
                                      .set("foe:ship.hull", 400)
                                      .set("foe:pilot.aim_error", 0.5)
                                      .set("gun.muzzle_velocity", 2000)
                                      .set("gun.lifetime", 0.4)
                                      .mount({{Roster::lance}});
        for (int seed = 0; seed < 5; ++seed)
            QCOMPARE(fight(preset, faceOff(900, seed), 60).score(), 0.0);
    }

    void theNoseDoesNotDither()
    {
        Parameters preset = noseShip(Roster()).set("ship.hull", 60).mount({{.arc = 0}});
        preset.ships[1] = preset.ships[0];
        preset.ships[1].id = "foe";
        for (int seed = 0; seed < 10; ++seed) {
            QCOMPARE_LT(fight(preset, faceOff(1100, seed)).reversals, 1.5);
            QCOMPARE_LT(fight(raider(), faceOff(1060, seed)).reversals, 1.5);
        }
    }

    void aQuickAndSteadyPilotBeatsASlowAndShakyOne()
    {
        const Parameters preset = Roster()
                                      .set("pilot.reaction", 0.18)
                                      .set("pilot.aim_error", 1)
                                      .set("pilot.dodge", 0.9)
                                      .set("foe:pilot.reaction", 0.45)
                                      .set("foe:pilot.aim_error", 7)
                                      .set("foe:pilot.dodge", 0.2);
        QCOMPARE_GE(meanScore(preset, 1150, 30), 0.8);
    }

    void aFightEndsAlikeWithAndWithoutAvx2()
    {
        const bool hasAvx2 = usesAvx2;
        const World wide = fight(raider(), faceOff(1060, 2)).world;
        usesAvx2 = false;
        const World plain = fight(raider(), faceOff(1060, 2)).world;
        usesAvx2 = hasAvx2;
        COMPARE_WITHIN(plain.ships[0].motion.position, wide.ships[0].motion.position, 0);
    }

    void aCopiedFlightsPilotsFlyOnAlike()
    {
        Flight flight(raider(), shared(faceOff(1060, 1)));
        Workspace workspace;
        const auto flyOn = [&workspace](Flight& each) {
            for (int tick = 0; tick < 333; ++tick)
                each.step(workspace);
            return each.world().ships[1].motion.position;
        };
        const Vec2 atTheCopy = flyOn(flight);
        Flight copy = flight;
        const Vec2 later = flyOn(flight);
        COMPARE_WITHIN(flyOn(copy), later, 0);
        QCOMPARE_GT(glm::distance(later, atTheCopy), 100);
    }
};

TEST_SUITE(TacticsTest)
#include "tactics_test.moc"
