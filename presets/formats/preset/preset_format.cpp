#include "formats/preset/preset_format.h"

#include "formats/json/json_fields.h"
#include "formats/preset/definition_format.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"
#include "model/limits.h"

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
        goal.cast = {metric.ships.player == playerId ? Id() : metric.ships.player, metric.ships.opponent};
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
    }
};

struct ParameterKey {
    static Key read(const JsonNode& node) { return readKey(shortText.read(node), node); }
    static Json write(const Key& key) { return key.text(); }
};

/// One of a few punctuation marks.
struct Punctuation {
    std::string_view options;

    char read(const JsonNode& node) const { return readMark(node, options); }
    static Json write(char mark) { return std::string(1, mark); }
};

struct RowNumber : Plain {
    static int read(const JsonNode& node) { return static_cast<int>(node.wholeNumber(headerRows)); }
};

void checkGoal(const JsonNode& node, const Goal& goal)
{
    if (!goal.min && !goal.max)
        node.refuse(PresetFormat::tr(R"(a goal needs "min", "max" or both.)"));
    if (goal.min && goal.max && *goal.min > *goal.max)
        node.refuse(PresetFormat::tr(R"("min" is greater than "max".)"));
}

void checkLink(const JsonNode& node, const Link& link)
{
    if (!link.parameter.spec().isNumeric())
        node.refuse(PresetFormat::tr("%1 is not a number, so it cannot be linked.")
                        .arg(inQuotes(link.parameter.text())));
    if (link.scale == 0)
        node.refuse(PresetFormat::tr("\"scale\" cannot be 0."));
}

constexpr std::tuple goalFields{
    MetricField{},
    Field("min", &Goal::min, number(anyNumber)),
    Field("max", &Goal::max, number(anyNumber)),
    Field("scenario", &Goal::scenario, shortText),
};

constexpr std::tuple sheetFields{
    Field("separator", &SheetLayout::separator, Punctuation{sheetSeparators}),
    Field("decimal_mark", &SheetLayout::decimalMark, Punctuation{decimalMarks}),
    Field("header_row", &SheetLayout::headerRow, RowNumber{}),
    Field("encoding", &SheetLayout::encoding, shortText),
};

constexpr std::tuple conversionFields{
    Field("scale", &Link::scale, number(anyNumber)),
    Field("reciprocal", &Link::reciprocal, Flag{}),
    Field("per_mass", &Link::perMass, Flag{}),
    Field("times_speed", &Link::timesSpeed, Flag{}),
    Field("offset", &Link::offset, number(anyNumber)),
    Field("default_damp", &Link::defaultDamp, number(anyNumber)),
};

constexpr Field linkedParameter("parameter", &Link::parameter, ParameterKey{}, Presence::Required);
constexpr Field linkedField("field", &Link::field, shortText, Presence::Required);

constexpr auto linkFields =
    std::tuple_cat(std::tuple{linkedParameter, Field("file", &Link::file, shortText, Presence::Required),
                              linkedField, Field("row", &Link::row, shortText)},
                   conversionFields,
                   std::tuple{Field("pulled", &Link::pulled, number(anyNumber)),
                              Field("value_when_linked", &Link::valueWhenLinked, number(anyNumber)),
                              Flattened(&Link::sheet, sheetFields)});

constexpr auto importKinds = std::to_array<Choice>({{"ships", ""}, {"weapons", ""}});

constexpr std::tuple listedWeaponFields{
    Field("listed", &ListedWeapon::listed, shortText),
    Field("id", &ListedWeapon::id, IdText{}, Presence::Required),
    Field("count", &ListedWeapon::count, whole({1, limits::mounts})),
};

constexpr std::tuple knownRowFields{
    Field("file", &KnownRow::file, shortText, Presence::Required),
    Field("row", &KnownRow::row, shortText, Presence::Required),
    Field("name", &KnownRow::name, shortText),
    Field("id", &KnownRow::id, IdText{}),
    Field("weapons", &KnownRow::weapons, List(record<ListedWeapon>(listedWeaponFields))),
};

constexpr std::tuple importFields{
    Field("files", &Import::files, List(shortText), Presence::Required),
    Field("as", &Import::isOfWeapons, Keyword{importKinds}, Presence::Required),
    Field("map", &Import::map,
          List(record<Link>(std::tuple_cat(std::tuple{linkedField, linkedParameter}, conversionFields),
                            checkLink))),
    Field("mounts", &Import::mounts, shortText),
    Flattened(&Import::sheet, sheetFields),
    Field("unmapped", &Import::unmapped, List(shortText)),
    Field("rows", &Import::rows, List(record<KnownRow>(knownRowFields))),
};

constexpr std::tuple fieldsBeforeParameters{
    Field("name", &Preset::name, shortText, Presence::Always),
    Field("notes", &Preset::notes, longText, Presence::Always),
};

constexpr std::tuple fieldsAfterParameters{
    Field("goals", &Preset::goals, List(record<Goal>(goalFields, checkGoal))),
    Field("links", &Preset::links, List(record<Link>(linkFields, checkLink))),
    Field("imports", &Preset::imports, List(record<Import>(importFields))),
};

/// Refuses a goal or a link on something that the preset lacks.
void resolveNames(Preset& preset)
{
    const Json nothing;
    for (std::size_t index = 0; Goal & goal : preset.goals) {
        const std::string place = "goals[" + std::to_string(index++) + ']';
        for (Id* ship : {&goal.cast.player, &goal.cast.opponent})
            if (!ship->empty())
                *ship = shipNamed(*ship, preset.parameters, JsonNode(nothing, place));
    }
    for (std::size_t index = 0; Link & link : preset.links)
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
    root.refuseUnknownKeys(topLevelKeys());
    resolveNames(preset);
    return preset;
}

void writePreset(Json& root, const Preset& preset)
{
    writeFields(fieldsBeforeParameters, root, preset);
    writeDefinitions(root, preset.parameters);
    writeFields(fieldsAfterParameters, root, preset);
}

} // namespace driftlab
