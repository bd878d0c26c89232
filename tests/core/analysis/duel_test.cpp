#include "analysis/duels/duel_report.h"
#include "analysis/duels/matrix.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/scenes/quick_roster.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Of the quick roster's ships, by their ids.
Matchup duelOf(const Parameters& preset, const Id& first, const Id& second,
               std::array<int, 2> counts = {1, 1})
{
    return {
        std::make_shared<const Parameters>(preset),
        {{{preset.findShip(first).value_or(0), counts[0]}, {preset.findShip(second).value_or(0), counts[1]}}},
        1};
}

Parameters quickRosterWith(std::initializer_list<Setting> settings)
{
    Parameters preset = quickRoster().parameters;
    applySettings(preset, settings);
    return preset;
}

DuelOutcomes outcomesOf(const Matchup& matchup, std::size_t seeds)
{
    DuelCache cache;
    return flySeeds(matchup, seeds, cache, {});
}

/// Made-up duels whose true score is `wins` + `draws` / 2. With the chance `alike`, a seed's two end the same
/// way.
DuelOutcomes madeUpDuels(double wins, double draws, double alike, Random random)
{
    DuelOutcomes outcomes(1000);
    for (std::size_t duel = 0; duel < outcomes.size(); ++duel) {
        const double drawn = random.uniform(0, 1);
        if (duel % 2 == 1 && random.uniform(0, 1) < alike)
            outcomes[duel] = outcomes[duel - 1];
        else if (drawn < wins || drawn >= wins + draws)
            outcomes[duel].result = drawn < wins ? DuelResult::Win : DuelResult::Loss;
    }
    return outcomes;
}

} // namespace

class DuelTest : public QObject {
    Q_OBJECT

private slots:
    void theSidesStartAtRestJustOutOfReachAndThenSwap()
    {
        const Matchup matchup = duelOf(quickRoster().parameters, "light", "heavy");
        const Scenario first = matchup.scenarioOf(4);
        const Scenario swapped = matchup.scenarioOf(5);
        const double distance = glm::distance(first.ship.position, first.ships.at(0).start.position);
        QCOMPARE_GT(distance, 200 + 1 + 10); // the shot's range, and the two radii
        QCOMPARE_LT(distance, 280);
        QCOMPARE(first.ship.velocity, Vec2(0.0));
        QCOMPARE(first.shipType, Id("light"));
        QCOMPARE(swapped.shipType, Id("heavy"));
        QCOMPARE(swapped.ship, first.ship);
        QCOMPARE(swapped.seed, first.seed);
        QCOMPARE_NE(matchup.scenarioOf(6).ship.position, first.ship.position);
        QCOMPARE_NE(matchup.scenarioOf(6).ship.heading, first.ship.heading);
    }

    void inAClosedArenaTheyStartAsFarApartAsFits()
    {
        for (const ArenaKind kind : {ArenaKind::Wrap, ArenaKind::Walls}) {
            Parameters preset = quickRoster().parameters;
            preset.rules.world = {.tickRate = 20, .arena = kind, .width = 120, .height = 100};
            for (std::size_t duel = 0; duel < 20; ++duel) {
                const Scenario start = duelOf(preset, "light", "heavy").scenarioOf(duel);
                QVERIFY(std::abs(start.ship.position.x) <= 60 && std::abs(start.ship.position.y) <= 50);
                QCOMPARE_GE(glm::length(Arena(preset.rules.world)
                                            .offset(start.ship.position, start.ships.at(0).start.position)),
                            48.9);
            }
        }
    }

    void twinsScoreExactlyHalfAndTheOtherOrderScoresTheRest()
    {
        const Parameters twins = quickRosterWith({{Key("ship.hull", "light"), 5}});
        QCOMPARE(DuelScore::of(outcomesOf(duelOf(twins, "light", "medium"), 20)).value, 0.5);

        const Parameters preset = quickRoster().parameters;
        const DuelOutcomes one = outcomesOf(duelOf(preset, "light", "medium"), 20);
        const DuelOutcomes other = outcomesOf(duelOf(preset, "medium", "light"), 20);
        for (std::size_t duel = 0; duel < one.size(); ++duel)
            QCOMPARE(one[duel], other[duel ^ 1U].reversed());
        QCOMPARE_LT(DuelScore::of(one).value, 0.45);
    }

