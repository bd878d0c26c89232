#include "replay/state_hash.h"
#include "style/theme.h"
#include "support/command.h"
#include "support/pixels.h"
#include "support/scenes/flying.h"
#include "support/suites.h"
#include "support/window_test.h"
#include "text/differences.h"
#include "text/display_text.h"
#include "timeline/damage_table.h"

#include <QLabel>
#include <QLineSeries>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

enum Weapons : std::uint8_t { Cannon = 2, Lance, Dart };
enum Ships : std::uint8_t { Raider = 1, Frigate };

/// The player, a raider with a fixed cannon, and a frigate with a cannon to port, a beam and missiles.
Parameters fleet()
{
    Parameters parameters;
    parameters.weapons.push_back({.id = "cannon",
                                  .name = "Cannon",
                                  .gun = {.damage = 2, .mount = GunMount::Nose},
                                  .supply = {.magazine = 3}});
    parameters.weapons.push_back(
        {.id = "lance", .name = "Lance", .kind = WeaponKind::Beam, .supply = {.energy = 10}});
    parameters.weapons.push_back({.id = "dart",
                                  .name = "Dart",
                                  .kind = WeaponKind::Missile,
                                  .missile = {.needsLock = false, .lifetime = 1, .health = 1},
                                  .supply = {.ammo = 2}});
    parameters.ships.push_back({.id = "raider",
                                .name = "<b>Raider",
                                .ship = {.steering = Steering::Nose, .radius = 20},
                                .mounts = {{.weapon = Cannon}}});
    parameters.ships.push_back({.id = "frigate",
                                .name = "Frigate",
                                .ship = {.steering = Steering::Nose, .radius = 30},
                                .shield = {.capacity = 10},
                                .mounts = {{.weapon = Cannon, .position = {0, 20}, .angle = 90, .arc = 60},
                                           {.weapon = Lance, .arc = 0},
                                           {.weapon = Dart}}});
    return parameters;
}

const Script idle;
const Script firing{{.pressed = Trigger::Primary}};

/// A raider that faces the ship from `distance` to its right. With no script its pilot flies it.
Scenario facing(double distance, const std::optional<Script>& script)
{
    return {.ships = {{.start = {.position = {distance, 0}, .heading = 180}, .script = script}}};
}

} // namespace

class FightingTest : public WindowTest {
    Q_OBJECT

    void start(const Scenario& scenario, const Id& flown = {}, const Parameters& parameters = fleet())
    {
        open(Preset{.parameters = parameters});
        open(scenario);
        document().setCast({.player = flown});
        frame();
    }

    template <typename Change>
    void edit(Change change)
    {
        Parameters parameters = document().parameters();
        change(parameters);
        document().setParameters(parameters, "Edit");
    }

    bool shows(Vec2 point, const QColor& colour, int radius = 4, int slack = 0) const
    {
        frame();
        return hasColourNear(view().grab().toImage(), view().camera().toScreen(point), colour, radius, slack);
    }

    QString textsIn(const QWidget& table) const
    {
        frame();
        QStringList texts;
        for (const QLabel* label : table.findChildren<QLabel*>())
            if (label->isVisibleTo(&table))
                texts += label->textFormat() == Qt::PlainText ? label->text() : "markup";
        return texts.join('|');
    }

    /// What stands beside one of the flown ship's bars.
    QString reading(const QString& gauge) const
    {
        label({});
        const std::vector<Label>& labels = view().picture().labels();
        const auto name = std::ranges::find(labels, gauge, &Label::text);
        return name == labels.end() ? QString() : std::next(name)->text;
    }

    Ghost ghost() const { return frame().review->ghost.value_or(Ghost{}); }

