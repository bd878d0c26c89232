#include "library/library.h"
#include "model/editing/equipment.h"
#include "model/variants.h"
#include "parameters/value_field.h"
#include "roster/modifier_dialog.h"
#include "roster/name_dialog.h"
#include "support/suites.h"
#include "support/window_test.h"
#include "table/roster_table.h"
#include "text/differences.h"

#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr const char* outfittedRoster = R"({"format": "driftlab-preset", "version": 3,
  "world": {"tick_rate": 20},
  "effects": {"plating": {"name": "Plating & <b>", "add": {"ship.hull": 5, "ship.cost": 1}}},
  "weapons": {"cannon": {"name": "Cannon", "gun": {"lifetime": 0.4, "spread": 12}}, "shard": {"name": "Shard", "gun": {}}},
  "ships": {"dart": {"name": "Dart", "ship": {"hull": 5, "cost": 4}, "pilot": {"style": "brawl"},
                     "mounts": [{"weapon": "cannon"}]}}})";

/// Abilities, parts, variants and obstacles in the window.
class EquippingTest : public WindowTest {
    Q_OBJECT

    const Parameters& parameters() const { return document().parameters(); }
    const ShipDefinition& edited() const { return document().editedShip(); }
    QString noteOf(const QString& key, const QString& note) const
    {
        const QLabel& label = child<QLabel>(note, &child<QWidget>(key));
        return label.isVisible() ? label.text() : QString();
    }

    void openDart()
    {
        open(loadPreset(scratch().write("roster.json", outfittedRoster)));
        open(Scenario{.shipType = "dart"});
    }

    /// Presses a button, and picks from the menu that it opens.
    void pick(const QString& button, const QString& action, const QObject* section = nullptr) const
    {
        QTRY_VERIFY2(child<QAbstractButton>(button, section).isVisible(), qPrintable(button));
        child<QAbstractButton>(button, section).click();
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY2(menu != nullptr, qPrintable(button));
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(&child<QAction>(action, menu)).center());
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void acceptNextName(const QString& name)
    {
        onNextDialog<NameDialog>([=, this](NameDialog& dialog) {
            child<QLineEdit>({}, &dialog).setText(name);
            dialog.accept();
        });
    }

    bool survivesSaving() const
    {
        saveFile(scratch().filePath("again.json"), document().preset());
        return loadPreset(scratch().filePath("again.json")) == document().preset();
    }

private slots:
    void aLonePlainShipHasNoNewControlsOnShow()
    {
        QVERIFY(!child<QToolButton>("add_ability").isVisible());
        QVERIFY(child<QMenu>("ability_menu").menuAction()->isEnabled());
        QVERIFY(window().findChild<QToolButton*>("gun.on_hit") == nullptr);
        QVERIFY(!view().controlsHelp().contains('X'));
        openDart();
        QVERIFY(child<QToolButton>("add_ability").isVisible());
    }

    void everyReadyMadeOneCanBeFittedFlownAndSaved()
    {
        openDart();
        const Parameters before = parameters();
        const std::vector<Equipment> catalogue = equipmentIn(readyMade());
        QCOMPARE(catalogue.size(), 12U);
        for (const Equipment& offered : catalogue) {
            const Id& id = readyMade().idOf(offered.kind(), offered.place);
            pick(offered.use == Equipment::Use::Ability ? "add_ability" : "add_part",
                 "ready/" + keyText(id.text()));
            QVERIFY2(parameters().kindOf(id) == offered.kind(), id.text().c_str());
        }
        QCOMPARE(edited().mounts.size(), 10U);
        QVERIFY(survivesSaving());

        // The controls of each kind of mount can be shown.
        child<QToolButton>("mounts").click();
        for (int mount = 0; mount < 10; ++mount)
            emit child<QComboBox>("selected_mount").activated(mount);
        open(Scenario{.shipType = "dart", .targets = {{.position = {3000, 0, 0}}}});
        QCOMPARE(advance(5).ships.size(), 2U); // a fighter has been launched
        QVERIFY(label("Cloak"));
        QVERIFY(differencesBetween(parameters(), before, 100).listed.size() > 12);
    }

