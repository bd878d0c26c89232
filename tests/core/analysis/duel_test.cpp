#include "analysis/duels/matrix.h"
#include "analysis/duels/why/duel_report.h"
#include "support/checks.h"
#include "support/scenes/fighting.h"
#include "support/scenes/quick_roster.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Of the quick roster's ships, by their ids.
Matchup duelOf(const Parameters& preset, const Id& first, const Id& second,
               std::array<int, 2> counts = {1, 1})
{
    return {
        preset,
        {{{preset.findShip(first).value_or(0), counts[0]}, {preset.findShip(second).value_or(0), counts[1]}}},
        1};
}

Parameters quickRosterWith(std::initializer_list<Setting> settings)
{
    Parameters preset = quickRoster().parameters;
    applySettings(preset, settings);
    return preset;
}

DuelOutcomes outcomesOf(const Matchup& matchup, std::size_t seeds)
{
    DuelCache cache;
    return flySeeds(matchup, seeds, cache, {});
}

Parameters inStyle(PilotStyle style)
{
    Parameters preset = quickRoster().parameters;
    for (ShipDefinition& ship : preset.ships)
        ship.pilot.style = style;
    return preset;
}

/// `heavy` is far faster than `light`, and shoots from 1,000 where that has a beam of 60.
Parameters kiterAndPlodder()
{
    Parameters preset = inStyle(PilotStyle::Brawl);
    preset.weapons.push_back({.id = "long", .gun = {.muzzleVelocity = 2000, .lifetime = 0.5}});
    preset.weapons.push_back({.id = "short", .kind = WeaponKind::Beam, .beam = {.range = 60}});
    preset.ships[3].ship = {.thrust = 600, .maxSpeed = 400};
    preset.ships[3].pilot.style = PilotStyle::Kite;
    preset.ships[3].mounts = {{2}};
    preset.ships[1].ship = {.thrust = 60, .maxSpeed = 60, .radius = 30, .hull = 100};
    preset.ships[1].pilot.dodge = 0;
    preset.ships[1].mounts = {{3}};
    return preset;
}

Edge edgeIn(const Matchup& matchup, DuelCache& cache)
{
    return edgeOf(matchup, scoreWithin(matchup, 0.2, cache, {}), 0.05, cache, {}).value_or(Edge{0});
}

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

class DuelTest : public QObject {
    Q_OBJECT

private slots:
    void theSidesStartAtRestJustOutOfReachAndThenSwap()
    {
        const Matchup matchup = duelOf(quickRoster().parameters, "light", "heavy");
        const Scenario first = matchup.scenarioOf(4);
        const Scenario swapped = matchup.scenarioOf(5);
        const double distance = glm::distance(first.ship.position, first.ships.at(0).start.position);
        QCOMPARE_GT(distance, 200 + 1 + 10); // the shot's range, and the two radii
        QCOMPARE_LT(distance, 280);
        QCOMPARE(first.ship.velocity, Vec2(0.0));
        QCOMPARE(first.shipType, Id("light"));
        QCOMPARE(swapped.shipType, Id("heavy"));
        QCOMPARE(swapped.ship, first.ship);
        QCOMPARE(swapped.seed, first.seed);
        QCOMPARE_NE(matchup.scenarioOf(6).ship.position, first.ship.position);
        QCOMPARE_NE(matchup.scenarioOf(6).ship.heading, first.ship.heading);
    }

    void inAClosedArenaTheyStartAsFarApartAsFits()
    {
        for (const ArenaKind kind : {ArenaKind::Wrap, ArenaKind::Walls}) {
            Parameters preset = quickRoster().parameters;
            preset.rules.world = {.tickRate = 20, .arena = kind, .width = 120, .height = 100};
            for (std::size_t duel = 0; duel < 20; ++duel) {
                const Scenario start = duelOf(preset, "light", "heavy").scenarioOf(duel);
                QVERIFY(std::abs(start.ship.position.x) <= 60 && std::abs(start.ship.position.y) <= 50);
                QCOMPARE_GE(glm::length(Arena(preset.rules.world)
                                            .offset(start.ship.position, start.ships.at(0).start.position)),
                            48.9);
            }
        }
    }

    void twinsScoreExactlyHalfAndTheOtherOrderScoresTheRest()
    {
        const Parameters twins = quickRosterWith({{Key("ship.hull", "light"), 5}});
        QCOMPARE(DuelScore::of(outcomesOf(duelOf(twins, "light", "medium"), 20)).value, 0.5);

        const Parameters preset = quickRoster().parameters;
        const DuelOutcomes one = outcomesOf(duelOf(preset, "light", "medium"), 20);
        const DuelOutcomes other = outcomesOf(duelOf(preset, "medium", "light"), 20);
        for (std::size_t duel = 0; duel < one.size(); ++duel)
            QCOMPARE(one[duel], other[duel ^ 1U].reversed());
        QCOMPARE_LT(DuelScore::of(one).value, 0.45);
    }

    void threeBeatOne()
    {
        QCOMPARE_GE(
            DuelScore::of(outcomesOf(duelOf(quickRoster().parameters, "medium", "medium", {3, 1}), 10)).value,
            0.95);
    }

    void shipsThatCannotHarmEachOtherDrawAtOnce()
    {
        Parameters unarmed = quickRoster().parameters;
        for (ShipDefinition& ship : unarmed.ships)
            ship.mounts.clear();
        const Parameters armoured =
            quickRosterWith({{Key("ship.armour", "light"), 1}, {Key("ship.armour", "heavy"), 1}});
        for (const Parameters& preset : {unarmed, armoured})
            QCOMPARE(outcomesOf(duelOf(preset, "light", "heavy"), 2),
                     DuelOutcomes(4, {DuelResult::Draw, 0, DrawCause::Harmless}));
    }

