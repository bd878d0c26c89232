#include "analysis/duels/matchups/race.h"
#include "support/checks.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr double tolerance = 0.05;

/// A ship with that hull against its twin with a hull of 20, so the true order of any two is known.
Matchup withHull(double hull, std::uint64_t seed = 1)
{
    Parameters preset;
    for (const auto& [id, each] : {std::pair("racer", hull), std::pair("rival", 20.0)})
        preset.ships.push_back({.id = id,
                                .ship = {.radius = 40, .hull = each},
                                .pilot = {.style = PilotStyle::Brawl, .range = 0.3, .aimError = 20}});
    return {preset, {{{1}, {2}}}, seed};
}

double hullOf(const std::optional<Matchup>& winner)
{
    return winner ? winner->shipOf(0).ship.hull : 0;
}

} // namespace

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void theToughestWinsWhateverTheLuck()
    {
        SKIP_UNDER_SANITIZERS();
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            DuelCache cache;
            const std::array others{withHull(15, seed), withHull(24, seed), withHull(19, seed)};
            QCOMPARE(
                hullOf(Racer(tolerance, cache, {.executor = {&poolOf(2)}}).race(withHull(20, seed), others)),
                24);
        }
    }

    void thePlainlyWorseCostFourDuelsEach()
    {
        DuelCache alone;
        QVERIFY(!Racer(tolerance, alone, {}).race(withHull(20), std::array{withHull(2)}));
        DuelCache crowded;
        QVERIFY(!Racer(tolerance, crowded, {})
                     .race(withHull(20), std::array{withHull(2), withHull(1), withHull(3)}));
        QCOMPARE(crowded.duelsFlown(), alone.duelsFlown() + 8);
    }

    void aTieAmongManyIsGivenUp()
    {
        SKIP_UNDER_SANITIZERS();
        std::vector<Matchup> alike;
        for (std::uint64_t seed = 2; seed <= 13; ++seed)
            alike.push_back(withHull(20.1, seed));
        DuelCache cache;
        Racer(tolerance, cache, {.executor = {&poolOf(2)}}).race(withHull(20.1), alike);
        QCOMPARE_LT(cache.duelsFlown(), 800U);
    }

    /// The present one loses about one duel in eight, which a short run of wins would hide.
    void aSureWinIsFoundBesideALikelyOne()
    {
        SKIP_UNDER_SANITIZERS();
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            DuelCache cache;
            Racer racer(tolerance, cache, {.executor = {&poolOf(2)}});
            QCOMPARE(hullOf(racer.race(withHull(28, seed), std::array{withHull(80, seed)})), 80);
        }
    }

    void aSideThatWinsEveryDuelChangesNothing()
    {
        DuelCache cache;
        QVERIFY(!Racer(tolerance, cache, {}).race(withHull(50), std::array{withHull(500)}));
    }
};

TEST_SUITE(RaceTest)
#include "race_test.moc"
