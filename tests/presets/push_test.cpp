#include "links/tidying.h"
#include "support/files/linking.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

const QByteArray sloopScene = "[gd_scene format=3]\n[node name=\"Sloop\"]\nthrust = 5.0\nmass = 2.0\n";

/// The thrust and then the mass, each linked to its field in the scene.
struct LinkedSloop : Linked {
    LinkedSloop() : Linked("a.tscn", sloopScene, {.parameter = Key("ship.mass"), .field = ".:mass"})
    {
        preset.links.push_back({Key("ship.thrust"), "a.tscn", ".:thrust"});
        preset = pull(preset, home).preset;
    }

    ShipParameters& ship() { return preset.parameters.player().ship; }
};

} // namespace

class PushTest : public QObject {
    Q_OBJECT

private slots:
    void aLineThatGodotHasDroppedStopsNoOtherLink()
    {
        LinkedSloop sloop;
        sloop.scratch.write("a.tscn", replaced(sloopScene, "mass = 2.0\n", ""));
        VERIFY_CONTAINS(sloop.push(9), "thrust = 9.0");
        VERIFY_CONTAINS(sloop.warnings.join(u' '), "Godot drops a line whose value is the default");
        QCOMPARE(pull(sloop.preset, sloop.home).warnings.size(), 1);
        QVERIFY(!planPush(sloop.preset, sloop.home).isIncomplete);
        sloop.ship().mass = 3;
        QVERIFY(planPush(sloop.preset, sloop.home).isIncomplete);
    }

    void aLinkThatFindsNoOneNumberSaysWhy()
    {
        for (const auto& [edited, words] :
             {std::pair("id,x\nb,1\n", "no number at"), std::pair("id,x\na,1\na,1\n", "several"),
              std::pair("id,x\nb,1\na,#REF!\n", "It holds \"#REF!\""),
              std::pair("id,x\na,1,5\nb,1\n", "beyond its header")}) {
            Linked linked("a.csv", "id,x\na,1\n", {.field = "id=a/x"});
            linked.scratch.write("a.csv", edited);
            VERIFY_CONTAINS(linked.push(9), words);
            QCOMPARE(linked.scratch.read("a.csv"), edited);
        }
    }

    void aNumberThatTheEngineSavesAgainHasNotChanged()
    {
        for (const char* resaved : {"2.3333333", "2.33333"}) {
            LinkedSloop sloop;
            sloop.scratch.write("a.tscn", replaced(sloop.push(2.33333333), "2.33333333", resaved));
            QVERIFY(pull(sloop.preset, sloop.home).changes.empty());
            VERIFY_CONTAINS(sloop.push(7), "thrust = 7.0");
        }
        LinkedSloop sloop;
        sloop.scratch.write("a.tscn", replaced(sloop.push(2.33333333), "2.33333333", "2.3333"));
        VERIFY_CONTAINS(sloop.push(7), "changed from 2.33333333 to 2.3333");
    }

    void conflictsAreSettledLinkByLink()
    {
        LinkedSloop sloop;
        const QByteArray edited = replaced(replaced(sloopScene, "5.0", "6.0"), "2.0", "4.0");
        sloop.scratch.write("a.tscn", edited);
        sloop.ship().mass = 3;
        VERIFY_CONTAINS(sloop.push(9), "Nothing was written");
        QCOMPARE(sloop.scratch.read("a.tscn"), edited);
        QCOMPARE(planPush(sloop.preset, sloop.home).conflicts.size(), 2U);

        const Push settled =
            planPush(sloop.preset, sloop.home,
                     {{Key("ship.thrust"), Winner::Preset}, {Key("ship.mass"), Winner::File}});
        settled.write();
        QCOMPARE(sloop.scratch.read("a.tscn"), replaced(edited, "6.0", "9.0"));
        QCOMPARE(settled.taken, (std::vector<Setting>{{Key("ship.mass"), 4}}));
    }

    void aChangeOnOneSideOrTheSameOnBothIsNoConflict()
    {
        LinkedSloop sloop;
        sloop.scratch.write("a.tscn", replaced(sloopScene, "2.0", "4.0"));
        VERIFY_CONTAINS(sloop.push(9), "thrust = 9.0\nmass = 4.0");
        VERIFY_CONTAINS(sloop.warnings.join(u' '), "changed from 2 to 4");
        sloop.ship().mass = 4;
        sloop.push(9);
        QVERIFY(sloop.warnings.isEmpty());
    }

