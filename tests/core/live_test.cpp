#include "live/worker.h"
#include "support/checks.h"
#include "support/scenes/flying.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// The first report that shows the effect of all requests so far.
Worker::Report settled(Worker& worker)
{
    Worker::Report all;
    const bool arrived = QTest::qWaitFor(
        [&] {
            const Worker::Report report = worker.takeReport();
            all.frame = report.frame ? report.frame : all.frame;

            return report.revision == worker.revision();
        },
        60'000);
    if (!arrived)
        qFatal("the worker does not answer");
    return all;
}

const Scenario burning{
    .script = {{.thrust = Vec2(1, 0)}, {.at = 0.5, .settings = {{Key("ship.thrust"), 200}}}}};

void step(Stepper& stepper, int ticks)
{
    while (ticks-- > 0)
        stepper.step();
}

} // namespace

class LiveTest : public QObject {
    Q_OBJECT

private slots:
    void aChangeAppliesOnTheNextTickAndMasksTheScript()
    {
        Stepper stepper({}, shared(burning));
        stepper.retune(Values{.ship = {.thrust = 50}});
        step(stepper, 100);
        COMPARE_NEAR(stepper.world().ships.front().motion.velocity.x, 50);
        for (int tick = 0; tick < 1000; ++tick) // through the script's end, and a second into its next round
            stepper.fly();
        COMPARE_NEAR(stepper.world().ships.front().motion.velocity.x, 50);
    }

    void anotherChangeLeavesTheScriptsValueAlone()
    {
        Stepper stepper({}, shared(burning));
        step(stepper, 60);
        stepper.retune(Values{.gun = {.fireRate = 1}});
        QCOMPARE(stepper.frame()->parameters->player().ship.thrust, 200.0);
        QCOMPARE(stepper.frame()->overridden.size(), 1U);
    }

    void aNewTickRateRestarts()
    {
        Stepper stepper({}, shared(burning));
        step(stepper, 10);
        stepper.retune(Values{.world = {.tickRate = 50}});
        QCOMPARE(stepper.world().clock.tick(), 0);
        QCOMPARE(stepper.world().clock.rate(), 50.0);
    }

    void aTapBetweenTicksStillFires()
    {
        Stepper stepper({}, shared({}));
        stepper.setPilot(Input{.held = Trigger::Primary});
        stepper.setPilot(Input{});
        step(stepper, 100);
        QCOMPARE(stepper.world().totals().shotsFired, 1U);
    }

    void onlyAScriptedFlightEnds()
    {
        Stepper stepper({}, shared({.duration = 0.1}));
        step(stepper, 9);
        stepper.fly();
        QCOMPARE(stepper.world().clock.tick(), 10);
        stepper.fly();
        QCOMPARE(stepper.world().clock.tick(), 1);
        step(stepper, 9);
        stepper.setPilot(Input{});
        stepper.fly();
        QCOMPARE(stepper.world().clock.tick(), 11);
    }

    void aFrameIsUntouchedWhileItIsHeld()
    {
        Stepper stepper({}, shared(burning));
        const auto held = stepper.frame();
        for (int tick = 0; tick < 5; ++tick) {
            stepper.step();
            QCOMPARE(stepper.frame()->clock.tick(), tick + 1);
        }
        QCOMPARE(held->clock.tick(), 0);
    }

