#pragma once

#include "model/parameters.h"

namespace driftlab::testing {

/// Named ships that a designer might make, with every kind of steering, arc and weapon among them. The seed
/// also picks the game's unit of length, its tick rate and its arena. `withMechanics` gives each ship a
/// signature move too, such as an ability, a ram or a bay, and may add a planet.
Parameters randomRoster(std::uint64_t seed, int ships, bool withMechanics = false);

} // namespace driftlab::testing
