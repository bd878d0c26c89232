#include "math/angles.h"
#include "replay/flight_script.h"
#include "replay/logs/track.h"
#include "replay/state_hash.h"
#include "sim/weapons/muzzle.h"
#include "support/checks.h"
#include "support/properties.h"
#include "support/scenes/fighting.h"
#include "support/scenes/flying.h"
#include "support/suites.h"

#include <numeric>
#include <random>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// A timeline with a workspace, which does all that it is asked at once.
struct Deck : Timeline {
    Deck(const Parameters& preset, const Scenario& scenario, std::size_t budget = defaultBudget)
        : Timeline(preset, shared(scenario), budget)
    {
    }

    const World& settle()
    {
        while (work(workspace)) {
        }
        return shown().world();
    }

    const World& flyOn(int ticks, const std::optional<Input>& pilot = std::nullopt)
    {
        for (; ticks > 0; --ticks) {
            settle();
            fly(pilot, workspace);
        }
        return settle();
    }

    const World& windTo(double time)
    {
        seek(time);
        return settle();
    }

    Workspace workspace;
};

const Input east{.thrust = {1, 0}};
const Scenario dogfight{
    .targets = {{.position = {400, 50, 0}, .behaviour = Behaviour::Dodge, .respawnAfter = 0.3},
                {.position = {50, 30, 300}, .behaviour = Behaviour::Jink, .respawnAfter = 0.5}},
    .swarms = {{{.behaviour = Behaviour::Orbit, .respawnAfter = 0.2}, 5, {.size = {900, 900, 0}}}},
    .barrages = {{.count = 20, .scatter = {.size = {600, 600, 0}, .speed = {100, 300}}}},
    .script = {{.at = 1.2, .settings = {{Key("gun.fire_rate"), 30}, {Key("ship.mass"), 2}}}}};
const Parameters armed = Values{.gun = {.fireRate = 12, .spread = 2}, .missile = {.launch = Launch::Auto}};

Input restlessPilot(int tick)
{
    return {.thrust = {std::sin(tick / 40.0), tick / 70 % 3 - 1},
            .aim = Aim::at(std::round(9000 * std::sin(tick / 50.0)) / 100),
            .held = tick % 90 < 70 ? Trigger::Primary : TriggerSet()};
}

/// Flies by hand, with a few changes on the way. Returns the state at each tick.
std::vector<std::uint64_t> flyRestlessly(Deck& deck, int ticks)
{
    std::vector<std::uint64_t> hashes{stateHash(deck.settle())};
    for (int tick = 0; tick < ticks; ++tick) {
        if (tick % 50 == 0 || tick % 77 == 0) {
            Parameters preset = deck.preset();
            (tick % 100 == 0 ? preset.player().ship.mass : preset.gun().muzzleVelocity) *= 1.1;
            deck.retune(preset);
        }
        hashes.push_back(stateHash(deck.flyOn(1, restlessPilot(tick))));
    }
    return hashes;
}

/// Circles a target at a distance, with the mouse exactly on the lead.
void aimPerfectly(Deck& deck)
{
    for (int tick = 0; tick < 500; ++tick) {
        const World& world = deck.settle();
        Input input{.thrust = directionOf(90 + tick / 4.0), .held = Trigger::Primary};
        Ship next = world.ships.front();
        steerShip(next.motion, input, world.definitionOf(next).ship, world.clock.dt());
        input.aim = Aim::at(Muzzle::of(world, next).leadAngle(world.bodies[0]));
        deck.flyOn(1, input);
    }
    deck.flyOn(200, Input{}); // until the last shot has landed
}

