#include "analysis/balance/balancing.h"
#include "analysis/balance/evening.h"
#include "live/matrix_flyer.h"
#include "math/zero_sum_game.h"
#include "support/checks.h"
#include "support/scenes/quick_roster.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// `scores` are by allPairs(), each known within `margin`.
ScoreMatrix matrixOf(std::size_t ships, const std::vector<double>& scores, double margin = 0.03)
{
    ScoreMatrix matrix(ships);
    for (std::size_t index = 0; const ShipPair pair : allPairs(ships)) {
        const double score = scores.at(index++);
        matrix.set(pair, {.value = score,
                          .interval = {std::max(0.0, score - margin), std::min(1.0, score + margin)}});
    }
    return matrix;
}

Lineup quickLineup()
{
    return Lineup::of(quickRoster().parameters);
}

/// The quick roster's ships cost 1, 2 and 3.
Findings findingsFrom(const std::vector<double>& scores, double margin = 0.03, const DuelTerms& terms = {})
{
    return findingsOf(quickLineup(), matrixOf(3, scores, margin), terms);
}

/// On seeds that nothing else has flown.
ScoreMatrix freshMatrix(const Lineup& lineup, DuelTerms terms = {})
{
    DuelCache cache;
    terms.seed = 987;
    return flyMatrix(lineup, allPairs(lineup.size()), terms, cache, {.executor = {&poolOf(2)}});
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void theEquilibriumOfKnownGames()
    {
        // In a cycle, each is picked in proportion to the margin between the other two.
        const std::vector<double> mix = findingsFrom({0.6, 0.3, 0.8}).mix;
        COMPARE_NEAR(mix[0], 3.0 / 6);
        COMPARE_NEAR(mix[1], 2.0 / 6);
        COMPARE_NEAR(mix[2], 1.0 / 6);
        QCOMPARE(findingsFrom({0.5, 0.9, 0.9}).mix, (std::vector{0.5, 0.5, 0.0}));

        const Payoffs lopsided{{3, -1}, {-2, 1}};
        COMPARE_NEAR(bestMix(lopsided)[0], 3.0 / 7);
        COMPARE_NEAR(bestMix(fromTheOtherSide(lopsided))[0], 2.0 / 7);
    }

    void aCycleIsClaimedOnlyIfEachOfItsWinsIsSure()
    {
        using Cycles = std::vector<std::vector<std::size_t>>;
        QCOMPARE(findingsFrom({0.6, 0.3, 0.8}).cycles, (Cycles{{0, 1, 2}}));
        QCOMPARE(findingsFrom({0.4, 0.7, 0.2}).cycles, (Cycles{{0, 2, 1}}));
        QCOMPARE(findingsFrom({0.52, 0.3, 0.8}).cycles, Cycles{});
        QCOMPARE(findingsFrom({0.6, 0.7, 0.8}).cycles, Cycles{});
    }

    void aShipIsDominatedOnlyIfItSurelyDoesNoBetterAnywhere()
    {
        QCOMPARE(findingsFrom({0.7, 0.9, 0.8}).dominated, (std::vector<Domination>{{1, 0}, {2, 0}}));
        QVERIFY(findingsFrom({0.6, 0.3, 0.8}).dominated.empty());
        QVERIFY(findingsFrom({0.7, 0.5, 0.52}, 0.05).dominated.empty());
        QVERIFY(findingsFrom({0.7, 0.9, 0.8}, 0.45).dominated.empty());
    }

    void strengthIsJudgedAgainstCost()
    {
        const Findings inLine = findingsFrom({0.3, 0.1, 0.3});
        COMPARE_NEAR(inLine.fair.at(3), 0.8);
        QVERIFY(inLine.strongForCost.empty() && inLine.weakForCost.empty());
        QCOMPARE(findingsFrom({0.1, 0.1, 0.9}).strongForCost, std::vector<std::size_t>{1});

        const Findings atEqualCost = findingsFrom({0.3, 0.1, 0.3}, 0.03, {.atEqualCost = true});
        QCOMPARE(atEqualCost.strongForCost, std::vector<std::size_t>{2});
        QCOMPARE(atEqualCost.weakForCost, std::vector<std::size_t>{0});
    }

    void aVerdictFlipsOnlyIfBothAreSure()
    {
        DuelCache cache;
        const DuelTerms best{.pilots = Pilots::Best, .margin = 0.15};
        // With their own pilots, the heavy ship beats both of the others.
        QCOMPARE(flipsWithStyles(quickLineup(), matrixOf(3, {0.5, 0.9, 0.52}), best, cache, {}),
                 (std::vector<ShipPair>{{2, 0}}));
        QVERIFY(flipsWithStyles(quickLineup(), matrixOf(3, {0.5, 0.1, 0.1}), best, cache, {}).empty());
    }

    void evenFindsTheTwinsHullAndWhatThatDoesToTheRest()
    {
        DuelCache cache;
        const Key hull("ship.hull", "light");
        const Evening evening = evenOut({quickLineup(), {0, 2}, {}, 0.5, {Key("ship.cost", "light"), hull}},
                                        cache, {.executor = {&poolOf(2)}});
        QCOMPARE(evening.changes.size(), 1U);
        const EvenChange& change = evening.changes.front();
        QCOMPARE(change.key, hull);
        QCOMPARE(std::ceil(change.after), 9); // a hit takes 1
        QCOMPARE(change.score.value, 0.5);
        const std::vector<SideEffect> effects = change.effects.value_or(std::vector<SideEffect>());
        QCOMPARE(effects.size(), 1U);
        QCOMPARE(effects[0].pair, (ShipPair{0, 1}));
        QVERIFY(effects[0].isSure() && effects[0].after.isSurelyAhead());
    }

    void aWantedScoreHoldsOnFreshSeeds()
    {
        DuelCache cache;
        const Lineup pair{quickLineup().preset, {1, 2}};
        const std::vector knobs{Key("pilot.aim_error", "medium"), Key("ship.radius", "light")};
        const Evening evening = evenOut({pair, {0, 1}, {}, 0.65, knobs}, cache, {.executor = {&poolOf(2)}});
        QCOMPARE(evening.changes.size(), 2U);
        QVERIFY(std::ranges::is_sorted(evening.changes, {}, &EvenChange::factor));
        for (const EvenChange& change : evening.changes)
            COMPARE_WITHIN(
                freshMatrix(pair.with({{{change.key, change.after}}})).at(0, 1).value_or(DuelScore{}).value,
                0.65, 0.09);
    }

    void balanceHoldsOnFreshSeeds_data()
    {
        QTest::addColumn<QString>("knob");
        QTest::newRow("more is stronger") << "ship.hull";
        QTest::newRow("more is weaker") << "pilot.aim_error";
    }

    void balanceHoldsOnFreshSeeds()
    {
        QFETCH(const QString, knob);
        const Lineup lineup = quickLineup().with({{{Key("pilot.aim_error", "light"), 6},
                                                   {Key("pilot.aim_error", "medium"), 6},
                                                   {Key("pilot.aim_error", "heavy"), 6},
                                                   {Key("ship.hull", "heavy"), 7}}});
        DuelCache cache;
        const Balance balance = balanceRoster(lineup, *findParameter(knob.toStdString()), {.margin = 0.1},
                                              cache, {.executor = {&poolOf(2)}});
        QVERIFY(balance.isBalanced);
        QCOMPARE_GT(balance.before[2].value, 0.65);
        const ScoreMatrix fresh = freshMatrix(lineup.with(balance.values));
        for (std::size_t ship = 0; ship < 3; ++ship)
            COMPARE_WITHIN(fresh.meanScore(ship).value_or(Estimate{}).value, 0.5, 0.1);
    }

    void aKnobThatDoesNothingIsNotCalledABalance()
    {
        DuelCache cache;
        const Balance balance =
            balanceRoster(quickLineup(), *findParameter("lock_on.range"), {.margin = 0.2}, cache, {});
        QVERIFY(!balance.isBalanced && !balance.isWorthApplying);
        QCOMPARE(balance.values.front().value, LockOnParameters().range);
    }

    void twinsGetTheSamePrice()
    {
        const Lineup twins = Lineup{quickLineup().preset, {1, 2}}.with({{{Key("ship.hull", "light"), 5}}});
        DuelCache cache;
        const Balance balance = balanceRoster(twins, *findParameter("ship.cost"), {.margin = 0.15}, cache,
                                              {.executor = {&poolOf(2)}});
        QCOMPARE_GT(balance.before[0].value, 0.8);
        QVERIFY(balance.isBalanced);
        QCOMPARE(countsAtEqualCost(balance.values[0].value, balance.values[1].value), (std::array{1, 1}));
    }

    void aSharedWeaponOrAZeroIsNoShipsOwnKnob()
    {
        Parameters preset = quickRoster().parameters;
        preset.weapons.push_back({.id = "own"});
        preset.ships[3].mounts = {{2}};
        const Lineup lineup = Lineup::of(preset);
        QCOMPARE(ownKnob(lineup, 2, *findParameter("gun.damage")), Key("gun.damage", "own"));
        for (const char* row : {"gun.damage", "beam.damage", "shield.capacity", "world.width", "pilot.style"})
            QVERIFY2(!ownKnob(lineup, 0, *findParameter(row)), row);
    }

    void afterAChangeOnlyThatShipsRowIsFlownAgain()
    {
        DuelCache cache;
        MatrixFlyer flyer(poolOf(2), cache);
        const auto finishes = [&flyer] {
            return QTest::qWaitFor([&flyer] { return flyer.collect() && flyer.conclusion(); }, 100'000);
        };
        const DuelTerms terms{.margin = 0.1};
        flyer.ask(quickLineup(), terms);
        QVERIFY(finishes());
        const ScoreMatrix before = flyer.scores();
        const std::size_t flown = cache.duelsFlown();

        flyer.setPaused(true);
        const Lineup changed = quickLineup().with({{{Key("ship.hull", "heavy"), 6}}});
        flyer.ask(changed, terms);
        QVERIFY(!flyer.isBusy() && !flyer.scores().at(0, 2) && !flyer.scores().at(1, 2));
        QCOMPARE(flyer.scores().at(0, 1), before.at(0, 1));
        COMPARE_NEAR(flyer.progress(), 1.0 / 3);

        flyer.setPaused(false);
        QVERIFY(finishes());
        const auto duelsAgainstHeavy = [&flyer](std::size_t ship) {
            return flyer.scores().at(ship, 2).value_or(DuelScore{}).duels();
        };
        QCOMPARE(cache.duelsFlown() - flown,
                 static_cast<std::size_t>(duelsAgainstHeavy(0) + duelsAgainstHeavy(1)));
        DuelCache empty;
        QCOMPARE(flyer.scores(), flyMatrix(changed, allPairs(3), terms, empty, {}));
    }
};

TEST_SUITE(BalanceTest)
#include "balance_test.moc"
