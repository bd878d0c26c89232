#include "formats/files.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray fleetText = R"("weapons": {"flak": {"gun": {"damage": 2}}, "lance": {"beam": {"damage": 8}}},
    "ships": {"foe": {}, "Tug": {"ship": {"max_speed": 80, "hull": 50}, "mounts": [{"weapon": "flak"}]}})";

/// The opponent fires at ship 0, which sits still.
const QByteArray underFireText = R"("duration": 30, "script": [{"at": 0, "fire": false}],
    "ships": [{"position": [300, 0], "script": [{"at": 0, "aim": "direct", "fire": true}]}])";

/// A fleet and a scenario in a folder of their own.
struct Fleet {
    explicit Fleet(const QByteArray& scenario = underFireText, const QByteArray& more = {})
    {
        scratch.write("p.json", presetText(fleetText + more));
        scratch.write("s.json", scenarioText(scenario));
    }

    /// The line's words are its arguments, with the preset after the first, and S for the scenario.
    Result operator()(const QString& line) const
    {
        QStringList arguments = line.split(u' ');
        arguments.insert(1, scratch.filePath("p.json"));
        std::ranges::replace(arguments, QString("S"), scratch.filePath("s.json"));
        return run(arguments << "--json");
    }

    Scratch scratch;
};

} // namespace

class FightCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void runReportsEachShip()
    {
        const Json json = Fleet()("run S --seconds 5 --events").json();
        const Json& ships = json["ships"];
        QCOMPARE(ships[0]["alive"], false);
        QCOMPARE(ships[0]["hull"], 0);
        COMPARE_NEAR(ships[0]["died_at"].get<double>(), 4.378);
        QCOMPARE(ships[1]["type"], "foe");
        QCOMPARE(ships[1]["team"], 1);
        QCOMPARE(ships[1]["died_at"], nullptr);
        QCOMPARE(ships[1]["hits"], 20);
        QCOMPARE(json["hits"], 0);
        const auto kill =
            std::ranges::find(json["events"], "kill", [](const Json& event) { return event["type"]; });
        QCOMPARE(*kill, (Json{{"time", ships[0]["died_at"]},
                              {"type", "kill"},
                              {"weapon", "gun"},
                              {"weapon_id", "gun"},
                              {"by", 1},
                              {"ship", 0}}));
    }

    void theCastCanBeChosen()
    {
        const Json ships =
            Fleet()("run S --seconds 0 --opponent TUG --ship foe --set opponent:ship.hull=7").json()["ships"];
        QCOMPARE(ships[0]["type"], "foe");
        QCOMPARE(ships[1]["type"], "Tug");
        QCOMPARE(ships[1]["hull"], 7);
    }

    void aBeamGivesOnlyItsKillAndARamNamesBothSides()
    {
        const Fleet fleet(
            R"("duration": 3, "targets": [{"position": [0, 220], "velocity": [0, -100], "damage": 1}], "ships": [{"position": [200, 0], "script": []}], "script": [{"at": 0, "fire": true}])");
        const Json events = fleet("run S --events --set mounts.0.weapon=lance").json()["events"];
        QCOMPARE(events.size(), 2U);
        QCOMPARE(
            events[0],
            (Json{{"time", events[0]["time"]}, {"type", "ram"}, {"target", 0}, {"ship", 0}, {"damage", 1}}));
        QCOMPARE(events[1]["weapon"], "beam");
        QCOMPARE(events[1]["weapon_id"], "lance");
    }

    void aScriptSetsAnOwnersValueUnlessItIsVaried()
    {
        const Fleet fleet(
            R"("ships": [{"script": [{"at": 0, "set": {"opponent:ship.hull": 9}}]}], "script": [{"at": 0, "set": {"mounts.0.angle": 5}}])");
        QCOMPARE(fleet("run S --seconds 0").json()["ships"][1]["hull"], 9);
        QCOMPARE(fleet("run S --seconds 0 --set foe:ship.hull=4").json()["ships"][1]["hull"], 4);
    }

    void metricsAreOfTheChosenShip()
    {
        const Json metrics = Fleet()("metrics S --ship tug").json()["metrics"];
        QCOMPARE(metrics["top_speed"], 80);
        QCOMPARE(metrics["damage_per_second"], 10);
        QCOMPARE(metrics["missile_no_escape_range"], nullptr);
        COMPARE_NEAR(metrics["survival_time"].get<double>(), 10.378);
    }

    void anEnemyCanBeSolvedForThePlayersSurvival()
    {
        const Fleet fleet;
        const Json solved =
            fleet("solve S --opponent tug --for flak:gun.damage --goal survival_time=20 --write").json();
        COMPARE_WITHIN(solved["achieved"].get<double>(), 20, 0.2);
        QCOMPARE(Key("gun.damage", "flak").get(loadPreset(fleet.scratch.filePath("p.json")).parameters),
                 solved["value"].get<double>());
    }

    void goalsAndSweepsTakeOwners()
    {
        const Fleet fleet(
            underFireText,
            R"(, "goals": [{"metric": "TUG:top_speed", "min": 90}, {"metric": "survival_time", "max": 3, "scenario": "s.json", "opponent": "tug"}])");
        const Json goals = fleet("check").json()["goals"];
        QCOMPARE(goals[0]["metric"], "Tug:top_speed");
        QCOMPARE(goals[0]["met"], false);
        COMPARE_NEAR(goals[1]["value"].get<double>(), 2.378);
        COMPARE_WITHIN(
            fleet("tune --free tug:ship.max_speed").json()["values"]["Tug:ship.max_speed"].get<double>(), 90,
            0.5);
        QCOMPARE(
            fleet("sweep --x tug:ship.max_speed=10:30:3 --metric tug:top_speed").json()["cells"][1]["value"],
            20);
    }

    void diffNamesOwnersAndWhatOnlyOneSideHas()
    {
        const Fleet fleet;
        const QString before = fleet.scratch.write(
            "old.json",
            presetText(
                R"("weapons": {"flak": {"gun": {}}}, "ships": {"Tug": {"ship": {"max_speed": 80, "hull": 50}}})"));
        const auto change = [](const Json& was, const Json& is) {
            return Json{{"before", was}, {"after", is}};
        };
        QCOMPARE(run({"diff", before, fleet.scratch.filePath("p.json"), "--json"}).json()["parameters"],
                 (Json{{"foe", change(nullptr, "ship")},
                       {"lance", change(nullptr, "beam")},
                       {"Tug:mounts.0.weapon", change("gun", "flak")},
                       {"Tug:mounts.1.weapon", change("missile", nullptr)},
                       {"flak:gun.damage", change(1, 2)}}));
    }

    void aLinkGoesByItsOwnShipsMass()
    {
        const Fleet fleet;
        const QString sheet = fleet.scratch.write("f.csv", "id,accel,mass\ntug,30,4\n");
        QCOMPARE(fleet("link --parameter tug:ship.mass --field id=tug/mass --file " + sheet).status, 0);
        QCOMPARE(
            fleet("link --parameter tug:ship.thrust --per-mass --field id=tug/accel --file " + sheet).status,
            0);
        QCOMPARE(fleet("pull --set mounts.0.weapon=flak").status, 0);
        const Parameters pulled = loadPreset(fleet.scratch.filePath("p.json")).parameters;
        QCOMPARE(Key("ship.thrust", "tug").get(pulled), 120.0);
        QVERIFY(pulled.player() == Parameters().player());
    }

    void aNameThatThePresetLacksIsRefusedAndChangesNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, const char* cause) { QTest::newRow(line) << line << cause; };
        row("run S --opponent tugg", R"(Did you mean "Tug"?)");
        row("metrics --ship flak", "is a weapon");
        row("run S --set ghost:ship.hull=1", R"(no ship "ghost")");
        row("run S --set beam.range=1", "needs the id of a beam");
        row("run S --set flak:beam.range=1", R"(in the group "gun")");
        row("run S --set tug:mounts.1.arc=1", "it has 1");
        row("run S --set mounts.0.width=1", "not a value of a mount");
        row("run S --set mounts.0.weapon=flack", R"(Did you mean "flak"?)");
        row("solve --for ship.thrust --goal ghost:top_speed=1 --write", R"(no ship "ghost")");
    }

    void aNameThatThePresetLacksIsRefusedAndChangesNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Fleet fleet;
        const Result result = fleet(line);
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, cause);
        QCOMPARE(fleet.scratch.read("p.json"), presetText(fleetText));
    }

    void aScenariosShipMustBeInThePreset()
    {
        for (const char* line : {"run S", "metrics S", "aim S"})
            VERIFY_CONTAINS(Fleet(R"("ships": [{"type": "ghost"}])")(line).err,
                            R"(s.json: ships[0].type: the preset has no ship "ghost")");
    }
};

TEST_SUITE(FightCommandsTest)
#include "fight_commands_test.moc"