    void anAbilityHasAKeyAndAGauge()
    {
        openDart();
        pick("add_ability", "ready/afterburner");
        pick("add_ability", "ready/cloak");
        frame();
        VERIFY_CONTAINS(view().controlsHelp().simplified(), "X Afterburner · V Cloak");
        VERIFY_CONTAINS(noteOf("dart:ship.thrust", "flown_value"), "250 kg·u/s² during Afterburner");

        view().setFocus();
        QTest::keyPress(native(), Qt::Key_X);
        QCOMPARE(advance(10).definition().ship.thrust, 250);
        QTest::keyRelease(native(), Qt::Key_X);
        QVERIFY(label("on for 1.5 s"));
        QCOMPARE(advance(50).definition().ship.thrust, 100);
        QVERIFY(label("ready in 3.0 s"));
    }

    void ownPartIsMadeByPickingASlider()
    {
        openDart();
        acceptNextName("Big guns");
        onNextDialog<ModifierDialog>([this](ModifierDialog& dialog) {
            child<QLineEdit>({}, &dialog).setText("gun.damage");
            child<QPushButton>("times", &dialog).click();
        });
        pick("add_part", "own_effect");
        QCOMPARE(window().focusWidget(), &field("big_guns:times.gun.damage"));
        enter(field("big_guns:times.gun.damage"), "3");
        QCOMPARE(frame().own().values->weaponOf(edited().mounts[0]).gun.damage, 3);
        VERIFY_CONTAINS(noteOf("cannon:gun.damage", "flown_value"), "flown as 3 hp, with Big guns");

        child<QToolButton>("remove_modifier", &child<QWidget>("big_guns:times.gun.damage")).click();
        QVERIFY(parameters().effects.back().modifiers.empty());
        QCOMPARE(frame().own().values->weaponOf(edited().mounts[0]).gun.damage, 1);
    }

    void aVariantFollowsItsBaseAndGoesBackToIt()
    {
        openDart();
        acceptNextName("Heavy");
        pick("make_variant", "plain_variant");
        QCOMPARE(edited().base, Id("dart"));
        enter(field("heavy:ship.thrust"), "300");
        VERIFY_CONTAINS(noteOf("heavy:ship.thrust", "base_value"), "Dart has 100");
        QCOMPARE(noteOf("heavy:ship.mass", "base_value"), "");

        document().setEditedShip("dart");
        pick("add_part", "effect/plating");
        pick("add_ability", "ready/blink");
        document().setEditedShip("heavy");
        QCOMPARE(edited().parts.size(), 1U);
        QCOMPARE(edited().mounts.size(), 2U);

        emit child<QLabel>("base_value", &child<QWidget>("heavy:ship.thrust")).linkActivated("base");
        document().setParameter({Key("ship.thrust", "dart"), 150}, Document::Gesture::Single);
        QCOMPARE(edited().ship.thrust, 150);
        pick("add_ability", "ready/repair");
        pick("variant_of", "take_mounts");
        QVERIFY(edited().mounts == parameters().ships[1].mounts);
        QVERIFY(survivesSaving());
    }

    void aWeaponNamesAStatusAndFragmentsButNoRing()
    {
        openDart();
        const auto inSectionOf = [this](const QString& weapon) {
            return child<QToolButton>("weapon/" + weapon).parent();
        };
        search("on hit");
        pick("gun.on_hit", "ready/burn", inSectionOf("cannon"));
        search("cannon splits");
        pick("gun.splits_into", "named/shard", inSectionOf("cannon"));
        const WeaponDefinition cannon = parameters().weaponOf(edited().mounts[0]);
        QCOMPARE(cannon.onHit, parameters().findEffect("burn"));
        QCOMPARE(cannon.splitsInto, parameters().findWeapon("shard"));

        search("shard splits");
        answerNextMessage(QMessageBox::Ok);
        pick("gun.splits_into", "named/cannon", inSectionOf("shard"));
        VERIFY_CONTAINS(lastMessage(), "ring");
        QVERIFY(!parameters().weapons[3].splitsInto);

        search("burn");
        acceptNextName("Acid");
        pick("effect/burn/menu", "rename_effect");
        answerNextMessage(QMessageBox::Ok);
        pick("effect/acid/menu", "delete_effect");
        VERIFY_CONTAINS(lastMessage(), "Cannon (On hit)");
        QVERIFY(!parameters().weapons[2].onHit && survivesSaving());
    }

