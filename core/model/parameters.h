#pragma once

#include "model/rules.h"
#include "model/ship_definition.h"

namespace driftlab {

/// Every value of a preset that flying depends on. The defaults are part of the file format, so a released
/// one never changes. The parameter table gives each field its key, unit, help and range.
struct Parameters {
    // The first of each are a file's top level, and are always there. The named ones follow.
    std::vector<ShipDefinition> ships{{.id = playerId}};
    std::vector<WeaponDefinition> weapons{{.id = "gun"}, {.id = "missile", .kind = WeaponKind::Missile}};
    Rules rules;

    // A file's top level. These serve only the file format and tests: all else takes an id or a place.
    ShipDefinition& player() { return ships.front(); }
    const ShipDefinition& player() const { return ships.front(); }
    GunParameters& gun() { return weapons[topLevelGun].gun; }
    const GunParameters& gun() const { return weapons[topLevelGun].gun; }
    MissileParameters& missile() { return weapons[topLevelMissile].missile; }
    const MissileParameters& missile() const { return weapons[topLevelMissile].missile; }

    /// `opponent` finds the first named ship, or else the player.
    std::optional<std::uint32_t> findShip(const Id& id) const;
    std::optional<std::uint32_t> findWeapon(const Id& id) const;

    /// The place of the ship's first mount with a weapon of that kind.
    std::optional<std::uint32_t> firstMount(const ShipDefinition& ship, WeaponKind kind) const;
    bool isSwitchedOn(std::uint32_t weapon) const { return weapons[weapon].launch() != Launch::Off; }
    bool hasLockOn(const ShipDefinition& ship) const;

    bool operator==(const Parameters&) const = default;
};

/// Whether they have the same ships and weapons, mounted alike, so that only values differ.
bool haveSameStructure(const Parameters& a, const Parameters& b);

/// A ship, a weapon or a mount that one preset has and another lacks, or has of another kind.
struct StructureChange {
    std::string key;                   ///< an id, or as in `corvette:mounts.1.weapon`
    std::optional<std::string> before; ///< "ship", a kind of weapon, or a mount's weapon
    std::optional<std::string> after;
};

std::vector<StructureChange> structureChanges(const Parameters& before, const Parameters& after);

/// Whether a flight can change from one to the other without starting again.
inline bool canRetune(const Parameters& from, const Parameters& to)
{
    return from.rules.world.tickRate == to.rules.world.tickRate && haveSameStructure(from, to);
}

} // namespace driftlab
