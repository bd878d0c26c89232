#pragma once

#include "formats/text/names.h"
#include "model/table/parameter_table.h"

// Values as files and the command line spell them. Everything here throws Refusal.
namespace driftlab {

double readValue(const ParameterSpec& spec, const JsonNode& node);

/// A number, true or false, or a keyword.
Json valueJson(const ParameterSpec& spec, double value);

/// One of the characters in `options`. A tab may be given as "tab".
char readMark(const JsonNode& node, std::string_view options);

/// Carries out KEY=VALUE, and adds its key to `varied`. Keys such as `mounts.0.weapon` and `gun.on_hit` take
/// an id.
void applyAssignment(const QString& assignment, const Cast& cast, Parameters& parameters, KeySet& varied);

/// Reads a number as it is typed on a command line. A refusal is about `name`.
double parseNumber(const QString& text, Range valid, std::string_view name);

} // namespace driftlab
