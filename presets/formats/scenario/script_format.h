#pragma once

#include "formats/json/json_node.h"
#include "model/scenario/scenario.h"

namespace driftlab {

/// A ship's script, as a field of a scenario. Reading puts its entries in order of time.
struct ScriptCodec {
    static Script read(const JsonNode& node);
    static Json write(const Script& script);
};

/// Who flies a ship, in the order of false and true for `autopilot`.
inline constexpr auto pilotChoices = std::to_array<Choice>({{"script", ""}, {"ai", ""}});

/// Refuses an aim at a target or a ship that the scenario lacks. `name` is the script's place in the file.
void checkAims(const Script& script, const Scenario& scenario, const QString& name);

} // namespace driftlab
