#include "model/parameters.h"

#include "model/table/reference_table.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <sstream>

namespace driftlab {

namespace {

template <typename Items, typename Predicate>
std::optional<std::uint32_t> placeWhere(const Items& items, Predicate holds)
{
    const auto found = std::ranges::find_if(items, holds);
    return found == items.end() ? std::nullopt
                                : std::optional(static_cast<std::uint32_t>(found - items.begin()));
}

/// A definition itself, or one of its keys that names others.
struct Slot {
    Id owner;
    int mount = -1;
    std::string name; ///< empty for the definition itself

    std::string key() const
    {
        if (name.empty())
            return owner.text();
        const bool isTopLevel = owner == playerId || owner == "gun" || owner == "missile";
        return (isTopLevel ? "" : owner.text() + ':') +
               (mount < 0 ? name : "mounts." + std::to_string(mount) + '.' + name);
    }

    auto operator<=>(const Slot&) const = default;
};

using Slots = std::map<Slot, std::string>;

void addSlots(Slots& slots, const Parameters& parameters, const ShipDefinition& ship)
{
    slots[{ship.id}] = "ship";
    for (int index = 0; const Mount& mount : ship.mounts)
        slots[{ship.id, index++, mount.effect ? "effect" : "weapon"}] = parameters.idOf(mount).text();
    for (const std::uint32_t part : ship.parts) {
        std::string& list = slots[{.owner = ship.id, .name = "parts"}];
        list += (list.empty() ? "" : ", ") + parameters.effects[part].id.text();
    }
    if (!ship.base.empty())
        slots[{.owner = ship.id, .name = "base"}] = ship.base.text();
}

void addSlots(Slots& slots, const Parameters& parameters, const WeaponDefinition& weapon)
{
    slots[{weapon.id}] = weapon.group();
    for (const ReferenceSpec& reference : referencesOf(weapon))
        if (const std::optional<std::uint32_t> named = weapon.*reference.member)
            slots[{.owner = weapon.id, .name = std::string(reference.key)}] =
                parameters.idOf(reference.names, *named).text();
    if (!weapon.base.empty())
        slots[{.owner = weapon.id, .name = "base"}] = weapon.base.text();
}

Slots slotsOf(const Parameters& parameters)
{
    Slots slots;
    for (const WeaponDefinition& weapon : parameters.weapons)
        addSlots(slots, parameters, weapon);
    for (const ShipDefinition& ship : parameters.ships)
        addSlots(slots, parameters, ship);
    for (const EffectDefinition& effect : parameters.effects)
        slots[{effect.id}] = "effect";
    return slots;
}

/// For the first obstacle that differs, since a field of rocks may have thousands.
StructureChange obstacleChange(const std::vector<Obstacle>& before, const std::vector<Obstacle>& after)
{
    const auto index = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    const auto textIn = [index](const std::vector<Obstacle>& obstacles) -> std::optional<std::string> {
        if (index >= obstacles.size())
            return std::nullopt;
        const auto& [position, radius, gravity, damage] = obstacles[index];
        std::ostringstream text;
        text << "position [" << position.x << ", " << position.y << "], radius " << radius << ", gravity "
             << gravity << ", damage " << damage;
        return text.str();
    };
    return {"obstacles." + std::to_string(index), textIn(before), textIn(after)};
}

} // namespace

const WeaponDefinition& Parameters::noWeaponDefinition()
{
    static const WeaponDefinition none{.kind = WeaponKind::None};
    return none;
}

std::optional<std::uint32_t> Parameters::findShip(const Id& id) const
{
    if (id == opponentId)
        return ships.size() > 1 ? 1 : 0;
    return placeWhere(ships, [&id](const ShipDefinition& ship) { return ship.id == id; });
}

std::optional<std::uint32_t> Parameters::findWeapon(const Id& id) const
{
    return placeWhere(weapons, [&id](const WeaponDefinition& weapon) { return weapon.id == id; });
}

std::optional<std::uint32_t> Parameters::findEffect(const Id& id) const
{
    return placeWhere(effects, [&id](const EffectDefinition& effect) { return effect.id == id; });
}

std::optional<std::uint32_t> Parameters::find(DefinitionKind kind, const Id& id) const
{
    if (kind == DefinitionKind::Ship)
        return findShip(id);
    return kind == DefinitionKind::Weapon ? findWeapon(id) : findEffect(id);
}

std::optional<DefinitionKind> Parameters::kindOf(const Id& id) const
{
    for (const DefinitionKind kind : {DefinitionKind::Ship, DefinitionKind::Weapon, DefinitionKind::Effect})
        if (find(kind, id))
            return kind;
    return std::nullopt;
}

const Id& Parameters::idOf(DefinitionKind kind, std::uint32_t place) const
{
    if (kind == DefinitionKind::Ship)
        return ships[place].id;
    return kind == DefinitionKind::Weapon ? weapons[place].id : effects[place].id;
}

std::optional<std::uint32_t> Parameters::firstMount(const ShipDefinition& ship, WeaponKind kind) const
{
    return placeWhere(ship.mounts, [&](const Mount& mount) { return weaponOf(mount).kind == kind; });
}

std::set<Id> Parameters::tags() const
{
    std::set<Id> all;
    for (const ShipDefinition& ship : ships)
        all.insert(ship.tags.begin(), ship.tags.end());
    return all;
}

bool Parameters::hasLockOn(const ShipDefinition& ship) const
{
    return std::ranges::any_of(ship.mounts, [this](const Mount& mount) {
        return weaponOf(mount).kind == WeaponKind::Missile && isSwitchedOn(mount.weapon);
    });
}

void Parameters::share()
{
    ships.share();
    weapons.share();
    effects.share();
}

std::vector<StructureChange> structureChanges(const Parameters& before, const Parameters& after)
{
    const auto were = slotsOf(before);
    const auto are = slotsOf(after);
    auto all = were;
    all.insert(are.begin(), are.end());

    std::vector<StructureChange> changes;
    for (const Slot& slot : all | std::views::keys) {
        const auto textIn = [&slot](const Slots& slots) {
            return slots.contains(slot) ? std::optional(slots.at(slot)) : std::nullopt;
        };
        const bool isOfBoth = were.contains({slot.owner}) && are.contains({slot.owner});
        if (textIn(were) != textIn(are) && (slot.name.empty() || isOfBoth))
            changes.push_back({slot.key(), textIn(were), textIn(are)});
    }
    if (before.obstacles != after.obstacles)
        changes.push_back(obstacleChange(before.obstacles, after.obstacles));
    return changes;
}

bool haveSameStructure(const Parameters& a, const Parameters& b)
{
    const auto sameMount = [](const Mount& one, const Mount& other) {
        return one.weapon == other.weapon && one.effect == other.effect;
    };
    const auto sameShip = [&sameMount](const ShipDefinition& one, const ShipDefinition& other) {
        return one.id == other.id && one.base == other.base && one.parts == other.parts &&
               std::ranges::equal(one.mounts, other.mounts, sameMount);
    };
    const auto sameWeapon = [](const WeaponDefinition& one, const WeaponDefinition& other) {
        return one.id == other.id && one.kind == other.kind && one.base == other.base &&
               std::ranges::all_of(referenceTable(), [&](const ReferenceSpec& reference) {
                   return one.*reference.member == other.*reference.member;
               });
    };
    return areAllAlike(a.ships, b.ships, sameShip) && areAllAlike(a.weapons, b.weapons, sameWeapon) &&
           std::ranges::equal(a.effects, b.effects, {}, &EffectDefinition::id, &EffectDefinition::id) &&
           a.obstacles == b.obstacles;
}

} // namespace driftlab
