#include "model/limits.h"
#include "parameters/slider.h"
#include "parameters/value_field.h"
#include "roster/hull_view.h"
#include "roster/name_dialog.h"
#include "support/checks.h"
#include "support/suites.h"
#include "support/window_test.h"

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr const char* smallRoster = R"({"format": "driftlab-preset", "version": 2,
  "weapons": {"cannon": {"name": "Cannon", "gun": {}}, "lance": {"name": "Lance & <b>", "beam": {}},
              "spare": {"name": "Spare", "gun": {}}},
  "ships": {
    "dart": {"name": "Dart", "ship": {"thrust": 250, "steering": "nose"}, "mounts": [
      {"weapon": "cannon", "position": [0, 6], "arc": 90}, {"weapon": "lance", "position": [-8, 0]},
      {"weapon": "cannon", "position": [5, -6]}]},
    "barge": {"name": "Barge", "ship": {"mass": 9}, "mounts": [{"weapon": "cannon"}]}},
  "goals": [{"metric": "dart:top_speed", "min": 1}, {"metric": "top_speed", "min": 2}],
  "links": [{"parameter": "cannon:gun.damage", "file": "game.csv", "field": "a"},
            {"parameter": "dart:mounts.1.arc", "file": "game.csv", "field": "b"},
            {"parameter": "dart:mounts.2.arc", "file": "game.csv", "field": "c"}]})";

/// Choosing, adding, renaming and deleting ships and weapons, and editing mounts.
class RosterTest : public WindowTest {
    Q_OBJECT

    const Parameters& parameters() const { return document().parameters(); }
    const std::vector<Mount>& mounts() const { return document().editedShip().mounts; }
    HullView& hull() const { return child<HullView>(); }
    QString shown(const QString& box) const { return child<QComboBox>(box).currentText(); }
    void undo() const { press(Qt::Key_Z, Qt::ControlModifier); }
    void pressButton(const QString& name) const
    {
        QVERIFY2(child<QAbstractButton>(name).isVisible(), qPrintable(name));
        child<QAbstractButton>(name).click();
        QCoreApplication::processEvents();
    }

    void choose(const QString& box, const QString& text) const
    {
        auto& list = child<QComboBox>(box);
        QVERIFY2(list.isVisible() && list.findText(text) >= 0, qPrintable(text));
        list.setCurrentIndex(list.findText(text));
        emit list.activated(list.currentIndex());
        QCoreApplication::processEvents();
    }

    void nameNext(const QString& name, bool takesOption = true)
    {
        onNextDialog<NameDialog>([this, name, takesOption](NameDialog& dialog) {
            child<QLineEdit>({}, &dialog).setText(name);
            child<QCheckBox>({}, &dialog).setChecked(takesOption);
            QTest::keyClick(&dialog, Qt::Key_Return);
            if (dialog.isVisible())
                dialog.reject();
        });
    }

