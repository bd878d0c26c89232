#include "analysis/forecast.h"
#include "control/flight.h"
#include "replay/state_hash.h"
#include "sim/contacts/contact_queue.h"
#include "sim/polling/avx2.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/crowds.h"
#include "support/scenes/flying.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

#include <set>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

struct Answer {
    std::vector<Contact> contacts;
    std::uint64_t pairTests;
};

Answer poll(const ContactQuery& query, const PollingParameters& parameters, unsigned threads = 1)
{
    Workspace workspace({&poolOf(threads)});
    const auto found = workspace.poller.poll(query, parameters, workspace.interrupt);
    std::ranges::sort(found);
    return {{found.begin(), found.end()}, workspace.poller.pairTests()};
}

constexpr PollingParameters byAllPairs{PollingMethod::AllPairs};

} // namespace

class PollingTest : public QObject {
    Q_OBJECT

private slots:
    void crowdsFlyTheSameWithTreesAsWithout()
    {
        for (const CrowdKind kind : crowdKinds) {
            for (const ArenaKind arena : {ArenaKind::Open, ArenaKind::Wrap}) {
                CrowdScene scene(kind, 0.2);
                scene.preset.rules.world.arena = arena;
                scene.preset.rules.world.width = scene.preset.rules.world.height = 700;
                // Ties, depths, a giant and a stray.
                scene.scenario.swarms.push_back({{.position = {50, 0, 0}, .damage = 1}, 3});
                scene.scenario.swarms.push_back({{}, 10, {Shape::Box, {900, 900, 900}, {0, 300}}});
                scene.scenario.targets = {{.position = {-500, 0, 0}, .radius = 200},
                                          {.position = {1e8, 0, 0}}};
                const auto hashWith = [&scene](std::size_t searchesWithoutTree) {
                    Flight flight(scene.preset, shared(scene.scenario));
                    Workspace workspace;
                    workspace.neighbours.searchesWithoutTree = searchesWithoutTree;
                    for (int tick = 0; tick < 100; ++tick)
                        flight.step(workspace);
                    return stateHash(flight.world());
                };
                QVERIFY2(hashWith(0) == hashWith(1'000'000), nameOf(kind).data());
            }
        }
    }

    void neitherAvx2NorTheOrderOfShotsChangesAContact()
    {
        for (const SceneKind kind : {SceneKind::Clustered, SceneKind::TwoTeams}) {
            Field field(kind, 5000);
            const auto contacts = [&field] {
                Poller poller;
                std::set<std::tuple<std::uint64_t, std::uint32_t, std::uint32_t>> found;
                for (const Contact& contact : poller.poll(field.query(), {}, {}))
                    found.emplace(field.shots.serials()[contact.projectile], contact.target,
                                  contact.nanoseconds);
                return found;
            };
            const bool hasAvx2 = std::exchange(usesAvx2, false);
            const auto plain = contacts();
            usesAvx2 = hasAvx2;
            ShotPool::Scratch scratch;
            field.shots.gather(scratch);
            QVERIFY(!std::ranges::is_sorted(field.shots.serials()));
            QCOMPARE_GT(plain.size(), 100U);
            QVERIFY(contacts() == plain);
        }
    }

