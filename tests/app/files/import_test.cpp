#include "game/import/import_dialog.h"
#include "game/import/import_preview.h"
#include "game/link_table.h"
#include "import/loadout.h"
#include "parameters/value_field.h"
#include "support/command.h"
#include "support/files/linking.h"
#include "support/suites.h"
#include "support/window_test.h"

#include <QDir>
#include <QLabel>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Made up, with the habits of real sheets: ids that are numbers, radians, an acceleration per tick, and
/// counts.
const QByteArray shipSheet = "id,name,faction,turn,accel,max_speed,armor,upgrades\r\n"
                             "0,Skiff,1,3,1,100,10,1x2\r\n"
                             "1,Big Barge,0,0.7,0.5,75,45,0x1 2x3\r\n";
const QByteArray weaponSheet = "id,remark,damage,projectile_velocity,cooldown,guided_turn\n"
                               "0,Pop Gun,5,150,2,\n"
                               "1,Heater,4,200,0.5,\n"
                               "2,Hound,10,450,4,3.5\n";

} // namespace

class ImportTest : public WindowTest {
    Q_OBJECT

    QString presetPath() const { return scratch().filePath("game.json"); }
    Preset saved() const { return loadPreset(presetPath()); }
    double savedValue(const char* row, const Id& owner) const
    {
        return Key(row, owner).get(saved().parameters);
    }

    /// Into a preset that starts empty.
    Result import(const QString& file, const QString& options) const
    {
        if (!QFile::exists(presetPath()))
            scratch().write("game.json", presetText());
        return run(QStringList{"import", presetPath(), scratch().filePath(file), "--json"} +
                   options.split(u' '));
    }

    QStringList weaponsOf(const Id& ship) const
    {
        const Parameters preset = saved().parameters;
        QStringList ids;
        for (const Mount& mount : preset.ships[preset.findShip(ship).value_or(0)].mounts)
            ids += QString::fromStdString(preset.weaponOf(mount).id.text());
        return ids;
    }

private slots:
    void twoSheetsBecomeAnArmedRosterInEitherOrder_data()
    {
        QTest::addColumn<bool>("areShipsFirst");
        QTest::newRow("weapons first") << false;
        QTest::newRow("ships first") << true;
    }

    void twoSheetsBecomeAnArmedRosterInEitherOrder()
    {
        QFETCH(const bool, areShipsFirst);
        scratch().write("ships.csv", shipSheet);
        scratch().write("weapons.csv", weaponSheet);
        if (!areShipsFirst)
            QCOMPARE(import("weapons.csv", "--as weapons").json()["weapons"][0]["name"], "Pop Gun");
        const Json ships = import("ships.csv", "--as ships").json();
        QCOMPARE(ships["ships"][1], Json({{"id", "big_barge"}, {"name", "Big Barge"}, {"new", true}}));
        QCOMPARE(ships["unmapped"], Json({"faction"}));
        QCOMPARE(savedValue("ship.thrust", "skiff"), 60);
        QCOMPARE(savedValue("ship.hull", "big_barge"), 45);
        COMPARE_WITHIN(savedValue("ship.turn_rate", "skiff"), 171.9, 0.1);

        for (const char* ship : {"skiff", "big_barge"})
            QCOMPARE(weaponsOf(ship), QStringList{"gun"});
        QCOMPARE(import("ships.csv", "--as ships --map upgrades=mounts").status, 0);
        if (areShipsFirst)
            import("weapons.csv", "--as weapons");
        QCOMPARE(weaponsOf("skiff"), (QStringList{"heater", "heater"}));
        QCOMPARE(weaponsOf("big_barge"), (QStringList{"pop_gun", "hound", "hound", "hound"}));
        QCOMPARE(savedValue("gun.fire_rate", "heater"), 2);
        QCOMPARE(savedValue("missile.interval", "hound"), 4);
        QCOMPARE(savedValue("missile.speed", "hound"), 450);
        QCOMPARE(saved().parameters.weapons.size(), 5U);

        QCOMPARE(
            run({"push", presetPath(), "--set", "skiff:ship.thrust=90", "--set", "hound:missile.interval=3"})
                .status,
            0);
        QCOMPARE(scratch().read("ships.csv"), replaced(shipSheet, "3,1,100", "3,1.5,100"));
        QCOMPARE(scratch().read("weapons.csv"), replaced(weaponSheet, "450,4", "450,3"));
    }

    void importingAgainBringsNewRowsAndKeepsTheMappingAndTheEdits()
    {
        scratch().write("ships.csv", "id,vmax,hp\nkite,10,1\ntug,20,2\nowl,40,4\n");
        import("ships.csv", "--as ships --map vmax=ship.max_speed*10 --map HP=ship.hull --rows Kite,tug");
        Preset edited = saved();
        QCOMPARE(edited.parameters.ships.size(), 3U);
        Key("ship.hull", "kite").set(edited.parameters, 7);
        saveFile(presetPath(), edited);

        scratch().write("ships.csv", "id,vmax,hp\nwren,30,3\nkite,11,1\nowl,40,4\n");
        const Json again = import("ships.csv", "--as ships").json();
        QCOMPARE(again["ships"][0]["new"], true);
        QCOMPARE(again["ships"][1]["new"], false);
        QCOMPARE(again["gone"], Json({"tug"}));
        QCOMPARE(again["left_out"], Json({"owl"}));
        QCOMPARE(savedValue("ship.max_speed", "wren"), 300);
        QCOMPARE(savedValue("ship.max_speed", "kite"), 110);
        QCOMPARE(savedValue("ship.hull", "kite"), 7);
        QCOMPARE(saved().imports.size(), 1U);
    }

