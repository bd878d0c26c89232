#pragma once

#include "model/ship_definition.h"

#include <span>

namespace driftlab {

struct Parameters;

/// A model of a player, which stands in for a ship's own pilot.
struct Skill {
    Id id;
    PilotParameters pilot;

    /// A ship's pilot with this skill's limits. A fixed style is the designer's own AI, and so it stays.
    PilotParameters appliedTo(const PilotParameters& own) const;

    bool operator==(const Skill&) const = default;
};

/// Novice, average and expert.
std::span<const Skill> standardSkills();

/// The standard ones, and then the preset's own.
std::vector<Id> skillIds(const Parameters& preset);

/// In place of the preset's own skill of that id, if it has one.
void putSkill(Parameters& preset, const Skill& skill);

/// Null if it is neither a standard one nor the preset's.
const Skill* findSkill(const Parameters& preset, const Id& id);

} // namespace driftlab
