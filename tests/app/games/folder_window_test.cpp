#include "analysis/duels/matrix.h"
#include "game/folder/folder_dialog.h"
#include "game/folder/roster_tree.h"
#include "game/push_dialog.h"
#include "model/editing/built_ins.h"
#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"
#include "support/window_test.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

class FolderWindowTest : public WindowTest {
    Q_OBJECT

    static void awaitReading(const FolderDialog& dialog)
    {
        if (!QTest::qWaitFor([&dialog] { return !dialog.isBusy(); }, 30'000))
            qFatal("the folder is never read");
    }

    /// Works the dialog once it has read the folder.
    void whenRead(const std::function<void(FolderDialog&)>& work)
    {
        onNextDialog<FolderDialog>([work](FolderDialog& dialog) {
            awaitReading(dialog);
            work(dialog);
        });
    }

    void drop(const QString& folder)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(folder)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent dropped({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&window(), &enter);
        QCoreApplication::sendEvent(&window(), &dropped);
        QCoreApplication::processEvents();
    }

    static void choose(QComboBox& box, const QString& start)
    {
        box.setCurrentIndex(box.findText(start, Qt::MatchStartsWith));
        emit box.activated(box.currentIndex());
    }

    /// Answers the last line of the audit, and gives what its button said.
    QString sayWhetherShip(FolderDialog& dialog, const QString& ship)
    {
        auto& audit = child<QTreeWidget>("audit", &dialog);
        audit.setCurrentItem(audit.topLevelItem(audit.topLevelItemCount() - 1));
        choose(child<QComboBox>("answer_ship", &dialog), ship);
        auto& button = child<QPushButton>("answer_whether_ship", &dialog);
        QString text = button.isVisibleTo(&dialog) ? button.text() : QString();
        button.click();
        awaitReading(dialog);
        return text;
    }

private slots:
    void aDroppedFolderBecomesTheRosterInOneUndoStep()
    {
        const GameCopy game("godot");
        const Preset before = document().preset();
        QStringList shown;
        whenRead([&](FolderDialog& dialog) {
            QTreeWidgetItem* mule = child<GameRosterTree>({}, &dialog).topLevelItem(2);
            mule->setExpanded(true);
            shown = {mule->text(1), mule->child(3)->text(2)};
            dialog.accept();
        });
        drop(game.folder());
        QCOMPARE(shown, (QStringList{"slugger, blaster", "mule.tscn, line 14"}));
        QCOMPARE(Key("ship.hull", "mule").get(document().parameters()), 140);
        QVERIFY(child<QAction>("show_roster").isChecked());
        document().undoStack().setIndex(0);
        QVERIFY(document().preset() == before);
    }

    void anAnswerServesAllItsKindAndStaysInTheRecipe()
    {
        const GameCopy game;
        game.write(
            "ships.json",
            R"([{"id": "kite", "hp": 9, "max_speed": 200, "accel": 90, "hit_radius": 9, "reverse_ratio": 1, "agility": 2, "gun_damage": 1, "fire_rate": 3, "bullet_speed": 900, "bullet_life": 1},
                                     {"id": "tug", "hp": 9, "max_speed": 100, "accel": 90, "hit_radius": 9, "reverse_ratio": 1, "agility": 1, "gun_damage": 2, "fire_rate": 3, "bullet_speed": 900, "bullet_life": 1}])");
        QList<int> doubts;
        QString result;
        chooseInNextFileDialog(game.folder());
        whenRead([&](FolderDialog& dialog) {
            doubts += child<QTreeWidget>("audit", &dialog).topLevelItemCount();
            choose(child<QComboBox>("answer_field", &dialog), "agility");
            choose(child<QComboBox>("answer_unit", &dialog), "degrees in a frame");
            result = child<QLabel>("answer_result", &dialog).text();
            QTest::keyClick(&child<QLineEdit>("answer_formula", &dialog), Qt::Key_Return);
            awaitReading(dialog);
            doubts += child<QTreeWidget>("audit", &dialog).topLevelItemCount();
            dialog.accept();
        });
        trigger("open_game");
        QCOMPARE(doubts, (QList{1, 0}));
        VERIFY_CONTAINS(result, "120");
        QCOMPARE(Key("ship.turn_rate", "tug").get(document().parameters()), 60);

        game.replace("ships.json", "\"agility\": 1", "\"agility\": 3");
        whenRead([](FolderDialog& dialog) { dialog.accept(); });
        trigger("open_game_again");
        QCOMPARE(Key("ship.turn_rate", "tug").get(document().parameters()), 180);
    }

    void aShipThatOnlyCodeArmsIsGivenAWeapon()
    {
        const GameCopy game;
        game.write(
            "ships.ini",
            "[barge]\nhp = 9\nmax_speed = 50\naccel = 90\nturn_rate = 90\nhit_radius = 9\nreverse_ratio = 1\n"
            "[kite]\nhp = 9\nmax_speed = 200\naccel = 90\nturn_rate = 90\nhit_radius = 9\nreverse_ratio = 1\n"
            "[red_kite]\nparent = kite\nhp = 12\n");
        game.write("weapons.ini", "[pea]\ndamage = 1\ncooldown = 0.5\nspeed = 900\nlifetime = 1\n");
        chooseInNextFileDialog(game.folder());
        whenRead([&](FolderDialog& dialog) {
            choose(child<QComboBox>("answer_ship", &dialog), "kite");
            choose(child<QComboBox>("answer_weapon", &dialog), "pea");
            child<QPushButton>("answer_apply", &dialog).click();
            awaitReading(dialog);
            dialog.accept();
        });
        trigger("open_game");
        whenRead([](FolderDialog& dialog) { dialog.accept(); });
        trigger("open_game_again");
        const Parameters& parameters = document().parameters();
        QVERIFY(parameters.ships.at(parameters.findShip(Id("barge")).value_or(0)).mounts.empty());
        for (const char* ship : {"kite", "red_kite"})
            QCOMPARE(
                parameters.idOf(parameters.ships.at(parameters.findShip(Id(ship)).value_or(0)).mounts.at(0)),
                Id("pea"));
    }

    void whatIsLeftOutCanBeMadeAShip()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.write("rock.gd", "extends Area2D\nvar health = 3\n");
        game.write("level.tscn",
                   godotScene({"raider.tscn", "rock.gd"},
                              "[node name=\"Level\" type=\"Node2D\"]\n[node name=\"Raider\" parent=\".\" "
                              "instance=ExtResource(\"raider.tscn\")]\n" +
                                  scriptedNode("Rock", "Area2D", "rock.gd") +
                                  scriptedNode("Stone", "Area2D", "rock.gd")));
        QString button;
        whenRead([&](FolderDialog& dialog) {
            button = sayWhetherShip(dialog, "Stone");
            dialog.accept();
        });
        drop(game.folder());
        QCOMPARE(button, QString("It is a ship"));
        QVERIFY(!document().parameters().findShip(idOf("Rock")));

        game.replace("rock.gd", "health = 3", "health = 4");
        whenRead([](FolderDialog& dialog) { dialog.accept(); });
        trigger("open_game_again");
        QCOMPARE(Key("ship.hull", idOf("Stone")).get(document().parameters()), 4);
    }

