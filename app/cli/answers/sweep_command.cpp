#include "cli/commands.h"

#include "cli/progress.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/sweep_csv.h"
#include "formats/text/wording.h"

namespace driftlab::cli {
namespace {

struct SweepText {
    Q_DECLARE_TR_FUNCTIONS(SweepText)
};

SweepAxis parseAxis(const std::string& text, const PresetArguments::Loaded& loaded, const char* option)
{
    const QStringList parts = partsOf(text, option, QStringLiteral("KEY=LOW:HIGH:COUNT"));
    const Key knob = knobNamed(parts[0], loaded, option);
    const Range range{parseNumber(parts[1], knob.spec().valid, knob.text()),
                      parseNumber(parts[2], knob.spec().valid, knob.text())};
    const double fewest = range.width() == 0 ? 1 : 2; // both ends are included
    return {
        knob, {range}, parseCount(parts[3], {fewest, SweepPlan::mostCells}, std::string(option) + " COUNT")};
}

/// A line at a time, since a tree of a million cells would take far more memory than the cells do.
void printJson(std::ostream& out, const SweepPlan& plan, std::span<const Measurement> cells)
{
    const auto numberOrNull = [](std::optional<double> value) { return value ? numberText(*value) : "null"; };
    out << "{\n  \"cells\": [";
    for (std::size_t index = 0; const Measurement& found : cells) {
        const std::vector<Setting> settings = plan.settingsAt(index);
        out << (index++ == 0 ? "" : ",") << "\n    { \"x\": " << numberText(settings.front().value)
            << ", \"y\": " << (plan.y ? numberText(settings.back().value) : "null")
            << ", \"value\": " << numberOrNull(found.value) << " }";
    }
    out << "\n  ]\n}\n";
}

/// A line for each x, or a grid with x across and y down.
std::vector<QStringList> tableOf(const SweepPlan& plan, std::span<const Measurement> cells)
{
    std::vector<QStringList> rows{{cell(plan.x.knob.text()), cell(plan.metric->keyFor(plan.trials.cast))}};
    if (!plan.y) {
        for (int step = 0; step < plan.x.count; ++step)
            rows.push_back({cell(plan.x.valueAt(step)), describe(cells[step])});
        return rows;
    }
    rows = {{cell(plan.y->knob.text()) + QStringLiteral(" \\ ") + cell(plan.x.knob.text())}};
    for (int step = 0; step < plan.x.count; ++step)
        rows.front() += cell(plan.x.valueAt(step));
    for (std::size_t index = 0; const Measurement& found : cells) {
        if (index % plan.x.count == 0)
            rows.push_back({cell(plan.settingsAt(index).back().value)});
        rows.back() += found.value ? cell(*found.value) : SweepText::tr("none");
        ++index;
    }
    return rows;
}

} // namespace

ExitStatus SweepCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const NamedMetric measured = metricNamed(metric, JsonNode(Json(), "--metric"));
    const SweepPlan plan{loaded.preset.parameters, measured.spec, trials.loadFor(measured, loaded),
                         parseAxis(x, loaded, "--x"),
                         y ? std::optional(parseAxis(*y, loaded, "--y")) : std::nullopt};
    if (plan.y && plan.y->knob == plan.x.knob)
        throw Refusal(SweepText::tr("--x and --y are the same parameter."));
    if (plan.cellCount() > SweepPlan::mostCells)
        throw Refusal(SweepText::tr("The sweep has %1 cells, and the limit is %2.")
                          .arg(plan.cellCount())
                          .arg(SweepPlan::mostCells));
    const unsigned threadCount = parseThreads(threads);
    std::optional<SweepCsv> file; // opened first, so that a bad path does not waste the work
    if (csv)
        file.emplace(QString::fromStdString(*csv), plan);

    std::vector<Measurement> cells(plan.cellCount());
    runSweep(plan, Progress(console, threadCount).job(),
             [&cells](std::size_t index, const Measurement& found) { cells[index] = found; });
    if (file)
        file->save(cells);
    if (console.json)
        printJson(*console.out, plan, cells);
    else
        console.printTable(tableOf(plan, cells));
    return ExitStatus::Done;
}

} // namespace driftlab::cli
