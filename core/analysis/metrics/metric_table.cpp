#include "analysis/metrics/metric_table.h"

#include "analysis/metrics/measures.h"
#include "model/editing/dependencies.h"

#include <array>

namespace driftlab {
namespace {

using namespace measures;

constexpr const char* knobsOfAFight =
    "gun.muzzle_velocity gun.fire_rate gun.damage gun.spread gun.lifetime gun.radius gun.inherit_velocity "
    "gun.recoil target.acceleration target.max_speed target.reaction target.radius target.health ship.thrust "
    "ship.mass ship.max_speed ship.drag ship.friction ship.input_ramp ship.turn_rate ship.reverse_thrust "
    "ship.strafe_thrust missile.speed missile.turn_rate missile.interval missile.damage missile.lifetime "
    "missile.radius missile.spin_up missile.navigation_gain missile.inherit_velocity lock_on.radius "
    "lock_on.time lock_on.offset lock_on.range lock_on.camera_height lock_on.max_locks";

constexpr const char* knobsOfMissiles = "missile.speed missile.turn_rate missile.lifetime missile.health";
constexpr const char* knobsOfSurvival = "ship.hull shield.capacity shield.regen ship.armour ship.radius";

// The keys are promised to users' scripts and goals: a released one never changes.
constexpr auto metrics = std::to_array<MetricSpec>({
    {.key = "top_speed",
     .measure = topSpeed,
     .label = translatable("Top speed"),
     .unit = translatable("u/s"),
     .help = translatable("The speed that endless full thrust along one axis leads to."),
     .knobKeys = "ship.max_speed ship.thrust ship.mass ship.drag ship.friction"},
    {.key = "time_to_top_speed",
     .measure = timeToTopSpeed,
     .label = translatable("Time to top speed"),
     .unit = translatable("s"),
     .help = translatable("From rest to the speed limit, at full thrust."),
     .knobKeys = "ship.thrust ship.max_speed ship.mass ship.drag ship.friction ship.input_ramp"},
    {.key = "time_to_90_percent",
     .measure = timeTo90Percent,
     .label = translatable("Time to 90%"),
     .unit = translatable("s"),
     .help = translatable("From rest to nine tenths of top speed, at full thrust."),
     .knobKeys = "ship.thrust ship.max_speed ship.mass ship.drag ship.friction ship.input_ramp"},
    {.key = "stop_time",
     .measure = stopTime,
     .label = translatable("Stop time"),
     .unit = translatable("s"),
     .help = translatable("From top speed to rest the quicker way: reverse thrust, the brake, or a half turn "
                          "and then a burn."),
     .knobKeys =
         "ship.thrust ship.max_speed ship.mass ship.drag ship.friction ship.input_ramp ship.reverse_thrust "
         "ship.turn_rate ship.turn_acceleration ship.turn_damping ship.brake"},
    {.key = "stop_distance",
     .measure = stopDistance,
     .label = translatable("Stop distance"),
     .unit = translatable("u"),
     .help = translatable("How far the ship slides while it stops from top speed the quicker way."),
     .knobKeys =
         "ship.thrust ship.max_speed ship.mass ship.drag ship.friction ship.input_ramp ship.reverse_thrust "
         "ship.turn_rate ship.turn_acceleration ship.turn_damping ship.brake"},
    {.key = "bend_time",
     .measure = bendTime,
     .label = translatable("Time to veer 45°"),
     .unit = translatable("s"),
     .help =
         translatable("At top speed, the time that full sideways thrust takes to change the course by 45°."),
     .knobKeys = "ship.thrust ship.max_speed ship.mass ship.drag ship.friction ship.input_ramp"},
    {.key = "turn_around_time",
     .measure = turnAroundTime,
     .label = translatable("Turn-around time"),
     .unit = translatable("s"),
     .help =
         translatable("The time for the nose to turn right round and settle. With direct steering it is 0."),
     .knobKeys = "ship.turn_rate ship.turn_acceleration ship.turn_damping"},
    {.key = "coast_distance",
     .measure = coastDistance,
     .label = translatable("Coast distance"),
     .unit = translatable("u"),
     .help = translatable(
         "How far the ship slides from top speed with no input, until drag or the brake has stopped it."),
     .knobKeys = "ship.brake ship.drag ship.friction ship.max_speed ship.thrust ship.mass"},
    {.key = "shot_drift_angle",
     .measure = shotDriftAngle,
     .label = translatable("Shot drift"),
     .unit = translatable("°"),
     .help = translatable("How far from its aim a sideways shot flies at top speed."),
     .knobKeys = "gun.inherit_velocity gun.muzzle_velocity ship.max_speed ship.thrust ship.mass ship.drag "
                 "ship.friction"},
    {.key = "reach_still",
     .measure = reachStill,
     .label = translatable("Reach, still"),
     .unit = translatable("u"),
     .help = translatable("How far a shot gets from the centre of a ship at rest, in the best direction that "
                          "its mount allows."),
     .knobKeys = "gun.lifetime gun.muzzle_velocity",
     .dependsOnMounts = true},
    {.key = "reach_chasing",
     .measure = reachChasing,
     .label = translatable("Reach, chasing"),
     .unit = translatable("u"),
     .help = translatable("How far a shot gains on an opponent ahead, when both ships are at top speed. It "
                          "is 0 if the gun cannot fire ahead."),
     .knobKeys = "gun.lifetime gun.muzzle_velocity gun.inherit_velocity ship.max_speed ship.thrust ship.mass "
                 "ship.drag ship.friction",
     .dependsOnMounts = true},
    {.key = "reach_fleeing",
     .measure = reachFleeing,
     .label = translatable("Reach, fleeing"),
     .unit = translatable("u"),
     .help = translatable("How far a shot gets toward a chaser behind, when both ships are at top speed. The "
                          "ship may turn round to fire. If "
                          "it is more than the chaser's reach, the fleeing ship can kite."),
     .knobKeys = "gun.inherit_velocity gun.lifetime gun.muzzle_velocity ship.max_speed ship.thrust ship.mass "
                 "ship.drag ship.friction",
     .dependsOnMounts = true},
    {.key = "dodge_range",
     .measure = dodgeRange,
     .label = translatable("Dodge range"),
     .unit = translatable("u"),
     .help = translatable("Inside this range, a still opponent cannot get out of a shot's way."),
     .knobKeys = "gun.muzzle_velocity target.acceleration target.reaction target.radius gun.radius "
                 "target.max_speed gun.lifetime",
     .dependsOnMounts = true},
    {.key = "damage_per_second",
     .measure = damagePerSecond,
     .label = translatable("Primary damage"),
     .unit = translatable("/s"),
     .help = translatable("The damage a second of the primary mounts that can fire at one opponent together, "
                          "with pellets and reloads, if everything hits."),
     .knobKeys = "gun.damage gun.fire_rate gun.pellets gun.magazine gun.reload beam.damage missile.damage "
                 "missile.interval missile.magazine missile.reload",
     .dependsOnMounts = true,
     .countsEveryWeapon = true},
    {.key = "sustained_damage_per_second",
     .measure = sustainedDamagePerSecond,
     .label = translatable("Sustained damage"),
     .unit = translatable("/s"),
     .help = translatable("The damage a second that energy allows in the long run, from the mounts on any "
                          "trigger that can fire at one opponent together."),
     .knobKeys = "gun.damage energy.regen gun.energy gun.fire_rate gun.pellets gun.magazine gun.reload "
                 "beam.damage beam.energy missile.damage missile.energy missile.interval missile.magazine "
                 "missile.reload energy.capacity",
     .dependsOnMounts = true,
     .countsEveryWeapon = true},

    {.key = "missile_lock_range",
     .measure = missileLockRange,
     .label = translatable("Lock range"),
     .unit = translatable("u"),
     .help = translatable("How far away the lock circle can lock an opponent on the ship's plane. A missile "
                          "that needs a lock cannot be launched from further."),
     .knobKeys = "lock_on.radius lock_on.offset lock_on.range"},
    {.key = "missile_no_escape_range",
     .measure = missileNoEscapeRange,
     .label = translatable("No-escape range"),
     .unit = translatable("u"),
     .help = translatable("The greatest range ahead at which a missile catches an opponent that is already "
                          "fleeing at its top speed. One that needs a lock is held to the lock range."),
     .knobKeys = "missile.lifetime missile.speed target.max_speed missile.spin_up missile.radius "
                 "target.radius missile.turn_rate missile.navigation_gain lock_on.radius lock_on.offset "
                 "lock_on.range",
     .dependsOnMounts = true},
    {.key = "missile_dead_zone",
     .measure = missileDeadZone,
     .label = translatable("Missile dead zone"),
     .unit = translatable("u"),
     .help = translatable("The greatest range abeam at which a missile circles a still opponent and never "
                          "hits. 0 means none."),
     .knobKeys = "missile.turn_rate missile.speed missile.spin_up missile.radius target.radius "
                 "missile.lifetime missile.navigation_gain",
     .dependsOnMounts = true},
    {.key = "hit_rate",
     .measure = hitRate,
     .label = translatable("Hit rate"),
     .help = translatable("The share of the first gun's shots that hit, over many seeds of the scenario. "
                          "Those in flight at its end are followed to theirs."),
     .knobKeys = knobsOfAFight,
     .needsScenario = true},
    {.key = "time_to_kill",
     .measure = timeToKill,
     .label = translatable("Time to kill"),
     .unit = translatable("s"),
     .help = translatable(
         "The mean time of the ship's own first kill, among the trials of the scenario that have one."),
     .knobKeys = knobsOfAFight,
     .needsScenario = true},
    {.key = "kill_rate",
     .measure = killRate,
     .label = translatable("Kill rate"),
     .help = translatable("The share of the scenario's trials in which the ship makes a kill."),
     .knobKeys = knobsOfAFight,
     .needsScenario = true},
    {.key = "kills_per_minute",
     .measure = killsPerMinute,
     .label = translatable("Kills a minute"),
     .unit = translatable("/min"),
     .help = translatable("The ship's own kills, over the whole length of the scenario."),
     .knobKeys = knobsOfAFight,
     .needsScenario = true},
    {.key = "time_to_clear",
     .measure = timeToClear,
     .label = translatable("Time to clear"),
     .unit = translatable("s"),
     .help = translatable("The mean time at which the last enemy dies with none still to come, among the "
                          "trials in which it does."),
     .knobKeys = knobsOfAFight,
     .needsScenario = true},
    {.key = "missile_hit_rate",
     .measure = missileHitRate,
     .label = translatable("Missile hit rate"),
     .help = translatable("The share of the first missile's launches that hit. Those in flight at the "
                          "scenario's end are followed to theirs."),
     .knobKeys = knobsOfMissiles,
     .needsScenario = true},
    {.key = "shot_hits",
     .measure = shotHits,
     .label = translatable("Shots that hit"),
     .unit = translatable("a run"),
     .help = translatable("The mean number of hits by all the ship's guns in one run of the scenario."),
     .knobKeys = knobsOfAFight,
     .needsScenario = true,
     .isTally = true},
    {.key = "shot_misses",
     .measure = shotMisses,
     .label = translatable("Shots that miss"),
     .unit = translatable("a run"),
     .help = translatable("The mean number of misses by all the ship's guns in one run of the scenario."),
     .knobKeys = knobsOfAFight,
     .needsScenario = true,
     .isTally = true},
    {.key = "missile_hits",
     .measure = missileHits,
     .label = translatable("Missiles that hit"),
     .unit = translatable("a run"),
     .help = translatable("The mean number of the ship's missiles that hit in one run of the scenario."),
     .knobKeys = knobsOfMissiles,
     .needsScenario = true,
     .isTally = true},
    {.key = "missile_misses",
     .measure = missileMisses,
     .label = translatable("Missiles that miss"),
     .unit = translatable("a run"),
     .help = translatable(
         "The mean number of the ship's missiles that miss or are shot down in one run of the scenario."),
     .knobKeys = knobsOfMissiles,
     .needsScenario = true,
     .isTally = true},
    {.key = "damage_dealt",
     .measure = damageDealt,
     .label = translatable("Damage dealt"),
     .unit = translatable("hp"),
     .help =
         translatable("The mean damage that the ship does to shields and hulls in one run of the scenario."),
     .knobKeys = knobsOfAFight,
     .needsScenario = true,
     .isTally = true},
    {.key = "damage_taken",
     .measure = damageTaken,
     .label = translatable("Damage taken"),
     .unit = translatable("hp"),
     .help = translatable("The mean damage to the ship's own shield and hull in one run of the scenario."),
     .knobKeys = knobsOfSurvival,
     .needsScenario = true,
     .isTally = true},
    {.key = "survival_rate",
     .measure = survivalRate,
     .label = translatable("Survival rate"),
     .help = translatable("The share of the scenario's trials in which the ship is alive at the end."),
     .knobKeys = knobsOfSurvival,
     .needsScenario = true},
    {.key = "survival_time",
     .measure = survivalTime,
     .label = translatable("Survival time"),
     .unit = translatable("s"),
     .help = translatable(
         "The mean time until the ship dies. A survivor counts the whole length of the scenario."),
     .knobKeys = knobsOfSurvival,
     .needsScenario = true},

    {.key = "score",
     .measure = duelScore,
     .label = translatable("Duel score"),
     .help = translatable("The ship's wins and half its draws, as a share of its duels with the opponent."),
     .knobKeys = knobsOfSurvival,
     .rivals = Rivals::Opponent},
    {.key = "duel_time",
     .measure = duelTime,
     .label = translatable("Duel time"),
     .unit = translatable("s"),
     .help = translatable("The time within which half of the ship's duels with the opponent are over."),
     .knobKeys = knobsOfSurvival,
     .rivals = Rivals::Opponent},
    {.key = "mean_score",
     .measure = meanDuelScore,
     .label = translatable("Mean score"),
     .help = translatable("The mean of the ship's duel scores against each other ship of the roster."),
     .knobKeys = knobsOfSurvival,
     .rivals = Rivals::Roster},
    {.key = "edge",
     .measure = duelEdge,
     .label = translatable("Edge"),
     .unit = translatable("times"),
     .help = translatable(
         "How many times tougher the opponent would have to be for an even fight, from an eighth to 8."),
     .knobKeys = knobsOfSurvival,
     .rivals = Rivals::Opponent},
    {.key = "score_at_cost",
     .measure = scoreAtCost,
     .label = translatable("Score at equal cost"),
     .help = translatable("The duel score when each side has as many ships as make their costs equal."),
     .knobKeys = knobsOfSurvival,
     .rivals = Rivals::Opponent},
    {.key = "mean_score_at_cost",
     .measure = meanScoreAtCost,
     .label = translatable("Mean score at equal cost"),
     .help = translatable("The mean of the ship's scores at equal cost against the rest of the roster. It is "
                          "a half if its price is fair."),
     .knobKeys = knobsOfSurvival,
     .rivals = Rivals::Roster},

    {.key = "cleared",
     .measure = waveCleared,
     .label = translatable("Wave cleared"),
     .help = translatable("The share of the trials that reach a wave which also get through it."),
     .knobKeys = knobsOfSurvival,
     .needsScenario = true,
     .isOfOneWave = true},
    {.key = "completed",
     .measure = wavesCompleted,
     .label = translatable("All waves cleared"),
     .help = translatable("The share of the scenario's trials that get through every wave."),
     .knobKeys = knobsOfSurvival,
     .needsScenario = true},
});

/// Collects the keys of numbers, each once, in the order that they come.
class KnobList {
public:
    explicit KnobList(const Parameters& preset) : m_preset(&preset) {}

