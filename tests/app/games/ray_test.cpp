#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Weapons that harm what a ray hits.
class RayTest : public QObject {
    Q_OBJECT

private slots:
    void aUnityRayIsABeam_data()
    {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<double>("damage");
        QTest::addColumn<bool>("isAGuess");
        const auto casting = [](const QByteArray& function, const QByteArray& harm) {
            return "void " + function + "() {\nvar hit = Physics2D.Raycast(origin, aim, reach);\n" +
                   "hit.collider.GetComponent<Hull>().TakeDamage(" + harm + ");\n}\n";
        };
        const QByteArray pulses = "public float fireDelay = 0.5f;\n" + casting("Burn", "damage");
        QTest::newRow("steadily") << casting("Update", "damage * Time.deltaTime") << 6.0 << false;
        QTest::newRow("each tick") << casting("FixedUpdate", "damage") << 300.0 << false;
        QTest::newRow("in pulses") << pulses << 12.0 << true;
        QTest::newRow("several times a pulse") << pulses + "IEnumerator Pulse() {\nfor (int i = 0; i < 4; "
                                                           "i++) {\nDoDamage();\nyield return gap;\n}\n}"
                                               << 48.0 << true;
        QTest::newRow("with a time between hits")
            << pulses + "public float timeBetweenDamage = 0.1f;" << 60.0 << true;
    }

