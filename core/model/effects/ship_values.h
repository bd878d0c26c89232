#pragma once

#include "model/parameters.h"

#include <span>

namespace driftlab {

/// A mount with the weapon on it, and what follows from the two.
struct FittedMount {
    std::uint32_t index = 0; ///< among the ship's mounts
    const Mount* mount = nullptr;
    const WeaponDefinition* weapon = nullptr;
    Trigger trigger = Trigger::Primary;
    Launch launch = Launch::Manual;
    double arc = 0; ///< degrees across
};

/// What a ship really flies with: its own values and its weapons', with its parts and any further effects on
/// them. Each is `(its own + every add) * every times`, held to its valid range. The preset must outlive it.
class ShipValues {
public:
    /// `active` are the abilities and statuses that act on it, by their places among the preset's effects.
    ShipValues(const Parameters& preset, const ShipDefinition& ship, std::vector<std::uint32_t> active = {});
    // Its fitted mounts point into it.
    ShipValues(const ShipValues&) = delete;
    ShipValues(ShipValues&&) = default;
    ShipValues& operator=(const ShipValues&) = delete;
    ShipValues& operator=(ShipValues&&) = default;
    ~ShipValues() = default;

    /// It lists no parts, since they are in its values.
    const ShipDefinition& definition() const { return m_definition; }

    /// The preset's weapon at that place, as this ship fires it.
    const WeaponDefinition& weapon(std::uint32_t place) const
    {
        for (const auto& [changedPlace, changed] : m_changedWeapons)
            if (changedPlace == place)
                return changed;
        return m_preset->weapon(place);
    }
    const WeaponDefinition& weaponOf(const Mount& mount) const { return weapon(mount.weapon); }

    // Looked up once, since every tick goes through them.
    std::span<const FittedMount> fitted() const { return m_fitted; }
    /// That of its first mount with a gun, or null.
    const GunParameters* firstGun() const { return m_firstGun; }
    bool hasLockOn() const { return m_hasLockOn; }

    const std::vector<std::uint32_t>& active() const { return m_active; }

    /// Whether the same effects act on their weapons, for two sets of values of one ship.
    bool firesAlike(const ShipValues& other) const { return m_activeOnWeapons == other.m_activeOnWeapons; }

private:
    void applyEffects(const ShipDefinition& ship);
    void fitMounts();

    const Parameters* m_preset;
    ShipDefinition m_definition;
    std::vector<std::uint32_t> m_active;
    std::vector<std::uint32_t> m_activeOnWeapons;
    std::vector<std::pair<std::uint32_t, WeaponDefinition>> m_changedWeapons; ///< with their places
    std::vector<FittedMount> m_fitted;
    const GunParameters* m_firstGun = nullptr;
    bool m_hasLockOn = false;
};

/// The ship's price with its parts.
double costOf(const Parameters& preset, const ShipDefinition& ship);

} // namespace driftlab
