#pragma once

#include "sim/neighbours/neighbours.h"

namespace driftlab {

/// Picks an enemy for an automatic mount, and turns the mount toward it for one tick. A launcher picks only
/// missiles here, since it takes all else from the ship's locks.
void aimAutomatically(const World& world, Ship& ship, std::uint32_t mount, Neighbours& neighbours);

/// Of two enemies, a mount with that preference picks the one of lower rank.
double rankOf(const World& world, const Ship& ship, Preference preference, std::uint32_t body);

} // namespace driftlab
