#include "support/checks.h"
#include "support/scenes/quick_duels.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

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
};

TEST_SUITE(DuelTest)
#include "duel_test.moc"
