#pragma once

#include "formats/json/json_node.h"
#include "model/preset.h"

namespace driftlab {

/// From a file's root object, whose header has been taken. Throws Refusal.
Preset readPreset(JsonObject& root);

void writePreset(Json& root, const Preset& preset);

} // namespace driftlab
