#include "answers/pickers.h"
#include "game/link_dialog.h"
#include "game/link_table.h"
#include "game/push_dialog.h"
#include "parameters/value_field.h"
#include "support/command.h"
#include "support/scenes/small_fleet.h"
#include "support/suites.h"
#include "support/values.h"
#include "support/window_test.h"

#include <QCheckBox>
#include <QDir>
#include <QLabel>

using namespace driftlab;
using namespace driftlab::testing;

class LinkingTest : public WindowTest {
    Q_OBJECT

    QByteArray placeSample(const QString& name) const
    {
        const QByteArray bytes = readBytes(DRIFTLAB_TESTS_FOLDER "/samples/" + name);
        scratch().write(name, bytes);
        return bytes;
    }

    /// Goes on to accept the dialog, and to answer the offer to fit the scenario.
    void link(const QString& name, QMessageBox::StandardButton fit,
              const std::function<void(LinkDialog&)>& adjust = {})
    {
        chooseInNextFileDialog(scratch().filePath(name));
        onNextDialog<LinkDialog>([adjust](LinkDialog& dialog) {
            if (adjust)
                adjust(dialog);
            dialog.accept();
            if (dialog.isVisible())
                qFatal("the dialog refused");
        });
        answerNextMessage(fit);
        trigger("link");
    }

    /// Returns the dialog's rows and remarks.
    QString push(const std::function<void(PushDialog&)>& answer = &QDialog::accept)
    {
        QStringList texts;
        onNextDialog<PushDialog>([&](PushDialog& dialog) {
            const auto& table = child<QTableWidget>({}, &dialog);
            for (int cell = 0; cell < table.rowCount() * table.columnCount(); ++cell)
                texts += table.item(cell / table.columnCount(), cell % table.columnCount())->text();
            texts += child<QLabel>("remarks", &dialog).text();
            answer(dialog);
        });
        trigger("push");
        return texts.join(" | ");
    }

    /// Links the next row of the sheet that is linked already, with what the dialog then offers.
    void linkNextRow(const QString& name, std::optional<QMessageBox::StandardButton> answer = {})
    {
        chooseInNextFileDialog(scratch().filePath(name));
        onNextDialog<LinkDialog>([this, answer](LinkDialog& dialog) {
            QTest::keyClick(&child<QComboBox>("owner", &dialog), Qt::Key_Down);
            if (answer)
                answerNextMessage(*answer);
            dialog.accept();
            if (dialog.isVisible())
                dialog.reject();
        });
        trigger("link");
    }

private slots:
    void valuesThatComeBackFromAGoToTheirOwnRow()
    {
        scratch().write("ships.csv", "name,top speed\nKite,10\nBarge,20\n");
        open(Preset{});
        link("ships.csv", QMessageBox::Cancel);
        trigger("pin");
        linkNextRow("ships.csv");
        QCOMPARE(document().parameters().player().ship.maxSpeed, 20);
        document().swapWithPin();
        QCOMPARE(child<QLabel>("links").text(), "Linked to ships.csv");
        document().setParameter({Key("ship.max_speed"), 11}, Document::Gesture::Single);
        VERIFY_CONTAINS(push(), "ships.csv, Kite | 10 → 11");
        document().swapWithPin();
        QCOMPARE(document().preset().links.at(0).row, "Barge");
    }

    void anotherRowKeepsTheScalesAndAsksAboutEdits()
    {
        scratch().write("ships.csv", "name,top speed\nKite,10\nBarge,20\n");
        open(Preset{});
        link("ships.csv", QMessageBox::Cancel, [this](LinkDialog& dialog) {
            auto& scale =
                static_cast<ValueField&>(*child<LinkTable>({}, &dialog).cellWidget(0, LinkTable::Factor));
            scale.selectAll();
            QTest::keyClicks(&scale, "3");
            QTest::keyClick(&scale, Qt::Key_Return);
        });
        document().setParameter({Key("ship.max_speed"), 33}, Document::Gesture::Single);
        linkNextRow("ships.csv", QMessageBox::Cancel);
        VERIFY_CONTAINS(lastMessage(), "not been pushed");
        QCOMPARE(document().parameters().player().ship.maxSpeed, 33);
        linkNextRow("ships.csv", QMessageBox::Ok);
        QCOMPARE(document().parameters().player().ship.maxSpeed, 60);
    }

