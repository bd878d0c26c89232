#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// What fights is a ship, or else the audit names it.
class CombatantTest : public QObject {
    Q_OBJECT

private slots:
    void aShipWhoseLevelGivesItAllItsNumbersComesWithStandIns()
    {
        const GameCopy game;
        const QByteArray takesHits =
            "func _on_area_entered(area):\n\tif area.is_in_group(\"bullet\"):\n\t\tlife.lose(area)\n";
        addBody(game, "enemy_ship_2", takesHits);
        addBody(game, "enemy_screen", takesHits);
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.ships(), QStringList{"enemy_ship_2"});
        QVERIFY(audit.contains("missing enemy_ship_2 ship.hull"));
        QCOMPARE(audit.filter("unmodelled"), QStringList{"unmodelled enemy_screen.tscn"});
    }

    void whatHasHealthOrFiresAndIsNoShipIsNamed()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\nvar health = 1\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar shot = preload(\"res://bullet.tscn\")\n");
        addBody(game, "bunker", "var health = 9\n");
        addBody(game, "trap", "var shot = preload(\"res://bullet.tscn\")\n");
        addBody(game, "cloud", "var speed = 30\n");
        QCOMPARE(auditIn(game.import()).filter("unmodelled"),
                 (QStringList{"unmodelled bunker.tscn", "unmodelled trap.tscn"}));
        QCOMPARE(game.ships(), QStringList{"raider"});
    }

    void theRocksOfOneLevelAreOneLineOfTheAudit()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.write("rock.gd", "extends Area2D\nvar health = 3\n");
        game.write("level.tscn",
                   godotScene({"raider.tscn", "rock.gd"},
                              "[node name=\"Level\" type=\"Node2D\"]\n"
                              "[node name=\"Raider\" parent=\".\" instance=ExtResource(\"raider.tscn\")]\n" +
                                  scriptedNode("BigRock", "Area2D", "rock.gd") +
                                  scriptedNode("SmallRock", "Area2D", "rock.gd")));
        const Result imported = game.import();
        QCOMPARE(auditIn(imported).filter("level.tscn").size(), 1);
        VERIFY_CONTAINS(imported.out, "BigRock");
        VERIFY_CONTAINS(imported.out, "SmallRock");
    }

    void aBodyThatThePlayerSteersIsAShipInAnyLanguage()
    {
        const GameCopy game;
        addBody(game, "navio",
                "var velocity = 280\nfunc _process(delta):\n\tvar way = Input.get_axis(\"a\", \"d\")\n"
                "\tset_position(get_position() + Vector2(way, 0) * velocity * delta)\n");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "navio"), 280);
    }

    void aShipThatOnlyRamsNeedsNoHealth()
    {
        const GameCopy game;
        const QByteArray moves =
            "var speed = 150\nfunc _process(delta):\n\tposition += way * speed * delta\n";
        addBody(game, "ram_ship", moves);
        addBody(game, "ship_exhaust", moves);
        game.import();
        QCOMPARE(game.ships(), QStringList{"ram_ship"});
    }

    void aShotLastsUntilItsDespawnTimerEnds()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar despawn_timer = 7\n");
        addBody(game, "raider", "var health = 9\nvar shot = preload(\"res://bullet.tscn\")\n");
        game.import();
        QCOMPARE(game.value("gun.lifetime", "raider_bullet"), 7);
    }

    void aShipMayBeCalledAfterItsShotAndAPickupMayObeyAKey()
    {
        const GameCopy game;
        addPrefab(game, "LaserGunner", 'c',
                  "public float health = 9; public float speed = 3; public float damage = 1;");
        addPrefab(game, "Powerup", 'a',
                  "public float speed = 3;\nvoid Update() {\nif (Input.GetKey(pull))\n"
                  "transform.Translate(way * speed * Time.deltaTime);\n}");
        QVERIFY(
            QFile::rename(game.folder() + "/Assets/Powerup.prefab", game.folder() + "/Assets/Haste.prefab"));
        game.import();
        QCOMPARE(game.ships(), QStringList{"LaserGunner"});
    }

    void anAccelerationThatIsAddedToASpeedEachTick()
    {
        const GameCopy game;
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 15; public float acceleration = 0.5f;\n"
                  "void FixedUpdate() {\nnowSpeed = Mathf.Min(nowSpeed + acceleration, maxSpeed);\n}");
        game.import();
        QCOMPARE(game.value("ship.thrust", "Raider") / game.value("ship.mass", "Raider"), 25);
    }

    void aLevelIsNotThePlayerWhoseBodyIsBeneathItsRoot()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        game.write("hero.gd",
                   "extends Node2D\nvar speed = 200\nvar shot = preload(\"res://bullet.tscn\")\n"
                   "func _process(delta):\n\tbody.position += Input.get_vector() * speed * delta\n");
        game.write("hero.tscn",
                   godotScene({"hero.gd"}, "[node name=\"Hero\" type=\"Node2D\"]\n"
                                           "script = ExtResource(\"hero.gd\")\n"
                                           "[node name=\"Hull\" type=\"Area2D\" parent=\".\"]\n"));
        game.write("field.gd", "extends Node2D\nvar player_hp = 5\n");
        game.write("field.tscn",
                   godotScene({"field.gd", "hero.tscn"},
                              "[node name=\"Field\" type=\"Node2D\"]\nscript = ExtResource(\"field.gd\")\n"
                              "[node name=\"Hero\" parent=\".\" instance=ExtResource(\"hero.tscn\")]\n"));
        game.import();
        QCOMPARE(game.ships(), QStringList{"hero"});
    }

    void aShotThatHoldsItsWeaponsNumbersIsNoShip()
    {
        const GameCopy game;
        addPrefab(game, "Raider", 'c', "public float health = 9; public float maxSpeed = 3;");
        addPrefab(game, "ProjectileMotion", 'a',
                  "public float moveSpeed = 20; public float damage = 2; public float fireRate = 3;\n"
                  "void Update() {\ntransform.Translate(way * moveSpeed * Time.deltaTime);\n}");
        game.import();
        QCOMPARE(game.ships(), QStringList{"Raider"});
    }

    void aTimerThatItsSceneGivesNoTime_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<double>("rate");
        QTest::newRow("waits for a second") << QByteArray("start()") << 1.0;
        QTest::newRow("or as its script says") << QByteArray("start(4)") << 0.25;
    }

    void aTimerThatItsSceneGivesNoTime()
    {
        QFETCH(const QByteArray, start);
        QFETCH(const double, rate);
        const GameCopy game;
        addBody(game, "foe_shoot",
                "var speed = 300\nfunc _process(delta):\n\ttranslate(way * speed * delta)\n");
        addBody(game, "raider",
                "var max_boss_health = 9\nvar made = preload(\"res://foe_shoot.tscn\")\nfunc "
                "_ready():\n\t$ShootTimer." +
                    start + '\n',
                "[node name=\"ShootTimer\" type=\"Timer\" parent=\".\"]\n");
        game.import();
        QCOMPARE(game.value("ship.hull", "raider"), 9);
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_foe_shoot"), 300);
        QCOMPARE(game.value("gun.fire_rate", "raider_foe_shoot"), rate);
    }

    void aMinesFragmentsAreNotItsGunsPellets()
    {
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float damage = 1; public float speed = 9;");
        addPrefab(game, "Mine", 'b',
                  "public float damage = 5; public int shotCount = 10;\n"
                  "public GameObject shot;\nvoid OnTriggerEnter2D(Collider2D other) {\n"
                  "for (int i = 0; i < shotCount; i++) Instantiate(shot);\n}",
                  "  shot: " + prefabReference('a'));
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float speed = 3; public float fireRate = 2;\n"
                  "public GameObject shot;",
                  "  shot: " + prefabReference('b'));
        const Result imported = game.import();
        VERIFY_CONTAINS(imported.out, "fires shots of its own");
        QVERIFY(auditIn(imported).contains("missing raider_mine gun.muzzle_velocity"));
        QCOMPARE(game.value("gun.damage", "raider_mine"), 5);
        QCOMPARE(game.value("gun.pellets", "raider_mine"), 1);
    }

    void whatOnlyCodeDecidesIsNamed()
    {
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float damage = 1; public float speed = 9;");
        addPrefab(game, "TripleShot", 'b', "public float damage = 3; public float speed = 9;");
        addPrefab(
            game, "Raider", 'c',
            "public float health = 9; public float terminalVelocity = 3; public float thrustSpeed = 7;\n"
            "public float fireDelay = 3; public GameObject plain; public GameObject triple;\n"
            "void Update() {\nfireDelay = Random.Range(3f, 7f);\n"
            "transform.Translate(way * thrustSpeed * Time.deltaTime);\n}",
            "  plain: " + prefabReference('a') + "  triple: " + prefabReference('b'));
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.value("ship.max_speed", "Raider"), 3);
        QVERIFY(audit.contains("missing Raider ship.thrust"));
        QVERIFY(audit.contains("unmodelled Raider mounts"));
        QVERIFY(audit.contains("implausible raider_bullet gun.fire_rate"));
    }

    void aLevelsOwnCopyOfThePlayerIsLeftOut()
    {
        const GameCopy game;
        addBody(game, "hero",
                "var health = 9\nvar speed = 100\nfunc _process(delta):\n\tposition.x += "
                "Input.get_axis(\"a\", \"d\") * speed * delta\n");
        game.write("raider.gd", "extends Area2D\nvar health = 3\nvar max_speed = 50\n");
        const QByteArray level = "[node name=\"Level\" type=\"Node2D\"]\n";
        game.write("sandbox.tscn",
                   godotScene({"hero.gd", "raider.gd"}, level + scriptedNode("Mock", "Area2D", "hero.gd") +
                                                            scriptedNode("Raider", "Area2D", "raider.gd")));
        game.import();
        QCOMPARE(
            game.ships(),
            (QStringList{"hero", "Mock", "Raider"})); // no level has the scene, so either may be the player

        QFile::remove(game.presetPath());
        game.write(
            "level.tscn",
            godotScene({"hero.tscn"},
                       level + "[node name=\"Hero\" parent=\".\" instance=ExtResource(\"hero.tscn\")]\n"));
        VERIFY_CONTAINS(game.import().out, "own copy of the player in hero.tscn");
        QCOMPARE(game.ships(), (QStringList{"hero", "Raider"}));
    }

    void whatFiresAndMovesOrTakesHitsNeedsNoNumbers()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        const QByteArray shot = "var shot = preload(\"res://bullet.tscn\")\n";
        game.write("flier.gd",
                   "extends PathFollow2D\nfunc _process(delta):\n\tprogress_ratio += Waves.pace() * delta\n");
        game.write("wasp.gd", "extends \"res://flier.gd\"\n" + shot);
        game.write(
            "wasp.tscn",
            godotScene({"wasp.gd"},
                       "[node name=\"Wasp\" type=\"PathFollow2D\"]\nscript = ExtResource(\"wasp.gd\")\n[node "
                       "name=\"Skin\" type=\"Area2D\" parent=\".\"]\n"));
        addBody(game, "nest", shot + "func die():\n\tqueue_free()\n");
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.ships(), (QStringList{"nest", "wasp"}));
        QCOMPARE(game.weaponsOf("wasp").size(), 1);
        QVERIFY(audit.contains("missing wasp ship.max_speed"));
        QVERIFY(audit.contains("missing nest ship.hull"));
    }

    void whatThrustsAndTurnsAndDoesNoHarmIsAShipWhateverItsName()
    {
        const GameCopy game;
        addBody(game, "outer_shell", "var health = 90\nvar max_speed = 100\nvar turn_rate = 120\n");
        addBody(game, "mortar_shell", "var health = 1\nvar speed = 400\n");
        game.import();
        QCOMPARE(game.ships(), QStringList{"outer_shell"});
    }

    void aPictureThatThePlayerSteersAndFiresNeedsNoBody()
    {
        const GameCopy game;
        addBody(game, "bullet", "var speed = 500\nvar damage = 7\n");
        addBody(game, "hero",
                "var shot = preload(\"res://bullet.tscn\")\nfunc _process(delta):\n\tposition.x += "
                "Input.get_axis(\"a\", \"d\") * pace() * delta\n");
        game.replace("hero.tscn", "Area2D", "Sprite2D");
        game.import();
        QCOMPARE(game.weaponsOf("hero"), QStringList{"hero_bullet"});
    }

    void eachReasonToDoubtAShipsMountsHasALineOfItsOwn()
    {
        const GameCopy game;
        addBody(game, "missile", "var speed = 300\nvar damage = 20\n");
        const QByteArray muzzle = "Muzzle\" type=\"Marker2D\" parent=\".\"]\n";
        addArmedRaider(game, "var missile = preload(\"res://missile.tscn\")\n",
                       "[node name=\"Left" + muzzle + "[node name=\"Right" + muzzle);
        const Result imported = run({"import", game.presetPath(), game.folder()});
        VERIFY_CONTAINS(imported.out, "2 muzzles");
        VERIFY_CONTAINS(imported.out, "2 kinds of shot");
    }

    void playersThatTwoLevelsEachBuildAreDoubted()
    {
        const GameCopy game;
        game.write("hero.gd",
                   "extends Area2D\nvar health = 9\nvar speed = 100\nfunc _process(delta):\n\tposition.x += "
                   "Input.get_axis(\"a\", \"d\") * speed * delta\n");
        const QByteArray level = "[node name=\"Level\" type=\"Node2D\"]\n";
        game.write("arena.tscn", godotScene({"hero.gd"}, level + scriptedNode("Red", "Area2D", "hero.gd") +
                                                             scriptedNode("Blue", "Area2D", "hero.gd")));
        game.write("sandbox.tscn",
                   godotScene({"hero.gd"}, level + scriptedNode("Mock", "Area2D", "hero.gd")));
        QCOMPARE(auditIn(game.import()).filter("unmodelled"), QStringList{"unmodelled Mock sandbox.tscn"});
    }
};

TEST_SUITE(CombatantTest)
#include "combatant_test.moc"
