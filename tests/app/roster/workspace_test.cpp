#include "balance/balance_dialog.h"
#include "parameters/value_field.h"
#include "support/scenes/quick_roster.h"
#include "support/suites.h"
#include "support/window_test.h"
#include "text/verdict_text.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

class WorkspaceTest : public WindowTest {
    Q_OBJECT

    /// Its Player is in use, and so is the table's first row.
    static Preset rosterWithPlayer()
    {
        Preset preset = quickRoster();
        preset.parameters.player().ship.thrust = 120;
        return preset;
    }

    void openRoster(const Preset& preset = rosterWithPlayer())
    {
        open(preset);
        press(Qt::Key_2, Qt::ControlModifier);
        settle();
    }

    MatrixView& matrix() const { return child<MatrixView>(); }
    RosterTable& ships() const { return child<RosterTable>("ship_table"); }
    double hullOf(const Id& ship) const { return Key("ship.hull", ship).get(document().parameters()); }
    QString textOf(const char* label) const { return child<QLabel>(label).text(); }

    static QString cellText(const QTableView& table, int row, int column)
    {
        return table.model()->index(row, column).data().toString();
    }

    int columnNamed(const char* name) const
    {
        return 1 + static_cast<int>(ships().columnNames().indexOf(name));
    }

    /// In points.
    int scoreAt(int row, int column) const { return cellText(matrix(), row, column).chopped(1).toInt(); }

    void clickCell(const QTableView& table, int row, int column, Qt::KeyboardModifiers modifiers = {}) const
    {
        QCoreApplication::processEvents();
        QTest::mouseClick(
            native(), Qt::LeftButton, modifiers,
            inWindow(*table.viewport(), table.visualRect(table.model()->index(row, column)).center()));
    }

    void pasteText(const QString& text) const
    {
        QGuiApplication::clipboard()->setText(text);
        press(Qt::Key_V, Qt::ControlModifier);
    }

