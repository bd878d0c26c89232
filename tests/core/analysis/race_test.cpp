#include "analysis/duels/matchups/race.h"
#include "math/random.h"
#include "support/checks.h"
#include "support/suites.h"

#include <map>

using namespace driftlab;

namespace {

constexpr double tolerance = 0.05;

/// A made-up pair whose true scores are known. A style stands for its number, and 0 for none.
class Game {
public:
    using ScoreOf = std::function<double(int style, int answer)>;

    Game(int styles, int answers, ScoreOf scoreOf) : m_scoreOf(std::move(scoreOf))
    {
        for (int style = 1; style <= styles; ++style)
            m_entries.styles.push_back(numbered(style));
        for (int answer = 1; answer <= answers; ++answer)
            m_entries.answers.push_back(numbered(answer));
    }

    void enterLater(int style) { m_entries.laterStyles.push_back(numbered(style)); }

    /// The numbers of the style and of the answer that are kept.
    std::pair<int, int> race(std::uint64_t luck)
    {
        m_seeds.clear();
        const auto fly = [&](const KeptStyles& styles, std::size_t seeds) {
            const auto [style, answer] = numbersOf(styles);
            m_seeds[{style, answer}] = seeds;
            Random random =
                Random(luck, Random::Stream::Duel)
                    .branch(100 * static_cast<std::uint64_t>(style) + static_cast<std::uint64_t>(answer));
            DuelOutcomes outcomes(2 * seeds);
            for (DuelOutcome& outcome : outcomes) {
                outcome.lead = static_cast<float>(m_scoreOf(style, answer) - random.uniform(0, 1)) / 2;
                outcome.result = outcome.lead > 0 ? DuelResult::Win : DuelResult::Loss;
            }
            return outcomes;
        };
        return numbersOf(raceStyles(m_entries, fly, tolerance, {}).value_or(KeptStyles{}));
    }

    /// Of the last race.
    std::size_t duelsFlown() const
    {
        std::size_t duels = 0;
        for (const auto& [styles, seeds] : m_seeds)
            duels += 2 * seeds;
        return duels;
    }

    /// Of a hundred races, those that keep this style and answer.
    int racesKeeping(int style, int answer)
    {
        int count = 0;
        for (std::uint64_t luck = 1; luck <= 100; ++luck)
            count += race(luck) == std::pair(style, answer) ? 1 : 0;
        return count;
    }

private:
    static KeptStyle numbered(int number) { return {.range = static_cast<double>(number)}; }

    static std::pair<int, int> numbersOf(const KeptStyles& styles)
    {
        const auto numberOf = [](const std::optional<KeptStyle>& kept) {
            return static_cast<int>(kept.value_or(numbered(0)).range);
        };
        return {numberOf(styles[0]), numberOf(styles[1])};
    }

    ScoreOf m_scoreOf;
    RaceEntries m_entries;
    std::map<std::pair<int, int>, std::size_t> m_seeds;
};

} // namespace

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void theBestOfManyStylesIsFound()
    {
        Game game(13, 0, [](int style, int /*answer*/) {
            return style == 9 ? 0.65 : style == 0 ? 0.5 : 0.4;
        });
        QCOMPARE_GE(game.racesKeeping(9, 0), 95);
    }

    /// One time in six, that answer loses its first four duels.
    void anAnswerThatWinsOnlyAThirdIsFound()
    {
        Game game(1, 26, [](int style, int answer) { return style == 0 ? 0.3 : answer == 17 ? 0.65 : 0.9; });
        QCOMPARE_GE(game.racesKeeping(1, 17), 95);
    }

    /// Each of the first six wins outright, but has an answer of its own.
    void theBestStyleIsTheOneWithNoGoodAnswer()
    {
        Game game(7, 26, [](int style, int answer) {
            if (style == 7)
                return answer == 2 ? 0.65 : 0.85;
            return style == 0 ? 0.45 : answer == 3 * style ? 0.3 : 0.95;
        });
        QCOMPARE_GE(game.racesKeeping(7, 2), 90);
    }

    void noStyleIsKeptIfEachHasAnAnswer()
    {
        Game game(13, 26, [](int style, int answer) { return style == 0 ? 0.5 : answer == 20 ? 0.35 : 0.8; });
        QCOMPARE_GE(game.racesKeeping(0, 0), 95);
    }

    /// The plain matchup loses about one duel in eight, which a short run of wins would hide.
    void aSureWinIsFoundBesideALikelyOne()
    {
        Game game(1, 0, [](int style, int /*answer*/) { return style == 0 ? 0.87 : 1; });
        QCOMPARE_GE(game.racesKeeping(1, 0), 95);
    }

    void laterStylesAreTriedOnlyIfAnotherScores()
    {
        for (const double first : {-1.0, 0.4}) {
            Game game(1, 0, [first](int style, int /*answer*/) { return style == 2 ? 1 : first; });
            game.enterLater(2);
            QCOMPARE(game.race(1).first, first > 0 ? 2 : 0);
        }
    }

    void thePlainlyWorseCostFourDuelsEach()
    {
        Game game(13, 26, [](int style, int /*answer*/) { return style == 0 ? 0.5 : -1.5; });
        QCOMPARE(game.race(1).first, 0);
        QCOMPARE(game.duelsFlown(), 8U + 13 * 4);
    }

    void aTieAmongManyIsGivenUp()
    {
        Game game(20, 26, [](int /*style*/, int /*answer*/) { return 0.5; });
        for (std::uint64_t luck = 1; luck <= 10; ++luck) {
            game.race(luck);
            QCOMPARE_LT(game.duelsFlown(), 4000U);
        }
    }

    void aSideThatWinsEveryDuelChangesNothing()
    {
        Game game(13, 26, [](int style, int /*answer*/) { return style == 0 ? 1 : 2; });
        QCOMPARE(game.race(1).first, 0);
        QCOMPARE_LE(game.duelsFlown(), 64U);
    }
};

TEST_SUITE(RaceTest)
#include "race_test.moc"
