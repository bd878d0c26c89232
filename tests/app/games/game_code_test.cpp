#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// What an import learns from the code in a game's scripts, beyond the values that they declare.
class GameCodeTest : public QObject {
    Q_OBJECT

private slots:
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
                  "  bullet: " + prefabReference('a') + "  slug: " + prefabReference('b'));
        game.import();
        QCOMPARE(game.weaponsOf("raider").size(), weapons);
        QCOMPARE(game.value("gun.damage", game.weaponsOf("raider").at(0)), 1);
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

    void aScriptShowsItsUnits()
    {
        const GameCopy game;
        addBody(game, "player",
                "const ACCELERATION = 20\nvar max_speed = 300\nvar health = 3\nvar turn_speed = 8\nfunc "
                "_physics_process(delta):\n"
                "\tvelocity += transform.x * ACCELERATION\n\trotate(deg_to_rad(turn_speed * delta))\n");
        game.import();
        QCOMPARE(game.value("ship.thrust", "player_2"), 1200);
        QCOMPARE(game.value("ship.turn_rate", "player_2"), 8);
    }

    void aSpeedThatIsAddedWithoutTheFramesTimeIsPerFrame_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<double>("speed");
        const QByteArray sets = "\tvelocity = heading * max_speed\n";
        QTest::newRow("a sum") << QByteArray("\tposition = position + heading * max_speed\n") << 120.0;
        QTest::newRow("a variable") << sets + "\tposition = position + velocity\n" << 120.0;
        QTest::newRow("a new variable")
            << QByteArray("\tvar move := heading * max_speed\n\tposition += move\n") << 120.0;
        QTest::newRow("time in the step") << sets + "\tposition += velocity * delta\n" << 2.0;
        QTest::newRow("time before the step") << sets + "\tvelocity *= delta\n\tposition += velocity\n"
                                              << 2.0;
        QTest::newRow("time in a namesake")
            << QByteArray("\tvar MAX_SPEED = max_speed * delta\n\tposition.y += MAX_SPEED\n") << 2.0;
        QTest::newRow("a dash beside the engine's step")
            << QByteArray("\tmove_and_slide(heading * max_speed)\nfunc dash():\n\tmove_and_collide(heading * "
                          "max_speed)\n")
            << 2.0;
        QTest::newRow("time in the engine's step too")
            << QByteArray("\tvelocity = heading * max_speed * delta\n\tmove_and_slide()\n") << 2.0 / 60;
        QTest::newRow("time in its own velocity")
            << QByteArray("\tvelocity = heading * max_speed * delta\n\tposition += velocity\n") << 2.0;
        QTest::newRow("the engine's step") << sets + "\tmove_and_slide()\n" << 2.0;
    }

    void aSpeedThatIsAddedWithoutTheFramesTimeIsPerFrame()
    {
        QFETCH(const QByteArray, statements);
        QFETCH(const double, speed);
        const GameCopy game;
        addBody(game, "raider",
                "var max_speed = 2\nvar health = 3\nfunc _physics_process(delta):\n" + statements);
        game.import();
        QCOMPARE(game.value("ship.max_speed", "raider"), speed);
    }

    void aChangeOfVelocityIsAnAccelerationAndACountThatRunsDownIsNoSalvo()
    {
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float thrust = 3; public int bulletCount = 20;\n"
                  "public GameObject bullet;\nvoid FixedUpdate() {\nbulletCount--;\n"
                  "body.AddForce(transform.up * thrust * Time.deltaTime, ForceMode.VelocityChange);\n}",
                  "  bullet: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.value("ship.thrust", "Raider"), 3);
        QCOMPARE(game.value("gun.pellets", game.weaponsOf("Raider").at(0)), 1);

        game.replace("Assets/Raider.cs", "bulletCount--", "bulletCount++"); // as an upgrade does
        game.import();
        QCOMPARE(game.value("gun.pellets", game.weaponsOf("Raider").at(0)), 20);
    }

    void aBuiltGameInItsProjectIsPassedOver()
    {
        const GameCopy game;
        addPrefab(game, "Raider", 'c', "public float health = 9; public float maxSpeed = 3;");
        for (const char* file :
             {"Mac.app/Contents/broken.xml", "Win_Data/Managed/broken.xml", "Ship_Data/broken.xml"})
            game.write(file, "<a>");
        QCOMPARE(auditIn(game.import()).filter("broken").size(), 1);
    }

    void aValueThatNamesOneOfSeveralShotsIsThatOnesAlone()
    {
        const GameCopy game;
        addBody(game, "laser", "var damage = 1\n");
        addBody(game, "plasma", "var damage = 5\n");
        addBody(game, "raider",
                "var health = 9\nvar max_speed = 100\nvar fire_delay = 0.25\nvar plasma_cooldown = 2\n"
                "var bullet_laser_speed = 700\nvar plasma_bullet_speed = 300\n"
                "var first = preload(\"res://laser.tscn\")\nvar second = preload(\"res://plasma.tscn\")\n");
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_laser"), 700);
        QCOMPARE(game.value("gun.fire_rate", "raider_laser"), 4);
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_plasma"), 300);
        QCOMPARE(game.value("gun.fire_rate", "raider_plasma"), 0.5);
    }

    void aMinesLifetimeStandsInForNoShots()
    {
        const GameCopy game;
        addBody(game, "mine", "var damage = 7\nvar lifetime = 0.2\n");
        addBody(game, "bullet", "var damage = 7\nvar speed = 500\n");
        const QByteArray ship = "var health = 9\nvar max_speed = 100\nvar shot = preload(\"res://";
        addBody(game, "layer", ship + "mine.tscn\")\n");
        addBody(game, "raider", ship + "bullet.tscn\")\n");
        game.import();
        QCOMPARE(game.value("gun.lifetime", "layer_mine"), 0.2);
        QCOMPARE(game.value("gun.lifetime", "raider_bullet"), 2);
    }

    void aShipThatCrawlsBesideItsSizeIsDoubted()
    {
        const GameCopy game;
        addBody(game, "snail", "var health = 9\nvar max_speed = 5\nvar hit_radius = 20\n");
        addBody(game, "hare", "var health = 9\nvar max_speed = 50\nvar hit_radius = 20\n");
        QCOMPARE(auditIn(game.import()).filter("implausible"),
                 QStringList{"implausible snail ship.max_speed"});
    }

    void aTurretsSensorIsNotTheSizeOfItsShots()
    {
        const GameCopy game;
        const auto addRound = [&game](const QByteArray& name, const QByteArray& script,
                                      const QByteArray& radius) {
            addBody(
                game, name, script,
                "[node name=\"Shape\" type=\"CollisionShape2D\" parent=\".\"]\nshape = SubResource(\"1\")\n");
            game.replace(name + ".tscn", "[node",
                         "[sub_resource type=\"CircleShape2D\" id=\"1\"]\nradius = " + radius + "\n[node");
        };
        addRound("bullet", "var speed = 500\nvar damage = 7\n", "3");
        addRound("turret", "var fire_rate = 2\nvar shot = preload(\"res://bullet.tscn\")\n", "400");
        addBody(game, "raider", "var health = 9\nvar speed = 100\n",
                "[node name=\"Gun\" parent=\".\" instance=ExtResource(\"turret.tscn\")]\n", {"turret.tscn"});
        game.import();
        QCOMPARE(game.value("gun.radius", game.weaponsOf("raider").at(0)), 3);
    }

    void whatFiresOnlyOnContactIsNoSecondGun_data()
    {
        QTest::addColumn<QByteArray>("sensor");
        QTest::addColumn<int>("guns");
        const QByteArray fires = "\tadd_child(shot.instantiate())\n";
        const QByteArray onContact = "func _on_area_entered(area):\n" + fires;
        QTest::newRow("on contact") << onContact << 1;
        QTest::newRow("at other times too") << onContact + "func _on_timeout():\n" + fires << 2;
        QTest::newRow("at a rate of its own") << "var fire_rate = 3\n" + onContact << 2;
    }

    void whatFiresOnlyOnContactIsNoSecondGun()
    {
        QFETCH(const QByteArray, sensor);
        QFETCH(const int, guns);
        const GameCopy game;
        const QByteArray loads = "var shot = preload(\"res://bullet.tscn\")\n";
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        game.write("sight.gd", "extends Area2D\n" + loads + sensor);
        addBody(game, "raider", "var health = 9\nvar speed = 100\n" + loads,
                scriptedNode("Sight", "Area2D", "sight.gd"), {"sight.gd"});
        QCOMPARE(auditIn(game.import()).contains("unmodelled raider mounts"), guns == 1);
        QCOMPARE(game.weaponsOf("raider").size(), guns);
    }

    void aSpeedMayBeHeldInAVector_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<double>("speed"); // or 0 if no file gives it
        const QByteArray each = "var _move_speed := Vector2(300, 300)";
        QTest::newRow("for each axis") << each << QByteArray() << 300.0;
        QTest::newRow("overridden") << each << QByteArray("_move_speed = Vector2(0, -70)\n") << 70.0;
        QTest::newRow("unlike axes") << QByteArray("var move_speed = Vector2(300, 90)") << QByteArray()
                                     << 0.0;
        QTest::newRow("in a sum") << each + " * 2" << QByteArray() << 0.0;
        QTest::newRow("a velocity") << QByteArray("var velocity = Vector2(30, 40)") << QByteArray() << 50.0;
        QTest::newRow("a direction") << QByteArray("var velocity = Vector2(0, 1)\nconst CRUISE_SPEED = 80")
                                     << QByteArray() << 80.0;
    }

    void aSpeedMayBeHeldInAVector()
    {
        QFETCH(const QByteArray, script);
        QFETCH(const QByteArray, scene);
        QFETCH(const double, speed);
        const GameCopy game;
        addBody(game, "enemy", "var health = 4\n" + script + '\n', scene);
        QCOMPARE(auditIn(game.import()).contains("missing enemy ship.max_speed"), speed == 0);
        if (speed != 0)
            QCOMPARE(game.value("ship.max_speed", "enemy"), speed);
    }

    void aSpeedAlongOneAxisIsPushedWithItsSign()
    {
        const GameCopy game;
        addPrefab(game, "Enemy", 'a', "public float health = 9; public Vector2 speed = new Vector2(0, -4);");
        addPrefab(game, "Drone", 'b', "public float health = 9; public Vector2 speed = new Vector2(0, -4);",
                  "  speed: {x: 6, y: 0}\n");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "Enemy"), 4);
        QCOMPARE(game.value("ship.max_speed", "Drone"), 6);
        game.edit("ship.max_speed", "Enemy", 5.5);
        game.push();
        QVERIFY(game.read("Assets/Enemy.cs").contains("new Vector2(0, -5.5f);"));
    }

    void aMechanicInAVectorIsNamedOnce()
    {
        const GameCopy game;
        addBody(game, "enemy", "var health = 4\n", "dash_speed = Vector2(40, 0)\n");
        QCOMPARE(auditIn(game.import()).filter("dash").size(), 1);
    }

    void aVelocityThatIsGivenTheTicksLengthIsThatMuchSlower()
    {
        const GameCopy game;
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 450;\n"
                  "void FixedUpdate() {\nbody.velocity = heading * (maxSpeed * Time.deltaTime);\n}");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "Raider"), 9);
    }

    void aPrefabsValueCountsOnlyIfUnityLoadsIt_data()
    {
        QTest::addColumn<QByteArray>("declaration");
        QTest::addColumn<double>("speed");
        QTest::newRow("private") << QByteArray("private float maxSpeed = 14f;") << 14.0;
        QTest::newRow("public") << QByteArray("public float drift = 1,\n  maxSpeed = 14f;") << 25.0;
        QTest::newRow("serialised") << QByteArray("[SerializeField]\n\n[Range(1, 30)]\nfloat maxSpeed = 14f;")
                                    << 25.0;
    }

    void aPrefabsValueCountsOnlyIfUnityLoadsIt()
    {
        QFETCH(const QByteArray, declaration);
        QFETCH(const double, speed);
        const GameCopy game;
        addPrefab(game, "Raider", 'c', "public float health = 9;\n" + declaration, "  maxSpeed: 25\n");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "Raider"), speed);
    }

    void aVelocityThatIsTurnedIntoEachTicksStepIsThatMuchSlower()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.write(
            "bullet.gd",
            "extends CharacterBody2D\nvar damage = 7\nvar speed = 11800\nfunc _physics_process(delta):\n"
            "\tvelocity.y -= speed * delta\n\tvelocity *= delta\n\tmove_and_collide(velocity)\n");
        game.import();
        double step = 0;
        for (int tick = 0; tick < 10; ++tick)
            step = (step + 11800.0 / 60) / 60;
        COMPARE_NEAR(game.value("gun.muzzle_velocity", "raider_bullet"), step * 60);
    }

    void aNumberThatIsSetAtTheStartReplacesTheFiles()
    {
        const GameCopy game;
        addPrefab(game, "Bolt", 'a',
                  "public float velocity = 4;\npublic float damage = 2;\nvoid Start() {\nvelocity = 11;\nif "
                  "(angry) {\ndamage = 50;\n}\n}");
        addPrefab(game, "Raider", 'b',
                  "public int bossHealth;\npublic float fireDelay = 1;\npublic GameObject shot;\nvoid "
                  "Awake() { bossHealth = 70; fireDelay = 0.25f; }",
                  "  bossHealth: 0\n  fireDelay: 2\n  shot: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.value("ship.hull", "Raider"), 70);
        QCOMPARE(game.value("gun.fire_rate", "raider_bolt"), 4);
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_bolt"), 11);
        QCOMPARE(game.value("gun.damage", "raider_bolt"), 2);
    }
};

TEST_SUITE(GameCodeTest)
#include "game_code_test.moc"
