#include "cli/commands.h"

#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"

namespace driftlab::cli {
namespace {

struct ParametersText {
    Q_DECLARE_TR_FUNCTIONS(ParametersText)
};

/// A mount's key has its number in it.
std::string spelledKey(const ParameterSpec& spec)
{
    return spec.scope() == Scope::Mount ? "mounts.N." + std::string(spec.name()) : std::string(spec.key);
}

std::vector<Json> choicesOf(const ParameterSpec& spec)
{
    std::vector<Json> choices;
    for (int value = 0; spec.accepts(value); ++value)
        choices.push_back(valueJson(spec, value));
    return choices;
}

Json specJson(const ParameterSpec& spec)
{
    Json object{
        {"key", spelledKey(spec)}, {"default", valueJson(spec, spec.defaultValue())}, {"unit", spec.unit}};
    if (spec.isNumeric()) {
        object["min"] = spec.valid.low;
        object["max"] = spec.valid.high;
    } else {
        object["choices"] = choicesOf(spec);
    }
    object["label"] = spec.label;
    object["help"] = spec.help;
    return object;
}

QString spelled(const Json& value)
{
    if (value.is_number())
        return QString::fromStdString(numberText(value.get<double>()));
    return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
}

QStringList specRow(const ParameterSpec& spec)
{
    QStringList valid;
    if (spec.isNumeric())
        valid += cell(spec.valid.low) + QStringLiteral("..") + cell(spec.valid.high);
    else
        std::ranges::transform(choicesOf(spec), std::back_inserter(valid), spelled);
    return {spelled(spelledKey(spec)), spelled(valueJson(spec, spec.defaultValue())),
            QString::fromUtf8(spec.unit), valid.join(u' '), QString::fromUtf8(spec.help)};
}

} // namespace

ExitStatus ParametersCommand::execute(const Console& console)
{
    if (console.json) {
        // Every key in "parameters" can be set as it stands. The others need an id or a mount's number.
        Json lists;
        for (const ParameterSpec& spec : parameterTable()) {
            const std::string owner(spec.scope() == Scope::Mount ? "mount" : spec.group());
            lists[isTopLevel(spec) ? "parameters" : owner + "_parameters"].push_back(specJson(spec));
        }
        console.print(lists);
    } else {
        std::vector<QStringList> rows{{ParametersText::tr("key"), ParametersText::tr("default"),
                                       ParametersText::tr("unit"), ParametersText::tr("valid"),
                                       ParametersText::tr("meaning")}};
        std::ranges::transform(parameterTable(), std::back_inserter(rows), specRow);
        console.printTable(rows);
    }
    return ExitStatus::Done;
}

} // namespace driftlab::cli
