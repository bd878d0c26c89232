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

    /// A raider whose gun is an object of its own, with those lines in its transform.
    static void addPrefabWithAGun(const GameCopy& game, const QByteArray& rotation)
    {
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        addPrefab(game, "Gun", 'b', "public float cooldown = 1; public GameObject bullet;");
        addPrefab(game, "Raider", 'c', "public float health = 9; public float maxSpeed = 3;",
                  "--- !u!1 &5\nGameObject:\n  m_Name: Gun\n--- !u!4 &6\nTransform:\n  m_GameObject: "
                  "{fileID: 5}\n" +
                      rotation +
                      "  m_Father: {fileID: 2}\n--- !u!114 &7\nMonoBehaviour:\n  m_GameObject: {fileID: 5}\n"
                      "  m_Script: {fileID: 11500000, guid: " +
                      QByteArray(31, 'b') + "f, type: 3}\n  bullet: " + prefabReference('a'));
    }

    static QByteArray unityRotation(const QByteArray& quaternion, const QByteArray& hint)
    {
        return "  m_LocalRotation: {" + quaternion + "}\n  m_LocalEulerAnglesHint: {" + hint + "}\n";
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

    void aPushTurnsAQuaternionAndItsHint_data()
    {
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const QByteArray unturned = unityRotation("x: -0, y: -0, z: -0, w: 1", "x: 0, y: 0, z: 0");
        QTest::newRow("flat") << QByteArray("Rigidbody2D") << unturned
                              << unityRotation("x: -0, y: -0, z: 0.5, w: 0.8660254", "x: 0, y: 0, z: 60");
        QTest::newRow("from above") << QByteArray("Rigidbody") << unturned
                                    << unityRotation("x: -0, y: -0.5, z: -0, w: 0.8660254",
                                                     "x: 0, y: -60, z: 0");
        QTest::newRow("drawn backward")
            << QByteArray("Rigidbody2D")
            << unityRotation("x: 0, y: 0, z: 1, w: -4.371139e-08", "x: 0, y: 0, z: 180")
            << unityRotation("x: 0, y: 0, z: 0.8660254, w: -0.5", "x: 0, y: 0, z: 240");
    }

    void aPushTurnsAQuaternionAndItsHint()
    {
        QFETCH(const QByteArray, body);
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const GameCopy game;
        addPrefabWithAGun(game, before);
        game.replace("Assets/Raider.prefab", "Rigidbody2D", body);
        game.import();
        QByteArray prefab = game.read("Assets/Raider.prefab");
        game.push();
        QCOMPARE(game.read("Assets/Raider.prefab"), prefab);

        game.edit("mounts.angle", "Raider", 60);
        QCOMPARE(warningsOf(game.push()), "[]");
        QCOMPARE(game.read("Assets/Raider.prefab"), prefab.replace(before, after));
        QCOMPARE(game.import().json()["kept"], Json::array());
        COMPARE_NEAR(game.value("mounts.angle", "Raider"), 60.0);

        game.replace("Assets/Raider.prefab", after, before);
        run({"pull", game.presetPath()});
        COMPARE_NEAR(game.value("mounts.angle", "Raider"), 0.0);
    }

    void aPushTurnsAnInstanceWhereItsShipOverridesIt()
    {
        const GameCopy game;
        addPrefabWithAGun(game, {});
        game.replace("Assets/Gun.prefab", "Rigidbody2D", "AudioSource");
        game.write("Assets/Gun.prefab", game.read("Assets/Gun.prefab") + "  bullet: " + prefabReference('a'));
        const auto instance = [](const QByteArray& sine, const QByteArray& cosine) {
            QByteArray text = "--- !u!1001 &8\nPrefabInstance:\n  m_SourcePrefab: " + prefabReference('b') +
                              "  m_Modification:\n    m_TransformParent: {fileID: 2}\n    m_Modifications:\n";
            for (const QByteArray& part : QByteArrayList{"w " + cosine, "x 0", "y 0", "z " + sine})
                text += "    - target: {fileID: 2}\n      propertyPath: m_LocalRotation." + part.first(1) +
                        "\n      value:" + part.sliced(1) + '\n';
            return text;
        };
        addPrefab(game, "Raider", 'c', "public float health = 9; public float maxSpeed = 3;",
                  instance("0", "1"));
        game.import();
        QByteArray prefab = game.read("Assets/Raider.prefab");
        game.edit("mounts.angle", "Raider", -60);
        QCOMPARE(warningsOf(game.push()), "[]");
        QCOMPARE(game.read("Assets/Raider.prefab"),
                 prefab.replace(instance("0", "1"), instance("-0.5", "0.8660254")));
    }

    void aTiltedGunHasNoAngleToPushTo()
    {
        const GameCopy game;
        addPrefabWithAGun(game, unityRotation("x: 0.5, y: 0, z: 0, w: 0.8660254", "x: 60, y: 0, z: 0"));
        game.import();
        const QByteArray prefab = game.read("Assets/Raider.prefab");
        game.edit("mounts.angle", "Raider", 20);
        VERIFY_CONTAINS(warningsOf(game.push()), "by hand: Raider:mounts.0.angle.");
        QCOMPARE(game.read("Assets/Raider.prefab"), prefab);
    }

    void aPushTurnsABasisAndKeepsItsScale()
    {
        const GameCopy game;
        addGunScript(game, "Node3D");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                scriptedNode("Gun", "Node3D", "gun.gd") +
                    "transform = Transform3D(-2, 0, 0, 0, 3, 0, 0, 0, -4, 0, 7, -2)\n",
                {"gun.gd"});
        game.import();
        game.edit("mounts.angle", "raider", 30);
        QCOMPARE(warningsOf(game.push()), "[]");
        QVERIFY(
            game.read("raider.tscn").contains("(-1.7320508, 0, -2, 0, 3, 0, 1, 0, -3.4641016, 0, 7, -2)"));

        // The file now reads as a turn the other way round, and has lost the last digits of the second angle.
        for (const double angle : {40.123456, 50.0}) {
            game.edit("mounts.angle", "raider", angle);
            const Result pushed = game.push();
            QCOMPARE(pushed.json()["changes"].size(), 1);
            QVERIFY(!warningsOf(pushed).contains("raider"));
            run({"pull", game.presetPath()});
            COMPARE_NEAR(game.value("mounts.angle", "raider"), angle);
        }
        QCOMPARE(game.import().json()["kept"], Json::array());
        COMPARE_NEAR(game.value("mounts.angle", "raider"), 50.0);
    }

    void aMuzzlesTurnCountsIfTheShotsTakeIt()
    {
        const QByteArray muzzle = marker("Muzzle", "0, -12") + "rotation = -0.174533\n";
        const GameCopy straight;
        addArmedRaider(straight, "func fire():\n\tbullet.instantiate().start($Muzzle.global_position)\n",
                       muzzle);
        straight.import();
        QCOMPARE(straight.value("mounts.angle", "raider"), 0);

        const GameCopy game;
        addArmedRaider(game, "func fire():\n\tbullet.instantiate().start($Muzzle.global_transform)\n",
                       muzzle);
        game.import();
        QCOMPARE(game.value("mounts.angle", "raider"), 10);
        game.edit("mounts.angle", "raider", -30);
        QVERIFY(!warningsOf(game.push()).contains("mounts."));
        QVERIFY(game.read("raider.tscn").contains("rotation = 0.5235"));
    }
};

TEST_SUITE(MountPlaceTest)
#include "mount_place_test.moc"
