#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// A Unity prefab of one body, with a script of the same name. `guid` is the digit that its id repeats.
void addPrefab(const GameCopy& game, const QByteArray& name, char guid, const QByteArray& members,
               const QByteArray& values = {})
{
    const QByteArray scriptGuid = QByteArray(31, guid) + 'f';
    game.write("Assets/" + name + ".cs", "class " + name + " : MonoBehaviour {\n" + members + "\n}\n");
    game.write("Assets/" + name + ".cs.meta", "guid: " + scriptGuid + '\n');
    game.write("Assets/" + name + ".prefab.meta", "guid: " + QByteArray(32, guid) + '\n');
    game.write("Assets/" + name + ".prefab",
               "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!1 &1\nGameObject:\n  m_Name: " + name +
                   "\n--- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n  m_Father: {fileID: 0}\n"
                   "--- !u!50 &3\nRigidbody2D:\n  m_GameObject: {fileID: 1}\n"
                   "--- !u!114 &4\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n"
                   "  m_Script: {fileID: 11500000, guid: " +
                   scriptGuid + ", type: 3}\n" + values);
}

} // namespace

/// Which of a game's things an import takes for ships and weapons, and which values it gives to each.
class FindingTest : public QObject {
    Q_OBJECT

private slots:
    void structureDecidesWhereNamesMislead()
    {
        const GameCopy game;
        addBody(game, "thing", "var speed = 500\nvar damage = 7\n");
        addBody(game, "laser_pickup", "var speed = 80\nvar fire_rate = 9\n");
        addBody(game, "ship_rock", "var health = 5\nvar speed = 60\nvar rotation_speed = 2\n");
        addBody(game, "spawner",
                "var wanderer = preload(\"res://wanderer.tscn\")\nvar cooldown = 3\nvar speed = 10\n");
        game.write("bubble.gd", "extends Node\nvar max_health = 25\n");
        addBody(game, "wanderer",
                "var hp = 40\nvar speed = 120\nvar fire_rate = 2\nvar what = "
                "preload(\"res://thing.tscn\")\nvar prize = preload(\"res://laser_pickup.tscn\")\n"
                "func shoot():\n\tawait get_tree().create_timer(fire_rate).timeout\n",
                "[node name=\"Shield\" type=\"Node\" parent=\".\"]\nscript = ExtResource(\"bubble.gd\")\n",
                {"bubble.gd"});
        game.import();
        QCOMPARE(game.ships(), QStringList{"wanderer"});
        QCOMPARE(game.weaponsOf("wanderer"), QStringList{"wanderer_thing"});
        QCOMPARE(game.value("ship.hull", "wanderer"), 40);
        QCOMPARE(game.value("ship.max_speed", "wanderer"), 120);
        QCOMPARE(game.value("shield.capacity", "wanderer"), 25);
        QCOMPARE(game.value("gun.muzzle_velocity", "wanderer_thing"), 500);
        QCOMPARE(game.value("gun.fire_rate", "wanderer_thing"), 0.5);
    }

    void whatOnlyHoldsOrMakesShipsIsNoShip()
    {
        const GameCopy game;
        const QByteArray look = "[node name=\"Look\" type=\"Sprite2D\" parent=\".\"]\n";
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar bullet = preload(\"res://bullet.tscn\")\n");
        addBody(game, "reactor", "var health = 500\n", look);
        game.write("boss_arm.tscn",
                   godotScene({"reactor.tscn"}, "[node name=\"Arm\" type=\"Node2D\"]\n[node name=\"Reactor\" "
                                                "parent=\".\" instance=ExtResource(\"reactor.tscn\")]\n"));
        game.write("game.gd",
                   "extends Node2D\nvar starting_health = 50\nvar bullet = preload(\"res://bullet.tscn\")\n");
        game.write(
            "game.tscn",
            godotScene({"game.gd"},
                       "[node name=\"Game\" type=\"Node2D\"]\nscript = ExtResource(\"game.gd\")\n" + look));
        game.import();
        QCOMPARE(game.ships(), QStringList{"raider"});
    }

