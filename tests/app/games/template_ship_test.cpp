#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Scenes and prefabs that look like ships, and that the game never flies as they stand.
class TemplateShipTest : public QObject {
    Q_OBJECT

    /// A Unity scene of one instance of a prefab that addPrefab() made.
    static QByteArray levelWith(char guid)
    {
        return "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1001 &7\nPrefabInstance:\n  "
               "m_Modification:\n"
               "    m_TransformParent: {fileID: 0}\n  m_SourcePrefab: " +
               prefabReference(guid);
    }

    /// The game makes a brute with 20 health and a runt with 2, and never the raider that both inherit from.
    static void addRaidersHeirs(const GameCopy& game)
    {
        addArmedRaider(game);
        const QByteArray root = "[node name=\"Root\" instance=ExtResource(\"raider.tscn\")]\n";
        game.write("brute.tscn", godotScene({"raider.tscn"}, root + "health = 20\n"));
        game.write("runt.tscn", godotScene({"raider.tscn"}, root + "health = 2\n"));
        game.write("waves.gd", "extends Node\nvar first = preload(\"res://brute.tscn\")\n"
                               "var last = preload(\"res://runt.tscn\")\n");
    }

    static ShipDefinition shipOf(const GameCopy& game, const char* id)
    {
        const Parameters parameters = game.preset().parameters;
        return parameters.ships.at(parameters.findShip(Id(id)).value_or(parameters.ships.size()));
    }

private slots:
    void aSceneThatIsOnlyInheritedFromIsTheBaseOfItsVariants()
    {
        const GameCopy game;
        addRaidersHeirs(game);
        VERIFY_CONTAINS(game.import().out, "are only templates");
        QCOMPARE(game.ships(), (QStringList{"raider", "brute", "runt"}));
        QCOMPARE(shipOf(game, "brute").base, Id("raider"));
        QVERIFY(shipOf(game, "raider").tags == std::vector{Id("template")});
        QVERIFY(shipOf(game, "brute").tags.empty());
        QCOMPARE(game.value("ship.max_speed", "brute"), 100);
        QCOMPARE(game.weaponsOf("brute").size(), 1);

        game.replace("waves.gd", "var first", "var second = preload(\"res://raider.tscn\")\nvar first");
        QFile::remove(game.presetPath());
        QVERIFY(!QString(game.import().out).contains("are only templates"));
        QCOMPARE(game.ships().size(), 3);
        QVERIFY(shipOf(game, "raider").tags.empty());
    }

