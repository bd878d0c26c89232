#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

ShipMotion afterBurn(const ShipParameters& ship, Vec2 thrust, double seconds, Vec2 velocity = {0, 0})
{
    return fly(Values{.ship = ship},
               {.duration = seconds, .ship = {.velocity = velocity}, .script = {{.thrust = thrust}}})
        .ship();
}

} // namespace

class ShipTest : public QObject {
    Q_OBJECT

private slots:
    void velocityChangesBeforePosition()
    {
        const ShipMotion ship = afterBurn({}, {1, 0}, 1);
        COMPARE_NEAR(ship.velocity, Vec2(100, 0));
        COMPARE_NEAR(ship.position, Vec2(50.5, 0));
    }

    void massDividesThrust() { COMPARE_NEAR(afterBurn({.mass = 4}, {1, 0}, 1).velocity.x, 25); }

    void coastingLosesNothing()
    {
        const ShipMotion ship = afterBurn({}, {0, 0}, 600, {199, 0});
        QCOMPARE(ship.velocity.x, 199.0);
        COMPARE_WITHIN(ship.position.x, 119'400, 1e-4);
        COMPARE_NEAR(fly({}, {.ship = {{120'000, 0}, {0.3, 0}}}).ship().position.x, 120'003);
    }

    void twoKeysPushHarderUnlessLimited()
    {
        COMPARE_NEAR(afterBurn({}, {1, 1}, 1).velocity, Vec2(100, 100));
        COMPARE_NEAR(afterBurn({.limitDiagonal = true}, {1, 1}, 1).velocity.x, 70.710678119);
        COMPARE_NEAR(afterBurn({.limitDiagonal = true}, {0.5, 0}, 1).velocity.x, 50);
    }

    void aShipThatSeeksAVelocityMakesStraightForIt()
    {
        const ShipParameters seeker{.seekVelocity = true};
        COMPARE_NEAR(afterBurn(seeker, {0, 1}, 1, {150, 0}).velocity, Vec2(90, 80));
        COMPARE_NEAR(afterBurn(seeker, {0.25, 0}, 1).velocity, Vec2(50, 0));
        COMPARE_NEAR(afterBurn(seeker, {1, 1}, 4).velocity, Vec2(200, 200));
        COMPARE_NEAR(afterBurn(seeker, {0, 0}, 1, {150, 0}).velocity, Vec2(150, 0));
    }

    void speedLimitBendsTheCourseOrIsIgnored()
    {
        COMPARE_WITHIN(afterBurn({}, {0, 1}, 2, {200, 0}).velocity, Vec2(129.717, 152.228), 0.001);
        COMPARE_NEAR(afterBurn({.limitSpeed = false}, {1, 0}, 5).velocity.x, 500);
        COMPARE_NEAR(afterBurn({.maxSpeed = 0}, {1, 0}, 1).position, Vec2(0, 0));
    }

    void dragSettlesAndCanWaitForThrust()
    {
        COMPARE_NEAR(afterBurn({.drag = 2}, {1, 0}, 20).velocity.x, 50);
        const ShipParameters thrusting{.drag = 2, .dragWhen = DragWhen::Thrusting};
        COMPARE_NEAR(afterBurn(thrusting, {0, 0}, 10, {80, 0}).velocity.x, 80);
        COMPARE_NEAR(afterBurn(thrusting, {1, 0}, 20).velocity.x, 50);
    }

    void inputRampsAndSnapsThroughZero()
    {
        COMPARE_NEAR(afterBurn({.inputRamp = 0.5}, {1, 0}, 1).velocity.x, 75.5);
        const Scenario reversing{.duration = 1.01,
                                 .script = {{.thrust = Vec2(1, 0)}, {.at = 1, .thrust = Vec2(-1, 0)}}};
        COMPARE_NEAR(fly(Values{.ship = {.inputRamp = 0.5}}, reversing).ship().throttle.x, -0.02);
    }

    void noseTurnsThenBurns()
    {
        const Scenario scenario{
            .duration = 1.5,
            .script = {{.turn = Turn{1}}, {.at = 0.5, .thrust = Vec2(0, 1), .turn = Turn{0}}}};
        const ShipMotion ship = fly(Values{.ship = {.steering = Steering::Nose}}, scenario).ship();
        COMPARE_NEAR(ship.heading, 90);
        COMPARE_NEAR(ship.velocity, Vec2(0, 100));
    }

    void noseFactorsScaleReverseAndStrafe()
    {
        const ShipParameters ship{.steering = Steering::Nose, .reverseThrust = 0.5, .strafeThrust = 0.25};
        COMPARE_NEAR(afterBurn(ship, {1, -1}, 1).velocity, Vec2(-50, -25));
    }

    void turningToAnAimExactlyBehindGoesCounterClockwise()
    {
        const Scenario scenario{.duration = 0.51,
                                .script = {{.turn = Turn{.towardAim = true}, .aim = Aim::at(-180)}}};
        COMPARE_NEAR(fly(Values{.ship = {.steering = Steering::Nose}}, scenario).ship().heading, 90);
    }

    void aBrakeStopsAndDoesNotReverse()
    {
        const ShipMotion ship = afterBurn({.brake = 100}, {0, 0}, 3, {150, 0});
        QCOMPARE(ship.velocity.x, 0.0);
        COMPARE_NEAR(ship.position.x, 111.75);
        COMPARE_NEAR(afterBurn({.brake = 100}, {1, 0}, 1).velocity.x, 100);
    }

    void eachDragLawIsItsEngines()
    {
        const auto speedAfter = [](double seconds, double tickRate, const ShipParameters& ship) {
            return fly(Values{.ship = ship, .world = {tickRate}},
                       {.duration = seconds, .script = {{.thrust = Vec2(1, 0)}}})
                .ship()
                .velocity.x;
        };
        COMPARE_NEAR(
            speedAfter(2, 60, {.thrust = 150, .limitSpeed = false, .drag = 0.5, .dragLaw = DragLaw::Godot}),
            190.097620333);
        COMPARE_NEAR(speedAfter(6, 50, {.thrust = 600, .drag = 5, .dragLaw = DragLaw::Unity3d}), 108);
    }

    void aTurnTakesTimeToBuild()
    {
        COMPARE_NEAR(
            fly(Values{.ship = {.steering = Steering::Nose, .turnRate = 90, .turnAcceleration = 180}},
                {.duration = 1, .script = {{.turn = Turn{1}}}})
                .ship()
                .heading,
            67.95);
    }

    void aTurnTowardTheAimSettlesWithoutSwingingPast()
    {
        QVERIFY(holdsFor(100, [] {
            const ShipParameters parameters{.steering = Steering::Nose,
                                            .turnRate = anyMagnitude(20, 2000),
                                            .turnAcceleration = anyMagnitude(20, 1e5)};
            const double dt = 1.0 / anyInteger(10, 200);
            ShipMotion ship{.aim = anyNumber(1, 179)};
            const double enough = ship.aim / parameters.turnRate +
                                  2 * std::sqrt(ship.aim / parameters.turnAcceleration) + 2 * dt;
            for (int tick = 0; tick * dt < enough && ship.heading <= ship.aim + 1e-9; ++tick)
                steerShip(ship, {.turn = {.towardAim = true}}, parameters, dt);
            return std::abs(ship.heading - ship.aim) <= 1e-9;
        }));
    }

    void aScriptRetunesInMidFlight()
    {
        const Scenario scenario{
            .duration = 1,
            .script = {{.thrust = Vec2(1, 0)}, {.at = 0.5, .settings = {{Key("ship.thrust"), 200}}}}};
        COMPARE_NEAR(fly({}, scenario).ship().velocity.x, 150);
    }

    void aSeriesPlaysHoldsAndGivesWay()
    {
        Scenario scenario{
            .duration = 1,
            .script = {{.series = {.rate = 10, .thrusts = {{1, 0}, {0, 1}}, .aims = {10, 20, 30}}}}};
        COMPARE_NEAR(fly({}, scenario).ship().velocity, Vec2(10, 90));
        COMPARE_NEAR(fly({}, scenario).ship().aim, 30);
        scenario.script.push_back({.at = 0.5, .thrust = Vec2(0, 0)});
        COMPARE_NEAR(fly({}, scenario).ship().velocity, Vec2(10, 40));
    }
};

TEST_SUITE(ShipTest)
#include "ship_test.moc"
