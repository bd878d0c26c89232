#pragma once

#include "formats/json/json.h"

namespace driftlab::bench {

/// Times Skirmish's duels beside Chipmunk, the first score after a change, and unless `quick` a matrix of 16
/// ships.
Json raceDuels(bool quick);

} // namespace driftlab::bench
