#pragma once

#include "model/preset.h"

#include <QString>

// What a Godot 4 game needs in order to run with the live link. Everything here throws Refusal.
namespace driftlab {

/// A linked number that a running game may be able to change.
struct LiveField {
    Key parameter;
    QString file; ///< as in res://ship.gd
    std::string address;
    double number = 0; ///< in the file
};

struct LiveRun {
    QString project; ///< the folder with project.godot
    std::vector<LiveField> fields;
    Id ship; ///< whose flight is wanted
};

/// The Godot project that holds the preset's linked files, or else the preset. Empty if there is none.
QString godotProjectFor(const Preset& preset, const QString& presetPath);

/// Its fields are those of the links to that project's scripts, scenes and resources.
LiveRun planLiveRun(const QString& project, const Preset& preset, const QString& presetPath, const Id& ship);

/// Writes the link's scripts into a folder outside the project, and returns the one for Godot to run.
QString writeLiveScripts(const LiveRun& run, const QString& folder);

/// Godot must import a project before it can run it, and that rewrites some of its files.
bool needsImport(const QString& project);

/// Without the folders whose names start with a dot, which Godot ignores.
void copyProject(const QString& project, const QString& to);

} // namespace driftlab
