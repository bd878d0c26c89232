#include "model/limits.h"
#include "parameters/value_field.h"
#include "scenario/formation_dialog.h"
#include "support/scenes/small_fleet.h"
#include "support/suites.h"
#include "support/window_test.h"

#include <QComboBox>

using namespace driftlab;
using namespace driftlab::testing;

class EditingTest : public WindowTest {
    Q_OBJECT

private slots:
    void aScenarioIsEditedSavedAndReopened()
    {
        edit({});
        QTest::mouseDClick(native(), Qt::LeftButton, {}, inWindow(view(), at({300, 100})));
        COMPARE_WITHIN(planar(target().position), Vec2(300, 100), pixel());
        drag(view(), at({300, 100}), at({-250, -100}));
        COMPARE_WITHIN(planar(target().position), Vec2(-250, -100), 2 * pixel());
        drag(view(), grip(), at({-250, 50}));
        COMPARE_WITHIN(planar(target().velocity), Vec2(0, 150), 3 * pixel());
        enter(child<ValueField>("radius"), "25");
        enter(child<ValueField>("depth"), "300");
        child<QComboBox>("behaviour").setFocus();
        press(Qt::Key_Down);
        QVERIFY(target().radius == 25 && target().position.z == 300 && target().behaviour == Behaviour::Jink);
        QCOMPARE(document().undoStack().count(), 6);

        const Scenario edited = *document().scenario();
        chooseInNextFileDialog(scratch().filePath("mine.json"));
        trigger("scenario/save_as");
        QVERIFY(!window().isWindowModified());
        relaunch();
        QVERIFY(*document().scenario() == edited);
        QCOMPARE(frame().bodies.at(0).body.radius, 25.0);
    }

    void overlaysFollowTheSelectedTargetDuringADrag()
    {
        edit({.targets = {{{100, 0, 0}}, {{-300, 0, 0}}}});
        QTest::mousePress(native(), Qt::LeftButton, {}, inWindow(view(), at({-300, 0})));
        moveMouse(view(), at({-250, 0}));
        QCOMPARE(frame().intercepts.at(0).target, 1U);
        COMPARE_WITHIN(frame().intercepts[0].solutions.at(0).time, 0.5, 0.01);
        QTest::mouseRelease(native(), Qt::LeftButton, {}, inWindow(view(), at({-250, 0})));
        QCOMPARE(advance(1).totals.shotsFired, 0U);
    }

    void aDeepTargetIsDraggedWhereItIsSeen()
    {
        edit({.targets = {{{400, 0, 600}}}});
        drag(view(), at({200, 0}), at({100, 100}));
        COMPARE_WITHIN(planar(target().position), Vec2(200, 200), 4 * pixel());
        QCOMPARE(target().position.z, 600.0);
    }

    void deletingKeepsTheScriptsAimAndCanBeUndone()
    {
        const Scenario before{
            .targets = {{{200, 0, 0}}, {{-200, 0, 0}}},
            .script = {{.aim = Aim{Aim::Mode::Target, 1}}, {.at = 1, .aim = Aim{Aim::Mode::Target, 0}}}};
        edit(before);
        drag(view(), at({200, 0}), at({200, 0}));
        QVERIFY(!window().isWindowModified());
        press(Qt::Key_Delete);
        QCOMPARE(frame().targets().size(), 1U);
        QVERIFY(document().scenario()->script[0].aim == (Aim{Aim::Mode::Target, 0}));
        QVERIFY(document().scenario()->script[1].aim == Aim{Aim::Mode::Lead});
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(*document().scenario() == before && !window().isWindowModified());
    }

    void swarmsAndBarragesAreAddedAndSized()
    {
        edit({});
        trigger("add_swarm");
        enter(child<ValueField>("members"), "35");
        trigger("add_barrage");
        enter(child<ValueField>("shots"), "70");
        QCOMPARE(frame().livingTargets, 35U);
        QCOMPARE(frame().shots.size(), 70U);
    }

    void aBlankGoesBackToThePreset()
    {
        edit({.targets = {{{200, 0, 0}, {}, 30}}});
        drag(view(), at({200, 0}), at({200, 0}));
        enter(child<ValueField>("radius"), "");
        QCOMPARE(frame().targets()[0].body.radius, 10.0);
    }