    void aTemplatesValueIsPushedOnceAndReachesItsVariants()
    {
        const GameCopy game;
        addRaidersHeirs(game);
        game.import();
        game.edit("ship.max_speed", "raider", 130);
        game.edit("ship.hull", "runt", 3);
        game.push();
        VERIFY_CONTAINS(game.read("raider.gd"), "var health = 9\nvar speed = 130\n");
        VERIFY_CONTAINS(game.read("runt.tscn"), "health = 3\n");
        QCOMPARE(game.value("ship.max_speed", "brute"), 130);

        game.replace("raider.gd", "speed = 130", "speed = 150");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "runt"), 150);
        QCOMPARE(game.value("ship.hull", "runt"), 3);
    }

    void aTemplateThatIsImportedLaterTakesInItsVariants()
    {
        const GameCopy game;
        addRaidersHeirs(game);
        game.import({"--rows", "brute,runt"});
        QVERIFY(shipOf(game, "brute").base.empty());
        game.edit("ship.hull", "brute", 25);
        game.import({"--rows", "raider,brute,runt"});
        QCOMPARE(shipOf(game, "brute").base, Id("raider"));
        QCOMPARE(game.value("ship.hull", "brute"), 25);
        game.edit("ship.max_speed", "raider", 130);
        QCOMPARE(game.value("ship.max_speed", "runt"), 130);
        game.push();
        VERIFY_CONTAINS(game.read("raider.gd"), "var speed = 130\n");
        VERIFY_CONTAINS(game.read("brute.tscn"), "health = 25\n");
    }

    void aPrefabThatRowsArePutIntoIsLeftOut()
    {
        const GameCopy game;
        addPrefab(game, "EnemyShip", 'a',
                  "public float speed = 3;\nvoid Update() {\ntransform.Translate(way * speed * "
                  "Time.deltaTime);\n}");
        game.import();
        QCOMPARE(game.ships(), QStringList{"EnemyShip"});

        game.write("Assets/data.json", R"({"ships": [{"id": "kite", "hp": 5, "speed": 4, "weapon": "pea"}],
            "weapons": [{"id": "pea", "damage": 1, "fire_rate": 2, "speed": 9}]})");
        QFile::remove(game.presetPath());
        VERIFY_CONTAINS(game.import().out, "is only a template");
        QCOMPARE(game.ships(), QStringList{"kite"});
    }

    void aSceneWhoseScriptTakesAShipsResourceIsLeftOut()
    {
        const GameCopy game;
        addArmedRaider(game, "var breed: Breed\nfunc _process(delta):\n\tposition.y += speed * delta\n");
        game.replace("raider.gd", "var health = 9\n", "");
        game.write("breed.gd", "extends Resource\nclass_name Breed\n");
        game.write("wasp.tres",
                   "[gd_resource format=3]\n[ext_resource path=\"res://breed.gd\" id=\"1\"]\n[resource]\n"
                   "script = ExtResource(\"1\")\nmax_health = 4\nspeed = 90\ndamage = 2\nfire_rate = 3\n");
        game.import();
        QCOMPARE(game.ships(), QStringList{"wasp"});
    }

    void theBuildsLevelsTellThePlayerFromAnOldOne()
    {
        const GameCopy game;
        const QByteArray ship = "public float health = 9;\npublic float maxSpeed = 3;\n";
        const QByteArray steers =
            "void Update() {\ntransform.Translate(Input.GetAxis(\"x\") * maxSpeed * Time.deltaTime);\n}";
        addPrefab(game, "Hero", 'a', ship + steers);
        addPrefab(game, "Trial", 'b', ship + steers);
        addPrefab(game, "Raider", 'c', ship);
        game.write("Assets/Main.unity", levelWith('a'));
        game.write("Assets/Sample.unity", levelWith('b'));
        game.import();
        QCOMPARE(game.ships().size(), 3);

        game.write("ProjectSettings/EditorBuildSettings.asset",
                   "EditorBuildSettings:\n  m_Scenes:\n  - enabled: 0\n    path: Assets/Sample.unity\n"
                   "  - enabled: 1\n    path: Assets/Main.unity\n");
        QFile::remove(game.presetPath());
        const Result imported = game.import();
        QCOMPARE(game.ships(), (QStringList{"Hero", "Raider"}));
        VERIFY_CONTAINS(imported.out, "the player is in Assets/Hero.prefab");
        QVERIFY(QString(imported.out).contains(QRegularExpression("may be old: \\W*Raider\\W*\\.")));

        game.write("../recipe.json", R"({"ships": [{"file": "Assets/Trial.prefab", "id": "Trial"}],
            "not_ships": [{"file": "Assets/Raider.prefab", "id": "Raider"}]})");
        QFile::remove(game.presetPath());
        game.import({"--recipe", game.besideIt("recipe.json")});
        const Result again = game.import();
        QCOMPARE(game.ships(), (QStringList{"Hero", "Trial"}));
        VERIFY_CONTAINS(again.out, "the recipe says that");
        QVERIFY(!QString(again.out).contains("may be old"));
    }

    void aCopyThatIsMadeAShipLeavesTheOtherItsId()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.write("old/raider.tscn", game.read("raider.tscn") + "health = 5\n");
        game.write("waves.gd", "extends Node\nvar first = preload(\"res://raider.tscn\")\n");
        game.import();
        game.write("../recipe.json", R"({"ships": [{"file": "old/raider.tscn", "id": "raider"}]})");
        game.import({"--recipe", game.besideIt("recipe.json")});
        QCOMPARE(game.ships().size(), 2);
        QCOMPARE(game.value("ship.hull", "raider"), 9);
        QCOMPARE(game.value("ship.hull", game.ships().back()), 5);
    }

    void aPlugInsSampleIsLeftOutUnlessTheGameUsesIt()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.write("addons/kit/demo.tscn", game.read("raider.tscn"));
        game.write("Joysticks/Examples/trial.tscn", game.read("raider.tscn"));
        VERIFY_CONTAINS(game.import().out, "is a plug-in's");
        QCOMPARE(game.ships(), QStringList{"raider"});

        game.write(
            "level.tscn",
            godotScene({"addons/kit/demo.tscn"},
                       "[node name=\"Level\" type=\"Node\"]\n"
                       "[node name=\"Foe\" parent=\".\" instance=ExtResource(\"addons/kit/demo.tscn\")]\n"));
        game.import();
        QCOMPARE(game.ships().size(), 2);
    }

    void aShieldWithHealthIsNoShip()
    {
        const GameCopy game;
        addArmedRaider(game);
        addBody(game, "player_shield", "var health = 50\n");
        QVERIFY(auditIn(game.import()).filter("player_shield.tscn").size() == 1);
        QCOMPARE(game.ships(), QStringList{"raider"});
    }

    void aLevelMayMakeAShipOfAPrefabWithNoScript()
    {
        const GameCopy game;
        addPrefab(game, "Model", 'a', "public float health = 9;\npublic float maxSpeed = 3;\n");
        const QByteArray prefab = game.read("Assets/Model.prefab");
        const qsizetype script = prefab.indexOf("--- !u!114");
        game.write("Assets/Model.prefab", prefab.first(script));
        game.write("Assets/Main.unity",
                   levelWith('a') + "--- !u!1 &8 stripped\nGameObject:\n  m_CorrespondingSourceObject: " +
                       prefabReference('a') + "  m_PrefabInstance: {fileID: 7}\n" +
                       prefab.mid(script).replace("{fileID: 1}", "{fileID: 8}"));
        game.import();
        QCOMPARE(game.ships(), QStringList{"Model"});
        QCOMPARE(game.value("ship.hull", "Model"), 9);
    }
};

TEST_SUITE(TemplateShipTest)
#include "template_ship_test.moc"
