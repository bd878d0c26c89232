#include "analysis/metrics/metric_table.h"
#include "formats/files.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray jinkerText =
    scenarioText(R"("duration": 2, "targets": [{"position": [300, 0], "behaviour": "jink"}])");

/// Runs a command line, given with spaces, on a preset with these members.
Result runOn(const QByteArray& members, const QString& line)
{
    const Scratch scratch;
    QStringList arguments = line.split(u' ');
    arguments.insert(1, scratch.write("p.json", presetText(members)));
    arguments.replaceInStrings("SCENARIO", scratch.write("s.json", jinkerText));
    return run(arguments);
}

} // namespace

class AnswerCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void metricsGivesEachAValueOrAReason()
    {
        const Json bare = runOn({}, "metrics --json --set ship.limit_speed=false").json();
        QCOMPARE(bare["metrics"].size(), metricTable().size());
        for (const auto& [name, value] : bare["metrics"].items())
            QCOMPARE(bare["reasons"].contains(name), value.is_null());
        QCOMPARE(bare["metrics"]["top_speed"], nullptr);
        QCOMPARE(bare["intervals"], Json::object());

        const Json tried = runOn({}, "metrics SCENARIO --trials 30 --seed 7 --json").json();
        for (const MetricSpec& metric : metricTable())
            QCOMPARE(tried["intervals"].contains(metric.key),
                     metric.needsScenario && !tried["metrics"][metric.key].is_null());
        QVERIFY(tried["intervals"].contains("time_to_kill") && tried["intervals"].contains("kill_rate"));
        QVERIFY(tried["intervals"]["hit_rate"][0] <= tried["metrics"]["hit_rate"]);
        QVERIFY(tried != runOn({}, "metrics SCENARIO --trials 30 --seed 8 --json").json());
        VERIFY_CONTAINS(runOn({}, "metrics").out, "none: It needs a scenario.");
    }

    void solveWritesOnlyWhenAskedAndSolved()
    {
        const Scratch scratch;
        const QString path = scratch.write("p.json", presetText());
        const auto solveFor = [&](const QString& knob, const QStringList& more) {
            return run(
                QStringList{"solve", path, "--for", knob, "--goal", "Time_To_Top_Speed=0.8", "--json"} +
                more);
        };
        QCOMPARE(solveFor("ship.thrust", {}).json()["value"], 250);
        const Result hopeless = solveFor("ship.drag", {"--write"});
        QCOMPARE(hopeless.status, 1);
        COMPARE_NEAR(hopeless.json()["achieved"].get<double>(), 2);
        VERIFY_CONTAINS(hopeless.err, "nearest");
        QCOMPARE(scratch.read("p.json"), presetText());
        QCOMPARE(solveFor("ship.thrust", {"--write"}).status, 0);
        QCOMPARE(loadPreset(path).parameters.player().ship.thrust, 250.0);
    }

    void checkFailsOnARegression()
    {
        const QByteArray goals =
            R"("goals": [{"metric": "time_to_top_speed", "min": 1.5, "max": 2}, {"metric": "kill_rate", "min": 0.5, "scenario": "s.json"}])";
        QCOMPARE(runOn(goals, "check").status, 0);
        const Result failed = runOn(goals, "check --set ship.mass=1.01 --json");
        QCOMPARE(failed.status, 1);
        QCOMPARE(failed.json()["goals"][0]["met"], false);
        QCOMPARE(failed.json()["goals"][1]["met"], true);
        QCOMPARE(runOn(goals, "check --set ship.limit_speed=false").status, 1);
    }

    void tuneKeepsToItsRangesAndNamesAConflict()
    {
        const QByteArray goals =
            R"("goals": [{"metric": "time_to_top_speed", "max": 1}, {"metric": "top_speed", "min": 200}])";
        const Json tuned = runOn(goals, "tune --free ship.thrust=50:120 --free ship.mass --json").json();
        QCOMPARE(tuned["goals"][0]["met"], true);
        COMPARE_WITHIN(tuned["values"]["ship.thrust"].get<double>(), 119.5, 0.5);

        const Result stuck = runOn(goals, "tune --free ship.max_speed --write");
        QCOMPARE(stuck.status, 1);
        VERIFY_CONTAINS(stuck.err, "time_to_top_speed, top_speed conflict");
    }

    void sweepIncludesBothEnds()
    {
        const Scratch scratch;
        const Json cells = runOn({}, "sweep --x ship.thrust=100:200:3 --y ship.drag=0:1:2 --metric "
                                     "time_to_top_speed --json --csv " +
                                         scratch.filePath("c.csv"))
                               .json()["cells"];
        QCOMPARE(cells.size(), 6U);
        QCOMPARE(cells[1]["x"], 150);
        COMPARE_NEAR(cells[1]["value"].get<double>(), 4.0 / 3);
        QCOMPARE(cells[5], (Json{{"x", 200}, {"y", 1}, {"value", nullptr}}));
        const QByteArrayList rows = scratch.read("c.csv").split('\n');
        QCOMPARE(rows[0], "ship.thrust,ship.drag,time_to_top_speed");
        QCOMPARE(rows[6], "200,1,");
    }

    void diffListsOnlyWhatDiffers()
    {
        const Scratch scratch;
        const QString before = scratch.write("a_[1]|.json", presetText());
        const QString after = scratch.write("b.json", presetText(R"("gun": {"damage": 2, "mount": "nose"})"));
        QCOMPARE(
            run({"diff", before, after, "--json"}).json(),
            Json::parse(
                R"({"parameters": {"gun.damage": {"before": 1, "after": 2}, "gun.mount": {"before": "turret", "after": "nose"}},
                                 "metrics": {"damage_per_second": {"before": 5, "after": 10},
                                             "sustained_damage_per_second": {"before": 5, "after": 10}}})"));
        const QString table = run({"diff", before, before, "--set", "gun.damage=2"}).out;
        VERIFY_CONTAINS(table, R"(Before: a\_\[1\]\|.json |)");
        VERIFY_CONTAINS(table, "| `damage_per_second` | 5 /s | 10 /s | +100% |");
    }

    void badInputIsNamed_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* line, const char* words, const char* members = "") {
            QTest::addRow("%s %s", line, words) << QByteArray(members) << line << words;
        };
        row("metrics --trials 0", "--trials: 0 is out of range");
        row("metrics --seed 1.5", "whole");
        row("solve --for ship.thrust --goal topspeed=3", R"(Did you mean "top_speed")");
        row("solve --for ship.thrust --goal top_speed", "METRIC=VALUE");
        row("solve --for ship.thrust --goal top_speed=1,5", "comma");
        row("solve --for ship.steering --goal top_speed=1", "not a number");
        row("solve --for gun.spread --goal hit_rate=0.5", "needs a scenario");
        row("sweep --x ship.thrust=1:2 --metric top_speed", "KEY=LOW:HIGH:COUNT");
        row("sweep --x ship.mass=0:2:5 --metric top_speed", "ship.mass: 0 is out of range");
        row("sweep --x ship.mass=1:2:1001 --y ship.drag=0:1:1000 --metric top_speed", "limit is 1000000");
        row("sweep --x ship.mass=1:2:2 --y ship.mass=1:2:2 --metric top_speed", "same parameter");
        row("tune --free ship.mass", "no \"goals\"");
        row("tune --free ship.mass=5:1", "backward");
        row("solve SCENARIO --for gun.spread --goal hit_rate=25", "from 0 to 1.");
        row("check", "needs a \"scenario\"", R"("goals": [{"metric": "hit_rate", "min": 0.5}])");
        row("check", "gone.json",
            R"("goals": [{"metric": "hit_rate", "min": 0.5, "scenario": "gone.json"}])");
    }

    void badInputIsNamed()
    {
        QFETCH(QByteArray, members);
        QFETCH(QString, line);
        QFETCH(QString, words);
        const Result result = runOn(members, line);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        VERIFY_CONTAINS(result.err, words);
    }
};

TEST_SUITE(AnswerCommandsTest)
#include "answer_commands_test.moc"
