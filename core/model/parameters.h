#pragma once

#include "model/editing/shared_list.h"
#include "model/effects/effect_definition.h"
#include "model/rules.h"
#include "model/scenario/skill.h"
#include "model/ship_definition.h"

#include <set>

namespace driftlab {

enum class DefinitionKind : std::uint8_t { Ship, Weapon, Effect };

/// Every value of a preset that flying depends on. The defaults are part of the file format, so a released
/// one never changes. The parameter table gives each field its key, unit, help and range.
struct Parameters {
    // The first of each are a file's top level, and are always there. The named ones follow.
    SharedList<ShipDefinition> ships{{.id = playerId}};
    SharedList<WeaponDefinition> weapons{{.id = "gun"}, {.id = "missile", .kind = WeaponKind::Missile}};
    Rules rules;
    SharedList<EffectDefinition> effects;
    std::vector<Obstacle> obstacles; ///< in every fight
    std::vector<Skill> skills;       ///< beside the standard ones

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
    std::optional<std::uint32_t> findEffect(const Id& id) const;
    std::optional<std::uint32_t> find(DefinitionKind kind, const Id& id) const;
    /// Of whichever definition has that id.
    std::optional<DefinitionKind> kindOf(const Id& id) const;
    const Id& idOf(DefinitionKind kind, std::uint32_t place) const;

    /// For `noWeapon`, one that is switched off and does nothing.
    const WeaponDefinition& weapon(std::uint32_t place) const
    {
        return place == noWeapon ? noWeaponDefinition() : weapons[place];
    }
    const WeaponDefinition& weaponOf(const Mount& mount) const { return weapon(mount.weapon); }
    /// That of the mount's weapon or ability.
    const Id& idOf(const Mount& mount) const
    {
        return mount.effect ? effects[*mount.effect].id : weapons[mount.weapon].id;
    }

    /// The place of the ship's first mount with a weapon of that kind.
    std::optional<std::uint32_t> firstMount(const ShipDefinition& ship, WeaponKind kind) const;
    bool isSwitchedOn(std::uint32_t place) const { return weapon(place).launch() != Launch::Off; }
    /// Those that any ship has, each once, in order.
    std::set<Id> tags() const;
    bool hasLockOn(const ShipDefinition& ship) const;

    /// Makes later copies cheap; see SharedList.
    void share();

    bool operator==(const Parameters&) const = default;

private:
    static const WeaponDefinition& noWeaponDefinition();
};

/// Whether they have the same definitions and obstacles, put together alike, so that only values differ.
bool haveSameStructure(const Parameters& a, const Parameters& b);

/// A definition that one preset has and another lacks, or a difference in what one of them names.
struct StructureChange {
    std::string key;                   ///< an id, or as in `corvette:mounts.1.weapon` or `flak:gun.on_hit`
    std::optional<std::string> before; ///< "ship", "effect", a kind of weapon, or the ids that are named
    std::optional<std::string> after;
};

std::vector<StructureChange> structureChanges(const Parameters& before, const Parameters& after);

/// Whether a flight can change from one to the other without starting again.
inline bool canRetune(const Parameters& from, const Parameters& to)
{
    return from.rules.world.tickRate == to.rules.world.tickRate && haveSameStructure(from, to);
}

} // namespace driftlab
