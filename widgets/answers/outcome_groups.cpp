#include "answers/outcome_groups.h"

#include "answers/subject.h"
#include "model/effects/ship_values.h"

namespace driftlab {

namespace {

/// For each outcome that is shown without being asked for, the sliders that bring it in.
constexpr auto slidersOfOutcomes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"top_speed", "ship.max_speed"},
    {"time_to_90_percent", "ship.thrust"},
    {"stop_distance", "ship.mass"},
    {"turn_around_time", "ship.turn_rate"},
    {"coast_distance", "ship.brake"},
    {"damage_per_second", "gun.damage"},
    {"damage_per_second", "beam.damage"},
    {"sustained_damage_per_second", "energy.regen"},
    {"sustained_damage_per_second", "missile.damage"},
    {"reach_still", "gun.lifetime"},
    {"shot_drift_angle", "gun.inherit_velocity"},
    {"missile_no_escape_range", "missile.speed"},
    {"missile_dead_zone", "missile.turn_rate"},
    {"missile_lock_range", "lock_on.radius"},
    {"hit_rate", "gun.muzzle_velocity"},
    {"missile_hit_rate", "missile.turn_rate"},
    {"time_to_kill", "gun.fire_rate"},
    {"time_to_kill", "missile.interval"},
    {"time_to_kill", "beam.damage"},
    {"survival_rate", "ship.hull"},
});

bool isAboutMissiles(const MetricSpec& metric)
{
    return metric.key.starts_with("missile_");
}

bool isAboutSurvival(const MetricSpec& metric)
{
    return metric.key.starts_with("survival_") || metric.key == "damage_taken";
}

bool carries(const ShipDefinition& ship, WeaponKind kind, const Parameters& preset)
{
    const auto mount = preset.firstMount(ship, kind);
    return mount && preset.isSwitchedOn(ship.mounts[*mount].weapon);
}

bool canHurtTheShip(const Scenario& scenario, const Parameters& preset)
{
    const auto rams = [&preset](const TargetSpec& target) {
        return target.damage.value_or(preset.rules.target.damage) > 0;
    };
    const auto hurts = [](const Obstacle& obstacle) { return obstacle.damage > 0; };
    return scenario.hasEnemyShips() || !scenario.waves.empty() ||
           std::ranges::any_of(scenario.obstacles, hurts) || std::ranges::any_of(preset.obstacles, hurts) ||
           std::ranges::any_of(scenario.targets, rams) ||
           std::ranges::any_of(scenario.swarms, rams, &Swarm::member) ||
           std::ranges::any_of(scenario.barrages,
                               [](const Barrage& barrage) { return barrage.team != homeTeam; });
}

bool neverEnds(const Scenario& scenario)
{
    const auto returns = [](const auto& spec) { return spec.respawnAfter.has_value(); };
    return std::ranges::any_of(scenario.targets, returns) ||
           std::ranges::any_of(scenario.swarms, returns, &Swarm::member) ||
           std::ranges::any_of(scenario.ships, [&](const ShipSpec& group) {
               return group.team != homeTeam && returns(group);
           });
}

bool appliesToHandling(const MetricSpec& metric, const ShipParameters& ship)
{
    if (metric.key == "turn_around_time")
        return ship.steering == Steering::Nose;
    return metric.key != "coast_distance" || ship.drag > 0 || ship.brake > 0 || ship.friction > 0;
}

bool appliesToWeapons(const MetricSpec& metric, const ShipDefinition& ship, const Parameters& preset)
{
    if (!metric.countsEveryWeapon)
        return carries(ship, isAboutMissiles(metric) ? WeaponKind::Missile : WeaponKind::Gun, preset);
    return std::ranges::any_of(ship.mounts, [&](const Mount& mount) {
        const WeaponDefinition& weapon = preset.weaponOf(mount);
        // Sustained damage is shown only where it may differ from the primary damage.
        const bool isPrimary = mount.triggerWith(weapon) == Trigger::Primary;
        return preset.isSwitchedOn(mount.weapon) && weapon.kind != WeaponKind::Bay &&
               (metric.key == "damage_per_second" ? isPrimary : !isPrimary || weapon.supply.energy > 0);
    });
}

bool appliesToScenario(const MetricSpec& metric, const ShipDefinition& ship, const Scenario& scenario,
                       const Parameters& preset)
{
    if (isAboutSurvival(metric))
        return canHurtTheShip(scenario, preset);
    const bool isOfOneKind =
        metric.key == "hit_rate" || metric.key.starts_with("shot_") || isAboutMissiles(metric);
    if (isOfOneKind && !appliesToWeapons(metric, ship, preset))
        return false;
    // With one enemy, clearing the scenario is the first kill.
    if (metric.key == "time_to_clear" &&
        ((scenario.waves.empty() && scenario.targetCount() + scenario.shipCount() <= 2) ||
         neverEnds(scenario)))
        return false;
    return scenario.targetCount() > 0 || scenario.hasEnemyShips() || !scenario.waves.empty();
}

} // namespace

OutcomeGroup groupOf(const MetricSpec& metric)
{
    if (metric.needsScenario)
        return OutcomeGroup::Scenario;
    return metric.knobKeys.starts_with("ship.") ? OutcomeGroup::Handling : OutcomeGroup::Weapons;
}

std::vector<const MetricSpec*> metricsOf(OutcomeGroup group)
{
    std::vector<const MetricSpec*> metrics;
    for (const MetricSpec& metric : metricTable())
        if (groupOf(metric) == group)
            metrics.push_back(&metric);
    std::ranges::stable_partition(metrics, [](const MetricSpec* metric) {
        return metric->countsEveryWeapon || (isAboutSurvival(*metric) && !metric->isTally);
    });
    return metrics;
}

bool canApply(const MetricSpec& metric, const TrialPlan& plan, const Parameters& preset)
{
    const ShipDefinition& ship = preset.ships[measuredShip(plan, preset)];
    switch (groupOf(metric)) {
    case OutcomeGroup::Handling:
        return appliesToHandling(metric, ShipValues(preset, ship).definition().ship);
    case OutcomeGroup::Weapons:
        return appliesToWeapons(metric, ship, preset);
    case OutcomeGroup::Scenario:
        break;
    }
    return plan.scenario && appliesToScenario(metric, ship, *plan.scenario, preset);
}

bool answersTo(const MetricSpec& metric, std::span<const Key> sliders)
{
    return std::ranges::any_of(sliders, [&metric](const Key& slider) {
        return std::ranges::count(slidersOfOutcomes, std::pair(metric.key, slider.spec().key)) > 0;
    });
}

} // namespace driftlab