    void threeBeatOne()
    {
        QCOMPARE_GE(
            DuelScore::of(outcomesOf(duelOf(quickRoster().parameters, "medium", "medium", {3, 1}), 10)).value,
            0.95);
    }

    void shipsThatCannotHarmEachOtherDrawAtOnce()
    {
        Parameters unarmed = quickRoster().parameters;
        for (ShipDefinition& ship : unarmed.ships)
            ship.mounts.clear();
        const Parameters armoured =
            quickRosterWith({{Key("ship.armour", "light"), 1}, {Key("ship.armour", "heavy"), 1}});
        for (const Parameters& preset : {unarmed, armoured})
            QCOMPARE(outcomesOf(duelOf(preset, "light", "heavy"), 2), DuelOutcomes(4, {DuelResult::Draw, 0}));
    }

    void aDuelEndsAsADrawOnceTheAmmunitionOrTheTimeIsGone()
    {
        const Matchup spent = duelOf(quickRosterWith({{Key("gun.ammo"), 2}}), "light", "heavy");
        QCOMPARE(flyDuel(spent, 0, {}).result, DuelResult::Draw);
        QCOMPARE_LT(flyDuel(spent, 0, {}).ticks, spent.timeLimit() * 20 / 2);

        const Matchup brief(std::make_shared<const Parameters>(quickRoster().parameters), {{{1}, {3}}}, 1,
                            0.5);
        QCOMPARE(flyDuel(brief, 0, {}), (DuelOutcome{DuelResult::Draw, 10}));
    }

    void aDeadShipsLastShotCanStillMakeItADraw()
    {
        const Parameters fragile = quickRosterWith(
            {{Key("ship.hull", "light"), 1}, {Key("ship.hull", "medium"), 1}, {Key("gun.radius"), 30}});
        QCOMPARE_GE(DuelScore::of(outcomesOf(duelOf(fragile, "light", "medium"), 10)).drawShare(), 0.8);
    }

