#include "analysis/envelopes/envelope.h"
#include "analysis/envelopes/range_trials.h"
#include "analysis/metrics/metric_evaluator.h"
#include "math/angles.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Measurement measure(const char* metric, const Parameters& parameters, const TrialPlan& plan = {})
{
    return MetricEvaluator(parameters, plan, {.executor = {&poolOf(1)}}).measure(*findMetric(metric));
}

/// NaN if it has none.
double valueOf(const char* metric, const Parameters& parameters, const TrialPlan& plan = {})
{
    return measure(metric, parameters, plan).value.value_or(std::nan(""));
}

QString whyNo(const char* metric, const Parameters& parameters, const TrialPlan& plan = {})
{
    return QString::fromUtf8(measure(metric, parameters, plan).reason);
}

bool agrees(const char* metric, const Parameters& parameters, double closedForm, double tolerance)
{
    const double value = valueOf(metric, parameters);
    if (std::abs(value - closedForm) <= tolerance + 1e-7 * std::abs(closedForm))
        return true;
    qWarning("%s is %.9g, and its closed form %.9g", metric, value, closedForm);
    return false;
}

/// From where designers work, with a speed limit and no drag.
Parameters anyPlausiblePreset()
{
    return Values{.ship = {.thrust = anyMagnitude(50, 2000),
                           .mass = anyMagnitude(0.5, 5),
                           .maxSpeed = anyMagnitude(50, 500)},
                  .gun = {.muzzleVelocity = anyMagnitude(300, 2000),
                          .inheritVelocity = anyNumber(0, 1),
                          .fireRate = anyMagnitude(1, 50),
                          .lifetime = anyNumber(0.5, 3),
                          .radius = anyNumber(0, 3),
                          .damage = anyMagnitude(0.1, 10),
                          .spread = anyNumber(0, 5),
                          .recoil = anyNumber(0, 5)},
                  .missile = {.speed = anyMagnitude(300, 700),
                              .turnRate = anyMagnitude(90, 400),
                              .lifetime = anyNumber(3, 5)},
                  .target = {.radius = anyNumber(4, 15),
                             .acceleration = anyMagnitude(100, 500),
                             .maxSpeed = anyNumber(150, 280),
                             .reaction = anyNumber(0, 0.4)},
                  .world = {.tickRate = static_cast<double>(anyInteger(50, 150))}};
}

const Scenario jinker{.duration = 2,
                      .targets = {{.position = {300, 0, 0}, .health = 2, .behaviour = Behaviour::Jink}}};

} // namespace

class MetricTest : public QObject {
    Q_OBJECT

private slots:
    void theDefaults()
    {
        for (const auto& [metric, value, tolerance] :
             std::initializer_list<std::tuple<const char*, double, double>>{
                 {"top_speed", 200, 1e-9},
                 {"time_to_top_speed", 2, 1e-9},
                 {"time_to_90_percent", 1.8, 1e-9},
                 {"stop_time", 2, 1e-9},
                 {"stop_distance", 199, 1e-6},
                 {"bend_time", 1.762747, 0.005},
                 {"shot_drift_angle", 21.801409, 1e-6},
                 {"reach_still", 1000, 1e-9},
                 {"reach_chasing", 1000, 1e-9},
                 {"reach_fleeing", 1000, 1e-9},
                 {"dodge_range", 358, 1},
                 {"damage_per_second", 5, 1e-9},
                 {"missile_no_escape_range", 1211, 0.1},
                 {"missile_dead_zone", 0, 0}})
            QVERIFY(agrees(metric, {}, value, tolerance));
    }

    void dragSetsTheTopSpeed()
    {
        const Parameters dragged = Values{.ship = {.thrust = 137, .limitSpeed = false, .drag = 137.0 / 300}};
        COMPARE_NEAR(valueOf("top_speed", dragged), 300);
        COMPARE_WITHIN(valueOf("time_to_90_percent", dragged), 5.05, 0.01);
        VERIFY_CONTAINS(whyNo("time_to_top_speed", dragged), "only ever nears");
    }

