#pragma once

#include "sim/world.h"

namespace driftlab {

/// Degrees from a mount's bearing to one of its pellets, before spread. They go from right to left.
double pelletAngle(const GunParameters& gun, int pellet);

/// How many of them the pool has room for. The rest are counted as refused.
int roomForPellets(World& world, int pellets);

/// Adds one pellet of the source's gun, fired from something that moves at `velocity`. Returns its direction.
Vec2 firePellet(World& world, std::uint32_t source, int pellet, Vec2 origin, Vec2 velocity, double bearing);

/// Fires the ship's guns and turns on its beams, mount by mount.
void fireGunsAndBeams(World& world, Ship& ship, Events& events);

} // namespace driftlab
