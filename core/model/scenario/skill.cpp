#include "model/scenario/skill.h"

#include "model/parameters.h"

#include <algorithm>

namespace driftlab {

PilotParameters Skill::appliedTo(const PilotParameters& own) const
{
    PilotParameters applied = pilot;
    if (own.style != PilotStyle::Auto || pilot.style == PilotStyle::Auto) {
        applied.style = own.style;
        applied.range = own.range;
    }
    if (own.tendency != Tendency::None)
        applied.tendency = own.tendency;
    return applied;
}

std::span<const Skill> standardSkills()
{
    static const std::array<Skill, 3> skills{{
        {"novice", {.reaction = 0.45, .aimError = 7, .dodge = 0.2, .foresight = Foresight::None}},
        {"average", {.reaction = 0.28, .aimError = 3, .dodge = 0.5, .foresight = Foresight::Short}},
        {"expert", {.reaction = 0.18, .aimError = 1, .dodge = 0.9}},
    }};
    return skills;
}

std::vector<Id> skillIds(const Parameters& preset)
{
    std::vector<Id> ids;
    for (const std::span<const Skill> skills : {standardSkills(), std::span(preset.skills)})
        std::ranges::transform(skills, std::back_inserter(ids), &Skill::id);
    return ids;
}

void putSkill(Parameters& preset, const Skill& skill)
{
    const auto former = std::ranges::find(preset.skills, skill.id, &Skill::id);
    (former != preset.skills.end() ? *former : preset.skills.emplace_back()) = skill;
}

const Skill* findSkill(const Parameters& preset, const Id& id)
{
    if (id.empty())
        return nullptr;
    for (const std::span<const Skill> skills : {standardSkills(), std::span(preset.skills)})
        if (const auto found = std::ranges::find(skills, id, &Skill::id); found != skills.end())
            return &*found;
    return nullptr;
}

} // namespace driftlab
