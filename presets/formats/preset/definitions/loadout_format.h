#pragma once

#include "formats/json/json_node.h"
#include "model/parameters.h"

// What a ship carries: its "mounts" and its "parts".
namespace driftlab {

/// A list that is left out stays as it is. Throws Refusal.
void readLoadout(JsonObject& ship, Parameters& parameters, std::uint32_t index);

/// Each list that differs from that of `base`.
void writeLoadout(Json& object, const Parameters& parameters, const ShipDefinition& ship,
                  const ShipDefinition& base);

} // namespace driftlab
