#pragma once

#include "model/parameters.h"

namespace driftlab {

/// If everything hits and nothing regrows. It is infinite only if the victim cannot be destroyed: by weapons,
/// their fragments and statuses, fighters or ramming, with or without the attacker's abilities.
double secondsToKill(const Parameters& preset, const ShipDefinition& attacker, const ShipDefinition& victim);

} // namespace driftlab
