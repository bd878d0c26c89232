#include "cli/commands.h"

#include "formats/files.h"

#include <QCoreApplication>

namespace driftlab::cli {

ExitStatus ValidateCommand::execute(const Console& console) const
{
    ExitStatus status = ExitStatus::Done;
    Json files = Json::array();
    for (const std::string& path : paths) {
        Json problems = Json::array();
        try {
            const bool isPreset = std::holds_alternative<Preset>(loadFile(QString::fromStdString(path)));
            const QString verdict =
                isPreset ? QCoreApplication::translate("ValidateCommand", "%1: a valid preset")
                         : QCoreApplication::translate("ValidateCommand", "%1: a valid scenario");
            if (!console.json)
                *console.out << verdict.arg(QString::fromStdString(path)).toStdString() << '\n';
        } catch (const Refusal& refusal) {
            *console.err << refusal.what() << '\n';
            problems.push_back(refusal.what());
            status = ExitStatus::BadInput;
        }
        files.push_back({{"path", path}, {"problems", std::move(problems)}});
    }
    if (console.json)
        console.print({{"files", std::move(files)}});
    return status;
}

} // namespace driftlab::cli
