#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// What an import learns from the way that a script uses its own numbers, and those of other classes.
class ScriptUseTest : public QObject {
    Q_OBJECT

private slots:
    void aGodotGameInAnotherLanguageComesThroughByUse()
    {
        const GameCopy game;
        addBody(game, "tiro",
                "var rapidez = 640\nvar daño = 7\nfunc _process(delta):\n\tposition.y -= rapidez * delta\n"
                "func _on_area_entered(area):\n\tarea.take_damage(daño)\n");
        addBody(game, "nave",
                "var vidas = 4\nvar passo = 120\nvar pausa_mínima = 0.25\nvar cena = "
                "preload(\"res://tiro.tscn\")\n"
                "func _process(delta):\n\tposition.x += Input.get_axis(\"a\", \"d\") * passo * delta\n"
                "\tadd_child(cena.instantiate())\n\tawait get_tree().create_timer(pausa_mínima).timeout\n"
                "func sofrer():\n\tvidas -= 1\n\tif vidas <= 0:\n\t\tqueue_free()\n");
        game.import();
        QCOMPARE(game.ships(), QStringList{"nave"});
        QCOMPARE(game.value("ship.hull", "nave"), 4);
        QCOMPARE(game.value("ship.max_speed", "nave"), 120);
        QCOMPARE(game.value("gun.muzzle_velocity", "nave_tiro"), 640);
        QCOMPARE(game.value("gun.damage", "nave_tiro"), 7);
        QCOMPARE(game.value("gun.fire_rate", "nave_tiro"), 4);

        game.edit("ship.hull", "nave", 6);
        game.push();
        QVERIFY(game.read("nave.gd").contains("var vidas = 6\n"));
    }

