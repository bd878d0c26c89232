#include "analysis/duels/edge.h"
#include "support/checks.h"
#include "support/scenes/quick_duels.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

Edge edgeIn(const Matchup& matchup, DuelCache& cache)
{
    return edgeOf(matchup, scoreWithin(matchup, 0.2, cache, {}), 0.05, cache, {}).value_or(Edge{0});
}

} // namespace

class EdgeTest : public QObject {
    Q_OBJECT

private slots:
    void twiceTheHullIsAnEdgeOfTwoAndATwinHasNone()
    {
        SKIP_UNDER_SANITIZERS();
        Parameters preset = inStyle(PilotStyle::Brawl);
        applySettings(preset, {{{Key("ship.hull", "heavy"), 40}, {Key("ship.hull", "light"), 20}}});
        DuelCache cache;
        const Edge edge = edgeIn(duelOf(preset, "heavy", "light"), cache);
        COMPARE_WITHIN(edge.value, 2, 0.15);
        QVERIFY(edge.interval.contains(2) && edge.interval.width() < 0.7 && !edge.isUntouchable());
        QCOMPARE(edgeIn(duelOf(preset, "light", "heavy"), cache), edge.reversed());
        COMPARE_WITHIN(edgeIn(duelOf(preset, "light", "light"), cache).value, 1, 0.05);
    }

    void aShieldAndItsRegenerationAreToughnessToo()
    {
        const Parameters preset =
            quickRosterWith({{Key("shield.capacity", "light"), 6}, {Key("shield.regen", "light"), 2}});
        const Matchup toughened = duelOf(preset, "heavy", "light").withSecondToughened(4.0000001);
        QCOMPARE(toughened.shipOf(0).ship.hull, 4.5);
        QCOMPARE(toughened.shipOf(1).ship.hull, 8);
        QCOMPARE(toughened.shipOf(1).shield, (ShieldParameters{12, 4}));
    }

    void anUntouchablePairHasACause()
    {
        const auto causeIn = [](const Parameters& preset) {
            DuelCache cache;
            const Edge edge = edgeIn(duelOf(preset, "light", "heavy"), cache);
            return edge.value == 0.125 ? edge.cause : std::nullopt;
        };
        Parameters preset = inStyle(PilotStyle::Brawl);
        QCOMPARE(causeIn(preset), std::nullopt);
        preset.ships[3].ship.hull = 200;
        QCOMPARE(causeIn(preset), Helplessness::Outgunned);
        preset.ships[3].ship.armour = 1;
        preset.ships[1].ship.thrust = 0; // or it would get away
        QCOMPARE(causeIn(preset), Helplessness::CannotHurt);
        preset.ships[1].mounts.clear();
        QCOMPARE(causeIn(preset), Helplessness::Unarmed);
        QCOMPARE(causeIn(kiterAndPlodder()), Helplessness::OutrunAndOutranged);
    }

    void shieldsThatNeverFallAreAStalemateWithNoEdge()
    {
        Parameters preset = inStyle(PilotStyle::Brawl);
        for (ShipDefinition& ship : preset.ships)
            ship.shield = {.capacity = 5, .regen = 500};
        const Matchup matchup = duelOf(preset, "light", "heavy");
        const DuelScore score = DuelScore::of(outcomesOf(matchup, 3));
        QVERIFY(score.isStalemate());
        QCOMPARE(score.drawCause, DrawCause::Recovery);
        DuelCache cache;
        QVERIFY(!edgeOf(matchup, score, 0.1, cache, {}));
    }
};

TEST_SUITE(EdgeTest)
#include "edge_test.moc"
