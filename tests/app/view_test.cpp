#include "style/theme.h"
#include "support/pixels.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"
#include "support/values.h"
#include "support/window_test.h"

#include <QLineSeries>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// A ship that drifts up past a still target: the lead takes 1 s, and the aim is 300 u below the impact.
const Scenario drifting{.ship = {.velocity = {0, 300}}, .targets = {{{400, 0, 0}}}};

} // namespace

class ViewTest : public WindowTest {
    Q_OBJECT

private slots:
    void impactAndAimPointsStandWhereTheMathsSays()
    {
        open(drifting);
        const Camera& camera = view().camera();
        COMPARE_NEAR(anchorOf(label("impact in 1.00 s")), pixel(camera.toScreen({400, 0})));
        COMPARE_NEAR(anchorOf(label("aim here")), pixel(camera.toScreen({400, -300})));
        QVERIFY(hasColourNear(view().grab().toImage(), camera.toScreen({400, 0}), theme::impact));
    }

    void clickingTheAimPointHits()
    {
        open(Preset{.parameters = Values{.ship = {.maxSpeed = 300}}});
        open(drifting);
        trigger("shot_impacts");
        const Vec2 aim = anchorOf(label("aim here"));
        QTest::mouseClick(native(), Qt::LeftButton, {}, inWindow(view(), {aim.x, aim.y}));
        advance(50);
        COMPARE_WITHIN(frame().impacts.at(0).time, 0.47, 0.02);
        QVERIFY(label("next hit"));
        QCOMPARE(advance(50).totals.kills, 1U);
    }

    void overlaysFollowASliderWhilePaused()
    {
        open(drifting);
        dragSlider("gun.muzzle_velocity", 100);
        const double time =
            400 / std::sqrt(std::pow(document().parameters().gun().muzzleVelocity, 2) - 300 * 300);
        QVERIFY(time < 0.5);
        COMPARE_NEAR(anchorOf(label("aim here")), pixel(view().camera().toScreen({400, -300 * time})));
        QCOMPARE(frame().clock.tick(), 0);
    }

    void verdictsAndSecondSolutionsAreSpelledOut()
    {
        open(Scenario{.targets = {{{300, 0, 0}, {600, 0, 0}}}});
        QVERIFY(label("cannot be caught") && !label("aim here"));
        open(Scenario{.targets = {{{1500, 0, 0}}}});
        QVERIFY(label("out of reach") && !label("impact in"));
        open(Scenario{.targets = {{{200, 0, 0}, {-600, 300, 0}}}});
        QVERIFY(label("impact in 0.20 s") && label("second solution, 1.00 s"));
    }

    void everyOverlayHasASwitchThatChangesThePicture()
    {
        open(Preset{.parameters = Values{.gun = {.lifetime = 1},
                                         .lockOn = {.radius = 400},
                                         .missile = {.launch = Launch::Auto, .speed = 100}}});
        open(Scenario{.ship = {.velocity = {0, 50}},
                      .targets = {{{400, 0, 0}, {-600, 300, 0}, 10, 99}},
                      .script = {{.aim = Aim{Aim::Mode::Lead}, .pressed = Trigger::Primary}}});
        advance(20);
        const auto picture = [this] {
            frame();
            return view().grab().toImage();
        };
        for (const char* name : {"impact_point", "aim_point", "second_solution", "shot_path", "gun_reach",
                                 "shot_impacts", "lock_circle", "missile_intercepts", "coasting_path",
                                 "velocities", "trails", "grid_cells", "controls", "verdict"}) {
            if (name == QByteArray("verdict"))
                advance(60);
            const QImage before = picture();
            trigger(name);
            QVERIFY2(picture() != before, name);
            trigger(name);
            QVERIFY2(picture() == before, name);
        }
    }

    void theViewFollowsPansAndZoomsAboutTheCursor()
    {
        open(drifting);
        advance(50);
        COMPARE_NEAR(view().camera().centre(), frame().ship.position);
        const Vec2 held = view().camera().toWorld({100, 200});
        drag(view(), {100, 200}, {300, 260}, Qt::RightButton);
        advance(50);
        QVERIFY(!child<QAction>("follow").isChecked());
        const double scale = view().camera().scale();
        QWheelEvent wheel({300, 260}, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view(), &wheel);
        QVERIFY(view().camera().scale() > scale);
        COMPARE_NEAR(view().camera().toWorld({300, 260}), held);
        press(Qt::Key_C);
        COMPARE_NEAR(view().camera().centre(), frame().ship.position);
    }