    void inWeaponMenu(const QString& section, const QString& action) const
    {
        pressButton(section + "/menu");
        auto& menu = child<QMenu>("weapon_menu");
        QTest::mouseClick(&menu, Qt::LeftButton, {},
                          menu.actionGeometry(&child<QAction>(action, &menu)).center());
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// With a Dart and an opponent, and a script that sets two of the Dart's values.
    void openRoster()
    {
        open(loadPreset(scratch().write("roster.json", smallRoster)));
        open(Scenario{
            .ships = {{.start = {.position = {5000, 0}}}, {.type = "dart", .start = {.position = {0, 5000}}}},
            .script = {
                {.at = 9, .settings = {{Key("mounts.arc", "dart", 2), 10}, {Key("ship.hull", "dart"), 5}}}}});
    }

    void openMountsOfDart()
    {
        openRoster();
        choose("edited_ship", "Dart");
        for (const char* fold : {"ship", "weapon/cannon", "mounts"})
            pressButton(fold);
        QCoreApplication::processEvents();
    }

    void dragHandle(std::uint32_t mount, HullView::Handle handle, QPointF to) const
    {
        drag(hull(), hull().handleAt(mount, handle), to);
    }

    QStringList linkedKeys() const
    {
        QStringList keys;
        for (const Link& link : document().preset().links)
            keys += QString::fromStdString(link.parameter.text());
        return keys;
    }

    bool savesAndOpensAgain() const
    {
        saveFile(scratch().filePath("again.json"), document().preset());
        saveFile(scratch().filePath("again scenario.json"), *document().scenario());
        return loadPreset(scratch().filePath("again.json")) == document().preset() &&
               loadScenarioFor(scratch().filePath("again scenario.json"), parameters()) ==
                   *document().scenario();
    }

private slots:
    void theChoicesShowOnlyAsFarAsTheyApply()
    {
        QVERIFY(!child<QComboBox>("flown_ship").isVisible() && !child<QComboBox>("opponent").isVisible());
        QVERIFY(!child<QAction>("rename_ship").isEnabled() && !child<QAction>("delete_ship").isEnabled());
        open(loadPreset(scratch().write("roster.json", smallRoster)));
        QVERIFY(child<QComboBox>("flown_ship").isVisible() && !child<QComboBox>("opponent").isVisible());
        open(Scenario{.shipType = "barge", .ships = {{}}});
        QVERIFY(!child<QComboBox>("flown_ship").isVisible() && child<QComboBox>("opponent").isVisible());
        QCOMPARE(shown("edited_ship"), "Barge");
    }

    void anEnemyIsTunedWhileAnotherShipIsFlown()
    {
        openRoster();
        choose("flown_ship", "Dart");
        choose("opponent", "Barge");
        QCOMPARE(shown("edited_ship"), "Dart");
        trigger("edit_opponent");
        enter(field("barge:ship.thrust"), "77");
        QVERIFY(frame().definition().id == "dart");
        QCOMPARE(frame().parameters->ships[frame().ships.at(1).type].ship.thrust, 77.0);
        trigger("edit_flown_ship");
        QVERIFY(slider("dart:ship.thrust").isVisible());
    }

    void eachCarriedWeaponHasASectionAndTheRestAreReachable()
    {
        openRoster();
        choose("edited_ship", "Dart");
        QCOMPARE(child<QToolButton>("weapon/cannon").text(), "▾ Cannon × 2");
        QCOMPARE(child<QLabel>("weapon/cannon/note").text(), "also on Barge");
        QCOMPARE(child<QToolButton>("weapon/lance").text(), "▸ Lance && <b>");
        QVERIFY(window().findChild<QWidget*>("lock_on") == nullptr);

        for (const char* fold : {"ship", "weapon/cannon", "other_weapons"})
            pressButton(fold);
        choose("other_weapon", "Spare");
        QCOMPARE(child<QLabel>("weapon/spare/note").text(), "on no ship");
        enter(field("spare:gun.muzzle_velocity"), "640");
        QCOMPARE(Key("gun.muzzle_velocity", "spare").get(parameters()), 640.0);
        inWeaponMenu("weapon/spare", "mount_weapon");
        QCOMPARE(mounts().size(), 4U);
    }

    void theOverlaysFollowTheWeaponThatIsTunedOrChosen()
    {
        openRoster();
        choose("flown_ship", "Dart");
        search("lance range");
        enter(field("lance:beam.range"), "222");
        QVERIFY(frame().weapon()->id == "lance");

        auto& menu = child<QMenu>("overlay_weapons");
        emit menu.aboutToShow();
        QVERIFY(menu.actions().at(2)->isChecked());
        menu.actions().at(1)->trigger();
        QVERIFY(frame().weapon()->id == "cannon");
    }

    void aNewShipSteersByTheNoseAndFightsAtOnce()
    {
        nameNext("駆逐艦 Mk. II");
        choose("edited_ship", "New ship…");
        const ShipDefinition ship = document().editedShip();
        QCOMPARE(QString::fromStdString(ship.id.text()), "駆逐艦_mk_ii");
        QVERIFY(ship.ship.steering == Steering::Nose && savesAndOpensAgain());

        answerNextMessage(QMessageBox::Ok);
        trigger("fight_ship");
        QCOMPARE(document().name(FileKind::Scenario), "Duel");
        QVERIFY(advance(2000).ships.at(0).struckAt > 0);
    }

    void aNameThatGivesNoFreeIdIsRefused()
    {
        openRoster();
        const QList<std::pair<QString, QString>> refusals{{"?!", "letter or a digit"},
                                                          {"CANNON", "is taken"},
                                                          {"Opponent", "reserved"},
                                                          {QString(65, 'x'), "limit"}};
        onNextDialog<NameDialog>([&](NameDialog& dialog) {
            const auto closer = qScopeGuard([&dialog] { dialog.reject(); });
            for (const auto& [name, reason] : refusals) {
                child<QLineEdit>({}, &dialog).setText(name);
                QTest::keyClick(&dialog, Qt::Key_Return);
                QVERIFY(dialog.isVisible());
                VERIFY_CONTAINS(child<QLabel>("verdict", &dialog).text(), reason);
            }
        });
        trigger("new_ship");
        QCOMPARE(document().undoStack().count(), 0);
    }

    void aFullPresetRefusesMoreAndCanStillBeTuned()
    {
        Preset full;
        for (std::size_t number = 0; number < limits::definitions; ++number) {
            const std::string text = std::to_string(number);
            full.parameters.ships.push_back({.id = ('s' + text).c_str()});
            full.parameters.weapons.push_back({.id = ('w' + text).c_str()});
        }
        full.parameters.ships.back().mounts.resize(limits::mounts);
        open(full);
        choose("edited_ship", "s999");
        for (const char* action : {"new_ship", "duplicate_ship", "new_beam"}) {
            answerNextMessage(QMessageBox::Ok);
            trigger(action);
            VERIFY_CONTAINS(lastMessage(), "at most 1,000");
        }
        answerNextMessage(QMessageBox::Ok);
        inWeaponMenu("gun", "mount_weapon");
        VERIFY_CONTAINS(lastMessage(), "at most 64");
        QCOMPARE(document().undoStack().count(), 0);
        dragSlider("s999:ship.thrust", 30);
        QCOMPARE_GT(parameters().ships.back().ship.thrust, 100);
    }

    void copiesAndNewWeaponsSaveAndUndo()
    {
        nameNext("Twin");
        trigger("duplicate_ship");
        document().setParameter({Key("missile.launch"), 1}, Document::Gesture::Single);
        nameNext("Seeker");
        inWeaponMenu("missile", "duplicate_weapon");
        QVERIFY(parameters().weapons[mounts()[1].weapon].id == "seeker");
        QCOMPARE(parameters().player().mounts[1].weapon, topLevelMissile);
        nameNext("Ray", false);
        trigger("new_beam");
        QVERIFY(mounts().size() == 2 && slider("ray:beam.range").isVisible());
        QVERIFY(savesAndOpensAgain());
        document().undoStack().setIndex(0);
        QVERIFY(!window().isWindowModified() && slider("ship.thrust").isVisible());
    }

    void aRenameCarriesEverythingAlongAndSoDoesItsUndo()
    {
        openRoster();
        choose("flown_ship", "Dart");
        choose("opponent", "Dart");
        enter(field("dart:ship.thrust"), "260");
        document().setChosenWeapon("cannon");
        trigger("pin");
        nameNext("Arrow");
        trigger("rename_ship");
        nameNext("Big gun");
        inWeaponMenu("weapon/cannon", "rename_weapon");

        QCOMPARE(linkedKeys(),
                 QStringList({"big_gun:gun.damage", "arrow:mounts.1.arc", "arrow:mounts.2.arc"}));
        QVERIFY(document().preset().goals[0].cast.player == "arrow" && savesAndOpensAgain());
        QVERIFY(document().scenario()->ships[1].type == "arrow");
        QVERIFY(document().pin().value_or(Pin()).parameters == parameters());
        QVERIFY(document().cast() == Cast("arrow", "arrow") && document().chosenWeapon() == "big_gun");
        QCOMPARE(shown("edited_ship"), "Arrow");
        QCOMPARE(Key("ship.thrust", "arrow").get(document().savedParameters()), 250.0);

        document().undoStack().setIndex(2);
        QVERIFY(document().cast() == Cast("dart", "dart") && document().chosenWeapon() == "cannon");
        QCOMPARE(shown("edited_ship"), "Dart");
        QVERIFY(!document().isModified(FileKind::Scenario));
    }

    void deletingAShipSaysWhatUsesIt()
    {
        openRoster();
        choose("flown_ship", "Dart");
        answerNextMessage(QMessageBox::Cancel);
        trigger("delete_ship");
        for (const char* use :
             {"Top speed", "dart:mounts.1.arc in game.csv", "in the scenario: 1", "dart:ship.hull"})
            VERIFY_CONTAINS(lastMessage(), use);
        QVERIFY(!window().isWindowModified());

        answerNextMessage(QMessageBox::Ok);
        trigger("delete_ship");
        QVERIFY(parameters().ships.size() == 2 && document().preset().goals.size() == 1 &&
                savesAndOpensAgain());
        QVERIFY(frame().definition().id == parameters().ships.back().id);
        document().undoStack().undo();
        QVERIFY(!window().isWindowModified() && frame().definition().id == "dart");
    }

    void deletingAWeaponRenumbersTheMountsThatStay()
    {
        openRoster();
        choose("edited_ship", "Dart");
        answerNextMessage(QMessageBox::Ok);
        inWeaponMenu("weapon/cannon", "delete_weapon");
        VERIFY_CONTAINS(lastMessage(), "Dart, Barge");
        QVERIFY(mounts().size() == 1 && parameters().weapons[mounts()[0].weapon].id == "lance");
        QCOMPARE(linkedKeys(), QStringList{"dart:mounts.0.arc"});
        QCOMPARE(document().preset().links[0].field, "b");
        QVERIFY(savesAndOpensAgain());
    }

    void removingAMountAsksOnlyIfSomethingNamesIt()
    {
        openMountsOfDart();
        pressButton("remove_mount");
        QCOMPARE(linkedKeys(), QStringList({"cannon:gun.damage", "dart:mounts.0.arc", "dart:mounts.1.arc"}));
        QVERIFY(document().scenario()->keysSet().contains(Key("mounts.arc", "dart", 1)));
        for (int left = 2; left > 0; --left) {
            answerNextMessage(QMessageBox::Ok);
            pressButton("remove_mount");
            VERIFY_CONTAINS(lastMessage(), "dart:mounts.0.arc");
        }
        QVERIFY(mounts().empty() && savesAndOpensAgain());
        choose("add_mount", "Spare");
        QCOMPARE(shown("selected_mount"), "1: Spare");
    }

    void goalsAndLinksWaitInAWhileTheirShipsAreThere()
    {
        openRoster();
        document().setPin(Pin{"plain", {}});
        document().savePinAs(scratch().filePath("a.json"));
        QCOMPARE(loadPreset(scratch().filePath("a.json")).goals.size(), 1U);
        trigger("swap");
        trigger("swap");
        QVERIFY(!window().isWindowModified());

        trigger("swap");
        QVERIFY(QDir().mkpath(scratch().filePath("deeper")));
        document().save(FileKind::Preset, scratch().filePath("deeper/b.json"));
        QVERIFY(loadPreset(scratch().filePath("deeper/b.json")).links.empty());
        document().savePinAs(scratch().filePath("a.json"));
        QCOMPARE(loadPreset(scratch().filePath("a.json")).links.at(2).file, "game.csv");
        trigger("swap");
        QCOMPARE(document().preset().links.at(2).file, "../game.csv");
    }

    void eachDragOfAMountIsOneUndoStep()
    {
        using enum HullView::Handle;
        openMountsOfDart();
        dragHandle(2, Position, QRectF(hull().rect()).center() + QPointF(27, 0));
        QCOMPARE(shown("selected_mount"), "3: Cannon");
        QVERIFY(mounts()[2].position == Vec2(0, -5));
        dragHandle(2, Angle, hull().handleAt(2, Position) + QPointF(60, 0));
        QCOMPARE(mounts()[2].angle, -90.0);
        dragHandle(2, LeftEdge, hull().handleAt(2, Position) + QPointF(50, -50));
        QCOMPARE(field("dart:mounts.2.arc").text(), "90°");
        QCOMPARE(document().undoStack().count(), 3);
        undo();
        QVERIFY(!mounts()[2].arc && mounts()[2].angle == -90);
    }

    void theKeyboardMovesAndTurnsAMount()
    {
        openMountsOfDart();
        hull().setFocus(Qt::TabFocusReason);
        press(Qt::Key_Up);
        press(Qt::Key_Left, Qt::ShiftModifier);
        press(Qt::Key_Down, Qt::ShiftModifier);
        QVERIFY(mounts()[0].position == Vec2(1, 6) && mounts()[0].angle == 5 && mounts()[0].arc == 80);
    }

    void aMirroredPairChangesTogetherUntilItIsParted()
    {
        openMountsOfDart();
        pressButton("mirror_mount");
        search("mount 1 angle");
        enter(field("dart:mounts.0.angle"), "30");
        choose("mounted_weapon", "Spare");
        QVERIFY(mounts().at(3).position == Vec2(0, -6) && mounts()[3].angle == -30);
        QVERIFY(parameters().weapons[mounts()[3].weapon].id == "spare");
        QCOMPARE(document().undoStack().count(), 3);

        pressButton("keep_mirrored");
        search("mount 1 angle");
        enter(field("dart:mounts.0.angle"), "45");
        QVERIFY(mounts()[0].angle == 45 && mounts()[3].angle == -30);
    }

    void aMirroredPairPrefersTheSameEnemy()
    {
        openMountsOfDart();
        pressButton("mirror_mount");
        for (const auto& [key, text] :
             {std::pair("dart:mounts.0.trigger", "Auto"), std::pair("dart:mounts.0.prefers", "Largest")}) {
            auto& list = child<QComboBox>({}, &child<QWidget>(key));
            QVERIFY(list.isVisible() && list.isEnabled());
            emit list.activated(list.findText(text));
        }
        QVERIFY(mounts()[0].prefers == Preference::Largest && mounts().at(3).prefers == Preference::Largest);
    }

    void theOpponentStandsInForAShipThatThePresetLacks()
    {
        openRoster();
        choose("opponent", "Barge");
        open(Scenario{.ships = {{.type = "ghost"}}});
        VERIFY_CONTAINS(window().notice(), "no ship \"ghost\"");
        QVERIFY(parameters().ships[frame().ships.at(1).type].id == "barge");
        nameNext("Ghost");
        trigger("new_ship");
        QVERIFY(parameters().ships[frame().ships.at(1).type].id == "ghost");
        QVERIFY(!window().notice().contains("ghost"));
    }

    void theHintAboutDepthsGoesByTheFlownShipsWeapons()
    {
        openRoster();
        document().setCast({playerId});
        open(Scenario{.targets = {{{100, 0, 500}}}});
        VERIFY_CONTAINS(window().notice(), "Switch on “Launch”");
        choose("flown_ship", "Dart");
        frame();
        VERIFY_CONTAINS(window().notice(), "carries none");
        nameNext("Seeker");
        trigger("new_missile");
        frame();
        QVERIFY(!window().notice().contains("depths"));
    }
};

} // namespace

TEST_SUITE(RosterTest)
#include "roster_test.moc"
