#pragma once

#include "sim/neighbours/neighbours.h"

namespace driftlab {

/// What the ship's own pilot does in this tick. It has a person's controls, and knows the others only as they
/// were a reaction time ago. Of the world it changes only its own memory.
Input pilotShip(World& world, Ship& ship, Neighbours& neighbours);

} // namespace driftlab
