#include "analysis/duels/edge.h"
#include "analysis/duels/practice.h"
#include "support/checks.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"
#include "support/verdicts/random_roster.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// The first of these two ships does far better by holding still than by looking ahead.
constexpr DuelSides misledPair{{{3}, {1}}};

Parameters misledRoster()
{
    return randomRoster(5002, 4);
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
        const auto scoreOf = [&](const Matchup& matchup) {
            return DuelScore::of(flySeeds(matchup, 16, cache, job)).value;
        };
        const Matchup plain(misledRoster(), misledPair, 1);
        const Matchup practised = afterPractice(plain, cache, job);
        Parameters holding = misledRoster();
        holding.ships[misledPair[0].ship].pilot = {.style = PilotStyle::Hold};
        const Matchup unanswered(holding, misledPair, 1);
        const double answered = scoreOf(afterPractice(unanswered, cache, job));
        QCOMPARE_LT(answered, scoreOf(unanswered) - 0.1);
        QCOMPARE_GT(answered, scoreOf(plain) + 0.3);
        QCOMPARE_GE(scoreOf(practised), answered - 0.1);
        QVERIFY(practised.shipOf(0).pilot.style == PilotStyle::Auto);

        // Neither the seed nor the order asks for another practice.
        const std::size_t flown = cache.duelsFlown();
        QCOMPARE(afterPractice(plain.withSeed(2).reversed(), cache, job).fingerprint(),
                 practised.withSeed(2).fingerprint());
        QCOMPARE(cache.duelsFlown(), flown);
    }

    /// The tougher twin keeps a style that the weaker, which never wins, has no answer to.
    void aKeptStyleDoesNotSwellTheEdge()
    {
        SKIP_UNDER_SANITIZERS();
        Parameters preset;
        preset.ships.insert(preset.ships.end(),
                            {{.id = "tough", .ship = {.hull = 40}}, {.id = "weak", .ship = {.hull = 25}}});
        const JobContext job{.executor = {&poolOf(2)}};
        DuelCache cache;
        const Matchup matchup = afterPractice({preset, {{{1}, {2}}}, 1}, cache, job);
        QVERIFY(matchup.keptStyles()[0]);
        const Edge edge =
            edgeOf(matchup, scoreWithin(matchup, 0.1, cache, job), 0.1, cache, job).value_or(Edge{});
        COMPARE_WITHIN(edge.value, 1.6, 0.1);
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
            const Matchup kept = plain.withKeptStyles({FixedStyle{PilotStyle::Orbit, 0.4}, std::nullopt});
            QVERIFY(flyDuel(kept, 1, {}) == flyDuel({styled, sides, 1}, 1, {}));
            QVERIFY(flyDuel(kept, 1, {}) != flyDuel(plain, 1, {}));
        }
    }

    void groupsNovicesTwinsAndFixedStylesDoNotPractise()
    {
        Parameters fixed = misledRoster();
        for (ShipDefinition& ship : fixed.ships)
            ship.pilot.style = PilotStyle::Joust;
        DuelCache cache;
        afterPractice({fixed, misledPair, 1}, cache, {});
        for (const DuelSides& sides : {DuelSides{{{3, 2}, {1}}}, DuelSides{{{3}, {3}}},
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
