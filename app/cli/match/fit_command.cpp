#include "cli/match/fit_command.h"

#include "cli/progress.h"
#include "formats/files.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/text_file.h"
#include "traces/matching.h"
#include "traces/trace_file.h"

namespace driftlab::cli {
namespace {

struct FitText {
    Q_DECLARE_TR_FUNCTIONS(FitText)
};

/// What a fit would change. It is nothing if the answer is no.
struct FitChanges {
    std::vector<Setting> values;
    std::vector<Rescaling> rescalings;
};

Json spanJson(Range times)
{
    return {times.low, times.high};
}

Json fitJson(const TraceFit& fit, const FitChanges& changes)
{
    Json json{{"matches", fit.matches()}, {"values", Json::object()}, {"unknown", Json::array()},
              {"scales", Json::array()},  {"skipped", Json::array()}, {"error", fit.flight.error}};
    for (const auto& [key, value] : changes.values)
        json["values"][key.text()] = valueJson(key.spec(), value);
    for (const Key& key : fit.unknown)
        json["unknown"].push_back(key.text());
    for (const auto& [key, number, scale, isPlain] : changes.rescalings)
        json["scales"].push_back(
            {{"key", key.text()}, {"number", number}, {"scale", scale}, {"plain", isPlain}});
    for (const Range times : fit.flight.skipped)
        json["skipped"].push_back(spanJson(times));
    json["worst"] = spanJson(fit.flight.worst);
    if (fit.check) {
        json["check_error"] = fit.check->error;
        json["check_worst"] = spanJson(fit.check->worst);
    }
    json["top_speed"] = fit.topSpeed && fit.matches() ? Json(*fit.topSpeed) : Json();
    return json;
}

QString valueCell(const Key& key, double value)
{
    const Json json = valueJson(key.spec(), value);
    return key.spec().isNumeric() ? cell(value)
                                  : cell(json.is_string() ? json.get<std::string>() : json.dump());
}

std::vector<QStringList> fitTable(const TraceFit& fit, const FitChanges& changes, const Parameters& before)
{
    std::vector<QStringList> rows;
    for (const auto& [key, value] : changes.values) {
        QStringList& row = rows.emplace_back(QStringList{cell(key.text()), valueCell(key, value)});
        if (value != key.get(before))
            row += FitText::tr("was %1").arg(valueCell(key, key.get(before)));
        const auto rescaling = std::ranges::find(changes.rescalings, key, &Rescaling::parameter);
        if (rescaling != changes.rescalings.end())
            row += FitText::tr("the game's number is %1, so its link's scale is %2")
                       .arg(cell(rescaling->number), cell(rescaling->scale));
    }
    for (const Key& key : fit.unknown)
        rows.push_back({cell(key.text()), FitText::tr("unknown")});
    return rows;
}

} // namespace

ExitStatus FitCommand::execute(const Console& console) const
{
    const QString presetPath = QString::fromStdString(preset.path);
    const QByteArray digest = fileDigest(presetPath);
    const PresetArguments::Loaded loaded = preset.load();
    const Trace first = loadTrace(QString::fromStdString(trace));
    const Trace second = check ? loadTrace(QString::fromStdString(*check)) : Trace();
    const std::optional<TraceFit> fit = fitTrace(first, check ? &second : nullptr, loaded.preset.parameters,
                                                 loaded.cast.player, Progress(console).job());
    if (!fit || (check && !fit->check))
        throw Refusal(noFlightText()).about(QString::fromStdString(fit ? check.value_or("") : trace));

    FitChanges changes;
    if (fit->matches()) {
        const Preset fitted = withFit(loaded.preset, *fit);
        changes.rescalings = rescalingsFor(loaded.preset, *fit);
        for (const Setting& setting : fit->values)
            changes.values.push_back({setting.key, setting.key.get(fitted.parameters)});
        if (write && hasChangedSince(presetPath, digest))
            throw Refusal(FitText::tr("it was changed during the fit, so nothing was written."))
                .about(presetPath);
        if (write)
            saveFile(presetPath, fitted);
    }

    if (console.json)
        console.print(fitJson(*fit, changes));
    else if (fit->matches())
        console.printTable(fitTable(*fit, changes, loaded.preset.parameters));
    if (!console.json || !fit->matches())
        *(console.json ? console.err : console.out) << verdictOn(*fit).toStdString() << '\n';
    return fit->matches() ? ExitStatus::Done : ExitStatus::No;
}

} // namespace driftlab::cli