    void aMetricWithNoValueSaysWhy()
    {
        VERIFY_CONTAINS(whyNo("stop_distance", Values{.ship = {.limitSpeed = false}}), "no top speed");
        COMPARE_NEAR(valueOf("reach_chasing", Values{.ship = {.limitSpeed = false}}),
                     1000); // whatever the speed
        VERIFY_CONTAINS(whyNo("bend_time", Values{.ship = {.thrust = 0}}), "cannot move");
        VERIFY_CONTAINS(
            whyNo("stop_time",
                  Values{.ship = {.steering = Steering::Nose, .turnRate = 0, .reverseThrust = 0}}),
            "neither");
        VERIFY_CONTAINS(whyNo("time_to_top_speed", Values{.ship = {.thrust = 1e-6}}), "too many ticks");
        VERIFY_CONTAINS(whyNo("hit_rate", {}), "needs a scenario");
        VERIFY_CONTAINS(whyNo("time_to_kill", {}, {shared({})}), "Nothing is killed");
        VERIFY_CONTAINS(whyNo("hit_rate", {}, {shared({.script = {{.released = Trigger::Primary}}})}),
                        "No shot");
    }

    void aShipStopsTheQuickerWay()
    {
        Parameters nosed = Values{.ship = {.thrust = 250, .steering = Steering::Nose, .reverseThrust = 0}};
        COMPARE_NEAR(valueOf("stop_time", nosed), 1.8);
        COMPARE_NEAR(valueOf("stop_distance", nosed), 279);
        nosed.player().ship.turnRate = 179.5; // a turn that ends within a tick
        COMPARE_NEAR(valueOf("stop_time", nosed), 180 / 179.5 + 0.8);
        nosed.player().ship.reverseThrust = 0.5;
        COMPARE_NEAR(valueOf("stop_time", nosed), 1.6);
    }

    void shipMetricsMatchTheirClosedForms()
    {
        QVERIFY(holdsFor(100, [] {
            Parameters preset = anyPlausiblePreset();
            const double top = preset.player().ship.maxSpeed;
            const double push = preset.player().ship.thrust / preset.player().ship.mass;
            const double dt = preset.rules.world.dt();
            const double time = top / push;
            if (!agrees("top_speed", preset, top, 0) || !agrees("time_to_top_speed", preset, time, 0) ||
                !agrees("time_to_90_percent", preset, 0.9 * time, 0) ||
                !agrees("stop_time", preset, time, 0) ||
                !agrees("stop_distance", preset, top * (time - dt) / 2, push * dt * dt) ||
                !agrees("bend_time", preset, time * std::asinh(1.0), dt))
                return false;
            const double drag = preset.player().ship.drag = anyMagnitude(0.2, 5);
            preset.player().ship.limitSpeed = false;
            return agrees("top_speed", preset, push / drag, 0) &&
                   agrees("time_to_90_percent", preset, std::log(10) / std::log1p(drag * dt) * dt, dt / 50);
        }));
    }

    void gunMetricsMatchTheirClosedForms()
    {
        QVERIFY(holdsFor(60, [] {
            const Parameters preset = anyPlausiblePreset();
            const GunParameters& gun = preset.gun();
            const double kept = gun.inheritVelocity * preset.player().ship.maxSpeed;
            const double lost = preset.player().ship.maxSpeed - kept;
            const double radii = gun.radius + preset.rules.target.radius;
            const double secondsToClear =
                preset.rules.target.reaction + std::sqrt(2 * radii / preset.rules.target.acceleration);
            return agrees("shot_drift_angle", preset, std::atan(kept / gun.muzzleVelocity) / radiansPerDegree,
                          1e-9) &&
                   agrees("reach_still", preset, gun.muzzleVelocity * gun.lifetime, 0) &&
                   agrees("reach_chasing", preset, std::max(gun.muzzleVelocity - lost, 0.0) * gun.lifetime,
                          1e-9) &&
                   agrees("reach_fleeing", preset, (gun.muzzleVelocity + lost) * gun.lifetime, 0) &&
                   agrees("damage_per_second", preset, gun.damage * gun.fireRate, 0) &&
                   agrees("dodge_range", preset, gun.muzzleVelocity * std::min(secondsToClear, gun.lifetime),
                          gun.muzzleVelocity * preset.rules.world.dt() + radii);
        }));
    }

