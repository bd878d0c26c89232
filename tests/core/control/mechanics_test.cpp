#include "analysis/duels/matrix.h"
#include "analysis/duels/why/duel_report.h"
#include "support/checks.h"
#include "support/scenes/written.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray fighterHull = R"("thrust": 300, "steering": "nose", "turn_rate": 200, "reverse_thrust": 0.3,
                                  "strafe_thrust": 0.3, "hull": 60, "radius": 14)";

QByteArray pilotOf(const QByteArray& style)
{
    return R"("pilot": {"style": )" + ('"' + style + '"') + "}";
}

/// Of `a` against `b`, which are both a plain fighter but for the members that they are given.
DuelReport duelsOf(const QByteArray& rest, const QByteArray& a, const QByteArray& b = {},
                   std::size_t seeds = 12)
{
    const auto ship = [](const QByteArray& members) {
        return R"({"base": "player")" + (members.isEmpty() ? "" : ", " + members) + "}";
    };
    const Parameters preset =
        presetOf(R"("ship": {)" + fighterHull + R"(}, "gun": {"lifetime": 0.8, "damage": 2},
        "energy": {"regen": 10}, "ships": {"a": )" +
                 ship(a) + R"(, "b": )" + ship(b) + "}, " + rest);
    return reportOn(Matchup(preset, {{{1}, {2}}}, 1), seeds, {});
}

} // namespace

