#pragma once

#include "sim/world.h"

namespace driftlab {

/// A projectile that splits at the end of this tick, as it will then be.
struct Burst {
    std::uint32_t source = 0;
    std::uint64_t serial = 0;
    Vec2 position{0.0};
    Vec2 velocity{0.0};
};

/// Lists the projectiles that split in this tick, and forgets the history of the shots that end in it. Call
/// it after the contacts, and before anything moves.
void findExpiring(World& world, std::vector<Burst>& bursts);

/// Call it once the clock has advanced.
void fireFragments(World& world, std::span<const Burst> bursts, Events& events);

} // namespace driftlab