    void add(const Key& key)
    {
        const std::string_view row = key.spec().key;
        const bool isKnob = key.spec().isNumeric() && !row.ends_with("ship.cost") &&
                            row != "world.tick_rate" && key.spec().group() != "polling";
        if (isKnob && key.isIn(*m_preset) && m_seen.insert(key).second)
            m_keys.push_back(key);
    }

    void addRow(const ParameterSpec& row, const ShipDefinition& ship, bool ofEveryWeapon)
    {
        for (const std::uint32_t part : ship.parts)
            for (const Modifier& modifier : m_preset->effects[part].modifiers)
                if (modifier.spec->modified == &row)
                    add(Key(*modifier.spec, m_preset->effects[part].id));
        if (row.scope() != Scope::Weapon) {
            add(Key(row, row.scope() == Scope::Ship ? ship.id : Id()));
            return;
        }
        for (const Mount& mount : ship.mounts) {
            const WeaponDefinition& weapon = m_preset->weaponOf(mount);
            if (weapon.group() != row.group())
                continue;
            add(Key(row, weapon.id));
            m_weapons.insert(mount.weapon);
            if (!ofEveryWeapon)
                return;
        }
    }

    /// Where the ship's weapons sit and point, for those weapons that have a knob in the list already.
    void addMounts(const ShipDefinition& ship)
    {
        for (std::uint32_t mount = 0; mount < ship.mounts.size(); ++mount)
            if (m_weapons.contains(ship.mounts[mount].weapon))
                for (const char* row :
                     {"mounts.position.0", "mounts.position.1", "mounts.angle", "mounts.arc"})
                    add(Key(row, ship.id, mount));
    }