    void ifTheSecondFileHasChangedTheFirstIsPutBack()
    {
        Linked linked("b.csv", "id,x\na,1\n", {.field = "id=a/x"});
        linked.scratch.write("a.csv", "id,x\na,1\n");
        linked.preset.links.push_back(
            {.parameter = Key("ship.drag"), .file = "a.csv", .field = "id=a/x", .pulled = 1});
        linked.preset.parameters.player().ship.thrust = 9;
        const Push planned = planPush(linked.preset, linked.home);
        QCOMPARE(planned.files.size(), 2U);

        linked.scratch.write("b.csv", "id,x\na,1\nadded,2\n");
        QVERIFY_THROWS_EXCEPTION(Refusal, planned.write());
        QCOMPARE(linked.scratch.read("a.csv"), "id,x\na,1\n");
        QCOMPARE(linked.scratch.read("b.csv"), "id,x\na,1\nadded,2\n");

        planPush(linked.preset, linked.home).write();
        QCOMPARE(linked.scratch.read("b.csv"), "id,x\na,9\nadded,2\n");
    }

    void anIntegerTakesNoFractionAndAPossibleListIsWarnedOf()
    {
        VERIFY_CONTAINS(Linked("a.cs", sample("trouble/Ship.cs"), {.field = "Ship.Hull"}).push(3.5),
                        "declared as an integer");
        VERIFY_CONTAINS(Linked("a.gd", "var x: int = 3", {.field = "x"}).push(3.5), "declared as an integer");

        Linked list("a.asset", sample("trouble/int-arrays.asset"), {.field = "MonoBehaviour&1/damage"});
        list.push(5);
        VERIFY_CONTAINS(list.warnings.join(u' '), "may be a list");
        Linked speed("a.asset", sample("trouble/int-arrays.asset"), {.field = "MonoBehaviour&1/maxSpeed"});
        speed.push(100.5);
        QVERIFY(speed.warnings.isEmpty());
    }

    void aSceneThatOverridesTheValueIsNamed()
    {
        Linked ship("ship.tscn", sample("trouble/overridden/ship.tscn"), {.field = ".:max_speed"});
        ship.scratch.write("level.tscn", sample("trouble/overridden/level.tscn"));
        ship.scratch.write("project.godot", "");
        ship.push(300);
        VERIFY_CONTAINS(ship.warnings.join(u' '), R"(level.tscn overrides "max_speed" of "Sloop" with 275)");

        Linked script("ship.gd", "@export var max_speed = 1.0", {.field = "max_speed"});
        script.scratch.write("project.godot", "");
        script.scratch.write("a.tscn",
                             "[gd_scene format=3]\n[ext_resource path=\"res://ship.gd\" id=\"1\"]\n[node "
                             "name=\"A\"]\nscript = ExtResource(\"1\")\nmax_speed = 2.0\n");
        script.push(3);
        QCOMPARE(script.warnings.size(), 1);
    }

    void aLinkOfTheFirstReleaseToASubResourceGetsALastingAddress()
    {
        Linked linked("a.tscn", sample("trouble/sub-resources.tscn"),
                      {.field = "SubResource(Resource_bbbbb):bullet_speed"});
        linked.scratch.write("a.tscn", replaced(sample("trouble/sub-resources.tscn"), "bbbbb", "ccccc"));
        VERIFY_CONTAINS(linked.push(700), "bullet_speed = 700.0");
    }

    void aRangeAndAnOffsetConvertBothWays()
    {
        Linked range("a.csv", "id,range\na,1000\n",
                     {.parameter = Key("gun.lifetime"), .field = "id=a/range", .timesSpeed = true});
        QCOMPARE(range.preset.parameters.gun().lifetime, 2);
        QCOMPARE(range.push(3), "id,range\na,1500\n");

        Linked damp("a.tscn", sample("trouble/damping.tscn"),
                    {.parameter = Key("ship.drag"), .field = ".:linear_damp", .offset = 0.1});
        VERIFY_CONTAINS(damp.push(0.8), "linear_damp = 0.7\n");
    }

    void anAbsurdValueIsWarnedOf()
    {
        const Linked slow("a.csv", "id,turn\na,200\n",
                          {.parameter = Key("ship.turn_rate"), .field = "id=a/turn"});
        slow.scratch.write("a.csv", "id,turn\na,4\n");
        VERIFY_CONTAINS(pull(slow.preset, slow.home).warnings.join(u' '), "turns 4° a second");
    }

    void aTidyValueKeepsTheGoalsThatAreMet()
    {
        Linked linked("a.csv", "id,x\na,1.5\n", {.field = "id=a/x"});
        linked.preset.parameters.player().ship.thrust = 2.05016667;
        QCOMPARE(tidyValues(linked.preset, {}, {}), (std::vector<Setting>{{Key("ship.thrust"), 2.05}}));

        const double seconds = MetricEvaluator(linked.preset.parameters)
                                   .measure(*findMetric("time_to_top_speed"))
                                   .value.value_or(0);
        const Criterion noSlower{findMetric("time_to_top_speed"), {0, seconds}};
        QCOMPARE(tidyValues(linked.preset, {&noSlower, 1}, {}),
                 (std::vector<Setting>{{Key("ship.thrust"), 2.06}}));

        linked.preset.parameters.player().ship.thrust = 2.125;
        QVERIFY(tidyValues(linked.preset, {}, {}).empty());
    }
};

TEST_SUITE(PushTest)
#include "push_test.moc"
