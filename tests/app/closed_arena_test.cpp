#include "style/theme.h"
#include "support/pixels.h"
#include "support/scenes/flying.h"
#include "support/suites.h"
#include "support/window_test.h"

using namespace driftlab;
using namespace driftlab::testing;

class ClosedArenaTest : public WindowTest {
    Q_OBJECT

    void openArena(ArenaKind kind, double width = 1600)
    {
        open(Preset{.parameters = Values{.world = {.arena = kind, .width = width, .height = 1000}}});
    }

    QPointF at(Vec2 point) const { return view().camera().toScreen(point); }

    QImage picture() const
    {
        frame();
        return view().grab().toImage();
    }

    /// Whether anything brighter than the grid is drawn near a point.
    bool isMarked(Vec2 point) const
    {
        const QImage patch = picture().copy(squareAbout(at(point), 4).toRect());
        for (int y = 0; y < patch.height(); ++y)
            for (int x = 0; x < patch.width(); ++x)
                if (patch.pixelColor(x, y).value() > theme::grid.value() + 8)
                    return true;
        return false;
    }

private slots:
    void wallsAreDrawnAndTheArenaStaysInView()
    {
        openArena(ArenaKind::Walls);
        open(Scenario{.ship = {.position = {600, 0}, .velocity = {200, 0}}});
        advance(150);
        QCOMPARE(view().camera().centre(), Vec2(0, 0));
        for (const Vec2 wall : {Vec2(-800, 100), Vec2(800, 300), Vec2(300, 500), Vec2(300, -500)})
            QVERIFY(hasColourNear(picture(), at(wall), theme::faint, 2));
    }

    void aBodyOnTheSeamShowsOnBothSidesAndNotBeyond()
    {
        openArena(ArenaKind::Wrap);
        for (const std::uint32_t crowd : {1U, 400U}) { // a crowd is drawn in another way
            open(Scenario{.targets = {{{790, 300, 0}, {}, 80}},
                          .swarms = {{{.position = {0, -300, 0}}, crowd}}});
            QVERIFY(isMarked({750, 300}) && isMarked({-765, 300}));
            QVERIFY(!isMarked({845, 300}) && !isMarked({-845, 300}));
        }
    }

    void theAimPointAcrossTheSeamCanBeClicked()
    {
        openArena(ArenaKind::Wrap);
        open(Scenario{.ship = {.position = {700, 0}}, .targets = {{{-700, 0, 0}, {0, 100, 0}}}});
        const Vec2 aim = anchorOf(label("aim here"));
        COMPARE_WITHIN(aim, pixel(at({-700, 41})), 1);
        QVERIFY(!isMarked({0, 20}));
        QTest::mouseClick(native(), Qt::LeftButton, {}, inWindow(view(), {aim.x, aim.y}));
        QCOMPARE(advance(50).totals.kills, 1U);
    }

    void pathsAndTheGhostCrossTheSeamAndNotTheArena()
    {
        openArena(ArenaKind::Wrap);
        open(
            Scenario{.ship = {.position = {600, 0}, .velocity = {200, 0}}, .script = {{.aim = Aim::at(90)}}});
        for (const char* overlay : {"gun_reach", "coasting_path", "velocities"})
            trigger(overlay);
        press(Qt::Key_K);
        advance(200);
        QVERIFY(isMarked({700, 0}) && isMarked({-720, 0}) && !isMarked({100, 0}));
        COMPARE_WITHIN(anchorOf(label("pinned")), pixel(at({-600, 0})), 1e-3);

        press(Qt::Key_P); // in flight the path is a trail
        QTRY_VERIFY(view().frame()->review->isLive);
        Picture live;
        live.paint(*view().frame(), view().camera(), {.overlays = Overlay::Trails});
        QVERIFY(hasColourNear(live.image(), at({700, 0}), theme::ship, 2, 170));
        QVERIFY(!hasColourNear(live.image(), at({100, 0}), theme::ship, 2, 170));
    }

    void aMissBeyondTheSeamCanBePicked()
    {
        openArena(ArenaKind::Wrap);
        open(Scenario{.ship = {.position = {600, 0}}, .targets = {{{-600, 61, 0}}}, .script = oneShot()});
        advance(250);
        drag(view(), at({-600, 0}), at({-600, 0}));
        COMPARE_WITHIN(anchorOf(label("aimed off by 50 u")), pixel(at({-600, 0})), 1);
        QVERIFY(!isMarked({300, 0}));
    }

    void aLargeArenaScrollsWithTheShipAndShowsWhatIsAcrossTheSeam()
    {
        openArena(ArenaKind::Wrap, 40'000);
        open(Scenario{.ship = {.position = {19'900, 0}}, .targets = {{{-19'900, 100, 0}, {}, 40}}});
        COMPARE_NEAR(view().camera().centre().x, 19'900);
        COMPARE_WITHIN(anchorOf(label("aim here")), pixel(at({20'100, 100})), 1e-3);
    }
};

TEST_SUITE(ClosedArenaTest)
#include "closed_arena_test.moc"