    void aShotsSpeedMayBeWhatItsShipGivesIt_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<bool>("isItsSpeed");
        QTest::newRow("a velocity")
            << QByteArray("made.GetComponent<Rigidbody2D>().velocity = new Vector2(0, -zip);") << true;
        QTest::newRow("through its body")
            << QByteArray("var part = made.GetComponent<Rigidbody2D>();\n"
                          "part.AddForce(transform.up * zip, ForceMode2D.Impulse);")
            << true;
        QTest::newRow("of something else") << QByteArray("cloud.velocity = new Vector2(0, zip);") << false;
        QTest::newRow("with a factor") << QByteArray("made.velocity = transform.up * zip * 3;") << false;
        QTest::newRow("with another field")
            << QByteArray("made.velocity = transform.up * zip * extra;") << false;
    }

    void aShotsSpeedMayBeWhatItsShipGivesIt()
    {
        QFETCH(const QByteArray, statements);
        QFETCH(const bool, isItsSpeed);
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float damage = 1;");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 3; public float zip = 14; public float "
                  "extra = 2;\n"
                  "public GameObject bullet;\nvoid Fire() {\nvar made = Instantiate(bullet);\n" +
                      statements + "\n}",
                  "  bullet: " + prefabReference('a'));
        QCOMPARE(auditIn(game.import()).filter("gun.muzzle_velocity").isEmpty(), isItsSpeed);
        QCOMPARE(game.value("gun.muzzle_velocity", game.weaponsOf("Raider").at(0)) == 14, isItsSpeed);
    }

    void aNameCountsBeforeAUse()
    {
        const GameCopy game;
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar retreat = 30\nvar tries = 2\nfunc _process(delta):\n"
                "\tposition.y -= retreat * delta\n\tif tries == 0:\n\t\tqueue_free()\n");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "raider"), 100);
        QCOMPARE(game.value("ship.hull", "raider"), 9);
    }

    void whatHasHealthAndMovesIsAShipUnlessItIsARock()
    {
        const GameCopy game;
        const QByteArray followsAPath =
            "var health = 9\nfunc _process(_delta):\n\tposition = path.position\n";
        addBody(game, "wobbler", followsAPath);
        addBody(game, "meteor", followsAPath);
        addBody(game, "door", "var health = 9\n");
        game.import();
        QCOMPARE(game.ships(), QStringList{"wobbler"});
    }

    void aLevelThatScrollsIsNotTheShipThatItHolds()
    {
        const GameCopy game;
        game.write("stats.gd", "extends Node2D\nvar health = 9\n");
        game.write("scroll.gd", "extends Node2D\nfunc _process(_delta):\n\tposition = path.position\n");
        const auto root = [](const QByteArray& script) {
            return "[node name=\"Root\" type=\"Node2D\"]\nscript = ExtResource(\"" + script + "\")\n";
        };
        game.write("ship.tscn",
                   godotScene({"stats.gd"}, root("stats.gd") +
                                                "[node name=\"Box\" type=\"Area2D\" parent=\".\"]\n"
                                                "[node name=\"Art\" type=\"Sprite2D\" parent=\".\"]\n"));
        game.write("stage.tscn",
                   godotScene({"scroll.gd", "ship.tscn"},
                              root("scroll.gd") +
                                  "[node name=\"Ship\" parent=\".\" instance=ExtResource(\"ship.tscn\")]\n"));
        game.import();
        QCOMPARE(game.ships(), QStringList{"ship"});
    }

    void anAutoloadMayHoldValuesAndFireShots()
    {
        const GameCopy game;
        addBody(game, "pellet", "var speed = 500\nvar damage = 7\nfunc hit():\n\tRules.health -= 1\n");
        addBody(game, "hero",
                "func _process(delta):\n\tposition += Input.get_vector() * Rules.move_speed * delta\n"
                "\tif Rules.health > 0:\n\t\tRules.fire(position)\n");
        addBody(game, "raider", "var max_speed = 50\nvar armor = 2\nfunc ram():\n\tRules.health -= 1\n");
        game.write("state.gd", "extends Node\nvar health = 5\nvar move_speed = 210\nvar scene = "
                               "preload(\"res://pellet.tscn\")\n");
        game.write("project.godot", "config_version=5\n[autoload]\nRules=\"*res://state.gd\"\n");
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.value("ship.hull", "hero"), 5);
        QCOMPARE(game.value("ship.max_speed", "hero"), 210);
        QCOMPARE(game.value("gun.damage", game.weaponsOf("hero").at(0)), 7);
        QVERIFY(audit.contains("missing raider ship.hull"));
    }

    void aPoolGivesEachSideItsOwnShot()
    {
        const GameCopy game;
        addPrefab(game, "PlayerBullet", 'a',
                  "public float speed = 9; public float damage = 4;\n"
                  "void Hit() { var spark = Pool.Instance.Get(1); }");
        addPrefab(game, "EnemyBullet", 'b', "public float speed = 5; public float damage = 2;");
        addPrefab(game, "Pool", 'c', "public GameObject first, second;",
                  "  first: " + prefabReference('a') + "  second: " + prefabReference('b'));
        const QByteArray ship = "public float health = 9; public float maxSpeed = 3;\nvoid Update() {\n";
        addPrefab(game, "Hero", 'd', ship + "if (Input.anyKey) bullet = Pool.Instance.Get(0);\n}");
        addPrefab(game, "Raider", 'e', ship + "Pool.Instance.SpawnBullet();\n}");
        addPrefab(game, "Drone", '1', ship + "var spark = Pool.Instance.Get(1);\n}");
        game.import();
        QCOMPARE(game.value("gun.damage", game.weaponsOf("Hero").at(0)), 4);
        QCOMPARE(game.value("gun.damage", game.weaponsOf("Raider").at(0)), 2);
        QCOMPARE(game.weaponsOf("Drone"), QStringList());
    }

    void aSpeedInAStatsObjectIsJudgedByThoseWhoReachIt_data()
    {
        QTest::addColumn<QByteArray>("statements");
        QTest::addColumn<double>("speed"); // or 0 if it is none
        QTest::newRow("each frame") << QByteArray("position += heading * stats.speed") << 120.0;
        QTest::newRow("through a copy")
            << QByteArray("speed = stats.speed\n\tposition += heading * speed") << 120.0;
        QTest::newRow("each second") << QByteArray("position += heading * stats.speed * delta") << 2.0;
        QTest::newRow("only for aiming")
            << QByteArray("rotation = lerp_angle(rotation, aim, stats.speed * delta)") << 0.0;
    }

    void aSpeedInAStatsObjectIsJudgedByThoseWhoReachIt()
    {
        QFETCH(const QByteArray, statements);
        QFETCH(const double, speed);
        const GameCopy game;
        addBody(game, "cloud", "var speed = 500\nfunc _process(delta):\n\tposition.y += speed * delta\n");
        game.write("stats.gd", "extends Resource\n@export var speed = 1\n");
        game.write("stats.tres", "[gd_resource format=3]\n[ext_resource path=\"res://stats.gd\" id=\"1\"]\n"
                                 "[resource]\nscript = ExtResource(\"1\")\nspeed = 2\n");
        addBody(game, "enemy",
                "var health = 9\nvar stats = preload(\"res://stats.tres\")\n"
                "func _physics_process(delta):\n\t" +
                    statements + '\n');
        QCOMPARE(auditIn(game.import()).contains("missing enemy ship.max_speed"), speed == 0);
        if (speed != 0)
            QCOMPARE(game.value("ship.max_speed", "enemy"), speed);
    }

    void aSpeedHasTheMultiplierThatItAlwaysGets()
    {
        const GameCopy game;
        const QByteArray shot = "var damage = 7\nvar speed = 200\nvar speed_multiplier = 5\n"
                                "func start():\n\tvelocity = heading * speed * speed_multiplier\n";
        addBody(game, "bullet", shot);
        addBody(game, "slug", shot + "func slow():\n\tvelocity = heading * speed\n");
        addBody(game, "raider",
                "var health = 9\nvar max_speed = 100\nvar first = preload(\"res://bullet.tscn\")\n"
                "var second = preload(\"res://slug.tscn\")\n");
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_bullet"), 1000);
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_slug"), 200);
        game.edit("gun.muzzle_velocity", "raider_bullet", 1500);
        game.push();
        QVERIFY(game.read("bullet.gd").contains("var speed = 300\n"));
    }

    void whatHoldsThePlayersShipIsALevelWhateverItsScript()
    {
        const GameCopy game;
        addBody(game, "hero",
                "var health = 9\nvar max_speed = 90\nfunc _process(delta):\n\tposition += Input.get_vector() "
                "* max_speed * delta\n");
        game.write("stage.tscn",
                   godotScene({"hero.gd", "hero.tscn"},
                              "[node name=\"Stage\" type=\"Node2D\"]\nscript = ExtResource(\"hero.gd\")\n"
                              "[node name=\"Hero\" parent=\".\" instance=ExtResource(\"hero.tscn\")]\n"));
        game.import();
        QCOMPARE(game.ships(), QStringList{"hero"});
    }

    void aShotNeedsNoBodyIfItsScriptMovesIt()
    {
        const GameCopy game;
        addBody(game, "bullet", "func _process(_delta):\n\tposition += heading\n",
                "[node name=\"Art\" type=\"Sprite2D\" parent=\".\"]\n");
        game.replace("bullet.tscn", "Area2D", "Node2D");
        addBody(game, "raider",
                "var health = 9\nvar max_speed = 90\nvar shot = preload(\"res://bullet.tscn\")\n");
        QVERIFY(auditIn(game.import()).contains("missing raider_bullet gun.muzzle_velocity"));
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_bullet"});
    }

    void whatSpinsOnlyAMuzzleIsNoRateOfTurn()
    {
        const GameCopy game;
        addArmedRaider(game, "var rotation_speed = 90\nfunc _process(delta):\n"
                             "\t$Muzzles.rotation_degrees += rotation_speed * delta\n");
        const QStringList audit = auditIn(game.import());
        QVERIFY(audit.contains("missing raider ship.turn_rate"));
        QVERIFY(audit.contains("unmodelled raider raider.rotation_speed"));

        game.replace("raider.gd", "$Muzzles.", "");
        game.import();
        QCOMPARE(game.value("ship.turn_rate", "raider"), 90);
    }

    void aShipTakesTheSpeedThatIsNamedAfterItAndOthersAreToldOfThat()
    {
        const GameCopy game;
        addBody(
            game, "raider",
            "var health = 9\nvar speed = 100\nvar swift_speed = 150\nfunc _process(delta):\n\tif kind == 0:\n"
            "\t\tposition.y += speed * delta\n\telse:\n\t\tposition.y += swift_speed * delta\n");
        game.write("swift_raider.tscn", game.read("raider.tscn"));
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.value("ship.max_speed", "raider"), 100);
        QCOMPARE(game.value("ship.max_speed", "swift_raider"), 150);
        QCOMPARE(audit.filter("unmodelled"), QStringList{"unmodelled raider raider.swift_speed"});
    }

    void aSpeedBelowZeroKeepsItsSignInTheFile()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.replace("bullet.gd", "500", "-500");
        game.import();
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_bullet"), 500);
        game.edit("gun.muzzle_velocity", "raider_bullet", 650);
        game.push();
        QVERIFY(game.read("bullet.gd").contains("speed = -650"));
    }

    void aSteadySpinIsDoubtedAsARateOfTurn()
    {
        const GameCopy game;
        const QByteArray ship =
            "var health = 9\nvar speed = 100\nvar rotation_speed = 75\nfunc _process(delta):\n";
        addBody(game, "disc", ship + "\trotation += deg_to_rad(rotation_speed) * delta\n");
        addBody(game, "dart", ship + "\trotation += deg_to_rad(rotation_speed) * helm * delta\n");
        const QStringList audit = auditIn(game.import());
        QVERIFY(audit.contains("implausible disc ship.turn_rate"));
        QVERIFY(!audit.contains("implausible dart ship.turn_rate"));
        QCOMPARE(game.value("ship.turn_rate", "dart"), 75);
    }

    void aPrefabsValueForAFieldsFormerSpellingIsNotLoaded()
    {
        for (const auto& [attribute, speed] :
             {std::pair("", 6), std::pair("[FormerlySerializedAs(\"speed\")] ", 2)}) {
            const GameCopy game;
            addPrefab(game, "Raider", 'a',
                      "public float health = 9;\n" + QByteArray(attribute) +
                          "public float _speed = 6;\n"
                          "void Update() {\ntransform.Translate(Vector3.up * _speed * Time.deltaTime);\n}",
                      "  speed: 2\n");
            game.import();
            QCOMPARE(game.value("ship.max_speed", "Raider"), speed);
        }
    }

    void aFieldThatNoCodeUsesGivesWay()
    {
        const GameCopy game;
        addPrefab(game, "Raider", 'a',
                  "public float health = 9;\npublic float maxSpeed = 4;\npublic float speed = 6;\nvoid "
                  "Update() {\ntransform.Translate(Vector3.up * speed * Time.deltaTime);\n}");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "Raider"), 6);
    }

    void aSpeedThatIsOnlyAppliedAsAForceIsAThrust()
    {
        const GameCopy game;
        addPrefab(game, "Raider", 'a',
                  "public float health = 9;\npublic float speed = 35;\nvoid FixedUpdate() "
                  "{\nbody.AddForce(way * speed);\n}");
        QVERIFY(auditIn(game.import()).contains("missing Raider ship.max_speed"));
        QCOMPARE(game.value("ship.thrust", "Raider"), 35);
    }

    void whatIsPassedToAVictimsDamageIsTheShots()
    {
        for (const QByteArray call : {"damage(bite)", "take_damage(6, self)"}) {
            const GameCopy game;
            addArmedRaider(game);
            addBody(game, "bullet",
                    "var speed = 500\nvar bite = 6\nfunc _on_area_entered(area):\n\tarea." + call + '\n');
            game.import();
            QCOMPARE(game.value("gun.damage", "raider_bullet"), 6);
        }
    }

    void anAccuracyThatBoundsARandomAngleIsTheSpread()
    {
        const GameCopy game;
        addArmedRaider(game, "var accuracy = 5\nfunc shoot():\n\tvar shot = bullet.instantiate()\n"
                             "\tshot.rotation += deg_to_rad(randf_range(-accuracy, accuracy))\n");
        game.import();
        QCOMPARE(game.value("gun.spread", "raider_bullet"), 5);
    }

    void aNameMayHaveItsQualifiersOnEitherSide()
    {
        const GameCopy game;
        addPrefab(game, "Bolt", 'b', "public float speed = 9; public int damages = 4;");
        addPrefab(game, "Raider", 'a',
                  "public int maxHealthInitial = 30;\npublic float hMoveSpeed = 3;\npublic GameObject shot;",
                  "  shot: " + prefabReference('b'));
        game.import();
        QCOMPARE(game.value("ship.hull", "Raider"), 30);
        QCOMPARE(game.value("ship.max_speed", "Raider"), 3);
        QCOMPARE(game.value("gun.damage", "raider_bolt"), 4);
    }
};

TEST_SUITE(ScriptUseTest)
#include "script_use_test.moc"
