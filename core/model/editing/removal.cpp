#include "model/editing/removal.h"

#include "model/editing/built_ins.h"
#include "model/editing/dependencies.h"
#include "model/variants.h"

#include <algorithm>
#include <utility>

namespace driftlab {

namespace {

/// Gives each key of a link or a script the one that `successor` returns for it, or else drops what has it.
template <typename Successor>
void rekey(Preset& preset, Scenario& scenario, Uses& uses, Successor successor)
{
    for (Link& link : std::exchange(preset.links, {})) {
        const std::optional<Key> key = successor(link.parameter);
        link.parameter = key.value_or(link.parameter);
        (key ? preset.links : uses.links).push_back(std::move(link));
    }
    const auto rekeyEntry = [&](ScriptEntry& entry) {
        for (const Setting& setting : std::exchange(entry.settings, {})) {
            if (const std::optional<Key> key = successor(setting.key))
                entry.settings.push_back({*key, setting.value});
            else
                uses.scriptKeys.insert(setting.key);
        }
    };
    forEachScript(scenario, [&](Script& script) { std::ranges::for_each(script, rekeyEntry); });
}

/// Its row then counts as left out, so that the next import does not bring it back.
void dropUsesOf(const Id& owner, Preset& preset, Scenario& scenario, Uses& uses)
{
    for (Import& import : preset.imports)
        for (KnownRow& row : import.rows)
            if (row.id == owner)
                row = {row.file, row.row, row.name};
    rekey(preset, scenario, uses,
          [&owner](const Key& key) { return key.owner() == owner ? std::nullopt : std::optional(key); });
}

/// Removes the mounts that `goes` is true of. It is given a ship's place and a mount's number.
template <typename Predicate>
Uses removeMountsIf(Preset& preset, Scenario& scenario, Predicate goes)
{
    Uses uses;
    Parameters& parameters = preset.parameters;
    rekey(preset, scenario, uses, [&](const Key& key) -> std::optional<Key> {
        // The mounts of `opponent` are those of whichever ship is chosen.
        const bool isOfAMount = key.spec().scope() == Scope::Mount && key.owner() != opponentId;
        const std::optional<Place> place = isOfAMount ? key.placeIn(parameters) : std::nullopt;
        if (!place)
            return key;
        if (goes(place->ship, place->mount))
            return std::nullopt;
        std::uint32_t number = 0;
        for (std::uint32_t earlier = 0; earlier < place->mount; ++earlier)
            number += goes(place->ship, earlier) ? 0 : 1;
        return Key(key.spec(), key.owner(), number);
    });
    for (std::uint32_t ship = 0; ship < parameters.ships.size(); ++ship) {
        std::vector<Mount>& mounts = parameters.ships[ship].mounts;
        for (auto mount = static_cast<std::uint32_t>(mounts.size()); mount-- > 0;)
            if (goes(ship, mount))
                mounts.erase(mounts.begin() + mount);
    }
    return uses;
}

/// Takes the definition out of its list, and mends all that names it or a later one.
template <typename Definition>
void eraseDefinition(Parameters& parameters, DefinitionKind kind, SharedList<Definition>& definitions,
                     std::uint32_t gone)
{
    if constexpr (requires { definitions[gone].base; }) {
        for (Definition& variant : definitions)
            if (variant.base == definitions[gone].id)
                variant.base = definitions[gone].base;
    }
    const bool keepsItsPlace = isBuiltIn(kind, gone);
    if (!keepsItsPlace)
        definitions.erase(definitions.begin() + gone);
    renumber(parameters, kind, [=](std::uint32_t place) {
        return place == gone ? std::nullopt
                             : std::optional(place > gone && !keepsItsPlace ? place - 1 : place);
    });
}

template <typename Item, typename Predicate>
void takeIf(std::vector<Item>& items, std::vector<Item>& taken, std::vector<std::size_t>& places,
            Predicate isTaken)
{
    std::size_t place = 0;
    for (Item& item : std::exchange(items, {})) {
        const bool takes = isTaken(item);
        if (takes)
            places.push_back(place);
        (takes ? taken : items).push_back(std::move(item));
        ++place;
    }
}

template <typename Item>
void putBack(std::vector<Item>& items, const std::vector<Item>& taken, const std::vector<std::size_t>& places)
{
    for (std::size_t index = 0; index < taken.size(); ++index)
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(std::min(places[index], items.size())),
                     taken[index]);
}

} // namespace