    void frictionStopsAShipAndDampingSlowsItsTurn()
    {
        const Values sliding{
            .ship = {.steering = Steering::Nose, .turnRate = 0, .reverseThrust = 0, .friction = 40}};
        QVERIFY(agrees("coast_distance", sliding, 200.0 * 200 / (2 * 40), 2));
        QVERIFY(agrees("stop_time", sliding, 200.0 / 40, 0.02));
        // It is a quarter of a second behind an undamped turn before it has begun to stop.
        const Values damped{.ship = {.steering = Steering::Nose, .turnDamping = 4}};
        QVERIFY(agrees("turn_around_time", damped, 1.35, 0.1));
    }

    void missileMetricsMatchTheirClosedForms()
    {
        QVERIFY(agrees("missile_dead_zone",
                       Values{.missile = {.guidance = Guidance::Pursuit, .turnRate = 90, .radius = 5}}, 494,
                       4));
        QVERIFY(holdsFor(30, [] {
            Parameters preset = anyPlausiblePreset();
            MissileParameters& missile = preset.missile();
            missile.guidance = anyFlag() ? Guidance::Pursuit : Guidance::Lead;
            const double radii = missile.radius + preset.rules.target.radius;
            const double turningCircle = 2 * missile.speed / (missile.turnRate * radiansPerDegree);
            return agrees("missile_no_escape_range", preset,
                          (missile.speed - preset.rules.target.maxSpeed) * missile.lifetime + radii, 0.2) &&
                   agrees("missile_dead_zone", preset, turningCircle - radii,
                          missile.speed * preset.rules.world.dt());
        }));
    }

    void onlyItsKnobsBearOnAMetric()
    {
        SKIP_UNDER_SANITIZERS();
        QVERIFY(holdsFor(2, [] {
            Parameters preset = anyPlausiblePreset();
            preset.player().ship.steering = Steering::Nose;
            preset.player().ship.drag = anyNumber(0, 2);
            preset.missile().guidance = Guidance::Proportional;
            const std::vector<Measurement> before = MetricEvaluator(preset).measureAll();
            for (const Key& key : allKeys(preset)) {
                if (!key.spec().isNumeric() || key == Key("world.tick_rate"))
                    continue;
                Parameters changed = preset;
                key.set(changed, key.spec().nearestValid(0.5 * key.get(preset) + 0.3));
                for (const MetricSpec& metric : metricTable()) {
                    const auto was = before[metric.index()].value;
                    if (was && std::ranges::count(metric.knobs(preset), key) == 0 &&
                        !agrees(std::string(metric.key).c_str(), changed, *was, 1e-4 * *was))
                        return false;
                }
            }
            return true;
        }));
        for (const MetricSpec& metric : metricTable())
            QVERIFY(!metric.knobs({}).empty());
    }

    void anyPresetHasAFiniteValueOrAReason()
    {
        QVERIFY(holdsFor(6, [] {
            return std::ranges::all_of(
                MetricEvaluator(anyParameters()).measureAll(), [](const Measurement& found) {
                    return found.value ? std::isfinite(*found.value) && *found.value >= 0
                                       : found.reason != nullptr;
                });
        }));
    }

    void theHitRateOfASpreadIsTheShareThatTheTargetCovers()
    {
        const Scenario range{.duration = 4,
                             .targets = {{.position = {500, 0, 0}, .health = 1e6}},
                             .script = {{.aim = lead, .pressed = Trigger::Primary},
                                        {.at = 1.9, .released = Trigger::Primary}}};
        const Measurement rate = measure("hit_rate", Values{.gun = {.spread = 3}}, {shared(range)});
        const Range interval = rate.interval.value_or(Range{});
        QVERIFY(interval.contains(std::asin(11.0 / 500) / radiansPerDegree / 3));
        COMPARE_WITHIN(interval.width(), 2 * 1.97 * std::sqrt(0.42 * 0.58 / 2000), 0.005);
    }

