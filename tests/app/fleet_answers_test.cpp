#include "answers/pickers.h"
#include "goals/goal_dialog.h"
#include "goals/solver_bar.h"
#include "goals/tune_dialog.h"
#include "parameters/value_field.h"
#include "support/scenes/small_fleet.h"
#include "support/suites.h"
#include "support/window_test.h"
#include "sweeps/sweep_form.h"
#include "text/display_text.h"

#include <QClipboard>
#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

/// Outcomes, goals, sweeps and envelopes of a preset with several ships.
class FleetAnswersTest : public WindowTest {
    Q_OBJECT

    void openFleet()
    {
        open(smallFleet());
        open(sittingDuck());
    }

    double outcome(const char* metric) const
    {
        settle();
        return child<ValueField>(metric).value().value_or(-1);
    }

    bool isShown(const char* metric) const { return child<ValueField>(metric).isVisible(); }
    QString whose(const char* metric) const
    {
        return child<QLabel>("subject", child<ValueField>(metric).parent()).text();
    }

    QString goalText(qsizetype goal) const
    {
        settle();
        const QList<QLabel*> labels = child<QLabel>("goal0").parent()->findChildren<QLabel*>();
        QString text = labels.at(2 * goal)->text() + labels.at(2 * goal + 1)->text();
        return text.replace(QChar::Nbsp, ' ').remove(QChar(0x2060)); // these only keep a figure on one line
    }

private slots:
    void labelsNameTheOwnerAndTheMount()
    {
        const Parameters fleet = smallFleet().parameters;
        QCOMPARE(fullLabel(Key("ship.thrust"), Parameters()), "Thrust");
        QCOMPARE(fullLabel(Key("ship.thrust"), fleet), "Player: Thrust");
        QCOMPARE(fullLabel(Key("gun.damage", "slug"), fleet), "Slug: Damage");
        QCOMPARE(fullLabel(Key("mounts.arc", "brute", 1)), "brute, Mount 2: Arc");
        QCOMPARE(fullLabel(Key("shield.capacity", "gone"), fleet), fullLabel(Key("shield.capacity", "gone")));
    }