    void aUnityRayIsABeam()
    {
        QFETCH(const QByteArray, members);
        QFETCH(const double, damage);
        QFETCH(const bool, isAGuess);
        const GameCopy game;
        addPrefab(game, "Lance", 'a', "public float damage = 6;\npublic float reach = 14;\n" + members);
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 3; public GameObject arm;",
                  "  arm: " + prefabReference('a'));
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.weaponsOf("Raider"), QStringList{"Lance"});
        QCOMPARE(game.value("beam.range", "Lance"), 14);
        QCOMPARE(game.value("beam.damage", "Lance"), damage);
        QCOMPARE(audit.contains("implausible Lance beam.damage"), isAGuess);

        game.edit("beam.damage", "Lance", 2 * damage);
        game.push();
        QVERIFY(game.read("Assets/Lance.cs").contains("damage = 12;"));
    }

    void aRayThatGrowsReachesItsFullLength()
    {
        const GameCopy game;
        addPrefab(
            game, "Lance", 'a',
            "public float speed = 90; public float length = 0.1f; public float maxLength = 12;\n"
            "public float damage = 6; public float hitRate = 0.25f;\n"
            "void Grow() {\nScorch(Physics2D.Raycast(origin, aim, length));\n}\n"
            "void Scorch(RaycastHit2D hit) {\nnext = Time.time + hitRate;\nvictim.TakeDamage(damage);\n}");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 3; public GameObject arm;",
                  "  arm: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.value("beam.range", "Lance"), 12);
        QCOMPARE(game.value("beam.damage", "Lance"), 24);
    }

    void aRayTakesItsDamageFromItsShipsStatistics()
    {
        const GameCopy game;
        game.write("stats.gd", "extends Resource\n@export var health = 200\n@export var damage = 15\n");
        game.write(
            "laser_stats.tres",
            "[gd_resource type=\"Resource\" format=3]\n[ext_resource path=\"res://stats.gd\" id=\"1\"]\n"
            "[resource]\nscript = ExtResource(\"1\")\n");
        game.write("ray.gd", "extends Node2D\nvar max_distance = 400\nvar hit_interval = 0.5\nfunc burn():\n"
                             "\tif eye.is_colliding():\n\t\tvictim.take_damage(owner.strength())\n");
        addBody(game, "raider", "var speed = 100\nvar stats = preload(\"res://laser_stats.tres\")\n",
                scriptedNode("Lance", "Node2D", "ray.gd"), {"ray.gd"});
        game.import();
        QCOMPARE(game.value("ship.hull", "raider"), 200);
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_lance"});
        QCOMPARE(game.value("beam.range", "raider_lance"), 400);
        QCOMPARE(game.value("beam.damage", "raider_lance"), 30);
    }

    void aGodotRayIsABeam_data()
    {
        QTest::addColumn<QByteArray>("cast");
        QTest::addColumn<QByteArray>("nodes");
        QTest::newRow("a node") << QByteArray("if $Ray.is_colliding():")
                                << QByteArray("[node name=\"Ray\" type=\"RayCast2D\" parent=\".\"]\n"
                                              "target_position = Vector2(0, -450)\n");
        QTest::newRow("a query")
            << QByteArray("if space.intersect_ray(PhysicsRayQueryParameters2D.create(a, a + aim * reach)):")
            << QByteArray();
    }

    void aGodotRayIsABeam()
    {
        QFETCH(const QByteArray, cast);
        QFETCH(const QByteArray, nodes);
        const GameCopy game;
        addBody(
            game, "raider",
            "var health = 9\nvar speed = 100\nvar damage = 20\nvar reach = 450\nfunc _process(delta):\n\t" +
                cast + "\n\t\ttarget.take_damage(damage * delta)\n",
            nodes);
        game.import();
        const QString beam = game.weaponsOf("raider").value(0);
        QCOMPARE(game.value("beam.range", beam), 450);
        QCOMPARE(game.value("beam.damage", beam), 20);
    }

    void eachRayOfATwinLaserHasAMount()
    {
        const GameCopy game;
        game.write("ray.gd", "extends Node2D\nvar max_distance = 400\nvar damage = 5\nfunc _process(delta):\n"
                             "\tif eye.is_colliding():\n\t\tvictim.take_damage(damage * delta)\n");
        const QByteArray ray = "\" type=\"Node2D\" parent=\".\"]\nscript = ExtResource(\"ray.gd\")\n";
        game.write("twin.tscn",
                   godotScene({"ray.gd"}, "[node name=\"Twin\" type=\"Node2D\"]\n[node name=\"Left" + ray +
                                              "[node name=\"Right" + ray));
        addBody(game, "raider", "var speed = 100\nvar health = 9\n",
                "[node name=\"Twin\" parent=\".\" instance=ExtResource(\"twin.tscn\")]\n", {"twin.tscn"});
        game.import();
        QCOMPARE(game.weaponsOf("raider").size(), 2);
        QCOMPARE(game.value("beam.damage", game.weaponsOf("raider").at(1)), 5);
    }

    void aShotWithARayAndNoKnownSpeedIsStillAGuns()
    {
        const GameCopy game;
        addBody(game, "bullet",
                "func _process(_delta):\n\tposition += way\n"
                "\tif $Ray.is_colliding():\n\t\t$Ray.get_collider().take_damage(2)\n",
                "[node name=\"Ray\" type=\"RayCast2D\" parent=\".\"]\ntarget_position = Vector2(0, 4)\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar shot = preload(\"res://bullet.tscn\")\n");
        QVERIFY(auditIn(game.import()).contains("missing raider_bullet gun.muzzle_velocity"));
    }

    void aShotThatLooksAheadAndAShipThatOnlyLooksFireNoBeam()
    {
        const GameCopy game;
        addBody(game, "bullet",
                "var speed = 500\nvar damage = 7\nfunc _process(delta):\n\tposition.y -= speed * delta\n"
                "\tif $Ray.is_colliding():\n\t\t$Ray.get_collider().take_damage(damage)\n");
        addBody(game, "raider",
                "var health = 9\nvar speed = 100\nvar shot = preload(\"res://bullet.tscn\")\n"
                "func _process(delta):\n\tif $Eye.is_colliding():\n\t\tfire()\n"
                "func _on_body_entered(body):\n\tbody.take_damage(1)\n");
        game.import();
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_bullet"});
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_bullet"), 500);
    }

    void aScriptOfThousandsOfRaysIsReadInTime()
    {
        SKIP_UNDER_SANITIZERS();
        const GameCopy game;
        QByteArray functions;
        for (int number = 0; number < 4000; ++number)
            functions += "func look" + QByteArray::number(number) +
                         "():\n\tseen = ray.is_colliding()\nfunc ram" + QByteArray::number(number) +
                         "():\n\tother.take_damage(1)\n";
        addArmedRaider(game, functions);
        QElapsedTimer timer;
        timer.start();
        game.import();
        QCOMPARE_LT(timer.elapsed(), 10'000);
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_bullet"});
    }

    void aBeamsDamageThatOnlyACallShowsIsDoubted()
    {
        const GameCopy game;
        addBody(game, "beam", "var bite = 6\nfunc _on_tick():\n\tvictim.damage(bite)\n");
        addBody(game, "raider", "var health = 9\nvar speed = 100\nvar shot = preload(\"res://beam.tscn\")\n");
        QVERIFY(auditIn(game.import()).contains("implausible raider_beam beam.damage"));
        QCOMPARE(game.value("beam.damage", "raider_beam"), 6);
    }
};

TEST_SUITE(RayTest)
#include "ray_test.moc"
