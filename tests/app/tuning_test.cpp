#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "support/suites.h"
#include "support/values.h"
#include "support/window_test.h"

#include <QCheckBox>
#include <QComboBox>
#include <QToolButton>
#include <QToolTip>

using namespace driftlab;
using namespace driftlab::testing;

class TuningTest : public WindowTest {
    Q_OBJECT

private slots:
    void theFourMainSlidersAreInSightOnASmallScreen()
    {
        QCOMPARE(window().size(), QSize(1366, 720));
        for (const char* key : {"ship.thrust", "ship.mass", "ship.max_speed", "gun.muzzle_velocity"})
            QCOMPARE(slider(key).visibleRegion().boundingRect(), slider(key).rect());
    }

    void thrustAndMassChangeTheNextTick()
    {
        open(Scenario{});
        trigger("refly");
        QTest::keyPress(native(), Qt::Key_D);
        for (const char* key : {"ship.thrust", "ship.mass"}) {
            const double before = advance(10).ship.velocity.x;
            dragSlider(key, 100);
            QVERIFY(Key(key).get(document().parameters()) > 2 * findParameter(key)->defaultValue());
            const ShipParameters& ship = document().parameters().player().ship;
            COMPARE_NEAR(advance(1).ship.velocity.x - before, ship.thrust / ship.mass / 100);
        }
    }

    void maxSpeedHoldsBackAShipThatIsFlyingInRealTime()
    {
        open(Scenario{.ship = {.velocity = {200, 0}}});
        press(Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(view().frame()->clock.tick() > 0, 60'000);
        dragSlider("ship.max_speed", -100);
        const double limit = document().parameters().player().ship.maxSpeed;
        QVERIFY(limit < 100);
        QTRY_COMPARE_WITH_TIMEOUT(view().frame()->ship.velocity.x, limit, 60'000);
    }

    void muzzleVelocityChangesTheNextShot()
    {
        open(Scenario{});
        dragSlider("gun.muzzle_velocity", 100);
        QVERIFY(document().parameters().gun().muzzleVelocity > 1000);
        press(Qt::Key_Space);
        COMPARE_NEAR(glm::length(advance(1).shots.at(0)) / frame().clock.dt(),
                     document().parameters().gun().muzzleVelocity);
    }

    void oneDragIsOneUndoStep()
    {
        dragSlider("ship.thrust", 30);
        const double first = document().parameters().player().ship.thrust;
        dragSlider("ship.thrust", 30);
        QCOMPARE(document().undoStack().count(), 2);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(frame().parameters->player().ship.thrust, first);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(field("ship.thrust").text(), "100 kg·u/s²");
        QVERIFY(!window().isWindowModified());
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(frame().parameters->player().ship.thrust, first);
        QVERIFY(window().isWindowModified());
    }

    void aTypedValueStaysExactAndWidensItsSlider()
    {
        for (const double value : {0.004, 123.456789, 2.5e6}) {
            enter(field("ship.thrust"), QString::number(value, 'g', 12));
            click(field("ship.thrust"));
            dragSlider("ship.thrust", 0);
            QCOMPARE(frame().parameters->player().ship.thrust, value);
            QVERIFY(slider("ship.thrust").span().contains(value));
        }
        enter(field("ship.max_speed"), "75 u/s");
        QCOMPARE(frame().parameters->player().ship.maxSpeed, 75.0);
    }

    void badTypingChangesNothing()
    {
        for (const char* text : {"0", "heavy", "1,5", "1,000", "nan", ""}) {
            enter(field("ship.mass"), text);
            QVERIFY2(field("ship.mass").property("refused").toBool(), text);
            press(Qt::Key_Escape);
            QCOMPARE(field("ship.mass").text(), "1 kg");
        }
        QCOMPARE(document().undoStack().count(), 0);
    }

    void aDecimalCommaLocaleTakesItsCommaAndAnUnambiguousPoint()
    {
        QLocale::setDefault(QLocale::German);
        enter(field("ship.mass"), "1,5");
        QCOMPARE(field("ship.mass").text(), "1,5 kg");
        enter(field("ship.mass"), "0.125");
        enter(field("ship.mass"), "2.000");
        QCOMPARE(document().parameters().player().ship.mass, 0.125);
    }

    void aRefusedNumberIsExplainedOnTabToo()
    {
        click(field("ship.mass"));
        press(Qt::Key_A, Qt::ControlModifier);
        type("-3");
        press(Qt::Key_Tab);
        QTRY_VERIFY(QToolTip::isVisible() && QToolTip::text().startsWith("It must be from"));
        QCOMPARE(document().parameters().player().ship.mass, 1.0);
    }

    void resetGoesToTheFilesValueAndTheMenuToTheDefault()
    {
        open(Preset{.parameters = Values{.ship = {.thrust = 250}}});
        dragSlider("ship.thrust", 30);
        const QWidget& row = child<QWidget>("ship.thrust");
        click(child<QToolButton>({}, &row));
        QCOMPARE(document().parameters().player().ship.thrust, 250.0);
        QVERIFY(!child<QToolButton>({}, &row).isEnabled());
        row.actions().at(0)->trigger();
        QCOMPARE(document().parameters().player().ship.thrust, 100.0);
    }

    void searchReachesIntoFoldedGroups()
    {
        search("limit diag");
        const QCheckBox& box = child<QCheckBox>({}, &child<QWidget>("ship.limit_diagonal"));
        QVERIFY(box.isVisible());
        click(box);
        QVERIFY(frame().parameters->player().ship.limitDiagonal);
    }

    void searchRunsACommand()
    {
        search("pin to");
        QVERIFY(document().pin());
    }

    void aSmallDragMakesASmallChangeWhateverTheValue()
    {
        for (const double value : {0.44, 440.0, 44000.0}) {
            enter(field("ship.thrust"), QString::number(value));
            dragSlider("ship.thrust", 16);
            const double factor = document().parameters().player().ship.thrust / value;
            QVERIFY2(factor > 1.05 && factor < 1.25, qPrintable(QString::number(factor)));
        }
    }

    void shiftMakesADragFine()
    {
        const QPoint handle = inWindow(slider("ship.thrust"), slider("ship.thrust").handleCentre());
        QTest::mousePress(native(), Qt::LeftButton, Qt::ShiftModifier, handle);
        QTest::mouseEvent(QTest::MouseMove, native(), Qt::NoButton, Qt::ShiftModifier,
                          handle + QPoint(16, 0));
        QTest::mouseRelease(native(), Qt::LeftButton, Qt::ShiftModifier, handle + QPoint(16, 0));
        COMPARE_WITHIN(document().parameters().player().ship.thrust, 101.5, 1);
    }

    void aSliderThatIsTabbedToTakesTheArrows()
    {
        click(field("ship.thrust"));
        slider("ship.thrust").setFocus(Qt::TabFocusReason);
        press(Qt::Key_Right);
        QVERIFY(document().parameters().player().ship.thrust > 100);
    }

    void theCellSizeAndTheMethodReachThePoller()
    {
        open(Scenario{.targets = {{{900, 900, 0}}}, .barrages = {{.count = 10}}});
        search("cell size");
        enter(field("polling.cell_size"), "64");
        QCOMPARE(advance(1).cost.cellSize, 64.0);
        dragSlider("polling.cell_size", -200);
        QCOMPARE(field("polling.cell_size").text(), "auto");
        search("polling method");
        press(Qt::Key_Down);
        QCOMPARE(advance(1).cost.pairTests, 10U);
    }
};

TEST_SUITE(TuningTest)
#include "tuning_test.moc"
