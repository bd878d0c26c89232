#pragma once

#include "formats/json/json_node.h"
#include "model/look.h"

namespace driftlab {

// The keys `silhouette` and `sprite` of a ship's object.

/// Throws Refusal.
Look readLook(JsonObject& ship);
void writeLook(Json& ship, const Look& look);

} // namespace driftlab
