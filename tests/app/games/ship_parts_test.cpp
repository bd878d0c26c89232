#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Ships whose bodies, health or steering are not where they usually are.
class ShipPartsTest : public QObject {
    Q_OBJECT

    /// A child of a prefab's root, with a collider and the script that was made with the digit `b`.
    static QByteArray partOf(const QByteArray& name, const QByteArray& id, const QByteArray& values)
    {
        const QByteArray owner = "  m_GameObject: {fileID: " + id + "0}\n";
        return "--- !u!1 &" + id + "0\nGameObject:\n  m_Name: " + name + "\n--- !u!4 &" + id +
               "1\nTransform:\n" + owner + "  m_Father: {fileID: 2}\n--- !u!61 &" + id +
               "2\nBoxCollider2D:\n" + owner + "--- !u!114 &" + id + "3\nMonoBehaviour:\n" + owner +
               "  m_Script: {fileID: 11500000, guid: " + QByteArray(31, 'b') + "f, type: 3}\n" + values;
    }

    static void addBoss(const GameCopy& game, const QByteArray& partsCode)
    {
        addScript(game, "Piece", 'b',
                  " : MonoBehaviour {\npublic int health;\npublic float speed = 2;\n" + partsCode + "}\n");
        addPrefab(game, "Boss", 'a', "",
                  partOf("Hub", "7", "  health: 30\n") + partOf("Wing", "8", "  health: 12\n"));
        game.replace("Assets/Boss.prefab", "--- !u!50 &3\nRigidbody2D:\n  m_GameObject: {fileID: 1}\n", "");
    }

private slots:
    void partsThatCannotMoveAloneAreOneShip()
    {
        const GameCopy game;
        addBoss(game, "");
        VERIFY_CONTAINS(game.import().out, "which makes 42 in all");
        QCOMPARE(game.ships(), QStringList{"Boss"});
    }

    void partsThatEachMoveAreShips()
    {
        const GameCopy game;
        addBoss(game, "void Update() {\ntransform.Translate(way * speed * Time.deltaTime);\n}\n");
        QVERIFY(!QString(game.import().out).contains("in all"));
        QCOMPARE(game.ships(), (QStringList{"Hub", "Wing"}));
    }

    void aBarThatTakesTheDamageHasTheHealth()
    {
        for (const bool takesIt : {false, true}) {
            const GameCopy game;
            game.write("bar.gd", QByteArray("extends ProgressBar\n@export var start_health = 70\n") +
                                     (takesIt ? "func take_damage(amount):\n\tvalue -= amount\n" : ""));
            addArmedRaider(game, "", scriptedNode("HealthBar", "ProgressBar", "bar.gd"), {"bar.gd"});
            game.replace("raider.gd", "var health = 9\n", "");
            QCOMPARE(auditIn(game.import()).contains("missing raider ship.hull"), !takesIt);
            QCOMPARE(game.value("ship.hull", "raider") == 70, takesIt);
        }
    }

    void aBarsValueInTheEditorIsNotItsHealth()
    {
        const GameCopy game;
        game.write("bar.gd", "extends ProgressBar\n@export var start_health = 70\nfunc _ready():\n"
                             "\tvalue = start_health\nfunc take_damage(amount):\n\tvalue -= amount\n");
        addArmedRaider(game, "", scriptedNode("HealthBar", "ProgressBar", "bar.gd") + "value = 50.0\n",
                       {"bar.gd"});
        game.replace("raider.gd", "var health = 9\n", "");
        game.import();
        QCOMPARE(game.value("ship.hull", "raider"), 70);
    }

    void muzzlesThatEachFireAPelletAreNotDoubted()
    {
        for (const int shots : {1, 2}) {
            const GameCopy game;
            const QByteArray muzzle = "Muzzle\" type=\"Marker2D\" parent=\".\"]\n";
            addArmedRaider(
                game, "func shoot():\n" + QByteArray("\tadd_child(bullet.instantiate())\n").repeated(shots),
                "[node name=\"Left" + muzzle + "[node name=\"Right" + muzzle);
            QCOMPARE(QString(game.import().out).contains("2 muzzles"), shots == 1);
            QCOMPARE(game.value("gun.pellets", "raider_bullet"), shots);
        }
    }

    void aBodyThatAnInputManagerSteersIsAShip()
    {
        const GameCopy game;
        addPrefab(game, "Kite", 'a',
                  "public float speed = 4;\nvoid Update() {\nplace += InputManager.instance.way * speed * "
                  "Time.deltaTime;\n"
                  "gameObject.transform.position = place;\n}");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "Kite"), 4);
    }
};

TEST_SUITE(ShipPartsTest)
#include "ship_parts_test.moc"
