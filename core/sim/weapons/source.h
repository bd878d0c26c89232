#pragma once

#include "model/scenario/scenario.h"

namespace driftlab {

inline constexpr std::uint32_t noShip = std::numeric_limits<std::uint32_t>::max();
inline constexpr std::uint32_t noSource = noShip;

/// A mount of one ship, or a barrage. Each projectile names its source, and so its owner, team and weapon.
struct Source {
    // Copied from the weapon, so that polling need not look there.
    double radius = 0;   ///< u
    double lifetime = 0; ///< s

    Team team = homeTeam;
    std::uint32_t weapon = 0;    ///< its place among the preset's weapons
    std::uint32_t ship = noShip; ///< none for a barrage

    // Since the start of the flight.
    std::uint64_t fired = 0; ///< projectiles
    std::uint64_t hits = 0;  ///< direct ones
    std::uint64_t kills = 0;
    double damage = 0; ///< that its victims have lost
};

} // namespace driftlab
