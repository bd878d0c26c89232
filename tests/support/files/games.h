#pragma once

#include "formats/files.h"
#include "formats/text/names.h"
#include "support/command.h"
#include "support/files/scratch.h"

#include <QDir>

#include <filesystem>

namespace driftlab::testing {

/// A game's folder that a test may change, with a preset beside it.
class GameCopy {
public:
    /// Of one in `samples/games`, or with no name an empty one.
    explicit GameCopy(const QString& sample = {})
    {
        QDir().mkpath(folder());
        if (!sample.isEmpty())
            std::filesystem::copy(QDir(DRIFTLAB_TESTS_FOLDER "/samples/games/" + sample).filesystemPath(),
                                  QDir(folder()).filesystemPath(), std::filesystem::copy_options::recursive);
    }

    QString folder() const { return m_scratch.filePath("game"); }
    QString presetPath() const { return m_scratch.filePath("preset.json"); }
    QString besideIt(const QString& name) const { return m_scratch.filePath(name); }
    QByteArray read(const QString& file) const { return m_scratch.read("game/" + file); }

    void write(const QString& file, const QByteArray& bytes) const
    {
        QDir().mkpath(QFileInfo(folder() + '/' + file).path());
        m_scratch.write("game/" + file, bytes);
    }

    /// The first occurrence, which must be there.
    void replace(const QString& file, const QByteArray& before, const QByteArray& after) const
    {
        QByteArray bytes = read(file);
        if (!bytes.contains(before))
            qFatal("%s has no %s", qPrintable(file), before.constData());
        write(file, bytes.replace(bytes.indexOf(before), before.size(), after));
    }

    Result import(const QStringList& options = {}) const
    {
        return run(QStringList{"import", presetPath(), folder(), "--json"} + options);
    }
    Result push(const QStringList& options = {}) const
    {
        return run(QStringList{"push", presetPath(), "--json"} + options);
    }

    Preset preset() const { return loadPreset(presetPath()); }
    double value(const char* row, const QString& owner, std::uint32_t mount = 0) const
    {
        return keyOf(row, owner, mount).get(preset().parameters);
    }

    void edit(const char* row, const QString& owner, double value, std::uint32_t mount = 0) const
    {
        Preset edited = preset();
        keyOf(row, owner, mount).set(edited.parameters, value);
        saveFile(presetPath(), edited);
    }

    QStringList ships() const
    {
        QStringList ids;
        for (const ShipDefinition& ship : preset().parameters.ships)
            ids += QString::fromStdString(ship.id.text());
        return ids.mid(1);
    }

    QStringList weaponsOf(const QString& ship) const
    {
        const Parameters parameters = preset().parameters;
        QStringList ids;
        for (const Mount& mount :
             parameters.ships.at(parameters.findShip(idOf(ship)).value_or(parameters.ships.size())).mounts)
            ids += QString::fromStdString(parameters.idOf(mount).text());
        return ids;
    }

private:
    Key keyOf(const char* row, const QString& owner, std::uint32_t mount) const
    {
        Key key(row, idOf(owner), mount);
        if (!key.isIn(preset().parameters))
            qFatal("the preset has no %s", key.text().c_str());
        return key;
    }

    Scratch m_scratch;
};

/// The text of a Godot scene that refers to those files, each by its own name.
inline QByteArray godotScene(const QByteArrayList& files, const QByteArray& nodes)
{
    QByteArray text = "[gd_scene format=3]\n";
    for (const QByteArray& file : files)
        text += "[ext_resource path=\"res://" + file + "\" id=\"" + file + "\"]\n";
    return text + nodes;
}

/// A scene of one body with a script of the same name.
inline void addBody(const GameCopy& game, const QByteArray& name, const QByteArray& script,
                    const QByteArray& moreNodes = {}, const QByteArrayList& moreFiles = {})
{
    game.write("project.godot", "config_version=5\n");
    game.write(name + ".gd", "extends Area2D\n" + script);
    game.write(name + ".tscn", godotScene(moreFiles + QByteArrayList{name + ".gd"},
                                          "[node name=\"Root\" type=\"Area2D\"]\nscript = ExtResource(\"" +
                                              name + ".gd\")\n" + moreNodes));
}

/// A ship with 9 health and a speed of 100, whose `bullet` flies at 500 and does 7 damage.
inline void addArmedRaider(const GameCopy& game, const QByteArray& moreScript = {},
                           const QByteArray& moreNodes = {}, const QByteArrayList& moreFiles = {})
{
    addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
    addBody(game, "raider",
            "var health = 9\nvar speed = 100\nvar bullet = preload(\"res://bullet.tscn\")\n" + moreScript,
            moreNodes, moreFiles);
}

/// A child of a scene's root, with that script.
inline QByteArray scriptedNode(const QByteArray& name, const QByteArray& type, const QByteArray& script)
{
    return "[node name=\"" + name + "\" type=\"" + type + "\" parent=\".\"]\nscript = ExtResource(\"" +
           script + "\")\n";
}

/// A Unity prefab of one body, with a script of the same name. `guid` is the digit that its id repeats.
inline void addPrefab(const GameCopy& game, const QByteArray& name, char guid, const QByteArray& members,
                      const QByteArray& values = {})
{
    const QByteArray scriptGuid = QByteArray(31, guid) + 'f';
    game.write("Assets/" + name + ".cs", "class " + name + " : MonoBehaviour {\n" + members + "\n}\n");
    game.write("Assets/" + name + ".cs.meta", "guid: " + scriptGuid + '\n');
    game.write("Assets/" + name + ".prefab.meta", "guid: " + QByteArray(32, guid) + '\n');
    game.write("Assets/" + name + ".prefab",
               "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\nGameObject:\n  m_Name: " + name +
                   "\n--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: 0}\n"
                   "--- !u!50 &3\nRigidbody2D:\n  m_GameObject: {fileID: 1}\n"
                   "--- !u!114 &4\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n"
                   "  m_Script: {fileID: 11500000, guid: " +
                   scriptGuid + ", type: 3}\n" + values);
}

/// A script that is in no prefab yet. `rest` follows the name of its class.
inline void addScript(const GameCopy& game, const QByteArray& name, char guid, const QByteArray& rest)
{
    game.write("Assets/" + name + ".cs", "class " + name + rest);
    game.write("Assets/" + name + ".cs.meta", "guid: " + QByteArray(31, guid) + "f\n");
}

/// One more component for a prefab, with the script that was made with that digit.
inline QByteArray componentWith(char guid)
{
    return "--- !u!114 &5\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n  m_Script: {fileID: 11500000, "
           "guid: " +
           QByteArray(31, guid) + "f, type: 3}\n";
}

/// The rest of a prefab's line whose field refers to the one that addPrefab() made with that digit.
inline QByteArray prefabReference(char guid)
{
    return "{fileID: 1, guid: " + QByteArray(32, guid) + ", type: 3}\n";
}

/// Each line as "kind owner key".
inline QStringList auditIn(const Result& imported)
{
    QStringList lines;
    const Json output = imported.json();
    for (const Json& doubt : output["audit"])
        lines +=
            QString::fromStdString(doubt["kind"].get<std::string>() + ' ' + doubt.front().get<std::string>() +
                                   ' ' + doubt["key"].get<std::string>())
                .trimmed();
    return lines;
}

} // namespace driftlab::testing
