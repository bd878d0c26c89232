#include "cli/commands.h"

#include "analysis/goals/solver.h"
#include "cli/progress.h"
#include "cli/result_writer.h"
#include "formats/preset/comparison.h"
#include "formats/preset/parameter_values.h"
#include "formats/text/wording.h"

namespace driftlab::cli {
namespace {

struct SolveText {
    Q_DECLARE_TR_FUNCTIONS(SolveText)
};

} // namespace

ExitStatus SolveCommand::execute(const Console& console) const
{
    const ResultWriter writer(preset, write);
    const PresetArguments::Loaded loaded = preset.load();
    const QStringList parts = partsOf(goal, "--goal", QStringLiteral("METRIC=VALUE"));
    const NamedMetric named = metricNamed(parts[0].toStdString(), JsonNode(Json(), "--goal"));
    const MetricSpec& metric = *named.spec;
    const Problem problem{loaded.preset.parameters, knobNamed(QString::fromStdString(knob), loaded, "--for"),
                          &metric, parseNumber(parts[1], {0, metric.isShare() ? 1 : 1e12}, metric.key),
                          trials.loadFor(named, loaded)};
    const Solution solution = solve(problem, Progress(console).job());

    if (solution.isSolved)
        writer.write({{{problem.knob, solution.value}}}, ResultWriter::Overrides::Saved);
    else
        *console.err
            << SolveText::tr(
                   "Found no value of %1 that makes %2 %3. This is the nearest, and nothing is written.")
                   .arg(cell(problem.knob.text()), cell(metric.keyFor(problem.trials.cast)),
                        cell(problem.wanted))
                   .toStdString()
            << '\n';
    if (console.json)
        console.print({{"value", valueJson(problem.knob.spec(), solution.value)},
                       {"achieved", valueJson(solution.achieved)},
                       {"solved", solution.isSolved}});
    else
        console.printTable({{cell(problem.knob.text()), cell(numberText(solution.value))},
                            {cell(metric.keyFor(problem.trials.cast)), describe(solution.achieved)}});
    return solution.isSolved ? ExitStatus::Done : ExitStatus::No;
}

} // namespace driftlab::cli
