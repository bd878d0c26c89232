#include "analysis/fit_scenario.h"
#include "analysis/forecast.h"
#include "math/quadratics.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

std::vector<Intercept> interceptsFor(const TargetSpec& target, Vec2 shipVelocity = {0, 0},
                                     const GunParameters& gun = {})
{
    const World world(Values{.gun = gun}, shared({.ship = {.velocity = shipVelocity}, .targets = {target}}));
    return interceptsOf(Muzzle::of(world, world.ships.front()), world.bodies[0]);
}

std::vector<Intercept> interceptsAt1000(Vec2 velocity)
{
    return interceptsFor({{1000, 0, 0}, onPlane(velocity)});
}

} // namespace

class InterceptTest : public QObject {
    Q_OBJECT

private slots:
    void contactHandlesTouchingPartingAndGrazing()
    {
        QCOMPARE(contactTime({3, 0, 0}, {9, 0, 0}, 3), 0.0);
        QCOMPARE(contactTime({10, 0, 0}, {1, 0, 0}, 3), infinity);
        QCOMPARE(contactTime({10, 0, 0}, {0, 0, 0}, 3), infinity);
        QCOMPARE(contactTime({10, 0, 3}, {-2, 0, 0}, 3), 5.0);
        QCOMPARE(contactTime({1e9, 1.001, 0}, {-1e7, 0, 0}, 1), infinity);
        COMPARE_NEAR(contactTime({1e9, 0.999, 0}, {-1e7, 0, 0}, 1), 100);
    }

    void leadsACrossingTarget()
    {
        const auto crossing = interceptsAt1000({0, 300});
        QCOMPARE(crossing.size(), 1U);
        COMPARE_NEAR(crossing[0].time, 2.5);
        COMPARE_NEAR(crossing[0].angle, 36.869897646);
        QVERIFY(!crossing[0].inRange);
        const auto closing = interceptsAt1000({-300, 200});
        QCOMPARE(closing.size(), 1U);
        COMPARE_WITHIN(closing[0].time, 1.318813, 1e-5);
        QVERIFY(closing[0].inRange);
    }

    void equalAndNearlyEqualSpeedsHaveRealAnswers()
    {
        QCOMPARE(interceptsAt1000({-300, 400}).size(), 1U);
        COMPARE_NEAR(interceptsAt1000({-300, 400}).at(0).time, 1.666666667);
        QVERIFY(interceptsAt1000({0, 500}).empty());
        QCOMPARE(interceptsAt1000({0, 499.9999}).size(), 1U);
        COMPARE_WITHIN(interceptsAt1000({0, 499.9999}).at(0).time, 3162.2778, 0.01);
    }

    void aFasterTargetHasTwoAnswersOneOrNone()
    {
        const auto two = interceptsAt1000({-600, 300});
        QCOMPARE(two.size(), 2U);
        COMPARE_NEAR(two[0].time, 1);
        COMPARE_NEAR(two[1].time, 5);
        QCOMPARE(interceptsAt1000({-600, 500}).size(), 1U);
        QVERIFY(interceptsAt1000({600, 0}).empty());
    }

    void aDriftingShipAimsAwayFromTheImpact()
    {
        const Intercept drifting = interceptsFor({{1000, 0, 0}}, {0, 200}).at(0);
        COMPARE_NEAR(drifting.time, 2.182178902);
        COMPARE_NEAR(drifting.angle, -23.578178478);
        COMPARE_NEAR(drifting.point, Vec2(1000, 0));
        COMPARE_NEAR(drifting.aimPoint, Vec2(1000, -200 * drifting.time));
        const Intercept arcade = interceptsFor({{1000, 0, 0}}, {0, 200}, {.inheritVelocity = 0}).at(0);
        COMPARE_NEAR(arcade.time, 2);
        COMPARE_NEAR(arcade.angle, 0);
        COMPARE_NEAR(arcade.aimPoint, arcade.point);
    }

    void rangeGoesByTheTargetsEdge()
    {
        const Intercept edge = interceptsFor({{1005, 0, 0}}).at(0);
        COMPARE_NEAR(edge.time, 2.01);
        COMPARE_NEAR(edge.point.x, 1005);
        QVERIFY(edge.inRange);
        QVERIFY(!interceptsFor({{1012, 0, 0}}).at(0).inRange);
        QVERIFY(!interceptsFor({{500, 0, 0}, {0, 0, 100}}).at(0).inRange);
    }