    void aTinyOrAHugeGameLooksAlikeOnceFitted()
    {
        for (const double speed : {0.5, 10'000.0}) {
            open(Preset{.parameters = Values{.ship = {.thrust = speed / 2, .maxSpeed = speed},
                                             .gun = {.muzzleVelocity = 2.5 * speed, .radius = 0}}});
            open(drifting);
            trigger("fit_to_preset");
            const Vec2 ship = pixel(view().camera().toScreen(frame().ship.position));
            COMPARE_WITHIN(glm::distance(anchorOf(label("impact in")), ship), 350, 150);
        }
    }

    void theSameTargetsLockAtEveryZoomAndSize()
    {
        open(
            Preset{.parameters = Values{.lockOn = {.maxLocks = 256}, .missile = {.launch = Launch::Manual}}});
        open(Scenario{.swarms = {{{.position = {0, 0, 600}}, 80, {.size = {900, 900, 2000}}}}});
        std::vector<bool> firstLocks;
        for (const auto& [size, zoom] :
             {std::pair(QSize(1366, 720), 1.0), {{900, 600}, 0.1}, {{1900, 1100}, 60.0}}) {
            window().resize(size);
            view().zoom(zoom);
            press(Qt::Key_R);
            const Frame& shown = advance(1);
            QPainter unused;
            const Hulls none;
            const Canvas canvas(unused, view().camera(), shown.perspective(), none);
            std::vector<bool> locks;
            for (const BodySprite& target : shown.targets()) {
                const double fromCentre =
                    distance(canvas.at(target.body.position), canvas.at(shown.lockCircle));
                QCOMPARE(target.locked, fromCentre <= canvas.pixels(120));
                locks.push_back(target.locked);
            }
            if (firstLocks.empty())
                firstLocks = locks;
            QCOMPARE(locks, firstLocks);
        }
        COMPARE_WITHIN(static_cast<double>(frame().locks), 25, 20);
    }

    void aDeepTargetIsDrawnNearerSmallerAndDimmer()
    {
        open(Scenario{.targets = {{{400, 0, 0}, {}, 40}, {{-400, 0, 600}, {}, 40}}});
        const QImage image = view().grab().toImage();
        const auto red = [&](double x) {
            return qRed(image.pixel(view().camera().toScreen({x, -14}).toPoint()));
        };
        QVERIFY(red(400) > red(-200) && red(-200) > theme::space.red());
        QCOMPARE(red(-235), theme::space.red());
    }

    void extremeZoomsAndPixelRatiosPaintTheShip()
    {
        open(sceneScenario(SceneKind::HugeTarget, 5000));
        trigger("grid_cells");
        const Frame& crowded = advance(2);
        for (const double zoom : {1e-30, 1e-4, 1.0, 1e3, 1e30}) {
            Camera camera = view().camera();
            camera.zoom(zoom, QRectF(view().rect()).center());
            Picture picture;
            picture.paint(crowded, camera, {.overlays = ~Overlays(), .pixelRatio = 2});
            QCOMPARE(picture.image().size(), view().size() * 2);
            QVERIFY(hasColourNear(picture.image(), QRectF(view().rect()).center(), theme::ship, 11, 40));
            QVERIFY(picture.labels().size() < 12);
        }
    }

    void chartsHoldTheFlightsData()
    {
        open(Scenario{.targets = {{{900, 900, 0}}, {{-900, 900, 0}}},
                      .script = {{.thrust = Vec2(1, -0.5), .pressed = Trigger::Primary}}});
        advance(100);
        const auto last = [this](const char* chart, int series) {
            return pixel(qobject_cast<QLineSeries*>(child<StripChart>(chart).chart()->series().at(series))
                             ->points()
                             .constLast());
        };
        COMPARE_NEAR(last("velocity", 0), Vec2(1, std::hypot(100, 50)));
        COMPARE_NEAR(last("velocity", 1), Vec2(1, 100));
        COMPARE_NEAR(last("velocity", 2), Vec2(1, -50));
        COMPARE_NEAR(last("velocity", 3).y, 200);
        QVERIFY(last("polling", 0).y > 0);

        auto& chart = child<StripChart>("polling");
        QCoreApplication::processEvents();
        moveMouse(chart, chart.chart()->mapToPosition({0.9, 0}) - QPointF(0, 20));
        QCOMPARE(chart.readOut().mid(2), (QStringList{"pairs tested: 0", "all pairs: 10"}));

        chooseInNextFileDialog(scratch().filePath("v"));
        trigger("velocity");
        const QByteArrayList rows = scratch().read("v.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 101);
        QCOMPARE(rows.first(), "time,speed,vx,vy,speed_limit");
        QVERIFY(rows.last().startsWith("1,") && rows.last().endsWith(",100,-50,200"));

        trigger("restart");
        frame();
        QCOMPARE(qobject_cast<QLineSeries*>(chart.chart()->series().at(0))->points(), QList{QPointF(0, 0)});
    }

    void thinningKeepsSpikes()
    {
        Samples samples;
        for (int tick = 0; tick < 10'000; ++tick)
            samples.push_back({.time = tick / 1000.0, .velocity = {tick == 4321 ? 99 : 1, 0}});
        const QList<QPointF> points = thinned(samples, velocityChart().curves[1], 0, 0.05);
        QVERIFY(points.size() <= 410);
        QVERIFY(points.contains(QPointF(4.321, 99)));
    }
};

TEST_SUITE(ViewTest)
#include "view_test.moc"
