#include "formats/preset/parameter_values.h"

#include "formats/text/wording.h"

#include <QRegularExpression>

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
    static const QRegularExpression mountsWeapon(QStringLiteral(R"((mounts\.\d+\.)weapon$)"),
                                                 QRegularExpression::CaseInsensitiveOption);
    const QString name = assignment.left(equals).trimmed();
    const QString value = assignment.mid(equals + 1);
    const Json nothing;
    const JsonNode where(nothing);
    // A mount's weapon is no number, so it is found by way of another value of that mount.
    const Key named =
        readKey(QString(name).replace(mountsWeapon, QStringLiteral("\\1angle")).toStdString(), where);
    const Key key = keyIn(cast.keyFor(named), parameters, where);
    if (const Place place = key.placeIn(parameters).value_or(Place{}); name.contains(mountsWeapon)) {
        parameters.ships[place.ship].mounts[place.mount].weapon =
            weaponNamed(idOf(value.trimmed()), parameters, where);
        return;
    }
    const std::string text = key.text();
    key.set(parameters, readValue(key.spec(), JsonNode(typedValue(value, text), text)));
    varied.insert(key);
}

double parseNumber(const QString& text, Range valid, std::string_view name)
{
    return JsonNode(typedValue(text, name), name).number(valid);
}

} // namespace driftlab
