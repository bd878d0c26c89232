#pragma once

#include "export/exporter.h"
#include "support/files/scratch.h"

// Runs exported code in the real Mono, Godot 3 and Godot 4.
namespace driftlab::testing {

inline const QString engineSources = DRIFTLAB_TESTS_FOLDER "/engines/";

/// Empty if there is no Godot 4: the one that GODOT4 names, or else the one that scripts/fetch-godot unpacks.
QString godot4Program();

#define SKIP_WITHOUT(engine)                                                                                 \
    if ((engine) == Engine::Godot4 && godot4Program().isEmpty())                                             \
    QSKIP("There is no Godot 4. Run scripts/fetch-godot, or set GODOT4 to your own.")

/// Its standard output; and if it fails or reports an error, its standard error too.
QString runProgram(const Scratch& scratch, const QString& program, const QStringList& arguments);

/// Makes the folder a project in which every warning is an error, unless it is a project already.
QString runGodot(Engine engine, const Scratch& scratch, const QStringList& arguments);

/// Puts a script of tests/engines into the folder.
void copyScript(const QString& name, Engine engine, const Scratch& scratch);

/// How a Unity project has set up its input.
struct UnityInput {
    QString defines = "ENABLE_LEGACY_INPUT_MANAGER";
    bool hasPackage = false;
};

/// Runs a program of tests/engines, such as "Fly", with the export that is in the folder.
QString runWithExport(const QString& program, Engine engine, const Scratch& scratch,
                      const UnityInput& input = {});

/// The words after the first, of each line that starts with that one.
QList<QStringList> linesOf(const QString& output, const QString& firstWord);

} // namespace driftlab::testing
