#include "math/angles.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Body after(double seconds, const TargetSpec& target, const Parameters& parameters = {})
{
    return fly(parameters, {.duration = seconds, .targets = {target}}).world.bodies.at(0);
}

Outcome shootADodger(Vec3 position)
{
    return fly({}, {.duration = 2,
                    .targets = {{.position = position, .behaviour = Behaviour::Dodge}},
                    .script = oneShot()});
}

} // namespace

class TargetTest : public QObject {
    Q_OBJECT

private slots:
    void aCoasterIgnoresTheSpeedLimit() { COMPARE_NEAR(after(1, {.velocity = {900, 0, 0}}).position.x, 900); }

    void aJinkerAcceleratesFullyAndTurnsEachPeriod()
    {
        const TargetSpec jinker{.behaviour = Behaviour::Jink, .jinkPeriod = 0.3};
        const Vec3 first = after(0.3, jinker).velocity;
        const Vec3 second = after(0.6, jinker).velocity - first;
        COMPARE_NEAR(glm::length(first), 30);
        COMPARE_NEAR(glm::length(second), 30);
        QVERIFY(glm::distance(first, second) > 1);
    }

    void theGunDoesNotDisturbAJinker()
    {
        Scenario scenario{.targets = {{.position = {5000, 0, 0}, .behaviour = Behaviour::Jink}},
                          .script = {{.pressed = Trigger::Primary}}};
        const Vec3 plain = fly({}, scenario).world.bodies[0].position;
        QCOMPARE(fly(Values{.gun = {.fireRate = 50, .spread = 20}}, scenario).world.bodies[0].position,
                 plain);
        scenario.seed = 2;
        QVERIFY(fly({}, scenario).world.bodies[0].position != plain);
    }

    void anOrbiterCirclesAtItsStartingDistance()
    {
        const TargetSpec orbiter{.position = {400, 0, 0}, .behaviour = Behaviour::Orbit};
        for (const double seconds : {5.0, 20.0, 60.0}) {
            const Body body = after(seconds, orbiter);
            COMPARE_WITHIN(glm::length(body.position), 400, 8);
            QVERIFY(glm::cross(body.position, body.velocity).z > 400 * 100);
        }
        const Body clockwise =
            after(10, {.position = {400, 0, 0}, .velocity = {0, -10, 0}, .behaviour = Behaviour::Orbit});
        QVERIFY(glm::cross(clockwise.position, clockwise.velocity).z < 0);
    }

    void aFleerWaitsThenRunsUpToItsLimit()
    {
        const TargetSpec fleer{.position = {0, 100, 0}, .velocity = {0, 0, 7}, .behaviour = Behaviour::Flee};
        COMPARE_NEAR(after(0.25, fleer).velocity.y, 0);
        COMPARE_NEAR(planar(after(1.25, fleer).velocity), Vec2(0, 100));
        COMPARE_NEAR(after(9, fleer).velocity.y, 200);
        QCOMPARE(after(9, fleer).velocity.z, 7.0);
    }

    void aWeaverSwingsAcrossItsCourseAndKeepsToIt()
    {
        const TargetSpec weaver{.velocity = {50, 0, 0}, .behaviour = Behaviour::Weave, .jinkPeriod = 1};
        COMPARE_NEAR(planar(after(0.5, weaver).velocity), Vec2(50, 50));
        COMPARE_NEAR(planar(after(1.5, weaver).velocity), Vec2(50, -50));
        COMPARE_NEAR(planar(after(20, weaver).position), Vec2(1000, 0));
    }

    void aChaserRamsTheNearestEnemyShipFromAnyStart()
    {
        QVERIFY(holdsFor(40, [] {
            const TargetSpec chaser{.position = {Vec2(700, 0) + anyPoint(300), 0},
                                    .velocity = {anyPoint(140), 0},
                                    .behaviour = Behaviour::Chase,
                                    .damage = 1};
            const ShipSpec far{.team = homeTeam, .start = {{-3000, 0}}, .script = Script()};
            const Outcome outcome = fly(
                {},
                {.duration = 25, .ship = {.velocity = anyPoint(50)}, .ships = {far}, .targets = {chaser}});
            return outcome.targetsOf(EventType::Ram) == Indices{outcome.world.ships[0].body};
        }));
    }

    void aDodgerIgnoresItsOwnTeamsShots()
    {
        const ShipSpec friendly{.start = {{0, 500}}, .script = oneShot()};
        QCOMPARE(fly({}, {.duration = 2,
                          .ships = {friendly},
                          .targets = {{.position = {600, 500, 0}, .behaviour = Behaviour::Dodge}}})
                     .world.bodies[0]
                     .velocity,
                 Vec3(0.0));
    }

