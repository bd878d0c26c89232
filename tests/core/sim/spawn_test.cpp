#include "support/checks.h"
#include "support/scenes/written.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray carrier = R"("mounts": [{"weapon": "hangar", "trigger": "primary"}],
    "weapons": {"hangar": {"bay": {"ship": "drone", "interval": 0.5, "max_live": 3}}})";

} // namespace

class SpawnTest : public QObject {
    Q_OBJECT

private slots:
    void aShotPiercesSoManyAndHitsEachOnce()
    {
        // In a slow shot it stays inside each for many ticks, and a fast one meets them all in one.
        for (const char* speed : {"500", "90000"}) {
            const Outcome outcome = flyWritten(
                R"("gun": {"pierce": 2, "muzzle_velocity": )" + QByteArray(speed) + "}, " + hulk(),
                R"("duration": 2, )" + hulksAt({{100, 0}, {105, 0}, {300, 0}, {400, 0}}) + ", " + firesOnce);
            QVERIFY(areNear(hullsOf(outcome.world), {20, 99, 99, 99, 100}));
            QCOMPARE(outcome.world.sources[0].landed, 1U);
            QVERIFY(outcome.world.shotHistories.empty());
        }
    }

    void falloffGoesByAgeOrDistance()
    {
        COMPARE_NEAR(flyWritten(R"("gun": {"damage": 10, "falloff": 0.8, "radius": 0}, )" + hulk(),
                                R"("duration": 2, )" + hulksAt({{510, 0}}) + ", " + firesOnce)
                         .world.healthOf(1),
                     94.0);
        COMPARE_NEAR(flyWritten(R"("weapons": {"ray": {"beam": {"damage": 10, "range": 200, "falloff": 1}}},
                                   "mounts": [{"weapon": "ray"}], )" +
                                    hulk(),
                                R"("duration": 1, )" + hulksAt({{60, 0}}) + ", " + keepsFiring)
                         .world.healthOf(1),
                     92.5);
    }

    void pointDefenceShootsAMineDown()
    {
        const Outcome outcome = flyWritten(
            R"("gun": {"muzzle_velocity": 0, "lifetime": 60, "radius": 15, "health": 2.5},
               "weapons": {"flak": {"gun": {}}},
               "ships": {"sweeper": {"mounts": [{"weapon": "flak", "trigger": "point_defence"}]}})",
            R"("duration": 1.2, "ships": [{"position": [300, 0], "script": []}],
               "script": [{"at": 0, "fire": true}, {"at": 0.005, "fire": false, "thrust": [0, 1]}])");
        QCOMPARE(outcome.of(EventType::ShotDown).size(), 1U);
        QCOMPARE(outcome.world.shotsFlyingFrom(outcome.world.ships[0]), 0U);
    }

    void aShellThatExpiresBurstsAndOneThatHitsDoesNot()
    {
        const QByteArray flak = R"("gun": {"lifetime": 0.2, "splits_into": "shard"},
            "weapons": {"shard": {"gun": {"pellets": 4, "fan": 360, "inherit_velocity": 0, "damage": 3}}}, )" +
                                hulk();
        const Outcome burst =
            flyWritten(flak, R"("duration": 2, )" + hulksAt({{100, 200}, {100, -200}}) + ", " + firesOnce);
        QVERIFY(areNear(hullsOf(burst.world), {20, 97, 97}));
        QCOMPARE(burst.world.totals().shotsFired, 1U);
        QCOMPARE(burst.world.totals().hits, 2U);
        COMPARE_NEAR(burst.timeOf(EventType::Split), 0.2);
        QVERIFY(flyWritten(flak, R"("duration": 2, )" + hulksAt({{60, 0}}) + ", " + firesOnce)
                    .of(EventType::Split)
                    .empty());
    }

    void aMissilesFragmentsTakeTheShipsPresentEffects()
    {
        const Outcome outcome = flyWritten(
            R"("missile": {"launch": "auto", "needs_lock": false, "ammo": 1, "lifetime": 0.5, "splits_into": "gun"},
               "effects": {"e": {"times": {"gun.damage": 7}}}, "mounts": [{"weapon": "missile"}, {"effect": "e"}], )" +
                hulk(),
            R"("duration": 2, "script": [{"at": 0.3, "ability_1": true}], )" + hulksAt({{600, 0}}));
        COMPARE_NEAR(outcome.world.healthOf(1), 93.0);
    }

    void fragmentsStopAtTheLimit()
    {
        SKIP_UNDER_SANITIZERS();
        const Outcome outcome = flyWritten(
            R"("gun": {"pellets": 3, "lifetime": 0.01, "splits_into": "a"}, "weapons": {
               "a": {"gun": {"pellets": 1000, "lifetime": 0.01, "splits_into": "b"}}, "b": {"gun": {"pellets": 1000}}})",
            R"("duration": 0.02, )" + firesOnce);
        QCOMPARE(outcome.world.shots.size(), limits::shots);
        QCOMPARE(outcome.world.refused.shots, 3'000'000 - limits::shots);
    }

    void aBayKeepsToItsMostAndReplacesItsLosses()
    {
        const Outcome full =
            flyWritten(carrier + R"(, "ships": {"drone": {}})", R"("duration": 5, )" + keepsFiring);
        QCOMPARE(full.world.ships.size(), 4U);
        QCOMPARE(full.world.ships[3].team, homeTeam);

        const Outcome losing = flyWritten(carrier + R"(, "ships": {"drone": {"ship": {"repair": -10}}})",
                                          R"("duration": 10, )" + keepsFiring);
        QCOMPARE(losing.world.ships.size(), 4U);
        QCOMPARE_GT(losing.of(EventType::Deploy).size(), 12U);
    }

    void aFightersDamageCountsForItsBay()
    {
        const Outcome outcome = flyWritten(carrier + R"(, "ships": {"drone": {}, "hulk": {"mounts": []}})",
                                           R"("duration": 10, )" + hulksAt({{500, 0}}) + ", " + keepsFiring);
        COMPARE_NEAR(outcome.world.sources[0].damage, 20.0);
        QCOMPARE(outcome.world.totals().kills, 1U);
        QCOMPARE(outcome.world.totals().shotsFired, 0U);
    }

    void baysThatLaunchBaysStopAtTheLimit()
    {
        SKIP_UNDER_SANITIZERS();
        const Outcome outcome = flyWritten(
            R"("weapons": {"womb": {"bay": {"ship": "player", "interval": 0.001, "max_live": 100}}},
               "mounts": [{"weapon": "womb", "trigger": "auto"}], "pilot": {"reaction": 1})",
            R"("duration": 0.15, "targets": [{"position": [900, 0]}])");
        QCOMPARE(outcome.world.ships.size(), limits::ships);
        QCOMPARE_GT(outcome.world.refused.ships, 0U);
    }

    void aRockBreaksForItsGenerationsAndThenComesBack()
    {
        const Outcome outcome =
            flyWritten(R"("gun": {"muzzle_velocity": 3000})",
                       R"("duration": 8, "script": [{"at": 0, "aim": "lead", "fire": true}], "targets": [
               {"position": [300, 0], "radius": 40, "splits": 2, "split_count": 3, "split_speed": 20, "respawn_after": 4}])");
        const Events kills = outcome.of(EventType::Kill);
        QCOMPARE(outcome.world.targets.size(), 13U);
        QCOMPARE(outcome.world.bodies[12].radius, 10.0);
        QVERIFY(kills.size() > 13 && kills[13].target == 0 && kills[13].time > kills[12].time + 4);
        COMPARE_NEAR(glm::length(outcome.world.bodies[1].velocity), 20.0);
    }

    void piecesStopAtTheLimit()
    {
        SKIP_UNDER_SANITIZERS();
        const Outcome outcome = flyWritten(
            "",
            R"("duration": 0.5, "targets": [{"position": [50, 0], "splits": 20, "split_count": 1000}], )" +
                keepsFiring);
        QCOMPARE(outcome.world.targets.size(), limits::targets);
        const std::size_t kills = outcome.of(EventType::Kill).size();
        QCOMPARE_GT(outcome.world.refused.targets, 0U);
        QCOMPARE(outcome.world.livingTargets + outcome.world.refused.targets, 1 + 999 * kills);
    }
};

TEST_SUITE(SpawnTest)
#include "spawn_test.moc"
