#pragma once

#include "model/scenario/scenario.h"

namespace driftlab {

/// How far the ship fights at, in u: the range of its first gun, or else of its first weapon.
double fightingRangeOf(const Parameters& preset, const ShipDefinition& ship);

/// Rescales a scenario so that its typical enemy starts well within the ship's fighting range, and its
/// fastest body is slower than both the ship and its shots. Fitting twice changes no more than fitting once.
Scenario fitToShip(Scenario scenario, const Parameters& preset, const ShipDefinition& ship);

} // namespace driftlab
