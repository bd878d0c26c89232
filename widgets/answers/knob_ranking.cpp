#include "answers/knob_ranking.h"

#include "answers/subject.h"
#include "model/editing/dependencies.h"

#include <ranges>
#include <tuple>

namespace driftlab {

namespace {

constexpr std::size_t mostTypesOffered = 12;

/// Ship 0's first. Of a crowd of types only a few, but always the edited one if it is there.
std::vector<std::uint32_t> typesIn(const TrialPlan& plan, const Parameters& preset, std::uint32_t edited)
{
    std::vector<std::uint32_t> types{measuredShip(plan, preset)};
    if (!plan.scenario)
        return types;
    std::set<Id> seen;
    for (const ShipSpec& group : plan.scenario->ships) {
        if (!seen.insert(group.type).second)
            continue;
        const std::uint32_t type = shipFor(group.type, plan.cast, preset);
        if (std::ranges::count(types, type) == 0 && (types.size() < mostTypesOffered || type == edited))
            types.push_back(type);
    }
    return types;
}

/// The rows of another ship that do most to the metric, the aptest first.
std::vector<std::string_view> rowsOfAnEnemy(const MetricSpec& metric)
{
    if (metric.key.starts_with("survival"))
        return {"gun.damage",    "beam.damage",     "missile.damage",
                "gun.fire_rate", "pilot.aim_error", "ship.hull"};
    if (metric.key.ends_with("hit_rate"))
        return {"ship.radius", "ship.thrust", "ship.max_speed", "pilot.dodge"};
    return {"ship.hull", "shield.capacity", "ship.armour"};
}

/// Its own, and those of all that it carries and launches.
std::vector<Key> keysBehind(std::uint32_t ship, const Parameters& preset)
{
    const Dependencies used(preset, ship);
    std::vector<Key> keys;
    const auto add = [&](DefinitionKind kind, const auto& definitions) {
        for (const std::uint32_t place : used.of(kind))
            std::ranges::move(keysOf(definitions[place]), std::back_inserter(keys));
    };
    add(DefinitionKind::Ship, preset.ships);
    add(DefinitionKind::Weapon, preset.weapons);
    add(DefinitionKind::Effect, preset.effects);
    return keys;
}

std::vector<Key> keysOfAnEnemy(const MetricSpec& metric, std::uint32_t ship, const Parameters& preset)
{
    const std::vector<std::string_view> rows = rowsOfAnEnemy(metric);
    const auto damageRateOf = [&preset](const Key& key) {
        const auto place = key.placeIn(preset);
        return place && key.spec().scope() == Scope::Weapon ? preset.weapons[place->weapon].damageRate() : 0;
    };
    // The main weapon leads, whatever its kind, and not a gun that only guards against missiles.
    const auto rankOf = [&](const Key& key) {
        const auto row = std::ranges::find(rows, key.spec().key);
        return std::tuple(row == rows.end(), row == rows.end() ? 0 : -damageRateOf(key), row);
    };
    std::vector<Key> keys = keysBehind(ship, preset);
    std::ranges::stable_sort(keys, {}, rankOf);
    return keys;
}

} // namespace

std::vector<Key> keysWithWeapons(const ShipDefinition& ship, const Parameters& preset)
{
    std::vector<Key> keys = keysOf(ship);
    std::set<std::uint32_t> seen;
    for (const Mount& mount : ship.mounts)
        if (seen.insert(mount.weapon).second)
            std::ranges::move(keysOf(preset.weaponOf(mount)), std::back_inserter(keys));
    return keys;
}

std::vector<Key> rankedKnobs(const MetricSpec& metric, const TrialPlan& plan, const Parameters& preset,
                             const Id& edited)
{
    const std::uint32_t editedType = preset.findShip(edited).value_or(0);
    const std::vector<std::uint32_t> types = typesIn(plan, preset, editedType);
    const Id& own = preset.ships[types.front()].id;

    std::vector<Key> knobs = metric.knobs(preset, {own, metric.isOfDuels() ? plan.cast.opponent : own});
    if (!metric.needsScenario) {
        std::ranges::stable_partition(knobs, [&preset](const Key& knob) { return knob.hasEffect(preset); });
        return knobs;
    }

    KeySet seen(knobs.begin(), knobs.end());
    for (const std::uint32_t type : types | std::views::drop(1)) {
        const std::vector<Key> bearing = metric.knobs(preset, {own, preset.ships[type].id});
        for (const Key& key : keysOfAnEnemy(metric, type, preset))
            if (std::ranges::count(bearing, key) > 0 && seen.insert(key).second)
                knobs.push_back(key);
    }

    const std::vector<Key> ofEdited = keysBehind(editedType, preset);
    const KeySet editedKeys(ofEdited.begin(), ofEdited.end());
    const bool lacksTargets = plan.scenario && plan.scenario->targetCount() == 0;
    std::ranges::stable_sort(knobs, {}, [&](const Key& knob) {
        const bool isIdle = !knob.hasEffect(preset) || (lacksTargets && knob.spec().group() == "target");
        return std::pair(isIdle, !editedKeys.contains(knob));
    });
    return knobs;
}

} // namespace driftlab
