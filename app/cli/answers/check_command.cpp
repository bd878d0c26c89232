#include "cli/commands.h"

#include "cli/progress.h"

namespace driftlab::cli {

ExitStatus CheckCommand::execute(const Console& console) const
{
    const PresetArguments::Loaded loaded = preset.load();
    const std::vector<Criterion> criteria = trials.loadCriteria(loaded, preset.path);
    const std::vector<Measurement> measurements =
        measureFor(criteria, loaded.preset.parameters, Progress(console).job());
    if (console.json)
        console.print({{"goals", goalsJson(criteria, measurements)}});
    else
        console.printTable(goalsTable(criteria, measurements));
    return allAreMet(criteria, measurements) ? ExitStatus::Done : ExitStatus::No;
}

} // namespace driftlab::cli