    void aJsonListBringsItsMounts()
    {
        scratch().write("fleet.json", sample("trouble/fleet.json"));
        QCOMPARE(import("fleet.json", "--as ships").json()["ships"].size(), 2U);
        QCOMPARE(weaponsOf("kite") + weaponsOf("tug"), (QStringList{"popgun", "popgun", "flak"}));
        run({"push", presetPath(), "--set", "kite:ship.max_speed=300"});
        QCOMPARE(scratch().read("fleet.json"), replaced(sample("trouble/fleet.json"), "310.0", "300.0"));

        scratch().write("all.json", R"({"weapons": {"zap": {"damage": 3}, "pow": {"damage": 4}},
                                        "ships": [{"name": "Owl", "hull": 5, "guns": [{"id": "pow", "count": 2}]}]})");
        QCOMPARE(import("all.json", "--as weapons").json()["weapons"].size(), 2U);
        import("all.json", "--as ships");
        QCOMPARE(weaponsOf("owl"), (QStringList{"pow", "pow"}));
    }

    void jsonWithAllItsNumbersInQuotesIsRead()
    {
        scratch().write("quoted.json", R"([{"id": "7", "name": "Owl", "mass": "2", "hull": "5"}])");
        import("quoted.json", "--as ships");
        QCOMPARE(savedValue("ship.hull", "owl"), 5);
    }

    void textInPlaceOfANumberInJsonIsNamed()
    {
        scratch().write("quoted.json", R"([{"id": "a", "mass": 2, "hull": "5"}])");
        VERIFY_CONTAINS(import("quoted.json", "--as ships").err, "is in quotes");
        scratch().write("gaps.json", R"([{"id": "a", "hull": 5}, {"id": "b", "hull": NaN, "mass": 2},
                                         {"id": "c", "hull": "n/a", "mass": 2}])");
        QCOMPARE(import("gaps.json", "--as ships").err.count("is no number"), 2);
    }

    void eachFileOfAFolderIsAShipWithItsOwnGunAndItsEnginesDrag()
    {
        QDir(scratch().path()).mkdir("ships");
        scratch().write("ships/Corvette.prefab", sample("Corvette.prefab"));
        scratch().write("ships/Corvette.prefab.meta", "guid: 1");
        scratch().write("ships/sloop.tscn", sample("trouble/damping.tscn"));
        QCOMPARE(
            import("ships", "--as ships --map linear_damp=ship.drag --map muzzleVelocity=gun.muzzle_velocity")
                .status,
            0);
        QCOMPARE(savedValue("gun.muzzle_velocity", "corvette_gun"), 88);
        QCOMPARE(weaponsOf("corvette"), QStringList{"Corvette_gun"});
        const Json metrics =
            run({"metrics", presetPath(), "--ship", "sloop", "--set", "sloop:ship.thrust=150", "--json"})
                .json();
        COMPARE_WITHIN(metrics["metrics"]["top_speed"].get<double>(), 300, 0.01);

        QFile::remove(scratch().filePath("ships/sloop.tscn"));
        QCOMPARE(import("ships", "--as ships").json()["gone"], Json({"sloop"}));
    }

    void theTroublesomeSheetsImportAsTheyShould()
    {
        for (const char* name : {"total-row.csv", "ragged.csv", "windows-1252.csv", "weapon-sheet.csv"})
            scratch().write(name, sample(QString("trouble/") + name));
        const Result total = import("total-row.csv", "--as ships");
        QCOMPARE(total.json()["ships"].size(), 3U);
        VERIFY_CONTAINS(total.err, "is no number");
        QCOMPARE(import("ragged.csv", "--as ships").json()["ships"].size(), 1U);
        VERIFY_CONTAINS(import("windows-1252.csv", "--as ships").err, "--encoding");
        QCOMPARE(import("windows-1252.csv", "--as ships --encoding windows-1252").json()["ships"][0]["name"],
                 "Épée");
        QCOMPARE(import("weapon-sheet.csv", "--as weapons").json()["unmapped"], Json({"turn rate"}));
        COMPARE_NEAR(savedValue("gun.lifetime", "popgun"), 650.0 / 820);
        QCOMPARE(run({"pull", presetPath(), "--json"}).json()["changes"], Json::array());
    }

    void badInputIsRefusedAndChangesNothing()
    {
        scratch().write("ships.csv", shipSheet);
        scratch().write("twice.csv", "id,hull\na,1\na,2\n");
        QByteArray many = "id,hull\n";
        for (int row = 0; row <= 1000; ++row)
            many += 's' + QByteArray::number(row) + ",1\n";
        scratch().write("many.csv", many);
        scratch().write("vast.csv", "id,hull\n" + QByteArray("a,1\n").repeated(mostImportRows + 1));
        scratch().write("vast.json", '[' + QByteArray(R"({"hull": 1},)").repeated(mostImportRows + 1) + ']');
        for (const auto& [file, options, words] : std::vector<std::array<const char*, 3>>{
                 {"ships.csv", "--as rocks", "ships"},
                 {"ships.csv", "--as ships --map acel=ship.thrust", "accel"},
                 {"ships.csv", "--as ships --map accel", "FIELD=KEY"},
                 {"ships.csv", "--as ships --map accel=world.width", "not a number of what"},
                 {"ships.csv", "--as weapons --map accel=ship.thrust", "not a number of what"},
                 {"ships.csv", "--as ships --map accel=ship.thrust*0", "cannot be 0"},
                 {"ships.csv", "--as ships --map guns=mounts", "no row has"},
                 {"ships.csv", "--as ships --rows 9", "no row"},
                 {"ships.csv", "--as weapons", "nothing to import"},
                 {"twice.csv", "--as ships", "Several rows"},
                 {"vast.csv", "--as ships", "more than 20000 rows"},
                 {"vast.json", "--as ships", "more than 20000 rows"},
                 {"many.csv", "--as ships", "at most 1000"}}) {
            const Result result = import(file, options);
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, words);
        }
        QCOMPARE(scratch().read("game.json"), presetText());
    }

    void aListOfWeaponsIsReadInTheWaysThatPeopleWriteOne()
    {
        const auto read = [](const char* text) {
            return parseLoadout(text, [](const QString& name) { return name == "Twin cannon"; });
        };
        const std::vector<LoadoutItem> expected{{"pop", 2}, {"flak"}};
        for (const char* text : {"pop x2, flak", "pop*2 flak", "2x pop; flak", "pop (2) | flak", "pop:2+flak",
                                 "2 × pop flak", "pop x 2 flak"})
            QVERIFY2(read(text) == expected, text);
        QCOMPARE(read("6x1 14x5"), (std::vector<LoadoutItem>{{"6", 1}, {"14", 5}}));
        QCOMPARE(read("Twin cannon x2, phoenix2"),
                 (std::vector<LoadoutItem>{{"Twin cannon", 2}, {"phoenix2"}}));
        QVERIFY(read("none").empty());
    }

    void theWindowMapsOncePreviewsAndMarksWhatIsLinked()
    {
        scratch().write("ships.csv", shipSheet);
        open(Preset{});
        chooseInNextFileDialog(scratch().filePath("ships.csv"));
        QStringList remarks;
        onNextDialog<ImportDialog>([&](ImportDialog& dialog) {
            auto& preview = child<ImportPreview>({}, &dialog);
            auto& turnScale =
                static_cast<ValueField&>(*child<LinkTable>({}, &dialog).cellWidget(1, LinkTable::Factor));
            for (const char* scale : {"1", "60"}) {
                turnScale.selectAll();
                QTest::keyClicks(&turnScale, scale);
                QTest::keyClick(&turnScale, Qt::Key_Return);
                remarks += preview.item(0, preview.columnCount() - 1)->text();
            }
            preview.item(1, 0)->setCheckState(Qt::Unchecked);
            dialog.accept();
        });
        trigger("import_ships");
        QCOMPARE(remarks, (QStringList{"It turns 3° a second.", ""}));
        QCOMPARE(document().parameters().ships.size(), 2U);
        QCOMPARE(Key("ship.turn_rate", "skiff").get(document().parameters()), 180);

        document().setEditedShip("skiff");
        VERIFY_CONTAINS(child<QLabel>("link_mark", &child<QWidget>("skiff:ship.thrust")).toolTip(),
                        "ships.csv, Skiff (0)");
        QVERIFY(child<QLabel>("link_mark", &child<QWidget>("skiff:ship.mass")).isHidden());
        trigger("show_roster");
        const RosterModel& table = child<RosterTable>("ship_table").roster();
        VERIFY_CONTAINS(table.index(1, 2).data(Qt::ToolTipRole).toString(), "ships.csv, Skiff (0)");

        emit static_cast<QMenu*>(child<QMenu>("import_again").parent())->aboutToShow();
        onNextDialog<ImportDialog>([this](ImportDialog& dialog) {
            auto& preview = child<ImportPreview>({}, &dialog);
            const bool staysUnticked = preview.ticks() == std::vector{true, false};
            preview.item(1, 0)->setCheckState(Qt::Checked);
            dialog.accept();
            QVERIFY(staysUnticked);
        });
        child<QMenu>("import_again").actions().constFirst()->trigger();
        QCOMPARE(Key("ship.turn_rate", "big_barge").get(document().parameters()), 42);
        QCOMPARE(document().undoStack().count(), 2);
    }
};

TEST_SUITE(ImportTest)
#include "import_test.moc"