    void everyItemIsInSightAndCtrlSSavesTheScenario()
    {
        edit({.targets = {{{9000, -4000, 0}}}});
        QVERIFY(view().rect().contains(at({9000, -4000}).toPoint()));
        press(Qt::Key_Insert);
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadScenario(scratch().filePath("scenario.json")).targets.size(), 2U);
        QVERIFY(!window().isWindowModified());
    }

    void unpausingLeavesTheEditor()
    {
        edit({});
        press(Qt::Key_P);
        QVERIFY(!window().scenarioEditing().isEditing());
        QTRY_VERIFY_WITH_TIMEOUT(view().frame()->clock.tick() > 0, 60'000);
    }

    void aFightIsBuiltFromABlankScenario()
    {
        open(smallFleet());
        trigger("new_scenario");
        QVERIFY(window().scenarioEditing().isEditing() && frame().bodies.size() == 1);
        QVERIFY(document().scenario()->autopilot); // or its trials would fly a ship that never moves
        trigger("place_ship");
        QCOMPARE(frame().bodies.at(1).body.radius, 40.0);
        document().setCast({"", "moth"});
        QCOMPARE(frame().bodies.at(1).body.radius, 10.0);
        QCOMPARE(child<QComboBox>("type").currentText(), "Opponent: moth");

        QTest::keyClick(&child<QComboBox>("type"), Qt::Key_Down);
        QTest::keyClick(&child<QComboBox>("other_pilot"), Qt::Key_Up);
        enter(child<ValueField>("team"), "2");
        enter(child<ValueField>("ships"), "3");
        enter(child<ValueField>("appears_at"), "15");
        const ShipSpec group = document().scenario()->ships.at(0);
        QVERIFY(group.type == "brute" && group.team == 2 && group.count == 3 && group.script == Script());
        frame();
        QVERIFY(label("3 × <b>Brute, coasts, team 2, from 15 s"));
        QCOMPARE(child<QComboBox>("item").currentText(),
                 "Ships 1–3: 3 × <b>Brute, coasts, team 2, from 15 s");

        drag(view(), at({0, 0}), at({0, 0}));
        QTest::keyClick(&child<QComboBox>("pilot"), Qt::Key_Up);
        QVERIFY(!document().scenario()->autopilot);
        QCOMPARE(document().undoStack().count(), 7);

        chooseInNextFileDialog(scratch().filePath("ambush.json"));
        trigger("save");
        const Scenario saved = loadScenario(scratch().filePath("ambush.json"));
        QVERIFY(saved == *document().scenario() && saved.name == "ambush" && saved.notes.empty());
    }

    void aNewScenarioAsksBeforeItDiscardsOne()
    {
        edit({});
        trigger("add_target");
        answerNextMessage(QMessageBox::Cancel);
        trigger("new_scenario");
        QCOMPARE(document().scenario()->targets.size(), 1U);
    }

    void targetsShowWhatTheyDoAndBarragesKeepTheirTeam()
    {
        edit({.targets = {{.position = {200, 0, 0}, .behaviour = Behaviour::Weave}},
              .barrages = {{.position = {-200, 0}, .team = 1}}});
        drag(view(), at({200, 0}), at({200, 0}));
        enter(child<ValueField>("weave_period"), "2");
        enter(child<ValueField>("ram_damage"), "4");
        QVERIFY(target().jinkPeriod == 2 && target().damage == 4);
        frame();
        QVERIFY(label("weaves, rams"));
        drag(view(), at({-200, 0}), at({-200, 100}));
        QCOMPARE(child<ValueField>("team").value(), 1.0);
    }

    void linesWedgesAndRingsAreOneUndoStepEach()
    {
        edit({.ships = {{.start = {{300, 0}, {-10, 0}, 180}}}, .targets = {{{0, 200, 0}}}});
        makeFormation({300, 0}, Formation::Shape::Wedge, "3");
        QCOMPARE(document().scenario()->ships.at(1).start, (ShipStart{{350, -50}, {-10, 0}, 180}));
        QCOMPARE(document().scenario()->ships.at(2).start.position, Vec2(350, 50));
        document().undoStack().undo();

        makeFormation({300, 0}, Formation::Shape::Ring, "4");
        QCOMPARE(document().scenario()->ships.at(1).start, (ShipStart{{0, 300}, {0, -10}, -90}));
        makeFormation({0, 200}, Formation::Shape::Line, "3");
        QCOMPARE(document().scenario()->targets.at(1).position, Vec3(50, 200, 0));
        makeFormation({0, 0}, Formation::Shape::Line, "2");
        const ShipSpec wingman = document().scenario()->ships.back();
        QVERIFY(wingman.type == playerId && wingman.team == homeTeam && !wingman.script);
        QCOMPARE(document().undoStack().count(), 3);
    }

    void theLimitOnShipsHolds()
    {
        edit({.ships = {{.start = {{300, 0}}},
                        {.start = {{-300, 0}}, .count = limits::ships - 4, .appearsAt = 1000}}});
        makeFormation({300, 0}, Formation::Shape::Line, "4");
        QVERIFY(!window().isWindowModified());
        enter(child<ValueField>("ships"), "50");
        QCOMPARE(child<ValueField>("ships").value(), 3.0);
        trigger("place_ship");
        QCOMPARE(document().scenario()->shipCount(), limits::ships);
        QCOMPARE(document().scenario()->ships.size(), 2U);
    }

    void everyScriptKeepsAimingAtTheSameShips()
    {
        const auto leadOn = [](Aim::Mode mode, std::uint32_t index) {
            return ScriptEntry{.series = {.aims = {1, 2}, .aim = {mode, index}}};
        };
        edit({.ships = {{.start = {{200, 0}}},
                        {.start = {{-200, 0}},
                         .script = Script{leadOn(Aim::Mode::Target, 1), {.aim = Aim{Aim::Mode::Ship, 0}}}}},
              .targets = {{{0, 200, 0}}, {{0, -200, 0}}},
              .script = {leadOn(Aim::Mode::Ship, 2), leadOn(Aim::Mode::Ship, 1)}});
        drag(view(), at({200, 0}), at({200, 0}));
        enter(child<ValueField>("ships"), "3");
        QVERIFY(document().scenario()->script ==
                (Script{leadOn(Aim::Mode::Ship, 4), leadOn(Aim::Mode::Ship, 1)}));
        press(Qt::Key_Delete);
        drag(view(), at({0, 200}), at({0, 200}));
        press(Qt::Key_Delete);

        trigger("save");
        const Scenario saved = loadScenario(scratch().filePath("scenario.json"));
        QVERIFY(saved.script == (Script{leadOn(Aim::Mode::Ship, 1), {.aim = Aim{Aim::Mode::Lead}}}));
        QVERIFY(saved.ships.at(0).script ==
                (Script{leadOn(Aim::Mode::Target, 0), {.aim = Aim{Aim::Mode::Ship, 0}}}));
    }

    void fittingGoesByTheFlownShip()
    {
        open(smallFleet());
        open(Scenario{.ships = {{.start = {{2000, 0}}}}});
        for (const auto& [ship, halfReach] : {std::pair("brute", 300.0), std::pair("moth", 150.0)}) {
            document().setCast({ship});
            trigger("fit_to_preset");
            QCOMPARE(document().scenario()->ships.at(0).start.position.x, halfReach);
        }
    }

    void aFormationIsInSightBeforeItIsMade()
    {
        edit({.targets = {{.position = {300, 0, 0}, .velocity = {10, 0, 0}}}});
        drag(view(), at({300, 0}), at({300, 0}));
        bool isInSight = false;
        onNextDialog<FormationDialog>([&](FormationDialog& dialog) {
            auto& spacing = child<ValueField>("formation_spacing", &dialog);
            spacing.selectAll();
            QTest::keyClicks(&spacing, "5000");
            spacing.commit();
            isInSight = view().rect().contains(at({300, 5000}).toPoint());
            dialog.reject();
        });
        trigger("formation");
        QVERIFY(isInSight);
    }

private:
    /// Of the item at `leader`, 50 u apart.
    void makeFormation(Vec2 leader, Formation::Shape shape, const QString& count)
    {
        drag(view(), at(leader), at(leader));
        onNextDialog<FormationDialog>([=, this](FormationDialog& dialog) {
            for (const auto& [name, text] : {std::pair("formation_count", count),
                                             std::pair("formation_spacing", QStringLiteral("50"))}) {
                auto& field = child<ValueField>(name, &dialog);
                field.selectAll();
                QTest::keyClicks(&field, text);
            }
            child<QComboBox>({}, &dialog).setCurrentIndex(static_cast<int>(shape));
            dialog.accept();
        });
        trigger("formation");
    }

    void edit(const Scenario& scenario)
    {
        open(scenario);
        press(Qt::Key_E, Qt::ControlModifier);
        frame();
        QCoreApplication::processEvents();
    }

    QPointF at(Vec2 point) const { return view().camera().toScreen(point); }
    double pixel() const { return 1.5 / view().camera().scale(); } ///< u, with rounding
    QPointF grip() const
    {
        return window().scenarioEditing().tool().velocityGrip(view().camera()).value_or(QPointF());
    }
    TargetSpec target() const { return document().scenario()->targets.at(0); }
};

TEST_SUITE(EditingTest)
#include "editing_test.moc"