    static constexpr int hullColumn = 2;

private slots:
    void fromACellToAWatchedFightToAChangeToTheNewMatrix()
    {
        openRoster();
        const auto scenario = document().scenario();
        QCOMPARE_LT(scoreAt(0, 2), 15);
        const int untouched = scoreAt(1, 2);
        clickCell(matrix(), 0, 2);
        settle();
        QCOMPARE(textOf("pair_title"), "light against heavy");
        QVERIFY(textOf("pair_score").startsWith(cellText(matrix(), 0, 2)));
        VERIFY_CONTAINS(textOf("pair_story"), "It hits with");
        VERIFY_CONTAINS(textOf("pair_prospects"), "For an even fight, light would need");

        click(child<QToolButton>("watch_loss"));
        settle();
        QVERIFY(view().isVisible() && session().transport.isLooping());
        press(Qt::Key_P);
        press(Qt::Key_End);
        QCOMPARE(frame().definition().id, Id("light"));
        QVERIFY(!frame().isAlive());

        search("hull");
        enter(field("light:ship.hull"), "30");
        QVERIFY(frame().isAlive()); // the duel has been flown again
        QTRY_VERIFY_WITH_TIMEOUT(child<ScoreCard>().text().startsWith("100% of "), 60'000);

        click(child<ScoreCard>());
        settle();
        QVERIFY(matrix().isVisible());
        QCOMPARE_GT(scoreAt(0, 2), 95);
        QCOMPARE(scoreAt(1, 2), untouched);
        QCOMPARE(document().scenario(), scenario);
        document().undoStack().undo();
        settle();
        QCOMPARE_LT(scoreAt(0, 2), 15);
    }

    void aLongNameKeepsItsStartInTheMatrix()
    {
        const auto headerFor = [this](const std::string& name) {
            Preset preset = quickRoster();
            preset.parameters.ships.back().name = name;
            openRoster(preset);
            return matrix().horizontalHeader()->grab().toImage();
        };
        const std::string name = "assault corvette of the line, with the long guns";
        QCOMPARE(headerFor("Heavy " + name), headerFor("Heavy " + name + " and a shield"));
        QVERIFY(headerFor("Heavy " + name) != headerFor("Light " + name));
    }

    void theControlsTakeOverAWatchedDuelAndTheScenarioComesBack()
    {
        openRoster();
        const std::size_t targets = frame().targets().size();
        clickCell(matrix(), 2, 0);
        settle();
        click(child<QToolButton>("watch_win"));
        settle();
        QCOMPARE(frame().ships.size(), 2U);
        QVERIFY(!session().simulation.pilot());
        press(Qt::Key_W);
        QVERIFY(session().simulation.pilot() && session().transport.isFlying());

        trigger("leave_duel");
        QCOMPARE(frame().ships.size(), 1U);
        QCOMPARE(frame().targets().size(), targets);
        QVERIFY(!document().isModified(FileKind::Scenario));
    }

    void evenItPreviewsAndAppliesAsOneStep()
    {
        openRoster();
        clickCell(matrix(), 0, 2);
        settle();
        emit child<EvenPanel>().searchRequested();
        settle();
        QTRY_COMPARE(textOf("even_note"), "Any one of these is enough.");

        child<QToolButton>("preview_change").click();
        settle();
        COMPARE_WITHIN(scoreAt(0, 2), 50, 7);
        QVERIFY(!document().isModified(FileKind::Preset));

        child<QToolButton>("apply_change").click();
        settle();
        COMPARE_WITHIN(scoreAt(0, 2), 50, 7);
        QCOMPARE(document().undoStack().count(), 1);
        QCOMPARE(differingKeys(document().parameters(), rosterWithPlayer().parameters).size(), 1U);
    }

    void theMatrixAndTheScoreCardShowEdges()
    {
        openRoster();
        child<QComboBox>("matrix_figures").setCurrentIndex(1);
        settle();
        QVERIFY(cellText(matrix(), 2, 0).startsWith("×2"));
        QCOMPARE(cellText(matrix(), 0, 2), "÷" + cellText(matrix(), 2, 0).mid(1));

        press(Qt::Key_1, Qt::ControlModifier);
        document().setEditedShip("heavy"); // its opponent is the first named ship
        QTRY_VERIFY_WITH_TIMEOUT(child<ScoreCard>().edge().value_or(Edge{}).value > 1.8, 60'000);
    }

    void anEditDuringBalanceIsNeverOverwritten()
    {
        openRoster();
        trigger("balance");
        child<QPushButton>("find_balance").click();
        document().setParameter({Key("ship.mass"), 3}, Document::Gesture::Single); // the player takes no part
        QVERIFY(child<QPushButton>("cancel_balance").isEnabled());
        document().setParameter({Key("ship.hull", "heavy"), 30}, Document::Gesture::Single);
        settle();
        QVERIFY(!child<QPushButton>("apply_balance").isEnabled() &&
                !child<QPushButton>("cancel_balance").isEnabled());
        VERIFY_CONTAINS(child<QLabel>("verdict", &child<BalanceDialog>()).text(), "have changed");
    }

    void balancePreviewsAndAppliesAsOneStep()
    {
        SKIP_UNDER_SANITIZERS();
        openRoster();
        trigger("balance");
        child<QPushButton>("find_balance").click();
        QTRY_VERIFY_WITH_TIMEOUT(child<QPushButton>("apply_balance").isEnabled(), 200'000);
        settle();
        COMPARE_WITHIN(scoreAt(0, 2), 50, 10);
        QVERIFY(!document().isModified(FileKind::Preset));

        child<QPushButton>("apply_balance").click();
        QCOMPARE_GT(hullOf("heavy"), hullOf("light"));
        settle();
        for (int ship = 1; ship <= 3; ++ship)
            COMPARE_WITHIN(cellText(ships(), ship, columnNamed("mean_score")).chopped(1).toInt(), 50, 6);
        document().undoStack().undo();
        QCOMPARE(document().parameters(), rosterWithPlayer().parameters);
    }

    void pickRatesWaitForSharpScores()
    {
        Findings findings;
        findings.mix = {1, 0};
        const auto text = [&findings] { return findingsText(findings, {"Wren", "Lark"}, 1).join(u' '); };
        VERIFY_CONTAINS(text(), "takes Wren 100%");
        findings.isRough = true;
        QCOMPARE(text(), "No ship is surely dominated by another.");
    }

    void theFindingsAndTheTermsFollowTheMatrix()
    {
        openRoster();
        const auto findings = [this] {
            QStringList texts;
            for (const QLabel* label : child<QWidget>("findings").findChildren<QLabel*>())
                texts += label->text();
            return texts.join(u' ');
        };
        VERIFY_CONTAINS(findings(), "light is dominated: heavy beats it");
        VERIFY_CONTAINS(findings(), "the model's pilots");
        VERIFY_CONTAINS(findings(), "picks to win");

        child<QComboBox>("duel_numbers").setCurrentIndex(1);
        settle();
        QCOMPARE_GT(scoreAt(0, 2), 80);
        VERIFY_CONTAINS(findings(), "Strong for the cost: light");

        child<QComboBox>("duel_numbers").setCurrentIndex(0);
        clickCell(ships(), 0, 0);
        press(Qt::Key_Space);
        settle();
        QCOMPARE(matrix().model()->rowCount(), 4);
    }

    void whatNovicesAndExpertsShowedLastsOnlyWhileItHolds()
    {
        openRoster();
        auto& compare = child<QToolButton>("compare_skills");
        compare.click();
        settle();
        clickCell(matrix(), 0, 2);
        settle();
        QVERIFY(compare.isHidden());

        child<QComboBox>("duel_numbers").setCurrentIndex(1);
        settle();
        QVERIFY(!compare.isHidden());
    }

    void aCellIsEditedInPlaceEvenWhenTheTableIsSorted()
    {
        openRoster();
        ships().sortByColumn(hullColumn, Qt::DescendingOrder);
        QCOMPARE(cellText(ships(), 1, 0), "heavy");
        clickCell(ships(), 1, hullColumn);
        type("2.5");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(hullOf("heavy"), 2.5);
        QCOMPARE(cellText(ships(), 1, 0), "heavy");

        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(cellText(ships(), 1, hullColumn), "9");
    }

    void theFlightsKeysDoNothingInTheRoster()
    {
        openRoster();
        clickCell(ships(), 3, 0);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_K, Qt::Key_Down})
            press(key);
        QVERIFY(session().transport.isPaused() && !document().pin());
        QCOMPARE(ships().currentIndex().row(), 1); // P went to the player's row
    }

    void aSelectionIsScaledAsOneStep()
    {
        openRoster();
        clickCell(ships(), 1, hullColumn);
        clickCell(ships(), 2, hullColumn, Qt::ShiftModifier);
        onNextDialog<QInputDialog>([](QInputDialog& dialog) { dialog.accept(); });
        click(child<QToolButton>("table_scale"));
        QCOMPARE((std::array{hullOf("light"), hullOf("medium"), hullOf("heavy")}),
                 (std::array{4.4, 5.5, 9.0}));
        QCOMPARE(document().undoStack().count(), 1);
    }

    void rowsGoToASpreadsheetAndComeBackInAnyOrder()
    {
        Preset preset = rosterWithPlayer();
        preset.parameters.ships[1].name = "=1+1";
        openRoster(preset);
        clickCell(ships(), 1, 0);
        clickCell(ships(), 2, hullColumn, Qt::ShiftModifier);
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "Name\tCost\tHull\n'=1+1\t1\t4\nmedium\t2\t5\n");

        pasteText("Name\tHull\tCost\r\nMedium \t50\t\r\n=1+1\t 40\t1\r\n\t\t\r\n");
        QCOMPARE((std::array{hullOf("light"), hullOf("medium")}), (std::array{40.0, 50.0}));

        clickCell(ships(), 2, hullColumn);
        pasteText("6\n7\n");
        QCOMPARE((std::array{hullOf("light"), hullOf("medium"), hullOf("heavy")}),
                 (std::array{40.0, 6.0, 7.0}));
        QCOMPARE(document().undoStack().count(), 2);
    }

