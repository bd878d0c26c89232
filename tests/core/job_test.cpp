#include "analysis/metrics/metric_evaluator.h"
#include "analysis/parameter_sweep.h"
#include "live/measurer.h"
#include "support/checks.h"
#include "support/scenes/flying.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

#include <latch>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const Scenario sprayAtTargets{
    .duration = 1.5,
    .targets = {{.position = {200, 0, 0}, .health = 1e6}},
    .script = {{.aim = lead, .pressed = Trigger::Primary, .settings = {{Key("gun.spread"), 20}}}}};

const Scenario weaver{.duration = 2,
                      .targets = {{.position = {300, 0, 0}, .health = 2, .behaviour = Behaviour::Jink}}};

} // namespace

/// The analyses on several threads.
class JobTest : public QObject {
    Q_OBJECT

private slots:
    void trialsDependOnTheirSeedsAndNotOnThreads()
    {
        TrialPlan plan{shared(weaver), 40};
        const auto timeToKill = [&plan](unsigned threads) {
            return MetricEvaluator({}, plan, {.executor = {&poolOf(threads)}})
                .measure(*findMetric("time_to_kill"));
        };
        const Measurement alone = timeToKill(1);
        QCOMPARE_GT(alone.interval.value_or(Range{}).width(), 0);
        QCOMPARE(timeToKill(3), alone);
        plan.firstSeed = 1000;
        QVERIFY(timeToKill(1) != alone);
    }

    void aCancelStopsTrials()
    {
        Interrupt interrupt;
        const JobContext job{
            &interrupt, {&poolOf(2)}, [&interrupt](double /*share*/) { interrupt.cancel = true; }};
        QVERIFY_THROWS_EXCEPTION(TickCancelled, flyTrials({}, {shared(weaver), 500'000}, job));
    }

    void aSweepDoesNotDependOnItsThreads()
    {
        const SweepPlan plan{.metric = findMetric("hit_rate"),
                             .trials = {shared(sprayAtTargets), 3},
                             .x = {Key("gun.spread"), {{0, 12}}, 4},
                             .y = SweepAxis{Key("gun.lifetime"), {{0.1, 0.9}}, 3}};
        const auto cellsWith = [&plan](unsigned threads) {
            std::vector<Measurement> cells(plan.cellCount());
            runSweep(plan, {.executor = {&poolOf(threads)}},
                     [&cells](std::size_t cell, const Measurement& found) { cells[cell] = found; });
            return cells;
        };
        const std::vector<Measurement> cells = cellsWith(1);
        QCOMPARE(cellsWith(4), cells);
        QCOMPARE(cells[0].value, 0.0); // too short-lived
        QCOMPARE(cells[4].value, 1.0); // with no spread, whatever the script sets
        QCOMPARE(plan.settingsAt(5), (std::vector<Setting>{{plan.x.knob, 4}, {Key("gun.lifetime"), 0.5}}));
    }

    void theNewestJobWinsAndStopsTheOneBefore()
    {
        JobRunner<int> runner(poolOf(2), Priority::Visible);
        std::atomic<bool> hasBegun = false;
        runner.start([&hasBegun](const JobContext& job, const auto& publish) {
            for (;; hasBegun = true) {
                publish(1);
                job.throwIfCancelled();
            }
        });
        QTRY_VERIFY_WITH_TIMEOUT(hasBegun, 60'000);
        runner.start([](const JobContext& /*job*/, const auto& publish) { publish(2); });
        std::optional<int> result;
        QVERIFY(QTest::qWaitFor([&] { return result || (result = runner.take()); }, 60'000));
        QCOMPARE(result, 2);
    }

    void aJobThatThrowsIsReportedAndEndsNothingElse()
    {
        ThreadPool pool(2);
        JobRunner<int> runner(pool, Priority::Visible);
        runner.start([](const JobContext& job, const auto& /*publish*/) {
            job.forEachIndex(8, [](std::size_t /*index*/) { throw std::runtime_error("out of memory"); });
        });
        QTRY_VERIFY_WITH_TIMEOUT(!runner.isBusy(), 60'000);
        QCOMPARE(pool.takeFailure(), "out of memory");

        runner.start([](const JobContext& /*job*/, const auto& publish) { publish(2); });
        std::optional<int> result;
        QVERIFY(QTest::qWaitFor([&] { return result || (result = runner.take()); }, 60'000));
        QCOMPARE(result, 2);
    }

    void aHelperJoinsTheMostUrgentLoop()
    {
        // The only helper is held in a first loop until two more are open, each with its own thread held too.
        ThreadPool pool(2);
        std::latch helperIsHeld(2);
        std::latch bothAreOpen(2);
        std::atomic<int> joinedFirst = -1;
        const auto first = pool.start([&] {
            pool.forEachStretch(Priority::Background, 2, 1, [&](std::size_t, std::size_t) {
                helperIsHeld.count_down();
                bothAreOpen.wait();
            });
        });
        helperIsHeld.wait();
        const auto open = [&](Priority priority) {
            return pool.start([&, priority] {
                pool.forEachStretch(priority, 2, 1, [&](std::size_t item, std::size_t) {
                    if (int nobody = -1; item == 1) {
                        joinedFirst.compare_exchange_strong(nobody, static_cast<int>(priority));
                        joinedFirst.notify_all();
                    } else {
                        bothAreOpen.count_down();
                        joinedFirst.wait(-1);
                    }
                });
            });
        };
        const std::array others{open(Priority::Background), open(Priority::Visible)};
        first.wait();
        std::ranges::for_each(others, &std::future<void>::wait);
        QCOMPARE(joinedFirst, static_cast<int>(Priority::Visible));
    }

    void costlyTrialsWaitToBeAskedFor()
    {
        Measurer measurer(poolOf(2));
        const TrialPlan crowd{shared({.duration = 100, .barrages = {{.count = 100'000}}})};
        measurer.measure(
            {{.metric = findMetric("kill_rate"), .trials = crowd}, {.metric = findMetric("top_speed")}},
            std::make_shared<const Parameters>());
        QVERIFY(QTest::qWaitFor(
            [&] {
                measurer.collect();
                return !measurer.isBusy();
            },
            60'000));
        QCOMPARE(measurer.readings()[0].state, Reading::State::Held);
        QCOMPARE(measurer.readings()[1].measurement.value, 200.0);
    }
};

TEST_SUITE(JobTest)
#include "job_test.moc"
