#pragma once

#include "sim/world.h"

namespace driftlab {

/// The input of a ship that nobody flies in a trial. It never thrusts, holds every trigger, aims ahead of the
/// nearest enemy, and turns so that its weapons bear.
Input coastingInput(const World& world, const Ship& ship);

} // namespace driftlab