    void addAll(const std::vector<Key>& keys)
    {
        std::ranges::for_each(keys, [this](const Key& key) { add(key); });
    }

    void addShip(std::uint32_t place)
    {
        const Dependencies used(*m_preset, place);
        for (const std::uint32_t weapon : used.of(DefinitionKind::Weapon))
            addAll(keysOf(m_preset->weapons[weapon]));
        for (const std::uint32_t ship : used.of(DefinitionKind::Ship))
            addAll(keysOf(m_preset->ships[ship]));
        for (const std::uint32_t effect : used.of(DefinitionKind::Effect))
            addAll(keysOf(m_preset->effects[effect]));
    }

    std::vector<Key> take() { return std::move(m_keys); }

private:
    const Parameters* m_preset;
    std::set<std::uint32_t> m_weapons; ///< those that addRow() has met
    KeySet m_seen;
    std::vector<Key> m_keys;
};

} // namespace

std::vector<Key> MetricSpec::knobs(const Parameters& preset, const Cast& cast) const
{
    const ShipDefinition& ship = preset.ships[cast.playerIn(preset)];
    KnobList list(preset);
    for (std::size_t start = 0; start < knobKeys.size();) {
        const std::size_t end = std::min(knobKeys.find(' ', start), knobKeys.size());
        list.addRow(*findParameter(knobKeys.substr(start, end - start)), ship,
                    countsEveryWeapon || isSampled());
        start = end + 1;
    }
    if (dependsOnMounts)
        list.addMounts(ship);
    if (isSampled()) {
        list.addShip(cast.playerIn(preset));
        list.addShip(preset.findShip(cast.typeFor(opponentId)).value_or(0));
        list.addAll(ruleKeys());
    }
    return list.take();
}

std::string MetricSpec::keyFor(const Cast& cast) const
{
    if (isOfDuels())
        return std::string(key) + ':' + cast.typeFor(playerId).text() +
               (rivals == Rivals::Opponent ? ':' + cast.typeFor(opponentId).text() : "");
    return (cast.player.empty() || cast.player == playerId ? "" : cast.player.text() + ':') +
           std::string(key) + (isOfOneWave && cast.wave > 0 ? ':' + std::to_string(cast.wave) : "");
}

std::size_t MetricSpec::index() const
{
    return this - metrics.data();
}

std::span<const MetricSpec> metricTable()
{
    return {metrics.begin(), std::ranges::find_if(metrics, &MetricSpec::isOfDuels)};
}

std::span<const MetricSpec> allMetrics()
{
    return metrics;
}

const MetricSpec* findMetric(std::string_view key)
{
    const auto* const metric = std::ranges::find(metrics, key, &MetricSpec::key);
    return metric == metrics.end() ? nullptr : metric;
}

} // namespace driftlab
