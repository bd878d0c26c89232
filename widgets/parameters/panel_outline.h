#pragma once

#include "model/table/key.h"

#include <QString>

namespace driftlab {

/// What one section of the parameter panel holds.
struct SectionOutline {
    QString name; ///< what its fold is remembered by
    QString title;
    QString note; ///< stands beside the title
    QString noteInFull;
    std::vector<Key> keys;
    std::size_t mainCount = 0; ///< the rest are behind a second fold
    bool hasCaptions = false;  ///< each group of keys is under its label
    bool startsOpen = false;
    Id weapon; ///< empty unless it is a weapon's
};

inline constexpr QLatin1String mountsSection("mounts");
inline constexpr QLatin1String otherWeaponsSection("other_weapons");

QString sectionNameOf(const WeaponDefinition& weapon);

/// The sections for a ship, from the top. `mount` is the selected one, and `otherWeapon` is shown although
/// the ship does not carry it.
std::vector<SectionOutline> outlinePanel(const Parameters& parameters, const ShipDefinition& ship,
                                         std::optional<std::uint32_t> mount,
                                         std::optional<std::uint32_t> otherWeapon);

/// The weapons that it carries, each once, by their places among the preset's.
std::vector<std::uint32_t> weaponsOn(const ShipDefinition& ship);

} // namespace driftlab
