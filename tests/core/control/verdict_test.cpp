#include "analysis/duels/practice.h"
#include "formats/files.h"
#include "support/checks.h"
#include "support/scenes/scenes.h"
#include "support/scenes/written.h"
#include "support/suites.h"
#include "support/verdicts/random_roster.h"
#include "support/verdicts/verdict_checks.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr std::size_t mostVerdictSeeds = 48;

QStringList verdictFaultsOf(const Parameters& preset, VerdictRule rule)
{
    DuelCache cache;
    QStringList faults;
    const VerdictChecks checks =
        checkVerdicts(Lineup::of(preset), rule, mostVerdictSeeds, cache, {.executor = {&poolOf(2)}});
    for (const VerdictFault& fault : checks.faults)
        faults += QString::fromStdString(fault.ship.text() + " against " + fault.enemy.text() + ": " +
                                         fault.change);
    return faults;
}

double scoreWithoutPractice(const Matchup& matchup, std::size_t seeds = mostVerdictSeeds)
{
    DuelCache cache;
    return DuelScore::of(flySeeds(matchup, seeds, cache, {.executor = {&poolOf(2)}})).value;
}

/// With both pilots on `auto`.
double scoreOnAuto(const QString& file, const Id& ship, const Id& enemy,
                   std::initializer_list<Setting> settings = {}, std::size_t seeds = mostVerdictSeeds)
{
    Parameters preset = loadPreset(file).parameters;
    applySettings(preset, settings);
    const Matchup matchup(
        preset,
        {{{preset.findShip(ship).value_or(0), 1, true}, {preset.findShip(enemy).value_or(0), 1, true}}}, 1);
    DuelCache cache;
    const JobContext job{.executor = {&poolOf(2)}};
    return DuelScore::of(flySeeds(afterPractice(matchup, cache, job), seeds, cache, job)).value;
}

/// Of Skirmish as release 2 had it.
double scoreInOldSkirmish(const Id& ship, const Id& enemy, std::initializer_list<Setting> settings = {})
{
    return scoreOnAuto(DRIFTLAB_TESTS_FOLDER "/releases/2/files/presets/skirmish.json", ship, enemy,
                       settings);
}

/// Of score, from half as much again of one value.
double gainInSkirmish(const Id& ship, const Id& enemy, const Key& key)
{
    const QString roster = ":/library/presets/skirmish.json";
    const double more = 1.5 * key.get(loadPreset(roster).parameters);
    constexpr std::size_t seeds = 200; // these pairs are close, so fewer would leave ten points to chance
    return scoreOnAuto(roster, ship, enemy, {{key, more}}, seeds) -
           scoreOnAuto(roster, ship, enemy, {}, seeds);
}

/// Likewise for the first ship of a random pair, with no practice. `toughening` makes the pair about even.
double gainInRandomPair(std::uint64_t seed, double toughening, const Key& key)
{
    Parameters preset = randomRoster(seed, 2);
    const auto score = [&] {
        return scoreWithoutPractice(Matchup(preset, {{{1}, {2}}}, 1).withSecondToughened(toughening));
    };
    const double before = score();
    key.set(preset, 1.5 * key.get(preset));
    return score() - before;
}

Parameters slowKiterAndRusher()
{
    return presetOf(R"(
        "weapons": {"long": {"gun": {"muzzle_velocity": 1300, "fire_rate": 4, "lifetime": 0.6, "damage": 3}},
                    "short": {"beam": {"range": 200, "damage": 40}}},
        "ships": {"kiter": {"ship": {"thrust": 150, "max_speed": 140, "radius": 18, "hull": 37.3},
                            "mounts": [{"weapon": "long"}]},
                  "rusher": {"ship": {"thrust": 170, "max_speed": 190, "radius": 20, "hull": 139.4},
                             "pilot": {"style": "brawl", "dodge": 0}, "mounts": [{"weapon": "short"}]}})");
}

} // namespace

