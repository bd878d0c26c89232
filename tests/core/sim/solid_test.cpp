#include "replay/snapshot.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/written.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

class SolidTest : public QObject {
    Q_OBJECT

private slots:
    void anObstacleStopsShotsBeamsAndMissilesWithNoBlastOrSplit()
    {
        const Outcome outcome = flyWritten(
            R"("gun": {"blast_radius": 500, "splits_into": "shard"}, "missile": {"launch": "auto"}, "lock_on": {"radius": 900},
               "weapons": {"ray": {"beam": {}}, "shard": {"gun": {}}},
               "mounts": [{"weapon": "gun"}, {"weapon": "missile"}, {"weapon": "ray"}],
               "obstacles": [{"position": [100, 0], "radius": 20}], )" +
                hulk(),
            R"("duration": 3, )" + hulksAt({{200, 0}}) + ", " + keepsFiring);
        COMPARE_NEAR(outcome.world.healthOf(1), 100.0);
        QVERIFY(outcome.of(EventType::Split).empty() && !outcome.of(EventType::Launch).empty());
        COMPARE_NEAR(outcome.world.beams.at(0).length, 80.0);
    }

    void aFastShotHitsWhatIsInFrontOfAnObstacleAndNothingBehind()
    {
        const Outcome outcome = flyWritten(
            R"("gun": {"muzzle_velocity": 90000, "pierce": 5}, "obstacles": [{"position": [200, 0]}], )" +
                hulk(),
            R"("duration": 1, )" + hulksAt({{100, 0}, {300, 0}}) + ", " + firesOnce);
        QVERIFY(areNear(hullsOf(outcome.world), {20, 99, 100}));
    }

    void aBlockedShotIsAMissWithThatReason()
    {
        Snapshot snapshot(Flight(presetOf(R"("obstacles": [{"position": [200, 0]}], )" + hulk()),
                                 shared(scenarioOf(hulksAt({{400, 0}}) + ", " + firesOnce))));
        Workspace workspace;
        for (int tick = 0; tick < 50; ++tick)
            snapshot.step(workspace, snapshot.flight.scriptedInput());
        QCOMPARE(snapshot.analyser.tally().count(WeaponKind::Gun, Verdict::Blocked), 1U);
    }

    void aShipBouncesOffARockAndIsHurt()
    {
        const Outcome outcome =
            flyWritten(R"("world": {"bounce": 0.5})", R"("duration": 2, "ship": {"velocity": [100, 0]},
            "obstacles": [{"position": [100.5, 0], "radius": 40, "damage": 8}])");
        COMPARE_NEAR(outcome.ship().velocity.x, -50.0);
        COMPARE_NEAR(outcome.world.healthOf(0), 16.0);
        QCOMPARE(outcome.of(EventType::Collision).size(), 1U);
    }

    void aTargetBouncesButFeelsNoGravity()
    {
        const Outcome outcome =
            flyWritten(R"("obstacles": [{"position": [0, 500], "gravity": 90}])",
                       R"("duration": 3, "targets": [{"position": [200, 500], "velocity": [-100, 0]}])");
        COMPARE_NEAR(planar(outcome.world.bodies[0].velocity), Vec2(100, 0));
    }

    void gravityHoldsACircularOrbit()
    {
        const Outcome outcome =
            flyWritten(R"("obstacles": [{"position": [0, 0], "radius": 100, "gravity": 200}])",
                       R"("duration": 6.28, "ship": {"position": [200, 0], "velocity": [0, 100]})");
        COMPARE_WITHIN(outcome.ship().position, Vec2(-200, 0), 3);
    }

    void aCollisionKeepsMomentumAndARamHurtsOnlyEnemies()
    {
        for (const int team : {0, 1}) {
            const Outcome outcome = flyWritten(
                R"("world": {"ships_collide": true}, "ship": {"ram_damage": 10}, )" + hulk(R"("mass": 3)"),
                R"("duration": 2, "ship": {"velocity": [100, 0]}, "ships": [
                              {"position": [100.5, 0], "script": [], "team": )" +
                    QByteArray::number(team) + "}]");
            COMPARE_NEAR(outcome.ship().velocity.x, -50.0);
            COMPARE_NEAR(outcome.world.ships[1].motion.velocity.x, 50.0);
            QVERIFY(areNear(hullsOf(outcome.world), {20, 100.0 - 5 * team}));
            COMPARE_NEAR(outcome.world.totals().damage, 5.0 * team);
        }
    }

    void bothRamsLandEvenIfBothKill()
    {
        const Outcome outcome = flyWritten(
            R"("world": {"ships_collide": true}, "ship": {"ram_damage": 100})",
            R"("duration": 2, "ship": {"velocity": [100, 0]}, "ships": [{"type": "player", "position": [99, 0], "script": []}])");
        QCOMPARE(outcome.of(EventType::Kill).size(), 2U);
    }

    void nothingStartsInsideAnObstacle()
    {
        QVERIFY(holdsFor(40, [] {
            Scenario scenario{.swarms = {{.count = 20, .scatter = {.size = {300, 300, 0}}}}};
            for (int count = anyInteger(1, 30); count > 0; --count)
                scenario.obstacles.push_back({anyFlag() ? anyPoint(150) : Vec2(0.0), anyNumber(5, 80)});
            const World world({}, shared(scenario));
            return std::ranges::all_of(world.bodies, [&scenario](const Body& body) {
                return std::ranges::all_of(scenario.obstacles, [&body](const Obstacle& obstacle) {
                    return glm::distance(planar(body.position), obstacle.position) >=
                           obstacle.radius + body.radius;
                });
            });
        }));
    }

    void theIndexFindsWhatTryingEachObstacleFinds()
    {
        QVERIFY(holdsFor(100, [] {
            const Arena arena({.arena = anyFlag() ? ArenaKind::Wrap : ArenaKind::Open});
            std::vector<Obstacle> list(60);
            std::ranges::generate(list, [] { return Obstacle{anyPoint(900), anyMagnitude(1, 200)}; });
            const Vec3 position = onPlane(anyPoint(600));
            const Vec3 velocity = onPlane(anyPoint(300));
            const auto timeAmong = [&](std::vector<Obstacle> some) {
                return Obstacles(std::move(some), arena)
                    .firstTouch(position, velocity, 3, 1)
                    .value_or(Obstacles::Touch())
                    .time;
            };
            double earliest = infinity;
            for (const Obstacle& obstacle : list)
                earliest = std::min(earliest, timeAmong({obstacle}));
            return timeAmong(list) == earliest;
        }));
    }
};

TEST_SUITE(SolidTest)
#include "solid_test.moc"