bool replaysFromItsScript(Deck& deck)
{
    const World& end = deck.windTo(infinity);
    const Parameters start = deck.branchAt(deck.length()).tuning().start();
    return stateHash(fly(start, scenarioOf(deck)).world) == stateHash(end);
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void aTrackGivesItsLatestValueHoweverItsKeysAreSpaced()
    {
        for (const double power : {1.0, 2.0, 0.5}) { // even, thinning out and crowding together
            const auto timeOf = [power](int key) { return 0.01 * std::pow(key, power); };
            Track<int> track;
            QCOMPARE(track.at(1), 0);
            for (int key = 1; key <= 200; ++key)
                track.append(timeOf(key), key);
            for (int key = 1; key <= 200; ++key) {
                QCOMPARE(track.at(timeOf(key) - 1e-6), key - 1);
                QCOMPARE(track.at(timeOf(key)), key);
                QCOMPARE(track.at(std::midpoint(timeOf(key), timeOf(key + 1))), key);
            }
        }
    }

    void seekingInAnyOrderGivesStraightPlayback_data()
    {
        QTest::addColumn<int>("budget");
        QTest::addColumn<int>("fewestKeyframes");
        QTest::addColumn<int>("mostKeyframes");
        QTest::newRow("ample") << static_cast<int>(Timeline::defaultBudget) << 8 << 8;
        QTest::newRow("thinned") << 250'000 << 1 << 5;
        QTest::newRow("nothing fits") << 1000 << 0 << 0;
    }

    void seekingInAnyOrderGivesStraightPlayback()
    {
        QFETCH(int, budget);
        QFETCH(int, fewestKeyframes);
        QFETCH(int, mostKeyframes);
        Deck deck(armed, dogfight, budget);
        const std::vector<std::uint64_t> hashes = flyRestlessly(deck, 400);
        QVERIFY(deck.settle().totals().kills > 3);
        QCOMPARE_GE(static_cast<int>(deck.flown().keyframeCount()), fewestKeyframes);
        QCOMPARE_LE(static_cast<int>(deck.flown().keyframeCount()), mostKeyframes);

        std::vector<int> ticks(hashes.size());
        std::iota(ticks.begin(), ticks.end(), 0);
        std::ranges::shuffle(ticks, std::mt19937(1));
        for (const int tick : ticks)
            QCOMPARE(stateHash(deck.windTo(tick / 100.0)), hashes[tick]);
    }

    void anHourOfPlayStaysWithinTheBudget()
    {
        constexpr std::size_t budget = 32 << 20; // an eighth of the default, so that everything has to thin
        Deck deck(
            {},
            {.targets =
                 {{.position = {300, 0, 0}, .relativeTo = Anchor::Ship, .staysFor = 3, .respawnAfter = 0}}},
            budget);
        std::uint64_t hashAtTenMinutes = 0;
        std::size_t most = 0;
        for (int tick = 1; tick <= 360'000; ++tick) {
            deck.fly(restlessPilot(tick), deck.workspace);
            most = std::max(most, deck.bytes());
            if (tick == 60'000)
                hashAtTenMinutes = stateHash(deck.settle());
        }
        QCOMPARE_LE(most, budget);
        QCOMPARE_GE(most, budget / 2);
        QCOMPARE(stateHash(deck.windTo(600)), hashAtTenMinutes);
    }

    void flyingFromThePastStartsANewFuture()
    {
        Deck deck({}, {});
        deck.flyOn(100, east);
        deck.windTo(0.3);
        COMPARE_NEAR(deck.flyOn(20, Input{.thrust = {0, 1}}).ships.front().motion.velocity, Vec2(30, 20));
        QCOMPARE(deck.length(), 0.5);
        deck.windTo(0);
        COMPARE_NEAR(deck.windTo(0.4).ships.front().motion.velocity, Vec2(30, 10));
    }

    void aNewFutureHasThePresentPreset()
    {
        Deck deck({}, {});
        deck.flyOn(50, east);
        deck.retune(Values{.ship = {.thrust = 10}});
        deck.flyOn(50, east);
        QCOMPARE(deck.windTo(0.2).parameters->player().ship.thrust, 100.0);
        COMPARE_NEAR(deck.flyOn(10, east).ships.front().motion.velocity.x, 21);
    }

    void aReflyIsAFreshRunWithThatValue()
    {
        Deck deck(armed, dogfight);
        flyRestlessly(deck, 300);
        const Scenario recorded = scenarioOf(deck);
        Parameters start = deck.flown().tuning().start();
        Parameters preset = deck.preset();
        start.gun().muzzleVelocity = preset.gun().muzzleVelocity = 321; // over the changes recorded for it
        deck.refly(preset);

        Flight fresh(start, shared(recorded), {Key("gun.muzzle_velocity")});
        while (fresh.world().clock.tick() < 300)
            fresh.step(deck.workspace);
        QCOMPARE(stateHash(deck.settle()), stateHash(fresh.world()));
        QVERIFY(stateHash(deck.settle()) != stateHash(deck.flown().head().world()));
    }

    void aReflyStartsWithTheRangeAndBecomesTheFlight()
    {
        Deck deck({}, {});
        deck.flyOn(100, east);
        deck.setRange(Range{0.6, 0.8});
        deck.refly(Values{.ship = {.thrust = 50}});
        COMPARE_NEAR(deck.settle().ships.front().motion.velocity.x, 60 + 20);
        QCOMPARE(deck.ghost(), &deck.flown());
        COMPARE_NEAR(deck.windTo(0.5).ships.front().motion.velocity.x, 50);

        deck.windTo(0.9);
        COMPARE_NEAR(deck.flyOn(2, east).ships.front().motion.velocity.x, 76);
        QCOMPARE(deck.ghost(), nullptr);
        COMPARE_NEAR(deck.windTo(0.7).ships.front().motion.velocity.x, 65);
        COMPARE_NEAR(deck.flown().history().sampleAt(0.7).velocity.x, 65);
    }

    void draggingBackEndsTheRefly()
    {
        Deck deck({}, {});
        deck.flyOn(10, east);
        deck.refly(Values{.ship = {.thrust = 50}});
        deck.settle();
        deck.refly({});
        COMPARE_NEAR(deck.settle().ships.front().motion.velocity.x, 10);
        QVERIFY(!deck.isReflown());
    }

    void aNewTickRateRefliesFromTheStart()
    {
        Deck deck({}, {});
        deck.flyOn(100, east);
        deck.setRange(Range{0.5, 1});
        deck.refly(Values{.world = {.tickRate = 30}});
        QCOMPARE(deck.settle().clock.tick(), 30);
        COMPARE_NEAR(deck.flyOn(3, east).ships.front().motion.velocity.x, 110);
    }

    void accuracyIsKeptWhereAnglesAreNot()
    {
        Deck deck({}, {.targets = {{.position = {500, 100, 0}, .velocity = {-20, 40, 0}, .health = 1000}}});
        aimPerfectly(deck);
        const std::uint64_t flown = deck.settle().totals().hits;
        QCOMPARE_GE(flown, 14U);

        deck.refly(Values{.ship = {.thrust = 110}});
        QCOMPARE(deck.settle().totals().hits, flown);
        deck.setAimStyle(AimStyle::SameAngles);
        const std::uint64_t withAngles = deck.settle().totals().hits;
        QCOMPARE_LT(withAngles, flown / 2);

        deck.flyOn(1); // what was on show becomes the flight, whichever style comes next
        const std::uint64_t committed = stateHash(deck.settle());
        deck.setAimStyle(AimStyle::KeepAccuracy);
        QVERIFY(replaysFromItsScript(deck));
        QCOMPARE(stateHash(deck.settle()), committed);
    }

    void theGhostFliesTheSameInputsWithAllOfAsValues()
    {
        Deck deck({}, {.script = {{.at = 0.1, .settings = {{Key("ship.mass"), 2}}}}});
        deck.flyOn(30, east);
        deck.retune(Values{.ship = {.thrust = 10}});
        deck.compareWith(Values{.ship = {.thrust = 40}, .world = {.tickRate = 50}});
        deck.flyOn(70, east);
        const auto ghostSpeed = [&deck] {
            const Snapshot* moment = deck.ghost()->at(deck.cursor());
            return moment == nullptr ? -1 : moment->world().ships.front().motion.velocity.x;
        };
        COMPARE_NEAR(ghostSpeed(), 40);
        deck.windTo(0.5);
        COMPARE_NEAR(ghostSpeed(), 20);
        deck.flyOn(10, Input{.thrust = {-1, 0}});
        COMPARE_NEAR(ghostSpeed(), 16);
    }

    void aCancelledReflyAppliesFromTheNextTick()
    {
        Deck deck({}, {});
        deck.flyOn(100, east);
        deck.refly(Values{.ship = {.thrust = 50}});
        for (int step = 0; step < 25; ++step)
            deck.work(deck.workspace);
        const auto progress = deck.progress().value_or(Timeline::Progress{});
        QCOMPARE(progress.task, Timeline::Progress::Task::Reflying);
        COMPARE_NEAR(progress.share, 0.25);
        deck.cancelWork();
        COMPARE_NEAR(deck.flyOn(2, east).ships.front().motion.velocity.x, 101);
    }

    void aReflyFliesThePilotsAgainAndItsScriptHoldsNoneOfTheirInput()
    {
        Deck deck(Roster(), {.ships = {{.type = "foe", .start = {{600, 100}}}}});
        deck.flyOn(150, restlessPilot(3));
        deck.flyOn(150, Input{.autopilot = true});
        const Vec2 foeWas = deck.settle().ships[1].motion.position;
        QVERIFY(replaysFromItsScript(deck));
        QVERIFY(!scenarioOf(deck).ships[0].script);
        QCOMPARE(scenarioOf(deck).script.back().autopilot, true);

        deck.refly(Roster().set("ship.thrust", 400));
        QCOMPARE_GT(glm::distance(deck.settle().ships[1].motion.position, foeWas), 1);
        QVERIFY(replaysFromItsScript(deck));
    }

    void aNewMountRefliesFromTheStartAndKeepsEarlierChanges()
    {
        Deck deck(Roster(), {});
        deck.flyOn(50, Input{.thrust = {1, 0}, .held = Trigger::Primary});
        deck.retune(Roster().set("ship.thrust", 10));
        deck.flyOn(50, Input{.thrust = {1, 0}, .held = Trigger::Primary});
        deck.setRange(Range{0.7, 1});
        deck.refly(Roster().set("ship.thrust", 10).mount({{}, {}, {}}));
        QCOMPARE(deck.settle().totals().shotsFired, 15U);
        COMPARE_NEAR(deck.settle().ships[0].motion.velocity.x, 55);
        deck.compareWith(Parameters());
        deck.flyOn(1);
        QCOMPARE(deck.ghost()->head().world().totals().shotsFired, 5U);
        QVERIFY(replaysFromItsScript(deck));
    }

    void aHandAimsEveryMountAlongTheCursor()
    {
        Deck deck(Roster().mount({{.position = {0, 30}}, {Roster::lance}}),
                  {.ships = {drifter({200, 0}, targetTeam, {0, 150})}});
        for (const MountState& mount :
             deck.flyOn(1, Input{.aim = Aim::at(5), .held = Trigger::Primary}).ships[0].mounts)
            COMPARE_NEAR(mount.bearing, 5);
        QCOMPARE(scenarioOf(deck).script.at(0).aim.value_or(Aim{}).mode, Aim::Mode::Ship);
    }

    void aSavedFlightIsCompactAndExact()
    {
        Deck deck(armed, dogfight);
        flyRestlessly(deck, 400);
        QCOMPARE_LT(scenarioOf(deck).script.size(), 80U);
        QVERIFY(replaysFromItsScript(deck));
    }

    void afterAnyRequestsTheFlightIsWhatItsScriptFlies()
    {
        QVERIFY(holdsFor(150, [] {
            Deck deck(armed, dogfight, anyFlag() ? Timeline::defaultBudget : 100'000);
            const auto anyTime = [&deck] { return anyNumber(0, deck.length()); };
            const auto anyPreset = [&deck] {
                Parameters preset = deck.preset();
                (anyFlag() ? preset.player().ship.mass : preset.gun().fireRate) = anyInteger(1, 9);
                preset.rules.world.tickRate =
                    anyInteger(0, 9) == 0 ? anyInteger(20, 120) : preset.rules.world.tickRate;
                return preset;
            };
            const std::vector<std::function<void()>> requests{
                [&] { deck.flyOn(anyInteger(1, 70), restlessPilot(anyInteger(0, 999))); },
                [&] { deck.flyOn(anyInteger(1, 70), restlessPilot(anyInteger(0, 999))); },
                [&] { deck.seek(anyTime()); },
                [&] { deck.retune(anyPreset()); },
                [&] { deck.refly(anyPreset()); },
                [&] { deck.setRange(Range{anyTime(), anyFlag() ? anyTime() : infinity}); },
                [&] { deck.compareWith(anyFlag() ? std::optional(anyPreset()) : std::nullopt); },
                [&] { deck.setAimStyle(anyFlag() ? AimStyle::KeepAccuracy : AimStyle::SameAngles); },
                [&] { deck.cancelWork(); }};
            for (int request = 0; request < 25; ++request) {
                requests[anyInteger(0, static_cast<int>(requests.size()) - 1)]();
                for (int step = anyInteger(0, 40); step > 0; --step)
                    deck.work(deck.workspace);
            }
            const double time = deck.windTo(anyTime()).clock.now();
            Scenario upToThen = scenarioOf(deck);
            upToThen.duration = time;
            return stateHash(fly(deck.branchAt(deck.length()).tuning().start(), upToThen).world) ==
                       stateHash(deck.settle()) &&
                   replaysFromItsScript(deck);
        }));
    }
};

TEST_SUITE(TimelineTest)
#include "timeline_test.moc"