    void gatheringTheTargetsChangesNoContactHoweverOutdatedItIs()
    {
        for (const SceneKind kind : {SceneKind::Clustered, SceneKind::Mixed}) {
            const Field field(kind, 10'000);
            const Answer reference = poll(field.query(), {});
            QCOMPARE_GT(reference.contacts.size(), 100U);
            const Field fewer(SceneKind::Uniform, 7000);
            const Field more(SceneKind::Uniform, 15'000);
            for (const Field* gathered : {&field, &fewer, &more}) {
                // With small cells, each target needs several entries.
                for (const double cellSize : {0.0, 7.0}) {
                    Poller poller;
                    poller.gatherTargets(gathered->targets);
                    const auto found = poller.poll(field.query(), {.cellSize = cellSize}, {});
                    QVERIFY(std::ranges::is_permutation(found, reference.contacts));
                }
            }
        }
    }

    void gatheredTargetsAreListedBesideTheirNeighbours()
    {
        const Field field(SceneKind::Uniform, 100'000);
        // The median distance between the entries that two shots read, when one follows the other on the
        // plane.
        const auto medianJump = [&field](TargetGrid& grid) {
            grid.build(field.query(), 0);
            const CellTable& table = grid.layers().front();
            std::vector<std::ptrdiff_t> jumps;
            const CellTable::Entry* last = nullptr;
            for (int x = -5000; x < 5000; x += 30) {
                const CellTable::Link link = table.head(table.map().bucketOf(table.map().pointAt({x, 0})));
                if (link == 0)
                    continue;
                if (const auto* entry = &table.entry(link); last != nullptr && entry != last)
                    jumps.push_back(std::abs(entry - last));
                last = &table.entry(link);
            }
            std::ranges::sort(jumps);
            return jumps.at(jumps.size() / 2);
        };
        TargetGrid grid;
        QCOMPARE_GT(medianJump(grid), 1000);
        grid.gather(field.targets);
        QCOMPARE_LT(medianJump(grid), 256);
    }

    void roundingToTheGridLosesNoTouchAtTheEndOfATick()
    {
        QVERIFY(holdsFor(300, [] {
            Random random(anyInteger(0, 1'000'000), Random::Stream::Spawn);
            const double radius = anyMagnitude(0.01, 1000);
            const Vec2 position = anyPoint(radius * 100);
            const Body target{onPlane(position), Vec3(0.0), radius, true};
            ShotPool shots;
            for (int shot = 0; shot < 50; ++shot) { // each ends its step just inside
                const Vec2 outward = random.direction();
                shots.add(position + outward * (1.999'999 * radius), outward * (-100 * radius), 0);
            }
            const Source source{.lifetime = 2};
            const ContactQuery query(shots, {&source, 1}, {&target, 1}, {}, Clock());
            return poll(query, {.cellSize = radius * anyMagnitude(0.005, 1000)}).contacts.size() ==
                   shots.size();
        }));
    }

    void theOverlayShowsTheCellsThatListATarget()
    {
        const World world(Values{.polling = {.cellSize = 50}},
                          shared({.targets = {{.position = {120, -5, 0}, .radius = 10}}}));
        const std::vector<CellBlock> blocks = occupiedCells(world);
        QCOMPARE(blocks.size(), 2U); // the ship has one too
        QVERIFY(blocks[0].low == Vec2(100, -50) && blocks[0].high == Vec2(150, 50));

        TargetGrid grid;
        grid.build(ContactQuery(world.shots, world.sources, world.bodies, {}, Clock()), 50);
        const CellMap& map = grid.layers().front().map();
        for (const Vec2 point : {Vec2(101, -49), Vec2(149, 49)})
            QVERIFY(grid.layers().front().head(map.bucketOf(map.pointAt(point))) != 0);
    }

    void contactsComeByTimeAndThenByAgeThoughSomeAreQueuedAgain()
    {
        QVERIFY(holdsFor(100, [] {
            Random random(anyInteger(0, 1'000'000), Random::Stream::Spawn);
            const auto anyDelay = [&random] { return static_cast<std::uint32_t>(random.uniform(0, 5)); };
            const auto serialOf = [](std::uint32_t projectile) { return 1000 - projectile; };
            std::vector<Contact> contacts;
            std::set<std::pair<std::uint32_t, std::uint32_t>> expected;
            for (std::uint32_t projectile = 0; projectile < 40; ++projectile) {
                contacts.push_back({anyDelay(), projectile, 0});
                expected.emplace(contacts.back().nanoseconds, serialOf(projectile));
            }
            ContactQueue queue(contacts, serialOf);
            while (!queue.empty() && !expected.empty()) {
                std::optional next = queue.front();
                if (expected.extract(expected.begin()).value() !=
                    std::pair(next->nanoseconds, serialOf(next->projectile)))
                    return false;
                if (random.uniform(0, 1) < 0.4)
                    next.reset();
                else
                    expected.emplace(next->nanoseconds += anyDelay(), serialOf(next->projectile));
                queue.replaceFront(next);
            }
            return queue.empty() && expected.empty();
        }));
    }

    void gridAndAllPairsFlyAlike()
    {
        std::uint64_t hits = 0;
        QVERIFY(holdsFor(400, [&hits] {
            const double extent = anyMagnitude(0.01, 1e7);
            const double speed = std::min(extent * anyMagnitude(0.1, 100), 1e7);
            const Scenario scenario = anyScenario(extent, speed);
            Parameters parameters =
                Values{.gun = {.muzzleVelocity = speed,
                               .fireRate = 200,
                               .radius = extent * anyNumber(0, 0.01),
                               .spread = 30},
                       .missile = {.launch = Launch::Auto},
                       .target = {.radius = extent / 30},
                       .world = {.collision = anyFlag() ? Collision::Swept : Collision::Point},
                       .polling = {.cellSize = anyFlag() ? 0 : extent * anyMagnitude(0.01, 10)}};
            const World grid = fly(parameters, scenario).world;
            parameters.rules.polling = byAllPairs;
            hits += grid.totals().hits;
            return stateHash(grid) == stateHash(fly(parameters, scenario).world);
        }));
        QVERIFY(hits > 5000);
    }

    void gridMissesNothingAmongWildlyMixedSizes()
    {
        std::size_t contacts = 0;
        QVERIFY(holdsFor(100, [&contacts] {
            Random random(anyInteger(0, 1'000'000), Random::Stream::Spawn);
            const auto magnitude = [&random](double low, double high) {
                return std::pow(10, random.uniform(low, high));
            };
            const Vec2 origin = anyPoint(anyMagnitude(1, 1e20));
            std::vector<Body> targets;
            ShotPool shots;
            for (int index = 0; index < 200; ++index) {
                const Vec2 position = origin + random.direction() * magnitude(0, 9);
                const double radius = magnitude(-3, random.uniform(-1, 6));
                targets.push_back({{position, radius * random.uniform(-1, 1)},
                                   {random.direction() * magnitude(-2, 4), 0},
                                   radius,
                                   index % 9 != 0});
                const Vec2 velocity = random.direction() * magnitude(0, index % 5 == 0 ? 7 : 3);
                shots.add(position + random.inDisc() * (2 * radius) - velocity * random.uniform(0, 0.01),
                          velocity, 0);
            }
            const Source source{.lifetime = 2};
            const ContactQuery query(shots, {&source, 1}, targets, {}, Clock());
            const Answer reference = poll(query, byAllPairs);
            contacts += reference.contacts.size();
            return poll(query, {.cellSize = anyFlag() ? 0 : anyMagnitude(1e-6, 1e7)}).contacts ==
                   reference.contacts;
        }));
        QVERIFY(contacts > 3000);
    }

    void theQuickLookForNearPairsMissesNoContact()
    {
        int touching = 0;
        int passedOver = 0;
        QVERIFY(holdsFor(2000, [&] {
            Random random(anyInteger(0, 1'000'000), Random::Stream::Spawn);
            const double size = anyMagnitude(0.01, 1000);
            const WorldParameters world{.arena = anyFlag() ? ArenaKind::Wrap : ArenaKind::Open,
                                        .width = 20 * size,
                                        .height = 20 * size};
            const Vec2 place = random.inDisc() * (10 * size);
            const Body target{onPlane(place), onPlane(random.inDisc() * (200 * size)), size, true};
            ShotPool shots;
            shots.add(Arena(world).wrapped(place + random.inDisc() * (7 * size)),
                      random.inDisc() * (400 * size), 0);
            const Source source{.radius = size, .lifetime = 2};
            const ContactQuery query(shots, {&source, 1}, {&target, 1}, world, Clock());
            const bool touches = !poll(query, byAllPairs).contacts.empty();
            touching += touches ? 1 : 0;
            passedOver += query.hasNearPair() ? 0 : 1;
            return !touches || query.hasNearPair();
        }));
        QCOMPARE_GT(std::min(touching, passedOver), 100);
    }

    void everyBenchmarkSceneMatchesAllPairs()
    {
        for (const SceneKind kind : {SceneKind::Uniform, SceneKind::Clustered, SceneKind::Mixed,
                                     SceneKind::FastShot, SceneKind::HugeTarget, SceneKind::Spread}) {
            const Field field(kind, 3000);
            const Answer reference = poll(field.query(), byAllPairs);
            QCOMPARE(reference.pairTests, field.shots.size() * field.targets.size());
            QVERIFY(kind == SceneKind::Spread || reference.contacts.size() > 50);
            QVERIFY(poll(field.query(), {}).contacts == reference.contacts);
        }
    }

    void outliersAddOnlyTheirOwnPairs()
    {
        constexpr std::uint32_t shots = 20'000;
        const std::uint64_t plain = poll(Field(SceneKind::Uniform, shots).query(), {}).pairTests;
        QVERIFY(plain < shots);
        QVERIFY(poll(Field(SceneKind::FastShot, shots).query(), {}).pairTests < plain + shots / 5);
        QVERIFY(poll(Field(SceneKind::HugeTarget, shots).query(), {}).pairTests < plain + shots * 11 / 10);
        QVERIFY(poll(Field(SceneKind::Spread, shots).query(), {}).pairTests < 2 * plain);
    }

    void largerCellsTestMorePairs()
    {
        const Field field(SceneKind::Uniform, 5000);
        QVERIFY(poll(field.query(), {.cellSize = 400}).pairTests >
                10 * poll(field.query(), {.cellSize = 10}).pairTests);
    }

    void threadsChangeNoBit()
    {
        const auto flyOn = [](unsigned threads) {
            Flight flight({}, shared(sceneScenario(SceneKind::Mixed, 140'000)));
            Workspace workspace({&poolOf(threads)});
            for (int tick = 0; tick < 3; ++tick)
                flight.step(workspace);
            return std::pair(stateHash(flight.world()), workspace.cost.pairTests);
        };
        QVERIFY(flyOn(1) == flyOn(4));
    }

    void aCopyOfAFlightFliesOnAlike()
    {
        QVERIFY(holdsFor(30, [] {
            Flight flight(Values{.gun = {.fireRate = 60, .spread = 5},
                                 .missile = {.launch = Launch::Auto, .interval = 0.05}},
                          shared(anyScenario(300, 300)));
            Workspace used;
            for (int tick = 0; tick < 20; ++tick)
                flight.step(used);
            Flight copy = flight;
            const std::uint64_t atCopy = stateHash(copy.world());
            Workspace fresh;
            for (int tick = 0; tick < 20; ++tick) {
                flight.step(used);
                copy.step(fresh);
            }
            return stateHash(copy.world()) == stateHash(flight.world()) && stateHash(copy.world()) != atCopy;
        }));
    }

    void aPollCanBeCancelledOrHurried()
    {
        const Field field(SceneKind::Uniform, 5000);
        Workspace workspace;
        workspace.interrupt.hurry = true;
        QCOMPARE(workspace.poller.poll(field.query(), byAllPairs, workspace.interrupt).size(),
                 poll(field.query(), {}).contacts.size());
        QVERIFY(workspace.poller.pairTests() < 5000);
        QVERIFY(workspace.interrupt.hurry); // the next tick would be as slow
        workspace.interrupt.cancel = true;
        QVERIFY_THROWS_EXCEPTION(TickCancelled,
                                 workspace.poller.poll(field.query(), byAllPairs, workspace.interrupt));
    }
};

TEST_SUITE(PollingTest)
#include "polling_test.moc"
