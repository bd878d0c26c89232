#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// What an import learns from a script about when its gun fires: rates, delays and bursts.
class FireTimingTest : public QObject {
    Q_OBJECT

private slots:
    void aWaitForAnExplosionIsNoDelayBetweenShots()
    {
        const GameCopy game;
        addArmedRaider(game, "var explosion_wait = 3\n"
                             "func die():\n\tadd_child(sparks.instantiate())\n\tawait "
                             "get_tree().create_timer(explosion_wait).timeout\n");
        QVERIFY(auditIn(game.import()).contains("missing raider_bullet gun.fire_rate"));
    }

    void aFireSpeedIsWhatItsUseShows_data()
    {
        QTest::addColumn<QByteArray>("statement");
        QTest::addColumn<QByteArray>("key");
        QTest::addColumn<double>("value");
        const QByteArray speed = "gun.muzzle_velocity";
        QTest::newRow("passed with the shot")
            << QByteArray("spawn(Order.new(bullet, place, fire_speed))") << speed << 4.0;
        QTest::newRow("passed to the shot")
            << QByteArray("new_shot.start(fire_speed, place)") << speed << 4.0;
        QTest::newRow("timed") << QByteArray("shot_timer.start(fire_speed)") << QByteArray("gun.fire_rate")
                               << 0.25;
    }

