#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Pushing to a whole game, pulling from it, and importing it again.
class FolderMergeTest : public QObject {
    Q_OBJECT

private slots:
    void aPushChangesOneNumberOfAnOutfit()
    {
        const GameCopy game("indented");
        game.import();
        const QByteArray before = game.read("data/outfits.txt");
        const Result pushed = game.push({"--set", "popgun:gun.damage=4.5"});
        QCOMPARE(game.read("data/outfits.txt"),
                 QByteArray(before).replace("\"hull damage\" 6", "\"hull damage\" 4.5"));
        VERIFY_CONTAINS(pushed.err, "change too: Popgun:gun.vs_shield");
        QCOMPARE(game.value("gun.vs_shield", "popgun"), 2);
        QCOMPARE(game.push().json()["changes"], Json::array());
    }

    void aPushSolvesAFormulaWithTheOtherNumbersThatItWrites()
    {
        const GameCopy game("indented");
        game.import();
        const Result pushed =
            game.push({"--set", "heron:ship.mass=150", "--set", "heron:ship.turn_rate=200"});
        VERIFY_CONTAINS(game.read("data/ships.txt"), "\"mass\" 110\n");
        VERIFY_CONTAINS(game.read("data/outfits.txt"), "\"turn\" 500\n");
        VERIFY_CONTAINS(pushed.err, "heron_lance:ship.turn_rate");
        COMPARE_NEAR(game.value("ship.turn_rate", "heron_lance"), 60.0 * 1000 / 140);
        const Preset after = game.preset();
        game.import();
        QVERIFY(game.preset().parameters == after.parameters);
    }

    void aPullFollowsEachNumberOfASum()
    {
        const GameCopy game("indented");
        game.import();
        game.replace("data/outfits.txt", "\"mass\" .5", "\"mass\" 5.5");
        game.edit("ship.turn_rate", "heron", 99);
        QCOMPARE(game.push().status, 2); // both sides have changed it
        QCOMPARE(run({"pull", game.presetPath(), "--json"}).json()["kept"], Json({"Heron:ship.turn_rate"}));
        QCOMPARE(game.value("ship.mass", "heron"), 180);
        QCOMPARE(game.value("ship.turn_rate", "heron"), 99);
    }

    void aPushToAScriptOrAParentNamesTheOtherShips()
    {
        const GameCopy game("godot");
        game.import();
        VERIFY_CONTAINS(game.push({"--set", "mule:shield.capacity=20"}).err,
                        "change too: lark:shield.capacity");
        VERIFY_CONTAINS(game.read("ships/ship.gd"), "max_shield: float = 20.0");
        QCOMPARE(game.value("shield.capacity", "lark"), 20);
        QCOMPARE(game.value("shield.capacity", "lark_ace"), 30);

        VERIFY_CONTAINS(game.push({"--set", "lark:ship.hull=50"}).err, "change too: lark_ace:ship.hull");
        QCOMPARE(game.value("ship.hull", "lark_ace"), 50);
        VERIFY_CONTAINS(game.push({"--set", "mule:shield.capacity=1", "--set", "lark:shield.capacity=2"}).err,
                        "two links want different values");
    }

    void aVariantsInheritedValueIsPushedToItsParent()
    {
        const GameCopy game("godot");
        game.import();
        VERIFY_CONTAINS(game.push({"--set", "lark_ace:ship.hull=61"}).err, "change too: lark:ship.hull");
        QCOMPARE(game.value("ship.hull", "lark"), 61);
        QCOMPARE(game.push().json()["changes"], Json::array());

        // The variant's old number must not come back over a later one.
        game.push({"--set", "lark:ship.hull=72"});
        QCOMPARE(game.value("ship.hull", "lark_ace"), 72);
        game.replace("ships/lark.tscn", "= 72", "= 83");
        run({"pull", game.presetPath()});
        QCOMPARE(game.value("ship.hull", "lark_ace"), 83);
        QCOMPARE(game.push().json()["changes"], Json::array());
        game.import();
        QCOMPARE(game.value("ship.hull", "lark_ace"), 83);
    }

