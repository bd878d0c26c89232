#pragma once

#include "sim/weapons/muzzle.h"

// Guesses which enemy a ship was after. Each answer is a body.
namespace driftlab {

/// The living enemy on the ship's plane whose lead or bearing is nearest to `angle`, with a little favour
/// for near ones. Nothing if none is within about 45 degrees.
std::optional<std::uint32_t> targetAlong(const World& world, const Muzzle& muzzle, double angle);

/// The enemy that a shot fired now from the mount is meant for. One that the aim names may be dead.
std::optional<std::uint32_t> targetOfMount(const World& world, const Ship& ship, std::size_t mount);

/// The same direction to within 1e-7 degrees, as an error from the lead on the target that it is meant for.
/// Any other kind of aim, or one that is meant for nothing, comes back as it is.
Aim tiedToTarget(const World& world, const Ship& ship, const Aim& aim);

} // namespace driftlab
