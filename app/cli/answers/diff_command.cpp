#include "cli/commands.h"

#include "cli/progress.h"
#include "formats/preset/comparison.h"

#include <QFileInfo>

namespace driftlab::cli {

ExitStatus DiffCommand::execute(const Console& console) const
{
    const auto measured = [&](const PresetArguments& arguments, const PresetArguments::Loaded& loaded) {
        const Parameters& parameters = loaded.preset.parameters;
        return MeasuredPreset{
            QFileInfo(QString::fromStdString(arguments.path)).fileName(), parameters,
            MetricEvaluator(parameters, trials.load(loaded), Progress(console).job()).measureAll()};
    };
    const PresetArguments original{.path = before, .ship = after.ship, .opponent = after.opponent};
    const auto loadedBefore = original.load();
    const auto loadedAfter = after.load();
    const MeasuredPreset was = measured(original, loadedBefore);
    const MeasuredPreset is = measured(after, loadedAfter);
    if (console.json)
        console.print(comparisonJson(was, is));
    else
        *console.out << comparisonMarkdown(was, is).toStdString();
    return ExitStatus::Done;
}

} // namespace driftlab::cli
