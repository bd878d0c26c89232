#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

class MechanicsCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_preset = m_scratch.write("p.json", presetText(R"(
            "effects": {"plate": {"add": {"ship.hull": 40}, "times": {"gun.damage": 3, "ship.thrust": 1}},
                        "bubble": {"times": {"ship.damage_taken": 0}, "effect": {"duration": 1, "cooldown": 1}}},
            "ships": {"dart": {"ship": {"hull": 30}, "mounts": [{"weapon": "gun"}, {"effect": "bubble"}]},
                      "heavy": {"base": "dart", "parts": ["plate"]}},
            "parts": ["plate"])"));
    }

    void valuesAreWhatIsFlown()
    {
        const Json values =
            run({"values", m_preset, "--json", "--set", "dart:ship.hull=35", "--set", "gun.on_hit=bubble"})
                .json();
        const Json& heavy = values["ships"][1];
        QCOMPARE(heavy["values"]["ship.hull"], Json(75));
        QCOMPARE(heavy["mounts"][0]["values"]["gun.damage"], Json(3));
        QCOMPARE(heavy["mounts"][1]["trigger"], Json("ability_1"));
        QCOMPARE(values["weapons"][0]["values"]["gun.on_hit"], Json("bubble"));
        QCOMPARE(values["effects"][0]["values"]["add.ship.hull"], Json(40));
        VERIFY_CONTAINS(run({"values", m_preset}).out.simplified(), "heavy:ship.hull 70");
    }

    void anEffectsNumberIsSolvedForAndSwept()
    {
        const Json solved = run({"solve", m_preset, "--for", "plate:times.ship.thrust", "--goal",
                                 "time_to_top_speed=0.5", "--json"})
                                .json();
        COMPARE_WITHIN(solved["value"].get<double>(), 4.0, 0.3);
        const Json swept = run({"sweep", m_preset, "--x", "plate:add.gun.fire_rate=0:5:2", "--metric",
                                "damage_per_second", "--json"})
                               .json();
        QCOMPARE(swept["cells"][1]["value"], Json(30));
    }

    void aBadKeyOrIdIsRefusedByName()
    {
        for (const auto& [assignment, word] :
             {std::pair("plate:times.ship.steering=2", "ship.steering"),
              std::pair("add.ship.hull=2", "id of an effect"), std::pair("dart:effect.drain=2", "is a ship"),
              std::pair("gun.splits_into=gun", "ring")}) {
            const Result result = run({"values", m_preset, "--set", assignment});
            QCOMPARE(result.status, 2);
            VERIFY_CONTAINS(result.err, word);
        }
    }

    void eventsAndDuelsTellOfAbilities()
    {
        const QString scenario = m_scratch.write(
            "s.json", scenarioText(R"("duration": 1, "ship": {"type": "dart", "velocity": [100, 0]},
                                      "obstacles": [{"position": [100, 0]}], "script": [{"at": 0, "ability_1": true}])"));
        const Json events = run({"run", m_preset, scenario, "--events", "--json"}).json()["events"];
        QCOMPARE(events[0], Json({{"time", 0}, {"type", "ability"}, {"by", 0}, {"effect", "bubble"}}));
        QVERIFY(events[1]["type"] == "collision" && events[1]["obstacle"] == 0);

        const Json duel = run({"duel", m_preset, "dart", "heavy", "--duels", "2", "--json"}).json();
        QVERIFY(Range(0.1, 0.55).contains(duel["sides"][0]["ability_share"]["bubble"].get<double>()));
    }

private:
    Scratch m_scratch;
    QString m_preset;
};

TEST_SUITE(MechanicsCommandsTest)
#include "mechanics_commands_test.moc"
