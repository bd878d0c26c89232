#pragma once

#include "formats/json/json_node.h"
#include "model/table/parameter_table.h"

// One group of a definition's values, such as a ship's "shield", as a JSON object.
namespace driftlab {

const ParameterGroup& groupNamed(std::string_view key);

/// Every id must be in `parameters` already, since a weapon's group may name one. Throws Refusal.
void readGroup(const JsonNode& node, const ParameterGroup& group, Parameters& parameters, Place place);

/// The values that differ from those at `base`, or else from the defaults.
Json changedValues(const ParameterGroup& group, const Parameters& parameters, Place place,
                   std::optional<Place> base = {});

/// Adds what the weapon names to the object of its group, where that differs from what `base` names.
void writeReferences(Json& group, const Parameters& parameters, const WeaponDefinition& weapon,
                     const WeaponDefinition& base = {});

/// A definition's "name", and an object that begins with it.
std::string readName(JsonObject& definition);
Json objectNamed(const std::string& name);

} // namespace driftlab
