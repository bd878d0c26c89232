#include "analysis/search/crossing.h"
#include "math/random.h"
#include "support/checks.h"
#include "support/suites.h"

#include <numbers>

using namespace driftlab;

namespace {

NoisyFunction exactly(std::function<std::optional<double>(double)> formula)
{
    return [formula = std::move(formula)](double at, const IsEnough& /*isEnough*/) {
        const std::optional<double> value = formula(at);
        return value ? std::optional(Estimate{*value}) : std::nullopt;
    };
}

/// Tosses of a coin whose chance falls from 1 to 0 about `root`, over about four times `width`.
struct Coin {
    NoisyFunction function()
    {
        return [this](double at, const IsEnough& isEnough) {
            ++evaluations;
            const double chance = 1 / (1 + std::exp((at - root) / width));
            for (Score score;;) {
                for (int toss = 0; toss < 8; ++toss, ++tosses)
                    score = {score.successes + (random.uniform(0, 1) < chance ? 1 : 0), score.attempts + 1};
                if (const Estimate share = shareOf(score); isEnough(share))
                    return std::optional(share);
            }
        };
    }

    double root = 0;
    double width = 1;
    Random random;
    int evaluations = 0;
    int tosses = 0;
};

constexpr double logOfEight = 3 * std::numbers::ln2;
constexpr CrossingSearch evenChance{.target = 0.5,
                                    .isRising = false,
                                    .bounds = {-logOfEight, logOfEight},
                                    .firstStep = 0.5,
                                    .margin = 0.05,
                                    .resolution = 0.02};
constexpr int tossesForTheMargin = 384;

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void theRootNearestTheStartIsFound()
    {
        RootFinder finder(exactly([](double x) { return (x - 3.3) * (x + 1.7); }),
                          {.tolerance = 1e-6, .precision = 1e-9});
        finder.walk(std::array{1.0, 2.0, 4.0}, std::array{-1.0, -2.0, -4.0});
        COMPARE_WITHIN(finder.best().at, -1.7, 1e-9);
    }

    void aJumpIsACrossingButNoRoot()
    {
        const auto sawtooth = exactly([](double x) { return x < 1.5 ? -1 : 7 - x; });
        for (const auto seek : {RootSearch::Seek::Root, RootSearch::Seek::Crossing}) {
            RootFinder finder(sawtooth, {.seek = seek, .tolerance = 1e-6, .precision = 1e-6});
            finder.walk(std::array{1.0, 2.0, 4.0, 8.0}, {});
            QVERIFY(finder.hasCrossed());
            QCOMPARE(finder.hasRoot(), seek == RootSearch::Seek::Root);
        }
    }

    void aRootBetweenTwoStepsOnOneSideIsFound()
    {
        RootFinder finder(exactly([](double x) { return (x - 2.7) * (x - 2.9); }),
                          {.tolerance = 1e-6, .precision = 1e-9});
        finder.walk(std::array{1.0, 2.0, 4.0, 8.0}, {});
        QVERIFY(!finder.hasRoot());
        finder.searchTurningPoints(20);
        COMPARE_WITHIN(finder.best().at, 2.7, 1e-6);
    }

    void everyStretchWithinTheTargetIsFound()
    {
        const auto sine = exactly([](double x) { return x < 7 ? std::optional(std::sin(x)) : std::nullopt; });
        RootFinder finder(sine, {.seek = RootSearch::Seek::Edges, .target = {0.5, 2}, .resolution = 1e-6});
        finder.walk(std::array{2.0, 4.0, 6.0, 8.0}, {});
        const std::vector<Range> stretches = finder.stretchesWithin();
        constexpr double sixth = std::numbers::pi / 6;
        QCOMPARE(stretches.size(), 2U);
        COMPARE_WITHIN(stretches[0].low, sixth, 1e-6);
        COMPARE_WITHIN(stretches[0].high, 5 * sixth, 1e-6);
        COMPARE_WITHIN(stretches[1].low, 13 * sixth, 1e-6);
        COMPARE_WITHIN(stretches[1].high, 7, 1e-6);
    }

    void theFarEdgeIsThatOfTheOutermostZone()
    {
        const auto isInZone = [](double range) { return range < 3 || (range > 40 && range < 61); };
        COMPARE_WITHIN(farEdge(100, 14, 1e-6, isInZone).value_or(0), 61, 1e-4);
        QVERIFY(!farEdge(100, 14, 1e-6, [](double /*range*/) { return false; }));
    }

    void aNoisyCrossingIsCoveredCheaply_data()
    {
        QTest::addColumn<double>("width");
        QTest::newRow("a step") << 1e-4;
        QTest::newRow("steep") << 0.03;
        QTest::newRow("usual") << 0.15;
        QTest::newRow("gentle") << 0.5;
    }

    void aNoisyCrossingIsCoveredCheaply()
    {
        QFETCH(const double, width);
        constexpr int rounds = 400;
        Coin coin{.width = width};
        int covered = 0;
        double widths = 0;
        double errors = 0;
        for (int round = 0; round < rounds; ++round) {
            coin.root = coin.random.uniform(-1.5, 1.5);
            const Crossing crossing = findCrossing(coin.function(), evenChance);
            QVERIFY(crossing.interval.contains(crossing.at));
            covered += crossing.interval.contains(coin.root) ? 1 : 0;
            widths += crossing.interval.width();
            errors += std::abs(crossing.at - coin.root);
        }
        // The slope at the root is 1 / (4 * width), so this much along the axis is one margin of chance.
        const double blur = 4 * width * evenChance.margin;
        QCOMPARE_GE(covered, 0.95 * rounds);
        QCOMPARE_LT(widths / rounds, 6 * blur + evenChance.resolution);
        QCOMPARE_LT(errors / rounds, (blur + evenChance.resolution) / 2);
        QCOMPARE_LT(coin.evaluations, 11 * rounds);
        QCOMPARE_LT(coin.tosses, 4 * tossesForTheMargin * rounds);
    }

    void aCrossingBeyondABoundIsSaidToBe()
    {
        for (const double sign : {-1.0, 1.0}) {
            Coin coin{.root = 4 * sign, .width = 0.15};
            const Crossing crossing = findCrossing(coin.function(), evenChance);
            QVERIFY(crossing.isBeyondBounds);
            QCOMPARE(crossing.at, sign * logOfEight);
            QCOMPARE_LT(coin.tosses, tossesForTheMargin / 4);
        }
    }

    void aFlatFunctionMayCrossAnywhere()
    {
        const auto drawn = [](double /*at*/, const IsEnough& /*isEnough*/) {
            return Estimate{0.5, Range{0.46, 0.54}};
        };
        const Crossing crossing = findCrossing(drawn, evenChance);
        QCOMPARE(crossing.at, 0.0);
        QCOMPARE(crossing.interval, evenChance.bounds);
        QVERIFY(!crossing.isBeyondBounds);
    }
};

TEST_SUITE(SearchTest)
#include "search_test.moc"