    std::uint64_t hashOnShow() const
    {
        frame();
        return session()
            .simulation.worker()
            .ask([](const Timeline& timeline) { return stateHash(timeline.shown().world()); })
            .get();
    }

private slots:
    void shipsAndTheirFireHaveTheirTeamsColours()
    {
        Scenario scenario = facing(400, firing);
        scenario.ships.push_back(
            {.type = "frigate", .team = homeTeam, .start = {.position = {100, 150}}, .script = idle});
        scenario.script = oneShot(Aim::at(-90));
        start(scenario);
        advance(30);
        QVERIFY(label("<b>Raider #1") && label("Frigate #2"));
        QVERIFY(shows({400, 0}, theme::mixed(theme::space, theme::target, 0.25)));
        QVERIFY(shows({100, 150}, theme::mixed(theme::space, theme::ship, 0.25), 8));
        QVERIFY(shows({250, 0}, theme::hostileFire));
        QVERIFY(shows({0, -148}, theme::shot, 4, 40));
        VERIFY_CONTAINS(child<QLabel>("figures").text(), "ships: 2 against 1");
    }

    void aBeamIsDrawnAsFarAsItsVictim()
    {
        start(facing(200, idle), "frigate");
        trigger("overlays/clean");
        document().setChosenWeapon("lance");
        QTest::keyPress(native(), Qt::Key_Space);
        advance(10);
        const QColor beam = theme::ship.lighter(140);
        QVERIFY(shows({100, 0}, beam, 3, 50));
        QVERIFY(!shows({280, 0}, beam, 3, 50));
    }

    void theGaugesShowOnlyWhatCanRunOut()
    {
        QVERIFY(!label("Hull") && !label("Energy"));
        start(facing(2000, idle), "frigate");
        QCOMPARE(reading("Shield") + reading("Hull") + reading("Energy"), "1020100");
        QCOMPARE(reading("Cannon") + reading("Dart"), "32");
        QTest::keyPress(native(), Qt::Key_Space);
        QTest::keyPress(native(), Qt::Key_F);
        advance(75);
        QCOMPARE(reading("Energy"), "93");
        QCOMPARE(reading("Cannon"), "reloading");
        QCOMPARE(reading("Dart"), "empty");
    }

    void theCameraHoldsTheEnemyUntilTheUserZoomsAndThenPointsToIt()
    {
        Scenario scenario = facing(300, idle);
        scenario.ships[0].start.velocity = {0, 200};
        start(scenario);
        for (int step = 0; step < 6; ++step) {
            advance(100);
            for (const ShipSprite& ship : frame().ships)
                QVERIFY(QRectF(view().rect()).contains(view().camera().toScreen(ship.motion.position)));
        }
        view().zoom(4);
        const double scale = view().camera().scale();
        advance(10);
        QCOMPARE(view().camera().scale(), scale);
        COMPARE_WITHIN(anchorOf(label("<b>Raider")).y, 56, 1);
    }

    void aReflyThatTakesTheEnemyOutOfSightMovesTheCamera()
    {
        const std::vector<ScriptEntry> fleeing{{.thrust = Vec2(1, 0)}};
        start(facing(300, fleeing));
        advance(200);
        const Vec2 before = view().camera().centre();
        const Key limit("ship.max_speed", Id("raider"));
        const Key thrust("ship.thrust", Id("raider"));
        document().setValues(std::array{Setting{limit, 600}, Setting{thrust, 2000}},
                             Document::Gesture::Single);
        const Vec2 enemy = frame().ships[1].motion.position;
        QVERIFY(view().camera().centre() != before);
        QVERIFY(QRectF(view().rect()).contains(view().camera().toScreen(enemy)));
    }

    void aFleetIsDrawnWithoutNames()
    {
        start(Scenario{.ships = {{.start = {.position = {300, 0}},
                                  .count = 9999,
                                  .scatter = {.size = {300, 300, 0}},
                                  .script = idle}}});
        QVERIFY(shows({400, 100}, theme::target));
        QVERIFY(!label("<b>Raider"));
    }

