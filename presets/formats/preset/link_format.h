#pragma once

#include "formats/json/json_node.h"
#include "model/preset.h"

// A preset's links and imports.
namespace driftlab {

void readLinks(JsonObject& root, Preset& preset);
void writeLinks(Json& root, const Preset& preset);

} // namespace driftlab
