#include "traces/live_run.h"

#include "export/godot_warnings.h"
#include "formats/json/json.h"
#include "links/exchange.h"
#include "links/godot/godot_project.h"

#include <QDirIterator>

namespace driftlab {
namespace {

struct LiveRunText {
    Q_DECLARE_TR_FUNCTIONS(LiveRunText)
};

} // namespace

QString godotProjectFor(const Preset& preset, const QString& presetPath)
{
    const QDir home = QFileInfo(presetPath).absoluteDir();
    for (const Link& link : preset.links)
        if (QString project =
                godotProjectOf(QDir::cleanPath(home.filePath(QString::fromStdString(link.file))));
            !project.isEmpty())
            return project;
    return presetPath.isEmpty() || presetPath.startsWith(u':') ? QString() : godotProjectOf(presetPath);
}

LiveRun planLiveRun(const QString& project, const Preset& preset, const QString& presetPath, const Id& ship)
{
    const QDir root(QFileInfo(project).canonicalFilePath());
    if (readBytes(root.filePath(QStringLiteral("project.godot"))).contains("config_version=4"))
        throw Refusal(
            LiveRunText::tr("It is a project of Godot 3, and the live link needs Godot 4. Record a trace, "
                            "and choose “Match my game”."));
    LiveRun run{.project = root.path(), .ship = ship};
    GameFiles files(presetPath);
    for (const Link& link : preset.links) {
        try {
            GameFile& file = files.named(link.file);
            const QString path = root.relativeFilePath(QFileInfo(file.path()).canonicalFilePath());
            if ((file.kind() != GameFileKind::Godot && file.kind() != GameFileKind::GdScript) ||
                path.startsWith(u"../"))
                continue;
            const GameField& field = file.fieldOf(link);
            run.fields.push_back(
                {link.parameter, QStringLiteral("res://") + path, field.address, field.value});
        } catch (const Refusal&) {
            continue; // the game can run without it, and the window lists it as not live
        }
    }
    return run;
}

QString writeLiveScripts(const LiveRun& run, const QString& folder)
{
    const QDir root(folder);
    for (const QFileInfo& script : QDir(QStringLiteral(":/export/live")).entryInfoList())
        writeAtomically(root.filePath(script.fileName()),
                        excusedFromWarnings(QString::fromStdString(readText(script.filePath())).remove(u'\r'),
                                            run.project)
                            .toStdString());
    Json fields = Json::array();
    for (const LiveField& field : run.fields)
        fields.push_back(
            {{"file", field.file.toStdString()},
             {"address",
              QByteArray::fromPercentEncoding(QByteArray::fromStdString(field.address)).toStdString()},
             {"number", field.number},
             {"is_handling", field.parameter.spec().group() == "ship" &&
                                 field.parameter == field.parameter.ownedBy(run.ship)}});
    writeAtomically(root.filePath(QStringLiteral("fields.json")),
                    fields.dump(-1, ' ', false, Json::error_handler_t::replace));
    return root.filePath(QStringLiteral("launch.gd"));
}

bool needsImport(const QString& project)
{
    const QDir root(project);
    return !root.exists(QStringLiteral(".godot")) && !root.exists(QStringLiteral("godot/imported"));
}

void copyProject(const QString& project, const QString& to)
{
    for (QDirIterator files(project, QDir::Files,
                            QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         files.hasNext();) {
        const QString path = files.next();
        const QFileInfo copy(QDir(to).filePath(QDir(project).relativeFilePath(path)));
        if (!QDir().mkpath(copy.path()) || !QFile::copy(path, copy.filePath()))
            throw Refusal(
                LiveRunText::tr("it could not be copied. Open the project once in Godot's editor, and it "
                                "needs no copy."))
                .about(QDir::toNativeSeparators(path));
    }
}

} // namespace driftlab