    void aFireSpeedIsWhatItsUseShows()
    {
        QFETCH(const QByteArray, statement);
        QFETCH(const QByteArray, key);
        QFETCH(const double, value);
        const GameCopy game;
        addBody(game, "bullet", "var damage = 7\n");
        addBody(game, "raider",
                "var health = 9\nvar max_speed = 2\nvar fire_speed = 4\nvar bullet = "
                "preload(\"res://bullet.tscn\")\n"
                "func attack():\n\t" +
                    statement + '\n');
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.value(key, "raider_bullet"), value);
        for (const QString other : {"gun.muzzle_velocity", "gun.fire_rate"})
            QCOMPARE(audit.contains("missing raider_bullet " + other), other != key);
    }

    void aDelayThatIsDrawnAtRandomIsTheMeanOfItsRange()
    {
        const GameCopy game;
        addArmedRaider(game, "var cooldown1_min = 1\nvar cooldown1_max = 4\n"
                             "func attack():\n\ttimer.start(randf_range(cooldown1_min, cooldown1_max))\n");
        game.import();
        QCOMPARE(game.value("gun.fire_rate", "raider_bullet"), 0.4);
        game.edit("gun.fire_rate", "raider_bullet", 0.25);
        game.push();
        QVERIFY(game.read("raider.gd").contains("var cooldown1_min = 1\nvar cooldown1_max = 7\n"));
    }

    void aLoopThatFiresAndWaitsIsABurst_data()
    {
        QTest::addColumn<QByteArray>("wait");
        QTest::addColumn<double>("magazine");
        QTest::addColumn<double>("pellets");
        QTest::addColumn<double>("rate");
        QTest::newRow("a field") << QByteArray("\t\tawait get_tree().create_timer(gap).timeout\n") << 3.0
                                 << 1.0 << 10.0;
        QTest::newRow("a number") << QByteArray("\t\tawait get_tree().create_timer(0.2).timeout\n") << 3.0
                                  << 1.0 << 5.0;
        QTest::newRow("as it blows up")
            << QByteArray("\t\tawait get_tree().create_timer(gap).timeout\n\tqueue_free()\n") << 0.0 << 3.0
            << 0.5;
        QTest::newRow("after the loop")
            << QByteArray("\tawait get_tree().create_timer(gap).timeout\n") << 0.0 << 3.0 << 0.5;
    }

    void aLoopThatFiresAndWaitsIsABurst()
    {
        QFETCH(const QByteArray, wait);
        QFETCH(const double, magazine);
        QFETCH(const double, pellets);
        QFETCH(const double, rate);
        const GameCopy game;
        addArmedRaider(game, "var shot_count = 3\nvar gap = 0.1\nvar fire_delay = 2\nfunc attack():\n"
                             "\tfor i in range(shot_count):\n\t\tadd_child(bullet.instantiate())\n\n" +
                                 wait);
        game.import();
        QCOMPARE(game.value("gun.magazine", "raider_bullet"), magazine);
        QCOMPARE(game.value("gun.pellets", "raider_bullet"), pellets);
        QCOMPARE(game.value("gun.fire_rate", "raider_bullet"), rate);
        if (magazine > 0)
            QCOMPARE(game.value("gun.reload", "raider_bullet"), 2);
    }

    void aClockTimesBurstsFromStartToStart_data()
    {
        QTest::addColumn<QByteArray>("period");
        QTest::addColumn<double>("rate");
        QTest::addColumn<double>("reload");
        QTest::newRow("apart") << QByteArray("5") << 2.0 << 3.5;
        QTest::newRow("overlapping") << QByteArray("1") << 4.0 << 0.25;
    }

    void aClockTimesBurstsFromStartToStart()
    {
        QFETCH(const QByteArray, period);
        QFETCH(const double, rate);
        QFETCH(const double, reload);
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 1;");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float maxSpeed = 3; public GameObject bullet;\n"
                  "public int shotCount = 4; public float gap = 0.5f; public float round;\n"
                  "public float first = 9;\nvoid Start() {\nnext = Time.time + first;\n}\n"
                  "void Update() {\nif (Time.time > next) { StartCoroutine(Volley()); next = Time.time + "
                  "round; }\n}\n"
                  "IEnumerator Volley() {\nfor (int i = 0; i < shotCount; i++)\n{\n"
                  "if (alive) {\nInstantiate(bullet);\n}\nyield return new WaitForSeconds(gap);\n}\n}",
                  "  round: " + period + "\n  bullet: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.value("gun.magazine", "raider_bullet"), 4);
        QCOMPARE(game.value("gun.fire_rate", "raider_bullet"), rate);
        QCOMPARE(game.value("gun.reload", "raider_bullet"), reload);

        game.edit("gun.reload", "raider_bullet", 6.5);
        game.push();
        VERIFY_CONTAINS(game.read("Assets/Raider.prefab"), "round: 8\n");
    }

    void aDelayBeforeTheFirstShotIsNoRateOfFire_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::newRow("a clock") << QByteArray(
            "void Start() {\nnext = Time.time + fireDelay;\n}\nvoid Update() {\nnext = Time.time + "
            "fireRate;\nInstantiate(shot);\n}");
        QTest::newRow("a repeated call") << QByteArray("void Start() {\nInvokeRepeating(\"Fire\", fireDelay, "
                                                       "fireRate);\n}\nvoid Fire() {\nInstantiate(shot);\n}");
    }

    void aDelayBeforeTheFirstShotIsNoRateOfFire()
    {
        QFETCH(const QByteArray, code);
        const GameCopy game;
        addPrefab(game, "Bolt", 'a', "public float speed = 9; public float damage = 4;");
        addPrefab(game, "Raider", 'b',
                  "public float health = 9;\npublic float fireDelay = 0.5f;\npublic float fireRate = "
                  "4;\npublic GameObject shot;\n" +
                      code,
                  "  shot: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.value("gun.fire_rate", "raider_bolt"), 0.25);
    }

    void missilesMayLeaveInABurst()
    {
        const GameCopy game;
        addPrefab(game, "Missile", 'a', "public float speed = 9; public float damage = 4;");
        addPrefab(game, "Raider", 'b',
                  "public float health = 9;\npublic int salvo = 3;\npublic float gap = 0.5f;\npublic float "
                  "fireRate = 8;\npublic GameObject shot;\n"
                  "void Update() {\nnext = Time.time + fireRate;\nStartCoroutine(Launch());\n}\n"
                  "IEnumerator Launch() {\nfor (int i = 0; i < salvo; i++) {\nInstantiate(shot);\nyield "
                  "return new WaitForSeconds(gap);\n}\n}",
                  "  shot: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.value("missile.magazine", "raider_missile"), 3);
        QCOMPARE(game.value("missile.interval", "raider_missile"), 0.5);
        QCOMPARE(game.value("missile.reload", "raider_missile"), 7);
    }
};

TEST_SUITE(FireTimingTest)
#include "fire_timing_test.moc"
