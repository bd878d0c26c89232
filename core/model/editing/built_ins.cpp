#include "model/editing/built_ins.h"

#include <algorithm>

namespace driftlab {
namespace {

bool isPlayerUnused(const Parameters& preset)
{
    return canSparePlayer(preset) && preset.player() == Parameters().player() &&
           std::ranges::count(preset.ships, Id(playerId), &ShipDefinition::base) == 0 &&
           std::ranges::count(preset.weapons, 0U, &WeaponDefinition::launchedShip) == 0;
}

bool isWeaponUnused(const Parameters& preset, std::uint32_t place)
{
    const WeaponDefinition& weapon = preset.weapons[place];
    const auto carriesIt = [place](const ShipDefinition& ship) {
        return std::ranges::count(ship.mounts, place, &Mount::weapon) > 0;
    };
    const auto namesIt = [&](const WeaponDefinition& other) {
        return other.base == weapon.id || other.splitsInto == place;
    };
    return weapon == Parameters().weapons[place] && std::ranges::none_of(preset.weapons, namesIt) &&
           std::ranges::none_of(std::span(preset.ships).subspan(isPlayerUnused(preset) ? 1 : 0), carriesIt);
}

} // namespace

bool isBuiltIn(DefinitionKind kind, std::uint32_t place)
{
    return kind == DefinitionKind::Ship ? place == 0
                                        : kind == DefinitionKind::Weapon && place <= topLevelMissile;
}

bool canSparePlayer(const Parameters& preset)
{
    return preset.ships.size() > 2;
}

bool isUnusedBuiltIn(const Parameters& preset, DefinitionKind kind, std::uint32_t place)
{
    return isBuiltIn(kind, place) &&
           (kind == DefinitionKind::Ship ? isPlayerUnused(preset) : isWeaponUnused(preset, place));
}

std::vector<std::uint32_t> unusedBuiltIns(const Parameters& preset, DefinitionKind kind)
{
    std::vector<std::uint32_t> places;
    for (std::uint32_t place = 0; isBuiltIn(kind, place); ++place)
        if (isUnusedBuiltIn(preset, kind, place))
            places.push_back(place);
    return places;
}

const ShipDefinition& firstShipInUse(const Parameters& preset)
{
    return preset.ships[isPlayerUnused(preset) ? 1 : 0];
}

} // namespace driftlab
