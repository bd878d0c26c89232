#pragma once

#include "control/pilot/handling.h"
#include "sim/neighbours/neighbours.h"

namespace driftlab {

/// Lets the pilot look about if a look is due, and returns the newest observation that it has had time to
/// react to, or null. Sets the pilot's `enemy` from that, carried forward to now.
const Observation* perceive(World& world, Ship& ship, Neighbours& neighbours);

} // namespace driftlab
