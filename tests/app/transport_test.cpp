#include "parameters/value_field.h"
#include "replay/state_hash.h"
#include "support/suites.h"
#include "support/window_test.h"

using namespace driftlab;
using namespace driftlab::testing;

/// The recorded flight keeps its own time, and survives whatever only looks at something else.
class TransportTest : public WindowTest {
    Q_OBJECT

    const Review& review() const { return *frame().review; }

    std::uint64_t hashAtCursor() const
    {
        frame();
        return session()
            .simulation.worker()
            .ask([](const Timeline& timeline) { return stateHash(timeline.shown().world()); })
            .get();
    }

    /// Twenty seconds, which outlast the script, with a change of thrust half-way.
    void recordAFlight()
    {
        open(Scenario{.duration = 15, .script = {{.thrust = Vec2(1, 0)}, {.at = 9, .thrust = Vec2(-1, 1)}}});
        trigger("refly");
        advance(1000);
        enter(field("ship.thrust"), "40");
        advance(1000);
        trigger("refly");
    }

    void watchACase()
    {
        child<QAction>("true_reach").setChecked(true);
        QTRY_VERIFY(child<QAction>("watch_edge").isEnabled());
        settle();
        trigger("watch_edge");
        settle();
        QVERIFY(window().envelopes().isWatching());
        frame();
    }

private slots:
    void keysUseTheFlightsTimeWhileACaseIsWatched()
    {
        recordAFlight();
        const auto pressWhileWatching = [this](Qt::Key key) {
            watchACase();
            press(key);
            QVERIFY(!window().envelopes().isWatching());
        };
        pressWhileWatching(Qt::Key_PageUp);
        QCOMPARE(review().cursor, 19.0);
        pressWhileWatching(Qt::Key_O);
        QCOMPARE(review().range.high, 19.0);
        press(Qt::Key_PageUp);
        press(Qt::Key_PageUp); // before the first has been shown
        press(Qt::Key_PageUp);
        pressWhileWatching(Qt::Key_PageDown);
        QCOMPARE(review().cursor, 17.0);
        pressWhileWatching(Qt::Key_I);
        QCOMPARE(review().range.low, 17.0);
        press(Qt::Key_End);
        pressWhileWatching(Qt::Key_Home);
        QCOMPARE(review().cursor, 17.0);
        QCOMPARE(review().length, 20.0);
    }

    void theScenarioEditorKeepsTheFlightUntilAnEdit()
    {
        recordAFlight();
        const std::uint64_t end = hashAtCursor();
        trigger("edit_scenario");
        QCOMPARE(frame().clock.tick(), 0);
        trigger("edit_scenario");
        QCOMPARE(frame().clock.tick(), 2000);
        QCOMPARE(hashAtCursor(), end);

        trigger("edit_scenario");
        press(Qt::Key_PageUp);
        QVERIFY(!window().scenarioEditing().isEditing());
        QCOMPARE(review().cursor, 19.0);

        trigger("add_target");
        QVERIFY(review().length == 0 && frame().targets().size() == 1);
        QVERIFY(window().scenarioEditing().isEditing());
    }

    void switchingLanguageKeepsTheFlightAAndTheEdits()
    {
        press(Qt::Key_K);
        recordAFlight();
        press(Qt::Key_G);
        const std::uint64_t end = hashAtCursor();
        trigger("language/ja");
        QVERIFY(window().wantsReopening());
        reopenWindow();
        QCOMPARE(hashAtCursor(), end);
        QVERIFY(review().ghost.has_value() && child<QAction>("swap").isEnabled());
        QVERIFY(child<QAction>("pause").isChecked() && !child<QAction>("script_flies").isChecked());
        QVERIFY(window().isWindowModified() && field("ship.thrust").text().startsWith("40"));
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!window().isWindowModified());
    }

    void flyingOnFromThePastIsUndone_data()
    {
        QTest::addColumn<double>("from");
        QTest::newRow("before a change") << 2.0;
        QTest::newRow("after the script's end, which restarts it") << 16.0;
    }

    void flyingOnFromThePastIsUndone()
    {
        QFETCH(const double, from);
        recordAFlight();
        const std::uint64_t end = hashAtCursor();
        session().transport.seek(from);
        frame();
        const int steps = document().undoStack().count();
        press(Qt::Key_P);
        QTRY_COMPARE_WITH_TIMEOUT(document().undoStack().count(), steps + 1, 60'000);
        press(Qt::Key_P);
        const std::uint64_t newEnd = hashAtCursor();
        QVERIFY(review().length != 20);

        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(review().cursor, from);
        press(Qt::Key_End);
        QCOMPARE(hashAtCursor(), end);
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(hashAtCursor(), newEnd);
    }

    void nextMissNeverGoesBackward()
    {
        // The first shot passes its target at about 1.8 s and the second at about 0.7 s. They expire in
        // firing order.
        open(Scenario{.targets = {{{900, 60, 0}}, {{-100, 30, 0}}},
                      .script = {{.aim = Aim::at(0), .pressed = Trigger::Primary},
                                 {.at = 0.01, .released = Trigger::Primary},
                                 {.at = 0.5, .aim = Aim::at(180), .pressed = Trigger::Primary},
                                 {.at = 0.51, .released = Trigger::Primary}}});
        advance(300); // the first round starts from here, past both
        for (int round = 0; round < 2; ++round) {
            frame();
            press(Qt::Key_J);
            COMPARE_WITHIN(review().cursor, 0.7, 0.02);
            press(Qt::Key_J);
            COMPARE_WITHIN(review().cursor, 1.8, 0.02);
            press(Qt::Key_J);
            COMPARE_WITHIN(review().cursor, 1.8, 0.02);
            press(Qt::Key_J, Qt::ShiftModifier);
            COMPARE_WITHIN(review().cursor, 0.7, 0.02);
            press(Qt::Key_Home); // away from the miss that is still chosen
        }
    }
};

TEST_SUITE(TransportTest)
#include "transport_test.moc"
