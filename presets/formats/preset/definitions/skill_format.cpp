#include "formats/preset/definitions/skill_format.h"

#include "formats/json/json_fields.h"
#include "formats/preset/definitions/group_format.h"
#include "formats/text/wording.h"

namespace driftlab {
namespace {

struct SkillFormat {
    Q_DECLARE_TR_FUNCTIONS(SkillFormat)
};

constexpr auto foresightChoices = std::to_array<Choice>({{"full", ""}, {"short", ""}, {"none", ""}});

PilotParameters readSkillsPilot(const JsonNode& node)
{
    // The table's rows read and write a preset, so the group is read into the player of an empty one.
    Parameters bench;
    JsonObject object(node);
    if (const auto group = object.take("pilot"))
        readGroup(*group, groupNamed("pilot"), bench, {});
    if (const auto foresight = object.take("foresight"))
        bench.player().pilot.foresight = static_cast<Foresight>(foresight->choice(foresightChoices));
    object.refuseUnknownKeys();
    return bench.player().pilot;
}

} // namespace

std::vector<Skill> readSkills(const JsonNode& node)
{
    Parameters known;
    for (const auto& [key, value] :
         node.members(QStringLiteral(R"({ "me": { "pilot": { "reaction": 0.25 } } })"))) {
        const JsonNode member = node.member(key, value);
        const Id id = readId(key, member);
        if (findSkill(known, id) != nullptr)
            member.refuse(
                SkillFormat::tr("there is a skill %1 already. Choose another id.").arg(inQuotes(id.text())));
        known.skills.push_back({id, readSkillsPilot(member)});
    }
    return known.skills;
}

Json skillsJson(std::span<const Skill> skills)
{
    Json all = Json::object();
    Parameters bench;
    for (const Skill& skill : skills) {
        bench.player().pilot = skill.pilot;
        Json& object = all[skill.id.text()];
        object["pilot"] = changedValues(groupNamed("pilot"), bench, {});
        if (skill.pilot.foresight != Foresight::Full)
            object["foresight"] = codec::Keyword{foresightChoices}.write(skill.pilot.foresight);
    }
    return all;
}

} // namespace driftlab
