#include "import/recipe/recipe.h"
#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Mounts' positions and angles going between a preset and the scenes or prefabs that set them.
class MountPlaceTest : public QObject {
    Q_OBJECT

    static QByteArray marker(const QByteArray& name, const QByteArray& position)
    {
        return "[node name=\"" + name + "\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(" + position +
               ")\n";
    }

    /// gun.gd, for a node of that type, and the bullet that it fires.
    static void addGunScript(const GameCopy& game, const QByteArray& type)
    {
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        game.write("gun.gd",
                   "extends " + type + "\nvar cooldown = 0.5\nvar bullet = preload(\"res://bullet.tscn\")\n");
    }

    static QString warningsOf(const Result& pushed)
    {
        return QString::fromStdString(pushed.json()["warnings"].dump());
    }

private slots:
    void aPushMovesTheMuzzleAndAPullFollowsIt()
    {
        const GameCopy game;
        addArmedRaider(game, {}, marker("Muzzle", "2, -12"));
        game.import();
        QByteArray scene = game.read("raider.tscn");
        game.edit("mounts.position.0", "raider", 20.5);
        game.edit("mounts.position.1", "raider", 0);
        QCOMPARE(warningsOf(game.push()), "[]");
        QCOMPARE(game.read("raider.tscn"), scene.replace("2, -12", "0, -20.5"));

        game.replace("raider.tscn", "0, -20.5", "-3, -30");
        run({"pull", game.presetPath()});
        QCOMPARE(game.value("mounts.position.0", "raider"), 30);
        QCOMPARE(game.value("mounts.position.1", "raider"), 3);
    }

    void aPushMovesOneOfTwinGunsAndLeavesWhatTheyShare()
    {
        const GameCopy game;
        addGunScript(game, "Node2D");
        game.write("gun.tscn",
                   godotScene({"gun.gd"},
                              "[node name=\"Gun\" type=\"Node2D\"]\nscript = ExtResource(\"gun.gd\")\n"));
        const QByteArray gun = "\" parent=\"Rack\" instance=ExtResource(\"gun.tscn\")]\nposition = Vector2(";
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                marker("Rack", "0, -10") + "rotation = -1.5708\nscale = Vector2(2, 2)\n[node name=\"A" + gun +
                    "3, -4)\n[node name=\"B" + gun + "3, 4)\n",
                {"gun.tscn"});
        game.import();
        QCOMPARE(game.value("mounts.position.0", "raider", 1), 16);
        QCOMPARE(game.value("mounts.position.1", "raider", 1), -8);

