#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Ships that have no plain reference to each of their weapons.
class ArmingTest : public QObject {
    Q_OBJECT

private slots:
    void aShipMayNameItsWeaponByAnEnum()
    {
        const GameCopy game;
        addPrefab(game, "Bolt", 'a', "public float speed = 9; public float damage = 4;");
        addPrefab(game, "Spit", 'b', "public float speed = 5; public float damage = 2;");
        const auto addWeapon = [&game](const QByteArray& name, char guid, const QByteArray& values) {
            addPrefab(
                game, name, guid,
                "public WeaponType type;\npublic float fireDelay;\npublic GameObject playerShot, enemyShot;",
                values + "  playerShot: " + prefabReference('a') + "  enemyShot: " + prefabReference('b'));
            game.replace("Assets/" + name + ".prefab", "Rigidbody2D", "AudioSource");
        };
        addWeapon("Pea", 'c', "  type: 0\n  fireDelay: 0.5\n");
        addWeapon("Lance", 'd', "  type: 1\n  fireDelay: 2\n");
        addWeapon("Flak", 'e', "  type: 2\n  fireDelay: 4\n");
        const QByteArray ship = "public float health = 9; public float maxSpeed = 3;\npublic WeaponType "
                                "first;\npublic Team team;";
        addPrefab(game, "PlayerShip", '1', ship, "  first: 1\n  team: 2\n");
        addPrefab(game, "Raider", '2', ship, "  first: 0\n");
        addPrefab(game, "Drone", '3', ship, "  first: 7\n");
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.weaponsOf("PlayerShip"), QStringList{"Lance"});
        QCOMPARE(game.value("gun.fire_rate", "Lance"), 0.5);
        QCOMPARE(game.value("gun.damage", "Lance"), 4);
        QCOMPARE(game.weaponsOf("Raider"), QStringList{"Pea"});
        QCOMPARE(game.value("gun.damage", "Pea"), 2);
        QCOMPARE(game.value("gun.damage", "Flak"), 4);
        QVERIFY(audit.contains("missing Drone mounts"));
    }

    void thePlayerGetsWhatAManagerEquipsAtTheStart()
    {
        const GameCopy game;
        game.write("weapon.gd", "extends Resource\n");
        for (const QByteArray name : {"pea", "lance", "bubble"})
            game.write(
                name + ".tres",
                "[gd_resource format=3]\n[ext_resource path=\"res://weapon.gd\" id=\"1\"]\n[resource]\n"
                "script = ExtResource(\"1\")\nkey = \"W_" +
                    name + "\"\ndamage = 2\nfire_rate = 3\nbullet_speed = 400\n");
        game.replace("bubble.tres", "damage = 2", "damage = 0\nshield_damage = 1");
        game.write("inventory.gd",
                   "extends Node\nfunc _ready():\n\tequip(0, \"W_pea\")\n\tequip(1, \"W_bubble\")\n"
                   "func buy():\n\tequip(0, \"W_lance\")\n");
        const QByteArray ship = "var health = 9\nvar max_speed = 100\n";
        addBody(game, "raider", ship);
        addBody(game, "hero",
                ship + "func _process(_delta):\n\tif Input.is_anything_pressed():\n\t\tInventory.use(0)\n");
        VERIFY_CONTAINS(game.import().out, "those that inventory.gd equips");
        QCOMPARE(game.weaponsOf("hero"), QStringList{"pea"});
        QCOMPARE(game.weaponsOf("raider"), QStringList());

        game.write("../recipe.json",
                   R"({"format": "driftlab-recipe", "loadouts": [{"ship": "hero", "weapons": ["lance"]}]})");
        QVERIFY(!auditIn(game.import({"--recipe", game.besideIt("recipe.json")}))
                     .contains("missing hero mounts"));
        QCOMPARE(game.weaponsOf("hero"), QStringList{"lance"});
    }

    void aShotThatNoShipFiresIsOnOfferToAnUnarmedPlayer()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        addBody(game, "hero",
                "var health = 9\nvar max_speed = 100\nfunc _process(delta):\n\tposition += "
                "Input.get_vector() * max_speed * delta\n");
        QVERIFY(auditIn(game.import()).contains("missing hero mounts"));
        QCOMPARE(game.weaponsOf("hero"), QStringList());
        QCOMPARE(game.value("gun.muzzle_velocity", "bullet"), 500);
        QCOMPARE(game.value("gun.damage", "bullet"), 7);
    }

    void numberedGunsEachTakeTheirOwnValuesAndMuzzle()
    {
        const GameCopy game;
        addBody(game, "bullet", "var damage = 7\n");
        const QByteArray loads = " = preload(\"res://bullet.tscn\")\n";
        addBody(game, "raider",
                "var health = 9\nvar max_speed = 100\nvar velocity1 = 200\nvar velocity2 = 300\nvar "
                "velocity3 = 400\n"
                "var shot2" +
                    loads + "var shot3" + loads +
                    "func attack():\n\tfire(shot1, velocity1)\n\tfire(shot2, velocity2)\n\tfire(shot3, "
                    "velocity3)\n",
                "[node name=\"Muzzle2\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(-4, -12)\n"
                "[node name=\"Muzzle3\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(4, -12)\n");
        QVERIFY(!auditIn(game.import()).contains("unmodelled raider mounts"));
        QCOMPARE(game.value("gun.muzzle_velocity", game.weaponsOf("raider").at(0)), 300);
        QCOMPARE(game.value("gun.muzzle_velocity", game.weaponsOf("raider").at(1)), 400);
        QCOMPARE(game.value("mounts.position.1", "raider", 0), 4);
        QCOMPARE(game.value("mounts.position.1", "raider", 1), -4);
    }

    void twoOldReferencesToOneShotAreOneGun()
    {
        const GameCopy game;
        const QByteArray unread = "[SerializeField] private GameObject shot;\n";
        const QByteArray shot = "  shot: " + prefabReference('a');
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        addPrefab(game, "Blaster", 'b', unread, shot);
        addPrefab(game, "Raider", 'c',
                  unread + "public float health = 9; public float maxSpeed = 3; public Blaster weapon;",
                  shot + "  weapon: " + prefabReference('b'));
        game.import();
        QCOMPARE(game.weaponsOf("Raider"), QStringList{"Blaster"});
    }

    void hullsThatAScriptShowsInTurnAreOneGun_data()
    {
        QTest::addColumn<QByteArray>("place");
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<int>("guns");
        const QByteArray shows = "func upgrade():\n\thulls[level].visible = true\n";
        QTest::newRow("on top of each other") << QByteArray("0, 1") << shows << 1;
        QTest::newRow("side by side") << QByteArray("15, 0") << shows << 2;
        QTest::newRow("always shown") << QByteArray("0, 1") << QByteArray() << 2;
    }

    void hullsThatAScriptShowsInTurnAreOneGun()
    {
        QFETCH(const QByteArray, place);
        QFETCH(const QByteArray, script);
        QFETCH(const int, guns);
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        game.write("look.gd", "extends Sprite2D\nvar bullet = preload(\"res://bullet.tscn\")\n");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n" + script,
                scriptedNode("Light", "Sprite2D", "look.gd") + scriptedNode("Heavy", "Sprite2D", "look.gd") +
                    "position = Vector2(" + place + ")\n" +
                    "[node name=\"Outline\" type=\"CollisionPolygon2D\" parent=\".\"]\n"
                    "polygon = PackedVector2Array(-20, 20, 20, 20, 0, -20)\n",
                {"look.gd"});
        QCOMPARE(game.import().out.contains(R"(when \"Heavy\" takes)"), guns == 1);
        QCOMPARE(game.weaponsOf("raider").size(), guns);
    }

    void aGunMayBeAnObjectThatItsShipMakesAtTheStart()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        const QByteArray gun = "var scene = preload(\"res://bullet.tscn\")\nvar shoot_interval = ";
        game.write("slow.gd", gun + "0.5\nvar spare = Slow.new()\nconst Slow = preload(\"res://slow.gd\")\n");
        game.write("fast.gd", "class_name Fast\n" + gun + "0.1\n");
        addBody(game, "hero",
                "var health = 9\nvar speed = 100\nconst Slow = preload(\"res://slow.gd\")\nvar arm\n"
                "func _ready():\n\tarm = Slow.new(self)\nfunc upgrade():\n\tarm = Fast.new(self)\n");
        addBody(game, "raider", "var health = 9\nvar speed = 100\nvar arm := Fast.new()\n");
        game.import();
        QCOMPARE(game.weaponsOf("hero"), QStringList{"hero_arm"});
        QCOMPARE(game.value("gun.fire_rate", "hero_arm"), 2);
        QCOMPARE(game.value("gun.damage", "hero_arm"), 7);
        QCOMPARE(game.value("gun.fire_rate", "raider_arm"), 10);
    }

    void aShotMayHoldItsOwnRateOfFire()
    {
        const GameCopy game;
        addPrefab(game, "Orb", 'a',
                  "public float speed = 9; public float damage = 2; public float lifetime = 3; public float "
                  "fireDelay = 0.25f;");
        addPrefab(game, "Hero", 'c',
                  "public float health = 9; public float maxSpeed = 3; public GameObject orb;",
                  "  orb: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.ships(), QStringList{"Hero"});
        QCOMPARE(game.weaponsOf("Hero"), QStringList{"hero_orb"});
        QCOMPARE(game.value("gun.fire_rate", "hero_orb"), 4);
        QCOMPARE(game.value("gun.muzzle_velocity", "hero_orb"), 9);
    }

    void theLaterShotsOfAListAreNamed()
    {
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        addPrefab(game, "Slug", 'b', "public float speed = 5; public float damage = 4;");
        addPrefab(game, "Hero", 'c',
                  "public float health = 9; public float maxSpeed = 3; public GameObject[] shots;",
                  "  shots:\n  - " + prefabReference('a') + "  - " + prefabReference('b') + "  - " +
                      prefabReference('b'));
        const Result imported = game.import();
        QCOMPARE(game.weaponsOf("Hero"), QStringList{"hero_bullet"});
        QCOMPARE(auditIn(imported).count("unmodelled Hero mounts"), 1);
        VERIFY_CONTAINS(imported.out, R"(when \"Slug\" takes)");
    }

    void damageThatIsDealtOnlyByTouchMakesNoGun_data()
    {
        QTest::addColumn<QByteArray>("functions");
        QTest::addColumn<int>("guns");
        QTest::newRow("by its own script")
            << QByteArray("void OnCollisionStay2D(Collision2D hit) {\nhit.Hurt(damage);\n}") << 0;
        QTest::newRow("by a class that it makes") << QByteArray("void Awake() {\nact = new Lunge();\n}") << 0;
        QTest::newRow("also from afar")
            << QByteArray("void Awake() {\nact = new Lunge();\nnext = new Volley();\n}") << 1;
    }

    void damageThatIsDealtOnlyByTouchMakesNoGun()
    {
        QFETCH(const QByteArray, functions);
        QFETCH(const int, guns);
        const GameCopy game;
        game.write("Assets/Lunge.cs", "class Lunge {\nvoid OnCollisionEnter2D(Raider own, Collision2D hit) "
                                      "{\nhit.Hurt(own.damage);\n}\n}\n");
        game.write("Assets/Volley.cs",
                   "class Volley {\nvoid Tick(Raider own) {\npattern.Go(own.damage);\n}\n}\n");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 3; public float attackCooldown = 2;\n"
                  "void Hurt(int damage) {\nhealth -= damage;\n}\n" +
                      functions + "\npublic int damage = 4;");
        QCOMPARE(game.import().out.contains("dealt only by touch"), guns == 0);
        QCOMPARE(game.weaponsOf("Raider").size(), guns);
    }

    void aGunMayBeAScriptThatIsAddedToAModel()
    {
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        game.write(
            "Assets/Blaster.cs",
            "class Blaster : MonoBehaviour {\npublic GameObject shot;\npublic float fireDelay = 2;\n}\n");
        game.write("Assets/Blaster.cs.meta", "guid: " + QByteArray(32, 'b') + '\n');
        const QByteArray model = prefabReference('e');
        addPrefab(game, "Hero", 'c', "public float health = 9; public float maxSpeed = 3;",
                  "--- !u!1001 &50\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: 2}\n"
                  "    m_Modifications:\n    - target: " +
                      model +
                      "      propertyPath: m_LocalPosition.y\n      value: 1.5\n      objectReference: "
                      "{fileID: 0}\n  m_SourcePrefab: " +
                      model +
                      "--- !u!1 &51 stripped\nGameObject:\n  m_PrefabInstance: {fileID: 50}\n  "
                      "m_CorrespondingSourceObject: {fileID: 7}\n"
                      "--- !u!114 &52\nMonoBehaviour:\n  m_GameObject: {fileID: 51}\n  m_Script: " +
                      prefabReference('b') + "  shot: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.weaponsOf("Hero").size(), 1);
        QCOMPARE(game.value("gun.fire_rate", game.weaponsOf("Hero").at(0)), 0.5);
        QCOMPARE(game.value("mounts.position.0", "Hero"), 1.5);
    }

    void aGunThatAnotherScriptMustUnlockIsOfferedAndNotMounted()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        const QByteArray gun = "extends Node2D\nvar bullet = preload(\"res://bullet.tscn\")\n";
        const QByteArray fires =
            "func fire():\n\tif not owned:\n\t\treturn\n\tadd_child(bullet.instantiate())\nfunc "
            "grant():\n\towned = true\n";
        game.write("pea.gd",
                   gun + "var cooldown = 1\nvar owned = false\n" + fires + "func _ready():\n\tgrant()\n");
        game.write("lance.gd", gun + "var cooldown = 4\n@export var owned = false\n" + fires);
        const QByteArray ship = "var health = 9\nvar speed = 100\n";
        const QByteArray lance = scriptedNode("Lance", "Node2D", "lance.gd");
        const QByteArray both = scriptedNode("Pea", "Node2D", "pea.gd") + lance;
        addBody(game, "cadet", ship, both, {"pea.gd", "lance.gd"});
        const Result imported = game.import();
        QCOMPARE(game.weaponsOf("cadet"), QStringList{"cadet_pea"});
        QCOMPARE(game.value("gun.fire_rate", "cadet_lance"), 0.25);
        VERIFY_CONTAINS(imported.out, "fires only once another script unlocks it");

        addBody(game, "veteran", ship, both + "owned = true\n", {"pea.gd", "lance.gd"});
        addBody(game, "sentry", ship, lance, {"lance.gd"});
        game.import();
        QCOMPARE(game.weaponsOf("veteran").size(), 2);
        QCOMPARE(game.weaponsOf("sentry").size(), 1);
    }

    void theGunsThatAScriptMakesForLaterAreOffered()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        const QByteArray shot = "var bullet = preload(\"res://bullet.tscn\")\n";
        game.write("pea.gd", "class_name Pea\nvar cooldown = 1\n" + shot);
        game.write("hail.gd", "class_name Hail\nvar cooldown = 0.125\n" + shot);
        game.write("diary.gd", "class_name Diary\nvar delay = 3\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar gun = Pea.new()\nfunc collect():\n\tgun = "
                "Hail.new()\n\tDiary.new().note()\n");
        QCOMPARE(game.import().json()["weapons"].size(), 2);
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_gun"});
        QCOMPARE(game.value("gun.fire_rate", "Hail"), 8);
        QCOMPARE(game.value("gun.damage", "Hail"), 7);
    }

    void aShipThatLeavesItsScriptsShotEmptyIsUnarmed()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        addBody(game, "rammer",
                "var health = 9\nvar speed = 100\n@export var bullet_wait_time = 4\n@export var shot: "
                "PackedScene\n");
        game.write("gunner.tscn",
                   godotScene({"rammer.tscn", "bullet.tscn"},
                              "[node name=\"Gunner\" instance=ExtResource(\"rammer.tscn\")]\nshot = "
                              "ExtResource(\"bullet.tscn\")\n"));
        QVERIFY(auditIn(game.import()).contains("missing rammer mounts"));
        QCOMPARE(game.weaponsOf("rammer"), QStringList());
        QCOMPARE(game.value("gun.fire_rate", "gunner_bullet"), 0.25);
    }

    void whatAPickupsScriptMovesIsNoShot()
    {
        const GameCopy game;
        addArmedRaider(game, "var ammo = preload(\"res://ammo_box.tscn\")\n");
        game.write("power_ups.gd",
                   "extends Area2D\nvar speed = 40\nfunc _process(delta):\n\tposition.y += speed * delta\n");
        game.write(
            "ammo_box.tscn",
            godotScene({"power_ups.gd"},
                       "[node name=\"Box\" type=\"Area2D\"]\nscript = ExtResource(\"power_ups.gd\")\n"));
        game.import();
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_bullet"});
    }

    void aShipsTimerBesideItsGunsOwnDelayIsNamed()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        game.write("gun.gd",
                   "extends Node2D\nvar cooldown = 0.5\nvar bullet = preload(\"res://bullet.tscn\")\n");
        game.write("gun.tscn",
                   godotScene({"gun.gd"},
                              "[node name=\"Gun\" type=\"Node2D\"]\nscript = ExtResource(\"gun.gd\")\n"));
        const QByteArray ship = "var health = 9\nvar speed = 100\n";
        const QByteArray gun = "[node name=\"Gun\" parent=\".\" instance=ExtResource(\"gun.tscn\")]\n";
        addBody(game, "hero", ship, gun, {"gun.tscn"});
        addBody(game, "raider", ship,
                gun + "[node name=\"ShootTimer\" type=\"Timer\" parent=\".\"]\nwait_time = 3\n",
                {"gun.tscn"});
        QCOMPARE(auditIn(game.import()).filter("unmodelled"), QStringList{"unmodelled raider mounts"});
    }

    void aGunThatStartsWithNoKindOfShotIsLocked()
    {
        const GameCopy game;
        addPrefab(game, "Bolt", 'a', "public float speed = 9; public float damage = 4;");
        addPrefab(
            game, "Bay", 'b',
            "public float fireDelay = 2;\npublic GameObject shot;\nint kind;\nvoid Awake() {\nkind = -1;\n}\n"
            "void Update() {\nif (kind == -1)\n{\nreturn;\n}\nInstantiate(shot);\n}\npublic void Buy(int "
            "bought) {\nkind = bought;\n}",
            "  shot: " + prefabReference('a'));
        game.replace("Assets/Bay.prefab", "Rigidbody2D", "AudioSource");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 3; public GameObject shot, sideGun;",
                  "  shot: " + prefabReference('a') + "  sideGun: " + prefabReference('b'));
        game.import();
        QCOMPARE(game.weaponsOf("Raider"), QStringList{"raider_bolt"});
        QCOMPARE(game.value("gun.fire_rate", "Bay"), 0.5);
    }
};

TEST_SUITE(ArmingTest)
#include "arming_test.moc"
