#include "answers/outcome_table.h"
#include "answers/pickers.h"
#include "formats/preset/references.h"
#include "goals/goal_dialog.h"
#include "goals/solver_bar.h"
#include "goals/tune_dialog.h"
#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "support/command.h"
#include "support/suites.h"
#include "support/values.h"
#include "support/window_test.h"
#include "text/display_text.h"

#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QTabWidget>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const Scenario jinker{
    .name = "Jinker", .duration = 1, .targets = {{.position = {250, 0, 0}, .behaviour = Behaviour::Jink}}};

} // namespace

class AnswersTest : public WindowTest {
    Q_OBJECT

    QString outcome(const char* metric) const
    {
        settle();
        return child<ValueField>(metric).text();
    }

    const QLabel& mark(int goal) const
    {
        settle();
        return child<QLabel>(QString("goal%1").arg(goal));
    }

    void addGoal(const char* metric, const QString& least, const QString& most)
    {
        onNextDialog<GoalDialog>([=, this](GoalDialog& dialog) {
            static_cast<MetricPicker&>(child<QComboBox>({}, &dialog)).setMetric(*findMetric(metric));
            QTest::keyClicks(&child<ValueField>("least", &dialog), least);
            QTest::keyClicks(&child<ValueField>("most", &dialog), most);
            QTest::keyClick(&child<ValueField>("most", &dialog), Qt::Key_Return);
        });
        trigger("add_goal");
    }

