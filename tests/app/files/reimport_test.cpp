#include "formats/files.h"
#include "model/editing/removal.h"
#include "model/editing/renaming.h"
#include "support/command.h"
#include "support/files/linking.h"
#include "support/suites.h"

#include <QDir>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray twoShips = "id,name,hull,mass,acceleration,weapons\n"
                            "kite,Kite,30,2,150,laser x2\n"
                            "tug,Tug,90,8,40,flak\n";
const QByteArray twoWeapons = "id,damage,bullet speed,range\nlaser,2,900,450\nflak,5,400,200\n";

} // namespace

/// Import, pull and push on the command line, after the preset and the files have both been edited.
class ReimportTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Scratch> m_scratch;

    QString presetPath() const { return m_scratch->filePath("game.json"); }
    Preset saved() const { return loadPreset(presetPath()); }
    double valueOf(const char* row, const Id& owner) const { return Key(row, owner).get(saved().parameters); }

    Json command(const char* name, const QStringList& options = {}) const
    {
        const Result result = run(QStringList{name, presetPath(), "--json"} + options);
        if (result.status != 0)
            qFatal("%s", qPrintable(result.err));
        return result.json();
    }

    Json import(const char* kind, const QByteArray& sheet, const QStringList& options = {}) const
    {
        return command("import",
                       QStringList{m_scratch->write(kind + QString(".csv"), sheet), "--as", kind} + options);
    }

    void importBoth() const
    {
        import("weapons", twoWeapons);
        import("ships", twoShips);
    }

    void edit(const std::function<void(Preset&)>& change) const
    {
        Preset preset = saved();
        change(preset);
        saveFile(presetPath(), preset);
    }

    void set(const char* row, const Id& owner, double value) const
    {
        edit([&](Preset& preset) { Key(row, owner).set(preset.parameters, value); });
    }

    void renameTo(const Id& from, const Id& to) const
    {
        edit([renaming = Renaming{from, to, "Mine"}](Preset& preset) {
            rename(preset.parameters, renaming);
            rename(preset.goals, preset.links, renaming);
            rename(preset.imports, renaming);
        });
    }

    QString weaponsOf(const Id& ship) const
    {
        const Parameters preset = saved().parameters;
        QStringList ids;
        for (const Mount& mount : preset.ships[preset.findShip(ship).value_or(0)].mounts)
            ids += QString::fromStdString(preset.weaponOf(mount).id.text());
        return ids.join(u' ');
    }

    /// Leaves out what only format 3 has.
    void forgetRows() const
    {
        edit([](Preset& preset) {
            for (Import& each : preset.imports)
                each = {each.files, each.isOfWeapons, each.map, each.mounts, each.sheet};
        });
    }

    static QString warningsOf(const Json& output)
    {
        return QString::fromStdString(output["warnings"].dump());
    }

