#include "formats/preset/preset_format.h"

#include "formats/json/json_fields.h"
#include "formats/preset/definitions/definition_format.h"
#include "formats/preset/link_format.h"
#include "formats/text/wording.h"

namespace driftlab {
namespace {

using namespace codec;

struct PresetFormat {
    Q_DECLARE_TR_FUNCTIONS(PresetFormat)
};

constexpr Range anyNumber{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};

/// A goal's metric with the ships that it names, and the opponent of one that names none.
struct MetricField {
    static void read(JsonObject& object, Goal& goal)
    {
        const JsonNode node = object.require("metric");
        const NamedMetric metric = metricNamed(shortText.read(node), node);
        goal.metric = metric.spec->key;
        goal.cast = {metric.ships.player == playerId ? Id() : metric.ships.player,
                     metric.ships.opponent,
                     {},
                     metric.ships.wave};
        if (const auto skill = object.take("skill")) {
            if (!metric.spec->isSampled())
                skill->refuse(PresetFormat::tr("no pilot takes part in this metric. Leave this out."));
            goal.cast.skill = IdText::read(*skill);
        }
        if (const auto opponent = object.take("opponent")) {
            if (metric.spec->isOfDuels())
                opponent->refuse(PresetFormat::tr("a metric of duels names its own ships. Leave this out."));
            goal.cast.opponent = IdText::read(*opponent);
        }
    }

    static void write(Json& object, const Goal& goal)
    {
        const MetricSpec& metric = *findMetric(goal.metric);
        object["metric"] = metric.keyFor(goal.cast);
        if (!metric.isOfDuels() && !goal.cast.opponent.empty())
            object["opponent"] = IdText::write(goal.cast.opponent);
        if (!goal.cast.skill.empty())
            object["skill"] = IdText::write(goal.cast.skill);
    }
};

void checkGoal(const JsonNode& node, const Goal& goal)
{
    if (!goal.min && !goal.max)
        node.refuse(PresetFormat::tr(R"(a goal needs "min", "max" or both.)"));
    if (goal.min && goal.max && *goal.min > *goal.max)
        node.refuse(PresetFormat::tr(R"("min" is greater than "max".)"));
}

constexpr std::tuple goalFields{
    MetricField{},
    Field("min", &Goal::min, number(anyNumber)),
    Field("max", &Goal::max, number(anyNumber)),
    Field("scenario", &Goal::scenario, shortText),
};

constexpr std::tuple fieldsBeforeParameters{
    Field("name", &Preset::name, shortText, Presence::Always),
    Field("notes", &Preset::notes, longText, Presence::Always),
};

constexpr std::tuple fieldsAfterParameters{
    Field("goals", &Preset::goals, List(record<Goal>(goalFields, checkGoal))),
};

/// Refuses a goal or a link on something that the preset lacks.
void resolveNames(Preset& preset)
{
    const Json nothing;
    for (std::size_t index = 0; Goal& goal : preset.goals) {
        const std::string place = "goals[" + std::to_string(index++) + ']';
        for (Id* ship : {&goal.cast.player, &goal.cast.opponent})
            if (!ship->empty())
                *ship = shipNamed(*ship, preset.parameters, JsonNode(nothing, place));
        if (!goal.cast.skill.empty())
            goal.cast.skill = skillNamed(goal.cast.skill, preset.parameters, JsonNode(nothing, place));
    }
    for (std::size_t index = 0; Link& link : preset.links)
        link.parameter = keyIn(link.parameter, preset.parameters,
                               JsonNode(nothing, "links[" + std::to_string(index++) + "].parameter"));
}

} // namespace

Preset readPreset(JsonObject& root)
{
    Preset preset;
    readFields(fieldsBeforeParameters, root, preset);
    preset.parameters = readDefinitions(root);
    readFields(fieldsAfterParameters, root, preset);
    readLinks(root, preset);
    root.refuseUnknownKeys(topLevelKeys());
    resolveNames(preset);
    return preset;
}

void writePreset(Json& root, const Preset& preset)
{
    writeFields(fieldsBeforeParameters, root, preset);
    writeDefinitions(root, preset.parameters);
    writeFields(fieldsAfterParameters, root, preset);
    writeLinks(root, preset);
}

} // namespace driftlab
