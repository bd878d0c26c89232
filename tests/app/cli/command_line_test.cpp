#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Runs a command on a thrust of 150, and a ship that burns and fires at a target for a second.
Result runOnFiles(const QString& command, const QStringList& options, const QByteArray& entry = {})
{
    const Scratch scratch;
    const QByteArray scenario =
        R"("duration": 1, "targets": [{"position": [261, 0]}, {"position": [900, 0], "velocity": [600, 0]}],
        "script": [{"thrust": [1, 0], "fire": true)" +
        entry + "}]";
    return run(QStringList{command, scratch.write("p.json", presetText(R"("ship": {"thrust": 150})")),
                           scratch.write("s.json", scenarioText(scenario))} +
               options);
}

double finalSpeed(const QStringList& options, const QByteArray& entry = {})
{
    return runOnFiles("run", options + QStringList{"--json"}, entry)
        .json()["ship"]["velocity"][0]
        .get<double>();
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void runReportsEveryPromisedKey()
    {
        const Result result = runOnFiles("run", {"--json"});
        QCOMPARE(result.status, 0);
        const Json json = result.json();
        QCOMPARE(json["ticks"], 100);
        QCOMPARE(json["time"], 1);
        COMPARE_NEAR(json["ship"]["position"][0].get<double>(), 75.75);
        QCOMPARE(json["ship"]["heading"], 0);
        QCOMPARE(json["shots_fired"], 5);
        QCOMPARE(json["missiles_fired"], 0);
        QCOMPARE(json["hits"], 1);
        QCOMPARE(json["kills"], 1);
        QVERIFY(json["pair_tests"] > 0);
        QCOMPARE(json["state_hash"].get<std::string>().size(), 16U);
        QCOMPARE(runOnFiles("run", {"--json", "--set", "polling.method=ALL_PAIRS"}).json()["state_hash"],
                 json["state_hash"]);
        QVERIFY(!json.contains("events"));
    }

    void runSaysWhyShotsMissed()
    {
        const Json json = runOnFiles("run", {"--json", "--seconds", "2", "--set", "gun.lifetime=0.1"}).json();
        QCOMPARE(json["misses"]["expired_short"].get<int>() + json["hits"].get<int>() +
                     json["misses"]["no_solution"].get<int>(),
                 10);
        QVERIFY(json["misses"]["expired_short"] > 0);
        QCOMPARE(json["gun_misses"], json["misses"]);
        QCOMPARE(json["missile_misses"]["turn_limited"], 0);
        VERIFY_CONTAINS(runOnFiles("run", {"--set", "gun.lifetime=0.1"}).out, "gun misses expired short");
    }

    void eventsAreStreamedIntoTheSameObject()
    {
        const Json json = runOnFiles("run", {"--events", "--json"}).json();
        QCOMPARE(json["events"].size(), 7U);
        QCOMPARE(json["events"][0],
                 (Json{{"time", 0}, {"type", "shot"}, {"weapon", "gun"}, {"weapon_id", "gun"}, {"by", 0}}));
        QCOMPARE(json["events"][4]["type"], "kill");
        QCOMPARE(json["events"][4]["target"], 0);
        QCOMPARE(json["hits"], 1);
        QCOMPARE(runOnFiles("run", {"--events", "--json", "--seconds", "0"}).json()["events"], Json::array());
        VERIFY_CONTAINS(runOnFiles("run", {"--events"}).out, "kill      gun      target 0");
    }

    void setOverridesTheFileAndMasksTheScript()
    {
        COMPARE_NEAR(finalSpeed({}), 150);
        COMPARE_NEAR(finalSpeed({"--set", "ship.thrust=0.004"}), 0.004);
        COMPARE_NEAR(finalSpeed({"--set", "Ship.Thrust = 60", "--set", "ship.mass=2"}), 30);
        COMPARE_NEAR(finalSpeed({}, R"(, "set": {"ship.thrust": 70})"), 70);
        COMPARE_NEAR(finalSpeed({"--set", "ship.thrust=50"}, R"(, "set": {"ship.thrust": 70})"), 50);
    }

    void badInputExitsWithTwoAndPrintsNothingElse_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("misspelt") << QStringList{"--set", "ship.trust=1"} << "ship.thrust";
        QTest::newRow("no value") << QStringList{"--set", "ship.thrust"} << "KEY=VALUE";
        QTest::newRow("decimal comma") << QStringList{"--set", "ship.mass=1,5"} << "comma";
        QTest::newRow("not a number") << QStringList{"--set", "ship.mass=nan"} << "ship.mass";
        QTest::newRow("out of range") << QStringList{"--set", "ship.mass=0"} << "out of range";
        QTest::newRow("too long") << QStringList{"--seconds", "86401"} << "--seconds";
        QTest::newRow("unknown option") << QStringList{"--fast"} << "--fast";
        QTest::newRow("unwritable trace") << QStringList{"--trace", ":/nowhere/t.csv"} << "t.csv";
    }

    void badInputExitsWithTwoAndPrintsNothingElse()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, cause);
        const Result result = runOnFiles("run", options << "--json");
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.err, cause);
    }

    void aTraceHasARowATick()
    {
        const Scratch scratch;
        QCOMPARE(runOnFiles("run", {"--trace", scratch.filePath("t.csv")}).status, 0);
        const QByteArrayList rows = scratch.read("t.csv").trimmed().split('\n');
        QCOMPARE(rows.size(), 101);
        QVERIFY(rows[0].startsWith("time,x,y,vx,vy,speed,"));
        QVERIFY(rows[1].startsWith("0.01,0.015,0,1.5,0,1.5,"));
    }

    void aimListsSolutionsOrSaysWhyNot()
    {
        const Json targets = runOnFiles("aim", {"--json"}).json()["targets"];
        QCOMPARE(targets[0]["solutions"][0], (Json{{"time", 0.522},
                                                   {"angle", 0},
                                                   {"point", {261, 0}},
                                                   {"aim_point", {261, 0}},
                                                   {"in_range", true}}));
        QVERIFY(targets[1]["solutions"].empty());
        VERIFY_CONTAINS(runOnFiles("aim", {}).out, "cannot be caught");
    }

    void parametersListsTheTable()
    {
        const Json lists = run({"parameters", "--json"}).json();
        const Json& parameters = lists["parameters"];
        QCOMPARE(lists["mount_parameters"][3]["key"], "mounts.N.arc");
        QCOMPARE(lists["beam_parameters"][0]["key"], "beam.range");
        QCOMPARE(lists["bay_parameters"][0]["key"], "bay.interval");
        std::size_t listed = 0;
        for (const Json& list : lists)
            listed += list.size();
        QCOMPARE(listed, parameterTable().size());
        QCOMPARE(parameters[0]["key"], "ship.thrust");
        QCOMPARE(parameters[0]["default"], 100);
        QCOMPARE(parameters[0]["max"], 1e9);
        QCOMPARE(parameters[findParameter("gun.mount")->index()]["choices"], Json::array({"turret", "nose"}));
        VERIFY_CONTAINS(run({"parameters"}).out, "gun.muzzle_velocity");
    }

    void validateGoesThroughEveryFile()
    {
        const Scratch scratch;
        const QString good = scratch.write("good.json", scenarioText());
        QCOMPARE(run({"validate", good}).status, 0);
        const Result result = run({"validate", scratch.write("bad.json", "{"), good, "--json"});
        QCOMPARE(result.status, 2);
        QCOMPARE(result.json()["files"][0]["problems"].size(), 1U);
        QCOMPARE(result.json()["files"][1],
                 (Json{{"path", good.toStdString()}, {"problems", Json::array()}}));
        VERIFY_CONTAINS(result.err, "bad.json");
    }

    void helpHasExamples()
    {
        VERIFY_CONTAINS(run({"--help"}).out, "driftlab-cli run ");
        QCOMPARE(run({"--version"}).status, 0);
        QCOMPARE(run({}).status, 2);
    }
};

TEST_SUITE(CommandLineTest)
#include "command_line_test.moc"
