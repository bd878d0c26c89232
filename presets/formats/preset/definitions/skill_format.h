#pragma once

#include "formats/json/json_node.h"
#include "model/parameters.h"

namespace driftlab {

/// A preset's "skills". Throws Refusal.
std::vector<Skill> readSkills(const JsonNode& node);
Json skillsJson(std::span<const Skill> skills);

} // namespace driftlab
