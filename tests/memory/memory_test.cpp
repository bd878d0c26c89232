#include "support/allocations.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/scenes/flying.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

std::int64_t allocationsOnceSteady(const Parameters& parameters, Scenario scenario, unsigned threads,
                                   int settlingTicks)
{
    scenario.script = {{.thrust = Vec2(1, 0), .aim = lead, .pressed = Trigger::Primary}};
    Flight flight(parameters, shared(scenario));
    Workspace workspace({&poolOf(threads)});
    for (int tick = 0; tick < settlingTicks; ++tick)
        flight.step(workspace);
    const std::int64_t before = allocationCount();
    for (int tick = 0; tick < settlingTicks; ++tick)
        flight.step(workspace);
    return allocationCount() - before;
}

std::int64_t bytesAfterATick(const Scenario& scenario)
{
    const std::int64_t before = liveBytes();
    Flight flight({}, shared(scenario));
    Workspace workspace;
    flight.step(workspace);
    return liveBytes() - before;
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    void theCounterCounts()
    {
        const std::int64_t before = allocationCount();
        const World world({}, shared({.targets = {{}}}));
        QVERIFY(allocationCount() > before);
    }

    void theCounterCountsWhatIsAlignedToACacheLine()
    {
        const std::int64_t before = liveBytes();
        {
            const std::vector<Body> bodies(1000);
            QCOMPARE(liveBytes() - before, static_cast<std::int64_t>(bodies.size() * sizeof(Body)));
            QVERIFY(std::bit_cast<std::uintptr_t>(bodies.data()) % alignof(Body) == 0);
        }
        QCOMPARE(liveBytes(), before);
    }

    void aSteadyDogfightAllocatesNothing()
    {
        Scenario scenario;
        for (const Behaviour behaviour :
             {Behaviour::Coast, Behaviour::Jink, Behaviour::Orbit, Behaviour::Flee, Behaviour::Dodge})
            scenario.swarms.push_back(
                {{.behaviour = behaviour, .relativeTo = Anchor::Ship, .staysFor = 3, .respawnAfter = 0.2},
                 10,
                 {.size = {900, 900, 20}}});
        for (const PollingMethod method : {PollingMethod::Grid, PollingMethod::AllPairs})
            QCOMPARE(
                allocationsOnceSteady(
                    Values{.gun = {.fireRate = 50}, .missile = {.launch = Launch::Auto}, .polling = {method}},
                    scenario, 1, 1000),
                0);
    }

    void aSteadyFightOfPilotsAllocatesNothing()
    {
        const std::vector<Mount> mounts{{.trigger = Trigger::PointDefence},
                                        {},
                                        {Roster::lance},
                                        {Roster::seeker},
                                        {.weapon = Roster::seeker, .trigger = Trigger::PointDefence}};
        const Parameters preset = Roster()
                                      .set("ship.hull", 1e9)
                                      .set("foe:ship.hull", 1e9)
                                      .set("foe:lock_on.radius", 2000)
                                      .set("seeker:missile.health", 1)
                                      .set("seeker:missile.interval", 0.25) // enough for a quadtree of them
                                      .set("world.arena", ArenaKind::Wrap)
                                      .mount(mounts, "foe");
        const Scatter field{.size = {900, 900, 0}};
        const Scenario melee{.ships = {{.type = "foe", .count = 4, .scatter = field},
                                       {.type = "foe", .team = homeTeam, .count = 3, .scatter = field}}};
        QCOMPARE(allocationsOnceSteady(preset, melee, 1, 3000), 0);
    }

    void aSteadyCrowdAllocatesNothing()
    {
        QCOMPARE(allocationsOnceSteady({}, sceneScenario(SceneKind::Mixed, 20'000), 2, 30), 0);
    }

    void aLiveShotCostsUnder150Bytes()
    {
        QVERIFY(bytesAfterATick(sceneScenario(SceneKind::Uniform, 50'000)) < std::int64_t{150} * 50'000);
    }

    void memoryDoesNotGrowWithTouchingPairs()
    {
        const Scenario heap{.swarms = {{{.health = 1e9}, 1000}}, .barrages = {{.count = 1000}}};
        QVERIFY(bytesAfterATick(heap) < 1'000'000); // a million pairs touch
    }
};

TEST_SUITE(MemoryTest)
#include "memory_test.moc"