    void degenerateCasesFollowTheModel()
    {
        QCOMPARE(interceptsFor({}, {0, 0}, {.muzzleVelocity = 0}).at(0).time, 0.0);
        QVERIFY(interceptsFor({{100, 0, 0}, {-10, 0, 0}}, {0, 0}, {.muzzleVelocity = 0}).empty());
        QVERIFY(interceptsFor({{100, 0, 11.5}}).empty());
    }

    void predictedImpactsComeTrue()
    {
        for (const Collision rule : {Collision::Swept, Collision::Point}) {
            const Parameters parameters = Values{.gun = {.fireRate = 10}, .world = {.collision = rule}};
            Scenario scenario{
                .duration = 0.5,
                .ship = {.velocity = {30, 0}},
                .targets = {{{402, 3, 0}, {-20, 0, 0}, 10, 2}, {{700, -4, 0}, {10, 0, 0}, 10, 9}},
                .script = {{.pressed = Trigger::Primary}, {.at = 0.5, .released = Trigger::Primary}}};
            const World world = fly(parameters, scenario).world;
            const std::vector<Impact> impacts = forecastImpacts(world, world.ships[ownShip]);
            scenario.duration = 3;
            const Events hits = fly(parameters, scenario).of(EventType::Hit);
            QCOMPARE(hits.size(), 5U);
            QCOMPARE(impacts.size(), hits.size());
            for (std::size_t index = 0; index < hits.size(); ++index) {
                QCOMPARE(impacts[index].target, hits[index].target);
                COMPARE_NEAR(0.5 + impacts[index].time, hits[index].time);
                COMPARE_NEAR(impacts[index].point, planar(hits[index].position));
            }
        }
    }

    void predictedCoastingAndMissilesComeTrue()
    {
        const Parameters parameters = Values{
            .ship = {.drag = 0.7},
            .lockOn = {.radius = 5000},
            .missile = {.launch = Launch::Auto, .interval = 100, .spinUp = 1, .guidance = Guidance::Pursuit}};
        Scenario scenario{
            .duration = 0.5, .ship = {.velocity = {50, 80}}, .targets = {{{-300, 400, 200}, {90, 0, 0}}}};
        const World early = fly(parameters, scenario).world;
        scenario.duration = 3.5;
        const Outcome late = fly(parameters, scenario);
        COMPARE_NEAR(forecastCoasting(early, early.ships[ownShip]).seconds.at(2), late.ship().position);
        COMPARE_NEAR(0.5 + forecastMissiles(early, early.ships[ownShip]).at(0).hitTime.value_or(0),
                     late.timeOf(EventType::Hit));
    }

    void reachAndShotPathDriftWithTheShip()
    {
        const World world({}, shared({.ship = {.velocity = {0, 100}}}));
        const Muzzle muzzle = Muzzle::of(world, world.ships.front());
        const WeaponDefinition& gun = world.parameters->weapons[topLevelGun];
        COMPARE_NEAR(weaponReach(muzzle, gun).centre, Vec2(0, 200));
        COMPARE_NEAR(weaponReach(muzzle, gun).radius, 1000);
        COMPARE_NEAR(forecastShot(world, muzzle, gun, 0).end, Vec2(1000, 200));
    }

    void aFittedScenarioCanBePlayedAndStaysFitted()
    {
        QVERIFY(holdsFor(100, [] {
            const double speed = anyMagnitude(0.5, 10'000);
            const Parameters parameters =
                Values{.ship = {.maxSpeed = speed}, .gun = {.muzzleVelocity = 2.5 * speed, .radius = 0}};
            const Scenario fitted =
                fitToShip({.targets = {{{600, 0, 0}, {0, 150, 0}}}, .script = oneShot(lead)}, parameters,
                          parameters.ships.front());
            const Outcome outcome = fly(parameters, fitted);
            return Range{0.7, 1.2}.contains(outcome.timeOf(EventType::Hit)) &&
                   fitToShip(fitted, parameters, parameters.ships.front()) == fitted;
        }));
    }

    void aFittedScenariosObstaclesStayInProportion()
    {
        const Parameters tiny = Values{.ship = {.maxSpeed = 2}, .gun = {.muzzleVelocity = 5}};
        const Scenario fitted = fitToShip(
            {.targets = {{{600, 0, 0}, {0, 150, 0}}}, .obstacles = {{{300, 0}, 60}}}, tiny, tiny.player());
        const double distance = fitted.targets[0].position.x;
        QCOMPARE_LT(distance, 20.0);
        COMPARE_WITHIN(fitted.obstacles[0].position.x / distance, 0.5, 0.001);
        COMPARE_WITHIN(fitted.obstacles[0].radius / distance, 0.1, 0.001);
    }
};

TEST_SUITE(InterceptTest)
#include "intercept_test.moc"
