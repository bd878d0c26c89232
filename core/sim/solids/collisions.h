#pragma once

#include "sim/workspace.h"

namespace driftlab {

/// Parts the ships that overlap each other or an obstacle, and bounces targets off obstacles. Call it once
/// everything has moved and the clock has advanced.
void collide(World& world, Workspace& workspace);

/// Pushes a disc that overlaps the obstacle out of it, and returns the speed at which it was closing.
double bounceOff(const World& world, const Obstacle& obstacle, Vec2& position, Vec2& velocity, double radius);

} // namespace driftlab
