#include "charts/strip_chart.h"
#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "replay/state_hash.h"
#include "support/command.h"
#include "support/scenes/flying.h"
#include "support/suites.h"
#include "support/window_test.h"

#include <QLabel>
#include <QLineSeries>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const Scenario swerve{.duration = 3, .script = {{.thrust = Vec2(1, 0)}, {.at = 1, .thrust = Vec2(-1, 1)}}};

} // namespace

class ReplayTest : public WindowTest {
    Q_OBJECT

    const Review& review() const { return *frame().review; }
    Ghost ghost() const { return review().ghost.value_or(Ghost{}); }

    QPointF onScrubber(double time) const { return {child<Scrubber>().xOf(time), 10}; }

    QList<QPointF> series(int index) const
    {
        frame();
        return qobject_cast<QLineSeries*>(child<StripChart>("velocity").chart()->series().at(index))
            ->points();
    }

    QStringList textsIn(const QWidget& table) const
    {
        QStringList texts;
        for (const QLabel* label : table.findChildren<QLabel*>())
            if (label->isVisibleTo(&table))
                texts += label->text();
        return texts;
    }

    void awaitTicks(int ticks) const
    {
        const std::int64_t until = view().frame()->clock.tick() + ticks;
        QTRY_VERIFY_WITH_TIMEOUT(view().frame()->clock.tick() >= until, 60'000);
    }

private slots:
    void aFlightByHandIsSavedAndRunsToTheSameState()
    {
        open(Preset{.parameters =
                        Values{.gun = {.fireRate = 20, .spread = 1}, .missile = {.launch = Launch::Auto}}});
        open(Scenario{.targets = {{.position = {300, 60, 0}, .health = 50, .behaviour = Behaviour::Jink},
                                  {{40, 0, 200}}}});
        press(Qt::Key_P);
        QTest::keyPress(native(), Qt::Key_D);
        QTest::keyPress(native(), Qt::Key_Space);
        for (int move = 0; move < 12; ++move) {
            moveMouse(view(), view().camera().toScreen({300, 90 - 5 * move}));
            if (move % 5 == 4)
                dragSlider(move < 5 ? "ship.thrust" : "gun.muzzle_velocity", 20);
            awaitTicks(4);
        }
        QTest::keyRelease(native(), Qt::Key_D);
        awaitTicks(5);
        press(Qt::Key_P);
        QVERIFY(frame().totals.shotsFired > 8 && frame().review->samples.back().retunes >= 2);
        const auto hash =
            session()
                .simulation.worker()
                .ask([](const Timeline& timeline) { return stateHash(timeline.shown().world()); })
                .get();

        chooseInNextFileDialog(scratch().filePath("mine"));
        trigger("save_flight");
        const Json result =
            run({"run", scratch().filePath("preset.json"), scratch().filePath("mine.json"), "--json"}).json();
        QCOMPARE(std::stoull(result["state_hash"].get<std::string>(), nullptr, 16), hash);
        VERIFY_CONTAINS(scratch().read("mine.json"), "\"lead_on\": 0");

        const Vec2 end = frame().ship.position;
        const Scenario saved = loadScenario(scratch().filePath("mine.json"));
        open(loadPreset(scratch().filePath("preset.json")));
        open(saved);
        QCOMPARE(advance(qRound(saved.duration * 100)).ship.position, end);
    }

    void aPausedDragRedrawsThePathOfAFreshRun()
    {
        open(swerve);
        const Vec2 before = advance(300).ship.position;
        const QPoint handle = inWindow(slider("ship.thrust"), slider("ship.thrust").handleCentre());
        QTest::mousePress(native(), Qt::LeftButton, {}, handle);
        for (const int pixels : {-20, 15}) { // with the button still down
            QTest::mouseMove(native(), handle + QPoint(pixels, 0));
            Flight fresh(document().parameters(), shared(swerve));
            Workspace workspace;
            QCOMPARE(review().samples.size(), 301U);
            for (const Sample& sample : review().samples) {
                QCOMPARE(sample.position, fresh.world().ships.front().motion.position);
                fresh.step(workspace);
            }
            QVERIFY(frame().ship.position != before);
            QCOMPARE(series(1).last().y(), frame().ship.velocity.x);
        }
        QTest::mouseRelease(native(), Qt::LeftButton, {}, handle + QPoint(15, 0));
        QCOMPARE(ghost().ship.position, before);

        // And the pixels under that path are the ship's colour.
        press(Qt::Key_Z);
        QVERIFY(label("before the change"));
        for (const std::size_t tick : {130, 200}) {
            const QPoint place = view().camera().toScreen(review().samples[tick].position).toPoint();
            int bluest = 0;
            for (const QPoint near : {QPoint(0, 0), QPoint(-1, 0), QPoint(0, -1), QPoint(-1, -1)}) {
                const QColor colour = view().picture().image().pixelColor(place + near);
                bluest = std::max(bluest, colour.blue() - colour.red());
            }
            QCOMPARE_GT(bluest, 70);
        }
    }

    void scrubbingAndSteppingLeaveTheDocumentAlone()
    {
        open(swerve);
        advance(300);
        drag(child<Scrubber>(), onScrubber(2), onScrubber(0.5));
        COMPARE_WITHIN(review().cursor, 0.5, 0.03);
        const std::int64_t tick = frame().clock.tick();
        COMPARE_NEAR(frame().ship.velocity.x, static_cast<double>(tick));
        press(Qt::Key_Comma);
        QCOMPARE(frame().clock.tick(), tick - 1);
        press(Qt::Key_Period);
        QCOMPARE(frame().clock.tick(), tick);
        press(Qt::Key_Home);
        QCOMPARE(frame().clock.tick(), 0);
        press(Qt::Key_End);
        QCOMPARE(frame().clock.tick(), 300);

        const auto& chart = child<StripChart>("velocity");
        const QPointF place = chart.chart()->mapToPosition({1.5, 0});
        drag(chart, place, place);
        COMPARE_WITHIN(review().cursor, 1.5, 0.02);
        QCOMPARE(review().length, 3.0);
        QVERIFY(!window().isWindowModified());
    }

    void aLoopKeepsTheFlightAndResumingCutsIt()
    {
        open(Scenario{});
        advance(2000);
        drag(child<Scrubber>(), onScrubber(1), onScrubber(1.4), Qt::RightButton);
        const Range range = review().range;
        COMPARE_WITHIN(Vec2(range.low, range.high), Vec2(1, 1.4), 0.1);
        press(Qt::Key_L);
        const std::uint64_t jumps = view().frame()->jumps;
        QTRY_VERIFY_WITH_TIMEOUT(view().frame()->jumps >= jumps + 2, 60'000);
        press(Qt::Key_L);
        QVERIFY(session().transport.isPaused());
        QVERIFY(range.contains(review().cursor));
        QCOMPARE(review().length, 20.0);

        press(Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(view().frame()->review->length < 20, 60'000);
    }

    void hitsLocksAndChangesAreMarked()
    {
        open(Preset{.parameters = Values{.missile = {.launch = Launch::Manual}}});
        open(Scenario{.targets = {{{511, 0, 0}}, {.position = {0, 0, 300}, .appearsAt = 0.5}},
                      .script = oneShot()});
        trigger("refly");
        advance(150);
        dragSlider("ship.mass", 10);
        advance(50);
        const auto timeOf = [this](bool Mark::* kind) {
            const auto mark = std::ranges::find(review().marks, true, kind);
            return mark == review().marks.end() ? -1 : mark->time;
        };
        QCOMPARE(review().marks.size(), 3U);
        COMPARE_WITHIN(timeOf(&Mark::lock), 0.5, 0.011);
        COMPARE_WITHIN(timeOf(&Mark::hit), 1, 0.011);
        COMPARE_WITHIN(timeOf(&Mark::change), 1.5, 0.011);
    }

    void aPinnedPresetFliesBesideAndSwaps()
    {
        open(swerve);
        press(Qt::Key_K);
        enter(field("ship.thrust"), "40");
        advance(100);
        COMPARE_NEAR(frame().ship.velocity.x, 40);
        COMPARE_NEAR(ghost().ship.velocity.x, 100);
        COMPARE_NEAR(series(5).last().y(), 100);
        QCOMPARE(textsIn(child<DifferenceTable>()).mid(1),
                 (QStringList{"now", "pinned", "Thrust", "40", "100"}));

        press(Qt::Key_B);
        COMPARE_NEAR(frame().ship.velocity.x, 100);
        COMPARE_NEAR(ghost().ship.velocity.x, 40);
        press(Qt::Key_Z, Qt::ControlModifier);
        COMPARE_NEAR(frame().ship.velocity.x, 40);
        trigger("unpin");
        QCOMPARE(review().comparison, Review::Comparison::None);
        QVERIFY(series(5).isEmpty());
    }

    void anyFileCanBePinned()
    {
        open(swerve);
        chooseInNextFileDialog(
            scratch().write("old.json", presetText(R"("name": "<b>Old</b>", "ship": {"mass": 4})")));
        trigger("pin_file");
        advance(100);
        COMPARE_NEAR(ghost().ship.velocity.x, 25);
        QCOMPARE(textsIn(child<DifferenceTable>()).first(), "Pinned: <b>Old</b>.");

        chooseInNextFileDialog(scratch().filePath("scenario.json"));
        answerNextMessage(QMessageBox::Ok);
        trigger("pin_file");
        VERIFY_CONTAINS(lastMessage(), "scenario");
        COMPARE_NEAR(ghost().ship.velocity.x, 25);
    }

    void valuesSwappedIntoAAreNotLostOnClosing()
    {
        press(Qt::Key_K);
        dragSlider("ship.thrust", 30);
        const double tuned = document().parameters().player().ship.thrust;
        press(Qt::Key_B);
        answerNextMessage(QMessageBox::Cancel);
        QVERIFY(!window().close());
        QCOMPARE(document().parameters().player().ship.thrust, tuned);
    }

    void aClickOnAMissSaysWhy()
    {
        open(Scenario{.targets = {{{1051, 0, 0}}}, .script = oneShot()});
        advance(250);
        QCOMPARE(child<QLabel>("gun/expired_short").text(), "1");
        const QPointF mark = view().camera().toScreen({1000, 0});
        drag(view(), mark, mark);
        QVERIFY(label("expired 40 u short"));
        VERIFY_CONTAINS(child<QLabel>("story").text(), "within 40 u of target 0, at 2.00 s");

        enter(field("gun.muzzle_velocity"), "510");
        QVERIFY(label("expired 20 u short"));
        drag(view(), {50, 200}, {50, 200});
        QVERIFY(!label("expired"));
        press(Qt::Key_J, Qt::ShiftModifier);
        QVERIFY(label("expired 20 u short"));
        QCOMPARE(frame().clock.tick(), 200);
        QCOMPARE(frame().totals.shotsFired, 1U);
    }
};

TEST_SUITE(ReplayTest)
#include "replay_test.moc"
