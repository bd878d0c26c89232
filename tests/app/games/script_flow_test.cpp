#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// What a script does with the values that its ship starts with.
class ScriptFlowTest : public QObject {
    Q_OBJECT

    /// A Unity ship whose `shot` is a Bolt and whose `special` is a Lance.
    static void addGunboat(const GameCopy& game, const QByteArray& members, const QByteArray& values = {})
    {
        addPrefab(game, "Bolt", 'a', "public float speed = 9; public float damage = 4;");
        addPrefab(game, "Lance", 'b', "public float speed = 20; public float damage = 9;");
        addPrefab(game, "Boat", 'c',
                  "public float health = 9;\npublic float maxSpeed = 3;\npublic float fireDelay = 2;\n" +
                      members,
                  values + "  shot: " + prefabReference('a') +
                      (members.contains("special") ? "  special: " + prefabReference('b') : QByteArray()));
    }

private slots:
    void aShipsOwnValuesMaySwitchItsGunOff_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("isArmed");
        const auto row = [](const char* name, const QByteArray& update, bool isArmed,
                            const QByteArray& more = {}) {
            QTest::newRow(name) << QByteArray("void Update() {\n" + update + "\n}\n" + more) << isArmed;
        };
        row("below", "if (kind < 2) { if (Ready()) Fire(); }", false);
        row("at most", "if (kind <= 2) Fire();", true);
        row("both", "if (Ready() && kind != 2) Fire();", false);
        row("either", "if (Ready() || kind != 2) Fire();", true);
        row("else", "if (kind == 0) Fire();\nelse if (kind == 2) { Ram(); }\nelse Fire();", false);
        row("after an if", "if (kind == 0)\nRam();\nFire();", true);
        row("early return", "if (!(kind == 1)) return;\nFire();", false);
        row("return that may not come", "if (Ready()) { if (kind == 2) return; }\nFire();", true);
        row("other case",
            "switch (role) {\ncase Role.Gunner: Fire(); break;\ncase Role.Ram: Ram(); break;\n}", false);
        row("shared case", "switch (role) {\ncase Role.Ram:\ncase Role.Gunner: Fire(); break;\n}", true);
        row("changed in play", "if (Ready()) kind--;\nif (kind < 2) Fire();", true);
        row("changed by others", "if (kind < 2) Fire();", true, "public void Arm() { kind = 0; }\n");
    }

    void aShipsOwnValuesMaySwitchItsGunOff()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const bool, isArmed);
        const GameCopy game;
        addGunboat(game,
                   "enum Role { Gunner, Ram = 5 }\n[SerializeField] int kind;\npublic Role role;\n"
                   "public GameObject shot;\nvoid Fire() => Instantiate(shot);\n" +
                       code,
                   "  kind: 2\n  role: 5\n");
        QCOMPARE(QString(game.import().out).contains("its script never fires"), !isArmed);
        QCOMPARE(game.weaponsOf("Boat").size(), isArmed ? 1 : 0);
    }

    void aGdScriptsBranchesGoByItsIndents()
    {
        const GameCopy game;
        addArmedRaider(game, "@export var shoots = false\nvar kind = 1\nfunc _process(delta):\n"
                             "\tif shoots:\n\t\tfire()\n\telif kind == 0: fire()\n\tmatch kind:\n"
                             "\t\t1:\n\t\t\tram()\n\t\t2:\n\t\t\tfire()\n\tram()\n"
                             "func fire():\n\tadd_child(bullet.instantiate())\n");
        game.write("gunner.tscn",
                   godotScene({"raider.gd"}, "[node name=\"Root\" type=\"Area2D\"]\n"
                                             "script = ExtResource(\"raider.gd\")\nshoots = true\n"));
        game.import();
        QCOMPARE(game.weaponsOf("raider"), QStringList());
        QCOMPARE(game.weaponsOf("gunner").size(), 1);
    }

    void aShotThatAPickupGivesIsOfferedAndNotMounted_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<int>("mounts");
        const QByteArray chooses =
            "void Update() {\nif (boosted) { Instantiate(special); boosted = false; }\n"
            "else Instantiate(shot);\n";
        QTest::newRow("flag") << QByteArray(chooses + "}\npublic void Boost() { boosted = true; }") << 1;
        QTest::newRow("event") << QByteArray(chooses + "}\nvoid OnEnable() { Shop.Bought += Boost; }\n"
                                                       "void OnDisable() { Shop.Bought -= Boost; }\n"
                                                       "void Boost() { boosted = true; }")
                               << 1;
        QTest::newRow("own choice") << QByteArray(chooses + "boosted = Ready();\n}") << 2;
        QTest::newRow("swap")
            << QByteArray("void Start() { loaded = shot; }\nvoid Update() { Instantiate(loaded); }\n"
                          "public void Boost() { loaded = special; }")
            << 1;
    }

    void aShotThatAPickupGivesIsOfferedAndNotMounted()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const int, mounts);
        const GameCopy game;
        addGunboat(game, "public GameObject shot, special;\nbool boosted;\n" + code);
        QCOMPARE(QString(game.import().out).contains("another script unlocks it"), mounts == 1);
        QCOMPARE(game.weaponsOf("Boat").size(), mounts);
        QCOMPARE(game.weaponsOf("Boat").front(), "boat_bolt");
        QCOMPARE(game.value("gun.damage", "boat_lance"), 9);
    }

    void aPoolsShotThatIsAskedForByNameReplacesAnUnreadOne()
    {
        const GameCopy game;
        addGunboat(game,
                   "[SerializeField] GameObject shot;\nvoid Update() {\nStore.SpawnShot(\"Lance\");\n}");
        addPrefab(game, "Store", 'd', "public GameObject first, second;",
                  "  first: " + prefabReference('a') + "  second: " + prefabReference('b'));
        game.replace("Assets/Store.prefab", "Rigidbody2D", "AudioSource");
        game.import();
        QCOMPARE(game.weaponsOf("Boat").size(), 1);
        QCOMPARE(game.value("gun.damage", game.weaponsOf("Boat").front()), 9);
    }

    void shotsThatAreMadeInOneGoArePellets()
    {
        for (const auto& [between, pellets] : {std::pair("", 2), std::pair("yield return null;\n", 1)}) {
            const GameCopy game;
            addGunboat(
                game,
                QByteArray("public GameObject shot;\nIEnumerator Fire() {\nInstantiate(shot, left);\n") +
                    between + "Instantiate(shot, right);\n}");
            QCOMPARE(auditIn(game.import()).contains("missing boat_bolt gun.fan"), pellets > 1);
            QCOMPARE(game.value("gun.pellets", "boat_bolt"), pellets);
        }
    }

    void fillingAPoolIsNoVolley()
    {
        const GameCopy game;
        addGunboat(game, "public GameObject shot;\nvoid FillPool() {\nvar a = Instantiate(shot);\n"
                         "var b = Instantiate(shot);\na.SetActive(false);\nb.SetActive(false);\n}");
        game.import();
        QCOMPARE(game.value("gun.pellets", "boat_bolt"), 1);
    }

    void aValueThatCodeReplacesIsDoubted_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("isDoubted");
        const QByteArray each = "func _process(delta):\n\tif position.x < 8:\n\t\t";
        QTest::newRow("in play") << QByteArray(each + "speed = Level.pace()\n") << true;
        QTest::newRow("stopped") << QByteArray(each + "speed = 0\n") << false;
        QTest::newRow("scaled") << QByteArray(each + "speed = speed * 2\n") << false;
        QTest::newRow("another's") << QByteArray(each + "other.speed = 30\n") << false;
        QTest::newRow("by a pickup") << QByteArray("func hasten():\n\tspeed = 300\n") << false;
    }

    void aValueThatCodeReplacesIsDoubted()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const bool, isDoubted);
        const GameCopy game;
        addArmedRaider(game, code);
        const Result imported = game.import();
        QCOMPARE(auditIn(imported).contains("implausible raider ship.max_speed"), isDoubted);
        QCOMPARE(QString(imported.out).contains("raider.gd, line 7: the script puts another"), isDoubted);
    }

    void aSpeedThatIsOnlyForTheEntryIsDoubted()
    {
        const GameCopy game;
        addPrefab(
            game, "Raider", 'a',
            "public float health = 9;\npublic float startSpeed = 5;\nvoid Start() {\npace = startSpeed;\n}\n"
            "void Update() {\nif (Arrived()) pace = Level.pace;\n"
            "transform.Translate(way * pace * Time.deltaTime);\n}");
        VERIFY_CONTAINS(game.import().out, "line 8: the script puts another value");
    }

    void aFieldThatIsGivenAnothersNumberAtTheStartHasThat()
    {
        const GameCopy game;
        addPrefab(game, "Raider", 'a',
                  "public int health = 30;\nint maxHealth = 100;\npublic float maxSpeed = 3;\n"
                  "void Awake() => maxHealth = health;");
        game.import();
        QCOMPARE(game.value("ship.hull", "Raider"), 30);
    }

    void aRateOfEasingIsNoSpeed()
    {
        const GameCopy game;
        addBody(game, "raider",
                "var health = 9\nvar speed = 1.25\nfunc _process(delta):\n\tshare += delta * speed\n"
                "\tposition = entry.lerp(post, share)\n");
        QVERIFY(auditIn(game.import()).contains("missing raider ship.max_speed"));
    }

    void aRangeThatOnlyFindsTargetsIsNoLifetime()
    {
        for (const auto& [use, lifetime] : {std::pair("if (distance <= range) target = nearest;", false),
                                            std::pair("if (distance > range) Destroy(gameObject);", true)}) {
            const GameCopy game;
            addGunboat(game, "public GameObject shot;");
            game.replace("Assets/Bolt.cs", "4;",
                         QByteArray("4;\npublic float range = 63;\nvoid Update() {\n") + use + "\n}");
            game.import();
            QCOMPARE(game.value("gun.lifetime", "boat_bolt") == 7, lifetime);
        }
    }

    void aChanceToFireInEachFrameIsARate()
    {
        const GameCopy game;
        addGunboat(
            game, "public GameObject shot;\npublic float zeal = 0.25f;\nvoid Update() {\n"
                  "float chance = Time.deltaTime * zeal;\nif (Random.value < chance)\nInstantiate(shot);\n}");
        game.replace("Assets/Boat.cs", "public float fireDelay = 2;", "");
        game.import();
        QCOMPARE(game.value("gun.fire_rate", "boat_bolt"), 0.25);
    }

    void aGunThatServesBothSidesWaitsForItsOwnSidesRate()
    {
        const GameCopy game;
        addPrefab(game, "Bolt", 'a', "public float speed = 9; public float damage = 4;");
        addPrefab(
            game, "Shooter", 'b',
            "public GameObject shot;\npublic float playerFireRate = 2;\npublic float enemyFireRate = 4;\n"
            "float Pick() {\nreturn IsMine() ? playerFireRate : enemyFireRate;\n}\nIEnumerator Fire() {\n"
            "Instantiate(shot);\nfloat rate = Pick();\nyield return new WaitForSeconds(rate);\n}");
        const QByteArray prefab = game.read("Assets/Shooter.prefab");
        const QByteArray component = prefab.mid(prefab.indexOf("--- !u!114")).replace("&4", "&5");
        for (const auto& [name, guid] : {std::pair("PlayerShip", 'c'), std::pair("Raider", 'd')})
            addPrefab(game, name, guid, "public float health = 9; public float maxSpeed = 3;",
                      component + "  shot: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.value("gun.fire_rate", game.weaponsOf("PlayerShip").value(0)), 0.5);
        QCOMPARE(game.value("gun.fire_rate", game.weaponsOf("Raider").value(0)), 0.25);
    }

    void aShipsMechanicIsNotListedAgainForItsGun()
    {
        const GameCopy game;
        addGunboat(game, "public GameObject shot;\npublic float dashPower = 4;");
        QCOMPARE(auditIn(game.import()).filter("dashPower"), QStringList{"unmodelled Boat Boat.dashPower"});
    }

    void aShotsVelocityMayBeANumberInItsCode()
    {
        const GameCopy game;
        addGunboat(game, "public GameObject shot;");
        game.replace("Assets/Bolt.cs", "public float speed = 9;",
                     "void Start() {\nrb.velocity = Vector2.up * 8f;\n}\n");
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", "boat_bolt"), 8);
    }

    void aWeaponThatStrikesWhatItsAreaTouchesIsNoGun()
    {
        const GameCopy game;
        game.write("claw.gd", "extends Area2D\nvar fire_rate = 1\nvar damage = 30\nfunc fire():\n"
                              "\tfor each in touched:\n\t\teach.take_damage(damage)\n"
                              "func _on_area_entered(area):\n\ttouched.append(area)\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nfunc _process(delta):\n\tposition.y += speed * delta\n",
                scriptedNode("Weapon", "Area2D", "claw.gd"), {"claw.gd"});
        VERIFY_CONTAINS(game.import().out, "is dealt only by touch");
        QCOMPARE(game.weaponsOf("raider"), QStringList());
    }

    void aShipsNameDoesNotMakeItsShotsMissiles()
    {
        const GameCopy game;
        addPrefab(game, "Bolt", 'a', "public float speed = 9; public float damage = 4;");
        addPrefab(game, "TorpedoBoat", 'b',
                  "public float health = 9; public float maxSpeed = 3; public GameObject shot;",
                  "  shot: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", "torpedoboat_bolt"), 9);
    }

    void aClassNeedNotBeCalledAfterItsFile()
    {
        const GameCopy game;
        game.write("Assets/Craft.cs", "class Craft : MonoBehaviour {\npublic float health = 9;\n}\n");
        addPrefab(game, "Raider", 'a', "public float maxSpeed = 3;");
        game.replace("Assets/Raider.cs", "Raider : MonoBehaviour", "OldRaider : Craft");
        game.import();
        QCOMPARE(game.value("ship.hull", "Raider"), 9);
        QCOMPARE(game.value("ship.max_speed", "Raider"), 3);
    }
};

TEST_SUITE(ScriptFlowTest)
#include "script_flow_test.moc"