    void withNoScriptTheShipFiresAtTheLead()
    {
        const TrialPlan plan{shared({.duration = 1.1,
                                     .targets = {{{0, 511, 0}}},
                                     .barrages = {{.position = {-900, 0}, .count = 5}}})};
        COMPARE_NEAR(valueOf("time_to_kill", {}, plan), 1);
        QCOMPARE(valueOf("kill_rate", {}, plan), 1.0);
        COMPARE_NEAR(valueOf("hit_rate", {}, plan),
                     1.0 / 6); // the five behind the first find the target dead
    }

    void theHitRateDoesNotDependOnWhatIsStillFlying_data()
    {
        QTest::addColumn<double>("duration");
        QTest::addColumn<double>("lifetime");
        QTest::newRow("nothing has ended") << 0.3 << 2.0;
        QTest::newRow("the first misses have ended") << 3.0 << 2.0;
        QTest::newRow("no miss ever ends") << 3.0 << 3600.0;
    }

    void theHitRateDoesNotDependOnWhatIsStillFlying()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(double, duration);
        QFETCH(double, lifetime);
        const Scenario range{.duration = duration, .targets = {{.position = {200, 0, 0}, .health = 1e9}}};
        const Measurement rate =
            measure("hit_rate", Values{.gun = {.lifetime = lifetime, .spread = 10}}, {shared(range), 1000});
        const Range interval = rate.interval.value_or(Range{});
        QVERIFY(interval.contains(std::asin(11.0 / 200) / radiansPerDegree / 10));
        QCOMPARE_LT(interval.width(), 0.05);
    }

    void theChartAgainstRangeCountsEveryShot()
    {
        const Parameters preset = Values{.gun = {.lifetime = 100, .spread = 10}};
        const Measurement rate =
            hitRateAtRange(soloWith(WeaponKind::Gun, preset), Behaviour::Coast, 400, 1000, {});
        QVERIFY(rate.interval.value_or(Range{}).contains(std::asin(11.0 / 400) / radiansPerDegree / 10));
    }

    void aBarragesKillsAreNotTheShips()
    {
        const Scenario storm{.duration = 2,
                             .targets = {{.position = {500, 0, 0}, .radius = 200}},
                             .barrages = {{{500, 0}, 50, {.size = {100, 100, 0}, .speed = {100, 100}}}},
                             .script = {{.released = Trigger::Primary}}};
        QCOMPARE(fly({}, storm).world.totals().kills, 1U);
        QCOMPARE(valueOf("kill_rate", {}, {shared(storm)}), 0.0);
        QCOMPARE(valueOf("kills_per_minute", {}, {shared(storm)}), 0.0);
        VERIFY_CONTAINS(whyNo("time_to_kill", {}, {shared(storm)}), "Nothing is killed");
    }

    void aFlightKnowsWhetherItsSeedMattered()
    {
        const auto usesChance = [](const Parameters& preset, const Scenario& scenario) {
            return fly(preset, scenario).world.chance.wasUsed();
        };
        const Scenario plain{.duration = 1,
                             .targets = {{{300, 0, 0}}},
                             .script = {{.aim = lead, .pressed = Trigger::Primary}}};
        QVERIFY(!usesChance({}, plain));
        QVERIFY(usesChance(Values{.gun = {.spread = 1}}, plain));
        QVERIFY(!usesChance(Values{.gun = {.spread = 1}}, {.duration = 1}));
        QVERIFY(usesChance({}, jinker));
        QVERIFY(usesChance({}, {.duration = 1, .ships = {{.start = {{500, 0}}}}})); // its pilot's aim wanders
    }

    void intervalsAreTheTextbooks()
    {
        const Range student = meanOf(std::array{1.0, 2.0, 3.0, 4.0, 5.0}).interval.value_or(Range{});
        COMPARE_WITHIN(student.high, 3 + 2.7764 * std::sqrt(0.5), 1e-4);
        std::vector<double> many(21, 0.0);
        many[0] = 21;
        COMPARE_WITHIN(meanOf(many).interval.value_or(Range{}).high, 1 + 2.086, 1e-3);
        QVERIFY(!meanOf(std::array{1.0}).interval);
        const Range wilson = shareOf({8, 10}).interval.value_or(Range{});
        COMPARE_WITHIN(Vec2(wilson.low, wilson.high), Vec2(0.4902, 0.9433), 1e-4);
    }

    void noiseHidesChanceAndNotARealChange()
    {
        // Of pairs of samples from one coin, a test at 95% should take about one in twenty for a change.
        Random random;
        const auto shareToldApart = [&random](double chance, double otherChance) {
            const auto sample = [&random](double heads) {
                std::vector<double> tosses(100);
                std::ranges::generate(tosses, [&] { return random.uniform(0, 1) < heads ? 1.0 : 0.0; });
                const Estimate mean = meanOf(tosses);
                return Measurement{mean.value, mean.interval};
            };
            int real = 0;
            for (int pair = 0; pair < 2000; ++pair) {
                const Measurement first = sample(chance);
                real += shiftBetween(first, sample(otherChance)) == Shift::Real ? 1 : 0;
            }
            return real / 2000.0;
        };
        COMPARE_WITHIN(shareToldApart(0.5, 0.5), 0.05, 0.015);
        QCOMPARE_GT(shareToldApart(0.35, 0.65), 0.97);
        QVERIFY(shiftBetween({2.0}, {2.001}) == Shift::Real); // neither rests on chance
        QVERIFY(shiftBetween({7.3, Range{7.29, 7.31}}, {.value = 7.1, .restsOnOneOfMany = true}) ==
                Shift::WithinNoise);
        QVERIFY(shiftBetween({2.0}, {2.0}) == Shift::None);
    }

    void eachEnvelopeAgreesWithFlyingItsCases_data()
    {
        QTest::addColumn<int>("kind");
        for (int kind = 0; const char* name : {"reach", "dodge", "escape", "circling"})
            QTest::newRow(name) << kind++;
    }

    void eachEnvelopeAgreesWithFlyingItsCases()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(int, kind);
        Random random(kind, Random::Stream::Spawn);
        int inside = 0;
        for (int round = 0; round < 3; ++round) {
            const Parameters preset = Values{
                .gun = {.inheritVelocity = random.uniform(0, 1), .lifetime = random.uniform(0.5, 2)},
                .missile = {.inheritVelocity = round % 2 * 0.5,
                            .guidance = Guidance::Pursuit,
                            .turnRate = random.uniform(120, 400),
                            .lifetime = 3},
                .target = {.acceleration = random.uniform(50, 400), .maxSpeed = random.uniform(100, 250)},
                .world = {.tickRate = 50}};
            ShotProbe probe{static_cast<ShotProbe::Kind>(kind),
                            {.velocity = random.inDisc() * 200.0, .heading = random.uniform(-180, 180)}};
            const Solo solo = soloWith(probe.usesMissile() ? WeaponKind::Missile : WeaponKind::Gun, preset);
            const Envelope envelope = traceEnvelope(solo, probe.kind, probe.ship, {});
            for (std::size_t ray = 0; ray < Envelope::bearings; ++ray) {
                const Range ranges = envelope.rays.at(ray);
                const bool isInside = ray % 2 == 0 && ranges.width() > 1;
                const double range = isInside ? std::lerp(ranges.low, ranges.high, random.uniform(0.05, 0.95))
                                              : ranges.high * 1.02 + random.uniform(25, 60);
                probe.offset = directionOf(Envelope::bearingOf(ray)) * range;
                Scenario scenario = probe.scenario(solo);
                scenario.duration += 0.1;
                const bool hit = fly(probe.rules(solo), scenario).world.totals().hits > 0;
                QCOMPARE(hit, isInside != (probe.kind == ShotProbe::Kind::Circling));
                inside += isInside ? 1 : 0;
            }
        }
        QCOMPARE_GT(inside, 30);
    }

    void theReachEnvelopeShowsKiting()
    {
        const Envelope reach =
            traceEnvelope(soloWith(WeaponKind::Gun, Values{.gun = {.inheritVelocity = 0.5, .lifetime = 1.2}}),
                          ShotProbe::Kind::Reach, {.velocity = {200, 0}}, {});
        COMPARE_WITHIN(reach.rangesAt(0).high, 480 + 11, 2.5);
        COMPARE_WITHIN(reach.rangesAt(180).high, 720 + 11, 3.5);
    }
};

TEST_SUITE(MetricTest)
#include "metric_test.moc"
