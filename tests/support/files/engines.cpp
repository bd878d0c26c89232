#include "support/files/engines.h"

#include "export/godot_warnings.h"
#include "formats/text/text_file.h"

#include <QDir>
#include <QHash>
#include <QProcess>

namespace driftlab::testing {

namespace {

/// The game has no reference to the Input System, as under an assembly definition.
QString runCsharp(const QString& program, const Scratch& scratch, const UnityInput& input)
{
    const auto compile = [&](const QStringList& arguments) {
        return runProgram(scratch, "mcs",
                          QStringList{"-warnaserror", "-define:" + input.defines} + arguments);
    };
    static QHash<QString, QByteArray> standIns; // by their defines, so that each is compiled once
    QString complaints;
    if (standIns.contains(input.defines))
        scratch.write("UnityEngine.dll", standIns[input.defines]);
    else
        complaints = compile({"-target:library", "-out:UnityEngine.dll", engineSources + "UnityStandIn.cs"});
    if (complaints.isEmpty())
        standIns[input.defines] = scratch.read("UnityEngine.dll");
    if (input.hasPackage)
        complaints += compile({"-target:library", "-out:Unity.InputSystem.dll", "-r:UnityEngine.dll",
                               engineSources + "InputSystemStandIn.cs"});
    complaints += compile(QStringList{"-out:game.exe", "-r:UnityEngine.dll", engineSources + program + ".cs",
                                      engineSources + "Report.cs"} +
                          QDir(scratch.path()).entryList({"*.cs"}));
    return complaints.isEmpty() ? runProgram(scratch, "mono", {"game.exe"}) : complaints;
}

} // namespace

QString godot4Program()
{
    const QString fetched = DRIFTLAB_TESTS_FOLDER "/../build/godot/godot";
    return qEnvironmentVariable("GODOT4", QFile::exists(fetched) ? fetched : QString());
}

QString runProgram(const Scratch& scratch, const QString& program, const QStringList& arguments)
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
        environment.insert(folder, scratch.path());
    environment.insert("LANG", "en_US.UTF-8"); // Godot 3 reports the locale "C" as an error
    environment.remove("LC_ALL");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.path());
    process.start(program, arguments);
    const bool hasEnded = process.waitForFinished(120'000); // Godot waits for ever after an error in a script
    // Godot 3 says this of its own log folder, the first time that it runs a project.
    const QString errors = QString(process.readAllStandardError()).remove("ERROR: make_dir_recursive");
    const bool isSound = hasEnded && process.exitCode() == 0 && !errors.contains("ERROR");
    return process.readAllStandardOutput() +
           (isSound ? "" : "\nfailed " + program + ": " + process.errorString() + '\n' + errors.left(1200));
}

QString runGodot(Engine engine, const Scratch& scratch, const QStringList& arguments)
{
    QByteArray project = engine == Engine::Godot3 ? "config_version=4\n" : "config_version=5\n[debug]\n";
    if (engine == Engine::Godot4) // those that untyped code can raise
        for (const char* warning : {"untyped_declaration",
                                    "inferred_declaration",
                                    "unsafe_property_access",
                                    "unsafe_method_access",
                                    "unsafe_cast",
                                    "unsafe_call_argument",
                                    "return_value_discarded",
                                    "unassigned_variable",
                                    "unused_variable",
                                    "unused_local_constant",
                                    "unused_private_class_variable",
                                    "unused_parameter",
                                    "unused_signal",
                                    "shadowed_variable",
                                    "shadowed_variable_base_class",
                                    "shadowed_global_identifier",
                                    "unreachable_code",
                                    "standalone_expression",
                                    "standalone_ternary",
                                    "incompatible_ternary",
                                    "static_called_on_instance",
                                    "integer_division",
                                    "narrowing_conversion",
                                    "int_as_enum_without_cast",
                                    "confusable_local_declaration",
                                    "confusable_local_usage"})
            project += "gdscript/warnings/" + QByteArray(warning) + "=2\n";
    if (!QFile::exists(scratch.filePath("project.godot")))
        scratch.write("project.godot", project);
    const QStringList all = QStringList{"--path", "."} + arguments;
    return engine == Engine::Godot3 ? runProgram(scratch, "godot3-server", all)
                                    : runProgram(scratch, godot4Program(), QStringList{"--headless"} + all);
}

void copyScript(const QString& name, Engine engine, const Scratch& scratch)
{
    const QString script = readBytes(engineSources + name);
    scratch.write(name,
                  (engine == Engine::Godot4 ? excusedFromWarnings(script, scratch.path()) : script).toUtf8());
}

QString runWithExport(const QString& program, Engine engine, const Scratch& scratch, const UnityInput& input)
{
    if (engine == Engine::Unity)
        return runCsharp(program, scratch, input);
    const QString script = program.toLower() + ".gd";
    for (const QString& name : {script, QString("program.gd")})
        copyScript(name, engine, scratch);
    return runGodot(engine, scratch, {"-s", script});
}

QList<QStringList> linesOf(const QString& output, const QString& firstWord)
{
    QList<QStringList> lines;
    for (const QString& line : output.split(u'\n'))
        if (line.startsWith(firstWord + u' '))
            lines += line.split(u' ').mid(1);
    return lines;
}

} // namespace driftlab::testing
