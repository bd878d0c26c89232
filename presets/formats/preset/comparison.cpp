#include "formats/preset/comparison.h"

#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"
#include "math/rounding.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

struct Comparison {
    Q_DECLARE_TR_FUNCTIONS(Comparison)
};

struct Row {
    std::string key;
    const char* unit;
    Json before;
    Json after;
    bool isWithinNoise = false;
};

std::vector<Row> parameterRows(const MeasuredPreset& before, const MeasuredPreset& after)
{
    std::vector<Row> rows;
    const auto textOrNull = [](const std::optional<std::string>& text) {
        return text ? Json(*text) : Json();
    };
    for (const StructureChange& change : structureChanges(before.parameters, after.parameters))
        rows.push_back({change.key, "", textOrNull(change.before), textOrNull(change.after)});
    for (const auto& [key, value] :
         settingsOf(after.parameters, differingKeys(before.parameters, after.parameters)))
        rows.push_back({key.text(), key.spec().unit, valueJson(key.spec(), key.get(before.parameters)),
                        valueJson(key.spec(), value)});
    return rows;
}

std::vector<Row> metricRows(const MeasuredPreset& before, const MeasuredPreset& after)
{
    std::vector<Row> rows;
    for (const MetricSpec& metric : metricTable()) {
        const Measurement& was = before.measurements[metric.index()];
        const Measurement& is = after.measurements[metric.index()];
        if (const Shift shift = shiftBetween(was, is); shift != Shift::None)
            rows.push_back({std::string(metric.key), metric.unit, valueJson(was), valueJson(is),
                            shift == Shift::WithinNoise});
    }
    return rows;
}

QString cellText(const Json& value, const char* unit, int digits)
{
    if (value.is_null())
        return Comparison::tr("none");
    if (!value.is_number())
        return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
    return QString::fromStdString(numberText(roundToDigits(value.get<double>(), digits)) + ' ' + unit)
        .trimmed();
}

QString changeText(const Row& row)
{
    if (row.isWithinNoise)
        return Comparison::tr("within the noise");
    if (!row.before.is_number() || !row.after.is_number() || row.before == 0)
        return {};
    const double percent = 100 * (row.after.get<double>() / row.before.get<double>() - 1);
    const QString figure = QString::fromStdString(numberText(roundToDigits(percent, 3))) + u'%';
    return percent > 0 ? u'+' + figure : figure;
}

/// So that a name stays text in a table's cell.
QString escaped(const QString& name)
{
    static const QRegularExpression markup(QStringLiteral(R"(([\\`*_\[\]<>|&~#@!$:]))"));
    return name.simplified().replace(markup, QStringLiteral(R"(\\1)"));
}

} // namespace

Json valueJson(const Measurement& measurement)
{
    return measurement.value ? Json(*measurement.value) : Json();
}

Json comparisonJson(const MeasuredPreset& before, const MeasuredPreset& after)
{
    const auto objectOf = [](const std::vector<Row>& rows) {
        Json object = Json::object();
        for (const Row& row : rows) {
            object[row.key] = {{"before", row.before}, {"after", row.after}};
            if (row.isWithinNoise)
                object[row.key]["within_noise"] = true;
        }
        return object;
    };
    return {{"parameters", objectOf(parameterRows(before, after))},
            {"metrics", objectOf(metricRows(before, after))}};
}

QString comparisonMarkdown(const MeasuredPreset& before, const MeasuredPreset& after)
{
    const auto line = [](const QStringList& cells) {
        return QStringLiteral("| ") + cells.join(QStringLiteral(" | ")) + QStringLiteral(" |\n");
    };
    QString table = line({{},
                          Comparison::tr("Before: %1").arg(escaped(before.name)),
                          Comparison::tr("After: %1").arg(escaped(after.name)),
                          Comparison::tr("Change")}) +
                    QStringLiteral("| --- | ---: | ---: | ---: |\n");
    const auto addSection = [&](const QString& heading, const std::vector<Row>& rows, int digits) {
        table += line({QStringLiteral("**%1**").arg(heading),
                       rows.empty() ? Comparison::tr("the same") : QString(),
                       {},
                       {}});
        for (const Row& row : rows)
            table +=
                line({u'`' + QString::fromStdString(row.key) + u'`', cellText(row.before, row.unit, digits),
                      cellText(row.after, row.unit, digits), changeText(row)});
    };
    addSection(Comparison::tr("Parameters"), parameterRows(before, after), 15);
    addSection(Comparison::tr("Outcomes"), metricRows(before, after), 4);
    return table;
}

} // namespace driftlab
