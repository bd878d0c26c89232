#pragma once

#include "model/parameters.h"

#include <span>

namespace driftlab {

/// What a ship really flies with: its own values and its weapons', with its parts and any further effects on
/// them. Each is `(its own + every add) * every times`, held to its valid range. The preset must outlive it.
class ShipValues {
public:
    /// `active` are the abilities and statuses that act on it, by their places among the preset's effects.
    ShipValues(const Parameters& preset, const ShipDefinition& ship, std::vector<std::uint32_t> active = {});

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

    const std::vector<std::uint32_t>& active() const { return m_active; }

    /// Whether the same effects act on their weapons, for two sets of values of one ship.
    bool firesAlike(const ShipValues& other) const { return m_activeOnWeapons == other.m_activeOnWeapons; }

private:
    const Parameters* m_preset;
    ShipDefinition m_definition;
    std::vector<std::uint32_t> m_active;
    std::vector<std::uint32_t> m_activeOnWeapons;
    std::vector<std::pair<std::uint32_t, WeaponDefinition>> m_changedWeapons; ///< with their places
};

/// The ship's price with its parts.
double costOf(const Parameters& preset, const ShipDefinition& ship);

} // namespace driftlab
