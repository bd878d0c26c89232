#include "cli/command.h"

#include "formats/files.h"
#include "formats/preset/parameter_values.h"

namespace driftlab::cli {

void Console::print(const Json& object) const
{
    *out << layOutJson(object);
}

void Console::printTable(const std::vector<QStringList>& rows) const
{
    std::vector<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max<std::size_t>(widths.size(), row.size()));
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += column + 1 < row.size() ? row[column].leftJustified(widths[column]) : row[column];
        *out << line.toStdString() << '\n';
    }
}

PresetArguments::Loaded PresetArguments::load() const
{
    Loaded loaded{.preset = loadPreset(QString::fromStdString(path))};
    const auto shipFor = [&loaded](const std::optional<std::string>& id, const char* option) {
        const Json nothing;
        const JsonNode where(nothing, option);
        return id ? shipNamed(readId(*id, where), loaded.preset.parameters, where) : Id();
    };
    loaded.cast = {shipFor(ship, "--ship"), shipFor(opponent, "--opponent")};
    if (skill) {
        const Json nothing;
        const JsonNode where(nothing, "--skill");
        loaded.cast.skill = skillNamed(readId(*skill, where), loaded.preset.parameters, where);
    }
    try {
        for (const std::string& assignment : settings)
            applyAssignment(QString::fromStdString(assignment), loaded.cast, loaded.preset.parameters,
                            loaded.varied);
    } catch (const Refusal& refusal) {
        throw refusal.about(QStringLiteral("--set"));
    }
    return loaded;
}

Scenario PresetArguments::Loaded::loadScenario(const std::string& scenarioPath) const
{
    return loadScenarioFor(QString::fromStdString(scenarioPath), preset.parameters);
}

QString cell(double value)
{
    return QString::number(value + 0.0, 'g', 6);
}

QString cell(Vec2 point)
{
    return cell(point.x) + QStringLiteral(", ") + cell(point.y);
}

QString cell(std::string_view key)
{
    return QString::fromUtf8(QByteArrayView(key));
}

Json pointJson(Vec2 point)
{
    return {point.x, point.y};
}

} // namespace driftlab::cli