    /// Once the dialog's preview has come.
    void tuneThen(const std::function<void(TuneDialog&)>& answer)
    {
        onNextDialog<TuneDialog>([this, answer](TuneDialog& dialog) {
            if (QTest::qWaitFor(
                    [&] { return !child<QLabel>("verdict", &dialog).text().startsWith("Looking"); }, 120'000))
                answer(dialog);
            if (dialog.isVisible())
                dialog.reject();
        });
        trigger("tune");
    }

    void showSweepTab() const
    {
        child<QTabWidget>("side").setCurrentIndex(2);
        child<QToolButton>("range_chart").setChecked(false);
    }

    void prepareHitRateSweep(const QString& steps)
    {
        open(jinker);
        showSweepTab();
        static_cast<MetricPicker&>(child<QComboBox>({}, &child<SweepForm>()))
            .setMetric(*findMetric("hit_rate"));
        enter(child<ValueField>("steps"), steps);
    }

private slots:
    void outcomesFollowADragAndShowTheirChangeFromThePin()
    {
        showAllOutcomes();
        press(Qt::Key_K);
        const QPoint handle = inWindow(slider("ship.thrust"), slider("ship.thrust").handleCentre());
        QTest::mousePress(native(), Qt::LeftButton, {}, handle);
        QTest::mouseMove(native(), handle + QPoint(30, 0));
        COMPARE_WITHIN(outcome("time_to_top_speed").chopped(2).toDouble(),
                       200 / document().parameters().player().ship.thrust, 0.005);
        QTest::mouseRelease(native(), Qt::LeftButton, {}, handle + QPoint(30, 0));
        COMPARE_WITHIN(child<QLabel>("time_to_top_speed/shift").text().remove("▼").toDouble(),
                       2 - 200 / document().parameters().player().ship.thrust, 0.05);
        VERIFY_CONTAINS(child<ValueField>("stop_time").toolTip(), "the quicker way");

        enter(field("ship.drag"), "3");
        QCOMPARE(outcome("time_to_top_speed"), "none");
        QVERIFY(child<QLabel>("time_to_top_speed/reason").isVisible());
        VERIFY_CONTAINS(child<QLabel>("time_to_top_speed/reason").text(), "Drag");

        trigger("copy_comparison");
        settle();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "| `time_to_top_speed` | 2 s | none |");
    }

    void fewOutcomesAreShownUntilOthersAreStarred()
    {
        const auto countShown = [this] {
            settle();
            return std::ranges::count_if(metricTable(), [this](const MetricSpec& metric) {
                const auto* shown = window().findChild<ValueField*>(keyText(metric.key));
                return shown != nullptr && shown->isVisible();
            });
        };
        const auto few = countShown();
        QVERIFY2(few >= 4 && few <= 8, qPrintable(QString::number(few)));
        showAllOutcomes();
        QCOMPARE_GT(countShown(), 2 * few);
        child<QToolButton>("stop_time/star").click();
        relaunch();
        window().resize(1366, 720);
        QCOMPARE(countShown(), few + 1);
        QVERIFY(child<ValueField>("stop_time").isVisible());
    }

    void aFigureTooLongForItsFieldLeavesItsIntervalToTheTip()
    {
        OutcomeTable table(OutcomeGroup::Scenario);
        std::vector<Reading> readings(metricTable().size());
        readings[findMetric("kills_per_minute")->index()].measurement = {0.062, Range{0.058, 0.066}};
        table.showReadings(readings, {});
        const auto* const field = table.findChild<ValueField*>("kills_per_minute");
        QCOMPARE(field->text(), "0.062 /min");
        VERIFY_CONTAINS(field->toolTip(), "0.058 to 0.066");
    }

    void trialsComeWithTheirInterval()
    {
        open(Preset{.parameters = Values{.gun = {.lifetime = 0.6, .spread = 4}}});
        open(jinker);
        QVERIFY2(QRegularExpression("^[0-9.]+±[0-9.]+%$").match(outcome("hit_rate")).hasMatch(),
                 qPrintable(outcome("hit_rate")));

        child<QTabWidget>("side").setCurrentIndex(3);
        open(Preset{.parameters = Values{.gun = {.lifetime = 1}, .world = {.tickRate = 20}}});
        settle();
        const Plot& plot = child<PlotView>("range_plot").plot();
        for (const Plot::Series& series : plot.series) {
            QCOMPARE(series.cells.at(1).value, 1.0);
            QCOMPARE_LT(series.cells.back().value.value_or(1), 0.2);
        }
        QCOMPARE(plot.series[0].cells[19].value, 1.0);
        QCOMPARE(plot.series[2].cells[19].value, 0.0);
    }

    void aTypedOutcomeIsSolvedAsOneUndoStep()
    {
        showAllOutcomes();
        enter(child<ValueField>("time_to_top_speed"), "0.8");
        settle();
        VERIFY_CONTAINS(child<QLabel>("answer").text(), "from 100 to 250");
        QCOMPARE(outcome("time_to_top_speed"), "0.8 s");
        QCOMPARE(document().undoStack().count(), 0);
        press(Qt::Key_Return);
        QCOMPARE(document().parameters().player().ship.thrust, 250.0);
        QCOMPARE(outcome("time_to_top_speed"), "0.8 s");
        QCOMPARE(document().undoStack().count(), 1);
        QVERIFY(view().hasFocus() && !child<SolverBar>().isVisible());
    }

    void anotherKnobCanBeChosenOrTheSolveCancelled()
    {
        showAllOutcomes();
        enter(child<ValueField>("stop_time"), "3");
        settle();
        QTest::keyClick(&child<QComboBox>({}, &child<SolverBar>()), Qt::Key_Down);
        settle();
        click(child<QToolButton>("apply"));
        QCOMPARE(document().parameters(), (Values{.ship = {.maxSpeed = 300}}));

        enter(child<ValueField>("shot_drift_angle"), "95");
        settle();
        VERIFY_CONTAINS(child<QLabel>("answer").text(), "The nearest is 31°, at 1");
        press(Qt::Key_Escape);
        QCOMPARE(outcome("shot_drift_angle"), "31°");
        QCOMPARE(document().undoStack().count(), 1);
    }

    void aGoalTurnsRedAsASliderLeavesItsBand()
    {
        addGoal("time_to_top_speed", "1", "2.5");
        QCOMPARE(mark(0).text(), "✓");
        const Band band = slider("ship.thrust").band();
        QCOMPARE(band.stretches.size(), 1U);
        COMPARE_WITHIN(Vec2(band.stretches[0].low, band.stretches[0].high), Vec2(80, 200), 1);
        QVERIFY(!slider("gun.fire_rate").band().isAffecting);

        dragSlider("ship.thrust", 100);
        QCOMPARE(mark(0).text(), "✗");
        const QColor colour = mark(0).palette().color(QPalette::WindowText);
        QVERIFY(colour.red() > 2 * colour.green());
        child<QToolButton>("remove_goal0").click();
        settle();
        QVERIFY(document().preset().goals.empty() && !slider("ship.thrust").band().isAffecting);
    }

    void aGoalKeepsItsScenarioWhereverThePresetIsSaved()
    {
        open(Preset{});
        open(jinker);
        addGoal("kill_rate", "50", "");
        QCOMPARE(mark(0).text(), "✓");
        QCOMPARE(document().preset().goals, (std::vector<Goal>{{"kill_rate", 0.5, {}, "scenario.json"}}));
        dragSlider("ship.thrust", 10);

        QDir(scratch().path()).mkdir("ships");
        chooseInNextFileDialog(scratch().filePath("ships/moved.json"));
        trigger("preset/save_as");
        QCOMPARE(run({"check", scratch().filePath("ships/moved.json"), "--trials", "10"}).status, 0);
        while (document().parameters().player().ship.thrust != 100)
            document().undoStack().undo();
        QCOMPARE(document().preset().goals.at(0).scenario, "../scenario.json");
    }

    void aGoalFollowsItsScenarioToANewFile()
    {
        open(Preset{});
        const QString shipped = QStringLiteral(":/library/scenarios/crossing.json");
        document().open(shipped, loadFile(shipped));
        document().setScenario(jinker, "Edit");
        addGoal("kill_rate", "50", "");
        chooseInNextFileDialog(scratch().filePath("edited.json"));
        trigger("save");
        QVERIFY(!window().isWindowModified());
        QCOMPARE(loadPreset(scratch().filePath("preset.json")).goals.at(0).scenario, "edited.json");
    }

    void tuningPrefersLinkedKnobsAndMarksTheRest()
    {
        open(Preset{.goals = {{"reach_still", 1500, {}}, {"time_to_top_speed", {}, 1}},
                    .links = {{.parameter = Key("gun.muzzle_velocity"), .file = "a.tres", .field = "v"}}});
        QString changes;
        tuneThen([&](TuneDialog& dialog) { changes = child<QLabel>("changes", &dialog).text(); });
        QCOMPARE(changes.count('\n'), 1);
        VERIFY_CONTAINS(changes, "Muzzle velocity: 500 → 7");
        VERIFY_CONTAINS(changes, "Thrust (not linked): 100 → 2");
    }

    void tuningIsPreviewedAndThenOneUndoStep()
    {
        open(Preset{.goals = {{"time_to_top_speed", 0.79, 0.81}, {"stop_distance", 118, 122}}});
        tuneThen([](TuneDialog& /*dialog*/) {});
        QVERIFY(!window().isWindowModified());
        tuneThen([this](TuneDialog& dialog) {
            VERIFY_CONTAINS(child<QLabel>("changes", &dialog).text(), "Thrust: 100 → 36");
            QCOMPARE(document().parameters().player().ship.thrust, 100.0);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        QCOMPARE(mark(0).text() + mark(1).text(), "✓✓");
        QCOMPARE(document().undoStack().count(), 1);
    }

    void tuningNamesAConflict()
    {
        open(Preset{.goals = {{"time_to_top_speed", {}, 1}, {"reach_still", 900, {}}, {"stop_time", 2, {}}}});
        QString verdict;
        tuneThen([&](TuneDialog& dialog) { verdict = child<QLabel>("verdict", &dialog).text(); });
        VERIFY_CONTAINS(verdict, "“Time to top speed” and “Stop time” conflict");
    }

    void aCellIsAdoptedAndTheSweepExported()
    {
        showAllOutcomes();
        showSweepTab();
        enter(child<ValueField>("steps"), "5");
        enter(child<ValueField>("across/from"), "200");
        trigger("run_sweep");
        settle();
        const auto& plot = child<PlotView>("sweep_plot");
        const double expected = plot.plot().series[0].cells.at(20).value.value_or(-1);
        const QPointF topLeft = plot.layOut().boxOf(20).center();
        drag(plot, topLeft, topLeft);
        QCOMPARE(document().parameters(),
                 (Values{.gun = {.muzzleVelocity = 200}, .target = {.acceleration = 400}}));
        QCOMPARE(document().undoStack().count(), 1);
        COMPARE_WITHIN(outcome("dodge_range").chopped(2).toDouble(), expected, 0.06);
        QCOMPARE(plot.plot().x.present, 200.0);

        chooseInNextFileDialog(scratch().filePath("map"));
        trigger("sweep_csv");
        QVERIFY(scratch().read("map.csv").split('\n').at(21).startsWith("200,400,"));
        chooseInNextFileDialog(scratch().filePath("map"));
        trigger("sweep_png");
        const QImage picture(scratch().filePath("map.png"));
        QCOMPARE(picture.text("Title"), document().name(FileKind::Preset));
        const QRectF belowCaption =
            QRectF({}, picture.size() / 2).adjusted(0, 2 * plot.fontMetrics().height(), 0, 0);
        const QRectF greatest = PlotPainter(plot.plot(), belowCaption, plot.font()).boxOf(4);
        QCOMPARE(picture.pixelColor((greatest.center() * 2).toPoint()), QColor(253, 231, 37));

        dragSlider("gun.lifetime", 10);
        VERIFY_CONTAINS(child<QLabel>("sweep_status").text(), "Run it again");
    }

    void aSweepFillsInAndCanBeCancelled()
    {
        prepareHitRateSweep("200");
        enter(child<ValueField>("trials"), "100");
        trigger("run_sweep");
        const auto done = [this] {
            const std::vector<Measurement>& cells = child<PlotView>("sweep_plot").plot().series[0].cells;
            return std::ssize(cells) - std::ranges::count(cells, Measurement{});
        };
        QTRY_VERIFY_WITH_TIMEOUT(done() > 0, 60'000);
        trigger("cancel_sweep");
        settle();
        QCOMPARE_LT(done(), 200 * 200);
        VERIFY_CONTAINS(child<QLabel>("sweep_status").text(), "Cancelled at");
        QVERIFY(!child<QAction>("cancel_sweep").isEnabled());
    }

    void aSweepOfTrialsOutlastsARenameButNotAnEdit()
    {
        prepareHitRateSweep("2");
        trigger("run_sweep");
        settle();
        const QLabel& status = child<QLabel>("sweep_status");
        const QSignalSpy changes(&document(), &Document::scenarioChanged);
        document().setNameAndNotes(FileKind::Scenario, "Weaver", "");
        QVERIFY(changes.isEmpty());            // so nothing is flown or measured again
        dragSlider("gun.muzzle_velocity", 10); // the swept knob, so the sweep holds
        VERIFY_CONTAINS(status.text(), "Click a cell");
        document().setScenario({}, "Edit");
        VERIFY_CONTAINS(status.text(), "Run it again");
    }

    void aClickInAnEnvelopeFliesThatCaseAndKeepsTheFlight()
    {
        open(Preset{.parameters = Values{.missile = {.guidance = Guidance::Pursuit, .lifetime = 1.5},
                                         .world = {.tickRate = 50}}});
        open(Scenario{});
        advance(30);
        trigger("dodge_zone");
        trigger("dead_zone");
        frame();
        settle();
        QVERIFY(label("cannot be dodged") && label("dead zone"));

        for (const auto& [point, isHit] : {std::pair(Vec2(0, 150), false), std::pair(Vec2(300, 0), true)}) {
            const QPointF place = view().camera().toScreen(point);
            drag(view(), place, place);
            settle();
            QVERIFY(window().envelopes().isWatching());
            const auto hasPlayed = [this, endsInHit = isHit] {
                const Frame& shown = *view().frame();
                return endsInHit ? shown.totals.hits == 1
                                 : shown.review->tally.count(WeaponKind::Missile, Verdict::TurnLimited) == 1;
            };
            QVERIFY(QTest::qWaitFor(hasPlayed, 60'000));
            COMPARE_WITHIN(planar(view().frame()->bodies.at(0).body.position), point, isHit ? 60 : 5);
            press(Qt::Key_Escape);
            QCOMPARE(frame().clock.tick(), 30);
            QVERIFY(frame().targets().empty());
            settle();
        }
    }

    void aGoalIsJudgedAgainWhenItsScenarioFileChanges()
    {
        const QString path = scratch().filePath("other.json");
        const auto markOnceChecked = [this] {
            window().diskWatch().check();
            return mark(0).text();
        };
        open(Preset{.goals = {{"kill_rate", 0.5, {}, "other.json"}}});
        QCOMPARE_NE(markOnceChecked(), "✓");
        saveFile(path, jinker);
        QCOMPARE(markOnceChecked(), "✓");
        saveFile(path, Scenario{.duration = 1, .targets = {{{9000, 0, 0}}}});
        QCOMPARE(markOnceChecked(), "✗");
        saveFile(path, jinker);
        QCOMPARE(markOnceChecked(), "✓");
        QVERIFY(QFile::remove(path));
        QCOMPARE_NE(markOnceChecked(), "✓");
    }

    void aPresetOpenedThroughASymbolicLinkFindsItsFiles()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link() makes a shortcut there");
#endif
        QVERIFY(QDir(scratch().path()).mkpath("project/ships"));
        saveFile(scratch().filePath("project/jinker.json"), jinker);
        saveFile(scratch().filePath("project/ships/p.json"),
                 Preset{.goals = {{"kill_rate", 0.5, {}, "../jinker.json"}}});
        QVERIFY(QFile::link(scratch().filePath("project/ships/p.json"), scratch().filePath("file.json")));
        QVERIFY(QFile::link(scratch().filePath("project/ships"), scratch().filePath("folder")));
        for (const QString& link : {scratch().filePath("folder/p.json"), scratch().filePath("file.json")}) {
            QCOMPARE(run({"check", link, "--trials", "10"}).status, 0);
            QCOMPARE(referenceTo(scratch().filePath("project/game.tres"), link), "../game.tres");
            document().open(link, loadFile(link));
            QCOMPARE(mark(0).text(), "✓");
        }
        document().save(FileKind::Preset, scratch().filePath("copy.json"));
        QCOMPARE(document().preset().goals.at(0).scenario, "project/jinker.json");
    }
};

TEST_SUITE(AnswersTest)
#include "answers_test.moc"
