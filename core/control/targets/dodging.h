#pragma once

#include "sim/neighbours/neighbours.h"

namespace driftlab {

/// Which way a dodging target accelerates in this tick: a unit vector, or zero while it coasts.
/// Once it has reacted to a threat it keeps going until that threat would have passed.
Vec2 dodgeDirection(World& world, std::uint32_t target, Neighbours& neighbours);

} // namespace driftlab
