#include "analysis/envelopes/envelope.h"
#include "analysis/goals/band.h"
#include "analysis/goals/solver.h"
#include "analysis/goals/tuner.h"
#include "analysis/parameter_sweep.h"
#include "live/stepper.h"
#include "support/properties.h"
#include "support/scenes/flying.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

#include <QTest>

#include <future>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// NaN and infinity each survive a sum, so one test of it covers all its terms.
double sumOf(const Frame& frame)
{
    double sum = frame.ship.heading + frame.ship.aim + frame.reach.radius;
    const auto add = [&sum](const auto&... points) { ((sum += points.x + points.y), ...); };
    add(frame.ship.position, frame.ship.velocity, frame.lockCircle, frame.shotPath.end, frame.reach.centre);
    std::ranges::for_each(frame.shots, add);
    std::ranges::for_each(frame.coasting.path, add);
    for (const BodySprite& target : frame.bodies)
        add(target.body.position, target.body.velocity);
    for (const MissileSprite& missile : frame.missiles)
        add(missile.position, missile.direction);
    for (const TargetIntercepts& target : frame.intercepts)
        for (const Intercept& solution : target.solutions)
            add(solution.point, solution.aimPoint, Vec2(solution.time, solution.angle));
    for (const Impact& impact : frame.impacts)
        add(impact.point);
    for (const MissileOutlook& outlook : frame.missileOutlooks)
        std::ranges::for_each(outlook.path, add);
    for (const CellBlock& block : frame.cells)
        add(block.low, block.high);
    return sum;
}

Scenario anyScenarioAtAnyScale()
{
    return anyScenario(anyMagnitude(1e-3, 1e9), anyMagnitude(1e-3, 1e7));
}

/// False if it ended by itself. Work that is long and never looks at the interrupt hangs the test.
bool isCutShort(Interrupt& interrupt, const std::function<void()>& work)
{
    auto job = std::async(std::launch::async, work);
    job.wait_for(std::chrono::milliseconds(3)); // so that the cancel lands in mid-work
    interrupt.cancel = true;
    try {
        job.get();
    } catch (const TickCancelled&) {
        return true;
    }
    return false;
}

} // namespace

/// Every parameter is drawn from its whole valid range, and often from its very ends.
class ExtremesTest : public QObject {
    Q_OBJECT

private slots:
    void allThatIsShownIsFinite()
    {
        QVERIFY(holdsFor(150, [] {
            Stepper stepper(anyParameters(), shared(anyScenarioAtAnyScale()));
            for (int tick = 0; tick < 4; ++tick)
                stepper.fly();
            return std::isfinite(sumOf(*stepper.frame({.cells = true})));
        }));
    }

    void anyFlightCanBeCancelled()
    {
        QVERIFY(holdsFor(60, [] {
            Scenario scenario = anyScenarioAtAnyScale();
            scenario.duration = 86'400;
            Stepper stepper(anyParameters(), shared(scenario));
            return isCutShort(stepper.interrupt(), [&stepper] {
                for (;;)
                    stepper.fly();
            });
        }));
    }

    void anyAnalysisCanBeCancelled()
    {
        QVERIFY(holdsFor(20, [] {
            const Parameters preset = anyParameters();
            Scenario scenario = anyScenarioAtAnyScale();
            scenario.duration = 86'400;
            const TrialPlan trials{shared(scenario), 1};
            const MetricSpec& metric =
                metricTable()[anyInteger(0, static_cast<int>(metricTable().size()) - 1)];
            const Key knob = metric.knobs(preset).front();
            const std::array goals{Criterion{&metric, {1e-9, 2e-9}, trials}};
            const std::array freed{FreeKnob{knob, knob.spec().valid}};
            const SweepPlan sweep{preset, &metric, trials, {knob, {knob.spec().valid}, 1'000'000}};
            const auto probe = static_cast<ShotProbe::Kind>(anyInteger(0, 3));

            const std::initializer_list<std::function<void(const JobContext&)>> jobs{
                [&](const JobContext& job) { MetricEvaluator(preset, trials, job).measureAll(); },
                [&](const JobContext& job) {
                    traceEnvelope(
                        soloWith(ShotProbe{probe}.usesMissile() ? WeaponKind::Missile : WeaponKind::Gun,
                                 preset),
                        probe, scenario.ship, job);
                },
                [&](const JobContext& job) { solve({preset, knob, &metric, 1e-9, trials}, job); },
                [&](const JobContext& job) { bandOf(preset, knob, knob.spec().valid, goals, job); },
                [&](const JobContext& job) { tune(preset, freed, goals, job); }};
            const auto stops = [](const auto& job) {
                Interrupt interrupt;
                return isCutShort(interrupt, [&] { job(JobContext{&interrupt, {&poolOf(2)}}); });
            };
            std::ranges::for_each(jobs, stops); // any of these may find at once that it has no answer
            return stops([&](const JobContext& job) {
                for (;;)
                    runSweep(sweep, job, [](auto&&...) {});
            });
        }));
    }
};

TEST_SUITE(ExtremesTest)
#include "extremes_test.moc"