    void theSameShipsInLargerUnitsScoreTheSame()
    {
        const Parameters small = quickRoster().parameters;
        Parameters large = small;
        for (const Key& key : allKeys(small))
            if (const std::string_view unit = key.spec().unit;
                unit == "u" || unit.find("u/s") != std::string_view::npos)
                key.set(large, 1000 * key.get(small));
        QCOMPARE(large.gun().muzzleVelocity, 500'000);
        COMPARE_WITHIN(DuelScore::of(outcomesOf(duelOf(large, "light", "medium"), 50)).value,
                       DuelScore::of(outcomesOf(duelOf(small, "light", "medium"), 50)).value, 0.011);
    }

    void intervalsCoverTheTruthWithEarlyStopping_data()
    {
        QTest::addColumn<double>("wins");
        QTest::addColumn<double>("draws");
        QTest::addColumn<double>("alike");
        QTest::newRow("even") << 0.5 << 0.0 << 0.0;
        QTest::newRow("the seed decides") << 0.6 << 0.0 << 1.0;
        QTest::newRow("many draws") << 0.2 << 0.7 << 0.3;
        QTest::newRow("ahead") << 0.85 << 0.02 << 0.3;
        QTest::newRow("lopsided") << 0.98 << 0.0 << 0.5;
    }

    void intervalsCoverTheTruthWithEarlyStopping()
    {
        QFETCH(const double, wins);
        QFETCH(const double, draws);
        QFETCH(const double, alike);
        const Matchup matchup = duelOf(quickRoster().parameters, "light", "heavy");
        constexpr int runs = 500;
        double covered = 0;
        for (int run = 0; run < runs; ++run) {
            DuelCache cache;
            cache.keep(matchup, madeUpDuels(wins, draws, alike, Random(run, Random::Stream::Duel)));
            const DuelScore score = scoreWithin(matchup, 0.05, cache, {});
            QCOMPARE_LE(score.margin(), 0.05);
            QCOMPARE(cache.duelsFlown(), 1000U); // none were real
            covered += score.interval.contains(wins + draws / 2) ? 1 : 0;
        }
        QCOMPARE_GE(covered / runs, 0.925);
        QVERIFY(wins > 0.9 || covered / runs <= 0.98); // nor are they needlessly wide
    }

    void theMediansIntervalCoversTheTrueOne()
    {
        Random random(1, Random::Stream::Duel);
        int covered = 0;
        for (int run = 0; run < 400; ++run) {
            std::vector<double> times(100);
            std::ranges::generate(times, [&random] { return -std::log(1 - random.uniform(0, 1)); });
            covered +=
                medianOf(times, times.size()).interval.value_or(Range{}).contains(std::numbers::ln2) ? 1 : 0;
        }
        COMPARE_WITHIN(covered / 400.0, 0.955, 0.03);
    }

    void aLopsidedPairStopsEarly()
    {
        DuelCache cache;
        const Parameters preset = quickRosterWith({{Key("ship.hull", "heavy"), 40}});
        const DuelScore lopsided = scoreWithin(duelOf(preset, "light", "heavy"), 0.05, cache, {});
        QCOMPARE(lopsided.value, 0);
        QCOMPARE(lopsided.duels(), 152); // 73 seeds would do, and they come in fours
    }

    void resultsDependOnNeitherThreadsNorOrderNorCache()
    {
        const Lineup lineup = Lineup::of(quickRoster().parameters);
        const DuelTerms terms{.margin = 0.1};
        DuelCache fresh;
        const ScoreMatrix plain = flyMatrix(lineup, allPairs(3), terms, fresh, {});

        DuelCache used;
        flyMatrix(lineup, allPairs(3), terms.within(0.07), used, {.executor = {&poolOf(3)}});
        QCOMPARE(flyMatrix(lineup, allPairs(3), terms, used, {}), plain);

        DuelCache tiny(nullptr, 10);
        QCOMPARE(flyMatrix(lineup, allPairs(3), terms, tiny, {.executor = {&poolOf(3)}}), plain);

        const std::size_t flown = fresh.duelsFlown();
        const ScoreMatrix backward = flyMatrix({lineup.preset, {3, 2, 1}}, allPairs(3), terms, fresh, {});
        QCOMPARE(fresh.duelsFlown(), flown);
        QCOMPARE(backward.at(2, 1).value_or(DuelScore{}).wins, plain.at(0, 1).value_or(DuelScore{-1}).wins);
    }

    void everyValueThatADuelDependsOnIsInItsFingerprint()
    {
        Parameters preset =
            Roster().mount({{topLevelGun}, {topLevelMissile}, {Roster::lance}, {Roster::seeker}}, "foe");
        preset.ships.push_back({.id = "bystander"});
        const std::uint64_t before = duelOf(preset, "player", "foe").fingerprint();
        for (const Key& key : allKeys(preset)) {
            Parameters changed = preset;
            const double value = key.get(preset);
            key.set(changed, key.spec().isNumeric() ? value + 1 : (value == 0 ? 1 : 0));
            const bool isIrrelevant = key.owner() == "bystander" || key.spec().key == "ship.cost" ||
                                      key.spec().group() == "target" || key.spec().group() == "polling";
            QVERIFY2((duelOf(changed, "player", "foe").fingerprint() == before) == isIrrelevant,
                     key.text().c_str());
        }
    }

    void aCancelledMatrixResumesWhereItWas()
    {
        const Lineup lineup = Lineup::of(quickRoster().parameters);
        const DuelTerms terms{.margin = 0.15};
        DuelCache cache;
        Interrupt interrupt;
        QVERIFY_THROWS_EXCEPTION(
            TickCancelled, flyPairs(lineup, allPairs(3), terms, cache, {&interrupt},
                                    [&interrupt](ShipPair, const DuelScore&) { interrupt.cancel = true; }));
        QCOMPARE_GT(cache.duelsFlown(), 0U);
        DuelCache unbroken;
        QCOMPARE(flyMatrix(lineup, allPairs(3), terms, cache, {}),
                 flyMatrix(lineup, allPairs(3), terms, unbroken, {}));
        QCOMPARE(cache.duelsFlown(), unbroken.duelsFlown());
    }

    void theBestStylesRescueABadlyFlownShip()
    {
        // It is faster and outranges the other, but its own pilot flies straight in.
        Parameters preset = quickRosterWith({{Key("ship.thrust", "light"), 600},
                                             {Key("ship.thrust", "heavy"), 60},
                                             {Key("ship.max_speed", "heavy"), 40},
                                             {Key("ship.radius", "heavy"), 30},
                                             {Key("gun.lifetime"), 0.9}});
        preset.weapons.push_back({.id = "club", .gun = {.lifetime = 0.45, .radius = 30, .damage = 9}});
        preset.ships[3].mounts = {{2}};
        preset.ships[1].pilot = {.style = PilotStyle::Joust};
        DuelCache cache;
        const Matchup own = duelOf(preset, "light", "heavy");
        const Matchup best = withBestStyles(own, cache, {.executor = {&poolOf(2)}});
        QVERIFY(scoreWithin(own, 0.15, cache, {}).isSurelyBehind());
        QVERIFY(scoreWithin(best, 0.15, cache, {}).isSurelyAhead());
        QCOMPARE(best.sides()[0].styles.at(3), 0);
        QCOMPARE(withBestStyles(duelOf(preset, "heavy", "light"), cache, {}).fingerprint(),
                 best.fingerprint());
    }

    void theReportMeasuresWhatHappened()
    {
        // An unarmed hulk that is too large to miss, against a gun that has energy for half of its rate.
        Parameters preset = quickRosterWith({{Key("ship.thrust", "heavy"), 0},
                                             {Key("ship.hull", "heavy"), 100},
                                             {Key("ship.radius", "heavy"), 100},
                                             {Key("gun.energy"), 10},
                                             {Key("gun.fire_rate"), 2},
                                             {Key("gun.damage"), 5},
                                             {Key("energy.capacity", "light"), 10},
                                             {Key("energy.regen", "light"), 10}});
        preset.ships[3].mounts.clear();
        const Matchup matchup = duelOf(preset, "light", "heavy");
        const DuelReport report = reportOn(matchup, 5, {});
        QCOMPARE(report.outcomes, outcomesOf(matchup, 5));
        QCOMPARE(report.score.wins, 10);
        COMPARE_WITHIN(report.medianSeconds, 22, 3); // 20 hits, one a second
        const SideReport& winner = report.sides[0];
        QCOMPARE(winner.damage, (std::map<std::uint32_t, double>{{topLevelGun, 100}}));
        QCOMPARE(winner.hullLeftAfterWin, 1.0);
        COMPARE_NEAR(winner.hitRate.value_or(0), 20.0 / 21); // the first leaves at the very edge of its reach
        COMPARE_WITHIN(winner.starvedShare, 0.42, 0.06);
        COMPARE_WITHIN(winner.inReachShare, 0.9, 0.07);
        const SideReport& hulk = report.sides[1];
        QCOMPARE(hulk.hullLeft, 0);
        QCOMPARE(hulk.inReachShare, 0);
        QVERIFY(!hulk.hitRate && !hulk.hullLeftAfterWin && !report.typical(DuelResult::Loss));
        QCOMPARE(hulk.medianHealth.front(), 1);
        QCOMPARE(hulk.medianHealth.back(), 0);
        QCOMPARE(report.typical(DuelResult::Win).value_or(1) % 2, 0U);
    }

    void missilesThatAreShotDownCountAgainstTheirOwner()
    {
        Parameters preset = Roster()
                                .set("seeker:missile.health", 0.1)
                                .set("world.tick_rate", 50)
                                .mount({{Roster::seeker}})
                                .mount({{.weapon = Roster::lance, .trigger = Trigger::PointDefence}}, "foe");
        preset.player().lockOn.radius = 800;
        preset.ships[1].ship.thrust = 0;
        const DuelReport report =
            reportOn({std::make_shared<const Parameters>(preset), {{{0}, {1}}}, 1, 20}, 1, {});
        QCOMPARE_GT(report.sides[0].shotDownShare.value_or(0), 0.8);
        QVERIFY(!report.sides[1].shotDownShare);
    }

    void equalCostTakesTheFewestShipsWithinATenth()
    {
        QCOMPARE(countsAtEqualCost(5, 5.5), (std::array{1, 1}));
        QCOMPARE(countsAtEqualCost(9, 10), (std::array{1, 1}));
        QCOMPARE(countsAtEqualCost(2, 3), (std::array{3, 2}));
        QCOMPARE(countsAtEqualCost(10, 2.1), (std::array{1, 5}));
        QCOMPARE(countsAtEqualCost(1, 100), (std::array{12, 1}));
        QCOMPARE(countsAtEqualCost(0, 0), (std::array{1, 1}));
        QCOMPARE(countsAtEqualCost(3, 0), (std::array{1, 12}));
    }
};

TEST_SUITE(DuelTest)
#include "duel_test.moc"