        QByteArray scene = game.read("raider.tscn");
        game.edit("mounts.position.0", "raider", 10, 1);
        game.edit("mounts.position.1", "raider", -5, 1);
        QCOMPARE(warningsOf(game.push()), "[]");
        QCOMPARE(game.read("raider.tscn"), scene.replace("3, 4", "0, 2.5"));
        QCOMPARE(game.value("mounts.position.0", "raider", 0), 16);
    }

    void aPushToAnInheritedMuzzleNamesTheOtherShip_data()
    {
        QTest::addColumn<QString>("edited");
        QTest::addColumn<QString>("other");
        QTest::newRow("the base") << "raider" << "ace";
        QTest::newRow("the variant") << "ace" << "raider";
    }

    void aPushToAnInheritedMuzzleNamesTheOtherShip()
    {
        QFETCH(const QString, edited);
        QFETCH(const QString, other);
        const GameCopy game;
        addArmedRaider(game, {}, marker("Muzzle", "0, -12"));
        game.write("ace.tscn",
                   godotScene({"raider.tscn"},
                              "[node name=\"Ace\" instance=ExtResource(\"raider.tscn\")]\nhealth = 20\n"));
        game.import();
        game.edit("mounts.position.0", edited, 15);
        const QString warnings = warningsOf(game.push());
        VERIFY_CONTAINS(warnings, "change too: " + other + ":mounts.0.position.0.");
        QVERIFY(!warnings.contains("by hand"));
        QVERIFY(game.read("raider.tscn").contains("Vector2(0, -15)"));
        QCOMPARE(game.value("mounts.position.0", other), 15);
        QCOMPARE(game.import().json()["kept"], Json::array());
    }

    void aPushMovesAMuzzleInThreeDimensions()
    {
        const GameCopy game;
        addArmedRaider(game, {},
                       "[node name=\"Muzzle\" type=\"Marker3D\" parent=\".\"]\n"
                       "transform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 7, -2)\n");
        game.import();
        game.edit("mounts.position.0", "raider", 3);
        game.push();
        QVERIFY(game.read("raider.tscn").contains("0, 0, 1, 0, 7, -3)"));
    }

    void aPushMovesAPrefabsMuzzle()
    {
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 3; public GameObject bullet;",
                  "  bullet: " + prefabReference('a') +
                      "--- !u!1 &5\nGameObject:\n  m_Name: Muzzle\n--- !u!4 &6\nTransform:\n  m_GameObject: "
                      "{fileID: 5}\n"
                      "  m_LocalPosition: {x: 0, y: 1.5, z: 0}\n  m_Father: {fileID: 2}\n");
        game.replace("Assets/Raider.prefab", "  m_Father: {fileID: 0}",
                     "  m_LocalScale: {x: 0.5, y: 0.5, z: 1}\n  m_Father: {fileID: 0}");
        game.import();
        QCOMPARE(game.value("mounts.position.0", "Raider"), 0.75);
        QByteArray prefab = game.read("Assets/Raider.prefab");
        game.edit("mounts.position.0", "Raider", 1);
        game.edit("mounts.position.1", "Raider", 0.1);
        QCOMPARE(warningsOf(game.push()), "[]");
        QCOMPARE(game.read("Assets/Raider.prefab"), prefab.replace("x: 0, y: 1.5", "x: -0.2, y: 2"));
    }

    void theMiddleOfSeveralMuzzlesHasNoFieldAndThePushSaysSo()
    {
        const GameCopy game;
        addArmedRaider(game, {}, marker("LeftMuzzle", "-4, -12") + marker("RightMuzzle", "4, -12"));
        game.import();
        QCOMPARE(warningsOf(game.push()), "[]");
        const QByteArray scene = game.read("raider.tscn");
        game.edit("mounts.position.0", "raider", 20);
        VERIFY_CONTAINS(warningsOf(game.push()), "by hand: raider:mounts.0.position.0.");
        QCOMPARE(game.read("raider.tscn"), scene);
    }

    void aGunFiresFromItsOwnMuzzle()
    {
        const GameCopy game;
        addGunScript(game, "Node2D");
        game.write(
            "gun.tscn",
            godotScene({"gun.gd"}, "[node name=\"Gun\" type=\"Node2D\"]\nscript = ExtResource(\"gun.gd\")\n" +
                                       marker("Muzzle", "0, -5")));
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                "[node name=\"Gun\" parent=\".\" instance=ExtResource(\"gun.tscn\")]\nposition = Vector2(0, "
                "-10)\n",
                {"gun.tscn"});
        game.import();
        QCOMPARE(game.value("mounts.position.0", "raider"), 15);
        game.edit("mounts.position.0", "raider", 18);
        game.push();
        QVERIFY(game.read("raider.tscn").contains("Vector2(0, -13)"));
    }

    void aComponentFiresFromItsShipsMuzzle()
    {
        const GameCopy game;
        addGunScript(game, "Node");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                scriptedNode("Gun", "Node", "gun.gd") + marker("Muzzle", "0, -12"), {"gun.gd"});
        game.import();
        QCOMPARE(game.value("mounts.position.0", "raider"), 12);
    }

    void aPushTurnsOneGunAndAPullFollowsIt()
    {
        const GameCopy game;
        addGunScript(game, "Node2D");
        const QByteArray gun =
            "\" type=\"Node2D\" parent=\"Rack\"]\nscript = ExtResource(\"gun.gd\")\nrotation = ";
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                marker("Rack", "0, -10") + "rotation = -1.5708\n[node name=\"A" + gun +
                    "-0.174533\n[node name=\"B" + gun + "0.174533\n",
                {"gun.gd"});
        game.import();
        QCOMPARE(game.value("mounts.angle", "raider", 1), -10);
        const QByteArray scene = game.read("raider.tscn");
        game.push();
        QCOMPARE(game.read("raider.tscn"), scene);

        game.edit("mounts.angle", "raider", -30, 1);
        QVERIFY(!warningsOf(game.push()).contains("mounts."));
        QVERIFY(game.read("raider.tscn").startsWith(scene.chopped(9) + "0.5235"));
        QCOMPARE(game.import().json()["kept"], Json::array());
        COMPARE_NEAR(game.value("mounts.angle", "raider", 0), 10);
        COMPARE_NEAR(game.value("mounts.angle", "raider", 1), -30);

        game.replace("raider.tscn", "-0.174533", "-0.349066");
        run({"pull", game.presetPath()});
        COMPARE_WITHIN(game.value("mounts.angle", "raider", 0), 20.0, 1e-3);
    }

    /// A fresh import would take each of these for a ship or a shot that is drawn another way round.
    void aPushedMoveOrTurnSurvivesTheNextImport()
    {
        const GameCopy game;
        addGunScript(game, "Node2D");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                scriptedNode("Gun", "Node2D", "gun.gd") + "position = Vector2(1, -12)\nrotation = 0.01\n",
                {"gun.gd"});
        game.import();
        for (const auto [ahead, left, angle] : {std::array{2.0, 15.0, 60.0}, {-20.0, 1.0, 170.0}}) {
            game.edit("mounts.position.0", "raider", ahead);
            game.edit("mounts.position.1", "raider", left);
            game.edit("mounts.angle", "raider", angle);
            QVERIFY(!warningsOf(game.push()).contains("mounts."));
            QCOMPARE(game.import().json()["kept"], Json::array());
            COMPARE_WITHIN(game.value("mounts.position.0", "raider"), ahead, 1e-3);
            COMPARE_WITHIN(game.value("mounts.position.1", "raider"), left, 1e-3);
            COMPARE_WITHIN(game.value("mounts.angle", "raider"), angle, 1e-3);
        }
    }

    void gunsThatPointAsideAreDoubted()
    {
        const GameCopy game;
        addGunScript(game, "Node2D");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                scriptedNode("Gun", "Node2D", "gun.gd") + "rotation = -1.0472\n", {"gun.gd"});
        VERIFY_CONTAINS(game.import().out, "out by a quarter turn");
        game.replace("raider.tscn", "-1.0472", "-1.5708");
        QVERIFY(!game.import().out.contains("out by a quarter turn"));
        COMPARE_NEAR(game.value("mounts.angle", "raider"), 0.0);
    }

    void theRecipeSaysWhichWayAShipIsDrawn()
    {
        const GameCopy game;
        addGunScript(game, "Node2D");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                scriptedNode("Gun", "Node2D", "gun.gd") + "position = Vector2(0, -12)\nrotation = -1.0472\n",
                {"gun.gd"});
        const QString path = game.besideIt("recipe.json");
        game.import({"--save-recipe", path});
        COMPARE_NEAR(game.value("mounts.angle", "raider"), -30.0);
        ImportRecipe recipe = loadRecipe(path);
        QVERIFY((recipe.facings == std::vector<RecipeFacing>{{"raider", Heading::Up, 90}}));

        recipe.facings = {{"Raider", Heading::Right, 0}};
        game.write("../recipe.json", QByteArray::fromStdString(recipeText(recipe)));
        game.import({"--recipe", path});
        COMPARE_NEAR(game.value("mounts.angle", "raider"), 60.0);
        QCOMPARE(game.value("mounts.position.0", "raider"), 0);
        QCOMPARE(game.value("mounts.position.1", "raider"), 12);
    }
};

TEST_SUITE(MountPlaceTest)
#include "mount_place_test.moc"