    void aPushAsksAboutEachConflictAndOffersTidyValues()
    {
        scratch().write("ships.csv", "name,top speed,mass,drag\nKite,10,2,0.5\n");
        open(Preset{});
        link("ships.csv", QMessageBox::Cancel);
        document().setValues(
            {{{Key("ship.max_speed"), 11}, {Key("ship.mass"), 3}, {Key("ship.drag"), 2.05016667}}},
            Document::Gesture::Single);
        scratch().write("ships.csv", "name,top speed,mass,drag\nKite,12,4,0.5\n");
        push([this](PushDialog& dialog) {
            for (int index = 0; QComboBox* choice : dialog.findChildren<QComboBox*>())
                choice->setCurrentIndex(index++);
            auto& tidy = child<QCheckBox>({}, &dialog);
            tidy.setChecked(QTest::qWaitFor([&tidy] { return tidy.isVisible(); }));
            dialog.accept();
        });
        QCOMPARE(scratch().read("ships.csv"), "name,top speed,mass,drag\nKite,11,4,2.05\n");
        QCOMPARE(document().parameters(), (Values{.ship = {.mass = 4, .maxSpeed = 11, .drag = 2.05}}));
        QCOMPARE(child<QLabel>("links").text(), "Linked to ships.csv");
    }

    void aPrefabIsLinkedTunedAndPushed()
    {
        QByteArray prefab = placeSample("Corvette.prefab");
        open(Preset{});
        link("Corvette.prefab", QMessageBox::Ok);
        QCOMPARE(document().parameters(),
                 (Values{.ship = {.thrust = 420, .mass = 3, .maxSpeed = 35, .drag = 0.25},
                         .gun = {.muzzleVelocity = 88}}));
        QVERIFY(document().isModified(FileKind::Scenario));
        QCOMPARE(child<QLabel>("links").text(), "Linked to Corvette.prefab");

        enter(child<ValueField>("top_speed"), "42");
        settle();
        press(Qt::Key_Return);
        QCOMPARE(child<QLabel>("links").text(), "Linked to Corvette.prefab: 1 to push");
        document().setParameter({Key("gun.spread"), 3}, Document::Gesture::Single);
        const QString asked = push(&QDialog::reject);
        VERIFY_CONTAINS(asked, "Max speed | Corvette.prefab, Corvette: MonoBehaviour | 35 → 42");
        VERIFY_CONTAINS(asked, "left out: Spread.");
        document().undoStack().undo();
        QCOMPARE(scratch().read("Corvette.prefab"), prefab);
        push();
        QCOMPARE(scratch().read("Corvette.prefab"),
                 QByteArray(prefab).replace("topSpeed: 35", "topSpeed: 42"));

        // An undo does not forget what the file holds, so the old value can be pushed back.
        document().undoStack().undo();
        push();
        QCOMPARE(scratch().read("Corvette.prefab"), prefab);

        scratch().write("Corvette.prefab", prefab.replace("m_Mass: 3", "m_Mass: 4"));
        answerNextMessage(QMessageBox::Ok);
        trigger("push");
        VERIFY_CONTAINS(lastMessage(), "changed from 3 to 4");
        trigger("pull");
        QCOMPARE(document().parameters().player().ship.mass, 4.0);
    }

