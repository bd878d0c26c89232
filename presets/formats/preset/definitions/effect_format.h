#pragma once

#include "formats/json/json_node.h"
#include "model/parameters.h"

namespace driftlab {

/// Fills in the effect at that place, which has its id. Throws Refusal.
void readEffect(const JsonNode& node, Parameters& parameters, std::uint32_t effect);

Json effectJson(const Parameters& parameters, std::uint32_t effect);

} // namespace driftlab