    void handlingIsTheEditedShipsAndSurvivalTheFlownOnes()
    {
        showAllOutcomes();
        openFleet();
        document().setEditedShip("brute");
        QCOMPARE(outcome("top_speed"), 80.0);
        QCOMPARE(outcome("reach_still"), 600.0);
        QCOMPARE(whose("reach_still"), "<b>Brute, with Slug and hound");
        QCOMPARE(whose("survival_time"), "Player against <b>Brute");
        COMPARE_WITHIN(outcome("survival_time"), 4.1, 0.2);
        document().setParameter({Key("gun.damage", "slug"), 2}, Document::Gesture::Single);
        COMPARE_WITHIN(outcome("survival_time"), 2.1, 0.2);

        trigger("copy_comparison");
        settle();
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "| `damage_per_second` | 5");
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "Handling and weapons: <b>Brute.");

        document().setCast({"brute", "player"});
        QCOMPARE(outcome("survival_time"), 12.0);
    }

    void whatCannotApplyIsHidden()
    {
        showAllOutcomes();
        QVERIFY(isShown("reach_still") && isShown("hit_rate"));
        QVERIFY(!isShown("survival_time") && !isShown("missile_dead_zone") && !isShown("turn_around_time"));
        QVERIFY(whose("top_speed").isEmpty());
        openFleet();
        document().setEditedShip("moth");
        QVERIFY(isShown("survival_time") && isShown("damage_per_second") && !isShown("reach_still"));
        document().setEditedShip("brute");
        QVERIFY(isShown("missile_dead_zone") && !isShown("missile_hit_rate"));
    }

    void aTypedSurvivalTimeTunesTheEditedEnemy()
    {
        showAllOutcomes();
        openFleet();
        document().setEditedShip("brute");
        settle();
        child<QToolButton>("outcomes").setChecked(false);
        QCoreApplication::processEvents();
        enter(child<ValueField>("survival_time"), "8.04");
        settle();
        QCOMPARE(child<QComboBox>({}, &child<SolverBar>()).currentText(), "Slug: Damage");
        press(Qt::Key_Return);
        COMPARE_WITHIN(outcome("survival_time"), 8.04, 0.09);
        QCOMPARE(differingKeys(smallFleet().parameters, document().parameters()),
                 KeySet{Key("gun.damage", "slug")});

        document().setEditedShip("player");
        enter(child<ValueField>("survival_time"), "4");
        const auto& knobs = child<QComboBox>({}, &child<SolverBar>());
        QCOMPARE(knobs.currentText(), "Player: Hull");
        QCOMPARE_LT(knobs.findText("Slug: Damage"),
                    knobs.findText("Player: Turn rate")); // which has no effect
        document().setEditedShip("moth");
        QVERIFY(!child<SolverBar>().isVisible());
    }

    void shippedFightsStartUnasked()
    {
        for (const QString name : {"duel", "two-wings", "waves"}) {
            const TrialPlan plan{
                std::make_shared<const Scenario>(loadScenario(":/library/scenarios/" + name + ".json"))};
            QCOMPARE_LE(plan.cost(loadPreset(":/library/presets/skirmish.json").parameters),
                        Measurer::costUnasked);
        }
    }

    void heldTrialsGiveARoughFigure()
    {
        showAllOutcomes();
        open(smallFleet());
        Scenario lengthy = sittingDuck();
        lengthy.duration = 3000;
        open(lengthy);
        COMPARE_WITHIN(outcome("survival_time"), 4.1, 0.2);
        QVERIFY(child<QToolButton>("run_trials").isVisible());
    }

    void aGoalKeepsItsShipAndOpponent()
    {
        openFleet();
        document().setEditedShip("moth");
        const auto addGoal = [this](const char* metric, const QString& least) {
            onNextDialog<GoalDialog>([=, this](GoalDialog& dialog) {
                static_cast<MetricPicker&>(child<QComboBox>({}, &dialog)).setMetric(*findMetric(metric));
                QTest::keyClicks(&child<ValueField>("least", &dialog), least);
                QTest::keyClick(&child<ValueField>("least", &dialog), Qt::Key_Return);
            });
            trigger("add_goal");
        };
        addGoal("top_speed", "160");
        addGoal("survival_time", "3");
        const std::vector<Goal> goals{{"top_speed", 160, {}, "", {"moth"}},
                                      {"survival_time", 3, {}, "scenario.json", {"", "brute"}}};
        QCOMPARE(document().preset().goals, goals);

        document().setCast({"moth", "moth"});
        document().setEditedShip("brute");
        VERIFY_CONTAINS(goalText(0), "✗Top speed (moth): at least 160 u/s, now 150");
        VERIFY_CONTAINS(goalText(1), "✓Survival time (Player against <b>Brute) in scenario");

        onNextDialog<TuneDialog>([this](TuneDialog& dialog) {
            const bool isDone =
                QTest::qWaitFor([&] { return child<QLabel>("changes", &dialog).isVisible(); }, 120'000);
            dialog.done(isDone ? QDialog::Accepted : QDialog::Rejected);
        });
        trigger("tune");
        COMPARE_WITHIN(document().parameters().ships[2].ship.maxSpeed, 161, 1);

        onNextDialog<GoalDialog>([this](GoalDialog& dialog) {
            QTest::keyClick(&child<QComboBox>("opponent", &dialog), Qt::Key_Down);
            dialog.accept();
        });
        child<QToolButton>("edit_goal1").click();
        QVERIFY(document().preset().goals.at(1).cast == (Cast{"", "moth"}));

        document().setParameters({}, "Remove the ships");
        VERIFY_CONTAINS(goalText(0), "✗Top speed: at least 160 u/s\nThe preset lacks a ship");
    }

    void aGoalThatWaitsToBeAskedForDoesNotLookBusyOrFailed()
    {
        Preset fleet = smallFleet();
        for (int copy = 1; copy <= 60; ++copy) {
            const std::string id = "moth" + std::to_string(copy);
            fleet.parameters.ships.push_back(fleet.parameters.ships.back());
            fleet.parameters.ships.back().id = {id, id};
        }
        fleet.goals = {{"mean_score", 0.4, {}, "", {"brute"}}};
        open(fleet);
        VERIFY_CONTAINS(goalText(0), "?Mean score");
        const auto& mark = child<QLabel>("goal0");
        QCOMPARE(mark.accessibleName(), "Not checked yet");

        auto& check = child<QToolButton>("run_goal_trials");
        QVERIFY(check.isVisible());
        QTRY_VERIFY(check.mapToGlobal(QPoint()).y() < mark.mapToGlobal(QPoint()).y());
        check.click();
        QCOMPARE(mark.text(), "…");
        QVERIFY(!check.isVisible());
    }

    void aSweepIsOfTheEditedShipAndFollowsThePreset()
    {
        openFleet();
        child<QTabWidget>("side").setCurrentIndex(2);
        child<QToolButton>("range_chart").setChecked(false);
        static_cast<MetricPicker&>(child<QComboBox>({}, &child<SweepForm>()))
            .setMetric(*findMetric("reach_still"));
        document().setEditedShip("brute");
        const auto& across = child<QComboBox>("across");
        QCOMPARE(across.currentText(), "Slug: Lifetime");
        QVERIFY(across.findText("moth: Hull") > 0);
        enter(child<ValueField>("steps"), "2");
        trigger("run_sweep");
        settle();
        const Plot& plot = child<PlotView>("sweep_plot").plot();
        COMPARE_WITHIN(plot.series[0].cells[0].value.value_or(0), plot.x.values[0] * 150, 1e-6);

        Parameters changed = document().parameters();
        changed.weapons[2].name = "Bolt";
        changed.ships.pop_back();
        document().setParameters(changed, "Rename and delete");
        QCOMPARE(across.currentText(), "Bolt: Lifetime");
        QCOMPARE(across.findText("moth: Hull"), -1);
        document().setEditedShip("player");
        VERIFY_CONTAINS(child<QLabel>("sweep_status").text(), "other ships");
    }

    void theRangeChartIsOfTheChosenGun()
    {
        openFleet();
        child<QTabWidget>("side").setCurrentIndex(3);
        document().setEditedShip("brute");
        document().setChosenWeapon("dart");
        settle();
        COMPARE_WITHIN(child<PlotView>("range_plot").plot().x.scale.range.high, 1.1 * 310, 1e-6);
        document().setEditedShip("moth");
        QCOMPARE(child<QLabel>("range_subject").text(), "moth has no gun.");
        QVERIFY(!child<PlotView>("range_plot").isVisible());
    }

    void envelopesAreOfTheFlownShipsWeapons()
    {
        open(smallFleet());
        open(Scenario{});
        document().setCast({"brute"});
        trigger("dead_zone");
        frame();
        settle();
        // The missile leaves to the left, so it circles what lies ahead.
        const QPointF ahead = view().camera().toScreen(Vec2(150, 0));
        drag(view(), ahead, ahead);
        settle();
        VERIFY_CONTAINS(window().envelopes().notice(), "It misses.");

        document().setCast({"moth"});
        frame();
        QTRY_VERIFY_WITH_TIMEOUT(window().envelopes().notice().contains("needs a missile"), 60'000);
        QVERIFY(!label("dead zone"));

        trigger("dead_zone");
        trigger("true_reach");
        document().setCast({"brute"});
        document().setChosenWeapon("dart");
        frame();
        settle();
        trigger("watch_edge");
        settle();
        VERIFY_CONTAINS(window().envelopes().notice(), "velocity, 29");
    }
};

TEST_SUITE(FleetAnswersTest)
#include "fleet_answers_test.moc"
