#pragma once

#include "formats/json/json_node.h"
#include "model/scenario/scenario.h"

namespace driftlab {

/// From a file's root object, whose header has been taken. Throws Refusal.
Scenario readScenario(JsonObject& root);

void writeScenario(Json& root, const Scenario& scenario);

} // namespace driftlab
