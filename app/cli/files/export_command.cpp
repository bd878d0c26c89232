#include "cli/commands.h"

#include "export/exporter.h"
#include "formats/json/json_node.h"

#include <QDir>

namespace driftlab::cli {

ExitStatus ExportCommand::execute(const Console& console) const
{
    const auto chosen = static_cast<Engine>(JsonNode(Json(engine), "--engine").choice(engineChoices));
    const auto loaded = preset.load();
    Json files = Json::array();
    std::vector<QStringList> rows;
    for (const QString& path :
         exportPreset(loaded.preset, {chosen, loaded.cast.player, isDemo}, QString::fromStdString(folder))) {
        files.push_back(path.toStdString());
        rows.push_back({QDir::toNativeSeparators(path)});
    }
    const std::string leftOut = leftOutOfExport(loaded.preset.parameters).toStdString();
    if (!leftOut.empty())
        *console.err << leftOut << '\n';
    if (console.json)
        console.print(
            {{"files", files}, {"warnings", leftOut.empty() ? Json::array() : Json::array({leftOut})}});
    else
        console.printTable(rows);
    return ExitStatus::Done;
}

} // namespace driftlab::cli
