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
    if (console.json)
        console.print({{"files", files}});
    else
        console.printTable(rows);
    return ExitStatus::Done;
}

} // namespace driftlab::cli
