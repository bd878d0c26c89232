#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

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
                scriptedNode("Shield", "Node", "bubble.gd"), {"bubble.gd"});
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
        addArmedRaider(game);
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
        addBody(game, "raider", "var health = 9\nvar speed = 100\n", scriptedNode("Gun", "Node2D", "gun.gd"),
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

    void aNameMayEndWithItsOwner()
    {
        const GameCopy game;
        addPrefab(game, "Player", '1', "public float healthEnemy = 20, healthPlayer = 150, speedPlayer = 5;");
        game.import();
        QCOMPARE(game.value("ship.hull", "Player_2"), 150);
        QCOMPARE(game.value("ship.max_speed", "Player_2"), 5);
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
                "var bullet_speed = 500\nvar rocket_speed = 300\nvar rocket_blast_radius = 40\n");
        game.import();
        QCOMPARE(game.value("missile.speed", game.weaponsOf("raider").at(0)), 300);
        QCOMPARE(game.value("missile.blast_radius", game.weaponsOf("raider").at(0)), 40);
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

    void aMinionIsAShipAndNotItsBosssShot()
    {
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        addPrefab(game, "ShieldPylon", 'b',
                  "public float health = 10; public float speed = 12; public float damage = 2;\n"
                  "void Update() {\ntransform.position += heading * speed * Time.deltaTime;\n}");
        addPrefab(game, "Boss", 'c',
                  "public float health = 90; public float maxSpeed = 3; public GameObject bullet, helper;",
                  "  bullet: " + prefabReference('a') + "  helper: " + prefabReference('b'));
        game.import();
        QCOMPARE(game.weaponsOf("Boss"), QStringList{"boss_bullet"});
        QCOMPARE(game.value("ship.hull", "ShieldPylon"), 10);
        QCOMPARE(game.value("ship.max_speed", "ShieldPylon"), 12);
    }

    void aLevelIsNoShipThoughItsPlayersScriptCannotBeRead()
    {
        const GameCopy game;
        addBody(game, "laser", "var speed = 500\nvar damage = 7\n");
        addBody(game, "raider", "var health = 9\nvar max_speed = 100\n");
        addBody(game, "hero", "var speed = (300\n", "[node name=\"Art\" type=\"Sprite2D\" parent=\".\"]\n");
        game.write("stage.gd", "extends Node2D\nvar health = 3\nvar laser = preload(\"res://laser.tscn\")\n");
        game.write("stage.tscn",
                   godotScene({"stage.gd", "hero.tscn"},
                              "[node name=\"Stage\" type=\"Node2D\"]\nscript = ExtResource(\"stage.gd\")\n"
                              "[node name=\"Hero\" parent=\".\" instance=ExtResource(\"hero.tscn\")]\n"));
        QVERIFY(auditIn(game.import()).contains("unresolved hero.gd"));
        QCOMPARE(game.ships(), QStringList{"raider"});
    }

    void aSkillIsNoGun()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        game.write("nova.gd", "extends Node\nvar damage = 5\nvar cooldown = 10\nvar duration = 4\n");
        addBody(
            game, "raider",
            "var health = 9\nvar speed = 100\nvar fire_rate = 3\nvar shot = preload(\"res://bullet.tscn\")\n",
            scriptedNode("Nova", "Node", "nova.gd"), {"nova.gd"});
        VERIFY_CONTAINS(game.import().out, "left out as a skill");
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_bullet"});
        QCOMPARE(game.value("gun.fire_rate", "raider_bullet"), 3);
    }

    void aShotMayBeASceneEmbeddedInItsShips()
    {
        const GameCopy game;
        game.write("pellet.gd", "extends Area2D\nvar speed = 500\nvar damage = 7\n");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n", "shot = SubResource(\"inner\")\n",
                {"pellet.gd"});
        game.replace("raider.tscn", "[node", R"([sub_resource type="CircleShape2D" id="round"]
radius = 3.0
[sub_resource type="PackedScene" id="inner"]
_bundled = {
"names": PackedStringArray("Pellet", "script", "speed", "Area2D", "CollisionShape2D", "shape", "shots"),
"node_count": 2,
"nodes": PackedInt32Array(-1, -1, 3, 0, -1, 2, 1, 0, 2, 1, 1, 6, 0, 0, 4, 4, -1, 1, 5, 2, 0),
"variants": [ExtResource("pellet.gd"), 650, SubResource("round")],
"version": 3
}
[node)");
        game.import();
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_pellet"});
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_pellet"), 650);
        QCOMPARE(game.value("gun.damage", "raider_pellet"), 7);
        QCOMPARE(game.value("gun.radius", "raider_pellet"), 3);
        game.edit("gun.muzzle_velocity", "raider_pellet", 700);
        game.push();
        QVERIFY(game.read("raider.tscn").contains("), 700, SubResource"));

        game.replace("raider.tscn", "4, -1, 1, 5, 2",
                     "4, -1, 2, 6, 1, 5, 2"); // a second property has the 700
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_pellet"), 700);
        QVERIFY(!game.preset().linkedParameters().contains(Key("gun.muzzle_velocity", "raider_pellet")));

        game.replace("raider.tscn", "5, 2, 0)", "5, 9, 0)");
        VERIFY_CONTAINS(game.import().err, "line 7: the scene that is embedded here is damaged");
    }

    void whatASceneSetsComesBeforeAnotherScriptsDefault()
    {
        const GameCopy game;
        game.write("life.gd", "extends Node\nvar max_hp = 1\n");
        game.write("stats.gd", "extends Node\nvar max_hp = 1\n");
        addBody(game, "raider", "var max_speed = 100\n",
                "[node name=\"Life\" type=\"Node\" parent=\".\"]\nscript = ExtResource(\"life.gd\")\n"
                "[node name=\"Stats\" type=\"Node\" parent=\".\"]\nscript = "
                "ExtResource(\"stats.gd\")\nmax_hp = 70\n",
                {"life.gd", "stats.gd"});
        game.import();
        QCOMPARE(game.value("ship.hull", "raider"), 70);
    }

    void aClassesOwnSpeedComesBeforeItsBases()
    {
        const GameCopy game;
        game.write("shot.gd", "extends Area2D\nvar base_speed = 600\nvar damage = 7\n");
        addBody(game, "bullet", "var speed = 800\n");
        game.replace("bullet.gd", "Area2D", "\"res://shot.gd\"");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar shot = preload(\"res://bullet.tscn\")\n");
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_bullet"), 800);
    }

    void aCopyOfAShipThatNothingUsesIsLeftOut()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.write("old/raider.tscn", game.read("raider.tscn") + "health = 2\n");
        game.write("waves.gd", "extends Node\nvar first = preload(\"res://raider.tscn\")\n");
        QVERIFY(auditIn(game.import()).contains("unmodelled old/raider.tscn"));
        QCOMPARE(game.ships(), QStringList{"raider"});
        QCOMPARE(game.value("ship.hull", "raider"), 9);

        game.write("bonus.gd", "extends Node\nvar first = preload(\"res://old/raider.tscn\")\n");
        VERIFY_CONTAINS(game.import().out, "may be an old copy");
        QCOMPARE(game.ships().size(), 2);
    }
};

TEST_SUITE(FindingTest)
#include "finding_test.moc"
