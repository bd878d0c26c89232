#pragma once

#include "sim/neighbours/neighbours.h"

// How point defences tell each other what they are doing about a missile.

namespace driftlab {

/// How well a missile is taken care of. A point defence picks one of the least covered.
enum class Cover : std::uint8_t {
    None,
    Reserved, ///< mounts that are ready to fire, and enough to kill it, are turning to it
    Doomed,   ///< what has been fired should kill it before it arrives
};

/// As the ship's mount sees it. A beam does not count its own damage.
Cover coverOf(const World& world, const Ship& ship, std::uint32_t mount, std::uint32_t missile,
              const Neighbours& neighbours);

/// What one firing of the mount should do to the missile. For a beam, that is to burn until the missile dies.
Interception expectedInterception(const World& world, const Ship& ship, const Mount& mount,
                                  const Missile& missile);

/// For the rest of this tick, other mounts count on this one to fire at the missile that it has picked.
void reserveMissile(const World& world, const Ship& ship, const MountState& mount, Neighbours& neighbours);

/// Whether the mount has picked a missile that is doomed. It then follows that one but holds its fire.
bool hasDoomedMissile(const World& world, const Ship& ship, std::uint32_t mount);

/// Notes that the mount has fired at the missile that it has picked, if it has picked one.
void noteInterception(World& world, const Ship& ship, std::uint32_t mount);

/// The place in `world.missiles` of the missile that an interceptor flies at, while that is there.
std::optional<std::uint32_t> findQuarry(const World& world, const Missile& interceptor);

} // namespace driftlab