    void aDuelEndsAsADrawOnceTheAmmunitionOrTheTimeIsGone()
    {
        const Matchup spent = duelOf(quickRosterWith({{Key("gun.ammo"), 2}}), "light", "heavy");
        QCOMPARE(flyDuel(spent, 0, {}).result, DuelResult::Draw);
        QCOMPARE(flyDuel(spent, 0, {}).cause, DrawCause::Exhausted);
        QCOMPARE_LT(flyDuel(spent, 0, {}).ticks, spent.timeLimit() * 20 / 2);

        const Matchup brief(quickRoster().parameters, {{{1}, {3}}}, 1, 0.5);
        QCOMPARE(flyDuel(brief, 0, {}), (DuelOutcome{DuelResult::Draw, 10, DrawCause::TooFewHits}));
    }

    void aDeadShipsLastShotCanStillMakeItADraw()
    {
        const Parameters fragile = quickRosterWith(
            {{Key("ship.hull", "light"), 1}, {Key("ship.hull", "medium"), 1}, {Key("gun.radius"), 30}});
        QCOMPARE_GE(DuelScore::of(outcomesOf(duelOf(fragile, "light", "medium"), 10)).drawShare(), 0.8);
    }

    void theSameShipsInLargerUnitsScoreTheSame()
    {
        const Parameters small = quickRoster().parameters;
        Parameters large = small;
        for (const Key& key : allKeys(small))
            if (const std::string_view unit = key.spec().unit;
                unit == "u" || unit.find("u/s") != std::string_view::npos)
                key.set(large, 1000 * key.get(small));
        QCOMPARE(large.gun().muzzleVelocity, 500'000);
        COMPARE_WITHIN(DuelScore::of(outcomesOf(duelOf(large, "light", "medium"), 50)).value,
                       DuelScore::of(outcomesOf(duelOf(small, "light", "medium"), 50)).value, 0.011);
    }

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

    void aDuelHoldsOnlyWhatFliesInIt()
    {
        Parameters few = quickRoster().parameters;
        Parameters many = few;
        for (int number = 0; number < 900; ++number) {
            many.ships.push_back({.id = ('s' + std::to_string(number)).c_str()});
            many.weapons.push_back({.id = ('w' + std::to_string(number)).c_str()});
        }
        for (Parameters* preset : {&few, &many}) {
            preset->ships[1].mounts = {{static_cast<std::uint32_t>(preset->weapons.size())}};
            preset->weapons.push_back({.id = "own", .gun = {.lifetime = 0.5, .damage = 2}});
        }
        QCOMPARE(duelOf(many, "light", "heavy").preset(), duelOf(few, "light", "heavy").preset());
        QCOMPARE(duelOf(many, "light", "heavy").preset().ships.size(), 2U);
        QCOMPARE(duelOf(many, "light", "heavy").preset().weapons.back().gun.damage, 2);
    }

    void aLongLivedShotNeitherProlongsNorWidensADuel()
    {
        const auto withMines = [](double speed) {
            Parameters preset = inStyle(PilotStyle::Brawl);
            preset.weapons.push_back({.id = "mine",
                                      .gun = {.muzzleVelocity = speed,
                                              .inheritVelocity = 0,
                                              .fireRate = 1,
                                              .lifetime = 600,
                                              .damage = 0.01}});
            preset.ships[1].mounts.push_back({.weapon = 2, .trigger = Trigger::Auto});
            return duelOf(preset, "light", "heavy");
        };
        for (const double speed : {5.0, 300.0}) {
            const Matchup matchup = withMines(speed);
            QCOMPARE_LT(glm::length(matchup.scenarioOf(0).ship.position), 2000); // half of the distance
            QCOMPARE_LT(matchup.timeLimit(), 400);
            for (std::size_t duel = 0; duel < 6; ++duel) {
                std::int64_t flown = 0;
                const DuelOutcome outcome =
                    flyDuel(matchup, duel, {},
                            {.atEnd = [&flown](const World& world) { flown = world.clock.tick(); }});
                QCOMPARE_LT(outcome.ticks, 20U * 60);
                QCOMPARE_LE(flown - outcome.ticks, 20 * 10);
            }
        }
    }

    void aSlowShotThatIsOnItsWayStillCounts()
    {
        // Neither can move. The quick shot kills after about 11 s, and the slow one arrives 7 s later.
        Parameters preset = inStyle(PilotStyle::Hold);
        preset.weapons.push_back(
            {.id = "slow", .gun = {.muzzleVelocity = 300, .lifetime = 600, .radius = 100, .damage = 50}});
        preset.weapons.push_back(
            {.id = "quick", .gun = {.muzzleVelocity = 500, .lifetime = 600, .radius = 100, .damage = 50}});
        for (const std::uint32_t ship : {1U, 2U}) {
            preset.ships[ship].mounts = {{.weapon = ship + 1, .trigger = Trigger::Auto}};
            preset.ships[ship].ship.thrust = 0;
        }
        const DuelOutcome outcome = flyDuel({preset, {{{1}, {2}}}, 1, 60}, 0, {});
        QCOMPARE(outcome.result, DuelResult::Draw);
        QCOMPARE(outcome.cause, DrawCause::BothDie);
    }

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

TEST_SUITE(DuelTest)
#include "duel_test.moc"
