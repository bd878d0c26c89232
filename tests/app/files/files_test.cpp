#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "shell/launch.h"
#include "support/suites.h"
#include "support/window_test.h"

#include <QLabel>
#include <QMimeData>
#include <QStatusBar>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

class FilesTest : public WindowTest {
    Q_OBJECT

private slots:
    void aTunedPresetIsSavedAndOpensAgain()
    {
        dragSlider("ship.thrust", 35);
        const Parameters tuned = document().parameters();
        chooseInNextFileDialog(scratch().filePath("my ship"));
        press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!window().isWindowModified());
        QCOMPARE(loadPreset(scratch().filePath("my ship.json")).name, "my ship");
        QCOMPARE(document().notes(FileKind::Preset), "Based on Classic drift.");

        trigger(":/library/presets/freighter.json");
        QCOMPARE(frame().parameters->player().ship.mass, 40.0);
        child<QMenu>("preset/recent").actions().at(0)->trigger();
        QTRY_VERIFY(*frame().parameters == tuned);
        relaunch();
        QVERIFY(*frame().parameters == tuned);
    }

    void savingTakesInANumberThatIsStillBeingTyped()
    {
        open(Preset{});
        click(field("ship.mass"));
        press(Qt::Key_A, Qt::ControlModifier);
        type("7");
        press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadPreset(scratch().filePath("preset.json")).parameters.player().ship.mass, 7.0);
    }

    void aBadFileIsExplainedAndChangesNothing()
    {
        dragSlider("ship.thrust", 35);
        const Preset before = document().preset();
        chooseInNextFileDialog(
            scratch().write("bad.json", presetText(R"("gun": {"fire_rate": 9}, "ship": {"<b>trust": 1})")));
        answerNextMessage(QMessageBox::Ok);
        press(Qt::Key_O, Qt::ControlModifier);
        VERIFY_CONTAINS(lastMessage(), R"(bad.json: ship: unknown key "<b>trust". Did you mean "thrust"?)");
        QVERIFY(document().preset() == before && document().undoStack().canUndo());
    }

    void workIsNeverDiscardedWithoutAQuestion()
    {
        open(Preset{});
        dragSlider("ship.thrust", 35);
        const Parameters tuned = document().parameters();
        answerNextMessage(QMessageBox::Cancel);
        QVERIFY(!window().close());
        answerNextMessage(QMessageBox::Cancel);
        trigger(":/library/presets/arcade.json");
        QVERIFY(document().parameters() == tuned);
        answerNextMessage(QMessageBox::Save);
        trigger(":/library/presets/arcade.json");
        QCOMPARE(document().name(FileKind::Preset), "Arcade");
        QVERIFY(loadPreset(scratch().filePath("preset.json")).parameters == tuned);
    }

    void aFailedSaveSaysSoAndKeepsTheWork()
    {
        document().open(scratch().filePath("gone/p.json"), Preset{});
        dragSlider("ship.thrust", 35);
        answerNextMessage(QMessageBox::Cancel);
        press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(lastMessage(), "could not be saved");
        QVERIFY(window().isWindowModified());

        answerNextMessage(QMessageBox::Ok);
        chooseInNextFileDialog(scratch().filePath("elsewhere.json"));
        trigger("save");
        QCOMPARE(loadPreset(scratch().filePath("elsewhere.json")).parameters, document().parameters());
    }

    void savingAScenarioUnderANewNameKeepsTheFlight()
    {
        advance(50);
        chooseInNextFileDialog(scratch().filePath("mine.json"));
        trigger("scenario/save_as");
        QCOMPARE(document().name(FileKind::Scenario), "mine");
        QCOMPARE(frame().clock.tick(), 50);
    }

    void aMessageAtStartIsNotPrintedOverTheFigures()
    {
        settings().setValue("preset/last", scratch().filePath("gone.json"));
        relaunch();
        VERIFY_CONTAINS(window().statusBar()->currentMessage(), "gone.json");
        QVERIFY(!child<QLabel>("figures").isVisible());
        window().statusBar()->clearMessage();
        QVERIFY(child<QLabel>("figures").isVisible());
    }

    void namesAndNotesAreNeverTakenForMarkup()
    {
        constexpr const char* markup = "<b>bold";
        open(Preset{.name = markup,
                    .notes = markup,
                    .goals = {{.metric = "hit_rate", .min = 0.5, .scenario = markup}},
                    .links = {{.parameter = Key("ship.mass"), .file = markup, .field = markup}}});
        open(Scenario{.name = markup, .notes = markup});
        press(Qt::Key_K);
        dragSlider("ship.thrust", 35);
        settle();
        int labelsWithIt = 0;
        for (const QLabel* label : window().findChildren<QLabel*>()) {
            if (label->text().contains(markup)) {
                QCOMPARE(label->textFormat(), Qt::PlainText);
                ++labelsWithIt;
            }
        }
        QCOMPARE_GT(labelsWithIt, 1);
        for (const QWidget* widget : window().findChildren<QWidget*>())
            QVERIFY2(!widget->toolTip().contains(markup), qPrintable(widget->toolTip()));
    }

    void droppedFilesOpenByTheirKind()
    {
        QMimeData data;
        data.setUrls(
            {QUrl::fromLocalFile(scratch().write("s.json", scenarioText(R"("name": "Dropped")"))),
             QUrl::fromLocalFile(scratch().write("p.json", presetText(R"("name": "R&D <b>%1 [*]")")))});
        const QPoint place = inWindow(view(), {200, 200});
        QDragEnterEvent entering(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(native(), &entering);
        QDropEvent dropping(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(native(), &dropping);
        QTRY_COMPARE(document().name(FileKind::Scenario), "Dropped");
        VERIFY_CONTAINS(native()->title(), "R&D <b>%1 [*] ");
        QVERIFY(std::ranges::any_of(window().findChildren<QToolButton*>(), [](const QToolButton* button) {
            return button->text() == "R&&D <b>%1 [*]";
        }));
    }

    void theLayoutIsRemembered()
    {
        window().resize(790, 640); // within the test screen, or Qt would shrink it to fit
        click(child<QToolButton>("ship"));
        trigger("grid_cells");
        QVERIFY(window().close());
        relaunch();
        QCOMPARE(window().size(), QSize(790, 640));
        QVERIFY(!slider("ship.thrust").isVisible());
        QVERIFY(!frame().cells.empty());
    }

    void aScreenshotPlaysTheScenarioFirst()
    {
        const auto shoot = [this](const char* at) {
            const int status = launch(*qApp, {"driftlab", ":/library/presets/arcade.json", "--screenshot",
                                              scratch().filePath("s.png"), "--at", at});
            return status == 0 ? QImage(scratch().filePath("s.png")) : QImage();
        };
        const QImage start = shoot("0");
        QCOMPARE(start.size(), QSize(1600, 900));
        const QRect arena(400, 150, 1000, 450);
        QVERIFY(shoot("0").copy(arena) == start.copy(arena));
        QVERIFY(shoot("2").copy(arena) != start.copy(arena));
        QVERIFY(shoot("-1").isNull());
    }

    void eachSaveAsRenamesUntilTheDesignerGivesAName()
    {
        for (const auto& [kind, action] : {std::pair(FileKind::Preset, "preset/save_as"),
                                           std::pair(FileKind::Scenario, "scenario/save_as")}) {
            const QString folder = QString::number(static_cast<int>(kind));
            QVERIFY(QDir(scratch().path()).mkdir(folder));
            const auto saveAs = [this, &folder, fileKind = kind, name = action](const QString& file) {
                chooseInNextFileDialog(scratch().filePath(folder + u'/' + file + ".json"));
                trigger(name);
                return document().name(fileKind);
            };
            QCOMPARE(saveAs("first"), "first");
            QCOMPARE(saveAs("second"), "second");
            document().setNameAndNotes(kind, "Mine", {});
            QCOMPARE(saveAs("third"), "Mine");
        }
    }

    void openingAFileAsksAboutANumberThatIsStillBeingTyped()
    {
        click(field("ship.mass"));
        press(Qt::Key_A, Qt::ControlModifier);
        type("7");
        answerNextMessage(QMessageBox::Cancel);
        trigger(":/library/presets/arcade.json");
        QCOMPARE(document().parameters().player().ship.mass, 7.0);
    }
};

TEST_SUITE(FilesTest)
#include "files_test.moc"
