#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Values that a ship's script does not use as their names suggest.
class UnusedValueTest : public QObject {
    Q_OBJECT

    static void addRaider(const GameCopy& game, const QByteArray& members)
    {
        addPrefab(game, "Bolt", 'b', "public float speed = 9; public float damage = 4;");
        addPrefab(game, "Raider", 'a', "public float health = 9;\npublic GameObject shot;\n" + members,
                  "  shot: " + prefabReference('b'));
    }

private slots:
    void onlyTheShipWhoseSwitchIsOnHasTheShield()
    {
        for (const bool isOn : {false, true}) {
            const GameCopy game;
            addPrefab(game, "Bolt", 'b', "public float speed = 9; public float damage = 4;");
            addScript(game, "Enemy", 'd',
                      " : MonoBehaviour {\npublic GameObject shot;\npublic bool isGuarded;\npublic float "
                      "maxShield = 50;\n"
                      "void Start() {\nif (isGuarded)\nbubble.Fill(maxShield);\n}\n}\n");
            addPrefab(game, "Raider", 'a', "public float health = 9;\npublic float maxSpeed = 3;",
                      componentWith('d') + "  isGuarded: " + (isOn ? "1" : "0") +
                          "\n  shot: " + prefabReference('b'));
            game.import();
            QCOMPARE(game.value("shield.capacity", "Raider"), isOn ? 50 : 0);
            QCOMPARE(game.weaponsOf("Raider").size(), 1);
        }
    }

    void aSpeedThatItsScriptNeverUsesIsDoubted_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("isDoubted");
        QTest::newRow("used") << QByteArray("void Update() {\nFly(speed);\n}") << false;
        QTest::newRow("in a declaration")
            << QByteArray("float pace = speed;\nvoid Update() {\nFly(pace);\n}") << false;
        QTest::newRow("unmentioned") << QByteArray("void Update() {\nSpin();\n}") << true;
        QTest::newRow("switched off")
            << QByteArray("bool flies = false;\nvoid Update() {\nif (flies)\nFly(speed);\n}") << true;
    }

    void aSpeedThatItsScriptNeverUsesIsDoubted()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const bool, isDoubted);
        const GameCopy game;
        addRaider(game, "public float speed = 3;\n" + code);
        QCOMPARE(QString(game.import().out).contains("its script never uses"), isDoubted);
    }

    void aVelocityIsUsedThoughNoStatementNamesItsAxis()
    {
        const GameCopy game;
        addBody(game, "raider",
                "var health = 9\n@export var velocity: Vector2\n"
                "func _process(delta):\n\ttranslate(delta * velocity)\n",
                "velocity = Vector2(0, 40)\n");
        QVERIFY(!QString(game.import().out).contains("never uses"));
        QCOMPARE(game.value("ship.max_speed", "raider"), 40);
    }

    void aShareOfAPathIsNoSpeed()
    {
        for (const char* progress : {"progress", "progress_ratio"}) {
            const GameCopy game;
            addArmedRaider(game, QByteArray("func _process(delta):\n\t") + progress + " += speed * delta\n");
            QCOMPARE(auditIn(game.import()).contains("missing raider ship.max_speed"),
                     progress == QByteArray("progress_ratio"));
        }
    }

    void aRateThatTheFiringLoopDoesNotUseIsDoubted()
    {
        for (const char* wait : {"fireDelay", "pause"}) {
            const GameCopy game;
            addRaider(
                game,
                QByteArray("public float maxSpeed = 3;\npublic float fireDelay = 2;\nIEnumerator Attack() {\n"
                           "while (true) {\nInstantiate(shot);\nyield return new WaitForSeconds(") +
                    wait + ");\n}\n}");
            QCOMPARE(QString(game.import().out).contains("has waits of its own"),
                     wait == QByteArray("pause"));
        }
    }

    void aRingOfShotsIsDoubtedForItsFanAndItsCount()
    {
        for (const bool hasOneMore : {false, true}) {
            const GameCopy game;
            addRaider(game, QByteArray(
                                "public float maxSpeed = 3;\npublic int bulletsAmount = 6;\nvoid Update() {\n"
                                "for (int i = 0; i < bulletsAmount") +
                                (hasOneMore ? " + 1" : "") + "; i++)\nInstantiate(shot);\n}");
            const QStringList audit = auditIn(game.import());
            QCOMPARE(game.value("gun.pellets", "raider_bolt"), 6);
            QVERIFY(audit.contains("missing raider_bolt gun.fan"));
            QCOMPARE(audit.contains("implausible raider_bolt gun.pellets"), hasOneMore);
        }
    }

    void aChanceToFireIsNamed()
    {
        const GameCopy game;
        addRaider(
            game,
            "public float maxSpeed = 3;\npublic float fireDelay = 2;\npublic float fireChance = 0.25f;\n"
            "public float lootChance = 0.5f;");
        QCOMPARE(auditIn(game.import()).filter("Chance"), QStringList{"unmodelled Raider Raider.fireChance"});
    }
};

TEST_SUITE(UnusedValueTest)
#include "unused_value_test.moc"
