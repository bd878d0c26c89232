#include "links/field_names.h"
#include "math/rounding.h"
#include "support/files/field_rules.h"
#include "support/files/linking.h"
#include "support/properties.h"
#include "support/suites.h"

#include <QDir>
#include <QStringEncoder>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray unityHeading = "%YAML 1.1\n--- !u!114 &1\nMonoBehaviour:\n";

} // namespace

class GameFileTest : public QObject {
    Q_OBJECT

private slots:
    void theSamplesReadAsTheyShould_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("Skiff.asset")
            << "<Acceleration>k__BackingField=14>thrust <MaxVelocity>k__BackingField=22.5>max_speed "
               "bulletSpeed=61>muzzle_velocity cooldown=0.200000003>fire_rate";
        QTest::newRow("Corvette.prefab")
            << "m_Mass=3>mass m_LinearDamping=0.25>drag accelerating=0 currentSpeed=0 thrustForce=420>thrust "
               "topSpeed=35>max_speed muzzleVelocity=88>muzzle_velocity";
        const auto trouble = [](const char* name, const char* expected) {
            QTest::addRow("trouble/%s", name) << expected;
        };
        trouble("decoys.prefab", "spread=0 damping=1 spread=150 magazineSize=30>magazine reloadTime=2>reload "
                                 "firingRate=0.08>fire_rate m_LinearDrag=0.2>drag");
        trouble("radians.tscn", "rotation=0.785398 turn_speed=3.49066>turn_rate");
        trouble("weapon-sheet.csv",
                "range=650>lifetime damage/shot=45>damage turn rate=35 chargedown=0.4>fire_rate max "
                "spread=6>spread proj speed=820>muzzle_velocity");
        trouble("int-arrays.asset", "damage=14000000 maxSpeed=100>max_speed");
        trouble("ragged.csv", "max speed=210>max_speed mass=64>mass number=1");
        trouble("total-row.csv",
                "max speed=180>max_speed mass=4>mass mass=9>mass max speed=220>max_speed mass=2>mass");
        trouble(
            "player.gd",
            "MAX_SPEED=420>max_speed thrust=900>thrust turn_speed=3.5>turn_rate fire_delay=0.25>fire_rate");
        trouble("Ship.cs",
                "maxSpeed=12.5>max_speed BulletSpeed=40>muzzle_velocity BulletLife=1.5>lifetime Hull=3>hull");
        trouble("config.lua",
                "thrust=300>thrust max_speed=240>max_speed speed=600>muzzle_velocity lifetime=0.9>lifetime");
        trouble("fleet.json", "hull=30>hull maxSpeed=310>max_speed hull=140>hull maxSpeed=90>max_speed");
        QTest::newRow("patrol.tscn") << "bullet_speed=900>muzzle_velocity max_speed=320>max_speed "
                                        "accel=450>thrust max_speed=280>max_speed";
        QTest::newRow("fleet.csv") << "max speed=170>max_speed acceleration=82.5>thrust mass=180>mass max "
                                      "speed=60>max_speed acceleration=20>thrust mass=1500>mass max "
                                      "speed=75.5>max_speed acceleration=25>thrust mass=1400>mass";
    }

    void theSamplesReadAsTheyShould()
    {
        QFETCH(QString, expected);
        const QByteArray bytes = sample(QTest::currentDataTag());
        const QString name = QFileInfo(QTest::currentDataTag()).fileName();
        QCOMPARE(reading(name, bytes), expected);
        const QByteArray plain = replaced(replaced(bytes, "\r\n", "\n"), "\xEF\xBB\xBF", "");
        QCOMPARE(reading(name.toUpper(), "\xEF\xBB\xBF" + replaced(plain, "\n", "\r\n") + "\r\n\r\n"),
                 expected);
        QCOMPARE(reading(name, QStringEncoder(QStringEncoder::Utf16LE,
                                              QStringEncoder::Flag::WriteBom)(QString::fromUtf8(plain))),
                 expected);
    }

    void aPushChangesOnlyItsNumberAndAPullThenAPushNothing()
    {
        for (const QString& name : QDir(DRIFTLAB_TESTS_FOLDER "/samples").entryList(QDir::Files)) {
            const QByteArray bytes = sample(name);
            const Scratch scratch;
            GameFile file(scratch.write(name, bytes));
            for (const GameField& field : file.read().fields) {
                Linked linked(name, bytes, {.field = field.address, .scale = 0.3});
                QCOMPARE(linked.push(linked.preset.parameters.player().ship.thrust), bytes);
                const auto at = static_cast<qsizetype>(field.offset) + (bytes.startsWith("\xEF") ? 3 : 0);
                const char* const digits = name == "fleet.csv" ? "12,5" : "12.5";
                QCOMPARE(linked.push(3.75),
                         QByteArray(bytes).replace(at, static_cast<qsizetype>(field.length), digits));
            }
        }
    }

    void aNumberIsWrittenAsTheFileWritesIt_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<double>("value");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const QByteArray& frame, const char* before, double value,
                            const char* after) {
            QTest::addRow("%s %s %s", name, before, after)
                << name << replaced(frame, "@", before) << value << replaced(frame, "@", after);
        };
        row("a.asset", unityHeading + "  x: @ # é\n", ".200000003", 0.25, ".25");
        row("a.asset", unityHeading + "  x: @\n", "1e-05", 0.002, "2e-03");
        row("a.tres", "[gd_resource]\n[resource]\nx = @\n", "2.5", 300, "300.0");
        row("a.tres", "[gd_resource]\n[resource]\nx = @", "450", 300, "300");
        row("a.csv", "id,x\na, @ \n", "1.50", 2, "2.00");
        row("a.csv", "id,x,y\na,@,\"0,5\"\n", "3", 2.5, "\"2,5\"");
        row("a.csv", "id,x\na,\"@\"\n", "1,200.5", 34567.25, "34,567.25");
        row("a.csv", "id;x\ra;@\rb;0,5", "1.200", 34567, "34.567");
        row("a.cs", "class A { float x = @; }", "12.5f", 3, "3f");
        row("a.cs", "class A { float x = @; }", "12", 3.5, "3.5f");
        row("a.cs", "class A { double x = @; }", "1_000.5", 25000, "25_000.0");
        row("a.gd", "var x := @ # 1\n", "420.0", 7, "7.0");
        row("a.lua", "return { x = @ }", ".5", 0.25, ".25");
        row("a.json", "{ /* 1 */ \"x\": @, }", "310.0", 12.5, "12.5");
        row("a.json", R"({"id": "7", "x": "@"})", "310", 12.5, "12.5");
        row("a.yml", "id: 7\nx: '@'\n", "45", 50, "50");
        row("a.csv", "id,x\na,@\n", "１８０", 90, "90");
        row("a.csv", "id,name,x\nepee,\xC9p\xE9\x65,@\r\n", "140", 150, "150");
        row("a.csv", "name,x\n\x83\x5C\x81\x5B\x83\x68,@\r\n", "140", 150, "150");
        row("a.tsv", "x\ty\n@\t1.5\n", "+4", 5, "+5");
    }

    void aNumberIsWrittenAsTheFileWritesIt()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, before);
        QFETCH(double, value);
        QFETCH(QByteArray, after);
        const Scratch scratch;
        GameFile file(scratch.write(name, before));
        QCOMPARE(Linked(name, before, {.field = file.read().fields.at(0).address}).push(value), after);
    }

    void utf16StaysUtf16()
    {
        const auto encoded = [](const QString& text) -> QByteArray {
            return QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text);
        };
        QCOMPARE(Linked("a.txt", encoded("name\tx\r\n艇\t1.5\r\n"), {.field = "name=艇/x"}).push(2.25),
                 encoded("name\tx\r\n艇\t2.25\r\n"));
    }

    void conversionsGoBothWays()
    {
        Linked reload("a.csv", "id,reload\na,0.2\n",
                      {.parameter = Key("gun.fire_rate"), .field = "id=a/reload", .reciprocal = true});
        QCOMPARE(reload.preset.parameters.gun().fireRate, 5.0);
        QCOMPARE(reload.push(3), "id,reload\na,0.333333333\n");
        QVERIFY(pull(reload.preset, reload.home).changes.empty());

        Linked kite("fleet.csv", sample("fleet.csv"), {.field = "id=kite/acceleration", .perMass = true});
        kite.preset.links.push_back({Key("ship.mass"), "fleet.csv", "id=kite/mass"});
        kite.preset = pull(kite.preset, kite.home).preset;
        QCOMPARE(kite.preset.parameters.player().ship.thrust / kite.preset.parameters.player().ship.mass,
                 82.5);
        VERIFY_CONTAINS(kite.push(90), "Kite;kite;170;165;90;");
    }

    void aFractionWhereThereWereOnlyIntegersIsWarnedOf()
    {
        Linked leader("patrol.tscn", sample("patrol.tscn"), {.field = "Leader:accel"});
        leader.push(460);
        QVERIFY(leader.warnings.isEmpty());
        VERIFY_CONTAINS(leader.push(460.5), "accel = 460.5\n");
        QCOMPARE(leader.warnings.size(), 1);

        Linked barge("fleet.csv", sample("fleet.csv"), {.field = "id=barge_a/max speed"});
        barge.push(60.5); // another row of this column has one
        QVERIFY(barge.warnings.isEmpty());
        VERIFY_CONTAINS(Linked("a.csv", "id;x\na;1\n", {.field = "id=a/x"}).push(1.5), "which decimal mark");
        Linked scientific("a.csv", "id;x\na;1e3\n", {.field = "id=a/x"});
        VERIFY_CONTAINS(scientific.push(1500), "which decimal mark");
        QCOMPARE(scientific.push(2000), "id;x\na;2e+03\n");
    }

    void anAddressSurvivesUnrelatedEdits_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("edited");
        QTest::newRow("rows.csv") << QByteArray("name,x\nKite,5\nBarge,6\n")
                                  << QByteArray("Title\nid,y,x,name\n1,0,6,Barge\n2,0,5,Kite\n");
        QTest::newRow("list.asset") << unityHeading +
                                           "  guns:\n  - name: a\n    x: 5\n  - name: b\n    x: 6\n"
                                    << "--- !u!1 &2\nGameObject:\n  x: 7\n" + unityHeading.mid(10) +
                                           "  guns:\n  - name: b\n    x: 6\n  - name: a\n    x: 5\n";
        QTest::newRow("renamed.tscn") << QByteArray(R"([gd_scene format=3]
[sub_resource id="a"]
x = 5
[node name="A"]
guns = Array[Resource]([SubResource("a")])
)") << QByteArray(R"([gd_scene format=3]
[sub_resource id="q"]
x = 5
[node name="A"]
guns = Array[Resource]([SubResource("q")])
)");
        QTest::newRow("total.csv") << QByteArray("id,name,x\na,A,5\nb,B,6\n")
                                   << QByteArray("id,name,x\na,A,5\nb,B,6\n,Total,11\n");
        QTest::newRow("list.json") << QByteArray(R"([{"id": "a", "x": 5}, {"id": "b", "x": 6}])")
                                   << QByteArray(R"([{"id": "b", "x": 6}, {"x": 5, "id": "a"}])");
        QTest::newRow("moved.cs")
            << QByteArray("class A { int x = 5; }")
            << QByteArray("namespace N { class B { int x = 6; } class A { int y; int x = 5; } }");
        QTest::newRow("renumbered.tscn")
            << QByteArray("[gd_scene format=2]\n[sub_resource id=1]\nx = 5\n[node name=\"A\"]\nstats = "
                          "SubResource( 1 )\n")
            << QByteArray("[gd_scene format=2]\n[sub_resource id=1]\nx = 6\n[sub_resource id=2]\nx = "
                          "5\n[node name=\"B\"]\nother = SubResource( 1 )\nstats = SubResource( 2 )\n");
    }

    void anAddressSurvivesUnrelatedEdits()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, edited);
        const QString name = QTest::currentDataTag();
        const Scratch scratch;
        GameFile file(scratch.write(name, before));
        Linked linked(name, before, {.field = file.read().fields.at(0).address});
        linked.scratch.write(name, edited);
        QCOMPARE(linked.push(9), replaced(edited, "5", "9"));
    }

    void aRefusalOrAQuestionNamesItsCause()
    {
        VERIFY_CONTAINS(reading("a.prefab", QByteArray("\0\0\x0f\xa0\0\0\0\x16", 8)), "Force Text");
        VERIFY_CONTAINS(reading("a.toml", "x = 1"), R"(does not read ".toml" files)");
        VERIFY_CONTAINS(reading("a.xlsx", "PK"), "as CSV");
        VERIFY_CONTAINS(reading("a.txt", "Thanks for playing.\nSee you again.\n"), "not a kind of file");
        VERIFY_CONTAINS(reading("a.json", R"({"a": 1 "b": 2})"), "comma is missing");
        VERIFY_CONTAINS(reading("a.json", R"({"a": [1, 2})"), "never closed");
        VERIFY_CONTAINS(reading("a.cs", "class A {\n/* int x = 1;"),
                        "line 2: a string or a comment is never closed");
        for (const char* name : {"a.json", "a.lua", "a.gd", "a.cs"})
            VERIFY_CONTAINS(reading(name, QByteArray(3'000'000, '{')), "limit of 32");
        VERIFY_CONTAINS(reading("a.res", "RSRC"), ".tres");
        VERIFY_CONTAINS(reading("a.tres", "[gd_resource]\r[resource]\rx = 1\r"), "CR alone");
        VERIFY_CONTAINS(reading("a.txt", "ship Dart\r\thull 40\r\tmass 3\r"), "CR alone");
        VERIFY_CONTAINS(reading("a.asset", unityHeading + "  a: &a [1, 1]\n  b: [*a, *a]\n"),
                        "line 5: this is a YAML alias");
        VERIFY_CONTAINS(reading("a.asset", unityHeading + "  a: " + QByteArray(40, '[')), "limit of 32");
        VERIFY_CONTAINS(reading("a.asset", unityHeading + "  a: " + QByteArray(3'000'000, '[')),
                        "limit of 32");
        VERIFY_CONTAINS(reading("a.tres", "[gd_resource]\n[resource]\na = " + QByteArray(40, '[')),
                        "line 3: it nests deeper");
        VERIFY_CONTAINS(reading("a.tres", "[gd_resource]\n[resource]\n<<<<<<< HEAD\na = 1\n"),
                        "merge conflict");
        VERIFY_CONTAINS(reading("a.csv", "id,x\na,1\n\"b,2\n"), "line 3: a quote is never closed");
        VERIFY_CONTAINS(reading("a.csv", "id,x\na,1,5\n"), "decimal comma needs quotes");

        VERIFY_CONTAINS(reading("a.csv", "id;x\na;1.500\n"), "fraction or thousands");
        QCOMPARE(reading("a.csv", "id;x\na;1.500\n", {.decimalMark = ','}), "x=1500");
        VERIFY_CONTAINS(reading("a.csv", "id,x\nKennung,Wert\na,1\n"), "rows 1 and 2");
        QCOMPARE(reading("a.csv", "id,x\nKennung,Wert\na,1\n", {.headerRow = 2}), "Wert=1");
        VERIFY_CONTAINS(reading("a.csv", "id;x,y\na;1\nb,2\n"), "which separator");
        QCOMPARE(reading("a.csv", "sep=;\nid;x;y\ntext;int;int\na;1;2\n"), "x=1 y=2");
    }

    void onlyDeclaredLiteralsAreFieldsOfAScript()
    {
        QCOMPARE(reading("a.gd", sample("decoys/script.gd")), "a=1 c=4 f=6 g=7 j=-11");
        QCOMPARE(reading("a.cs", sample("decoys/script.cs")), "d=4 F=8 L=12 m=13");
        QCOMPARE(reading("a.lua", sample("decoys/script.lua")), "b=2 j=9 k=10");
    }

    void luasNamesTakeTheirValuesInOrder()
    {
        const QByteArray locals = sample("trouble/two-locals.lua");
        QCOMPARE(reading("a.lua", locals),
                 "max_speed=300>max_speed bullet_speed=500>muzzle_velocity turn_rate=140>turn_rate");
        QCOMPARE(Linked("a.lua", locals, {.field = "bullet_speed"}).push(600),
                 replaced(locals, "500", "600"));
        QCOMPARE(
            reading(
                "a.lua",
                "local a, b, c = f(1, 2) + 3, 4\nt[1], t.d = 5, 6\nlocal e, f\ng = 7\nlocal h <const> = 8"),
            "b=4 d=6 g=7 h=8");
    }

    void bracesInCSharpsStringsAndBranchesOpenNothing()
    {
        QCOMPARE(reading("a.cs", sample("trouble/interpolated.cs")),
                 "maxSpeed=14>max_speed maxHealth=60>hull bulletSpeed=32>muzzle_velocity");
        QCOMPARE(reading("a.cs",
                         "class A { string s = $@\"\\{F($\"{\"}\"}\")} \"\" {t:h'} }}\"; int a = 1;\n"
                         "#if X\nint b = 2; void F() {\n#elif Y\n#if Z\n#endif\nvoid G() {\n#endif\n}\n"
                         "#if X\nint c = 3;\n#else\nint d = 4;\n#endif\n}"),
                 "a=1 b=2 c=3 d=4");
    }

    void aBodysSpinSuggestsNothing()
    {
        const QString prefab = reading("a.prefab", sample("trouble/spinning.prefab"));
        for (const char* field :
             {"m_Mass=3>mass", "m_AngularVelocity=35 ", "maxSpeed=9>max_speed", "thrust=21>thrust"})
            VERIFY_CONTAINS(prefab, field);
        QCOMPARE(reading("a.tscn", "[gd_scene format=3]\n[node name=\"A\"]\nangular_velocity = 2.0\n"),
                 "angular_velocity=2");
    }

    void anyKindOfSpaceSetsAScriptsWordsApart()
    {
        QCOMPARE(reading("a.cs", "class A { float\u00A0x\u00A0=\u3000 2f; }"), "x=2");
        QCOMPARE(reading("a.lua", "t = {\u3000x = 2\u00A0}"), "x=2");
    }

    void aNameIsShownInTheEncodingThatIsGiven()
    {
        const Scratch scratch;
        GameFile western(scratch.write("a.csv", sample("trouble/windows-1252.csv")));
        QVERIFY(western.read().needsEncoding);
        QCOMPARE(western.read({.encoding = "windows-1252"}).fields.at(1).owner, "Pilot’s Ox (ox)");

        GameFile japanese(scratch.write("b.csv", "name,x\n\x83\x5C\x81\x5B\x83\x68,1\n"));
        const GameField& field = japanese.read({.encoding = "Shift-JIS"}).fields.at(0);
        QCOMPARE(field.owner, "ソード");
        QCOMPARE(field.address, japanese.read().fields.at(0).address);
        QVERIFY_THROWS_EXCEPTION(Refusal, japanese.read({.encoding = "runes"}));
    }

    void whatIsNoNumberOrInDoubtIsNoted()
    {
        VERIFY_CONTAINS(readCsv(sample("trouble/total-row.csv").toStdString()).notes.join(u' '),
                        R"(line 3: "#REF!" under "max speed" is no number)");
        VERIFY_CONTAINS(readCsv(sample("trouble/ragged.csv").toStdString()).notes.join(u' '),
                        "line 3 has numbers beyond");
        VERIFY_CONTAINS(readJson(R"([{"id": "7", "mass": 2, "hull": "30"}])").notes.join(u' '),
                        R"("30" is in quotes)");
    }

    void aRemarkAloneInItsRowMayStandInAnyColumn()
    {
        const GameReading found = readCsv("hull,id,name\n,,#Frigates\n30,tern,#1 Tern\n");
        QCOMPARE(found.records.back().id, "tern");
        QCOMPARE(found.records.size(), readCsv("hull,id,name\n30,tern,Tern\n").records.size());
    }

    void anOverrideGoesByItsInstancesName()
    {
        const GameReading found =
            readUnity("--- !u!1001 &1\nPrefabInstance:\n  m_Modification:\n    m_Modifications:\n"
                      "    - target: {fileID: 7}\n      propertyPath: m_Name\n      value: Raider\n"
                      "    - target: {fileID: 8}\n      propertyPath: topSpeed\n      value: 35\n");
        QCOMPARE(found.fields.at(0).owner, "Raider");
    }

    void unitsAreRecognised_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<double>("value");
        QTest::addColumn<bool>("isSure");
        const auto row = [](const char* name, const QByteArray& bytes, double value, bool isSure = true) {
            QTest::newRow(name) << bytes << value << isSure;
        };
        row("radians.tscn", sample("trouble/radians.tscn"), 200);
        row("damping.tscn", sample("trouble/damping.tscn"), 0.5);
        row("replaced damping.tscn", sample("trouble/damping.tscn") + "linear_damp_mode = 1\n", 0.4);
        row("Godot 3's damping.tscn", replaced(sample("trouble/damping.tscn"), "format=3", "format=2"), 0.4);
        row("degrees.csv", "id,turn rate (deg/s)\na,4\n", 4);
        row("rate as a delay.csv", "id,firingRate\na,0.08\n", 12.5);
        row("rate or delay.csv", "id,firingRate\na,0.5\n", 2, false);
        row("frames.csv", "id,cooldown_frames\na,12\n", 5);
        row("perhaps frames.csv", "id,cooldown\na,12\n", 5, false);
        row("milliseconds.csv", "id,bullet lifetime (ms)\na,1500\n", 1.5);
        row("per tick.csv", "id,accel,max_speed\na,1,100\nb,0.8,120\n", 60);
        row("range.csv", "id,range,damage,proj speed\na,1000,1,500\n", 2);
        row("the middle row decides.csv", "id,turn\na,8\nb,90\nc,120\n", 8);
    }

    void unitsAreRecognised()
    {
        QFETCH(const QByteArray, bytes);
        const Scratch scratch;
        GameFile file(scratch.write(QTest::currentDataTag(), bytes));
        const auto suggestions = suggestLinks(file.read(), file.kind());
        const auto first = std::ranges::find_if(suggestions, &std::optional<Suggestion>::has_value);
        QVERIFY(first != suggestions.end());
        const Suggestion suggestion = first->value_or(Suggestion{});
        QTEST(
            roundToDigits(
                parameterFrom(suggestion.link, file.read().fields[first - suggestions.begin()].value, {}), 5),
            "value");
        QTEST(suggestion.isSure, "isSure");
    }

    void namesFromRealGamesAreRecognised()
    {
        const auto suggested = [](const char* name) {
            const ParameterSpec* parameter = meaningOf(wordsOf(name)).parameter;
            return parameter != nullptr ? parameter->key : std::string_view();
        };
        for (const auto& [key, names] : std::vector<std::pair<std::string_view, std::vector<const char*>>>{
                 {"ship.thrust", {"Thrust", "main_thrust", "Acceleration", "accel", "_acceleration_max"}},
                 {"ship.max_speed",
                  {"MaxSpeed", "topSpeed", "MaxVelocity", "max speed", "_linear_speed_max", "stats.MAXSPEED",
                   "Max speed (u/s)"}},
                 {"gun.muzzle_velocity", {"bulletSpeed", "projectile_velocity", "proj speed"}},
                 {"ship.turn_rate", {"RotateSpeed", "Rotation", "turn", "max turn rate"}},
                 {"ship.turn_acceleration", {"_angular_acceleration_max"}},
                 {"ship.hull", {"_max_health", "hitPoints", "Hull"}},
                 {"shield.regen", {"shieldRechargeRate"}},
                 {"gun.damage", {"damage/shot"}},
                 {"ship.drag", {"m_Drag", "m_LinearDrag", "m_LinearDamping"}},
                 {"", {"accelerating", "currentSpeed", "free_mass", "m_AngularDrag"}}})
            for (const char* name : names)
                QVERIFY2(suggested(name) == key, name);
    }

    void anyNumberReadsBackInAnyStyle()
    {
        QVERIFY(holdsFor(2000, [] {
            const NumberStyle style{.decimalMark = anyFlag() ? '.' : ',',
                                    .groupSeparator = anyFlag() ? "" : " ",
                                    .fewestDecimals = anyInteger(0, 3),
                                    .exponentLetter = anyInteger(0, 4) == 0 ? 'E' : '\0',
                                    .omitsLeadingZero = anyFlag(),
                                    .showsPlus = anyFlag()};
            const double value =
                (anyFlag() ? 1 : -1) * (anyFlag() ? anyInteger(0, 99'999) : anyMagnitude(1e-20, 1e20));
            const auto read = readNumberLiteral(writeNumberLiteral(value, style), style.decimalMark, true);
            return read && read->value == value;
        }));
    }

    void damagedFilesAreRefusedOrReadSoundly()
    {
        // Each with its place among the readers.
        const std::vector<std::pair<QByteArray, int>> samples{
            {sample("Corvette.prefab"), 0},   {sample("Skiff.asset"), 0},
            {sample("patrol.tscn"), 1},       {sample("trouble/sub-resources.tscn"), 1},
            {sample("fleet.csv").mid(3), 2},  {sample("trouble/player.gd"), 3},
            {sample("trouble/Ship.cs"), 4},   {sample("trouble/config.lua"), 5},
            {sample("trouble/fleet.json"), 6}};
        const std::vector<FieldReader> readers = fieldReaders();
        QVERIFY(holdsFor(3500, [&] {
            const auto& [bytes, reader] = samples[anyInteger(0, static_cast<int>(samples.size()) - 1)];
            std::string text = bytes.toStdString();
            constexpr std::string_view troublemakers = "\"'\n\r ,;.:=-[]{}()#&*/\\019e";
            for (int damage = anyInteger(1, 4); damage > 0; --damage)
                text.replace(anyInteger(0, static_cast<int>(text.size())), anyInteger(0, 3), anyInteger(0, 1),
                             troublemakers[anyInteger(0, troublemakers.size() - 1)]);
            return keepsTheFieldRules(readers[reader], text);
        }));
    }
};

TEST_SUITE(GameFileTest)
#include "game_file_test.moc"