private slots:
    void init()
    {
        m_scratch = std::make_unique<Scratch>();
        m_scratch->write("game.json", presetText());
    }

    void aNewMassOrSpeedCarriesTheThrustOrTheLifetimeAlong()
    {
        for (const bool pulls : {false, true}) {
            init();
            importBoth();
            const QByteArray ships = replaced(twoShips, "30,2,150", "30,3,150");
            const QByteArray weapons = replaced(twoWeapons, "900", "300");
            m_scratch->write("ships.csv", ships);
            m_scratch->write("weapons.csv", weapons);
            if (pulls) {
                command("pull");
            } else {
                import("ships", ships);
                import("weapons", weapons);
            }
            QCOMPARE(valueOf("ship.thrust", "kite"), 450);
            QCOMPARE(valueOf("gun.lifetime", "laser"), 1.5);
            QCOMPARE(command("push")["changes"], Json::array());
            QCOMPARE(m_scratch->read("ships.csv") + m_scratch->read("weapons.csv"), ships + weapons);
        }
    }

    void anEditedAccelerationSurvivesANewMass()
    {
        importBoth();
        set("ship.thrust", "kite", 400);
        import("ships", replaced(twoShips, "30,2,150", "30,3,150"));
        QCOMPARE(valueOf("ship.thrust", "kite"), 600);
        command("push");
        QCOMPARE(m_scratch->read("ships.csv"), replaced(twoShips, "30,2,150", "30,3,200"));
    }

    void aMassThatLosesAConflictLeavesTheAccelerationAlone()
    {
        importBoth();
        set("ship.mass", "kite", 4);
        const QByteArray ships = replaced(twoShips, "30,2,150", "30,3,150");
        m_scratch->write("ships.csv", ships);
        command("push", {"--theirs", "kite:ship.mass"});
        QCOMPARE(m_scratch->read("ships.csv"), ships);
        QCOMPARE(valueOf("ship.thrust", "kite"), 450);
    }

    void anEditSurvivesAnyRespellingOfItsSheet_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const QByteArray byId = "id,name,hull,mass\nepee,Epee,30,2\ntug,Tug,90,8\n";
        const QByteArray byName = "name,hull,mass\nEpee,30,2\nTug,90,8\n";
        QTest::newRow("a row's name") << byId << replaced(byId, "Epee", "Sabre");
        QTest::newRow("a row's id") << byId << replaced(byId, "epee", "sabre");
        QTest::newRow("a name that is the key") << byName << replaced(byName, "Epee", "Sabre");
        QTest::newRow("a header's letter case") << byId << replaced(byId, "id,name,hull", "ID,Name,Hull");
        QTest::newRow("a column's name") << byId << replaced(byId, "hull", "toughness");
        QTest::newRow("a new column of ids") << byName << replaced(byId, "epee,", "s1,");
        QTest::newRow("to UTF-8") << replaced(byName, "Epee",
                                              "\xC9p\xE9"
                                              "e")
                                  << replaced(byName, "Epee", "Épée");
        QTest::newRow("from UTF-8") << replaced(byName, "Epee", "Épée")
                                    << replaced(byName, "Epee",
                                                "\xC9p\xE9"
                                                "e");
    }

    void anEditSurvivesAnyRespellingOfItsSheet()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const auto encodingOf = [](const QByteArray& sheet) {
            return sheet.isValidUtf8() ? QStringList() : QStringList{"--encoding", "windows-1252"};
        };
        for (const bool isOfFormat2 : {false, true}) {
            init();
            import("ships", before, encodingOf(before));
            const Id id = saved().parameters.ships.at(1).id;
            set("ship.hull", id, 35);
            if (isOfFormat2)
                forgetRows();
            const Json again = import("ships", after, encodingOf(after));
            QCOMPARE(again["gone"], Json::array());
            QCOMPARE(again["kept"], Json({id.text() + ":ship.hull"}));
            QCOMPARE(saved().parameters.ships.size(), 3U);
            command("push");
            QCOMPARE(m_scratch->read("ships.csv"), replaced(after, ",30,", ",35,"));
        }
    }

    void aPushFindsItsFieldInAnotherLetterCase()
    {
        importBoth();
        const QByteArray ships = replaced(twoShips, "id,name,hull", "ID,Name,Hull");
        m_scratch->write("ships.csv", ships);
        command("push", {"--set", "kite:ship.hull=35"});
        QCOMPARE(m_scratch->read("ships.csv"), replaced(ships, ",30,", ",35,"));
    }

    void aDeletedColumnIsNotMistakenForAnotherWithItsNumbers()
    {
        import("ships", "id,hull,crew\nkite,3,3\n");
        VERIFY_CONTAINS(warningsOf(import("ships", "id,crew\nkite,3\n")), "stays as it is");
        QCOMPARE(saved().links.at(0).field, "id=kite/hull");
    }

    void aChangeOnBothSidesWaitsForAnAnswer()
    {
        importBoth();
        set("ship.hull", "kite", 35);
        const QByteArray ships = replaced(twoShips, ",30,", ",40,");
        VERIFY_CONTAINS(warningsOf(import("ships", ships)), "Yours stays");
        QCOMPARE(command("pull")["kept"], Json({"kite:ship.hull"}));
        QCOMPARE(valueOf("ship.hull", "kite"), 35);
        VERIFY_CONTAINS(run({"push", presetPath()}).err, "changed from 30 to 40");
        import("ships", ships, {"--overwrite"});
        QCOMPARE(valueOf("ship.hull", "kite"), 40);
    }

    void aValueSetByHandIsNotReplacedByANewCellOrScale()
    {
        import("ships", "id,hull,mass\nkite,,2\ntug,90,8\n");
        set("ship.hull", "kite", 35);
        set("ship.mass", "kite", 3);
        import("ships", "id,hull,mass\nkite,30,2\ntug,90,8\n", {"--map", "mass=ship.mass*10"});
        QCOMPARE(valueOf("ship.hull", "kite"), 35);
        QCOMPARE(valueOf("ship.mass", "kite"), 3);
        QCOMPARE(valueOf("ship.mass", "tug"), 80);
        QCOMPARE(run({"push", presetPath()}).status, 2);
    }

    void aPullKeepsEditsUnlessItIsToldOtherwise()
    {
        importBoth();
        set("ship.hull", "kite", 35);
        m_scratch->write("ships.csv", replaced(twoShips, ",90,", ",95,"));
        VERIFY_CONTAINS(warningsOf(command("pull")), "kite:ship.hull. With --overwrite");
        QCOMPARE(valueOf("ship.hull", "kite"), 35);
        QCOMPARE(valueOf("ship.hull", "tug"), 95);
        command("pull", {"--overwrite"});
        QCOMPARE(valueOf("ship.hull", "kite"), 30);
    }

    void aNewLinkIsPulledUnlessItsValueWasEditedSince()
    {
        const QString sheet = m_scratch->write("ships.csv", twoShips);
        command("link", {"--parameter", "ship.hull", "--file", sheet, "--field", "id=kite/hull"});
        command("link", {"--parameter", "ship.mass", "--file", sheet, "--field", "id=kite/mass"});
        set("ship.mass", {}, 5);
        command("pull");
        QCOMPARE(valueOf("ship.hull", {}), 30);
        QCOMPARE(valueOf("ship.mass", {}), 5);
    }

    void whatASetHasPushedIsNotRevertedByTheNextPush()
    {
        import("ships", "id,hull,acceleration\nkite,30,150\n");
        command("push",
                {"--set", "kite:ship.hull=35", "--set", "kite:ship.mass=2", "--set", "kite:ship.drag=1"});
        const QByteArray pushed = "id,hull,acceleration\nkite,35,75\n";
        QCOMPARE(m_scratch->read("ships.csv"), pushed);
        QVERIFY(valueOf("ship.mass", "kite") == 1 && valueOf("ship.drag", "kite") == 0);

        const QByteArray preset = m_scratch->read("game.json");
        command("push");
        QCOMPARE(m_scratch->read("ships.csv"), pushed);
        QCOMPARE(m_scratch->read("game.json"), preset);
    }

    void aChangedListOfWeaponsIsMergedWithTheMounts()
    {
        importBoth();
        edit([](Preset& preset) {
            preset.parameters.ships.at(1).mounts.at(1).angle = 90;
            preset.parameters.ships.at(2).mounts.push_back({.weapon = topLevelMissile});
        });
        import("ships", replaced(replaced(twoShips, "flak", "laser flak"), "laser x2", "laser"));
        QCOMPARE(weaponsOf("kite"), "laser");
        QCOMPARE(weaponsOf("tug"), "flak missile laser");

        import("ships", replaced(twoShips, "laser x2", "flak"));
        QCOMPARE(weaponsOf("kite"), "flak");
        QCOMPARE(Key("mounts.angle", "kite").get(saved().parameters), 90);

        const QByteArray unarmed = replaced(twoShips, "laser x2", "none");
        VERIFY_CONTAINS(warningsOf(import("ships", unarmed)), "The mounts that you changed stay");
        QCOMPARE(weaponsOf("kite"), "flak");
        import("ships", unarmed, {"--overwrite"});
        QCOMPARE(weaponsOf("kite"), "");
    }

    void aListThatIsNoLongerFoundDisarmsNobody()
    {
        importBoth();
        VERIFY_CONTAINS(warningsOf(import("ships", replaced(twoShips, "weapons", "kit"))), "No row has");
        QCOMPARE(weaponsOf("kite"), "laser laser");
    }

    void renamedShipsAndWeaponsStayWithTheirRows()
    {
        import("weapons", twoWeapons);
        const QByteArray ships = "id,name,hull,bullet speed,weapons\nkite,Kite,30,500,laser\ntug,Tug,90,,\n";
        import("ships", ships);
        renameTo("kite", "hawk");
        renameTo("laser", "zap");
        import("ships", replaced(replaced(ships, "Kite,30,500,laser", "K,30,600,laser x2"), "Tug", "Barge"));
        QCOMPARE(weaponsOf("hawk"), "kite_gun zap zap");
        QCOMPARE(valueOf("gun.muzzle_velocity", "kite_gun"), 600);
        QCOMPARE(saved().parameters.ships.at(1).name, "Mine");
        QCOMPARE(saved().parameters.ships.at(2).name, "Barge");
    }

    void aDeletedShipComesBackOnlyWhenItIsAskedFor()
    {
        importBoth();
        edit([](Preset& preset) {
            Scenario none;
            removeShip(preset, none, 1);
        });
        QCOMPARE(import("ships", twoShips)["left_out"], Json({"kite"}));
        import("ships", twoShips, {"--rows", "kite"});
        QCOMPARE(weaponsOf("kite"), "laser laser");
        QCOMPARE(import("ships", twoShips)["left_out"], Json::array());
    }

    void aGamesGunAndMissileAreNotTheBuiltInOnes()
    {
        for (const bool areShipsFirst : {false, true}) {
            init();
            const QByteArray ships = "id,hull,weapons\nkite,30,gun missile\n";
            if (areShipsFirst)
                import("ships", ships);
            import("weapons", "id,damage\ngun,7\nmissile,9\n");
            if (!areShipsFirst)
                import("ships", ships);
            const Parameters preset = saved().parameters;
            QCOMPARE(preset.ships.at(1).mounts.size(), 2U);
            QCOMPARE(preset.weapons.at(preset.ships[1].mounts[0].weapon).damage(), 7);
            QCOMPARE(preset.weapons.at(preset.ships[1].mounts[1].weapon).damage(), 9);
            QVERIFY(std::ranges::equal(std::views::counted(preset.weapons.begin(), 2), Parameters().weapons));
        }
    }

    void aWeaponThatIsNotFoundDoesNoDamageAndIsNamedEachTime()
    {
        import("ships", twoShips);
        VERIFY_CONTAINS(warningsOf(import("weapons", "id,damage\nlaser,2\n")), "flak");
        VERIFY_CONTAINS(warningsOf(import("ships", twoShips)), "flak");
        QCOMPARE(valueOf("gun.damage", "flak"), 0);

        VERIFY_CONTAINS(warningsOf(import("ships", replaced(twoShips, "laser x2", "lance"))), "is left out");
        QCOMPARE(weaponsOf("kite"), "");
    }

    void godotsDefaultDampIsTheProjects()
    {
        const auto setDefault = [this](const QByteArray& damp) {
            m_scratch->write("project.godot",
                             "[physics]\r\n\r\n3d/default_linear_damp=9\r\n2d/default_linear_damp=" + damp +
                                 "\r\n");
        };
        setDefault("0.25");
        QDir(m_scratch->path()).mkdir("ships");
        const QByteArray scene = sample("trouble/damping.tscn");
        m_scratch->write("ships/a.tscn", scene);
        m_scratch->write("ships/b.tscn", scene + "linear_damp_mode = 1\n");
        command("import", {m_scratch->filePath("ships"), "--as", "ships"});
        QCOMPARE(valueOf("ship.drag", "a"), 0.65);
        QCOMPARE(valueOf("ship.drag", "b"), 0.4);

        setDefault("0.0");
        command("pull");
        QCOMPARE(valueOf("ship.drag", "a"), 0.4);
        command("push", {"--set", "a:ship.drag=0.7"});
        QCOMPARE(m_scratch->read("ships/a.tscn"), replaced(scene, "0.4", "0.7"));

        const Linked ofFormat2("a.tscn", scene,
                               {.parameter = Key("ship.drag"), .field = ".:linear_damp", .offset = 0.1});
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        ofFormat2.scratch.write("project.godot", utf16(QStringLiteral("2d/default_linear_damp=0.25\n")));
        QCOMPARE(pull(ofFormat2.preset, ofFormat2.home).changes.at(0).after, 0.65);
    }
};

TEST_SUITE(ReimportTest)
#include "reimport_test.moc"
