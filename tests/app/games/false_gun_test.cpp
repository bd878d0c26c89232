#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// What refers to a shot, or fires something, and yet is no gun in a fight.
class FalseGunTest : public QObject {
    Q_OBJECT

    static void addBolt(const GameCopy& game)
    {
        addPrefab(game, "Bolt", 'a', "public float speed = 9; public float damage = 4;");
    }

private slots:
    void sharedSettingsArmOnlyTheScriptThatTakesTheirShot_data()
    {
        QTest::addColumn<QByteArray>("use");
        QTest::addColumn<int>("mounts");
        QTest::newRow("another member") << QByteArray("if (shared != null) shared.score += 1;") << 0;
        QTest::newRow("the field") << QByteArray("Instantiate(shared.bullet);") << 1;
        QTest::newRow("a property") << QByteArray("Instantiate(shared.Loaded);") << 1;
        QTest::newRow("a call") << QByteArray("shared.score += 1;\nshared.Attack();") << 1;
        QTest::newRow("handed on") << QByteArray("shared.score += 1;\nAttack(shared);") << 1;
    }

    void sharedSettingsArmOnlyTheScriptThatTakesTheirShot()
    {
        QFETCH(const QByteArray, use);
        QFETCH(const int, mounts);
        const GameCopy game;
        addBolt(game);
        addScript(game, "Shared", 'b',
                  " : ScriptableObject {\npublic int score;\npublic GameObject bullet;\n"
                  "public GameObject Loaded => bullet;\n}\n");
        game.write("Assets/Shared.asset",
                   "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &1\nMonoBehaviour:\n"
                   "  m_Script: {fileID: 11500000, guid: " +
                       QByteArray(31, 'b') + "f, type: 3}\n  bullet: " + prefabReference('a'));
        game.write("Assets/Shared.asset.meta", "guid: " + QByteArray(32, 'b') + '\n');
        addScript(game, "Tally", 'd',
                  " : MonoBehaviour {\npublic Shared shared;\nvoid Count() {\nshared.score += 1;\n}\n}\n");
        const QByteArray reference = "  shared: " + prefabReference('b');
        addPrefab(
            game, "Raider", 'c',
            "public float health = 9;\npublic float maxSpeed = 3;\npublic Shared shared;\nvoid Update() {\n" +
                use + "\n}",
            reference + componentWith('d') + reference);
        game.import();
        QCOMPARE(game.weaponsOf("Raider").size(), mounts);
    }

    void whatThrowsOnlyPickupsIsNoShip()
    {
        const GameCopy game;
        addBolt(game);
        addScript(game, "PowerUpEffect", 'd', " : MonoBehaviour {\npublic int kind = 1;\n}\n");
        addPrefab(game, "MendingShot", 'b', "public float speed = 2;", componentWith('d'));
        const QByteArray members =
            "public float maxSpeed = 3;\npublic float fireDelay = 2;\npublic GameObject shot;";
        addPrefab(game, "Raider", 'c', members, "  shot: " + prefabReference('a'));
        addPrefab(game, "Tender", 'e', members, "  shot: " + prefabReference('b'));
        VERIFY_CONTAINS(game.import().out, "Tender.prefab");
        QCOMPARE(game.ships(), QStringList{"Raider"});
    }

    void aPickupThatCanBeShotIsNoShip()
    {
        const GameCopy game;
        addScript(game, "MendingPickUp", 'd', " : MonoBehaviour {\npublic int kind = 1;\n}\n");
        const QByteArray members = "public float health = 9;\npublic float maxSpeed = 3;";
        addPrefab(game, "Raider", 'c', members);
        addPrefab(game, "Toolbox", 'e', members, componentWith('d'));
        VERIFY_CONTAINS(game.import().out, "Toolbox.prefab");
        QCOMPARE(game.ships(), QStringList{"Raider"});
    }