    void samplesAndTracesAreBounded()
    {
        Stepper stepper({}, shared(burning));
        step(stepper, 20'500);
        const Samples samples = stepper.frame({}, false)->review->samples;
        QVERIFY(samples.size() > 1000 && samples.size() <= 2002);
        QCOMPARE(samples.front().time, 0.0);
        QCOMPARE(samples.back().time, stepper.world().clock.now());
        QVERIFY(stepper.frame()->traces.ship.size() < 300);
    }

    void thePacerCatchesUpAHiccupAndSlowsUnderLoad()
    {
        Pacer pacer;
        const auto paceWith = [&pacer](double tickSeconds, double hiccup) {
            pacer.start(0, 0.01);
            double now = hiccup;
            for (int tick = 0; tick < 200; ++tick)
                pacer.tickDone(now = std::max(now, pacer.nextDue()) + tickSeconds);
            return now;
        };
        COMPARE_NEAR(paceWith(0.001, 0.08), 2.001);
        QCOMPARE(pacer.pace(), 1.0);
        const double end = paceWith(0.04, 0);
        COMPARE_NEAR(pacer.pace(), 0.25);
        COMPARE_NEAR(end - pacer.nextDue(), 0.1);
    }

    void theWorkerFliesAsTheTickDoes()
    {
        Worker worker(poolOf(2), {}, shared(burning));
        worker.advance(60);
        worker.advance(40);
        const Worker::Report report = settled(worker);
        QCOMPARE(report.frame->clock.tick(), 100);
        COMPARE_NEAR(report.frame->ship.velocity.x, 150);
        QCOMPARE(report.frame->review->samples.size(), 101U);
    }

    void theWorkerRepublishesWhilePaused()
    {
        Worker worker(poolOf(2), {}, shared({}));
        QCOMPARE(settled(worker).frame->reach.radius, 1000.0);
        worker.retune(std::make_shared<const Parameters>(Values{.gun = {.muzzleVelocity = 100}}));
        const auto frame = settled(worker).frame;
        QCOMPARE(frame->reach.radius, 200.0);
        QCOMPARE(frame->clock.tick(), 0);
    }

    void aScriptedFlightLoops()
    {
        Worker worker(poolOf(2), {}, shared({.duration = 0.05}));
        worker.setMotion(Worker::Motion::Flying);
        const auto hasLooped = [&worker] {
            const auto frame = worker.takeReport().frame;
            return frame && frame->flight > 2;
        };
        QVERIFY(QTest::qWaitFor(hasLooped, 60'000));
    }

    void theNewestReflyWins()
    {
        Worker worker(poolOf(2), {}, shared({.script = {{.thrust = Vec2(1, 0)}}}));
        worker.advance(100);
        settled(worker);
        for (int thrust = 1; thrust <= 60; ++thrust)
            worker.refly(
                std::make_shared<const Parameters>(Values{.ship = {.thrust = static_cast<double>(thrust)}}));
        const auto frame = settled(worker).frame;
        COMPARE_NEAR(frame->ship.velocity.x, 60);
        COMPARE_NEAR(frame->review->ghost.value_or(Ghost{}).ship.velocity.x, 100);
    }

    void aLoopGoesRoundItsRangeAndRecordsNothing()
    {
        Stepper stepper({}, shared(burning));
        step(stepper, 100);
        stepper.editTimeline().setRange(Range{0.2, 0.23});
        std::vector<std::int64_t> ticks;
        while (ticks.size() < 6) {
            stepper.replay();
            while (stepper.work()) {
            }
            ticks.push_back(stepper.world().clock.tick());
        }
        QCOMPARE(ticks, (std::vector<std::int64_t>{20, 21, 22, 23, 20, 21}));
        QCOMPARE(stepper.timeline().length(), 1.0);
    }

    void aHeavyReflyShowsProgressAndCanBeCancelled()
    {
        Worker worker(poolOf(2), {}, shared(sceneScenario(SceneKind::Uniform, 100'000)));
        worker.advance(300);
        const Vec2 shot = settled(worker).frame->shots.front();
        worker.refly(std::make_shared<const Parameters>(
            Values{.gun = {.radius = 2}, .polling = {PollingMethod::AllPairs}})); // seconds for each tick
        std::shared_ptr<const Frame> frame;
        const auto showsProgress = [&] {
            frame = worker.takeReport().frame;
            return frame && frame->review->progress;
        };
        // A seek hurries the slice in progress. The waits double, so that a frame falls due before the end.
        for (int milliseconds = 100; !QTest::qWaitFor(showsProgress, milliseconds); milliseconds *= 2) {
            QVERIFY(milliseconds < 60'000);
            worker.seek(3);
        }
        worker.cancelWork();
        frame = settled(worker).frame;
        QVERIFY(!frame->review->progress);
        QCOMPARE(frame->review->comparison, Review::Comparison::None);
        QCOMPARE(frame->shots.front(), shot);
        QCOMPARE(frame->parameters->gun().radius, 2.0); // from the next tick
    }

    void aRestartAbandonsHoursOfWork()
    {
        Worker worker(poolOf(2), Values{.polling = {PollingMethod::AllPairs}},
                      shared(sceneScenario(SceneKind::Uniform, 200'000)));
        settled(worker);
        worker.advance(10'000);
        QTest::qWait(50); // not for a result: only so that the restart is likely to land in mid-tick
        worker.restart({}, shared(burning));
        worker.advance(1);
        const auto frame = settled(worker).frame;
        QCOMPARE(frame->clock.tick(), 1);
        QVERIFY(frame->shots.empty());
    }
};

TEST_SUITE(LiveTest)
#include "live_test.moc"
