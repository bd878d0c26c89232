#pragma once

#include "formats/json/json_node.h"
#include "model/look.h"

namespace driftlab {

// The keys `silhouette` and `sprite` of a ship's object.

/// Throws Refusal.
/// What is left out stays as it is.
void readLook(JsonObject& ship, Look& look);
/// What differs from `base`.
void writeLook(Json& ship, const Look& look, const Look& base);

} // namespace driftlab
