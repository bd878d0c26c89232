#include "analysis/duels/why/duel_report.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/scenes/quick_duels.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

class DuelReportTest : public QObject {
    Q_OBJECT

private slots:
    void tacticsAreReadFromWhatTheShipsDo()
    {
        using enum ObservedTactic::Course;
        const DuelReport chase = reportOn(duelOf(kiterAndPlodder(), "heavy", "light"), 2, {});
        QCOMPARE(chase.sides[0].tactic.course, BacksAway);
        const Range distances = chase.sides[0].tactic.firingDistances.value_or(Range{});
        QVERIFY(distances.low > 300 && distances.high < 1100);
        QCOMPARE(chase.sides[1].tactic.course, ClosesIn);
        QVERIFY(!chase.sides[1].tactic.firingDistances);

        for (const auto& [style, course] :
             {std::pair(PilotStyle::Orbit, Circles), std::pair(PilotStyle::Joust, MakesPasses)}) {
            Parameters preset = inStyle(PilotStyle::Hold);
            preset.ships[1].pilot.style = style;
            preset.ships[3].ship.hull = 100;
            preset.ships[3].mounts.clear();
            const DuelReport report = reportOn(duelOf(preset, "light", "heavy"), 2, {});
            QCOMPARE(report.sides[0].tactic.course, course);
            QCOMPARE(report.sides[1].tactic.course, StaysPut);
        }
    }

    void aGunsReachCountsFromItsMount()
    {
        // From the ship's centre, these shots would never reach an enemy that is 210 away.
        Parameters preset = quickRosterWith({{Key("gun.lifetime"), 0.1},
                                             {Key("ship.thrust", "light"), 0},
                                             {Key("ship.thrust", "heavy"), 0},
                                             {Key("ship.radius", "light"), 40},
                                             {Key("ship.radius", "heavy"), 10}});
        preset.ships[3].mounts.clear();
        preset.ships[1].mounts = {{.position = {180, 0}, .trigger = Trigger::Auto}};
        const DuelReport report = reportOn(duelOf(preset, "light", "heavy"), 2, {});
        QCOMPARE(report.score.wins, 4);
        QCOMPARE_GT(report.sides[0].inReachShare, 0.7);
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
        COMPARE_NEAR(winner.hitRate.value_or(0), 1);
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
        const DuelReport report = reportOn({preset, {{{0}, {1}}}, 1, 20}, 1, {});
        QCOMPARE_GT(report.sides[0].shotDownShare.value_or(0), 0.8);
        QVERIFY(!report.sides[1].shotDownShare);
    }
};

TEST_SUITE(DuelReportTest)
#include "duel_report_test.moc"