/// Pilots with effects, spawns and solid things.
class MechanicsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_UNDER_SANITIZERS(); }

    void anAbilityIsUsedIfItHelps_data()
    {
        QTest::addColumn<QByteArray>("effect");
        QTest::addColumn<bool>("helps");
        const auto row = [](const char* name, const QByteArray& effect, bool helps) {
            QTest::newRow(name) << effect << helps;
        };
        row("bubble", R"("times": {"ship.damage_taken": 0}, "effect": {"duration": 2, "cooldown": 4})", true);
        row("overdrive", R"("times": {"gun.fire_rate": 2.5}, "effect": {"drain": 30})", true);
        row("repair", R"("add": {"ship.repair": 10}, "effect": {"drain": 30})", true);
        row("cloak", R"("add": {"ship.visible_within": 80}, "effect": {"duration": 3, "cooldown": 3})", true);
        row("self-harm", R"("add": {"ship.repair": -10})", false);
        row("jamming itself", R"("times": {"gun.damage": 0}, "effect": {"duration": 3})", false);
    }

    void anAbilityIsUsedIfItHelps()
    {
        QFETCH(QByteArray, effect);
        QFETCH(bool, helps);
        const DuelReport report =
            duelsOf(R"("effects": {"e": {)" + effect + "}}",
                    R"("mounts": [{"weapon": "gun"}, {"effect": "e"}])", {}, helps ? 60 : 12);
        if (helps)
            QCOMPARE_GE(report.score.value, 0.85);
        else
            QCOMPARE(report.sides[0].abilityShares.at(0), 0.0);
    }

    void anAfterburnerCatchesAKiter()
    {
        const QByteArray rest =
            R"("effects": {"e": {"times": {"ship.thrust": 2, "ship.max_speed": 2}, "effect": {"drain": 15}}},
            "weapons": {"knife": {"gun": {"lifetime": 0.3, "damage": 10}}})";
        const QByteArray kiter = R"("pilot": {"style": "kite"})";
        QCOMPARE_GE(duelsOf(rest, R"("mounts": [{"weapon": "knife"}, {"effect": "e"}])", kiter).score.value,
                    duelsOf(rest, R"("mounts": [{"weapon": "knife"}])", kiter).score.value + 0.3);
    }

    void anUnarmedRammerRams()
    {
        const DuelReport report = duelsOf(
            R"("world": {"ships_collide": true})",
            R"("mounts": [], "ship": {"ram_damage": 70, "max_speed": 330, "thrust": 600, "hull": 120})");
        QCOMPARE_GE(report.score.value, 0.8);
        QCOMPARE_GT(report.sides[0].ramDamage, 45.0);
    }

    /// The shotgun hits with all its pellets only from near by.
    void aSlowRammerIsNotFearedFromAfar()
    {
        const DuelReport report = duelsOf(
            R"("world": {"ships_collide": true}, "weapons": {"seeker": {"missile": {"damage": 8, "interval": 1.25}},
               "shotgun": {"gun": {"muzzle_velocity": 470, "fire_rate": 4, "lifetime": 0.85, "damage": 0.65, "pellets": 5, "fan": 10}}})",
            R"("ship": {"thrust": 430, "max_speed": 240, "hull": 150, "radius": 28}, "mounts": [{"weapon": "shotgun", "trigger": "auto"}])",
            R"("ship": {"max_speed": 140, "hull": 175, "radius": 34, "ram_damage": 39}, "lock_on": {"radius": 430},
               "mounts": [{"weapon": "seeker"}])");
        QCOMPARE_GE(report.score.value, 0.9);
        QCOMPARE_LT(report.sides[0].tactic.firingDistances.value_or(Range{infinity, infinity}).low, 250.0);
    }

    void aCarrierWinsByItsFightersWhichDoNotOutliveIt()
    {
        const QByteArray rest = R"("weapons": {"hangar": {"bay": {"ship": "player", "interval": 1}}})";
        const DuelReport strong = duelsOf(rest, R"("mounts": [{"weapon": "hangar"}])");
        QCOMPARE_GE(strong.score.value, 0.9);
        QCOMPARE_GT(strong.sides[0].totalDamage(), 55.0);
        QVERIFY(strong.sides[0].tactic.launchesFighters);
        QVERIFY(!strong.sides[1].tactic.launchesFighters);
        const DuelReport doomed =
            duelsOf(rest, R"("mounts": [{"weapon": "hangar"}], "ship": {"repair": -40})");
        QCOMPARE(doomed.score.value, 0.0);
    }

    /// The chaser has the thrust to get round a mine that is laid close ahead.
    void minesAreLaidInAChasersPathAndAWaryOneAvoidsThem()
    {
        const auto minesTakenBy = [](const QByteArray& dodge) {
            const DuelReport report = duelsOf(
                R"("weapons": {"knife": {"gun": {"lifetime": 0.2}}, "mine": {"gun": {"muzzle_velocity": 0,
                   "inherit_velocity": 0, "fire_rate": 1, "lifetime": 10, "radius": 15, "damage": 10, "energy": 10}}})",
                R"("mounts": [{"weapon": "mine", "angle": 180, "arc": 0}], "pilot": {"style": "auto"})",
                R"("ship": {"thrust": 800}, "mounts": [{"weapon": "knife"}], "pilot": {"style": "brawl", "dodge": )" +
                    dodge + "}");
            return report.sides[0].hitRate.value_or(0);
        };
        const double blind = minesTakenBy("0");
        QCOMPARE_GT(blind, 0.2);
        QCOMPARE_LT(minesTakenBy("0.1"), 0.7 * blind);
    }

    void aStrongShortGunDoesNotDrawAFasterShipInFromItsLongOnesReach()
    {
        const DuelReport report = duelsOf(
            R"("weapons": {"knife": {"gun": {"muzzle_velocity": 1000, "lifetime": 0.2, "damage": 5}},
               "needle": {"gun": {"muzzle_velocity": 1500, "lifetime": 0.5, "damage": 0.3}},
               "hammer": {"gun": {"muzzle_velocity": 1000, "lifetime": 0.35, "damage": 10}}})",
            R"("ship": {"max_speed": 190}, "mounts": [{"weapon": "knife"}, {"weapon": "needle"}])",
            R"("ship": {"max_speed": 160, "hull": 30}, "mounts": [{"weapon": "hammer"}])");
        QCOMPARE_GE(report.score.value, 0.9);
    }

    void minesDoNotDrawAShipInFromItsGunsReach()
    {
        const DuelReport report = duelsOf(
            R"("weapons": {"knife": {"gun": {"lifetime": 0.2, "damage": 10}}, "mine": {"gun": {"muzzle_velocity": 0,
               "inherit_velocity": 0, "fire_rate": 1, "lifetime": 10, "radius": 15, "damage": 30}}})",
            R"("mounts": [{"weapon": "gun"}, {"weapon": "mine", "angle": 180, "arc": 0}], "pilot": {"style": "brawl"})",
            R"("mounts": [{"weapon": "knife"}], "pilot": {"style": "hold"})");
        QCOMPARE(report.sides[0].hullLeft, 1.0);
    }

    /// Its shells reach 500, and their weak shards 680.
    void flakIsFiredFromWhereItsShellsArrive()
    {
        const DuelReport report = duelsOf(
            R"("weapons": {"shard": {"gun": {"muzzle_velocity": 600, "lifetime": 0.5, "damage": 0.1, "pellets": 6, "fan": 360}},
               "flak": {"gun": {"muzzle_velocity": 1000, "inherit_velocity": 0, "lifetime": 0.5, "damage": 4, "splits_into": "shard"}},
               "sting": {"gun": {"muzzle_velocity": 1000, "lifetime": 0.5, "damage": 1}}})",
            R"("mounts": [{"weapon": "flak"}])",
            R"("mounts": [{"weapon": "sting"}], "pilot": {"style": "hold"})");
        QCOMPARE_GE(report.score.value, 0.9);
        QCOMPARE_LT(report.medianSeconds, 12.0);
    }

    void aChargedGunIsFiredAndAHotOneIsRested()
    {
        const DuelReport charged = duelsOf(R"("weapons": {"w": {"base": "gun", "gun": {"charge": 1}}})",
                                           R"("mounts": [{"weapon": "w"}])");
        QCOMPARE_GT(charged.score.value, 0.25);
        const QByteArray rest = R"("weapons": {"w": {"base": "gun", "gun": {"energy": 6}}})";
        const QByteArray armed = R"("mounts": [{"weapon": "w"}], "energy": {"capacity": 40, "restart": )";
        QCOMPARE_GT(duelsOf(rest, armed + "1}", armed + "0}").score.value, 0.25);
    }

    void twoCloakedShipsFindEachOther()
    {
        const QByteArray cloaked = R"("ship": {"visible_within": 150})";
        QVERIFY(!duelsOf(R"("world": {})", cloaked, cloaked).score.isStalemate());
    }

    void everyStyleKeepsOffADeadlyPlanetAndGetsRoundIt()
    {
        for (const char* style : {"auto", "brawl", "kite", "orbit", "joust"}) {
            const QByteArray pilot = pilotOf(style);
            const DuelReport report = duelsOf(
                R"("obstacles": [{"position": [0, 0], "radius": 80, "gravity": 200, "damage": 5000}])", pilot,
                pilot);
            QVERIFY2(!report.score.isStalemate(), style);
            for (const std::size_t side : {0, 1}) // all that it lost, the other dealt
                COMPARE_WITHIN(60 * (1 - report.sides[side].hullLeft), report.sides[1 - side].totalDamage(),
                               2.0);
        }
    }

    void anOutgunnedShipTakesCoverToRegainItsShield()
    {
        const auto secondsLivedBy = [](const QByteArray& style) {
            const Outcome outcome = flyWritten(
                R"("ship": {)" + fighterHull +
                    R"(}, "gun": {"lifetime": 0.8}, "shield": {"capacity": 20, "regen": 15, "delay": 1},
                   )" +
                    pilotOf(style) + R"(, "obstacles": [{"position": [0, 150], "radius": 70}],
                   "weapons": {"ray": {"beam": {"range": 2000, "damage": 12}}},
                   "ships": {"fort": {"ship": {"thrust": 0, "hull": 60}, "mounts": [{"weapon": "ray", "trigger": "auto"}]}})",
                R"("duration": 40, "ship": {"pilot": "ai"}, "ships": [{"position": [0, 450]}])");
            return std::min(outcome.timeOf(EventType::Kill), 40.0);
        };
        QCOMPARE_GT(secondsLivedBy("auto"), 2 * secondsLivedBy("brawl"));
    }
};

TEST_SUITE(MechanicsTest)
#include "mechanics_test.moc"
