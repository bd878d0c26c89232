#include "model/editing/dependencies.h"

#include "model/table/reference_table.h"

#include <algorithm>
#include <utility>

namespace driftlab {
namespace {

template <typename Definition>
SharedList<Definition> itemsAt(const SharedList<Definition>& definitions,
                               std::span<const std::uint32_t> places)
{
    SharedList<Definition> items;
    for (const std::uint32_t place : places)
        items.push_back(definitions[place]);
    return items;
}

std::uint32_t positionIn(std::span<const std::uint32_t> places, std::uint32_t place)
{
    return static_cast<std::uint32_t>(std::ranges::find(places, place) - places.begin());
}

void renumberLoadout(ShipDefinition& ship, DefinitionKind kind, const Successor& successor)
{
    const auto stays = [&successor](std::uint32_t& place) {
        const std::optional<std::uint32_t> next = successor(place);
        place = next.value_or(place);
        return next.has_value();
    };
    for (Mount& mount : std::exchange(ship.mounts, {}))
        if (kind != (mount.effect ? DefinitionKind::Effect : DefinitionKind::Weapon) ||
            stays(mount.effect ? *mount.effect : mount.weapon))
            ship.mounts.push_back(mount);
    for (std::uint32_t& part : std::exchange(ship.parts, {}))
        if (kind != DefinitionKind::Effect || stays(part))
            ship.parts.push_back(part);
}

} // namespace

Dependencies::Dependencies(const Parameters& preset, std::span<const std::uint32_t> ships) : m_preset(&preset)
{
    using enum DefinitionKind;
    for (const std::uint32_t ship : ships)
        add(Ship, ship);
    std::size_t nextWeapon = 0;
    for (std::size_t nextShip = 0; nextShip < of(Ship).size();) { // bays add to the list
        const ShipDefinition& ship = preset.ships[of(Ship)[nextShip++]];
        for (const std::uint32_t part : ship.parts)
            add(Effect, part);
        for (const Mount& mount : ship.mounts)
            add(mount.effect ? Effect : Weapon, mount.effect.value_or(mount.weapon));
        for (; nextWeapon < of(Weapon).size(); ++nextWeapon) {
            const WeaponDefinition& weapon = preset.weapons[of(Weapon)[nextWeapon]];
            for (const ReferenceSpec& reference : referencesOf(weapon))
                add(reference.names, weapon.*reference.member);
        }
    }
}

void Dependencies::add(DefinitionKind kind, std::optional<std::uint32_t> place)
{
    if (place && numberOf(kind, *place) == of(kind).size())
        m_places[static_cast<std::size_t>(kind)].push_back(*place);
}

std::uint32_t Dependencies::numberOf(DefinitionKind kind, std::uint32_t place) const
{
    return positionIn(of(kind), place);
}

bool Dependencies::includes(const Key& key) const
{
    const std::optional<Place> place = key.placeIn(*m_preset);
    if (!place || key.spec().scope() == Scope::Rules)
        return place.has_value();
    if (key.spec().scope() == Scope::Effect)
        return std::ranges::count(of(DefinitionKind::Effect), place->effect) > 0;

    const auto isBehindAny = [this](DefinitionKind kind, const auto& definitions, std::uint32_t owner) {
        return std::ranges::any_of(of(kind), [&](std::uint32_t start) {
            std::optional<std::uint32_t> each = start;
            while (each && *each != owner)
                each = m_preset->find(kind, definitions[*each].base);
            return each.has_value();
        });
    };
    return key.spec().scope() == Scope::Weapon
               ? isBehindAny(DefinitionKind::Weapon, m_preset->weapons, place->weapon)
               : isBehindAny(DefinitionKind::Ship, m_preset->ships, place->ship);
}

bool Dependencies::areUnchangedIn(const Parameters& other) const
{
    const auto areAlike = [](std::span<const std::uint32_t> places, const auto& these, const auto& those) {
        return std::ranges::all_of(places, [&](std::uint32_t place) {
            return place < those.size() && these[place] == those[place];
        });
    };
    return areAlike(std::span(of(DefinitionKind::Ship)).subspan(1), m_preset->ships, other.ships) &&
           areAlike(of(DefinitionKind::Weapon), m_preset->weapons, other.weapons) &&
           areAlike(of(DefinitionKind::Effect), m_preset->effects, other.effects);
}

void renumber(Parameters& parameters, DefinitionKind kind, const Successor& successor)
{
    for (ShipDefinition& ship : parameters.ships)
        renumberLoadout(ship, kind, successor);
    for (WeaponDefinition& weapon : parameters.weapons)
        for (const ReferenceSpec& reference : referencesOf(weapon))
            if (std::optional<std::uint32_t>& named = weapon.*reference.member;
                named && reference.names == kind)
                named = successor(*named);
}

Parameters excerptOf(const Parameters& preset, std::span<const std::uint32_t> ships)
{
    using enum DefinitionKind;
    const Dependencies needed(preset, ships);
    std::array<std::vector<std::uint32_t>, 3> kept{
        {{ships.begin(), ships.end()}, {topLevelGun, topLevelMissile}}};
    const auto keptOf = [&kept](DefinitionKind kind) -> auto& {
        return kept[static_cast<std::size_t>(kind)];
    };
    for (const DefinitionKind kind : {Ship, Weapon, Effect})
        for (const std::uint32_t place : needed.of(kind))
            if (std::ranges::count(keptOf(kind), place) == 0)
                keptOf(kind).push_back(place);

    Parameters excerpt{itemsAt(preset.ships, keptOf(Ship)),
                       itemsAt(preset.weapons, keptOf(Weapon)),
                       preset.rules,
                       itemsAt(preset.effects, keptOf(Effect)),
                       preset.obstacles,
                       preset.skills};
    for (const DefinitionKind kind : {Ship, Weapon, Effect})
        renumber(excerpt, kind, [&places = keptOf(kind)](std::uint32_t place) {
            const std::uint32_t position = positionIn(places, place);
            return position < places.size() ? std::optional(position) : std::nullopt;
        });
    for (ShipDefinition& ship : excerpt.ships)
        ship.base = {};
    for (WeaponDefinition& weapon : excerpt.weapons)
        weapon.base = {};
    return excerpt;
}

} // namespace driftlab