    void aPullAsksBeforeItReplacesAnEdit()
    {
        scratch().write("ships.csv", "name,top speed,hull\nKite,10,5\n");
        open(Preset{});
        link("ships.csv", QMessageBox::Cancel);
        document().setParameter({Key("ship.max_speed"), 11}, Document::Gesture::Single);
        scratch().write("ships.csv", "name,top speed,hull\nKite,10,6\n");
        answerNextMessage(QMessageBox::Cancel);
        trigger("pull");
        VERIFY_CONTAINS(lastMessage(), "You have changed Ship: Max speed");
        QCOMPARE(document().parameters(), (Values{.ship = {.maxSpeed = 11, .hull = 6}}));
        answerNextMessage(QMessageBox::Ok);
        trigger("pull");
        QCOMPARE(document().parameters(), (Values{.ship = {.maxSpeed = 10, .hull = 6}}));
    }

    void tabGoesThroughTheTableAndOnToTheButtons()
    {
        placeSample("Corvette.prefab");
        QStringList stops;
        link("Corvette.prefab", QMessageBox::Cancel, [&](LinkDialog& dialog) {
            child<QComboBox>("owner", &dialog).setFocus();
            while (stops.size() < 100 && !stops.contains("QPushButton")) {
                QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
                stops += dialog.focusWidget()->metaObject()->className();
            }
        });
        QVERIFY(stops.contains("driftlab::ValueField"));
        QCOMPARE(stops.last(), "QPushButton");
    }

    void aSheetAsksWhatIsInDoubtAndForItsRow()
    {
        scratch().write("ships.csv", "name;accel;top speed\nKite;1.500;10\nBarge;2.250;20\n");
        open(Preset{});
        link("ships.csv", QMessageBox::Cancel, [this](LinkDialog& dialog) {
            VERIFY_CONTAINS(child<QLabel>("problem", &dialog).text(), "fraction or thousands");
            QTest::keyClick(&child<QComboBox>("decimal_mark", &dialog), Qt::Key_Down);
            QTest::keyClick(&child<QComboBox>("owner", &dialog), Qt::Key_Down);
            const auto& table = child<LinkTable>({}, &dialog);
            auto& scale = static_cast<ValueField&>(*table.cellWidget(0, LinkTable::Factor));
            scale.selectAll();
            QTest::keyClicks(&scale, "60");
            QTest::keyClick(&scale, Qt::Key_Return);
            QCOMPARE(table.item(0, LinkTable::Result)->text(), "135 kg·u/s²");
        });
        QCOMPARE(document().parameters(), (Values{.ship = {.thrust = 135, .maxSpeed = 20}}));

        trigger("push_on_save");
        enter(field("ship.thrust"), "150");
        trigger("save");
        QCOMPARE(scratch().read("ships.csv"), "name;accel;top speed\nKite;1.500;10\nBarge;2.500;20\n");
        QVERIFY(!window().isWindowModified());
        QCOMPARE(run({"pull", scratch().filePath("preset.json"), "--json"}).json()["changes"], Json::array());
    }

    void eachShipIsLinkedToItsOwnRowOfOneSheet()
    {
        scratch().write("ships.csv",
                        "name,acceleration,mass,muzzle velocity\nMoth,30,2,111\nBrute,10,8,700\n");
        open(smallFleet());
        document().setEditedShip("brute");
        link("ships.csv", QMessageBox::Cancel, [this](LinkDialog& dialog) {
            const auto& table = child<LinkTable>({}, &dialog);
            QCOMPARE(table.item(0, LinkTable::Result)->text(), "80 kg·u/s²");
            QCOMPARE(static_cast<QComboBox*>(table.cellWidget(2, LinkTable::Parameter))->currentText(),
                     "Slug: Muzzle velocity");
        });
        document().setEditedShip("moth");
        chooseInNextFileDialog(scratch().filePath("ships.csv"));
        onNextDialog<LinkDialog>([](LinkDialog& dialog) { dialog.accept(); });
        trigger("link");

        Parameters expected = smallFleet().parameters;
        const std::vector<Setting> pulled{{Key("ship.thrust", "brute"), 80},
                                          {Key("ship.mass", "brute"), 8},
                                          {Key("gun.muzzle_velocity", "slug"), 700},
                                          {Key("ship.thrust", "moth"), 60},
                                          {Key("ship.mass", "moth"), 2}};
        applySettings(expected, pulled);
        QVERIFY(document().parameters() == expected);
        QCOMPARE(document().preset().links.size(), pulled.size());
    }

