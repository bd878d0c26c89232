#pragma once

#include "links/readers/value_tree.h"

namespace driftlab {

enum class YamlAliases : std::uint8_t { Refused, ReadAsNames };

/// The tree of each document. `firstLine` is where `body` starts in its file. Throws Refusal.
std::vector<ValueNode> parseYaml(std::string_view body, int firstLine, YamlAliases aliases);

} // namespace driftlab