    void differencesNameWhatIsPutTogetherOtherwise()
    {
        const Parameters before = loadPreset(scratch().write("roster.json", outfittedRoster)).parameters;
        Parameters after = before;
        after.ships[1].parts = {0, 0};
        after.ships[1].mounts.push_back(Mount::ofAbility(0));
        after.gun().damage = 2;
        after.weapons[topLevelGun].splitsInto = 3;
        after.effects[0].set(*findParameter("times.ship.hull"), 2);
        after.obstacles = {{.position = {1, 2}, .gravity = 9}};
        QStringList lines;
        for (const Difference& difference : differencesBetween(after, before, 100).listed)
            lines += difference.name + " = " + difference.now;
        for (const char* line :
             {"Dart: parts = Plating & <b>, Plating & <b>", "Dart: mount 2 = Plating & <b>",
              "Gun: Splits into = Shard", "Plating & <b>: Hull, times = 2",
              "Obstacle 0 = at 1, 2; radius 50, gravity 9, damage 0"})
            QVERIFY2(lines.contains(line), qPrintable(lines.join('\n')));
    }

    void anObstacleIsPlacedDraggedAndMovedToThePreset()
    {
        open(Scenario{.targets = {{.position = {400, 0, 0}}}});
        trigger("add_obstacle");
        frame();
        QCoreApplication::processEvents();
        const auto at = [this](Vec2 point) { return view().camera().toScreen(point); };
        const double pixel = 2 / view().camera().scale(); // u
        drag(view(), at(document().scenario()->obstacles.at(0).position), at({200, 0}));
        drag(view(), window().scenarioEditing().tool().radiusGrip(view().camera()).value_or(QPointF()),
             at({260, 0}));
        COMPARE_WITHIN(frame().obstacles[0].position, Vec2(200, 0), pixel);
        COMPARE_WITHIN(frame().obstacles[0].radius, 60, 2 * pixel);
        QVERIFY(label("in cover"));

        emit child<QComboBox>("obstacle_home").activated(1);
        QVERIFY(document().scenario()->obstacles.empty());
        drag(view(), at({200, 0}), at({200, 100}));
        COMPARE_WITHIN(parameters().obstacles.at(0).position, Vec2(200, 100), 2 * pixel);
        QVERIFY(!label("in cover"));
        document().undoStack().undo(); // the whole drag
        document().undoStack().undo();
        QVERIFY(parameters().obstacles.empty() && document().scenario()->obstacles.size() == 1);
    }

    void theRosterShowsFlownValuesAndWeighsParts()
    {
        openDart();
        pick("add_part", "effect/plating");
        pick("add_ability", "ready/overdrive");
        child<QToolButton>("pause_matrix").setChecked(true);
        trigger("show_roster");
        const RosterModel& ships = child<RosterTable>("ship_table").roster();
        QTRY_COMPARE(ships.index(1, 2).data().toString(), "5 → 10");
        document().setParameter({Key("add.ship.hull", "plating"), 7}, Document::Gesture::Single);
        QCOMPARE(ships.index(1, 2).data().toString(), "5 → 12");
        QCOMPARE(ships.index(1, 2).data(Qt::EditRole).toString(), "5");

        QTRY_COMPARE(child<QComboBox>("weighed_ship").count(), 2);
        child<QComboBox>("weighed_ship").setCurrentIndex(1);
        child<QToolButton>("weigh_parts").click();
        QTRY_VERIFY_WITH_TIMEOUT(window().findChild<QLabel*>("bargain") != nullptr, 120'000);
        QCOMPARE(child<QLabel>("bargain").text(), "worth its cost");
        document().undoStack().undo();
        QTRY_VERIFY(window().findChild<QLabel*>("bargain") == nullptr);
    }
};

} // namespace

TEST_SUITE(EquippingTest)
#include "equipping_test.moc"
