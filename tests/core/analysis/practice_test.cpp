#include "analysis/duels/edge.h"
#include "analysis/duels/practice.h"
#include "support/checks.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"
#include "support/verdicts/random_roster.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// The first of these two ships does far better by holding still than by looking ahead, until the second
/// answers that.
constexpr DuelSides misledPair{{{3}, {1}}};

Parameters misledRoster()
{
    return randomRoster(5002, 4);
}

/// Two ships that differ only in their hulls.
Matchup twinsWithHulls(double first, double second)
{
    Parameters preset;
    preset.ships.insert(preset.ships.end(),
                        {{.id = "a", .ship = {.hull = first}}, {.id = "b", .ship = {.hull = second}}});
    return {preset, {{{1}, {2}}}, 1};
}

double scoreOf(const Matchup& matchup, DuelCache& cache)
{
    return DuelScore::of(flySeeds(matchup, 16, cache, {.executor = {&poolOf(2)}})).value;
}

} // namespace

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void aStyleIsKeptIfItStillGainsOnceTheEnemyHasAnsweredIt()
    {
        SKIP_UNDER_SANITIZERS();
        const JobContext job{.executor = {&poolOf(2)}};
        DuelCache cache;
        const Matchup plain = Matchup(randomRoster(7534, 4), {{{4}, {3}}}, 1).withSecondToughened(1.96);
        const Matchup practised = afterPractice(plain, cache, job);
        QVERIFY(practised.keptStyles()[0].value_or(KeptStyle{}).style == PilotStyle::Kite);
        QCOMPARE_GT(scoreOf(practised, cache), scoreOf(plain, cache) + 0.3);
        QVERIFY(practised.shipOf(0).pilot.style == PilotStyle::Auto);

        // Neither the seed nor the order asks for another practice.
        const std::size_t flown = cache.duelsFlown();
        QCOMPARE(afterPractice(plain.withSeed(2).reversed(), cache, job).fingerprint(),
                 practised.withSeed(2).fingerprint());
        QCOMPARE(cache.duelsFlown(), flown);
    }

    void aSmallGroupPractisesToo()
    {
        SKIP_UNDER_SANITIZERS();
        DuelCache cache;
        const Matchup plain = Matchup(randomRoster(7534, 4), {{{4, 2}, {3, 2}}}, 1).withSecondToughened(1.96);
        const Matchup practised = afterPractice(plain, cache, {.executor = {&poolOf(2)}});
        QCOMPARE_GT(scoreOf(practised, cache), scoreOf(plain, cache) + 0.2);
    }

    void aTendencyAnswersAFixedStyleThatMisleadsAuto()
    {
        SKIP_UNDER_SANITIZERS();
        const JobContext job{.executor = {&poolOf(2)}};
        DuelCache cache;
        Parameters holding = misledRoster();
        holding.ships[misledPair[0].ship].pilot = {.style = PilotStyle::Hold};
        const Matchup unanswered(holding, misledPair, 1);
        const Matchup answered = afterPractice(unanswered, cache, job);
        QVERIFY(answered.keptStyles()[1].value_or(KeptStyle{}).tendency != Tendency::None);
        QCOMPARE_LT(scoreOf(answered, cache), scoreOf(unanswered, cache) - 0.4);
        QCOMPARE_GE(scoreOf(afterPractice({misledRoster(), misledPair, 1}, cache, job), cache),
                    scoreOf(answered, cache) - 0.1);
    }

    /// The enemy answers a brawl by staying close, but has no good answer to a kite.
    void theNextStyleIsTriedIfTheBestIsAnswered()
    {
        SKIP_UNDER_SANITIZERS();
        DuelCache cache;
        const Matchup plain(randomRoster(1003, 2), {{{1}, {2}}}, 1);
        const Matchup practised = afterPractice(plain, cache, {.executor = {&poolOf(2)}});
        QVERIFY(practised.keptStyles()[0].value_or(KeptStyle{}).style == PilotStyle::Kite);
        QCOMPARE_GT(scoreOf(practised, cache), scoreOf(plain, cache) + 0.1);
    }

    /// The second ship brawls best between two of the ranges that are tried at first.
    void theBestStyleIsAlsoTriedAtOtherRanges()
    {
        SKIP_UNDER_SANITIZERS();
        DuelCache cache;
        const Matchup plain = Matchup(randomRoster(7211, 4), {{{3}, {4}}}, 1).withSecondToughened(4.12);
        const Matchup practised = afterPractice(plain, cache, {.executor = {&poolOf(2)}});
        COMPARE_WITHIN(practised.keptStyles()[1].value_or(KeptStyle{}).range, 0.425, 0.05);
    }

    /// A quarter of the longer reach is too far from the launcher.
    void aLongerGunStillFindsTheFightHullToHull()
    {
        SKIP_UNDER_SANITIZERS();
        Parameters preset = randomRoster(1000, 2);
        preset.weapons[preset.ships[1].mounts.front().weapon].gun.lifetime *= 1.5;
        DuelCache cache;
        QCOMPARE_GE(scoreOf(afterPractice({preset, {{{1}, {2}}}, 1}, cache, {}), cache), 0.95);
    }

    /// The weaker twin never wins, so it has learnt no answer to the style that the tougher keeps.
    void aKeptStyleDoesNotSwellTheEdge()
    {
        SKIP_UNDER_SANITIZERS();
        const JobContext job{.executor = {&poolOf(2)}};
        DuelCache cache;
        const Matchup matchup =
            twinsWithHulls(40, 25).withKeptStyles({KeptStyle{PilotStyle::Brawl, 0.9}, std::nullopt});
        const Edge edge =
            edgeOf(matchup, scoreWithin(matchup, 0.1, cache, job), 0.1, cache, job).value_or(Edge{});
        COMPARE_WITHIN(edge.value, 1.6, 0.1);
    }

    /// The first answer that the enemy finds to a brawl is a lucky one, and a weak one.
    void aStyleIsNotKeptOnTheStrengthOfALuckyAnswer()
    {
        SKIP_UNDER_SANITIZERS();
        const JobContext job{.executor = {&poolOf(2)}};
        DuelCache cache;
        const Matchup practised = afterPractice(twinsWithHulls(39, 40), cache, job);
        COMPARE_WITHIN(scoreWithin(practised, 0.05, cache, job).value, 0.47, 0.08);
    }

    void aKeptStyleFliesAsIfTheDesignerHadChosenIt()
    {
        for (const Id& skill : {Id(), Id("expert")}) {
            DuelSides sides = misledPair;
            sides[0].skill = sides[1].skill = skill;
            Parameters styled = misledRoster();
            styled.ships[sides[0].ship].pilot.style = PilotStyle::Orbit;
            styled.ships[sides[0].ship].pilot.range = 0.4;
            const Matchup plain(misledRoster(), sides, 1);
            const Matchup kept = plain.withKeptStyles({KeptStyle{PilotStyle::Orbit, 0.4}, std::nullopt});
            QVERIFY(flyDuel(kept, 1, {}) == flyDuel({styled, sides, 1}, 1, {}));
            QVERIFY(flyDuel(kept, 1, {}) != flyDuel(plain, 1, {}));
        }
    }

    void largeGroupsNovicesTwinsAndFixedStylesDoNotPractise()
    {
        Parameters fixed = misledRoster();
        for (ShipDefinition& ship : fixed.ships)
            ship.pilot.style = PilotStyle::Joust;
        DuelCache cache;
        afterPractice({fixed, misledPair, 1}, cache, {});
        for (const DuelSides& sides :
             {DuelSides{{{3, 7}, {1, 6}}}, DuelSides{{{3}, {3}}}, DuelSides{{{3, 2}, {3}}},
              DuelSides{{{3, 1, false, "novice"}, {1, 1, false, "novice"}}}})
            afterPractice({misledRoster(), sides, 1}, cache, {});
        QCOMPARE(cache.duelsFlown(), 0U);
    }

    void theLeadGoesByWhatEachSideLost()
    {
        Parameters preset;
        preset.ships.push_back({.id = "unarmed", .ship = {.thrust = 0}, .mounts = {}});
        const Matchup matchup(preset, {{{0}, {1}}}, 1);
        QCOMPARE(flyDuel(matchup, 0, {}).lead, 1 / 1.2F);
        QCOMPARE(flyDuel(matchup.reversed(), 0, {}).lead, -1 / 1.2F);
    }
};

TEST_SUITE(PracticeTest)
#include "practice_test.moc"
