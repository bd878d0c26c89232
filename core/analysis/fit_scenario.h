#pragma once

#include "model/scenario/scenario.h"

namespace driftlab {

/// Rescales a scenario so that its typical enemy starts well within the gun's reach, and its fastest body is
/// slower than both the ship and its shots. Fitting twice changes no more than fitting once. `parameters` are
/// from soloOf().
Scenario fitToPreset(Scenario scenario, const Parameters& parameters);

} // namespace driftlab
