#include "links/godot/godot_overrides.h"

#include "formats/text/wording.h"
#include "links/godot/godot_project.h"

#include <QDirIterator>

namespace driftlab {
namespace {

/// The address that a field has in a scene where `node` is an instance of its file, or has that as its
/// script.
std::string addressUnder(const std::string& node, const GameField& field, bool isOfAScript)
{
    if (isOfAScript || field.address.starts_with(".:"))
        return node + ':' + (isOfAScript ? field.path : field.address.substr(2));
    return node == "." ? field.address : node + '/' + field.address;
}

/// Null if the scene has none there.
const GameField* numberAt(const std::string& address, const GameReading& scene)
{
    if (const auto angle = scene.angles.find(address); angle != scene.angles.end())
        return &angle->second;
    const auto field = std::ranges::find(scene.fields, address, &GameField::address);
    return field == scene.fields.end() ? nullptr : &*field;
}

} // namespace

const GodotOverrides::Scenes& GodotOverrides::scenesOf(const QString& project)
{
    const auto [scenes, isNew] = m_projects.try_emplace(project);
    QDirIterator files(project, {QStringLiteral("*.tscn"), QStringLiteral("*.tres")}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (isNew && files.hasNext()) {
        const QString path = files.next();
        try {
            scenes->second[QDir(project).relativeFilePath(path)] = GameFile(path).read();
        } catch (const Refusal&) {
            continue; // a scene that cannot be read is no reason to stop a push to another
        }
    }
    return scenes->second;
}

QStringList GodotOverrides::warningsFor(const GameFile& file, const GameField& field)
{
    const bool isOfAScript = file.kind() == GameFileKind::GdScript || file.kind() == GameFileKind::CSharp;
    if (!isOfAScript && file.kind() != GameFileKind::Godot)
        return {};
    const QString folder = godotProjectOf(file.path());
    if (folder.isEmpty())
        return {};
    const QDir project(folder);

    const std::string ownPath = "res://" + project.relativeFilePath(file.path()).toStdString();
    QStringList warnings;
    for (const auto& [path, scene] : scenesOf(project.path())) {
        for (const GameReference& use : scene.references) {
            if (use.file != ownPath || (use.name != "instance" && use.name != "script"))
                continue;
            if (const GameField* other = numberAt(addressUnder(use.address, field, isOfAScript), scene))
                warnings += QCoreApplication::translate(
                                "ExchangeText",
                                "%1 overrides %2 of %3 with %4, so the new value will not show there.")
                                .arg(path, inQuotes(field.name), inQuotes(other->owner),
                                     QString::fromStdString(numberText(other->value)));
        }
    }
    return warnings;
}

} // namespace driftlab