    void theOverlaysAreForTheChosenWeapon()
    {
        start(facing(350, idle), "frigate");
        trigger("gun_reach");
        QVERIFY(label("outside the arc") && label("impact in 0.70 s") && label("lock-on"));
        QCOMPARE(frame().muzzle, Vec2(0, 20));

        document().setChosenWeapon("lance");
        QVERIFY(label("out of reach") && !label("impact in"));
        edit([](Parameters& parameters) { parameters.weapons[Lance].beam.range = 340; });
        QVERIFY(label("aim here") && label("Lance reach 340 u") && !label("out of reach"));

        document().setChosenWeapon("dart");
        QVERIFY(label("impact in 0.88 s at the soonest") && !label("aim here"));

        document().setCast({.player = "raider"});
        QVERIFY(label("aim here") && !label("lock-on"));
    }

    void theControlsAreThoseOfTheFlownShip()
    {
        start(facing(2000, idle), "frigate");
        const auto help = [this] {
            frame();
            return QString(view().controlsHelp()).replace(QChar::Nbsp, ' ');
        };
        VERIFY_CONTAINS(help(),
                        "A D turn  ·  Q E strafe  ·  mouse aim  ·  click or Space Cannon + Lance  ·  F Dart");
        QTest::keyPress(native(), Qt::Key_A);
        press(Qt::Key_F);
        COMPARE_NEAR(advance(50).ship.heading, 90);
        QCOMPARE(frame().totals.missilesFired, 1U);
        QCOMPARE(frame().totals.shotsFired, 0U);

        document().setCast({.player = "raider"});
        VERIFY_CONTAINS(help(), "Q E strafe  ·  click or Space Cannon  ·  wheel");
    }

    void autoAimTurnsAFixedGunOrABroadsideToBear()
    {
        press(Qt::Key_T);
        for (const auto& [flown, heading] : {std::pair("raider", 180.0), std::pair("frigate", 90.0)}) {
            start(facing(-400, idle), flown);
            for (int step = 0; step < 30; ++step) {
                advance(5);
                emit session().clock.ticked();
            }
            COMPARE_WITHIN(std::abs(frame().ship.heading), heading, 3);
            press(Qt::Key_Space);
            COMPARE_NEAR(advance(100).totals.damage, 2);
        }
    }

    void deathIsPlainAndOneKeyStartsAgain()
    {
        start(facing(200, firing));
        QSet<Sound> heard;
        connect(&window().sound(), &SoundController::played, this, [&heard](Sound sound) { heard += sound; });
        QVERIFY(!advance(600).isAlive());
        QVERIFY(label("Destroyed at 4.58 s") && label("Press R") && !label("aim here"));
        QCOMPARE(heard, (QSet{Sound::HostileFire, Sound::Damage, Sound::Explosion}));
        VERIFY_CONTAINS(child<QLabel>("figures").text(), "damage dealt 0, taken 20");

        const std::vector<Mark>& marks = frame().review->marks;
        QCOMPARE(std::ranges::count(marks, true, &Mark::hitTaken), 10);
        QCOMPARE(std::ranges::count(marks, true, &Mark::death), 1);
        QVERIFY(marks.back().ownDeath);

        press(Qt::Key_R);
        QVERIFY(!label("Destroyed"));
        QCOMPARE(reading("Hull"), "20");
    }

    void theShipIsHandedToItsPilotAndTakenBack()
    {
        Scenario scenario = facing(1500, idle);
        scenario.autopilot = true;
        start(scenario);
        QVERIFY(advance(50).ship.burn != Vec2(0, 0));
        VERIFY_CONTAINS(view().notice(), "Player is flown by its pilot");
        drag(view(), {50, 200}, {50, 200}); // a click while it is paused
        QVERIFY(child<QAction>("pilot_flies").isChecked() && !child<QAction>("script_flies").isEnabled());

        QTest::keyPress(native(), Qt::Key_S);
        QCOMPARE(advance(1).ship.burn, Vec2(0, -1));
        VERIFY_CONTAINS(view().notice(), "You are flying Player");
        QTest::keyRelease(native(), Qt::Key_S);

        press(Qt::Key_H);
        reopenWindow();
        QVERIFY(advance(3000).ships.front().isOnAutopilot);
        VERIFY_CONTAINS(view().notice(), "Every enemy ship is destroyed");
    }