/// The quick form of `driftlab-bench --verdicts`.
class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SKIP_UNDER_SANITIZERS(); }

    void aBetterCorvetteDoesNoWorse()
    {
        QCOMPARE_GE(scoreInOldSkirmish("corvette", "kestrel", {{Key("gun.lifetime", "pulse"), 1.35}}),
                    scoreInOldSkirmish("corvette", "kestrel") - 0.1);
        QCOMPARE_GE(scoreInOldSkirmish("corvette", "wasp", {{Key("ship.max_speed", "corvette"), 255}}),
                    scoreInOldSkirmish("corvette", "wasp") - 0.1);
    }

    /// The longer gun outranges the cloaker's, but that is no reason to give up the ram.
    void aRammerWithALongerGunDoesNoWorseAgainstACloaker()
    {
        const QString roster = ":/library/presets/gravity-well.json";
        constexpr std::size_t seeds = 350; // the loss is near the limit, so the usual noise would decide
        QCOMPARE_GE(scoreOnAuto(roster, "bull", "wraith", {{Key("gun.lifetime", "stinger"), 0.6}}, seeds),
                    scoreOnAuto(roster, "bull", "wraith", {}, seeds) - 0.1);
    }

    /// The Wasp must not come nearer to get out of an arc that the automatic launcher does not have.
    void aCorvetteThatTurnsFasterDoesNoWorse()
    {
        QCOMPARE_GE(gainInSkirmish("corvette", "wasp", Key("ship.turn_rate", "corvette")), -0.1);
    }

    /// It must not swing wide of its enemy, or fly far past it.
    void aFasterBulwarkDoesNoWorse()
    {
        QCOMPARE_GE(gainInSkirmish("bulwark", "longbow", Key("ship.max_speed", "bulwark")), -0.1);
    }

    /// It must not run from the Kestrel so fast that it cannot turn.
    void aFasterBulwarkDoesNoWorseAgainstAChaser()
    {
        QCOMPARE_GE(gainInSkirmish("bulwark", "kestrel", Key("ship.max_speed", "bulwark")), -0.1);
    }

    /// In any one mood, the Wasp may happen to fly far better against one of the two.
    void aKestrelWithALongerCannonDoesNoWorse()
    {
        QCOMPARE_GE(gainInSkirmish("kestrel", "wasp", Key("gun.lifetime", "cannon")), -0.1);
    }

    /// The Wasp flies in under the lock circle, where only the flak can reach it.
    void anArcherWithMoreThrustDoesNoWorse()
    {
        QCOMPARE_GE(gainInSkirmish("archer", "wasp", Key("ship.thrust", "archer")), -0.1);
    }

    void aKestrelWithMoreThrustDoesNoWorse()
    {
        double best = 0;
        for (const double thrust : {300, 440, 560, 744, 1200}) {
            const double score =
                scoreInOldSkirmish("kestrel", "archer", {{Key("ship.thrust", "kestrel"), thrust}});
            QCOMPARE_GE(score, best - 0.1);
            best = std::max(best, score);
        }
    }

    /// A plain brawl wins every duel of this pair, and hovering at the edge of the launcher's reach loses
    /// every one.
    void aGunshipClosesOnALauncher()
    {
        const Matchup matchup(randomRoster(1000, 2), {{{1}, {2}}}, 1);
        QCOMPARE_GE(scoreWithoutPractice(matchup, 10), 0.9);
    }

    /// A plain brawl wins every duel of this pair. To turn away for a safer place costs seconds of fire.
    void aSlowTurningShipWithNoReverseFacesItsEnemy()
    {
        const Parameters preset = presetOf(R"(
            "weapons": {"cannon": {"gun": {"muzzle_velocity": 720, "fire_rate": 13, "lifetime": 0.67, "damage": 5}},
                        "turret": {"gun": {"muzzle_velocity": 420, "fire_rate": 20, "lifetime": 1, "damage": 2}},
                        "laser": {"beam": {"range": 400, "damage": 45}}},
            "ships": {"long": {"ship": {"thrust": 180, "max_speed": 350, "steering": "nose", "turn_rate": 80,
                                        "reverse_thrust": 0, "strafe_thrust": 0, "radius": 50, "hull": 900},
                               "mounts": [{"weapon": "cannon", "arc": 0}, {"weapon": "turret"}]},
                      "short": {"base": "long",
                                "ship": {"thrust": 120, "max_speed": 300, "turn_rate": 55, "radius": 35, "hull": 1000},
                                "mounts": [{"weapon": "laser", "arc": 0}, {"weapon": "laser"}]}})");
        const Matchup matchup(preset, {{{1}, {2}}}, 1);
        QCOMPARE_GE(scoreWithoutPractice(matchup), 0.93);
    }

    /// Its engine is too weak to get it out of a corner, so it must keep up its speed round the arena.
    void aSluggishKiterRunsRoundAWalledArena()
    {
        const Parameters preset = presetOf(R"(
            "world": {"arena": "walls", "width": 3000, "height": 2200},
            "weapons": {"long": {"gun": {"muzzle_velocity": 1200, "fire_rate": 4, "lifetime": 0.5, "damage": 2}},
                        "short": {"beam": {"range": 250, "damage": 20}}},
            "ships": {"kiter": {"ship": {"thrust": 110, "max_speed": 300, "radius": 18, "hull": 60},
                                "mounts": [{"weapon": "long"}]},
                      "rusher": {"ship": {"thrust": 500, "max_speed": 160, "radius": 20, "hull": 400},
                                 "pilot": {"style": "brawl", "dodge": 0}, "mounts": [{"weapon": "short"}]}})");
        QCOMPARE_GE(scoreWithoutPractice({preset, {{{1}, {2}}}, 1}), 0.9);
    }

    /// It will be caught, and has time to kill only if it does not rush in for its first shot.
    void aSlowerShipWithMoreReachKeepsItsHeadStart()
    {
        QCOMPARE_GE(scoreWithoutPractice({slowKiterAndRusher(), {{{1}, {2}}}, 1}), 0.75);
    }

    void aGroupWithMoreReachKeepsItsHeadStartToo()
    {
        Parameters preset = slowKiterAndRusher();
        preset.ships[2].ship.hull = 100;
        QCOMPARE_GE(scoreWithoutPractice({preset, {{{1, 7}, {2, 7}}}, 1}, 20), 0.75);
    }

    /// The large ship aims at one of them, so the rest have nothing to wait for.
    void aSwarmOverwhelmsOneLargeShip()
    {
        const Parameters preset = presetOf(R"(
            "weapons": {"cannon": {"gun": {"fire_rate": 5, "damage": 6}}, "sting": {"gun": {"fire_rate": 2, "damage": 0.2}}},
            "ships": {"gnat": {"ship": {"hull": 3, "radius": 6}, "mounts": [{"weapon": "sting"}]},
                      "whale": {"ship": {"hull": 70, "radius": 30}, "pilot": {"style": "brawl"},
                                "mounts": [{"weapon": "cannon"}]}})");
        QCOMPARE_GE(scoreWithoutPractice({preset, {{{1, 36}, {2}}}, 1}, 10), 0.75);
    }

    /// Their reaches are much alike, so each would rather that the other came.
    void aStandoffSoonEnds()
    {
        const Parameters preset = loadPreset(":/library/presets/skirmish.json").parameters;
        const Matchup matchup(
            preset, {{{preset.findShip("archer").value_or(0)}, {preset.findShip("bulwark").value_or(0)}}}, 1);
        std::vector<double> firstHits(40, infinity);
        for (std::size_t duel = 0; double& seconds : firstHits)
            flyDuel(matchup, duel++, {}, {[&seconds](const World& world, const Events& events) {
                        if (std::ranges::count(events, EventType::Hit, &Event::type) > 0)
                            seconds = std::min(seconds, world.clock.now());
                    }});
        QCOMPARE_LT(meanOf(firstHits).value, 12);
    }

    /// Its turret follows the aim, so to turn a weak side gun toward the enemy would silence the turret.
    void aHullThatFacesItsAimKeepsItsTurretOnTheEnemy()
    {
        const Parameters preset = presetOf(R"(
            "weapons": {"turret": {"gun": {"muzzle_velocity": 1140, "fire_rate": 9, "lifetime": 0.67, "damage": 2}},
                        "side": {"gun": {"muzzle_velocity": 480, "fire_rate": 2.4, "lifetime": 1.7, "damage": 2.6}},
                        "short": {"gun": {"muzzle_velocity": 1500, "fire_rate": 4, "lifetime": 0.25, "damage": 2.5}}},
            "ships": {"direct": {"ship": {"thrust": 150, "max_speed": 120, "radius": 20, "hull": 110},
                                 "mounts": [{"weapon": "turret", "arc": 120},
                                            {"weapon": "side", "angle": 90, "arc": 80}]},
                      "chaser": {"ship": {"thrust": 130, "max_speed": 120, "radius": 28, "hull": 280},
                                 "mounts": [{"weapon": "short"}]}})");
        DuelCache cache;
        const DuelOutcomes outcomes = flySeeds({preset, {{{1}, {2}}}, 1}, 10, cache, {});
        QCOMPARE_GE(DuelScore::of(outcomes).value, 0.9);
        // The turret alone needs 16 s if all its shots hit, and the side gun 45 s.
        QCOMPARE_LT(medianDuration(outcomes, preset.rules.world).value, 40);
    }

    /// Flown straight at the enemy, most of its missiles would meet the shots that are coming the other way.
    void aMissileBoatKeepsItsMissilesOutOfTheLineOfFire()
    {
        const Parameters preset = presetOf(R"(
            "weapons": {"seeker": {"missile": {"guidance": "lead", "speed": 400, "turn_rate": 200, "lifetime": 3,
                                               "interval": 1, "damage": 10, "radius": 5, "health": 1}},
                        "turret": {"gun": {"muzzle_velocity": 1400, "fire_rate": 6, "lifetime": 0.6, "damage": 1}}},
            "ships": {"boat": {"ship": {"thrust": 200, "max_speed": 170, "radius": 40, "hull": 100},
                               "lock_on": {"radius": 700}, "pilot": {"dodge": 0}, "mounts": [{"weapon": "seeker"}]},
                      "post": {"ship": {"hull": 100}, "pilot": {"style": "hold", "aim_error": 0},
                               "mounts": [{"weapon": "turret"}]}})");
        QCOMPARE_GE(scoreWithoutPractice({preset, {{{1}, {2}}}, 1}), 0.8);
    }

    /// Its beam's mount turns more slowly than the ship can fly round the enemy.
    void aShipCirclesNoFasterThanItsTurretFollows()
    {
        const Matchup matchup(randomRoster(9200, 4), {{{3}, {2}}}, 1);
        QCOMPARE_GE(scoreWithoutPractice(matchup), 0.96);
    }

    /// Its long gun wins untouched in about a minute. Its short ones would lose the fight in a few seconds.
    void aShipThatIsWinningDoesNotHurry()
    {
        const Matchup matchup(randomRoster(9301, 4), {{{2}, {4}}}, 1);
        QCOMPARE_GE(scoreWithoutPractice(matchup, 20), 0.85);
    }

    /// Its beam outranges the enemy already, and energy lets the gun do no more than the shield regains.
    void aLongerSecondWeaponDoesNotSilenceABetterOne()
    {
        QCOMPARE_GE(gainInRandomPair(6023, 3.16, Key("gun.lifetime", "weapon3")), -0.1);
    }

    /// The longer gun outranges the enemy's main weapon, but not its other one.
    void noDistanceCountsAsSafeWithinAnEnemysSecondWeapon()
    {
        QCOMPARE_GE(gainInRandomPair(6037, 1.28, Key("gun.lifetime", "weapon3")), -0.1);
    }

    /// Its brake stops it sooner than it can turn round, however strong its engine is.
    void moreThrustDoesNotMakeAKiterWithABrakeTurnAway()
    {
        Parameters preset = randomRoster(1003, 2);
        preset.ships[1].pilot = {.style = PilotStyle::Kite, .range = 0.95};
        const auto score = [&preset] { return scoreWithoutPractice({preset, {{{1}, {2}}}, 1}); };
        const double before = score();
        preset.ships[1].ship.thrust *= 1.5;
        QCOMPARE_GE(score(), before - 0.1);
    }

    /// The aim is none at all. The manual gives the share that remains, and this keeps it from growing.
    void fewChangesAreAtFaultOnRandomPairs()
    {
        constexpr std::size_t mostSeeds = 192; // with fewer, noise decides a loss that is near the limit
        DuelCache cache;
        for (const VerdictRule rule : {VerdictRule::MoreIsNeverWorse, VerdictRule::NoStyleBeatsIt}) {
            double changes = 0;
            double faults = 0;
            for (std::uint64_t seed = 1000; seed < 1008; ++seed) {
                const VerdictChecks checks = checkVerdicts(Lineup::of(randomRoster(seed, 2)), rule, mostSeeds,
                                                           cache, {.executor = {&poolOf(2)}});
                changes += checks.count;
                faults += static_cast<double>(checks.faults.size());
                for (const VerdictFault& fault : checks.faults)
                    qInfo("Seed %d, %s, %s: %.2f to %.2f", static_cast<int>(seed), fault.ship.text().c_str(),
                          fault.change.c_str(), fault.before, fault.after);
            }
            qInfo("%g faults in %g changes", faults, changes);
            QCOMPARE_LE(faults / changes, 0.03);
        }
    }

    void aPlantedLossIsFound()
    {
        // At half as much fire again, an automatic popgun leaves the cannon no energy.
        Parameters preset;
        preset.weapons.push_back(
            {.id = "popgun", .gun = {.fireRate = 50, .damage = 0}, .supply = {.energy = 1}});
        preset.weapons.push_back({.id = "cannon", .gun = {.damage = 3}, .supply = {.energy = 4}});
        preset.ships.push_back({.id = "a",
                                .energy = {.capacity = 5, .regen = 72},
                                .mounts = {{.weapon = 2, .trigger = Trigger::Auto}, {.weapon = 3}}});
        preset.ships.push_back({.id = "b"});
        QVERIFY(verdictFaultsOf(preset, VerdictRule::MoreIsNeverWorse).contains("a against b: fire rate"));
    }
};

TEST_SUITE(VerdictTest)
#include "verdict_test.moc"
