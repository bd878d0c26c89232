#include "analysis/waves/difficulty.h"
#include "formats/scenario/wave_sheet.h"
#include "sim/spawns/waves.h"
#include "support/checks.h"
#include "support/scenes/written.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Ship 0 kills a `hulk` or a target with one shot.
const QByteArray wavePreset = R"("ship": {"hull": 20}, "gun": {"damage": 10, "fire_rate": 10, "lifetime": 1},
    "effects": {"plating": {"name": "Thick plating", "add": {"ship.hull": 20}, "times": {"gun.damage": 2}}},
    "ships": {"hulk": {"name": "Old hulk", "ship": {"hull": 10}, "mounts": []}, "tug": {"mounts": []}})";
const QByteArray hulkAhead = R"("ships": [{"type": "hulk", "script": [], "position": [100, 0]}])";

/// Flies until `isDone`, or for ten minutes.
template <typename Predicate>
void flyUntil(Flight& flight, Predicate isDone)
{
    Workspace workspace;
    while (!isDone(flight.world()) && flight.world().clock.now() < 600)
        flight.step(workspace);
}

void flyToWave(Flight& flight, std::uint32_t number)
{
    flyUntil(flight, [number](const World& world) { return world.waves.begun == number; });
}

QString refusalOfSheet(const char* sheet)
{
    try {
        withWaveSheet({}, sheet, presetOf(wavePreset));
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return {};
}

/// How waves fly, and how their trials are counted.
class WaveRulesTest : public QObject {
    Q_OBJECT

private slots:
    void aWaveBeginsAfterItsPauseOrWithinItsTime()
    {
        Flight flight(presetOf(wavePreset),
                      shared(scenarioOf(keepsFiring + R"(, "waves": [{)" + hulkAhead + R"(},
            {"pause": 3, "targets": [{"position": [0, 300]}]}, {"within": 5, )" +
                                        hulkAhead + "}]")));
        const WaveProgress& waves = flight.world().waves;
        flyUntil(flight, [](const World& world) { return world.waves.clearedAt < infinity; });
        const double clearedAt = waves.clearedAt;
        flyToWave(flight, 2);
        COMPARE_NEAR(waves.beganAt, clearedAt + 3);
        flyToWave(flight, 3);
        COMPARE_NEAR(waves.beganAt, clearedAt + 8);

        // The target of wave 2 is never hit, so the waves run out of time.
        flyUntil(flight, hasEndedWithWaves);
        QVERIFY(isWaveOutOfTime(flight.world()));
        COMPARE_NEAR(flight.world().clock.now(), clearedAt + 8 + 120);
    }

    void partsComeBeforeTheRepairAndStay()
    {
        Flight flight(presetOf(wavePreset), shared(scenarioOf(keepsFiring + R"(, "waves": [
            {"targets": [{"position": [-100, 0], "velocity": [100, 0], "damage": 15}]},
            {"parts": ["plating"], "repair": 0.25, )" + hulkAhead +
                                                              R"(},
            {"ships": [{"type": "player", "script": [], "position": [0, 500]}]}])")));
        flyToWave(flight, 3);
        const World& world = flight.world();
        const Ship& own = world.ships[ownShip];
        QCOMPARE(world.healthOf(own.body), 20 - 15 + 0.25 * 40);
        QCOMPARE(world.weaponOf(own.firstSource).gun.damage, 20.0);
        QCOMPARE(world.fullHealthOf(world.ships.back().body), 20.0);
    }

    void aSkillFliesOnlyShipZero()
    {
        const World world(presetOf(R"("skills": {"Me": {"pilot": {"reaction": 0.33}}})"),
                          shared(scenarioOf(R"("ship": {"skill": "me"}, "ships": [{"type": "player"}])")));
        QCOMPARE(world.definitionOf(world.ships[0]).pilot.reaction, 0.33);
        QCOMPARE(world.definitionOf(world.ships[1]).pilot.reaction, PilotParameters().reaction);
    }

    void enemiesWithNoPositionArriveBeyondReach()
    {
        const Parameters preset = presetOf(wavePreset);
        const World world(
            preset,
            shared(scenarioOf(
                R"("waves": [{"ships": [{"type": "hulk", "count": 3}], "swarms": [{"count": 2}]}])")));
        QCOMPARE(std::ranges::count_if(world.bodies,
                                       [&](const Body& body) {
                                           return body.isEnemyOf(homeTeam) &&
                                                  glm::length(body.position) > preset.weapons[0].range();
                                       }),
                 5);
    }

    void aThousandWavesNeedNoMoreBodiesThanOne()
    {
        Scenario scenario =
            scenarioOf(keepsFiring + R"(, "waves": [{"pause": 0, )" + hulkAhead +
                       R"(, "targets": [{"position": [60, 0], "splits": 1, "split_speed": 0}]}])");
        scenario.waves.resize(limits::waves, scenario.waves.front());
        Flight flight(presetOf(wavePreset), shared(scenario));
        flyUntil(flight, hasEndedWithWaves);
        QCOMPARE(flight.world().totals().kills, 4 * limits::waves);
        QCOMPARE(flight.world().bodies.size(), 5U);
    }

    /// A trial is strong or weak for good, which is the worst case for copies. Half are strong, and pass
    /// each stage with a chance of 0.6; the weak have 0.3.
    void theIntervalsOfSplitTrialsCoverTheTruth()
    {
        constexpr int stages = 5;
        constexpr int repeats = 400;
        const auto passesAll = [](int count) { return (std::pow(0.6, count) + std::pow(0.3, count)) / 2; };
        Random random(1, Random::Stream::Search);
        std::array<int, 3> covered{};
        for (int repeat = 0; repeat < repeats; ++repeat) {
            Splitting splitting(200);
            std::vector<double> chances(splitting.trials());
            std::ranges::generate(chances, [&random] { return random.uniform(0, 1) < 0.5 ? 0.6 : 0.3; });
            Estimate last;
            Estimate meanChance;
            for (int stage = 0; stage < stages; ++stage) {
                std::vector<std::uint8_t> passed(chances.size());
                std::ranges::transform(chances, passed.begin(),
                                       [&random](double chance) { return random.uniform(0, 1) < chance; });
                last = splitting.shareOf(passed);
                meanChance =
                    splitting.meanOf(std::vector<std::optional<double>>(passed.begin(), passed.end()))
                        .value_or(Estimate{});
                const std::vector<double> before = chances;
                std::ranges::transform(splitting.split(passed), chances.begin(),
                                       [&before](std::size_t original) { return before[original]; });
            }
            const double truth = passesAll(stages) / passesAll(stages - 1);
            covered[0] += last.interval.value_or(Range{}).contains(truth) ? 1 : 0;
            covered[1] += meanChance.interval.value_or(Range{}).contains(truth) ? 1 : 0;
            covered[2] +=
                splitting.passedAll().interval.value_or(Range{}).contains(passesAll(stages)) ? 1 : 0;
            QCOMPARE_LT(last.margin(), 0.14); // the 14 unsplit trials that get so far would give 0.25
        }
        for (const int count : covered)
            QCOMPARE_GE(count, 0.92 * repeats);
    }

    /// A rock that kills passes the ship at an even spread of heights, of which half hit.
    void aWaveThatFewReachIsMeasuredAsWellAsTheFirst()
    {
        Scenario scenario =
            scenarioOf(R"("script": [{"at": 0, "fire": false}], "waves": [{"pause": 0, "swarms": [
            {"count": 1, "position": [-40, 0], "size": [0, 80], "velocity": [200, 0], "radius": 10, "damage": 99, "stays_for": 0.4}]}])");
        scenario.waves.resize(10, scenario.waves.front());
        const Difficulty difficulty =
            measureDifficulty({}, {.scenario = shared(scenario), .count = 400}, std::array{Id("novice")}, {});
        const WaveResult& last = difficulty.curves[0].waves[9];
        const Estimate cleared = last.cleared.value_or(Estimate{});
        QVERIFY(cleared.interval.value_or(Range{}).contains(0.5));
        QCOMPARE_LT(cleared.margin(), 0.07);
        QVERIFY(last.clearedAll.interval.value_or(Range{}).contains(1.0 / 1024));
        COMPARE_NEAR(last.hullLost.value_or(Estimate{}).value, 1 - cleared.value);
        QVERIFY(difficulty.spikes().empty());
    }

    void aTypicalDeathHappensAgainInItsScenario()
    {
        const Parameters preset = loadPreset(":/library/presets/campaign.json").parameters;
        Scenario scenario = loadScenario(":/library/scenarios/ten-waves.json");
        scenario.waves.resize(3);
        scenario.waves[2].ships = {{.type = "raider", .count = 12, .arrives = true}};
        const TrialPlan plan{.scenario = shared(scenario), .count = 4, .cast = {.skill = "average"}};
        const Difficulty difficulty = measureDifficulty(preset, plan, std::array{plan.cast.skill}, {});
        const TypicalDeath death = difficulty.curves[0].waves[2].death.value_or(TypicalDeath{});
        QCOMPARE(death.seeds.size(), 3U);
        Flight flight(preset, shared(scenarioOf(death, plan)));
        flyUntil(flight, hasEndedWithWaves);
        QCOMPARE(flight.world().waves.beganAt, death.waveBeganAt);
        COMPARE_NEAR(flight.world().clock.now(), death.diedAt);
    }

    void aSheetReadsTheSameHoweverItWasSaved()
    {
        const Parameters preset = presetOf(wavePreset);
        const Scenario clean =
            withWaveSheet({}, "name,hulk,tug,parts,repair\n=A,3,,,\nB,4,1,plating,0.5\n", preset);
        QCOMPARE(clean.waves[1].ships[0].count, 4U);
        QVERIFY(clean.endsWithWaves());
        QVERIFY(clean == withWaveSheet({},
                                       "Wave;Name;Old Hulk;TUG;Upgrades;Repair;Notes\r\n1;=A;3;0;;;easy\r\n"
                                       "2;\"B\"; 4 ;1;Thick plating;0,5;\r\n;;;;;;\r\nTotal;;7;1;;;\r\n",
                                       preset));
        const QString copied = waveSheetText(clean.waves, waveColumns(clean.waves, preset));
        QVERIFY(!copied.contains("\t="));
        QVERIFY(clean == withWaveSheet({}, copied.toStdString(), preset));

        const Scratch scratch;
        saveFile(scratch.filePath("waves.json"), clean);
        QVERIFY(clean == loadScenario(scratch.filePath("waves.json")));
    }

    void aBadSheetIsRefusedWithItsCause()
    {
        VERIFY_CONTAINS(refusalOfSheet("name,hluk\nA,3\n"), "\"hluk\" is no ship");
        VERIFY_CONTAINS(refusalOfSheet("name,hulk\nA,3\nB,2.5\n"), "line 3, hulk: a count");
        VERIFY_CONTAINS(refusalOfSheet("hulk,repair\n3,50\n"), "such as 50%");
        VERIFY_CONTAINS(refusalOfSheet("hulk,parts\n3,platin\n"), "plating");
        VERIFY_CONTAINS(refusalOfSheet("name,hulk\n" + QByteArray("A,1\n").repeated(1001)),
                        "the limit is 1000");
    }
};

} // namespace

TEST_SUITE(WaveRulesTest)
#include "wave_rules_test.moc"
