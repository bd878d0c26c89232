#include "formats/preset/parameter_values.h"

#include "formats/text/wording.h"
#include "model/table/reference_table.h"
#include "model/variants.h"

#include <cmath>

namespace driftlab {
namespace {

struct ParameterValues {
    Q_DECLARE_TR_FUNCTIONS(ParameterValues)
};

/// What a file would hold for a value typed without quotes.
Json typedValue(const QString& typed, std::string_view name)
{
    const QString text = typed.trimmed();
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber && std::isfinite(number))
        return number;
    const std::string word = lowerCase(text.toStdString());
    if (word == "true" || word == "false")
        return word == "true";
    if (text.contains(u','))
        JsonNode(Json(), name)
            .refuse(ParameterValues::tr(
                        "%1 has a comma. Write decimals with a point, and no separator for thousands.")
                        .arg(inQuotes(word)));
    return text.toStdString();
}

/// Carries out an assignment of an id, and returns false if `name` is no key that takes one. What has such a
/// key is found by way of one of its numbers.
bool assignId(const QString& name, const Id& id, const Cast& cast, Parameters& parameters)
{
    const Json nothing;
    const JsonNode where(nothing);
    const QString stem = name.left(name.lastIndexOf(u'.') + 1);
    const auto placeWith = [&](const char* number) {
        const Key key = readKey(stem.toStdString() + number, where);
        return keyIn(cast.keyFor(key), parameters, where).placeIn(parameters).value_or(Place{});
    };
    const std::string row = lowerCase(name.mid(name.indexOf(u':') + 1).toStdString());

    if (const auto reference = std::ranges::find(referenceTable(), row, &ReferenceSpec::key);
        reference != referenceTable().end()) {
        parameters.weapons[placeWith("charge").weapon].*reference->member =
            id.empty() ? std::nullopt : std::optional(placeNamed(reference->names, id, parameters, where));
        checkSplits(parameters);
        return true;
    }
    const bool isAbility = row.ends_with(".effect");
    if (!row.starts_with("mounts.") || !(isAbility || row.ends_with(".weapon")))
        return false;
    const Place place = placeWith("angle");
    Mount& mount = parameters.ships[place.ship].mounts[place.mount];
    const std::uint32_t named =
        placeNamed(isAbility ? DefinitionKind::Effect : DefinitionKind::Weapon, id, parameters, where);
    mount.weapon = isAbility ? noWeapon : named;
    mount.effect = isAbility ? std::optional(named) : std::nullopt;
    return true;
}

} // namespace

double readValue(const ParameterSpec& spec, const JsonNode& node)
{
    switch (spec.kind()) {
    case ParameterKind::Integer:
        return node.wholeNumber(spec.valid);
    case ParameterKind::Flag:
        return node.flag() ? 1 : 0;
    case ParameterKind::Choice:
        return static_cast<double>(node.choice(spec.choices));
    case ParameterKind::Number:
        break;
    }
    return node.number(spec.valid);
}

Json valueJson(const ParameterSpec& spec, double value)
{
    switch (spec.kind()) {
    case ParameterKind::Integer:
        return static_cast<int>(value);
    case ParameterKind::Flag:
        return value != 0;
    case ParameterKind::Choice:
        return spec.choices[static_cast<std::size_t>(value)].keyword;
    case ParameterKind::Number:
        break;
    }
    return value;
}

char readMark(const JsonNode& node, std::string_view options)
{
    const std::string word = lowerCase(node.text(16));
    const std::string mark = word == "tab" || word == "\\t" ? "\t" : word;
    if (mark.size() == 1 && options.find(mark.front()) != std::string_view::npos)
        return mark.front();
    QStringList valid;
    for (const char& option : options)
        valid += inQuotes(option == '\t' ? "tab" : std::string_view(&option, 1));
    node.refuse(ParameterValues::tr("%1 is not one of %2.").arg(inQuotes(word), valid.join(u' ')));
}

void applyAssignment(const QString& assignment, const Cast& cast, Parameters& parameters, KeySet& varied)
{
    const qsizetype equals = assignment.indexOf(u'=');
    if (equals < 0)
        throw Refusal(ParameterValues::tr("expected KEY=VALUE, as in ship.thrust=250, but found %1.")
                          .arg(inQuotes(assignment.toStdString())));
    const QString name = assignment.left(equals).trimmed();
    const QString value = assignment.mid(equals + 1);
    if (const Parameters before = parameters; assignId(name, idOf(value.trimmed()), cast, parameters)) {
        passOnStructure(before, parameters);
        return;
    }
    const Json nothing;
    const JsonNode where(nothing);
    const Key key = keyIn(cast.keyFor(readKey(name.toStdString(), where)), parameters, where);
    const std::string text = key.text();
    key.set(parameters, readValue(key.spec(), JsonNode(typedValue(value, text), text)));
    varied.insert(key);
}

double parseNumber(const QString& text, Range valid, std::string_view name)
{
    return JsonNode(typedValue(text, name), name).number(valid);
}

} // namespace driftlab
