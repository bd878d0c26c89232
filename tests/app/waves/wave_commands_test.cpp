#include "analysis/waves/wave_search.h"
#include "formats/files.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/files/linking.h"
#include "support/files/scratch.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

class WaveCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theCampaignGetsHarderAndSkillHelps()
    {
        SKIP_UNDER_SANITIZERS();
        const Json result = run({"waves", m_campaign, m_tenWaves, "--trials", "40", "--json"}).json();
        QCOMPARE(result["spikes"], Json::array());
        const auto hullLost = [&result](const char* skill, std::size_t first) {
            const Json& waves = result["skills"][skill];
            return waves[first]["hull_lost"].get<double>() + waves[first + 1]["hull_lost"].get<double>();
        };
        for (const char* skill : {"novice", "average", "expert"}) {
            QCOMPARE_LT(hullLost(skill, 0), hullLost(skill, 4));
            QCOMPARE_LT(hullLost(skill, 4), hullLost(skill, 8));
        }
        QCOMPARE_GT(hullLost("novice", 8), hullLost("average", 8));
        QCOMPARE_GT(hullLost("average", 8), hullLost("expert", 8));
    }

    void aPlantedSpikeIsFoundAndRemoved()
    {
        SKIP_UNDER_SANITIZERS();
        const QString scenario = m_scratch.write("planted.json", scenarioText());
        const QString sheet = m_scratch.write("waves.csv", "dart,raider,repair\n2,,\n1,8,100%\n3,,100%\n");
        const QStringList command{"waves",  m_campaign, scenario, "--skill",
                                  "novice", "--trials", "40",     "--json"};
        const Json planted = run(command + QStringList{"--sheet", sheet, "--write"}).json();
        QCOMPARE(planted["spikes"], Json::array({2}));
        const Json& damage = planted["skills"]["novice"][1]["damage_by"];
        QCOMPARE_GT(damage["raider"].get<double>(), 3 * damage.value("dart", 0.0));

        const Json mended = run(command + QStringList{"--want", "2=0.95", "--write"}).json();
        QCOMPARE_LT(mended["levels"]["novice"]["counts"][0]["after"].get<int>(), 9);
        QCOMPARE_GT(mended["skills"]["novice"][1]["cleared"].get<double>(), 0.8);
        QCOMPARE(run(command + QStringList{"--threads", "1"}).json()["skills"], mended["skills"]);
    }

    void aKnobGivesTheWantedShareForEachSkill()
    {
        SKIP_UNDER_SANITIZERS();
        const QString scenario = m_scratch.write(
            "one.json",
            scenarioText(
                R"("waves": [{"ships": [{"type": "raider", "count": 3, "position": [500, 0], "shape": "ellipse", "size": [100, 400]}]}])"));
        const Json levels = run({"waves", m_campaign, scenario, "--want", "1=0.5", "--for",
                                 "repeater:gun.damage", "--trials", "150", "--json"})
                                .json()["levels"];
        const auto damageFor = [&levels](const char* skill) { return levels[skill]["value"].get<double>(); };
        QCOMPARE_LT(damageFor("novice"), damageFor("expert"));
        const Json again =
            run({"waves", m_campaign, scenario, "--skill", "novice", "--seed", "900", "--trials", "600",
                 "--set", "repeater:gun.damage=" + QString::number(damageFor("novice")), "--json"})
                .json();
        COMPARE_WITHIN(again["skills"]["novice"][0]["cleared"].get<double>(), 0.5, 0.1);
    }

    void aRowOfMereMarksIsNoWave()
    {
        const QString scenario = m_scratch.write("marks.json", scenarioText());
        run({"waves", m_campaign, scenario, "--trials", "1", "--write", "--sheet",
             m_scratch.write("marks.csv", "wave,dart,raider\n-,-,-\n1,2,\n2,1,1\n```\n")});
        QCOMPARE(loadScenario(scenario).waves.size(), 2U);
    }

    void aLinkedSheetLosesNoEditOfEitherSide()
    {
        const QString scenario = m_scratch.write("linked.json", scenarioText());
        const QByteArray sheet = "Dart;Raider;Remark\r\n2;;easy\r\n1;1;\r\n3;2;boss\r\n";
        QCOMPARE(run({"waves", m_campaign, scenario, "--sheet", m_scratch.write("linked.csv", sheet),
                      "--write", "--trials", "1"})
                     .err,
                 "");
        const auto exchange = [&](const QStringList& options) {
            return run(QStringList{"wave-sheet", m_campaign, scenario, "--json"} + options).json();
        };
        const auto setDarts = [&scenario](std::size_t wave, int count) {
            Scenario edited = loadScenario(scenario);
            edited.waves.at(wave).ships.at(0).count = count;
            saveFile(scenario, edited);
        };
        QCOMPARE(exchange({"--push"})["written"], Json(0));
        QCOMPARE(m_scratch.read("linked.csv"), sheet);

        setDarts(0, 5);
        m_scratch.write("linked.csv", replaced(sheet, "3;2", "3;4"));
        QCOMPARE(exchange({}),
                 Json({{"taken", 1}, {"written", 0}, {"kept", 1}, {"conflicts", Json::array()}}));
        QCOMPARE(enemyCountOf(loadScenario(scenario).waves.at(2)), 7U);
        exchange({"--push"});
        const QByteArray merged = replaced(replaced(sheet, "3;2", "3;4"), "2;;", "5;;");
        QCOMPARE(m_scratch.read("linked.csv"), merged);

        setDarts(1, 6);
        m_scratch.write("linked.csv", replaced(merged, "1;1", "7;1"));
        QCOMPARE(exchange({"--push"})["conflicts"], Json::array({2}));
        exchange({"--push", "--overwrite"});
        QCOMPARE(m_scratch.read("linked.csv"), replaced(merged, "1;1", "6;1"));
    }

    void aWaveThatCannotBeClearedSaysWhy()
    {
        const QString scenario = m_scratch.write("endless.json", scenarioText(R"("waves": [
            {"targets": [{"respawn_after": 1}], "time_limit": 4}, {"ships": [{"type": "dart"}]}])"));
        const QStringList command{"waves", m_campaign, scenario, "--trials", "3"};
        VERIFY_CONTAINS(run(command).out, "Its enemies come back");
        const Json waves = run(command + QStringList{"--json"}).json()["skills"]["expert"];
        QCOMPARE(waves[0]["out_of_time"], Json(1));
        QCOMPARE(waves[1]["reached"], Json(0));
        QCOMPARE(waves[1]["cleared"], Json());
        QCOMPARE(run({"run", m_campaign, scenario, "--skill", "expert", "--json"}).json()["time"], Json(4));
    }

    void goalsNameAWaveAndASkill()
    {
        m_scratch.write("rock.json",
                        scenarioText(R"("waves": [{"targets": [{"position": [100, 0], "health": 1}]},
            {"targets": [{"position": [0, -150], "health": 1}], "time_limit": 3}])"));
        const QString preset = m_scratch.write("goals.json", presetText(R"(
            "skills": {"asleep": {"pilot": {"reaction": 10}}},
            "goals": [{"metric": "cleared:1", "skill": "asleep", "min": 0.8, "scenario": "rock.json"},
                      {"metric": "completed", "skill": "asleep", "min": 0.8, "scenario": "rock.json"},
                      {"metric": "completed", "skill": "Expert", "min": 0.8, "scenario": "rock.json"}])"));
        const Json goals = run({"check", preset, "--trials", "4", "--json"}).json()["goals"];
        QCOMPARE(goals[0]["metric"], Json("cleared:1"));
        QCOMPARE(Json::array({goals[0]["met"], goals[1]["met"], goals[2]["met"]}),
                 Json::array({true, false, true}));

        saveFile(m_scratch.filePath("copy.json"), loadPreset(preset));
        QVERIFY(loadPreset(m_scratch.filePath("copy.json")) == loadPreset(preset));
    }

    void aSkillFliesBothSidesOfADuel()
    {
        SKIP_UNDER_SANITIZERS();
        // The same limits as a skill and as the ships' own pilots give the same duels.
        const QString preset = m_scratch.write("pair.json", presetText(R"("world": {"tick_rate": 30},
            "skills": {"slow": {"pilot": {"reaction": 0.6, "aim_error": 9}}}, "ships": {"tug": {"ship": {"hull": 22}}})"));
        const QStringList duel{"duel", preset, "player", "tug", "--duels", "4", "--json"};
        const QString saved = m_scratch.filePath("duel.json");
        const Json skilled = run(duel + QStringList{"--skill", "slow", "--save", "0=" + saved}).json();
        QStringList limits;
        for (const char* setting :
             {"pilot.reaction=0.6", "pilot.aim_error=9", "tug:pilot.reaction=0.6", "tug:pilot.aim_error=9"})
            limits << "--set" << setting;
        QCOMPARE(skilled, run(duel + limits).json());
        QVERIFY(skilled != run(duel).json());
        QVERIFY(loadScenario(saved).skill == "slow" && loadScenario(saved).ships[0].skill == "slow");
    }

    void aShipThatNeedsGoodAimIsNamed()
    {
        SKIP_UNDER_SANITIZERS();
        // Neither moves. One must be aimed, and the other's turret aims itself.
        const QString preset = m_scratch.write("aim.json", presetText(R"("world": {"tick_rate": 30},
            "weapons": {"rifle": {"gun": {"damage": 2, "lifetime": 1}}, "turret": {"gun": {"damage": 1.3, "lifetime": 1}}},
            "ships": {"sniper": {"pilot": {"style": "brawl"}, "ship": {"thrust": 30, "max_speed": 30}, "mounts": [{"weapon": "rifle"}]},
                      "robot": {"base": "sniper", "mounts": [{"weapon": "turret", "trigger": "auto"}]}})"));
        const QString text = run({"matrix", preset, "--by-skill", "--within", "0.2"}).out;
        VERIFY_CONTAINS(text, "sniper is strong only in expert hands");
        VERIFY_CONTAINS(text, "robot is strong only against novices");
    }

    void badInputIsRefused()
    {
        const auto problem = [this](const QByteArray& members, const QStringList& options = {}) {
            return run(QStringList{"waves", m_campaign, m_scratch.write("bad.json", scenarioText(members))} +
                       options)
                .err;
        };
        VERIFY_CONTAINS(problem({}), "has no \"waves\"");
        VERIFY_CONTAINS(problem(R"("waves": [{}])", {"--skill", "ace"}), "novice, average, expert");
        VERIFY_CONTAINS(problem(R"("waves": [{}])", {"--want", "1=0.5", "--write"}), "needs one --skill");
        VERIFY_CONTAINS(problem(R"("waves": [{"parts": ["wings"]}])"), "waves[0].parts");
        VERIFY_CONTAINS(problem(R"("waves": [{}, {"ships": [{"type": "drat"}]}])"), "waves[1].ships[0].type");
        VERIFY_CONTAINS(problem(R"("waves": [{})" + QByteArray(",{}").repeated(1000) + ']'), "1001 waves");
    }

    void theReportShowsTheCurveBeforeAndAfter()
    {
        const QString scenario =
            m_scratch.write("one.json", scenarioText(R"("waves": [{"ships": [{"type": "opponent"}]}])"));
        const QString preset = m_scratch.write("plain.json", presetText(R"("world": {"tick_rate": 30})"));
        QCOMPARE(run({"report", preset, scenario, "--against", preset, "--set", "ship.hull=30", "--trials",
                      "2", "--out", m_scratch.filePath("report.html")})
                     .status,
                 0);
        const QString page = m_scratch.read("report.html");
        VERIFY_CONTAINS(page, "Difficulty curve");
        QCOMPARE(page.count("stroke-dasharray=\"4 6\""), 3);
    }

private:
    Scratch m_scratch;
    QString m_campaign = ":/library/presets/campaign.json";
    QString m_tenWaves = ":/library/scenarios/ten-waves.json";
};

TEST_SUITE(WaveCommandsTest)
#include "wave_commands_test.moc"
