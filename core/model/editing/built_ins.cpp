#include "model/editing/built_ins.h"

#include <algorithm>

namespace driftlab {
namespace {

/// By a named ship or by another weapon.
bool isWeaponNamed(const Parameters& preset, std::uint32_t place)
{
    const auto carriesIt = [place](const ShipDefinition& ship) {
        return std::ranges::count(ship.mounts, place, &Mount::weapon) > 0;
    };
    const auto namesIt = [&](const WeaponDefinition& other) {
        return other.base == preset.weapons[place].id || other.splitsInto == place;
    };
    return std::ranges::any_of(preset.weapons, namesIt) ||
           std::any_of(preset.ships.begin() + 1, preset.ships.end(), carriesIt);
}

const Parameters& untouchedPreset()
{
    static const Parameters untouched;
    return untouched;
}

/// A built-in weapon that has been tuned, and that nothing else has, was tuned for the Player.
bool isTunedForPlayer(const Parameters& preset, std::uint32_t place)
{
    return preset.weapons[place] != untouchedPreset().weapons[place] && !isWeaponNamed(preset, place);
}

bool isPlayerUnused(const Parameters& preset)
{
    return canSparePlayer(preset) && preset.player() == untouchedPreset().player() &&
           !isTunedForPlayer(preset, topLevelGun) && !isTunedForPlayer(preset, topLevelMissile) &&
           std::ranges::count(preset.ships, Id(playerId), &ShipDefinition::base) == 0 &&
           std::ranges::count(preset.weapons, 0U, &WeaponDefinition::launchedShip) == 0;
}

bool isWeaponUnused(const Parameters& preset, std::uint32_t place)
{
    return preset.weapons[place] == untouchedPreset().weapons[place] && !isWeaponNamed(preset, place) &&
           (isPlayerUnused(preset) || std::ranges::count(preset.player().mounts, place, &Mount::weapon) == 0);
}

} // namespace

bool isBuiltIn(DefinitionKind kind, std::uint32_t place)
{
    return kind == DefinitionKind::Ship ? place == 0
                                        : kind == DefinitionKind::Weapon && place <= topLevelMissile;
}

bool canSparePlayer(const Parameters& preset)
{
    if (preset.ships.size() != 2)
        return preset.ships.size() > 2;
    return !isWeaponNamed(preset, topLevelGun) && !isWeaponNamed(preset, topLevelMissile);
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

void resetPlayer(Parameters& preset)
{
    for (const std::uint32_t place : {topLevelGun, topLevelMissile})
        if (isTunedForPlayer(preset, place))
            preset.weapons[place] = untouchedPreset().weapons[place];
    preset.player() = untouchedPreset().player();
}

const ShipDefinition& firstShipInUse(const Parameters& preset)
{
    return preset.ships[isPlayerUnused(preset) ? 1 : 0];
}

} // namespace driftlab
