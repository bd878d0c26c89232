#include "analysis/fit/trace_fit.h"
#include "export/trigger_lines.h"
#include "formats/files.h"
#include "formats/json/json.h"
#include "formats/text/text_file.h"
#include "support/checks.h"
#include "support/files/engines.h"
#include "support/suites.h"
#include "support/values.h"
#include "traces/trace_file.h"

#include <QCryptographicHash>

using namespace driftlab;
using namespace driftlab::testing;

Q_DECLARE_METATYPE(Engine)

namespace {

const QString hostileName = QString::fromUtf8(
    "\"); } */ \\\" %1 \\u0022 \r\n\u2028\"\"\" # 艇 \nextends Reference TYPE_REAL \nexport var {0}");

/// Runs tests/engines/Play on a ship that gains 100 u/s each second.
QString playExport(Engine engine, const Scratch& scratch, const UnityInput& input = {})
{
    Preset preset{hostileName.toStdString(), hostileName.repeated(2).toStdString(),
                  Values{.ship = {.thrust = 50, .mass = 0.5}}};
    preset.parameters.ships.push_back({.id = "barge", .name = preset.name, .ship = {.hull = 90}});
    // The mass that it leaves out is the default again, and not the export's.
    scratch.write("retuned.json", readBytes(engineSources + "retuned.json"));
    scratch.write("broken.json", presetText(R"("ship": {"thrust": 1})").chopped(1));
    exportPreset(preset, {engine}, scratch.path());
    return runWithExport("Play", engine, scratch, input);
}

double numberAfter(const QString& output, const QString& firstWord, int place = 0)
{
    return linesOf(output, firstWord).value(0).value(place, "nan").toDouble();
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    static void addGodots()
    {
        QTest::addColumn<Engine>("engine");
        QTest::newRow("Godot 3") << Engine::Godot3;
        QTest::newRow("Godot 4") << Engine::Godot4;
    }

private slots:
    void thePilotFliesFightsAndReloads_data()
    {
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("defines");
        QTest::addColumn<bool>("hasPackage");
        QTest::newRow("Unity's Input Manager") << Engine::Unity << "ENABLE_LEGACY_INPUT_MANAGER" << false;
        QTest::newRow("Unity's Input System") << Engine::Unity << "ENABLE_INPUT_SYSTEM" << true;
        QTest::newRow("both, with no package")
            << Engine::Unity << "ENABLE_INPUT_SYSTEM;ENABLE_LEGACY_INPUT_MANAGER" << false;
        QTest::newRow("Godot 3") << Engine::Godot3 << "" << false;
        QTest::newRow("Godot 4") << Engine::Godot4 << "" << false;
    }

    void thePilotFliesFightsAndReloads()
    {
        QFETCH(Engine, engine);
        QFETCH(QString, defines);
        QFETCH(bool, hasPackage);
        SKIP_WITHOUT(engine);
        const Scratch scratch;
        const QString output = playExport(engine, scratch, {defines, hasPackage});
        QVERIFY2(output.endsWith("done\n"), qPrintable(output.right(1500)));
        VERIFY_CONTAINS(output,
                        "name " +
                            QCryptographicHash::hash(hostileName.toUtf8(), QCryptographicHash::Md5).toHex());
        VERIFY_CONTAINS(output,
                        engine == Engine::Unity ? "enemy dead" : "enemy dead 3.0"); // with its own scale
        COMPARE_WITHIN(numberAfter(output, "stick"), 70 + 50.5, 1e-3);
        VERIFY_CONTAINS(output, "hulls 20 85");

        const QList<QStringList> seconds = linesOf(output, "up"); // of frames of 0.02 s, with W held
        QCOMPARE(seconds.size(), 3);
        COMPARE_WITHIN(seconds[0][0].toDouble(), 50.5, 1e-3);
        for (int second = 0; const double speed : {100, 125, 150})
            COMPARE_NEAR(seconds[second++][2].toDouble(), speed);
    }

    void unityShowsTheShipAndItsTrailsInTheEditorAndInABuild()
    {
        const Scratch scratch;
        // With no package and no Input Manager it must still compile, and say why nothing moves.
        const QString output = playExport(Engine::Unity, scratch, {"ENABLE_INPUT_SYSTEM", false});
        QVERIFY2(output.endsWith("done\n"), qPrintable(output.right(1500)));
        VERIFY_CONTAINS(output, "warning\nstick 70\n");

        COMPARE_WITHIN(numberAfter(output, "trail"), 0.02 * std::hypot(500, 200), 0.01);
        QCOMPARE_LE(numberAfter(output, "trail", 2), 11); // ten shots fly at once
        QCOMPARE(numberAfter(output, "camera"), 0.0);
        COMPARE_WITHIN(numberAfter(output, "camera", 1), -2200, 1e-3);
        QCOMPARE_GT(numberAfter(output, "camera", 2), 2200 + 0.02 * 5000);
        COMPARE_WITHIN(numberAfter(output, "camera", 3), 0.02, 1e-6);
        VERIFY_CONTAINS(output, "warning\nbuild 50\nwarning\nbuild 25\n");
    }

    void aGameMaySubclassMoveAndRecordAShip_data()
    {
        addGodots();
        QTest::newRow("Unity") << Engine::Unity;
    }

    void aGameMaySubclassMoveAndRecordAShip()
    {
        QFETCH(Engine, engine);
        SKIP_WITHOUT(engine);
        const Scratch scratch;
        exportPreset({}, {engine}, scratch.path());
        if (engine != Engine::Unity)
            copyScript("extend.gd", engine, scratch);
        const QString output = engine == Engine::Unity
                                   ? runWithExport("Extend", engine, scratch)
                                   : runGodot(engine, scratch, {"--fixed-fps", "50", "-s", "extend.gd"});
        QVERIFY2(output.endsWith("done\n"), qPrintable(output.right(1500)));
        // The ship gains 100 u/s each second, and the target flies at 10 u/s.
        COMPARE_WITHIN(numberAfter(output, "subclass"), 50.5, 1e-3);
        COMPARE_WITHIN(numberAfter(output, "subclass", 1), 9.8, 1e-3);
        COMPARE_WITHIN(numberAfter(output, "moved"), 1000 + 150.5, 1e-3);
        COMPARE_WITHIN(numberAfter(output, "moved", 1), 500 + 10, 0.21);
        COMPARE_WITHIN(numberAfter(output, "moved", 2), 30, 1e-3);

        // The recorded ship is the game's own, and eases toward 240 u/s in eight directions.
        const TraceFit fit = fitTrace(loadTrace(scratch.filePath("trace.csv")), nullptr, {}, playerId, {})
                                 .value_or(TraceFit());
        COMPARE_WITHIN(fit.topSpeed.value_or(0), 240, 0.5);
        QCOMPARE_LT(fit.flight.error, 0.002);
    }

    void anEarlyGodot4GetsNoAnnotationThatItLacks()
    {
        const Scratch scratch;
        for (const QByteArray version : {"4.3", "4.4"}) {
            scratch.write("project.godot",
                          "config/features=PackedStringArray(\"" + version + "\", \"Mobile\")\n");
            exportPreset({}, {Engine::Godot4}, scratch.filePath("addons/driftlab" + version));
            QCOMPARE(scratch.read("addons/driftlab" + version + "/ship.gd").contains("@warning_ignore_start"),
                     version == "4.4");
        }
    }

    void whatIsLeftOutIsNamed()
    {
        Parameters parameters = loadPreset(engineSources + "mechanics.json").parameters;
        parameters.obstacles.emplace_back();
        parameters.rules.world.shipsCollide = true;
        const Scratch scratch;
        exportPreset({.parameters = parameters}, {Engine::Unity, "carrier"}, scratch.path());
        for (const char* name : {"hangar", "the obstacles", "collisions between ships and"})
            VERIFY_CONTAINS(scratch.read("README.md"), name);
        QVERIFY(!scratch.read("DriftlabTuning.cs").contains("weapon = \"hangar\""));
        QCOMPARE(leftOutOfExport({}), "");
    }

    void aGameMayHaveClassesOfTheSameNames_data() { addGodots(); }
    void aGameMayHaveClassesOfTheSameNames()
    {
        QFETCH(Engine, engine);
        SKIP_WITHOUT(engine);
        const Scratch scratch;
        QByteArrayList registered;
        for (const QByteArray name :
             {"Projectile", "Target", "Controls", "Clock", "Vec", "Cadence", "Maths", "Bodies", "Arena",
              "Mount", "Contacts", "RawInput", "Ship", "Gun", "Combat"}) {
            scratch.write("my_" + name + ".gd", "class_name " + name + "\nextends Node\n");
            const QString path = "res://my_" + name + ".gd";
            registered += QByteArray::fromStdString(Json{
                {"base", "Node"},
                {"class", name.data()},
                {"language", "GDScript"},
                {"path", path.toStdString()}}.dump());
        }
        if (engine == Engine::Godot3) {
            scratch.write("project.godot",
                          "config_version=4\n_global_script_classes=[" + registered.join(',') + "]\n");
        } else {
            scratch.write("project.godot", "config_version=5\n");
            runGodot(engine, scratch, {"--import"});
            VERIFY_CONTAINS(scratch.read(".godot/global_script_class_cache.cfg"), "Projectile");
        }
        const QString output = playExport(engine, scratch);
        QVERIFY2(output.endsWith("done\n"), qPrintable(output.right(1500)));
        VERIFY_CONTAINS(output, "enemy dead");
    }

    void theDemoIsAProjectThatPlays_data() { addGodots(); }
    void theDemoIsAProjectThatPlays()
    {
        QFETCH(Engine, engine);
        SKIP_WITHOUT(engine);
        const Scratch scratch;
        exportPreset(loadPreset(":/library/presets/skirmish.json"), {engine, "corvette", true},
                     scratch.path());
        copyScript("play_demo.gd", engine, scratch);
        const QString output = runGodot(engine, scratch, {"--fixed-fps", "60", "-s", "play_demo.gd"});
        QVERIFY2(output.endsWith("done\n"), qPrintable(output.right(1500)));
        QCOMPARE_GT(numberAfter(output, "kills"), 0);
    }

    void aDemoLeavesTheProjectFilesToTheDesigner()
    {
        const Scratch scratch;
        const ExportOptions demo{.engine = Engine::Godot4, .isDemo = true};
        scratch.write("project.godot", "; My game\n");
        QVERIFY_THROWS_EXCEPTION(Refusal, exportPreset({}, demo, scratch.path()));
        QVERIFY(!QFile::exists(scratch.filePath("demo.gd")));

        QFile::remove(scratch.filePath("project.godot"));
        exportPreset({}, demo, scratch.path());
        scratch.write("project.godot", "; As the editor saved it\n");
        exportPreset({.parameters = Values{.ship = {.thrust = 7}}}, demo, scratch.path());
        QCOMPARE(scratch.read("project.godot"), "; As the editor saved it\n");
        VERIFY_CONTAINS(scratch.read("driftlab/tuning.gd"), "ship_thrust = 7.0");

        QVERIFY_THROWS_EXCEPTION(Refusal, exportPreset({}, {.isDemo = true}, scratch.filePath("unity")));
    }

    void releasedNamesAreAllThere_data()
    {
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QString>("list");
        const QDir releases(DRIFTLAB_TESTS_FOLDER "/releases");
        for (const QString& release : releases.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QString scripts = releases.filePath(release + "/scripts/");
            QTest::newRow(qPrintable("C# " + release)) << Engine::Unity << scripts + "csharp-names.txt";
            QTest::newRow(qPrintable("GDScript " + release))
                << Engine::Godot3 << scripts + "gdscript-names.txt";
        }
    }

    void releasedNamesAreAllThere()
    {
        QFETCH(Engine, engine);
        QFETCH(QString, list);
        const Scratch scratch;
        exportPreset({}, {engine}, scratch.path());
        const QStringList present = runWithExport("Names", engine, scratch).split(u'\n');
        const QString released = readBytes(list);
        QStringList lost = released.split(u'\n', Qt::SkipEmptyParts);
        lost.removeIf([&](const QString& name) { return present.contains("name " + name); });
        QCOMPARE(lost.join(u' '), "");
    }

    void theFirstReleasesScriptsReadThePlayerFromARoster_data()
    {
        QTest::addColumn<bool>("isUnity");
        QTest::newRow("C#") << true;
        QTest::newRow("GDScript") << false;
    }

    void theFirstReleasesScriptsReadThePlayerFromARoster()
    {
        QFETCH(bool, isUnity);
        const QString scripts = DRIFTLAB_TESTS_FOLDER "/releases/1/scripts/";
        const Preset roster = loadPreset(":/library/presets/skirmish.json"); // each ship has other values
        const Scratch scratch;
        saveFile(scratch.filePath("preset.json"), roster);

        QString output;
        if (isUnity) {
            QCOMPARE(
                runProgram(scratch, "mcs",
                           {"-out:game.exe", engineSources + "Reader.cs", engineSources + "UnityStandIn.cs",
                            scripts + "DriftlabTuning.cs", scripts + "DriftlabPresetReader.cs"}),
                "");
            output = runProgram(scratch, "mono", {"game.exe"});
        } else {
            scratch.write("tuning.gd", readBytes(scripts + "tuning.gd"));
            scratch.write("reader.gd", readBytes(engineSources + "reader.gd"));
            output = runGodot(Engine::Godot3, scratch, {"-s", "reader.gd"});
        }

        const auto plain = [](QString key) { return key.remove(u'_').remove(u'.').toLower(); };
        QMap<QString, double> read;
        for (const QStringList& line : linesOf(output, "value"))
            read[plain(line[0])] = line[1].toDouble();
        for (const ParameterSpec& spec : parameterTable()) {
            if (spec.since != 1)
                continue;
            const QString key = plain(QString::fromUtf8(QByteArrayView(spec.key)));
            QVERIFY2(read.contains(key), qPrintable(key + output.right(500)));
            COMPARE_NEAR(read[key], Key(spec).get(roster.parameters));
        }
    }

    void aNewTriggerIsOneRow()
    {
        std::vector rows(triggerTable.begin(), triggerTable.end());
        rows.push_back({static_cast<Trigger>(7),
                        {"smart_bomb", ""},
                        Control{.scriptKey = "bomb", .key = 'X', .padButton = PadButton::North}});
        const QString text = withTriggers(
            "{{all triggers}}\n{{Name}} {{trigger}} {{bit}}: {{held in the Input System}}\nend", rows);
        VERIFY_CONTAINS(text, ", SmartBomb\nFire primary 1: ");
        VERIFY_CONTAINS(text, "\nBomb smart_bomb 128: Held(Keys, \"x\") || Held(Pad, \"buttonNorth\")\nend");
        QVERIFY(!text.contains("auto"));
    }

    void anExportReplacesOnlyItsOwnFiles()
    {
        const Scratch scratch;
        exportPreset({}, {}, scratch.path());
        exportPreset({.parameters = Values{.ship = {.thrust = 0.004}}}, {}, scratch.path());
        VERIFY_CONTAINS(scratch.read("DriftlabTuning.cs"), "public double thrust = 0.004;");

        scratch.write("README.md", "My game\n");
        QVERIFY_THROWS_EXCEPTION(Refusal, exportPreset({}, {}, scratch.path()));
        QCOMPARE(scratch.read("README.md"), "My game\n");
        VERIFY_CONTAINS(scratch.read("DriftlabTuning.cs"), "thrust = 0.004;");
    }
};

TEST_SUITE(ExportTest)
#include "export_test.moc"