    void hullAndShieldAreChartedOnlyWhereAShipCanBeHurt()
    {
        const auto& chart = child<StripChart>("hull_and_shield");
        QVERIFY(!chart.isVisible() && !child<QAction>("hull_and_shield").isEnabled());
        start(facing(200, firing), "frigate");
        advance(100);
        QVERIFY(chart.isVisible());
        QTRY_VERIFY(child<StripChart>("polling").isVisible());
        QCOMPARE(qobject_cast<QLineSeries*>(chart.chart()->series().at(1))->points().constLast().y(), 4);

        chooseInNextFileDialog(scratch().filePath("hull"));
        trigger("hull_and_shield");
        const QByteArrayList rows = scratch().read("hull.csv").trimmed().split('\n');
        QCOMPARE(rows.first(), "time,hull,shield,enemy_hull,enemy_shield");
        QCOMPARE(rows.last(), "1,20,4,20,0");

        open(Scenario{.targets = {{.position = {300, 0, 0}}}});
        QVERIFY(!chart.isVisible());
        open(Scenario{.targets = {{.position = {300, 0, 0}, .damage = 1}}});
        QVERIFY(chart.isVisible());
    }

    void rewindingAndReflyingFlyTheEnemiesAnew()
    {
        Scenario scenario = facing(900, std::nullopt);
        scenario.duration = 3;
        scenario.script = {{.thrust = Vec2(0, 1)}};
        start(scenario);
        advance(100);
        const std::uint64_t early = hashOnShow();
        const double heading = advance(200).ships[1].motion.heading;
        session().transport.seek(1);
        QCOMPARE(hashOnShow(), early);

        press(Qt::Key_End);
        dragSlider("ship.thrust", -40);
        QVERIFY(frame().ships[1].motion.heading != heading);
        QCOMPARE(frame().ships[1].motion.position,
                 fly(document().parameters(), scenario).world.ships[1].motion.position);
    }

    void theGhostMayDieAndDamageIsComparedByWeapon()
    {
        Scenario scenario = facing(200, firing);
        scenario.script = oneShot();
        start(scenario);
        press(Qt::Key_K);
        edit([](Parameters& parameters) { parameters.weapons[Cannon].gun.damage = 1; });
        QVERIFY(advance(500).isAlive() && !ghost().isAlive);
        QVERIFY(label("pinned: destroyed"));
        // Bursts of three leave every 1.4 s, and take 0.38 s. The twelfth shot lands at 4.98 s.
        QCOMPARE(textsIn(child<DamageTable>()), "now|pinned|Dealt|1|1|Gun|1|1|Taken|12|20|Cannon|12|20");
    }

    void theDifferencesIncludeWhatOnlyOneSideHas()
    {
        start(facing(200, firing));
        press(Qt::Key_K);
        edit([](Parameters& parameters) {
            parameters.ships.pop_back();
            parameters.weapons.push_back({.id = "flak"});
            parameters.ships[Raider].mounts = {{.weapon = Lance}, {.weapon = Cannon}};
        });
        const QString texts = textsIn(child<DifferenceTable>());
        for (const char* row : {"|flak|Gun|–", "|Frigate|–|Ship", "|<b>Raider: mount 1|Lance|Cannon",
                                "|<b>Raider: mount 2|Cannon|–"})
            VERIFY_CONTAINS(texts, row);

        const Differences few = differencesBetween(document().parameters(), fleet(), 1);
        QVERIFY(few.listed.size() == 1 && few.omitted >= 3);
    }

