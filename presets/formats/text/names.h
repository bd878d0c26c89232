#pragma once

#include "analysis/metrics/metric_table.h"
#include "formats/json/json_node.h"
#include "model/scenario/scenario.h"

namespace driftlab {

// Ids, keys and metrics as files and the command line spell them, in any letter case. A refusal is about
// `where`.

inline constexpr qsizetype longestId = 64; ///< characters

/// Any text as an id, to look up or to judge.
Id idOf(const QString& text);

/// The id that goes with a name, in any script: "Twin cannon" gives `twin_cannon`. Empty if it has no letter
/// or digit.
Id idForName(const QString& name);

/// Why a new definition cannot have that id in the preset. Empty if it can.
QString problemWithNewId(const Id& id, const Parameters& parameters);

/// Reads an id that names a definition, which need not exist.
Id readId(std::string_view text, const JsonNode& where);

/// As the preset spells it. `opponent` gives the ship that it stands for.
Id shipNamed(const Id& id, const Parameters& parameters, const JsonNode& where);
Id skillNamed(const Id& id, const Parameters& parameters, const JsonNode& where);
std::uint32_t placeNamed(DefinitionKind kind, const Id& id, const Parameters& parameters,
                         const JsonNode& where);

/// The row that adds to the parameter `key` or multiplies it, for an `operation` of "add" or "times".
const ParameterSpec& modifierNamed(std::string_view operation, std::string_view key, const JsonNode& where);

/// The rows of the parameter table that a file's top level has.
std::span<const std::string_view> topLevelKeys();

/// Reads a key whose owner need not exist.
Key readKey(std::string_view text, const JsonNode& where);
/// The key as the preset spells it, which must have it.
Key keyIn(const Key& key, const Parameters& parameters, const JsonNode& where);

struct NamedMetric {
    const MetricSpec* spec = nullptr;
    Cast ships; ///< each is empty if none is named, and need not exist; also the wave
};

NamedMetric metricNamed(std::string_view text, const JsonNode& where);

/// Refuses a weapon that splits into what is no gun, or without end.
void checkSplits(const Parameters& parameters);

/// Refuses a scenario that names a ship, a part, a skill or a value which the preset lacks.
void checkFits(const Scenario& scenario, const Parameters& parameters);

} // namespace driftlab
