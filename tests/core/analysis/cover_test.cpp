#include "live/frame.h"
#include "support/checks.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Frame frameOf(const World& world, Aim aim = Aim::at(0))
{
    Frame frame;
    capture(frame, world, aim, {});
    return frame;
}

/// What the overlays foresee among obstacles, against what then happens.
class CoverTest : public QObject {
    Q_OBJECT

private slots:
    void theCoastingPathBendsAsTheShipWill()
    {
        const Scenario scenario{.duration = 3,
                                .ship = {.velocity = {120, 0}},
                                .obstacles = {{.position = {200, -250}, .radius = 80, .gravity = 200}}};
        const Coasting coasting = frameOf(World({}, shared(scenario))).coasting;
        const Vec2 end = fly({}, scenario).ship().position;
        QVERIFY(end.y < -50);
        COMPARE_NEAR(coasting.seconds.at(2), end);
        COMPARE_NEAR(coasting.path.back(), end);
    }

    void theCoastingPathEndsAtAnObstacle()
    {
        const Coasting coasting =
            frameOf(
                World({}, shared({.ship = {.velocity = {100, 0}}, .obstacles = {{.position = {210, 0}}}})))
                .coasting;
        QVERIFY(coasting.meetsObstacle);
        COMPARE_WITHIN(coasting.path.back(), Vec2(150, 0), 1.01); // a tick's way
    }

    void aTargetIsInCoverJustWhenTheShotIsStopped()
    {
        int covered = 0;
        for (int step = 0; step < 20; ++step) {
            const Scenario scenario{.duration = 2,
                                    .targets = {{{600, 0, 0}, {0, 150, 0}}},
                                    .script = oneShot(lead),
                                    .obstacles = {{.position = {300, 12.0 * step - 30}}}};
            const Frame frame = frameOf(World({}, shared(scenario)), lead);
            const Outcome outcome = fly({}, scenario);
            const Events blocked = outcome.of(EventType::Blocked);
            QCOMPARE(frame.intercepts.at(0).solutions.at(0).isCovered, !blocked.empty());
            QCOMPARE(frame.shotPath.impact.has_value(), blocked.empty());
            if (!blocked.empty())
                COMPARE_NEAR(frame.shotPath.end, planar(blocked.front().position));
            covered += blocked.empty() ? 0 : 1;
        }
        QVERIFY(covered > 3 && covered < 17);
    }

    void aCloakedShipHasNoInterceptFromAfar()
    {
        const Parameters cloaked = Values{.ship = {.visibleWithin = 300}};
        for (const double distance : {250.0, 350.0})
            QCOMPARE(frameOf(World(cloaked, shared({.ships = {{.start = {.position = {distance, 0}}}}})))
                         .intercepts.size(),
                     distance < 300 ? 1U : 0U);
    }
};

} // namespace

TEST_SUITE(CoverTest)
#include "cover_test.moc"