    void aBadPasteSaysWhyAndChangesNothing()
    {
        openRoster();
        for (const auto& [text, reason] :
             {std::pair("6\nlots", "“lots”"), std::pair("6\n-1", "must be from"),
              std::pair("1\n2\n3\n4", "past the edge"), std::pair("Name\tHull\nghost\t1", "no row “ghost”"),
              std::pair("Name\tHul\nlight\t1", "no column “Hul”")}) {
            window().activateWindow();
            QVERIFY(QTest::qWaitForWindowActive(&window()));
            clickCell(ships(), 1, hullColumn);
            answerNextMessage(QMessageBox::Ok);
            pasteText(text);
            QTRY_VERIFY2(lastMessage().contains(reason), qPrintable(lastMessage()));
        }
        QCOMPARE(document().undoStack().count(), 0);
    }

    void chosenColumnsAreMeasuredAndRemembered()
    {
        openRoster();
        QMenu menu;
        ships().offerColumns(menu);
        child<QAction>("ship.cost", &menu).trigger();
        child<QAction>("time_to_top_speed", &menu).trigger();
        settle();
        const QStringList chosen = ships().columnNames();
        QVERIFY(!chosen.contains("ship.cost"));
        QCOMPARE(cellText(ships(), 1, static_cast<int>(chosen.size())), "2");
        reopenWindow();
        QCOMPARE(ships().columnNames(), chosen);
    }

    void theWeaponTableSharesAColumnAmongKinds()
    {
        openRoster();
        RosterModel& weapons = child<RosterTable>("weapon_table").roster();
        weapons.scale({weapons.index(0, 1), weapons.index(1, 1), weapons.index(1, 2)}, 3);
        QCOMPARE(differingKeys(document().parameters(), rosterWithPlayer().parameters),
                 (KeySet{Key("gun.damage"), Key("missile.damage")}));
    }
};

TEST_SUITE(WorkspaceTest)
#include "workspace_test.moc"