    void aSecondImportKeepsTheEditsOfBothSides()
    {
        const GameCopy game("godot");
        game.import();
        game.edit("ship.max_speed", "lark", 400);
        game.edit("ship.hull", "lark_ace", 70);
        game.edit("mounts.angle", "mule", 30, 1);
        game.replace("ships/lark.tscn", "max_health = 35", "max_health = 38");
        game.replace("ships/mule.tscn", "max_health = 140\n", "max_shield = 5.0\n");
        game.replace("ships/elite/lark_ace.tscn", "max_shield = 30.0", "mass = 3.0");
        QCOMPARE(game.import().json()["kept"],
                 Json({"lark:ship.max_speed", "lark_ace:ship.hull", "mule:mounts.1.angle"}));
        QCOMPARE(game.value("ship.max_speed", "lark_ace"), 400);
        QCOMPARE(game.value("ship.hull", "lark"), 38);
        QCOMPARE(game.value("ship.hull", "lark_ace"), 70);
        QCOMPARE(game.value("shield.capacity", "lark_ace"), 12);
        QCOMPARE(game.value("ship.mass", "lark_ace"), 3);
        QCOMPARE(game.value("ship.hull", "mule"), 60);
        QCOMPARE(game.value("shield.capacity", "mule"), 5);
        QCOMPARE(game.value("mounts.angle", "mule", 1), 30);

        game.import({"--overwrite"});
        QCOMPARE(game.value("ship.max_speed", "lark_ace"), 340);
        QCOMPARE(game.value("ship.hull", "lark_ace"), 38);
        QCOMPARE(game.value("mounts.angle", "mule", 1), 0);
    }

    void aVariantsOwnNumberStaysWhenItsBaseChanges()
    {
        const GameCopy game("godot");
        game.replace("ships/elite/lark_ace.tscn", "max_shield = 30.0", "max_health = 35");
        game.import();
        game.replace("ships/lark.tscn", "max_health = 35", "max_health = 38");
        QCOMPARE(run({"pull", game.presetPath()}).status, 0);
        QCOMPARE(game.value("ship.hull", "lark"), 38);
        QCOMPARE(game.value("ship.hull", "lark_ace"), 35);
    }

    void anEditedStandInStaysUntilItIsOverwritten()
    {
        const GameCopy game("keyed-json");
        game.import();
        game.edit("ship.radius", "sloop", 7);
        game.replace("data/ships.json", "\"cargo\"", "\"collision_radius\"");
        game.import();
        QCOMPARE(game.value("ship.radius", "sloop"), 7);
        game.import({"--overwrite"});
        QCOMPARE(game.value("ship.radius", "sloop"), 10);
    }

    void aLoadoutFollowsItsFileAndKeepsATurnedMount()
    {
        const GameCopy game("sheets");
        game.import();
        game.edit("mounts.arc", "tern", 45, 1);
        game.replace("data/variants/tern_Standard.variant", R"("WS 001": "gun")", R"("WS 001": "lance")");
        game.replace("data/variants/plover_Standard.variant", R"("WS 001": "gun")", R"("WS 003": "lance")");
        game.import();
        QCOMPARE(game.weaponsOf("plover"), (QStringList{"missile_2", "lance"}));
        QCOMPARE(game.value("mounts.angle", "plover", 1), 180);
        QCOMPARE(game.weaponsOf("tern"), (QStringList{"lance", "gun_2"}));
        QCOMPARE(game.value("mounts.arc", "tern", 1), 45);
    }

    void aShipThatWasLeftOutOrHasMovedIsNotMadeAgain()
    {
        const GameCopy game("godot");
        QCOMPARE(game.import({"--rows", "Lark Ace,mule"}).json()["left_out"], Json({"lark"}));
        QCOMPARE(game.value("ship.hull", "lark_ace"), 35);
        QVERIFY(QFile::rename(game.folder() + "/ships/mule.tscn", game.folder() + "/mule.tscn"));
        QCOMPARE(game.import().json()["gone"], Json::array());
        QCOMPARE(game.ships(), (QStringList{"lark_ace", "mule"}));
        game.push({"--set", "mule:ship.hull=99"});
        VERIFY_CONTAINS(game.read("mule.tscn"), "max_health = 99");
    }
};

TEST_SUITE(FolderMergeTest)
#include "folder_merge_test.moc"
