#pragma once

#include "formats/json/json_node.h"
#include "model/parameters.h"

namespace driftlab {

// A preset's ships, weapons, effects, obstacles and rules, as members of its root object.

/// Throws Refusal.
Parameters readDefinitions(JsonObject& root);

/// Every top-level value is written, so that one slider changes one line. Of a named ship's or weapon's, only
/// those that differ from its base's, or else from the defaults.
void writeDefinitions(Json& root, const Parameters& parameters);

} // namespace driftlab
