#include "analysis/fit/trace_fit.h"
#include "analysis/search/minimiser.h"
#include "model/effects/ship_values.h"
#include "support/checks.h"
#include "support/suites.h"
#include "support/traces.h"
#include "support/values.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const ShipParameters plantedShip{.thrust = 400,
                                 .maxSpeed = 300,
                                 .steering = Steering::Nose,
                                 .turnRate = 200,
                                 .reverseThrust = 0.5,
                                 .friction = 60};

/// A fit, and the ship that comes of it. It is empty, with an endless error, if there was none.
struct Fitted : TraceFit {
    explicit Fitted(const Trace& trace, Parameters start = {}, const Trace* second = nullptr)
        : TraceFit(
              fitTrace(trace, second, start, playerId, {}).value_or(TraceFit{.flight = {.error = infinity}}))
    {
        applySettings(start, values);
        own = start.player().ship;
        ship = ShipValues(start, start.player()).definition().ship;
    }

    bool lacks(std::string_view row) const
    {
        return std::ranges::count(unknown, Key(row)) == 1 &&
               std::ranges::count(values, Key(row), &Setting::key) == 0;
    }

    bool skips(double time) const
    {
        return std::ranges::any_of(flight.skipped, [time](Range skipped) { return skipped.contains(time); });
    }

    double secondsSkipped() const
    {
        double seconds = 0;
        for (const Range skipped : flight.skipped)
            seconds += skipped.width();
        return seconds;
    }

    ShipParameters own;
    ShipParameters ship; ///< with its parts
};

ShipParameters randomShip(Random& random)
{
    const auto sometimes = [&random](double low, double high) {
        return random.uniform(0, 1) < 0.4 ? random.uniform(low, high) : 0;
    };
    ShipParameters ship{.maxSpeed = random.uniform(200, 500),
                        .limitDiagonal = random.uniform(0, 1) < 0.5,
                        .inputRamp = sometimes(0.15, 0.4),
                        .drag = sometimes(0.3, 1),
                        .steering = random.uniform(0, 1) < 0.7 ? Steering::Nose : Steering::Direct,
                        .turnRate = random.uniform(90, 300),
                        .reverseThrust = random.uniform(0.3, 1),
                        .brake = sometimes(50, 200),
                        .friction = sometimes(30, 100),
                        .thrustLag = static_cast<int>(sometimes(0.5, 2.9))};
    ship.thrust = ship.maxSpeed * random.uniform(1.8, 3);
    (random.uniform(0, 1) < 0.5 ? ship.turnDamping : ship.turnAcceleration) = sometimes(3, 10);
    ship.turnAcceleration *= ship.turnRate;
    return ship;
}

