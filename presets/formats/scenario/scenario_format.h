#pragma once

#include "formats/json/json_node.h"
#include "model/scenario/scenario.h"

namespace driftlab {

/// From a file's root object, whose header has been taken. Throws Refusal.
Scenario readScenario(JsonObject& root);

// Each throws a Refusal if the waves are past a limit.
void checkWaveCount(std::size_t count);
void checkWaves(const Scenario& scenario);

void writeScenario(Json& root, const Scenario& scenario);

} // namespace driftlab
