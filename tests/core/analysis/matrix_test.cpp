#include "analysis/duels/matrix.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/scenes/quick_duels.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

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

class MatrixTest : public QObject {
    Q_OBJECT

private slots:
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
        SKIP_UNDER_SANITIZERS();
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
        const JobContext cancelsAfterOnePair{
            &interrupt, {}, [&interrupt](double) { interrupt.cancel = true; }};
        QVERIFY_THROWS_EXCEPTION(TickCancelled,
                                 flyMatrix(lineup, allPairs(3), terms, cache, cancelsAfterOnePair));
        QCOMPARE_GT(cache.duelsFlown(), 0U);
        DuelCache unbroken;
        QCOMPARE(flyMatrix(lineup, allPairs(3), terms, cache, {}),
                 flyMatrix(lineup, allPairs(3), terms, unbroken, {}));
        QCOMPARE(cache.duelsFlown(), unbroken.duelsFlown());
    }

    void theBestPilotsAreThoseOnAuto()
    {
        const Lineup onAuto = Lineup::of(inStyle(PilotStyle::Auto));
        const Lineup styled =
            onAuto.with({{{Key("pilot.style", "light"), static_cast<double>(PilotStyle::Hold)}}});
        const auto printOf = [](const Lineup& lineup, Pilots pilots) {
            const std::optional<Matchup> matchup = lineup.matchup({0, 1}, {.pilots = pilots});
            return matchup ? matchup->fingerprint() : 0;
        };
        QCOMPARE(printOf(styled, Pilots::Best), printOf(onAuto, Pilots::Own));
        QCOMPARE_NE(printOf(styled, Pilots::Own), printOf(onAuto, Pilots::Own));
    }

    void equalCostTakesTheFewestShipsWithinATenth()
    {
        QCOMPARE(countsAtEqualCost(5, 5.5), (std::array{1, 1}));
        QCOMPARE(countsAtEqualCost(9, 10), (std::array{1, 1}));
        QCOMPARE(countsAtEqualCost(2, 3), (std::array{3, 2}));
        QCOMPARE(countsAtEqualCost(10, 2.1), (std::array{1, 5}));
        QCOMPARE(countsAtEqualCost(1, 40), (std::array{36, 1}));
        QCOMPARE(countsAtEqualCost(1, 111), (std::array{100, 1}));
        QCOMPARE(countsAtEqualCost(0, 0), (std::array{1, 1}));
        QVERIFY(!countsAtEqualCost(1, 112) && !countsAtEqualCost(3, 0));
    }
};

TEST_SUITE(MatrixTest)
#include "matrix_test.moc"