    void missReasonsNameShipsAndMissiles()
    {
        Scenario scenario = facing(300, idle);
        scenario.script = oneShot(Aim::at(20));
        start(scenario);
        advance(250);
        press(Qt::Key_J, Qt::ShiftModifier);
        frame();
        VERIFY_CONTAINS(child<QLabel>("story").text(), " u of <b>Raider, at");

        // Each side has point defence: the raider's hits, and the frigate's is too slow to.
        Parameters parameters = fleet();
        parameters.gun().lifetime = 0.3;
        parameters.weapons[Cannon].gun = {.muzzleVelocity = 100, .lifetime = 1, .spread = 60};
        parameters.weapons[Dart].missile.lifetime = 2;
        parameters.ships[Raider].mounts = {{.weapon = Dart, .angle = 8},
                                           {.weapon = topLevelGun, .trigger = Trigger::PointDefence}};
        parameters.ships[Frigate].mounts = {{.weapon = Dart},
                                            {.weapon = Cannon, .trigger = Trigger::PointDefence}};
        const Script launching{{.pressed = Trigger::Secondary}};
        scenario = facing(600, launching);
        scenario.script = launching;
        start(scenario, "frigate", parameters);
        advance(140);
        QVERIFY(label("missile shot down"));
        advance(200);
        QCOMPARE(child<QLabel>("missile/shot_down").text(), "2");
        QVERIFY(child<QLabel>("gun/missed_missile").text().toInt() > 0);
    }

    void aFightByHandAndByPilotIsSavedAndRunsToTheSameState()
    {
        start(facing(500, std::nullopt), "frigate");
        QTest::keyPress(native(), Qt::Key_D);
        QTest::keyPress(native(), Qt::Key_Space);
        for (int move = 0; move < 8; ++move) {
            moveMouse(view(), view().camera().toScreen(frame().ships[1].motion.position) + QPointF(0, move));
            advance(6);
        }
        QTest::keyRelease(native(), Qt::Key_D);
        QTest::keyRelease(native(), Qt::Key_Space);
        press(Qt::Key_H);
        QVERIFY(advance(150).ships.front().isOnAutopilot);
        press(Qt::Key_Space);
        QVERIFY(!advance(30).ships.front().isOnAutopilot);

        for (const bool isReflown : {false, true}) {
            if (isReflown)
                edit([](Parameters& parameters) {
                    parameters.ships[Raider].mounts.push_back({.weapon = Lance});
                });
            const std::uint64_t hash = hashOnShow();
            const QString path = scratch().filePath(isReflown ? "reflown.json" : "flown.json");
            saveFile(scratch().filePath("now.json"), document().preset());
            chooseInNextFileDialog(path);
            trigger("save_flight");
            const Json result = run({"run", scratch().filePath("now.json"), path, "--json"}).json();
            QCOMPARE(std::stoull(result["state_hash"].get<std::string>(), nullptr, 16), hash);
            QVERIFY(loadScenario(path).notes.find("exactly") == std::string::npos);
        }
    }

    void aSavedFlightSaysWhatItBeganWith()
    {
        start(facing(500, std::nullopt));
        trigger("refly");
        advance(10);
        edit([](Parameters& parameters) { parameters.ships[Raider].ship.thrust = 123; });
        advance(10);
        chooseInNextFileDialog(scratch().filePath("mine"));
        trigger("save_flight");
        VERIFY_CONTAINS(QString::fromStdString(loadScenario(scratch().filePath("mine.json")).notes),
                        "start with: " + fullLabel(Key("ship.thrust", "raider")) + " 100");

        Parameters fewer = fleet();
        fewer.ships.pop_back();
        QCOMPARE(startingValuesNote(fleet(), fewer),
                 "These have been added, removed or replaced since it was flown: Frigate.");
    }
};

TEST_SUITE(FightingTest)
#include "fighting_test.moc"
