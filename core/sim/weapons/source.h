#pragma once

#include "model/effects/ship_values.h"
#include "model/scenario/scenario.h"

namespace driftlab {

inline constexpr std::uint32_t noShip = std::numeric_limits<std::uint32_t>::max();
inline constexpr std::uint32_t noSource = noShip;

/// A mount of one ship, or a barrage. Each projectile names its source, and so its owner, team and weapon.
///
/// A mount gets a further source for each other kind of projectile that it sends out: fragments, and those
/// that leave while an ability or a status changes the weapon.
struct Source {
    // Copied from the weapon, so that polling need not look there.
    double radius = 0;   ///< u
    double lifetime = 0; ///< s

    Team team = homeTeam;
    std::uint32_t weapon = 0;      ///< its place among the preset's weapons
    std::uint32_t ship = noShip;   ///< none for a barrage
    std::uint32_t mount = 0;       ///< the first source of its mount or barrage
    std::uint32_t next = noSource; ///< the mount's next one
    std::uint32_t credit = 0;      ///< the source that its damage and kills count for: `mount`, or else a bay
    int liveShips = 0;             ///< of a bay

    std::shared_ptr<const ShipValues> shipValues; ///< that its projectiles left with; null for a barrage
    const WeaponDefinition* values = nullptr;     ///< in those, or else in the preset

    // Since the start of the flight. Only a mount's first source has any.
    std::uint64_t fired = 0;  ///< projectiles, but no fragments
    std::uint64_t landed = 0; ///< those of them that have hit
    std::uint64_t hits = 0;   ///< direct ones, also by fragments and by a shot that has pierced
    std::uint64_t kills = 0;
    double damage = 0; ///< that its victims have lost
};

} // namespace driftlab
