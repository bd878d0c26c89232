#include "formats/files.h"
#include "formats/text/text_file.h"
#include "help/manual_window.h"
#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "style/controls.h"
#include "support/pixels.h"
#include "support/scenes/scenes.h"
#include "support/suites.h"
#include "support/window_test.h"

#include <QDir>
#include <QListWidget>
#include <QMenuBar>
#include <QTextBrowser>

using namespace driftlab;
using namespace driftlab::testing;

/// How the window looks, and the ways to show it to others.
class LooksTest : public WindowTest {
    Q_OBJECT

    bool isOn(const char* action) const { return child<QAction>(action).isChecked(); }

    QList<QRect> layout() const
    {
        settle();
        QList<QRect> places;
        for (const QWidget* widget :
             std::array<const QWidget*, 4>{&view(), &slider("ship.thrust"), &child<QWidget>("side"),
                                           &child<QWidget>("time_to_top_speed")})
            places.append({widget->mapTo(&window(), QPoint()), widget->size()});
        return places;
    }

private slots:
    void theArenaHasOverHalfOfTheWindow()
    {
        window().openExample();
        window().resize(1600, 900);
        QCoreApplication::processEvents();
        const QSize arena = view().size();
        QCOMPARE_GT(arena.width() * arena.height(), 1600 * 900 / 2);
    }

    void nothingShiftsForALongNameOrAPin()
    {
        open(Preset{});
        open(Scenario{});
        const QList<QRect> before = layout();
        open(Preset{.name = std::string(70, 'W')});
        open(Scenario{.name = std::string(70, 'W')});
        press(Qt::Key_K);
        press(Qt::Key_P);
        press(Qt::Key_P);
        QCOMPARE(layout(), before);
    }

    void theFirstLaunchOpensOnAFight()
    {
        window().welcome();
        QCOMPARE(advance(600).ships.size(), 2U);
        QCOMPARE_GT(frame().totals.hits, 0U);
    }

    void aSetSwitchesItsOverlaysAndIsRecognised()
    {
        QVERIFY(isOn("overlays/aim"));
        trigger("overlays/guns");
        QVERIFY(isOn("gun_reach") && isOn("dodge_zone") && !isOn("aim_point") && !isOn("overlays/aim"));
        trigger("aim_point");
        QVERIFY(!isOn("overlays/guns"));
        trigger("aim_point");
        QVERIFY(isOn("overlays/guns"));
    }

    void aSpriteIsDrawnAndKeptInThePreset()
    {
        QImage sprite(900, 600, QImage::Format_RGB32);
        sprite.fill(Qt::magenta);
        QVERIFY(sprite.save(scratch().filePath("ship.png")));
        chooseInNextFileDialog(scratch().filePath("ship.png"));
        trigger("look/sprite");
        const auto isDrawn = [this] {
            frame();
            return hasColourNear(view().grab().toImage(), view().camera().toScreen({0, 0}), Qt::magenta);
        };
        QVERIFY(isDrawn());

        chooseInNextFileDialog(scratch().filePath("saved.json"));
        trigger("save");
        trigger("look/auto");
        QVERIFY(!isDrawn());
        open(loadFile(scratch().filePath("saved.json")));
        QVERIFY(isDrawn());
    }

    void theMenuMarksThePresentLook()
    {
        auto& automatic = child<QAction>("look/auto");
        auto* menu = qobject_cast<QMenu*>(automatic.parent());
        QAction* other = menu->actions().at(2);
        const auto marked = [menu] {
            menu->popup({});
            menu->hide();
            QList<QAction*> actions = menu->actions();
            actions.removeIf([](const QAction* action) { return !action->isChecked(); });
            return actions;
        };
        QCOMPARE(marked(), QList{&automatic});
        other->trigger();
        QCOMPARE(marked(), QList{other});
        document().undoStack().undo();
        QCOMPARE(marked(), QList{&automatic});
    }

    void whatIsNoPictureIsRefused()
    {
        chooseInNextFileDialog(scratch().write("ship.png", "words"));
        answerNextMessage(QMessageBox::Ok);
        trigger("look/sprite");
        VERIFY_CONTAINS(lastMessage(), "could not be read");
        QVERIFY_THROWS_EXCEPTION(Refusal,
                                 loadFile(scratch().write("p.json", presetText(R"("sprite": "d29yZHM=")"))));
    }