Playing randomPlaying(Random& random, std::uint64_t seed, const ShipParameters& ship)
{
    const auto flip = [&random] { return random.uniform(0, 1) < 0.5; };
    return {.tickRate = flip() ? 60.0 : 50.0,
            .seed = seed,
            .namesTheTurn = ship.steering == Steering::Nose && flip(),
            .isYDown = flip(),
            .isInRadians = flip(),
            .nose = 90 * std::floor(random.uniform(-1, 3)),
            .delay = flip() ? 1 : 0,
            .noise = flip() ? 0.5 : 0.02,
            .wrap = flip() ? 1500.0 : 0.0};
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private slots:
    void leastSquaresFollowsACurvedValleyAndKeepsToItsBounds()
    {
        const Residuals valley = [](std::span<const double> at) {
            return std::vector{10 * (at[1] - at[0] * at[0]), 1 - at[0]};
        };
        const std::vector<double> free =
            leastSquares(std::array<Coordinate, 2>{{{-1, 1, {-5, 5}}, {1, 1, {-5, 5}}}}, 1e-20, valley);
        COMPARE_WITHIN(Vec2(free[0], free[1]), Vec2(1, 1), 1e-4);
        const std::vector<double> bound =
            leastSquares(std::array<Coordinate, 2>{{{0, 1, {-5, 0.5}}, {1, 1, {-5, 5}}}}, 0, valley);
        COMPARE_WITHIN(Vec2(bound[0], bound[1]), Vec2(0.5, 0.25), 1e-3);
    }

    void aCleanTraceGivesTheVeryValuesAndNoOtherMechanic()
    {
        const Trace check =
            traceOf(ruleOf(plantedShip), {.seed = 2, .isYDown = true, .isInRadians = true, .nose = 90});
        const Fitted fit(
            traceOf(ruleOf(plantedShip), {.isYDown = true, .isInRadians = true, .nose = 90, .wrap = 1200}),
            Parameters(), &check);
        QVERIFY(fit.ship == plantedShip);
        QCOMPARE(fit.tickRate, 60.0);
        QCOMPARE(fit.topSpeed.value_or(0), 300.0);
        QCOMPARE_LT(fit.flight.error, 1e-6);
        QCOMPARE_LT(fit.check.value_or(Reflight{.error = 1}).error, 1e-6);
        QVERIFY(fit.lacks("ship.strafe_thrust"));
        QVERIFY(!fit.flight.skipped.empty());
    }

    void randomShipsAreFoundThroughNoise()
    {
        SKIP_UNDER_SANITIZERS();
        const int count = std::max(16, qEnvironmentVariableIntValue("DRIFTLAB_RANDOM_SHIPS"));
        QStringList failures;
        for (int seed = 1; seed <= count; ++seed) {
            Random random(seed, Random::Stream::Spawn);
            const ShipParameters ship = randomShip(random);
            Playing playing = randomPlaying(random, seed, ship);
            const Trace trace = traceOf(ruleOf(ship), playing);
            playing.seed += 500;
            const Trace check = traceOf(ruleOf(ship), playing);
            const Fitted fit(trace, {}, &check);
            const auto isNear = [](double found, double truth, double share) {
                return std::abs(found - truth) <= share * truth;
            };
            const double checkError = fit.check.value_or(Reflight{.error = 1}).error;
            if (fit.ship.steering != ship.steering || fit.tickRate != playing.tickRate || checkError > 0.02 ||
                !isNear(fit.topSpeed.value_or(0), ship.maxSpeed, 0.01) ||
                !isNear(fit.ship.thrust, ship.thrust, 0.04) ||
                (ship.steering == Steering::Nose && !isNear(fit.ship.turnRate, ship.turnRate, 0.01)))
                failures += QString("seed %1: error %2, thrust %3 for %4")
                                .arg(seed)
                                .arg(checkError)
                                .arg(fit.ship.thrust)
                                .arg(ship.thrust);
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join(u'\n')));
    }

    void aShipThatMovesTowardAVelocityIsFound()
    {
        SKIP_UNDER_SANITIZERS();
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const double acceleration = 250.0 * static_cast<double>(seed);
            const bool normalises = seed % 3 != 0;
            const GameRule rule = [=](ShipMotion& ship, Vec2 stick, double /*time*/, double dt) {
                const Vec2 wanted = (normalises ? limitLength(stick, 1) : stick) * 320.0;
                ship.velocity +=
                    limitLength(wanted - ship.velocity, (stick == Vec2(0.0) ? 400 : acceleration) * dt);
            };
            const Fitted fit(
                traceOf(rule, {.seed = seed, .namesTheTurn = false, .noise = seed % 2 == 0 ? 0.3 : 0}));
            QVERIFY(fit.ship.seeksVelocity());
            QCOMPARE(fit.ship.limitDiagonal, normalises);
            COMPARE_WITHIN(fit.ship.thrust, acceleration, acceleration / 50);
            COMPARE_WITHIN(fit.ship.maxSpeed, 320, 3);
            QCOMPARE_LT(fit.flight.error, 0.01);
        }
    }

    void aRigidBodyShowsItsEnginesDragLaw_data()
    {
        QTest::addColumn<bool>("isGodot");
        QTest::newRow("Godot") << true;
        QTest::newRow("Box2D") << false;
    }

    void aRigidBodyShowsItsEnginesDragLaw()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(bool, isGodot);
        const GameRule body = [isGodot](ShipMotion& ship, Vec2 stick, double /*time*/, double dt) {
            const Vec2 push = directionOf(ship.heading) * (500 * std::max(stick.y, 0.0) * dt);
            ship.velocity =
                isGodot ? ship.velocity * (1 - 1.1 * dt) + push : (ship.velocity + push) / (1 + 1.1 * dt);
            ship.turning = ship.turning * (1 - 6 * dt) + 1200 * stick.x * dt;
            ship.heading += ship.turning * dt;
        };
        const Fitted fit(traceOf(body, {.delay = 1}), Values{.ship = {.dragLaw = DragLaw::Unity3d}});
        QCOMPARE(fit.ship.dragLaw, isGodot ? DragLaw::Godot : DragLaw::Unity2d);
        QCOMPARE(fit.ship.thrust, 500.0);
        QCOMPARE(fit.ship.drag, 1.1);
        QCOMPARE(fit.ship.turnDamping, 6.0);
        QCOMPARE(fit.ship.turnRate, 200.0);
        QCOMPARE(fit.ship.thrustLag, 1);
        QCOMPARE(fit.ship.reverseThrust, 0.0);
        QVERIFY(!fit.ship.limitSpeed);
    }

    void aTurnThatStartsSharplyAndDiesAwayFits()
    {
        const GameRule rule = [](ShipMotion& ship, Vec2 stick, double /*time*/, double dt) {
            ship.velocity = (ship.velocity + directionOf(ship.heading) * (1200 * stick.y * dt)) * 0.96;
            ship.turning = std::clamp(ship.turning + 3600 * stick.x * dt, -200.0, 200.0) * 0.9;
            ship.heading += ship.turning * dt;
        };
        const Fitted fit(traceOf(rule, {}));
        QCOMPARE_LT(fit.flight.error, 0.02);
        COMPARE_WITHIN(fit.ship.turnRate, 180.0, 3);
        COMPARE_WITHIN(fit.ship.turnDrag, 6.0, 0.4);
    }

    void eightWayMovementFits_data()
    {
        QTest::addColumn<double>("share"); // of the gap that a tick closes, or 0 for a steady 1500 u/s^2
        QTest::addColumn<double>("greatestError");
        QTest::newRow("easing") << 0.1 << 1e-4;
        QTest::newRow("at once") << 1.0 << 1e-3;
        QTest::newRow("at a steady rate") << 0.0 << 1e-4;
    }

    void eightWayMovementFits()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(double, share);
        QFETCH(double, greatestError);
        const GameRule easing = [share](ShipMotion& ship, Vec2 stick, double /*time*/, double dt) {
            const Vec2 gap = unitOrZero(stick) * 280.0 - ship.velocity;
            ship.velocity += share > 0 ? gap * share : limitLength(gap, 1500 * dt);
        };
        const Fitted fit(traceOf(easing, {.namesTheTurn = false, .isYDown = true}));
        QCOMPARE(fit.ship.steering, Steering::Direct);
        COMPARE_WITHIN(fit.topSpeed.value_or(0), 280, 3);
        QCOMPARE_LT(fit.flight.error, greatestError);
        QCOMPARE_LT(fit.secondsSkipped(), 0.5);
    }

    void collisionsAndDeathsAreLeftOut_data()
    {
        QTest::addColumn<bool>("wreckDrifts");
        QTest::addColumn<double>("noise");
        for (const double noise : {0.0, 0.4}) {
            QTest::addRow("a wreck that stops, with noise of %g", noise) << false << noise;
            QTest::addRow("a wreck that drifts, with noise of %g", noise) << true << noise;
        }
    }

    void collisionsAndDeathsAreLeftOut()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(bool, wreckDrifts);
        QFETCH(double, noise);
        const GameRule rough = [&, fly = ruleOf(plantedShip)](ShipMotion& ship, Vec2 stick, double time,
                                                              double dt) {
            const auto comes = [&](double moment) { return time <= moment && moment < time + dt; };
            if (time < 14 || time > 16.5)
                fly(ship, stick, time, dt);
            else if (!wreckDrifts)
                ship.velocity = {0, 0};
            if (comes(6.1) || comes(23.4))
                ship.velocity *= -0.6;
            if (comes(16.5))
                ship = {.position = {-400, 900}};
        };
        const Fitted fit(traceOf(rough, {.noise = noise}));
        QCOMPARE_LT(fit.flight.error, 0.01);
        COMPARE_WITHIN(fit.ship.thrust, 400, 4);
        COMPARE_WITHIN(fit.ship.maxSpeed, 300, 2);
        COMPARE_WITHIN(fit.ship.turnRate, 200, 1);
        QVERIFY(fit.skips(6.11) && fit.skips(15.5) && fit.skips(23.41));
        QVERIFY(!fit.skips(10) && !fit.skips(27));
    }

    void timeAgainstAWallIsLeftOut_data()
    {
        QTest::addColumn<double>("share"); // of the gap to the wanted velocity that a tick closes
        QTest::newRow("a ship that eases") << 0.05;
        QTest::newRow("a ship that starts at once") << 1.0;
    }

    void timeAgainstAWallIsLeftOut()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(double, share);
        const GameRule boxed = [share](ShipMotion& ship, Vec2 stick, double /*time*/, double dt) {
            const Vec2 free = glm::mix(ship.velocity, stick * 200.0, share);
            ship.velocity =
                (glm::clamp(ship.position + free * dt, Vec2(-500, -900), Vec2(500, 900)) - ship.position) /
                dt;
        };
        const Fitted fit(traceOf(boxed, {.namesTheTurn = false}));
        QVERIFY(!fit.flight.skipped.empty());
        QCOMPARE_LT(fit.flight.error, 0.01);
        COMPARE_WITHIN(fit.topSpeed.value_or(0), 200, 1);
    }

    void unevenTimesFit()
    {
        SKIP_UNDER_SANITIZERS();
        const Trace byFrames = traceOf(ruleOf(plantedShip), {.unevenness = 0.5});
        Trace byWallClock = traceOf(ruleOf(plantedShip), {});
        Trace withGaps = byWallClock;
        Random random(3, Random::Stream::Spawn);
        for (TraceRow& row : byWallClock.rows)
            row.time += random.uniform(0, 0.012);
        std::erase_if(withGaps.rows,
                      [&random](const TraceRow& /*row*/) { return random.uniform(0, 1) < 0.1; });
        for (const Trace& trace : {byFrames, byWallClock, withGaps}) {
            const Fitted fit(trace);
            QCOMPARE_LT(fit.flight.error, 0.02);
            COMPARE_WITHIN(fit.tickRate, 60, 1);
            COMPARE_WITHIN(fit.ship.thrust, 400, 8);
            COMPARE_WITHIN(fit.ship.maxSpeed, 300, 2);
            COMPARE_WITHIN(fit.ship.turnRate, 200, 2);
        }
    }

    void aTopSpeedThatIsNeverReachedIsUnknown()
    {
        SKIP_UNDER_SANITIZERS();
        ShipParameters ship = plantedShip;
        ship.maxSpeed = 1e5;
        const Trace trace = traceOf(ruleOf(ship), {.seconds = 12, .noise = 0.1});
        const Fitted roomy(trace, Values{.ship = {.maxSpeed = 9000}});
        QVERIFY(roomy.matches() && !roomy.topSpeed);
        QVERIFY(roomy.lacks("ship.max_speed") && roomy.lacks("ship.limit_speed"));

        // A limit that the flight has passed cannot stay on.
        const Fitted slow(trace, Values{.ship = {.maxSpeed = 50}});
        QVERIFY(slow.matches() && slow.lacks("ship.max_speed") && !slow.ship.limitSpeed);
    }

    void whatTheModelCannotFlyGetsANo_data()
    {
        QTest::addColumn<double>("from");
        QTest::addColumn<double>("until");
        QTest::newRow("gravity") << 0.0 << 30.0;
        QTest::newRow("a current, for a while") << 11.0 << 15.0;
    }

    void whatTheModelCannotFlyGetsANo()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(double, from);
        QFETCH(double, until);
        const GameRule pulled = [&, fly = ruleOf(plantedShip)](ShipMotion& ship, Vec2 stick, double time,
                                                               double dt) {
            ship.velocity.y -= time >= from && time < until ? 250 * dt : 0;
            fly(ship, stick, time, dt);
        };
        const Fitted fit(traceOf(pulled, {}));
        QVERIFY(!fit.matches() && fit.flight.error < infinity);
        QVERIFY(fit.flight.worst.high > from && fit.flight.worst.low < until);
    }

    void theMassAndThePartsStay()
    {
        SKIP_UNDER_SANITIZERS();
        Parameters preset = Values{.ship = {.mass = 2}};
        preset.effects.push_back({.id = "tuned"});
        preset.player().parts = {0};
        Key("times.ship.thrust", "tuned").set(preset, 4);
        Key("add.ship.max_speed", "tuned").set(preset, 50);
        const Fitted fit(traceOf(ruleOf(plantedShip), {.seconds = 15}), preset);
        QCOMPARE(fit.own.mass, 2.0);
        QCOMPARE(fit.own.thrust, 200.0);
        QCOMPARE(fit.own.maxSpeed, 250.0);
        QCOMPARE_LT(fit.flight.error, 1e-6);
    }

    void aShipThatNeverFliesGivesNothing()
    {
        const GameRule still = [](ShipMotion& /*ship*/, Vec2 /*stick*/, double /*time*/, double /*dt*/) {};
        QVERIFY(!fitTrace(traceOf(still, {}), nullptr, {}, playerId, {}));
        QVERIFY(!fitTrace(traceOf(ruleOf(plantedShip), {.seconds = 0.5}), nullptr, {}, playerId, {}));
        QVERIFY(!fitTrace({}, nullptr, {}, playerId, {}));
    }
};

TEST_SUITE(FitTest)
#include "fit_test.moc"