    void aDodgerEscapesOnlyBeyondTheRangeThatItsReactionAllows()
    {
        // 11 u at 100 u/s^2 takes 0.47 s; with 0.25 s to react, a shot covers 360 u.
        QCOMPARE(shootADodger({350, 0, 0}).world.totals().hits, 1U);
        QCOMPARE(shootADodger({366, 0, 0}).world.totals().hits, 0U);
    }

    void aDodgerLeavesOnItsOwnSideAndIgnoresMisses()
    {
        QVERIFY(shootADodger({600, -3, 0}).world.bodies[0].velocity.y < -50);
        QVERIFY(shootADodger({600, 3, 0}).world.bodies[0].velocity.y > 50);
        QCOMPARE(shootADodger({600, 12, 0}).world.bodies[0].velocity, Vec3(0.0));
    }

    void aDodgerReactsOnTimeToAShotFiredAtAnyMoment()
    {
        for (int tick = 0; tick < 30; ++tick) {
            const double at = tick / 100.0;
            const Scenario scenario{.duration = at + 0.35,
                                    .targets = {{.position = {600, 0, 0}, .behaviour = Behaviour::Dodge}},
                                    .script = {{.at = at, .pressed = Trigger::Primary}}};
            COMPARE_NEAR(fly({}, scenario).world.bodies[0].velocity.y, 10);
        }
    }

    void aDodgerSeesAMissileFromAbove()
    {
        const Body body = after(1, {.position = {0, 0, 2000}, .behaviour = Behaviour::Dodge},
                                Values{.missile = {.launch = Launch::Auto}});
        COMPARE_NEAR(glm::length(planar(body.velocity)), 75);
    }

    void aTargetRespawnsWithFullHealth()
    {
        const Scenario scenario{.duration = 3,
                                .targets = {{.position = {111, 0, 0}, .health = 2, .respawnAfter = 1.1}},
                                .script = {{.pressed = Trigger::Primary}}};
        const Outcome outcome = fly({}, scenario);
        COMPARE_NEAR(outcome.timeOf(EventType::Kill, 0), 0.4);
        COMPARE_NEAR(outcome.timeOf(EventType::Hit, 2), 1.6);
        COMPARE_NEAR(outcome.timeOf(EventType::Kill, 1), 1.8);
    }

    void aTargetComesAndGoesRelativeToTheShip()
    {
        const TargetSpec visitor{.position = {0, 50, 0},
                                 .relativeTo = Anchor::Ship,
                                 .appearsAt = 1,
                                 .staysFor = 2,
                                 .respawnAfter = 1};
        const auto at = [&](double seconds) {
            return fly({}, {.duration = seconds, .ship = {.velocity = {10, 0}}, .targets = {visitor}}).world;
        };
        QCOMPARE(at(0.5).livingTargets, 0U);
        COMPARE_NEAR(planar(at(2).bodies[0].position), Vec2(10, 50));
        QCOMPARE(at(3.5).livingTargets, 0U);
        COMPARE_NEAR(planar(at(4.5).bodies[0].position), Vec2(40, 50));
    }

    void aSwarmFillsItsRegionFromItsSeed()
    {
        Scenario scenario{
            .swarms = {{{.position = {1000, 0, 300}}, 500, {Shape::Ellipse, {400, 100, 50}, {20, 30}}}}};
        std::vector<Body> bodies = World({}, shared(scenario)).bodies;
        bodies.pop_back(); // the ship's
        QCOMPARE(bodies.size(), 500U);
        double farthest = 0;
        for (const Body& body : bodies) {
            farthest =
                std::max(farthest, glm::length((planar(body.position) - Vec2(1000, 0)) / Vec2(200, 50)));
            COMPARE_WITHIN(body.position.z, 300, 25);
            COMPARE_WITHIN(glm::length(body.velocity), 25, 5);
        }
        COMPARE_WITHIN(farthest, 0.99, 0.01);
        scenario.targets.emplace_back();
        QCOMPARE(World({}, shared(scenario)).bodies[1].position, bodies[0].position);
        scenario.seed = 7;
        QVERIFY(World({}, shared(scenario)).bodies[1].position != bodies[0].position);
    }

    void aBarrageKeepsItsCount()
    {
        Flight flight({},
                      shared({.targets = {{.radius = 100, .health = 1e9}},
                              .barrages = {{.count = 1000,
                                            .scatter = {.size = {1000, 1000, 0}, .speed = {400, 500}}}}}));
        Workspace workspace;
        for (int tick = 0; tick < 300; ++tick) {
            flight.step(workspace);
            QCOMPARE(workspace.cost.allPairs, 1000U);
        }
        QVERIFY(flight.world().totals().hits > 100);
        QCOMPARE(flight.world().totals().shotsFired, 0U);
    }
};

TEST_SUITE(TargetTest)
#include "target_test.moc"