    void theEditedShipIsExportedAndStaysTheOneOnSave()
    {
        open(smallFleet());
        const ShipDefinition ship = document().parameters().ships.back();
        document().setEditedShip(ship.id);
        QDir(scratch().path()).mkdir("game");
        chooseInNextFileDialog(scratch().filePath("game"));
        trigger("godot4_demo");
        QVERIFY(!scratch().read("game/project.godot").isEmpty());

        trigger("export_on_save");
        document().setEditedShip(playerId);
        document().setParameter({Key("ship.thrust", ship.id), 77}, Document::Gesture::Single);
        trigger("save");
        VERIFY_CONTAINS(scratch().read("game/driftlab/tuning.gd"), "@export var ship_thrust = 77.0\n");
    }

    void anExportIsRepeatedOnSave()
    {
        open(Preset{});
        QDir(scratch().path()).mkdir("game");
        chooseInNextFileDialog(scratch().filePath("game"));
        trigger("godot4");
        VERIFY_CONTAINS(scratch().read("game/tuning.gd"), "@export var ship_thrust = 100.0\n");
        trigger("export_on_save");
        enter(field("ship.thrust"), "150");
        trigger("save");
        VERIFY_CONTAINS(scratch().read("game/tuning.gd"), "@export var ship_thrust = 150.0\n");
    }

    void theCommandLineLinksPullsAndPushes()
    {
        const QByteArray fleet = placeSample("fleet.csv");
        const QString sheet = scratch().filePath("fleet.csv");
        const QString preset = scratch().write("p.json", presetText());
        VERIFY_CONTAINS(run({"fields", sheet, "--row", "barge"}).err, "several rows");
        const Json field = run({"fields", sheet, "--row", "BARGE_B", "--json"}).json()["fields"][0];
        QCOMPARE(field["line"], 8);
        QCOMPARE(field["suggests"], "ship.max_speed");

        const QString address = QString::fromStdString(field["address"].get<std::string>());
        const Json link = run({"link", preset, "--parameter", "ship.max_speed", "--file", sheet, "--field",
                               address, "--scale", "2", "--json"})
                              .json();
        QCOMPARE(link["file"], "fleet.csv");
        QCOMPARE(link["pulled"], 75.5);
        QCOMPARE(
            run({"pull", preset, "--json"}).json()["changes"],
            Json::parse(
                R"json([{"parameter": "ship.max_speed", "file": "fleet.csv", "row": "Barge (barge_b)", "before": 200, "after": 151}])json"));

        QCOMPARE(run({"push", preset, "--set", "ship.max_speed=161", "--dry-run", "--json"})
                     .json()["changes"][0]["after"],
                 80.5);
        QCOMPARE(scratch().read("fleet.csv"), fleet);
        QCOMPARE(run({"push", preset, "--set", "ship.max_speed=161"}).status, 0);
        QCOMPARE(scratch().read("fleet.csv"), QByteArray(fleet).replace("75,5", "80,5"));
        QCOMPARE(loadPreset(preset).parameters.player().ship.maxSpeed, 161.0);
        QCOMPARE(run({"push", preset}).status, 0);
        QCOMPARE(scratch().read("fleet.csv"), QByteArray(fleet).replace("75,5", "80,5"));

        QCOMPARE(run({"link", preset, "--parameter", "ship.mass", "--file", sheet, "--field", "id=gone/mass"})
                     .status,
                 2);
        const QDir folder(scratch().filePath("a/b"));
        const Json exported =
            run({"export", preset, "--engine", "Unity", "--out", folder.path(), "--json"}).json();
        QCOMPARE(std::ssize(exported["files"]),
                 folder.entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size());
        VERIFY_CONTAINS(run({"export", preset, "--engine", "unreal", "--out", scratch().path()}).err,
                        "godot4");
    }
};

TEST_SUITE(LinkingTest)
#include "linking_test.moc"