    void aMinimisedWindowAsksForFewFrames()
    {
        window().showMinimized();
        QCOMPARE(session().clock.interval().count(), 500);
        window().showNormal();
        QCOMPARE(session().clock.interval().count(), 16);
    }

    void theViewIsSavedAsAPicture()
    {
        settle();
        chooseInNextFileDialog(scratch().filePath("view.png"));
        trigger("save_picture");
        QCOMPARE(QImage(scratch().filePath("view.png")).size(), view().size());
    }

    void aSavedPictureHoldsNoHelp()
    {
        settle();
        const QImage shown = view().grab().toImage();
        const QImage saved = view().snapshot();
        view().setControlsHelp({});
        view().setNotice({});
        QCOMPARE(saved, view().grab().toImage());
        QVERIFY(saved != shown);
    }

    void theReportComparesWithThePin()
    {
        press(Qt::Key_K);
        enter(field("ship.thrust"), "250");
        chooseInNextFileDialog(scratch().filePath("report.html"));
        trigger("report");
        VERIFY_CONTAINS(QString::fromUtf8(scratch().read("report.html")),
                        "<td>100 kg·u/s²</td><td class=\"changed\">250 ");
    }

    void theReportSaysWhenTheShipCoasts()
    {
        open(Scenario{.duration = 1, .targets = {{{100, 0, 0}}}});
        chooseInNextFileDialog(scratch().filePath("report.html"));
        trigger("report");
        VERIFY_CONTAINS(QString::fromUtf8(scratch().read("report.html")), "The ship coasts");
    }

    void flightKeysGoByTheirPlace()
    {
#ifndef Q_OS_LINUX
        QSKIP("The key's code below is X11's.");
#endif
        constexpr quint32 placeOfW = 25;
        constexpr int russianLetter = 0x426;
        open(Scenario{});
        for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent event(type, russianLetter, Qt::NoModifier, placeOfW, 0, 0);
            QCoreApplication::sendEvent(&view(), &event);
            QCOMPARE(advance(1).ship.burn, Vec2(0, type == QEvent::KeyPress ? 1 : 0));
        }
        // A French keyboard has Z there, which is also a shortcut.
        QKeyEvent french(QEvent::ShortcutOverride, Qt::Key_Z, Qt::NoModifier, placeOfW, 0, 0);
        QCoreApplication::sendEvent(&view(), &french);
        QVERIFY(french.isAccepted());
    }

    void everyMenuPathInTheManualLeadsSomewhere()
    {
        static const QRegularExpression path(R"(\*\*([^*]+ > [^*]+)\*\*)");
        const QStringList ofOtherWindows{"Look of this ship", "Recipe", "Table"};
        for (const QFileInfo& page : QDir(":/docs").entryInfoList({"*.md"})) {
            const QString text = QString::fromStdString(readText(page.filePath())).simplified();
            for (const auto& match : path.globalMatch(text)) {
                const QStringList steps = match.captured(1).split(" > ");
                QList<QAction*> actions = window().menuBar()->actions();
                for (const QString& step : ofOtherWindows.contains(steps.front()) ? QStringList() : steps) {
                    const auto found = std::ranges::find_if(actions, [&step](const QAction* action) {
                        return withoutMnemonic(action->text()).startsWith(step);
                    });
                    QVERIFY2(found != actions.end(), qPrintable(match.captured(1)));
                    const QMenu* menu = QMenu::menuInAction(*found);
                    actions = menu != nullptr ? menu->actions() : QList<QAction*>();
                }
            }
        }
    }

    void theManualOpensInTheWindowWithEveryPageAndPicture()
    {
        press(Qt::Key_F1);
        auto& contents = child<QListWidget>({}, &child<ManualWindow>());
        const auto& page = child<QTextBrowser>({}, &child<ManualWindow>());
        const QDir manual(":/docs");
        QCOMPARE(contents.count(), manual.entryList({"*.md"}).size());
        static const QRegularExpression link(R"(\]\((\w[\w-]*\.\w+))");
        for (int row = 0; row < contents.count(); ++row) {
            contents.setCurrentRow(row);
            QCOMPARE_GT(page.toPlainText().size(), 200);
            const auto text = QString::fromStdString(readText(manual.filePath(page.source().fileName())));
            for (const auto& match : link.globalMatch(text))
                QVERIFY2(manual.exists(match.captured(1)), qPrintable(match.captured(1)));
        }
        trigger("glossary");
        VERIFY_CONTAINS(page.toPlainText(), "Polling");
    }
};

TEST_SUITE(LooksTest)
#include "looks_test.moc"