    void aShipCanBeDisownedAndBroughtBack()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.write("brute.tscn", godotScene({"raider.tscn"},
                                            "[node name=\"Root\" instance=ExtResource(\"raider.tscn\")]\n"));
        game.write("waves.gd", "extends Node\nvar first = preload(\"res://brute.tscn\")\n");
        QStringList buttons;
        whenRead([&](FolderDialog& dialog) {
            buttons += sayWhetherShip(dialog, "raider");
            dialog.accept();
        });
        drop(game.folder());
        QVERIFY(!document().parameters().findShip(Id("raider")));
        QCOMPARE(Key("ship.hull", "brute").get(document().parameters()), 9);

        whenRead([&](FolderDialog& dialog) {
            buttons += sayWhetherShip(dialog, "raider");
            dialog.accept();
        });
        trigger("open_game_again");
        QCOMPARE(buttons, (QStringList{"It is no ship", "It is a ship"}));
        QVERIFY(document().parameters().findShip(Id("raider")));
    }

    void aPushNamesTheEditsThatTheGameHasNoFieldFor()
    {
        const GameCopy game;
        game.write("ships.csv", "id,hull,max speed\nkite,9,100\n");
        whenRead([](FolderDialog& dialog) { dialog.accept(); });
        drop(game.folder());
        const auto edit = [this](const char* row, double value) {
            Preset edited = document().preset();
            Key(row, "kite").set(edited.parameters, value);
            document().setPreset(edited, "Edit");
        };
        edit("ship.radius", 33); // which was a stand-in
        answerNextMessage(QMessageBox::Ok);
        trigger("push");
        const QString remark = "Changed but not linked, and so left out: kite: Ship radius.";
        VERIFY_CONTAINS(lastMessage(), remark);

        edit("ship.hull", 12);
        QString remarks;
        onNextDialog<PushDialog>([&](PushDialog& dialog) {
            remarks = child<QLabel>("remarks", &dialog).text();
            dialog.accept();
        });
        trigger("push");
        QCOMPARE(remarks, remark);
        QCOMPARE(game.read("ships.csv"), "id,hull,max speed\nkite,12,100\n");
    }

    /// There is no pair to put in a matrix.
    void aGameOfOneShipOpensInFlight()
    {
        const GameCopy game;
        game.write("ships.csv", "id,hull,max speed\nkite,9,100\n");
        chooseInNextFileDialog(game.folder());
        whenRead([](FolderDialog& dialog) { dialog.accept(); });
        trigger("open_game");
        QVERIFY(child<QAction>("show_fly").isChecked());
        QCOMPARE(document().flownShip().id, Id("kite"));
        QCOMPARE(unusedBuiltIns(document().parameters(), DefinitionKind::Ship).size(), 1U);
        QCOMPARE(shownRosterOf(document().parameters()).size(), 1U);
        QCOMPARE(rosterOf(document().parameters()).size(), 2U); // as the command line's matrix has it

        trigger("show_roster");
        QTRY_COMPARE(child<QLabel>("matrix_hint").text(), QString("Add a ship to see who beats whom."));
        QVERIFY(!child<QComboBox>("matrix_figures").isVisible());
        QVERIFY(child<QLabel>("matrix_hint").isVisible());
    }

    void aGamesPlayerIsTheShipThatIsFlown()
    {
        const GameCopy game;
        game.write("ships.csv", "id,hull,max speed\nbandit,9,100\nplayer_ship,9,100\nraider,9,100\n");
        chooseInNextFileDialog(game.folder());
        whenRead([](FolderDialog& dialog) { dialog.accept(); });
        trigger("open_game");
        QCOMPARE(document().flownShip().id, Id("player_ship"));
    }

    void aLargeRosterStartsWithAFewShipsTicked()
    {
        const GameCopy game;
        QByteArray sheet = "id,hull,max speed\n";
        for (int ship = 1; ship <= 30; ++ship)
            sheet += "s" + QByteArray::number(ship) + ',' + QByteArray::number(ship) + ",100\n";
        game.write("ships.csv", sheet);
        QList<qsizetype> ticked;
        whenRead([&](FolderDialog& dialog) {
            const auto& ships = child<GameRosterTree>({}, &dialog);
            ticked += std::ranges::count(ships.ticks(), true);
            child<QToolButton>("tick_all", &dialog).click();
            ticked += std::ranges::count(ships.ticks(), true);
            dialog.reject();
        });
        drop(game.folder());
        QCOMPARE(ticked, (QList<qsizetype>{8, 30}));
    }

    void cancellingWhileItReadsChangesNothing()
    {
        const GameCopy game("unity");
        bool wasAsked = false;
        onNextDialog<FolderDialog>([&wasAsked](FolderDialog& dialog) {
            wasAsked = true;
            dialog.reject();
        });
        drop(game.folder());
        QVERIFY(wasAsked);
        QCOMPARE(document().undoStack().count(), 0);
    }

    void aLongDoubtIsShownWhole()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.write("rock.gd", "extends Area2D\nvar health = 3\n");
        QByteArray nodes = "[node name=\"Level\" type=\"Node2D\"]\n[node name=\"Raider\" parent=\".\" "
                           "instance=ExtResource(\"raider.tscn\")]\n";
        for (int number = 0; number < 30; ++number)
            nodes += scriptedNode("A great grey rock that drifts across the far side of the level " +
                                      QByteArray::number(number),
                                  "Area2D", "rock.gd");
        game.write("level.tscn", godotScene({"raider.tscn", "rock.gd"}, nodes));
        QString text;
        int spareHeight = -1;
        whenRead([&](FolderDialog& dialog) {
            auto& audit = child<QTreeWidget>("audit", &dialog);
            audit.setCurrentItem(audit.topLevelItem(audit.topLevelItemCount() - 1));
            QTest::qWait(50); // each layout in turn answers an event
            const auto& message = child<QLabel>("answer_message", &dialog);
            text = message.text();
            spareHeight = message.height() - message.heightForWidth(message.width());
            dialog.reject();
        });
        drop(game.folder());
        VERIFY_CONTAINS(text, "and 25 more");
        QCOMPARE_GE(spareHeight, 0);
    }
};

TEST_SUITE(FolderWindowTest)
#include "folder_window_test.moc"
