#include "cli/commands.h"

#include "analysis/goals/tuner.h"
#include "cli/progress.h"
#include "cli/result_writer.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"

namespace driftlab::cli {
namespace {

struct TuneText {
    Q_DECLARE_TR_FUNCTIONS(TuneText)
};

FreeKnob parseFreeKnob(const std::string& text, const PresetArguments::Loaded& loaded)
{
    const bool hasRange = text.find('=') != std::string::npos;
    const QStringList parts =
        partsOf(text, "--free", hasRange ? QStringLiteral("KEY=LOW:HIGH") : QStringLiteral("KEY"));
    const Key knob = knobNamed(parts[0], loaded, "--free");
    if (!hasRange)
        return {knob, knob.spec().slider.including(knob.get(loaded.preset.parameters))};
    const Range range{parseNumber(parts[1], knob.spec().valid, knob.text()),
                      parseNumber(parts[2], knob.spec().valid, knob.text())};
    if (range.width() < 0)
        throw Refusal(
            TuneText::tr("--free: the range of %1 is backward. Give LOW:HIGH.").arg(inQuotes(knob.text())));
    return {knob, range};
}

QString conflictText(const Tuning& tuning, std::span<const Criterion> criteria)
{
    QStringList names;
    for (const std::size_t index : tuning.conflict)
        names += cell(criteria[index].metric->keyFor(criteria[index].trials.cast));
    return (names.size() == 1 ? TuneText::tr("These knobs cannot meet the goal on %1.")
                              : TuneText::tr("With these knobs, the goals on %1 conflict."))
               .arg(names.join(QStringLiteral(", "))) +
           u' ' + TuneText::tr("This is the nearest, and nothing is written.");
}

} // namespace

ExitStatus TuneCommand::execute(const Console& console) const
{
    const ResultWriter writer(preset, write);
    const PresetArguments::Loaded loaded = preset.load();
    const Parameters& before = loaded.preset.parameters;
    std::vector<FreeKnob> free;
    for (const std::string& text : knobs) {
        const FreeKnob next = parseFreeKnob(text, loaded);
        if (std::ranges::count(free, next.knob, &FreeKnob::knob) > 0)
            throw Refusal(TuneText::tr("--free: %1 is given twice.").arg(inQuotes(next.knob.text())));
        free.push_back(next);
    }
    const std::vector<Criterion> criteria = trials.loadCriteria(loaded, preset.path);
    if (criteria.empty())
        throw Refusal(TuneText::tr(R"(it has no "goals" to tune for.)"))
            .about(QString::fromStdString(preset.path));
    const Tuning tuning = tune(before, free, criteria, Progress(console).job());

    if (tuning.meetsAll)
        writer.write(settingsOf(tuning.parameters, differingKeys(before, tuning.parameters)),
                     ResultWriter::Overrides::Saved);
    else
        *console.err << conflictText(tuning, criteria).toStdString() << '\n';

    Json values = Json::object();
    std::vector<QStringList> rows;
    for (const auto& [knob, range] : free) {
        values[knob.text()] = valueJson(knob.spec(), knob.get(tuning.parameters));
        rows.push_back({cell(knob.text()), cell(numberText(knob.get(tuning.parameters))),
                        TuneText::tr("was %1").arg(cell(numberText(knob.get(before))))});
    }
    if (console.json) {
        console.print({{"values", values},
                       {"goals", goalsJson(criteria, tuning.measurements)},
                       {"conflict", tuning.conflict}});
    } else {
        rows.emplace_back();
        console.printTable(rows);
        console.printTable(goalsTable(criteria, tuning.measurements));
    }
    return tuning.meetsAll ? ExitStatus::Done : ExitStatus::No;
}

} // namespace driftlab::cli
