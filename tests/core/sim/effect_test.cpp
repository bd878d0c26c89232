#include "math/angles.h"
#include "support/checks.h"
#include "support/scenes/written.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray acid = R"("effects": {"acid": {"add": {"ship.repair": -4}, "effect": {"duration": 2}}})";

double ownEnergy(const Outcome& outcome)
{
    return outcome.world.energyOf(outcome.world.ships[0]);
}

} // namespace

class EffectTest : public QObject {
    Q_OBJECT

private slots:
    void partsAddThenMultiplyAndStack()
    {
        const Outcome outcome = flyWritten(
            R"("effects": {"plate": {"add": {"ship.hull": 10}}, "frame": {"times": {"ship.hull": 1.5}}},
               "parts": ["plate", "frame", "plate"])",
            R"("duration": 0.1)");
        COMPARE_NEAR(outcome.world.healthOf(0), 60.0);
    }

    void anAbilitysAddIsUnderAPartsFactor()
    {
        const Outcome outcome = flyWritten(
            R"("effects": {"part": {"times": {"ship.thrust": 0.5}}, "boost": {"add": {"ship.thrust": 100}}},
               "parts": ["part"], "mounts": [{"effect": "boost"}])",
            R"("duration": 1, "script": [{"at": 0, "thrust": [1, 0], "ability_1": true}])");
        COMPARE_NEAR(outcome.ship().velocity.x, 100.0);
    }

    void aValueIsHeldToItsRange()
    {
        const Parameters preset = presetOf(
            R"("effects": {"e": {"add": {"ship.armour": -5}, "times": {"gun.pellets": 2.6}}}, "parts": ["e"])");
        const ShipValues values(preset, preset.player());
        QCOMPARE(values.definition().ship.armour, 0.0);
        QCOMPARE(values.weapon(topLevelGun).gun.pellets, 3);
    }

    void aHeldAbilityRunsUntilTheEnergyIsGone()
    {
        const Outcome outcome = flyWritten(
            R"("effects": {"b": {"times": {"ship.thrust": 3}, "effect": {"drain": 200}}}, "mounts": [{"effect": "b"}])",
            R"("duration": 0.8, "script": [{"at": 0, "thrust": [1, 0], "ability_1": true}])");
        COMPARE_NEAR(outcome.ship().velocity.x, 180.0);
        COMPARE_NEAR(ownEnergy(outcome), 0.0);
    }

    void aTimedAbilityWaitsForItsCooldown()
    {
        const Outcome outcome = flyWritten(
            R"("effects": {"b": {"effect": {"duration": 0.5, "cooldown": 1, "energy": 10, "jump": 100}}},
               "mounts": [{"effect": "b", "trigger": "ability_2"}])",
            R"("duration": 3.2, "script": [{"at": 0, "ability_2": true}])");
        COMPARE_NEAR(outcome.ship().position.x, 300.0);
        COMPARE_NEAR(ownEnergy(outcome), 70.0);
        COMPARE_NEAR(outcome.timeOf(EventType::Ability, 1), 1.5);
    }

    void aChangeOfHullMovesTheMostAndCutsWhatIsLeft()
    {
        const auto hullAfter = [](const QByteArray& factor, const QByteArray& seconds) {
            return flyWritten(
                       R"("effects": {"e": {"times": {"ship.hull": )" + factor +
                           R"(}, "effect": {"duration": 1, "cooldown": 9}}}, "mounts": [{"effect": "e"}])",
                       R"("script": [{"at": 0, "ability_1": true}], "duration": )" + seconds)
                .world.healthOf(0);
        };
        COMPARE_NEAR(hullAfter("3", "0.5"), 20.0);
        COMPARE_NEAR(hullAfter("3", "2"), 20.0);
        COMPARE_NEAR(hullAfter("0.25", "2"), 5.0);
    }

    void aShotKeepsTheEffectsThatItLeftWith()
    {
        const Outcome outcome = flyWritten(
            R"("effects": {"e": {"times": {"gun.damage": 10}, "effect": {"duration": 0.1, "cooldown": 9}}},
               "gun": {"ammo": 2}, "mounts": [{"weapon": "gun"}, {"effect": "e"}], )" +
                hulk(),
            hulksAt({{400, 0}}) +
                R"(, "duration": 2, "script": [{"at": 0, "aim": 0, "fire": true, "ability_1": true}])");
        COMPARE_NEAR(outcome.world.healthOf(1), 89.0);
        QCOMPARE(outcome.world.totals().hits, 2U);
        COMPARE_NEAR(outcome.world.totals().damage, 11.0);
    }

    void aSliderReachesAShotThatLeftUnderAnEffect()
    {
        Flight flight(presetOf(R"("effects": {"e": {"times": {"gun.damage": 10}}},
                                  "mounts": [{"weapon": "gun"}, {"effect": "e", "trigger": "primary"}], )" +
                               hulk()),
                      shared(scenarioOf(hulksAt({{400, 0}}) + ", " + firesOnce)));
        Workspace workspace;
        for (int tick = 0; tick < 100; ++tick) {
            if (tick == 20)
                flight.vary(std::array{Setting{Key("times.gun.damage", "e"), 30}});
            flight.step(workspace);
        }
        COMPARE_NEAR(flight.world().healthOf(1), 70.0);
    }

    void aStatusLastsItsDurationAndRestartsWithoutStacking()
    {
        const auto hullAfter = [](const QByteArray& shots) {
            return flyWritten(R"("gun": {"on_hit": "acid", "fire_rate": 2, "ammo": )" + shots + "}, " + acid +
                                  ", " + hulk(R"("armour": 5)"),
                              R"("duration": 4, )" + hulksAt({{103, 0}}) + ", " + keepsFiring)
                .world.healthOf(1);
        };
        COMPARE_NEAR(hullAfter("1"), 92.0);
        COMPARE_NEAR(hullAfter("2"), 90.0);
    }

    void aBurnKillsToTheCreditOfWhoeverGaveIt()
    {
        const Outcome outcome = flyWritten(
            R"("gun": {"on_hit": "acid"}, "ships": {"hulk": {"ship": {"hull": 5}, "mounts": []}}, )" + acid,
            R"("duration": 4, )" + hulksAt({{100, 0}}) + ", " + firesOnce);
        QCOMPARE(outcome.world.totals().kills, 1U);
        COMPARE_NEAR(outcome.world.totals().damage, 5.0);
        QCOMPARE(outcome.of(EventType::Status).size(), 1U);
    }

    void damageTakenComesBeforeArmourAndRepairStopsAtAFullHull()
    {
        const QByteArray scenario = R"("duration": 4, )" + hulksAt({{100, 0}}) + ", " + firesOnce;
        const QByteArray gun = R"("gun": {"damage": 10}, )";
        COMPARE_NEAR(
            flyWritten(gun + hulk(R"("damage_taken": 0.5, "armour": 2)"), scenario).world.healthOf(1), 97.0);
        COMPARE_NEAR(flyWritten(gun + hulk(R"("repair": 5)"), scenario).world.healthOf(1), 100.0);
    }

    void aCloakedShipIsNotAimedAtOrLocked()
    {
        const QByteArray preset =
            R"("missile": {"launch": "auto"}, "mounts": [{"weapon": "gun", "trigger": "auto"},
                                     {"weapon": "missile"}], )" +
            hulk(R"("visible_within": 50)");
        const Outcome far = flyWritten(preset, R"("duration": 1, )" + hulksAt({{0, 100}}));
        QVERIFY(far.events.empty());
        const Outcome near = flyWritten(preset, R"("duration": 1, )" + hulksAt({{0, 49}}));
        QVERIFY(!near.of(EventType::Shot).empty() && !near.of(EventType::Lock).empty());
    }

    void aMissileStopsHomingOnAShipThatCloaks()
    {
        const auto hitsWith = [](const QByteArray& isCloaking) {
            return flyWritten(
                       R"("missile": {"launch": "auto", "ammo": 1}, "lock_on": {"radius": 900},
                          "effects": {"cloak": {"add": {"ship.visible_within": 20}}},
                          "ships": {"ghost": {"mounts": [{"effect": "cloak"}]}})",
                       R"("duration": 4, "ships": [{"position": [600, 0], "velocity": [0, 100],
                          "script": [{"at": 0.2, "ability_1": )" +
                           isCloaking + "}]}]")
                .world.totals()
                .hits;
        };
        QCOMPARE(hitsWith("false"), 1U);
        QCOMPARE(hitsWith("true"), 0U);
    }

    void anOverheatedShipPaysForNothingUntilItRecovers()
    {
        const Outcome outcome = flyWritten(
            R"("gun": {"energy": 10, "fire_rate": 10}, "energy": {"capacity": 30, "regen": 10, "restart": 1})",
            R"("duration": 3.05, )" + keepsFiring);
        QCOMPARE(outcome.world.totals().shotsFired, 4U);
        COMPARE_NEAR(outcome.timeOf(EventType::Shot, 3), 3.0);
    }

    void energyWaitsForItsDelay()
    {
        COMPARE_NEAR(ownEnergy(flyWritten(R"("gun": {"energy": 50}, "energy": {"regen": 10, "delay": 1})",
                                          R"("duration": 2, )" + firesOnce)),
                     60.0);
    }

    void aReleasedChargeStartsAgain()
    {
        const Outcome outcome =
            flyWritten(R"("gun": {"charge": 0.5, "fire_rate": 1})", R"("duration": 2, "script": [
            {"at": 0, "fire": true}, {"at": 0.4, "fire": false}, {"at": 0.8, "fire": true}])");
        COMPARE_NEAR(outcome.timeOf(EventType::Shot), 1.3);
    }

    void aSoftLimitLetsSpeedFadeButNotGrow()
    {
        const QByteArray soft = R"("ship": {"overspeed_decay": 50})";
        const QByteArray thrusts = R"(, "script": [{"at": 0, "thrust": [1, 0]}])";
        COMPARE_NEAR(
            flyWritten(soft, R"("duration": 1, "ship": {"velocity": [300, 0]})" + thrusts).ship().velocity.x,
            250.0);
        COMPARE_NEAR(flyWritten(soft, R"("duration": 4)" + thrusts).ship().velocity.x, 200.0);
        COMPARE_NEAR(
            flyWritten(R"("ship": {"friction": 30})", R"("duration": 1)" + thrusts).ship().velocity.x, 70.0);
    }

    /// Each of the later ticks turns by nine tenths of the one before, which adds up to nine ticks' worth.
    void turnDragSlowsOnlyATurnThatIsLetGo()
    {
        const QByteArray spinner = R"("ship": {"steering": "nose", "turn_rate": 90, "turn_drag": 10})";
        const auto headingAfter = [&](const QByteArray& turn) {
            return flyWritten(spinner,
                              R"("duration": 4, "script": [{"at": 0, "turn": 1}, {"at": 1, )" + turn + "}]")
                .ship()
                .heading;
        };
        COMPARE_NEAR(headingAfter(R"("turn": 0)"), 90 + 9 * 0.9);
        COMPARE_NEAR(headingAfter(R"("turn": "aim", "aim": 90)"), 90.0);
    }

    void aDampedTurnCoastsOnButStopsOnAnAim()
    {
        const QByteArray damped = R"("ship": {"steering": "nose", "turn_rate": 90, "turn_damping": 10})";
        COMPARE_NEAR(
            flyWritten(damped, R"("duration": 4, "script": [{"at": 0, "turn": 1}, {"at": 1, "turn": 0}])")
                .ship()
                .heading,
            90.0);
        COMPARE_WITHIN(
            flyWritten(damped, R"("duration": 1.4, "script": [{"at": 0, "turn": "aim", "aim": 100}])")
                .ship()
                .heading,
            100.0, 0.01);
    }

    void thrustLagsBehindTheHeading()
    {
        for (int lag = 0; lag <= 2; ++lag) {
            const Outcome outcome =
                flyWritten(R"("ship": {"steering": "nose", "turn_rate": 1000, "thrust_lag": )" +
                               QByteArray::number(lag) + "}",
                           R"("duration": 0.05, "script": [{"at": 0, "turn": 1, "thrust": [0, 1]}])");
            COMPARE_NEAR(angleOf(outcome.ship().burn), 50.0 - 10 * lag);
        }
    }
};

TEST_SUITE(EffectTest)
#include "effect_test.moc"