    void aGunThatFiresOnlyAtPickupsGetsNoMount_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("isArmed");
        const auto row = [](const char* name, const char* code, bool isArmed) {
            QTest::newRow(name) << QByteArray(code) << isArmed;
        };
        row("by its tag", R"(if (Ready() && seen.tag == "PowerUp") Fire();)", false);
        row("within", R"(if (seen.CompareTag("Pickup")) { if (Ready()) Fire(); })", false);
        row("at the player", R"(if (seen.CompareTag("Player")) Fire();)", true);
        row("at either", R"(if (seen.tag == "Pickup" || seen.tag == "Player") Fire();)", true);
        row("at all else", R"(if (!seen.CompareTag("Pickup")) Fire();)", true);
        row("otherwise", R"(if (seen.CompareTag("Pickup")) Wait(); else Fire();)", true);
        row("also by the clock", R"(if (seen.CompareTag("Pickup")) Fire(); if (Ready()) Fire();)", true);
    }

    void aGunThatFiresOnlyAtPickupsGetsNoMount()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const bool, isArmed);
        const GameCopy game;
        addBolt(game);
        addPrefab(game, "Raider", 'c',
                  "public float health = 9;\npublic float maxSpeed = 3;\npublic GameObject shot;\n"
                  "void Fire() => Instantiate(shot);\nvoid Update() {\n" +
                      code + "\n}",
                  "  shot: " + prefabReference('a'));
        QCOMPARE(QString(game.import().out).contains("fires only at pickups"), !isArmed);
        QCOMPARE(game.weaponsOf("Raider").size(), isArmed ? 1 : 0);
    }

    void aRateThatNothingReadsMakesNoGun()
    {
        for (const bool isRead : {false, true}) {
            const GameCopy game;
            addPrefab(
                game, "Raider", 'c',
                QByteArray("public float health = 9;\npublic float speed = 3;\npublic float fireRate = 2;\n"
                           "void Update() {\ntransform.Translate(way * speed * Time.deltaTime);\n") +
                    (isRead ? "next = Time.time + fireRate;\n}" : "}"));
            QCOMPARE(QString(game.import().out).contains("no script reads its rate of fire"), !isRead);
            QCOMPARE(game.weaponsOf("Raider").size(), isRead ? 1 : 0);
        }
    }

    void aPoolOnTheShipIsNoSecondGun()
    {
        const GameCopy game;
        addBolt(game);
        addScript(game, "Store", 'd',
                  " : MonoBehaviour {\npublic GameObject bullet;\n"
                  "public GameObject GetBullet() {\nreturn Instantiate(bullet);\n}\n}\n");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9;\npublic float maxSpeed = 3;\nvoid Start() {\n"
                  "InvokeRepeating(\"Fire\", 1f, 4f);\n}\nvoid Fire() {\nStore.instance.GetBullet();\n}",
                  componentWith('d') + "  bullet: " + prefabReference('a'));
        game.import();
        QCOMPARE(game.weaponsOf("Raider"), QStringList{"raider_bolt"});
        QCOMPARE(game.value("gun.fire_rate", "raider_bolt"), 0.25);
    }

    void aScriptTakesNoRateFromOneThatFiresAnotherShot()
    {
        const GameCopy game;
        addBolt(game);
        addPrefab(game, "Shell", 'b', "public float speed = 9; public float damage = 8;");
        addScript(game, "Mortar", 'd', " : MonoBehaviour {\npublic GameObject shell;\n}\n");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9;\npublic float maxSpeed = 3;\npublic float fireDelay = 4;\npublic "
                  "GameObject shot;",
                  "  shot: " + prefabReference('a') + componentWith('d') +
                      "  shell: " + prefabReference('b'));
        QCOMPARE(auditIn(game.import()).filter("fire_rate"),
                 QStringList{"missing raider_mortar gun.fire_rate"});
    }

    void aShotThatOnlyAPickupBringsGetsNoMount()
    {
        const GameCopy game;
        addBody(game, "slug", "var speed = 500\nvar damage = 70\n");
        addArmedRaider(
            game,
            "var slug = preload(\"res://slug.tscn\")\nfunc _process(delta):\n\tadd_child(bullet.instance())\n"
            "func pick_up(item):\n\tadd_child(slug.instance())\n");
        VERIFY_CONTAINS(game.import().out, "only once another script unlocks it");
        QCOMPARE(game.weaponsOf("raider"), QStringList{"raider_bullet"});
    }

    void aRockWithTheEnemiesScriptIsNoShip()
    {
        const GameCopy game;
        addBolt(game);
        const QByteArray members = "public float health = 9;\npublic float maxSpeed = 3;\npublic float "
                                   "fireRate = 2;\npublic GameObject shot;";
        addPrefab(game, "Raider", 'c', members, "  shot: " + prefabReference('a'));
        addPrefab(game, "Asteroid", 'd', "");
        game.replace("Assets/Asteroid.prefab", QByteArray(31, 'd'), QByteArray(31, 'c'));
        addPrefab(game, "ArmedMeteor", 'e', members, "  shot: " + prefabReference('a'));
        VERIFY_CONTAINS(game.import().out, "Asteroid.prefab");
        QCOMPARE(game.ships(), (QStringList{"ArmedMeteor", "Raider"}));
    }
};

TEST_SUITE(FalseGunTest)
#include "false_gun_test.moc"
