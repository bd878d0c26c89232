#include "analysis/balance/balancing.h"
#include "analysis/balance/evening.h"
#include "analysis/balance/search/edge_model.h"
#include "live/matrix_flyer.h"
#include "math/zero_sum_game.h"
#include "support/checks.h"
#include "support/scenes/quick_roster.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

#include <numeric>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// `scores` are by allPairs(), each known within `margin`.
ScoreMatrix matrixOf(std::size_t ships, const std::vector<double>& scores, double margin = 0.03)
{
    ScoreMatrix matrix(ships);
    for (std::size_t index = 0; const ShipPair pair : allPairs(ships)) {
        const double score = scores.at(index++);
        matrix.set(pair,
                   {DuelScore{.value = score,
                              .interval = {std::max(0.0, score - margin), std::min(1.0, score + margin)}}});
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

BalanceLimits limitsFor(std::initializer_list<const char*> knobs)
{
    BalanceLimits limits;
    for (const char* name : knobs)
        limits.knobs.push_back(BalanceKnob::named(name).value_or(BalanceKnob{}));
    return limits;
}

Balance balanceOf(const Lineup& lineup, const BalanceLimits& limits, double margin)
{
    DuelCache cache;
    return balanceRoster({lineup, limits, {.margin = margin}}, cache, {.executor = {&poolOf(2)}});
}

bool isBlockedBy(const Balance& balance, Blocker::Kind kind)
{
    return !balance.isBalanced && std::ranges::count(balance.blockedBy, kind, &Blocker::kind) > 0;
}

/// Six made-up ships whose true scores are known. Each has three variables: one that is toughness, one that
/// is worth half as much, and one that helps against the next ship alone. The scores' tails are fatter than
/// the search's model has them, and the edges curve.
class MadeUpRoster {
public:
    static constexpr std::size_t ships = 6;
    static constexpr std::array strengths{0.9, 0.4, 0.1, -0.1, -0.5, -0.8};

    /// Each ship has `counter` more log edge over the next.
    MadeUpRoster(std::uint64_t seed, double counter) : m_seed(seed), m_counter(counter) {}

    double scoreOf(ShipPair pair, std::span<const double> logs, double toughening = 0) const
    {
        const auto might = [&](std::size_t ship, std::size_t enemy) {
            const std::span own = logs.subspan(3 * ship);
            return strengths[ship] + own[0] + 0.5 * own[1] - 0.1 * own[1] * own[1] +
                   (enemy == (ship + 1) % ships ? m_counter + own[2] : 0);
        };
        const double steepness = 3 + static_cast<double>(pair.first + pair.second);
        const double lead =
            steepness / 2 * (might(pair.first, pair.second) - might(pair.second, pair.first) - toughening);
        return 0.5 + lead / std::sqrt(1 + lead * lead) / 2;
    }

    double worstMeanError(std::span<const double> logs) const
    {
        std::array<double, ships> errors{};
        for (const ShipPair pair : allPairs(ships)) {
            errors[pair.first] += (scoreOf(pair, logs) - 0.5) / (ships - 1);
            errors[pair.second] -= (scoreOf(pair, logs) - 0.5) / (ships - 1);
        }
        return std::max(std::ranges::max(errors), -std::ranges::min(errors));
    }

    BalanceProblem problem()
    {
        BalanceProblem problem{.ships = ships};
        for (std::size_t variable = 0; variable < 3 * ships; ++variable)
            problem.variables.push_back({{variable / 3}, {-3, 3}, variable % 3});
        problem.rounded = [](std::span<const double> logs) { return std::vector(logs.begin(), logs.end()); };
        problem.fly = [this](const DuelBatch& batch) {
            Random random = Random(m_seed, Random::Stream::Duel)
                                .branch(batch.series)
                                .branch(ships * batch.pair.first + batch.pair.second);
            const double truth = scoreOf(batch.pair, batch.logs, batch.toughening);
            DuelOutcomes outcomes(2 * batch.seeds);
            for (DuelOutcome& outcome : outcomes)
                outcome.result = random.uniform(0, 1) < truth ? DuelResult::Win : DuelResult::Loss;
            m_duels += outcomes.size();
            return DuelScore::of(outcomes);
        };
        return problem;
    }

    std::size_t duelsFlown() const { return m_duels; }

private:
    std::uint64_t m_seed;
    double m_counter;
    std::size_t m_duels = 0;
};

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
        const std::vector<SideEffect>& effects = change.effects;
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
        SKIP_UNDER_SANITIZERS();
        QFETCH(const QString, knob);
        const Lineup lineup = quickLineup().with({{{Key("pilot.aim_error", "light"), 6},
                                                   {Key("pilot.aim_error", "medium"), 6},
                                                   {Key("pilot.aim_error", "heavy"), 6},
                                                   {Key("gun.spread"), 6},
                                                   {Key("ship.hull", "heavy"), 7}}});
        const Balance balance = balanceOf(lineup, limitsFor({qPrintable(knob)}), 0.1);
        QVERIFY(balance.isBalanced && balance.blockedBy.empty());
        QCOMPARE_GT(balance.before.meanScore(2).value_or(Estimate{}).value, 0.65);
        const ScoreMatrix fresh = freshMatrix(lineup.with(balance.values));
        for (std::size_t ship = 0; ship < 3; ++ship)
            COMPARE_WITHIN(fresh.meanScore(ship).value_or(Estimate{}).value, 0.5, 0.1);
    }

    void theEdgeModelFindsKnownCoefficients()
    {
        EdgeModel model({1});
        for (const double value : {-0.3, 0.0, 0.3}) {
            for (const double toughening : {0.4, 0.7, 1.0}) {
                const auto wins = static_cast<int>(10'000 * logistic(5 * (0.7 + 0.6 * value - toughening)));
                model.observe(std::array{9.0, value}, toughening, {.wins = wins, .losses = 10'000 - wins});
            }
        }
        model.fit();
        COMPARE_WITHIN(model.logEdgeAt(std::array{0.0, 0.0}), 0.7, 0.005);
        COMPARE_WITHIN(model.gains()[0], 0.6, 0.005);
        COMPARE_WITHIN(model.steepness(), 5, 0.05);
    }

    void sixShipsAreBalancedByTheLeastChangeInFewDuels()
    {
        SKIP_UNDER_SANITIZERS();
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            MadeUpRoster roster(seed, 0);
            const std::vector<double> logs = searchForBalance(roster.problem(), {}).logs;
            QCOMPARE_LT(roster.worstMeanError(logs), 0.04);
            QCOMPARE_LT(roster.duelsFlown(), 30'000U);
            // Toughness alone would take 1.88, and the best share of the first two variables 1.5.
            QCOMPARE_LT(std::inner_product(logs.begin(), logs.end(), logs.begin(), 0.0), 1.65);
        }
    }

    void aLimitOnPairsIsMetByWhatBearsOnThatPair()
    {
        SKIP_UNDER_SANITIZERS();
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            MadeUpRoster roster(seed, 0.6);
            BalanceProblem problem = roster.problem();
            problem.leastPairScore = 0.25;
            const std::vector<double> logs = searchForBalance(problem, {}).logs;
            QCOMPARE_LT(roster.worstMeanError(logs), 0.05);
            for (const ShipPair pair : allPairs(MadeUpRoster::ships))
                COMPARE_WITHIN(roster.scoreOf(pair, logs), 0.5, 0.26);
        }
    }

    /// A pilot that practised with other values may keep to another style, which flatters the result.
    void theChangesAreJudgedWithPracticeNearThem()
    {
        SKIP_UNDER_SANITIZERS();
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            MadeUpRoster roster(seed, 0.3);
            BalanceProblem problem = roster.problem();
            std::map<std::vector<double>, std::vector<double>> practisedFor;
            problem.fly = [&practisedFor, fly = problem.fly](DuelBatch batch) {
                practisedFor[{batch.logs.begin(), batch.logs.end()}].assign(batch.practisedAt.begin(),
                                                                            batch.practisedAt.end());
                // With practice where it has lost toughness, the first ship is far weaker than it seemed.
                if (batch.pair.first == 0 && !batch.practisedAt.empty())
                    batch.toughening -= batch.practisedAt[0] / 2;
                return fly(batch);
            };
            const std::vector<double> logs = searchForBalance(problem, {}).logs;
            for (std::size_t variable = 0; variable < logs.size(); ++variable)
                COMPARE_WITHIN(practisedFor.at(logs).at(variable), logs[variable], 0.05);
        }
    }

    /// After the first round with practice, the first two ships destroy each other.
    void anEarlierRoundIsKeptIfLaterOnesEndInAStalemate()
    {
        SKIP_UNDER_SANITIZERS();
        MadeUpRoster roster(1, 0.3);
        BalanceProblem problem = roster.problem();
        std::vector<double> sound;
        int stalemates = 0;
        problem.fly = [&, fly = problem.fly](const DuelBatch& batch) {
            if (sound.empty() && batch.practisedAt[0] != 0)
                sound.assign(batch.logs.begin(), batch.logs.end());
            if (sound.empty() || std::ranges::equal(batch.logs, sound) || batch.pair != ShipPair{0, 1})
                return fly(batch);
            ++stalemates;
            return std::optional(DuelScore::of(DuelOutcomes(2 * batch.seeds, {DuelResult::Draw})));
        };
        const std::vector<double> logs = searchForBalance(problem, {}).logs;
        QCOMPARE_GT(stalemates, 0);
        QCOMPARE(logs, sound);
    }

    /// Left to itself, the search would make the third and fourth ships about even.
    void aPairThatDestroysEachOtherWhenEvenIsMadeUneven()
    {
        SKIP_UNDER_SANITIZERS();
        static constexpr ShipPair deadly{2, 3};
        static constexpr double drawnWithin = 0.12; // of a half
        MadeUpRoster roster(1, 0);
        BalanceProblem problem = roster.problem();
        problem.fly = [&roster, fly = problem.fly](const DuelBatch& batch) {
            const double score = roster.scoreOf(batch.pair, batch.logs, batch.toughening);
            return batch.pair == deadly && std::abs(score - 0.5) < drawnWithin
                       ? std::optional(DuelScore::of(DuelOutcomes(2 * batch.seeds, {DuelResult::Draw})))
                       : fly(batch);
        };
        const std::vector<double> logs = searchForBalance(problem, {}).logs;
        QCOMPARE_GE(std::abs(roster.scoreOf(deadly, logs) - 0.5), drawnWithin);
        QCOMPARE_LT(roster.worstMeanError(logs), 0.05);
    }

    void aMissIsAllThatLiesBeyondTheLimits()
    {
        const BalanceRequest request{.terms = {.margin = 0.05}, .leastPairScore = 0.2};
        QCOMPARE(missOf(matrixOf(3, {0.8, 0.25, 0.75}, 0), request), 0.0);
        // The mean scores are 0.6, 0.4 and 0.5, and the first pair is 0.1 past its limit.
        COMPARE_NEAR(missOf(matrixOf(3, {0.9, 0.3, 0.7}, 0), request), 0.2);
        ScoreMatrix drawn(2);
        drawn.set({0, 1}, {DuelScore{.wins = 1, .draws = 8, .losses = 1}});
        COMPARE_NEAR(missOf(drawn, request), 0.3);
    }

    void boundsAndOrderHoldWhereTheyPreventABalance()
    {
        MadeUpRoster roster(1, 0);
        BalanceProblem problem = roster.problem();
        for (BalanceVariable& variable : problem.variables)
            variable.bounds = {-0.2, 0.2};
        problem.order = {{15, 0, 0.1}}; // the weakest's toughness, and the strongest's
        const std::vector<double> logs = searchForBalance(problem, {}).logs;
        QVERIFY(std::ranges::all_of(logs, [](double log) { return std::abs(log) <= 0.2; }));
        COMPARE_WITHIN(logs[15] - logs[0], 0.1, 1e-4);
    }

    void whatStandsInTheWayIsNamed()
    {
        using enum Blocker::Kind;
        const Lineup pair{quickLineup().preset, {1, 3}};
        const Balance idle = balanceOf(pair, limitsFor({"lock_on.range"}), 0.2);
        QVERIFY(isBlockedBy(idle, NoKnob) && !idle.isWorthApplying && changesIn(idle, *pair.preset).empty());

        BalanceLimits limits = limitsFor({"ship.hull"});
        limits.mostFactor = 1.1;
        limits.locked = {0};
        const Balance bounded = balanceOf(pair, limits, 0.2);
        QVERIFY(isBlockedBy(bounded, Most) && isBlockedBy(bounded, Lock));
        QCOMPARE(bounded.values, (std::vector<Setting>{{Key("ship.hull", "heavy"), 8.19}}));

        Parameters unarmed = *pair.preset;
        for (ShipDefinition& ship : unarmed.ships)
            ship.mounts.clear();
        QVERIFY(isBlockedBy(balanceOf(Lineup::of(unarmed), limitsFor({"ship.hull"}), 0.2), Stalemate));
    }

    void theTankStaysTheToughest()
    {
        // The heavy ship has the better gun too, so a balance by hull alone would make it the frailer.
        Parameters preset = quickRoster().parameters;
        preset.weapons.push_back({.id = "own", .gun = {.lifetime = 0.4, .damage = 3, .spread = 6}});
        preset.ships[3].mounts = {{2}};
        BalanceLimits limits = limitsFor({"ship.hull"});
        limits.keepsOrder = true;
        const Balance balance = balanceOf({Lineup::of(preset).preset, {1, 3}}, limits, 0.2);
        QVERIFY(isBlockedBy(balance, Blocker::Kind::Order));
        applySettings(preset, balance.values);
        QCOMPARE_GT(preset.ships[3].ship.hull, preset.ships[1].ship.hull);
    }

    void twinsGetTheSamePrice()
    {
        const Lineup twins = Lineup{quickLineup().preset, {1, 2}}.with({{{Key("ship.hull", "light"), 5}}});
        const Balance balance = balanceOf(twins, limitsFor({"ship.cost"}), 0.15);
        QCOMPARE_GT(balance.before.meanScore(0).value_or(Estimate{}).value, 0.8);
        QVERIFY(balance.isBalanced);
        QCOMPARE(countsAtEqualCost(balance.values[0].value, balance.values[1].value), (std::array{1, 1}));
    }

    void damageIsOneKnobForAllOfAShipsWeapons()
    {
        Parameters preset = quickRoster().parameters;
        preset.weapons.push_back({.id = "own"});
        preset.weapons.push_back({.id = "ray", .kind = WeaponKind::Beam});
        preset.ships[3].mounts = {{2}, {3}, {2}};
        Lineup lineup = Lineup::of(preset);
        BalanceLimits limits = limitsFor({"weapon.damage", "shield.capacity"});
        const std::vector<Setting> heavys{{Key("gun.damage", "own"), 2}, {Key("beam.damage", "ray"), 10}};
        const KnobValues all(lineup, limits);
        QCOMPARE(all.variables().size(), 2U);
        QCOMPARE(all.variables()[0].ships, (std::vector<std::size_t>{0, 1})); // they share the top-level gun

        // That gun stays as it is if one of its ships is locked, or takes no part.
        limits.locked = {0};
        QCOMPARE(KnobValues(lineup, limits).settingsAt(std::array{std::numbers::ln2}), heavys);
        lineup.ships = {2, 3};
        QCOMPARE(KnobValues(lineup, limitsFor({"weapon.damage"})).settingsAt(std::array{std::numbers::ln2}),
                 heavys);
        for (const char* name : {"world.width", "pilot.style", "mounts.arc", "weapon.hull"})
            QVERIFY2(!BalanceKnob::named(name), name);
    }

    void afterAChangeOnlyThatShipsRowIsFlownAgain()
    {
        DuelCache cache;
        MatrixFlyer flyer(poolOf(2), cache);
        const auto finishes = [&flyer] {
            return QTest::qWaitFor([&flyer] { return flyer.collect() && flyer.isDone(); }, 100'000);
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
        QCOMPARE_GE(cache.duelsFlown() - flown,
                    static_cast<std::size_t>(duelsAgainstHeavy(0) + duelsAgainstHeavy(1)));
        const std::size_t flownByNow = cache.duelsFlown();
        QCOMPARE(flyer.scores(), flyMatrix(changed, allPairs(3), terms, cache, {}, Edges::Untouchable));
        QCOMPARE(cache.duelsFlown(), flownByNow);
    }
};

TEST_SUITE(BalanceTest)
#include "balance_test.moc"
