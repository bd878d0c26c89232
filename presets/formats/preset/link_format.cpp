#include "formats/preset/link_format.h"

#include "formats/json/json_fields.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/formula.h"
#include "formats/text/wording.h"
#include "model/limits.h"

namespace driftlab {
namespace {

using namespace codec;

struct LinkFormat {
    Q_DECLARE_TR_FUNCTIONS(LinkFormat)
};

constexpr Range linkedNumber{std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max()};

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

/// An object that is kept as its text. Whoever uses it judges what is in it.
struct ObjectText {
    static std::string read(const JsonNode& node)
    {
        node.members(QStringLiteral(R"({"rules": []})"));
        return node.json().dump();
    }
    static Json write(const std::string& text) { return parseJson(text); }
};

void checkInput(const JsonNode& node, const LinkInput& input)
{
    if (input.variable.size() != 1 || input.variable < "a" || input.variable > "w")
        node.refuse(LinkFormat::tr("\"variable\" is one letter, from a to w."));
}

void checkLink(const JsonNode& node, const Link& link)
{
    if (!link.parameter.spec().isNumeric())
        node.refuse(LinkFormat::tr("%1 is not a number, so it cannot be linked.")
                        .arg(inQuotes(link.parameter.text())));
    if (link.scale == 0)
        node.refuse(LinkFormat::tr("\"scale\" cannot be 0."));
    if (const QString problem = link.formula.empty() ? QString() : problemWithFormula(link.formula);
        !problem.isEmpty())
        node.refuse(problem);
}

constexpr std::tuple sheetFields{
    Field("separator", &SheetLayout::separator, Punctuation{sheetSeparators}),
    Field("decimal_mark", &SheetLayout::decimalMark, Punctuation{decimalMarks}),
    Field("header_row", &SheetLayout::headerRow, RowNumber{}),
    Field("encoding", &SheetLayout::encoding, shortText),
};

constexpr std::tuple conversionFields{
    Field("scale", &Link::scale, number(linkedNumber)),
    Field("reciprocal", &Link::reciprocal, Flag{}),
    Field("per_mass", &Link::perMass, Flag{}),
    Field("times_speed", &Link::timesSpeed, Flag{}),
    Field("offset", &Link::offset, number(linkedNumber)),
    Field("default_damp", &Link::defaultDamp, number(linkedNumber)),
};

constexpr Field linkedParameter("parameter", &Link::parameter, ParameterKey{}, Presence::Required);
constexpr Field linkedField("field", &Link::field, shortText, Presence::Required);

constexpr std::tuple inputFields{
    Field("variable", &LinkInput::variable, shortText, Presence::Required),
    Field("file", &LinkInput::file, shortText, Presence::Required),
    Field("field", &LinkInput::field, shortText, Presence::Required),
    Field("times", &LinkInput::times, number(linkedNumber)),
    Field("pulled", &LinkInput::pulled, number(linkedNumber), Presence::Required),
};

constexpr auto linkFields = std::tuple_cat(
    std::tuple{linkedParameter, Field("file", &Link::file, shortText, Presence::Required), linkedField,
               Field("row", &Link::row, shortText), Field("line", &Link::line, whole({0, 1e9})),
               Field("formula", &Link::formula, shortText),
               Field("inputs", &Link::inputs, List(record<LinkInput>(inputFields, checkInput)))},
    conversionFields,
    std::tuple{Field("pulled", &Link::pulled, number(linkedNumber)),
               Field("value_when_linked", &Link::valueWhenLinked, number(linkedNumber)),
               Flattened(&Link::sheet, sheetFields)});

constexpr auto importKinds = std::to_array<Choice>({{"ships", ""}, {"weapons", ""}});

constexpr std::tuple listedWeaponFields{
    Field("listed", &ListedWeapon::listed, shortText),
    Field("id", &ListedWeapon::id, IdText{}, Presence::Required),
    Field("count", &ListedWeapon::count, whole({1, limits::mounts})),
};

constexpr std::tuple givenValueFields{
    Field("parameter", &GivenValue::parameter, ParameterKey{}, Presence::Required),
    Field("value", &GivenValue::value, number(linkedNumber), Presence::Required),
};

constexpr std::tuple knownRowFields{
    Field("file", &KnownRow::file, shortText, Presence::Required),
    Field("row", &KnownRow::row, shortText, Presence::Required),
    Field("name", &KnownRow::name, shortText),
    Field("id", &KnownRow::id, IdText{}),
    Field("weapons", &KnownRow::weapons, List(record<ListedWeapon>(listedWeaponFields))),
    Field("values", &KnownRow::values, List(record<GivenValue>(givenValueFields))),
    Field("parts", &KnownRow::parts, List(shortText)),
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
    Field("recipe", &Import::recipe, ObjectText{}),
    Field("rows", &Import::rows, List(record<KnownRow>(knownRowFields))),
};

constexpr std::tuple linksAndImports{
    Field("links", &Preset::links, List(record<Link>(linkFields, checkLink))),
    Field("imports", &Preset::imports, List(record<Import>(importFields))),
};

} // namespace

void readLinks(JsonObject& root, Preset& preset)
{
    readFields(linksAndImports, root, preset);
}

void writeLinks(Json& root, const Preset& preset)
{
    writeFields(linksAndImports, root, preset);
}

} // namespace driftlab