Uses removeShip(Preset& preset, Scenario& scenario, std::uint32_t ship)
{
    const Id id = preset.parameters.ships[ship].id;
    eraseDefinition(preset.parameters, DefinitionKind::Ship, preset.parameters.ships, ship);
    Uses uses;
    dropUsesOf(id, preset, scenario, uses);
    uses.goals = takeOrphans(preset).goals;
    if (id == playerId) {
        resetPlayer(preset.parameters);
        std::vector<std::size_t> places;
        takeIf(preset.goals, uses.goals, places,
               [](const Goal& goal) { return goal.cast.player.empty() || goal.cast.opponent == playerId; });
    } else if (scenario.shipType == id) {
        scenario.shipType = playerId;
        ++uses.scenarioShips;
    }
    forEachGroup(scenario, [&](ShipSpec& group) {
        if (group.type == id) {
            group.type = opponentId;
            uses.scenarioShips += group.count;
        }
    });
    return uses;
}

Uses removeWeapon(Preset& preset, Scenario& scenario, std::uint32_t weapon)
{
    Parameters& parameters = preset.parameters;
    const bool isPlayerUnused = isUnusedBuiltIn(parameters, DefinitionKind::Ship, 0);
    std::vector<std::uint32_t> carriers = carriersOf(parameters, weapon);
    Uses uses = removeMountsIf(preset, scenario, [&](std::uint32_t ship, std::uint32_t mount) {
        return parameters.ships[ship].mounts[mount].weapon == weapon;
    });
    uses.carriers = std::move(carriers);
    dropUsesOf(parameters.weapons[weapon].id, preset, scenario, uses);
    eraseDefinition(parameters, DefinitionKind::Weapon, parameters.weapons, weapon);
    if (isBuiltIn(DefinitionKind::Weapon, weapon))
        parameters.weapons[weapon] = Parameters().weapons[weapon];
    if (isPlayerUnused) // or else the loss of a mount would bring it into use
        parameters.player() = Parameters().player();
    return uses;
}

Uses removeEffect(Preset& preset, Scenario& scenario, std::uint32_t effect)
{
    Parameters& parameters = preset.parameters;
    std::vector<std::uint32_t> users = usersOf(parameters, effect);
    Uses uses = removeMountsIf(preset, scenario, [&](std::uint32_t ship, std::uint32_t mount) {
        return parameters.ships[ship].mounts[mount].effect == effect;
    });
    uses.carriers = std::move(users);
    dropUsesOf(parameters.effects[effect].id, preset, scenario, uses);
    for (Wave& wave : scenario.waves)
        std::erase(wave.parts, parameters.effects[effect].id);
    eraseDefinition(parameters, DefinitionKind::Effect, parameters.effects, effect);
    return uses;
}

Uses removeMount(Preset& preset, Scenario& scenario, std::uint32_t ship, std::uint32_t mount)
{
    const std::vector<std::uint32_t> ships = shipsWithMountsOf(preset.parameters, ship);
    return removeMountsIf(preset, scenario, [&](std::uint32_t owner, std::uint32_t number) {
        return number == mount && std::ranges::count(ships, owner) > 0;
    });
}

std::vector<std::uint32_t> usersOf(const Parameters& parameters, std::uint32_t effect)
{
    std::vector<std::uint32_t> users;
    for (std::uint32_t place = 0; const ShipDefinition& ship : parameters.ships) {
        if (std::ranges::count(ship.parts, effect) + std::ranges::count(ship.mounts, effect, &Mount::effect) >
            0)
            users.push_back(place);
        ++place;
    }
    return users;
}

std::vector<std::uint32_t> carriersOf(const Parameters& parameters, std::uint32_t weapon)
{
    std::vector<std::uint32_t> carriers;
    for (std::uint32_t ship = 0; ship < parameters.ships.size(); ++ship)
        if (std::ranges::count(parameters.ships[ship].mounts, weapon, &Mount::weapon) > 0 &&
            !isUnusedBuiltIn(parameters, DefinitionKind::Ship, ship))
            carriers.push_back(ship);
    return carriers;
}

Orphans takeOrphans(Preset& preset)
{
    const auto isMissing = [&preset](const Id& ship) {
        return !ship.empty() && !preset.parameters.findShip(ship);
    };
    Orphans orphans;
    takeIf(preset.goals, orphans.goals, orphans.goalPlaces,
           [&](const Goal& goal) { return isMissing(goal.cast.player) || isMissing(goal.cast.opponent); });
    takeIf(preset.links, orphans.links, orphans.linkPlaces,
           [&](const Link& link) { return !link.parameter.isIn(preset.parameters); });
    return orphans;
}

void restoreOrphans(Preset& preset, const Orphans& orphans)
{
    putBack(preset.goals, orphans.goals, orphans.goalPlaces);
    putBack(preset.links, orphans.links, orphans.linkPlaces);
}

std::set<Id> missingShips(const Scenario& scenario, const Parameters& parameters)
{
    std::set<Id> types{scenario.shipType};
    forEachGroup(scenario, [&types](const ShipSpec& group) { types.insert(group.type); });
    std::erase_if(types, [&parameters](const Id& type) { return parameters.findShip(type).has_value(); });
    return types;
}

} // namespace driftlab
