#include "export/exporter.h"

#include "export/declarations.h"
#include "export/godot_warnings.h"
#include "export/trigger_lines.h"
#include "formats/text/text_file.h"
#include "formats/text/wording.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <map>

namespace driftlab {
namespace {

struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(ExportText)
};

/// In the first line of every exported file, by which a later export knows its own.
constexpr QLatin1String signature("Exported by Driftlab");

/// By path within the export.
using ExportFiles = std::map<QString, QString>;

/// The templates are for Godot 3. The calls that differ in Godot 4 are in parts/engine.gd, and these are the
/// rest. No pattern gets past a quotation mark, so none reaches the designer's text.
QString forGodot4(QString script)
{
    static const auto changes = std::to_array<std::pair<const char*, const char*>>({
        {"(?m)^export var", "@export var"},
        {"(?m)^extends Reference", "extends RefCounted"},
        {R"((?m)^([^"\n]*)TYPE_REAL)", R"(\1TYPE_FLOAT)"},
        {R"((?m)^(\t+contacts\.remove)\()", R"(\1_at()"},
    });
    for (const auto& [pattern, replacement] : changes)
        script.replace(QRegularExpression(QLatin1String(pattern)), QLatin1String(replacement));
    return script;
}

QString headingFor(const QString& name)
{
    const QString text = QStringLiteral("%1, which replaces this file when it exports again.").arg(signature);
    if (name.endsWith(u".md") || name.endsWith(u".xml"))
        return QStringLiteral("<!-- %1 -->\n").arg(text);
    return QStringLiteral("%1 %2\n%1 A game may use, change and ship this script without any conditions.\n")
        .arg(QLatin1String(name.endsWith(u".cs") ? "//" : "#"), text);
}

/// Godot's editor rewrites these, so they are written once and are then the designer's.
bool isProjectFile(const QString& name)
{
    return name.endsWith(u".godot") || name.endsWith(u".tscn");
}

/// The files of one engine under `root`. The two Godots share those in `godot`, and Unity's inner classes are
/// in `unity_parts`. Each engine's two folders are exported as one.
ExportFiles templatesFor(const QString& root, Engine engine)
{
    const QStringList folders{QLatin1String(engineChoices[static_cast<std::size_t>(engine)].keyword),
                              QLatin1String(engine == Engine::Unity ? "unity_parts" : "godot")};
    ExportFiles files;
    for (const QString& name : folders) {
        const QDir folder(root + name);
        for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QString path = each.next();
            files[folder.relativeFilePath(path)] =
                withTriggers(QString::fromStdString(readText(path)).remove(u'\r'), triggerTable);
        }
    }
    return files;
}

ExportFiles filesFor(const Preset& preset, const ExportOptions& options, const QDir& root)
{
    static const QRegularExpression placeholder(QStringLiteral(".* Driftlab writes the preset here\\.\\n"));
    const ExportedShip ship(preset, options.ship);
    const QString leftOut = leftOutOfExport(preset.parameters);
    ExportFiles files;
    if (options.isDemo)
        files = templatesFor(QStringLiteral(":/export/demo/"), options.engine);
    for (auto& [name, text] : templatesFor(QStringLiteral(":/export/"), options.engine)) {
        if (const auto place = placeholder.match(text); place.hasMatch())
            text.replace(place.capturedStart(), place.capturedLength(),
                         options.engine == Engine::Unity ? csharpDeclarations(ship)
                                                         : gdscriptDeclarations(ship, options.engine));
        files[options.isDemo ? QStringLiteral("driftlab/") + name : name] = text;
    }
    for (auto& [name, text] : files) {
        if (name.endsWith(u"README.md") && !leftOut.isEmpty())
            text += QStringLiteral("\n## Left out of this export\n\n%1\n").arg(leftOut);
        if (options.engine == Engine::Godot4 && name.endsWith(u".gd"))
            text = excusedFromWarnings(forGodot4(text), root.path());
        if (!isProjectFile(name))
            text.prepend(headingFor(name));
    }
    return files;
}

QByteArray presentBytes(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), greatestFileSize)) : QByteArray();
}

bool wasExported(const QString& path)
{
    const QByteArray bytes = presentBytes(path);
    return bytes.left(bytes.indexOf('\n')).contains(QByteArrayView(signature));
}

} // namespace

QString leftOutOfExport(const Parameters& parameters)
{
    QStringList things;
    for (const WeaponDefinition& weapon : parameters.weapons)
        if (weapon.kind == WeaponKind::Bay)
            things += ExportText::tr("the bay %1").arg(inQuotes(weapon.id.text()));
    if (!parameters.obstacles.empty())
        things += ExportText::tr("the obstacles and their gravity");
    if (parameters.rules.world.shipsCollide)
        things += ExportText::tr("collisions between ships and their ram damage");
    return things.isEmpty() ? QString()
                            : ExportText::tr("The scripts leave these to your engine: %1.")
                                  .arg(things.join(QStringLiteral("; ")));
}

QStringList exportPreset(const Preset& preset, const ExportOptions& options, const QString& folder)
{
    if (options.isDemo && options.engine == Engine::Unity)
        throw Refusal(ExportText::tr("a demo is a Godot project. Choose Godot 4 or Godot 3 for it."));

    const QDir root(folder);
    QStringList paths;
    std::map<QString, std::string> changed;
    for (const auto& [name, text] : filesFor(preset, options, root)) {
        const QString path = root.filePath(name);
        paths += path;
        const bool exists = QFile::exists(path);
        if (exists && !wasExported(isProjectFile(name) ? root.filePath(QStringLiteral("demo.gd")) : path))
            throw Refusal(ExportText::tr("this file is not one that Driftlab exported, so nothing was "
                                         "written. Choose a folder of its own."))
                .about(QDir::toNativeSeparators(path));
        if (!exists || (!isProjectFile(name) && presentBytes(path) != text.toUtf8()))
            changed[path] = text.toStdString();
    }
    for (const QString& path : paths)
        if (!QDir().mkpath(QFileInfo(path).path()))
            throw Refusal(ExportText::tr("the folder could not be made."))
                .about(QDir::toNativeSeparators(QFileInfo(path).path()));
    writeAllAtomically(changed);
    return paths;
}

} // namespace driftlab
