#include "cli/commands.h"

#include "cli/duels/duel_arguments.h"
#include "cli/progress.h"
#include "formats/files.h"
#include "formats/text/text_file.h"
#include "report/report.h"

#include <QDir>

namespace driftlab::cli {

ExitStatus ReportCommand::execute(const Console& console) const
{
    const auto fileName = [](const std::string& path) {
        return QFileInfo(QString::fromStdString(path)).fileName();
    };
    const PresetArguments::Loaded loaded = preset.load();
    const QString name = QString::fromStdString(loaded.preset.name).simplified();
    ReportRequest request{.name = name.isEmpty() ? fileName(preset.path) : name,
                          .notes = QString::fromStdString(loaded.preset.notes),
                          .parameters = loaded.preset.parameters,
                          .trials = trials.load(loaded),
                          .goals = trials.loadCriteria(loaded, preset.path),
                          .tag = tagArgument(tag, loaded.preset.parameters)};
    if (against)
        request.earlier = {fileName(*against), loadPreset(QString::fromStdString(*against)).parameters};
    request.terms.seed = request.trials.firstSeed.value_or(request.terms.seed);

    const QString path = QString::fromStdString(file);
    AtomicFile page(path); // first, so that a wrong folder is refused before the flying
    const std::shared_ptr<DuelCache> duels = request.trials.duels;
    page.write(reportPage(measureReport(std::move(request), duels, Progress(console).job())).toStdString());
    page.commit();
    if (console.json)
        console.print({{"file", file}});
    else
        console.printTable({{QDir::toNativeSeparators(path)}});
    return ExitStatus::Done;
}

} // namespace driftlab::cli
