#include "parameters/value_field.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"
#include "support/values.h"
#include "support/window_test.h"

#include <QLabel>

using namespace driftlab;
using namespace driftlab::testing;

class FlyingTest : public WindowTest {
    Q_OBJECT

private slots:
    void theFirstLaunchIsAlreadyFlyingUntilThePilotTakesOver()
    {
        QCOMPARE(document().name(FileKind::Preset), "Classic drift");
        QVERIFY(advance(50).totals.shotsFired > 0);
        const std::uint64_t fired = frame().totals.shotsFired;
        QTest::keyPress(native(), Qt::Key_S);
        QCOMPARE(advance(50).ship.burn, Vec2(0, -1));
        QCOMPARE(frame().totals.shotsFired, fired);
        press(Qt::Key_G);
        QVERIFY(advance(50).totals.shotsFired > fired);
    }

    void lettersAndArrowsBothFly()
    {
        open(Scenario{});
        for (const auto& [key, burn] : {std::pair(Qt::Key_W, Vec2(0, 1)),
                                        {Qt::Key_A, {-1, 0}},
                                        {Qt::Key_S, {0, -1}},
                                        {Qt::Key_D, {1, 0}},
                                        {Qt::Key_Up, {0, 1}},
                                        {Qt::Key_Left, {-1, 0}},
                                        {Qt::Key_Down, {0, -1}},
                                        {Qt::Key_Right, {1, 0}}}) {
            QTest::keyPress(native(), key);
            QCOMPARE(advance(1).ship.burn, burn);
            QTest::keyRelease(native(), key);
            QCOMPARE(advance(1).ship.burn, Vec2(0, 0));
        }
    }

    void keysStillFlyAfterASliderOrAFieldIsTouched()
    {
        open(Scenario{});
        click(field("ship.mass"));
        dragSlider("ship.thrust", 20);
        const double thrust = document().parameters().player().ship.thrust;
        QTest::keyPress(native(), Qt::Key_Right);
        QCOMPARE(advance(1).ship.burn, Vec2(1, 0));
        QCOMPARE(document().parameters().player().ship.thrust, thrust);
        enter(field("ship.mass"), "2");
        QTest::keyPress(native(), Qt::Key_W);
        QCOMPARE(advance(1).ship.burn, Vec2(0, 1));
    }

    void noKeySticksWhenTheFocusLeaves()
    {
        open(Scenario{});
        QTest::keyPress(native(), Qt::Key_W);
        QTest::mousePress(native(), Qt::LeftButton, {}, inWindow(view(), {50, 200}));
        QCOMPARE(advance(1).ship.burn, Vec2(0, 1));
        QWidget other;
        other.show();
        QVERIFY(QTest::qWaitForWindowActive(&other));
        QCOMPARE(advance(100).ship.burn, Vec2(0, 0));
        QCOMPARE(frame().totals.shotsFired, 1U);
        QTest::mouseRelease(native(), Qt::LeftButton);
    }

    void typingAndShortcutsDoNotFly()
    {
        open(Scenario{});
        QTest::keyPress(native(), Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(advance(1).ship.burn, Vec2(0, 0));
        QTest::keyRelease(native(), Qt::Key_D, Qt::ControlModifier);
        click(field("ship.thrust"));
        QTest::keyPress(native(), Qt::Key_W);
        type("r ");
        QCOMPARE(advance(1).ship.burn, Vec2(0, 0));
        QCOMPARE(frame().clock.tick(), 2);
        QCOMPARE(frame().totals.shotsFired, 0U);
    }

    void theMouseAimsAndFires()
    {
        open(Scenario{.targets = {{.position = {-200, 200, 0}, .radius = 20}}});
        QTest::mouseClick(native(), Qt::LeftButton, {},
                          inWindow(view(), view().camera().toScreen({-200, 200})));
        COMPARE_WITHIN(advance(100).ship.aim, 135, 1);
        QCOMPARE(frame().totals.shotsFired, 1U);
        QCOMPARE(frame().totals.kills, 1U);
    }

    void autoAimLeadsTheTarget()
    {
        open(Scenario{.ship = {.velocity = {0, -100}}, .targets = {{{400, 0, 0}, {0, 150, 0}}}});
        press(Qt::Key_T);
        press(Qt::Key_Space);
        QCOMPARE(advance(150).totals.kills, 1U);
    }

    void aNoseShipTurnsStrafesAndLaunches()
    {
        open(Preset{.parameters =
                        Values{.ship = {.steering = Steering::Nose}, .missile = {.launch = Launch::Manual}}});
        open(Scenario{.targets = {{{0, 0, 900}}}});
        QTest::keyPress(native(), Qt::Key_A);
        COMPARE_NEAR(advance(50).ship.heading, 90);
        QTest::keyRelease(native(), Qt::Key_A);
        QTest::keyPress(native(), Qt::Key_E);
        press(Qt::Key_F);
        COMPARE_NEAR(advance(1).ship.burn, Vec2(1, 0));
        QCOMPARE(frame().totals.missilesFired, 1U);
    }

    void stepRestartAndTimeScaleHaveKeys()
    {
        press(Qt::Key_Period);
        press(Qt::Key_Period);
        QCOMPARE(frame().clock.tick(), 2);
        press(Qt::Key_R);
        QCOMPARE(frame().clock.tick(), 0);
        press(Qt::Key_BracketLeft);
        QCOMPARE(session().transport.timeScale(), 0.5);
    }

    void whatHappensIsHeardUnlessMutedAndMuteIsRemembered()
    {
        open(Preset{.parameters = Values{.missile = {.launch = Launch::Auto}}});
        open(Scenario{.targets = {{{0, 0, 100}}}, .script = {{.pressed = Trigger::Primary}}});
        QSet<Sound> heard;
        connect(&window().sound(), &SoundController::played, this, [&heard](Sound sound) { heard += sound; });
        advance(50);
        QCOMPARE(heard, (QSet{Sound::Lock, Sound::Shot, Sound::Launch, Sound::Explosion}));
        press(Qt::Key_M);
        heard.clear();
        press(Qt::Key_R);
        advance(50);
        QVERIFY(heard.isEmpty());
        relaunch();
        QVERIFY(window().sound().muteAction()->isChecked());
    }

    void anOverloadedFlightSaysThatItHasSlowed()
    {
        open(Preset{.parameters = Values{.world = {.tickRate = 1000}, .polling = {PollingMethod::AllPairs}}});
        open(sceneScenario(SceneKind::Uniform, 5000));
        for (int faster = 0; faster < 3; ++faster)
            press(Qt::Key_BracketRight);
        press(Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(child<QLabel>("warning").text().startsWith("Cannot keep up"), 60'000);
    }

    void theWindowAnswersAndClosesWhileBusy()
    {
        // A tick of all pairs at this size takes minutes, so a close that waited for it would time the test
        // out.
        open(Preset{.parameters = Values{.polling = {PollingMethod::AllPairs}}});
        open(sceneScenario(SceneKind::Uniform, 1'000'000));
        press(Qt::Key_P);
        QTRY_VERIFY_WITH_TIMEOUT(child<QLabel>("warning").text().contains("this tick has taken"), 60'000);
        dragSlider("ship.thrust", 30);
        QVERIFY(window().isWindowModified());
        QCOMPARE(view().frame()->clock.tick(), 0);
        answerNextMessage(QMessageBox::Discard);
        QVERIFY(window().close());
        destroyWindow();
    }
};

TEST_SUITE(FlyingTest)
#include "flying_test.moc"
