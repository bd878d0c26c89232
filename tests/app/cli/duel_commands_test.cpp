#include "analysis/duels/matrix.h"
#include "formats/duel_folder.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/scenes/quick_roster.h"
#include "support/suites.h"

#include <QDir>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// The quick roster in a folder of its own.
struct RosterFile {
    explicit RosterFile(std::vector<Goal> goals = {})
    {
        Preset preset = quickRoster();
        preset.goals = std::move(goals);
        saveFile(path, preset);
    }

    /// With other ships, given as the keys of a preset.
    explicit RosterFile(const char* keys)
    {
        scratch.write(
            "roster.json",
            QByteArray(R"({"format": "driftlab-preset", "version": 2, "world": {"tick_rate": 25}, )") + keys +
                '}');
    }

    /// `words` are the command and then its arguments, without the preset.
    Result call(const QString& words, const QStringList& more = {}) const
    {
        QStringList arguments = words.split(u' ');
        arguments.insert(1, path);
        return run(arguments + more);
    }

    Json json(const QString& words, const QStringList& more = {}) const
    {
        return call(words + " --json", more).json();
    }

    Scratch scratch;
    QString path = scratch.filePath("roster.json");
};

} // namespace

class DuelCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void duelReportsBothSides()
    {
        const RosterFile roster;
        const Json duel = roster.json("duel HEAVY light");
        QCOMPARE(duel["duels"], 400);
        QCOMPARE(duel["wins"].get<int>() + duel["draws"].get<int>() + duel["losses"].get<int>(), 400);
        COMPARE_NEAR(duel["score"].get<double>(),
                     (duel["wins"].get<double>() + duel["draws"].get<double>() / 2) / 400);
        QCOMPARE_GT(duel["interval"][0].get<double>(), 0.8);
        QCOMPARE(duel["sides"][0]["ship"], "heavy");
        COMPARE_WITHIN(duel["sides"][0]["damage"]["gun"].get<double>(), 4, 0.2);
        QCOMPARE(roster.json("duel heavy light --threads 1"), duel);

        QCOMPARE(roster.json("duel light heavy --duels 5")["duels"], 6);
        QCOMPARE(roster.json("duel light heavy --duels 4 --seconds 0.1")["draws"], 4);
        QCOMPARE(roster.json("duel light heavy --duels 4 --counts 6,1")["wins"], 4);
        QCOMPARE_NE(roster.json("duel light medium --duels 20 --seed 2"),
                    roster.json("duel light medium --duels 20"));
        VERIFY_CONTAINS(roster.call("duel light heavy --duels 4").out, "time in reach");
    }

    void aSavedDuelFliesAsItDid()
    {
        const RosterFile roster;
        Preset styled = quickRoster();
        styled.parameters.ships[1].pilot.style = PilotStyle::Orbit;
        saveFile(roster.path, styled);
        for (const QString options : {"--counts 2,2", "--pilots best"}) {
            QStringList saves;
            for (int duel = 0; duel < 8; ++duel)
                saves +=
                    {"--save", QString::number(duel) + '=' + roster.scratch.filePath(QString::number(duel))};
            const Json duels = roster.json("duel light medium --duels 8 " + options, saves);

            double hullLeft = 0;
            for (int duel = 0; duel < 8; ++duel) {
                const Json flown = roster.json("run", {roster.scratch.filePath(QString::number(duel))});
                for (const Json& ship : flown["ships"])
                    hullLeft += ship["type"] == "medium" ? ship["hull"].get<double>() / 5 : 0;
            }
            QCOMPARE_GT(hullLeft, 0);
            COMPARE_NEAR(hullLeft / 8 / duels["sides"][1]["count"].get<double>(),
                         duels["sides"][1]["hull_left"].get<double>());
        }
    }

    void theMatrixHasARowForEachShip()
    {
        const RosterFile roster;
        const Json matrix = roster.json("matrix --within 0.1", {"--csv", roster.scratch.filePath("m.csv")});
        QCOMPARE(matrix["ships"], Json({"light", "medium", "heavy"}));
        QCOMPARE(matrix["score"][1][1], 0.5);
        COMPARE_NEAR(matrix["score"][0][1].get<double>() + matrix["score"][1][0].get<double>(), 1);
        QCOMPARE_LE(matrix["half_width"][0][1].get<double>(), 0.1);
        QCOMPARE(matrix["dominated"][0], Json({{"ship", "light"}, {"by", "heavy"}}));
        QCOMPARE(matrix["mix"], Json({0, 0, 1}));
        QVERIFY(roster.scratch.read("m.csv").startsWith("ship,light,medium,heavy\nlight,0.5,"));

        QCOMPARE(roster.json("matrix --within 0.5 --ships heavy,player")["ships"], Json({"heavy", "player"}));
        QCOMPARE(roster.json("matrix --within 0.5 --ships heavy")["ships"], Json({"player", "heavy"}));
        QCOMPARE_GT(
            roster.json("matrix --within 0.2 --ships light,heavy --equal-cost")["score"][0][1].get<double>(),
            0.8);
        QCOMPARE(run({"matrix", roster.scratch.write("one.json", presetText()), "--json"}).json()["mix"],
                 Json({1}));
    }

    void theCacheSparesAllButAChangedShipsRowAndADamagedFile()
    {
        const RosterFile roster;
        const QDir cache(roster.scratch.filePath("new/cache"));
        const auto matrix = [&](const QString& options = "--seed 1") {
            return roster.json("matrix --within 0.15 " + options, {"--cache", cache.path()});
        };
        Json first = matrix();
        const Json allFlown = std::exchange(first["duels_flown"], 0);
        QCOMPARE(matrix(), first);
        QCOMPARE(matrix("--set heavy:ship.cost=7")["duels_flown"], 0);

        const QStringList files = cache.entryList(QDir::Files);
        QCOMPARE(files.size(), 3);
        const auto bytesOf = [&](int file) { return roster.scratch.read("new/cache/" + files[file]); };
        roster.scratch.write("new/cache/" + files[0], bytesOf(1));
        roster.scratch.write("new/cache/" + files[1], bytesOf(1).chopped(5));
        QByteArray flipped = bytesOf(2);
        flipped.back() ^= 1;
        roster.scratch.write("new/cache/" + files[2], flipped);
        first["duels_flown"] = allFlown;
        QCOMPARE(matrix(), first);
        QCOMPARE(matrix()["duels_flown"], 0);

        matrix("--set heavy:ship.hull=8");
        QCOMPARE(cache.entryList(QDir::Files).size(), 5);
    }

    void anotherBuildsDuelsAreNotTrusted()
    {
        const Scratch scratch;
        const DuelOutcomes outcomes{{DuelResult::Win, 7}, {DuelResult::Draw, 9, DrawCause::Recovery}};
        DuelFolder(scratch.filePath("duels")).save(1, outcomes);
        QCOMPARE(DuelFolder(scratch.filePath("duels"), sourceDigest()).load(1), outcomes);
        QVERIFY(DuelFolder(scratch.filePath("duels"), "other sources").load(1).empty());
    }

    void theEdgeIsHowManyTimesTougherTheOtherMustBe()
    {
        SKIP_UNDER_SANITIZERS();
        const RosterFile roster(
            R"("gun": {"lifetime": 0.5}, "ships": {"a": {"ship": {"hull": 40}}, "b": {"ship": {"hull": 20}}})");
        const Json duel = roster.json("duel a b --edge --duels 20");
        COMPARE_WITHIN(duel["edge"].get<double>(), 2, 0.2);
        QVERIFY(duel["edge_interval"][0] <= 2 && duel["edge_interval"][1] >= 2);
        QVERIFY(duel["untouchable"] == false && duel["stalemate"] == false);
        VERIFY_CONTAINS(QString::fromStdString(duel["sides"][0]["tactic"].get<std::string>()), "fires from");
    }

    void fasterAndLongerArmedIsUntouchable()
    {
        const RosterFile roster(
            R"("weapons": {"long": {"gun": {"muzzle_velocity": 2000, "lifetime": 0.5}}, "short": {"beam": {"range": 60}}},
            "ships": {"a": {"ship": {"thrust": 600, "max_speed": 400}, "mounts": [{"weapon": "long"}]},
                      "b": {"ship": {"thrust": 60, "max_speed": 60, "radius": 30}, "mounts": [{"weapon": "short"}]}})");
        const Json duel = roster.json("duel b a --edge --duels 20");
        QVERIFY(duel["untouchable"] == true && duel["edge"] == 0.125);
        QCOMPARE(duel["cause"], "a is faster and outranges it");
        const Json matrix = roster.json("matrix --edge --within 0.2");
        QCOMPARE(matrix["edge"], Json::parse("[[1, 8], [0.125, 1]]"));
        QCOMPARE(matrix["untouchable"], Json::parse(R"([["a", "b"]])"));
    }

    void aStalemateIsNeverEvenAndMeetsNoGoal()
    {
        const RosterFile roster(R"("gun": {"lifetime": 0.5},
            "ships": {"a": {"ship": {"hull": 2}, "shield": {"capacity": 5, "regen": 500}},
                      "b": {"ship": {"hull": 2}, "shield": {"capacity": 5, "regen": 500}}},
            "goals": [{"metric": "score:a:b", "min": 0.4, "max": 0.6}, {"metric": "mean_score:a", "min": 0.4}])");
        QCOMPARE(roster.json("duel a b --duels 4")["stalemate"], true);
        QCOMPARE(roster.json("matrix --within 0.3")["stalemates"], Json::parse(R"([["a", "b"]])"));
        VERIFY_CONTAINS(roster.call("matrix --within 0.3").out, "a against b is a stalemate");
        const Result checked = roster.call("check --trials 2 --json");
        QVERIFY(checked.status == 1 && checked.json()["goals"][0]["met"] == false &&
                checked.json()["goals"][1]["met"] == false);
        QCOMPARE(roster.call("even a b --within 0.3 --free a:ship.cost").status, 1);
        QCOMPARE(roster.json("balance --knob ship.hull --within 0.3")["blocked_by"][0]["cause"], "stalemate");
    }

    void equalCostMeansDozensAgainstOneOrElseIsLeftOut()
    {
        SKIP_UNDER_SANITIZERS();
        const RosterFile roster(R"("weapons": {"pea": {"gun": {"damage": 0.2, "fire_rate": 2}}}, "ships": {
            "big": {"ship": {"cost": 40, "hull": 80, "radius": 30}, "mounts": [{"weapon": "gun"}, {"weapon": "gun"}, {"weapon": "gun"}]},
            "small": {"ship": {"cost": 1, "hull": 3, "radius": 6}, "mounts": [{"weapon": "pea"}]}})");
        QCOMPARE_LE(roster.json("matrix --equal-cost --within 0.5")["score"][0][1].get<double>(), 0.2);
        const Json tooDear = roster.json("matrix --equal-cost --set big:ship.cost=400");
        QVERIFY(tooDear["score"][0][1].is_null() && tooDear["duels_flown"] == 0);
        QCOMPARE(tooDear["left_out"], Json::parse(R"([["big", "small"]])"));
    }

    void aShardLeavesTheOtherPairsOpen()
    {
        const Json shard = RosterFile().json("matrix --within 0.3 --shard 1/3");
        QVERIFY(shard["score"][0][2].is_number() && shard["score"][0][1].is_null());
        QVERIFY(shard["mean_score"][0].is_null() && shard["dominated"].empty() && shard["mix"].empty());
    }

    void evenWritesItsSmallestChange()
    {
        const RosterFile roster;
        const QByteArray before = roster.scratch.read("roster.json");
        QCOMPARE(roster.call("even light heavy --free light:lock_on.range --write").status, 1);
        QCOMPARE(roster.scratch.read("roster.json"), before);

        const Json changes =
            roster.json("even light heavy --within 0.1 --set medium:ship.mass=2 --write")["changes"];
        QCOMPARE_GE(changes.size(), 2U);
        const Parameters written = loadPreset(roster.path).parameters;
        const KeySet changed = differingKeys(quickRoster().parameters, written);
        QCOMPARE(changed.size(), 1U);
        QCOMPARE(changes[0]["key"], changed.begin()->text());
        QCOMPARE(changes[0]["after"], changed.begin()->get(written));
        VERIFY_CONTAINS(roster.call("even light heavy").err, "there already");
    }

    void balanceWritesAValueForEachShip()
    {
        const RosterFile roster;
        const Json balance = roster.json("balance --knob ship.hull --within 0.15 --write");
        QCOMPARE_GT(balance["before"]["heavy"].get<double>(), 0.8);
        COMPARE_WITHIN(balance["after"]["heavy"].get<double>(), 0.5, 0.15);
        QCOMPARE(balance["values"].size(), 3U);
        QCOMPARE(balance["values"]["heavy:ship.hull"],
                 Key("ship.hull", "heavy").get(loadPreset(roster.path).parameters));
    }

    void duelMetricsAgreeWithTheDuelCommand()
    {
        const RosterFile roster({{"score", 0.9, {}, "", {"light", "medium"}},
                                 {"duel_time", {}, 60, "", {"light", "medium"}},
                                 {"mean_score", 0, {}, "", {"light"}}});
        VERIFY_CONTAINS(roster.scratch.read("roster.json"), "score:light:medium");
        const Result checked = roster.call("check --trials 20 --seed 5 --json");
        QCOMPARE(checked.status, 1);
        const Json goals = checked.json()["goals"];
        const Json duel = roster.json("duel light medium --duels 40 --seed 5");
        QCOMPARE(goals[0]["value"], duel["score"]);
        QCOMPARE(goals[1]["value"], duel["median_seconds"]);
        QCOMPARE(goals[2]["metric"], "mean_score:light");
        COMPARE_NEAR(2 * goals[2]["value"].get<double>(),
                     duel["score"].get<double>() +
                         roster.json("duel light heavy --duels 40 --seed 5")["score"].get<double>());
    }

    void goalsGuardEdgesAndPrices()
    {
        const RosterFile roster({{"edge", 1.5, 3, "", {"heavy", "light"}},
                                 {"score_at_cost", 0.4, 0.6, "", {"light", "heavy"}},
                                 {"mean_score_at_cost", 0.4, 0.6, "", {"light"}}});
        const Json goals = roster.json("check --trials 10")["goals"];
        QVERIFY(goals[0]["metric"] == "edge:heavy:light" && goals[0]["met"] == true);
        QCOMPARE(goals[1]["value"], roster.json("duel light heavy --duels 20 --counts 3,1")["score"]);
        QVERIFY(goals[2]["value"] > 0.7 && goals[2]["met"] == false); // it is too cheap
    }

    void aShipMayHaveTheIdOfANewerMetric()
    {
        const RosterFile roster(R"("ships": {"edge": {}, "score_at_cost": {}, "mean_score_at_cost": {}},
            "goals": [{"metric": "edge:top_speed", "min": 1}, {"metric": "mean_score_at_cost:top_speed", "min": 1},
                      {"metric": "edge:edge:score_at_cost", "min": 1}])");
        const std::vector<Goal> goals = loadPreset(roster.path).goals;
        QCOMPARE(goals.at(0), (Goal{"top_speed", 1, {}, "", {"edge"}}));
        QCOMPARE(goals.at(1), (Goal{"top_speed", 1, {}, "", {"mean_score_at_cost"}}));
        QCOMPARE(goals.at(2), (Goal{"edge", 1, {}, "", {"edge", "score_at_cost"}}));
    }

    void duelMetricsCanBeSolvedTunedAndSwept()
    {
        const RosterFile roster({{"score", 0.6, {}, "", {"light", "medium"}}});
        QCOMPARE(
            std::ceil(
                roster.json("solve --for light:ship.hull --goal score:light:heavy=0.5 --trials 20")["value"]
                    .get<double>()),
            9);

        QCOMPARE(roster.call("tune --free light:ship.hull=1:20 --trials 30 --write").status, 0);
        QCOMPARE(roster.call("check --seed 77").status, 0);

        const Json cells =
            roster.json("sweep --x light:ship.hull=1:17:3 --metric score:light:heavy --trials 10")["cells"];
        QCOMPARE_LT(cells[0]["value"].get<double>(), 0.1);
        QCOMPARE(cells[1]["value"], 0.5);
        QCOMPARE_GT(cells[2]["value"].get<double>(), 0.8);
    }

    void badInputIsRefused_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* words, const char* reason) {
            QTest::newRow(words) << words << reason;
        };
        row("duel light hevy", "heavy");
        row("duel light gun", "is a weapon");
        row("duel light heavy --counts 3", "N,M");
        row("duel light heavy --counts 101,1", "100");
        row("duel light heavy --duels 0", "--duels");
        row("duel light heavy --seconds -1", "--seconds");
        row("duel light heavy --pilots worst", "best");
        row("duel light heavy --duels 4 --save 4=x.json", "--save");
        row("matrix --ships light,Light", "twice");
        row("matrix --within 5", "--within");
        row("matrix --shard 4/3", "--shard");
        row("matrix --cache /dev/null/x", "folder");
        row("even light light", "same ship");
        row("even light heavy --score 50", "--score");
        row("even light heavy --free light:pilot.style", "not a number");
        row("balance --knob light:ship.hull", "no id");
        row("balance --knob shield.capacity", "of its own");
        row("balance --knob weapon.damage --knob gun.damage", "twice");
        row("balance --knob ship.hull --lock player", "not among");
        row("balance --knob ship.hull --most 0.5", "--most");
        row("balance --knob ship.hull --pairs 0.7", "--pairs");
        row("sweep --x gun.damage=1:2:2 --metric score:light", "score:kestrel:corvette");
        row("sweep --x gun.damage=1:2:2 --metric light:mean_score", "mean_score:kestrel");
        row("solve --for gun.damage --goal score:light:ghost=0.5", "no ship");
    }

    void badInputIsRefused()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, reason);
        const Result result = RosterFile().call(words);
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, reason);
    }
};

TEST_SUITE(DuelCommandsTest)
#include "duel_commands_test.moc"