    void aShipsStatisticsAreNoWeapon()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\n");
        game.write("stats.gd",
                   "extends Resource\n@export var bullet_damage = 1\n@export var fire_rate = 1\n");
        game.write(
            "stats.tres",
            "[gd_resource type=\"Resource\" format=3]\n[ext_resource path=\"res://stats.gd\" id=\"1\"]\n"
            "[resource]\nscript = ExtResource(\"1\")\nbullet_damage = 8\nfire_rate = 6\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar stats = preload(\"res://stats.tres\")\n"
                "var bullet = preload(\"res://bullet.tscn\")\n");
        game.import();
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_bullet"});
        QCOMPARE(game.value("gun.damage", "raider_bullet"), 8);
        QCOMPARE(game.value("gun.fire_rate", "raider_bullet"), 6);
    }

    void shotsWithATimeBetweenThemAndAPauseAreABurst()
    {
        const GameCopy game;
        game.write("ships.ini", "[kite]\nhp = 9\nmax_speed = 200\nweapons = triple, single\n");
        const QByteArray shot = "damage = 1\nspeed = 900\nrecharge_time = 2.5\n";
        game.write("weapons.ini", "[triple]\nnumber_of_shots = 3\ntime_between_shots = 0.1\n" + shot +
                                      "[single]\nnumber_of_shots = 1\ntime_between_shots = 0\n" + shot);
        game.import();
        QCOMPARE(game.value("gun.magazine", "triple"), 3);
        QCOMPARE(game.value("gun.pellets", "triple"), 1);
        QCOMPARE(game.value("gun.fire_rate", "triple"), 10);
        QCOMPARE(game.value("gun.reload", "triple"), 2.5);
        QCOMPARE(game.value("gun.fire_rate", "single"), 0.4);
    }

    void aShotsLifetimeComesBeforeAnEffectiveRange()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\nvar lifetime = 3\n");
        game.write("gun.gd", "extends Node2D\nvar cooldown = 0.5\nvar effective_range = 250\nvar bullet = "
                             "preload(\"res://bullet.tscn\")\n");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                "[node name=\"Gun\" type=\"Node2D\" parent=\".\"]\nscript = ExtResource(\"gun.gd\")\n",
                {"gun.gd"});
        game.import();
        QCOMPARE(game.value("gun.lifetime", game.weaponsOf("raider").at(0)), 3);
    }

    void aPickupOrAShotWithHealthIsNoShip()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        addBody(game, "nova_pickup",
                "var health = 1\nvar speed = 40\nvar bullet = preload(\"res://bullet.tscn\")\n");
        addBody(game, "player_projectile", "var health = 1\nvar speed = 360\n");
        addBody(game, "missile_drone", "var health = 4\nvar speed = 60\n");
        addBody(game, "power_raider",
                "var health = 9\nvar speed = 40\nvar bullet = preload(\"res://bullet.tscn\")\n");
        game.import();
        QCOMPARE(game.ships(), (QStringList{"missile_drone", "power_raider"}));
    }

    void aControllerIsAShipAndItsManagerIsNot()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        addBody(game, "enemy_bullet", "var speed = 200\nvar damage = 1\n");
        game.write("hero.gd", "extends Node\nvar health = 3\nvar speed = 60\nvar player_fire_rate = 4\n"
                              "var bullet = preload(\"res://bullet.tscn\")\n");
        game.write("pool.gd", "extends Node\nvar bullet = preload(\"res://enemy_bullet.tscn\")\n");
        game.write(
            "master.tscn",
            godotScene({"hero.gd", "pool.gd"},
                       "[node name=\"Master\" type=\"Node2D\"]\n"
                       "[node name=\"Pool\" type=\"Node\" parent=\".\"]\nscript = ExtResource(\"pool.gd\")\n"
                       "[node name=\"Hero\" type=\"Node\" parent=\".\"]\nscript = ExtResource(\"hero.gd\")\n"
                       "[node name=\"View\" type=\"Area2D\" parent=\"Hero\"]\n"));
        game.import();
        QCOMPARE(game.ships(), QStringList{"Hero"});
        QCOMPARE(game.weaponsOf("hero").size(), 1);
        QCOMPARE(game.value("gun.fire_rate", game.weaponsOf("hero").at(0)), 4);
    }

    void eachShipTakesItsOwnValuesFromSharedSettings()
    {
        const GameCopy game;
        game.write("settings.gd", "extends Resource\n");
        game.write("settings.tres",
                   "[gd_resource format=3]\n[ext_resource path=\"res://settings.gd\" id=\"1\"]\n"
                   "[resource]\nscript = ExtResource(\"1\")\nlife = 3\n"
                   "alien_speed = 20\nalien_bullet_speed = 130\nalien_bullet_cooldown = 2\n"
                   "player_speed = 60\nplayer_bullet_speed = 400\nplayer_bullet_cooldown = 0.25\n");
        game.write("enemy_settings.tres", game.read("settings.tres")); // which no ship refers to
        for (const char* ship : {"player", "alien", "raider", "asteroid", "coin"})
            addBody(game, ship, "var settings = preload(\"res://settings.tres\")\n");
        game.import();
        QCOMPARE(game.ships().size(), 3);
        for (const QString& ship : game.ships()) {
            const bool isPlayer = ship.startsWith("player");
            QCOMPARE(game.value("ship.max_speed", ship), isPlayer ? 60 : 20);
            QCOMPARE(game.weaponsOf(ship).size(), 1);
            QCOMPARE(game.value("gun.muzzle_velocity", game.weaponsOf(ship).at(0)), isPlayer ? 400 : 130);
            QCOMPARE(game.value("gun.fire_rate", game.weaponsOf(ship).at(0)), isPlayer ? 4 : 0.5);
        }
    }

    void aShotThatTheScriptNoLongerUsesIsNoWeapon_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<int>("weapons");
        const QByteArray hidden = "[SerializeField]\nprivate GameObject slug;\n";
        QTest::newRow("used") << hidden + "void Blast() { Instantiate(slug); }" << 2;
        QTest::newRow("public") << QByteArray("public GameObject slug;") << 2;
        QTest::newRow("commented out") << hidden + "void Blast() {\n// Instantiate(slug);\n}" << 1;
        const QByteArray shadowed =
            hidden + "void Blast() { var slug = pool.Take(); if (slug) { slug.Go(); } slug.Log(); }";
        QTest::newRow("hidden by a local") << shadowed << 1;
        QTest::newRow("used after the local") << shadowed + "void Again() { Instantiate(slug); }" << 2;
    }

    void aShotThatTheScriptNoLongerUsesIsNoWeapon()
    {
        QFETCH(const QByteArray, members);
        QFETCH(const int, weapons);
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        addPrefab(game, "Slug", 'b', "public float speed = 4; public float damage = 5;");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float moveSpeed = 3; public GameObject bullet;\n" +
                      members,
                  "  bullet: {fileID: 1, guid: " + QByteArray(32, 'a') + ", type: 3}\n" +
                      "  slug: {fileID: 1, guid: " + QByteArray(32, 'b') + ", type: 3}\n");
        game.import();
        QCOMPARE(game.weaponsOf("raider").size(), weapons);
        QCOMPARE(game.value("gun.damage", game.weaponsOf("raider").at(0)), 1);
    }

    void valuesAreKnownByLessUsualNames()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\nvar time_to_die = 1.5\n");
        addBody(game, "raider",
                "var max_hull_integrity = 9\nvar speed = 100\nvar time_to_shoot = 2\n"
                "var bullet = preload(\"res://bullet.tscn\")\n");
        game.import();
        QCOMPARE(game.value("ship.hull", "raider"), 9);
        QCOMPARE(game.value("gun.fire_rate", game.weaponsOf("raider").at(0)), 0.5);
        QCOMPARE(game.value("gun.lifetime", game.weaponsOf("raider").at(0)), 1.5);
    }

    void aShotsSpeedAndLifetimeMayStandInItsCode_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<double>("value"); // or 0 if no file gives it
        const QByteArray speed = "gun.muzzle_velocity";
        const auto moving = [](const QByteArray& line) { return "func _process(delta):\n\t" + line + '\n'; };
        QTest::newRow("a step") << moving("position.y -= 640 * delta") << speed << 640.0;
        QTest::newRow("time first") << moving("translate(Vector2.UP * delta * 640.5)") << speed << 640.5;
        QTest::newRow("two lines") << moving("translate(Vector2(0,\n\t\t-640 * delta))") << speed << 640.0;
        QTest::newRow("a spin") << moving("rotation += 640 * delta") << speed << 0.0;
        QTest::newRow("a wobble") << moving("position.x += sin(age) * 640 * delta") << speed << 0.0;
        QTest::newRow("a factor") << moving("position += heading * boosted_speed() * 2 * delta") << speed
                                  << 0.0;
        QTest::newRow("set as it starts")
            << QByteArray("var speed\nfunc _ready():\n\tshow()\n\tspeed = 640\n") << speed << 640.0;
        QTest::newRow("set sometimes")
            << QByteArray("var speed\nfunc _ready():\n\tif fast:\n\t\tspeed = 640\n") << speed << 0.0;
        QTest::newRow("set later") << QByteArray(
                                          "var speed\nfunc _ready():\n\tshow()\nfunc hit():\n\tspeed = 640\n")
                                   << speed << 0.0;
        const QByteArray wait =
            "():\n\tshow()\n\tawait get_tree().create_timer(1.5).timeout\n\tqueue_free()\n";
        QTest::newRow("a wait") << "func _ready" + wait << QByteArray("gun.lifetime") << 1.5;
        QTest::newRow("a wait after a hit")
            << "func _ready():\n\tshow()\nfunc hit" + wait << QByteArray("gun.lifetime") << 0.0;
    }

    void aShotsSpeedAndLifetimeMayStandInItsCode()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const QByteArray, key);
        QFETCH(const double, value);
        const GameCopy game;
        addBody(game, "bullet", "var damage = 7\n" + script);
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar bullet = preload(\"res://bullet.tscn\")\n");
        QCOMPARE(auditIn(game.import()).contains("missing raider_bullet " + key), value == 0);
        if (value != 0)
            QCOMPARE(game.value(key, "raider_bullet"), value);
    }

    void aRigidShotFliesAtItsVelocityAndATimerMayBeMadeInCode()
    {
        const GameCopy game;
        game.write(
            "laser.tscn",
            godotScene({},
                       "[node name=\"Laser\" type=\"RigidBody2D\"]\nlinear_velocity = Vector2(120, -160)\n"));
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar laser = preload(\"res://laser.tscn\")\n"
                "func _ready():\n\tshield_timer.wait_time = 10\n\tfire_timer.wait_time = 0.25\n");
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_laser"), 200);
        QCOMPARE(game.value("gun.fire_rate", "raider_laser"), 4);
    }

    void whatThePlayerMovesAndFiresIsAShipThoughItHasNoNumbers()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        const QByteArray fires = "var bullet = preload(\"res://bullet.tscn\")\nfunc _process(_delta):\n\tif "
                                 "Input.is_anything_pressed():\n\t\t";
        addBody(game, "nave", fires + "position = get_global_mouse_position()\n");
        addBody(game, "placer", fires + "shot.position = get_global_mouse_position()\n");
        game.import();
        QCOMPARE(game.ships(), QStringList{"nave"});
        QCOMPARE(game.value("gun.damage", game.weaponsOf("nave").at(0)), 7);
    }

    void aShotMayBeLoadedInADictionary()
    {
        const GameCopy game;
        addBody(game, "pellet", "var speed = 500\nvar damage = 7\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar fire_rate = 3\n"
                "var scenes = {\n\t\"uses\": 3,\n\t\"bullet\": preload(\"res://pellet.tscn\"),\n}\n");
        game.import();
        QCOMPARE(game.weaponsOf("raider").size(), 1);
        QCOMPARE(game.value("gun.muzzle_velocity", game.weaponsOf("raider").at(0)), 500);
    }

    void aNameMayEndWithItsOwner()
    {
        const GameCopy game;
        addPrefab(game, "Player", '1', "public float healthEnemy = 20, healthPlayer = 150, speedPlayer = 5;");
        game.import();
        QCOMPARE(game.value("ship.hull", "Player_2"), 150);
        QCOMPARE(game.value("ship.max_speed", "Player_2"), 5);
    }

    void aClassMaySetItsValuesAsItIsMade()
    {
        const GameCopy game;
        addPrefab(game, "Raider", '1',
                  "public float maxSpeed = 5;\nfloat health;\npublic Raider()\n{\n  name = null;\n  health = "
                  "12f;\n}");
        addPrefab(game, "Drone", '2',
                  "public float maxSpeed = 5;\nfloat health;\nvoid Start() { health = 30; }");
        game.import();
        QCOMPARE(game.value("ship.hull", "Raider"), 12);
        QCOMPARE(game.value("ship.hull", "Drone"), 30);
    }

    void aLevelMayFireWhatAShipSignals()
    {
        const GameCopy game;
        addBody(game, "laser", "var speed = 500\nvar damage = 7\n");
        addBody(game, "raider", "signal fired(place)\nvar speed = 100\n");
        addBody(game, "drone", "signal fired(place)\nvar max_speed = 100\nvar health = 9\n");
        game.write("level.gd",
                   "extends Node2D\nvar scene = load(\"res://laser.tscn\")\n"
                   "func _on_drone_fired(place):\n\tshake()\n"
                   "func _on_raider_fired(place):\n\tshake()\n\tadd_child(scene.instantiate())\n");
        game.import();
        QCOMPARE(game.weaponsOf("raider").size(), 1);
        QCOMPARE(game.value("gun.muzzle_velocity", game.weaponsOf("raider").at(0)), 500);
        QCOMPARE(game.weaponsOf("drone"), QStringList());
    }

    void aBodyThatHurtsIsAShotThoughItHasNoSpeedOfItsOwn()
    {
        const GameCopy game;
        addBody(game, "spark", "var damage = 7\n");
        addBody(game, "raider",
                "var health = 9\nvar bullet_speed = 400\nvar what = preload(\"res://spark.tscn\")\n");
        game.import();
        QCOMPARE(game.value("gun.damage", game.weaponsOf("raider").value(0)), 7);
        QCOMPARE(game.value("gun.muzzle_velocity", game.weaponsOf("raider").value(0)), 400);
    }

    void aCurrentWeaponGivesWayToTheShipsMainOne()
    {
        const GameCopy game;
        for (const QByteArray name : {"pea", "lance"})
            game.write(
                name + ".tres",
                "[gd_resource format=3]\n[ext_resource path=\"res://weapon.gd\" id=\"1\"]\n"
                "[resource]\nscript = ExtResource(\"1\")\ndamage = 2\nfire_rate = 3\nbullet_speed = 400\n");
        game.write("weapon.gd", "extends Resource\n");
        const QByteArray script =
            "var health = 9\nvar speed = 100\nvar current_weapon = preload(\"res://pea.tres\")\n";
        addBody(game, "raider", script + "var starting_weapon = preload(\"res://lance.tres\")\n");
        addBody(game, "bomber", script + "var secondary_weapon = preload(\"res://lance.tres\")\n");
        game.import();
        QCOMPARE(game.weaponsOf("raider"), QStringList{"lance"});
        QCOMPARE(game.weaponsOf("bomber"), (QStringList{"pea", "lance"}));
    }

    void aRocketTakesItsOwnSpeedAndNotTheBullets()
    {
        const GameCopy game;
        addBody(game, "rocket", "var damage = 7\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar rocket = preload(\"res://rocket.tscn\")\n"
                "var bullet_speed = 500\nvar rocket_speed = 300\n");
        game.import();
        QCOMPARE(game.value("missile.speed", game.weaponsOf("raider").at(0)), 300);
    }

    void aShipThatTurnsGetsNoThrustThatTheGameDoesNotGive()
    {
        const GameCopy game;
        addBody(game, "raider", "var health = 9\nvar speed = 100\nvar turn_speed = 90\n");
        addBody(game, "fighter",
                "var health = 9\nvar speed = 100\nvar turn_speed = 90\nvar strafe_factor = 0.3\n"
                "var reverse_multiplier = 0.25\n");
        QCOMPARE(auditIn(game.import()).filter("reverse"), QStringList{"missing raider ship.reverse_thrust"});
        QCOMPARE(game.value("ship.strafe_thrust", "raider"), 0);
        QCOMPARE(game.value("ship.strafe_thrust", "fighter"), 0.3);
        QCOMPARE(game.value("ship.reverse_thrust", "fighter"), 0.25);
    }

    void aShipThatStartsAtItsVelocityCanFly()
    {
        const GameCopy game;
        addBody(game, "enemy", "var health = 4\n@export var velocity: Vector2\nvar acceleration = 0\n",
                "velocity = Vector2(30, -40)\n");
        addBody(game, "enemy_ace", "var health = 4\nvar speed = 100\nvar acceleration = 300\n");
        QVERIFY(auditIn(game.import()).contains("missing enemy ship.thrust"));
        QCOMPARE(game.value("ship.max_speed", "enemy"), 50);
        QCOMPARE(game.value("ship.thrust", "enemy"), 150);
    }

    void aShipsResourceNamesItsSceneAndItsWeaponsResource()
    {
        const GameCopy game;
        const auto addResource = [&game](const QByteArray& name, const QByteArray& script) {
            game.write(name + ".gd", "extends Resource\n" + script);
            game.write(name + ".tres",
                       "[gd_resource type=\"Resource\" format=3]\n[ext_resource path=\"res://" + name +
                           ".gd\" id=\"1\"]\n[resource]\nscript = ExtResource(\"1\")\n");
        };
        addBody(game, "bullet", "var speed = 500\n");
        addBody(game, "body",
                "var bullet = preload(\"res://bullet.tscn\")\nfunc fire(weapon):\n"
                "\ttimer = 1.0 / maxf(weapon.fire_rate, 0.001)\n");
        addResource("gatling", "var fire_rate = 16\nvar hull_damage = 3\nvar projectile_speed = 900\n");
        addResource("frigate",
                    "var max_hull = 380\nvar max_speed = 190\nvar weapon = preload(\"res://gatling.tres\")\n"
                    "var ship_scene = preload(\"res://body.tscn\")\n");
        game.import();
        QCOMPARE(game.weaponsOf("frigate"), QStringList{"gatling"});
        QCOMPARE(game.value("gun.damage", "gatling"), 3);
        QCOMPARE(game.value("gun.fire_rate", "gatling"), 16);
    }
};

TEST_SUITE(FindingTest)
#include "finding_test.moc"
