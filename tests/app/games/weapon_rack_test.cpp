#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Ships that name their weapons in a list of enums.
class WeaponRackTest : public QObject {
    Q_OBJECT

    /// Pea is number 1 and Fan number 10, which Unity writes with a letter.
    static void addWeapons(const GameCopy& game)
    {
        addPrefab(game, "Bullet", 'a', "public float lifetime = 3;");
        const QByteArray members = "public WeaponType type;\npublic GameObject shot;\npublic float damage;\n"
                                   "public float fireDelay = 0.5f;\npublic float projectileSpeed = 30;\n";
        const QByteArray shot = "  shot: " + prefabReference('a');
        addPrefab(game, "Pea", 'b', members, "  type: 1\n  damage: 2\n" + shot);
        addPrefab(game, "Fan", 'd', members + "public int projectilesNum = 3;",
                  "  type: 10\n  damage: 5\n" + shot);
        for (const char* weapon : {"Assets/Pea.prefab", "Assets/Fan.prefab"})
            game.replace(weapon, "--- !u!50 &3\nRigidbody2D:\n  m_GameObject: {fileID: 1}\n", "");
    }

private slots:
    void eachWeaponTakesTheShipsNumbersAtItsPlace()
    {
        const GameCopy game;
        addWeapons(game);
        addPrefab(game, "Raider", 'c',
                  "public float health = 9;\npublic float maxSpeed = 3;\npublic WeaponType[] arms;\n"
                  "public float[] enemyFireDelay;\npublic int projectilesNum;",
                  "  arms: 010000000a000000\n  enemyFireDelay:\n  - 2\n  - 4\n  projectilesNum: 7\n");
        game.import();
        QCOMPARE(game.weaponsOf("Raider"), (QStringList{"raider_pea", "raider_fan_2"}));
        QCOMPARE(game.value("gun.damage", "raider_pea"), 2);
        QCOMPARE(game.value("gun.fire_rate", "raider_pea"), 0.5);
        QCOMPARE(game.value("gun.pellets", "raider_pea"), 1);
        QCOMPARE(game.value("gun.damage", "raider_fan_2"), 5);
        QCOMPARE(game.value("gun.fire_rate", "raider_fan_2"), 0.25);
        QCOMPARE(game.value("gun.pellets", "raider_fan_2"), 7);
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_fan_2"), 30);
        QCOMPARE(game.value("gun.pellets", "Fan"), 3);

        game.edit("gun.fire_rate", "raider_fan_2", 0.125);
        game.push();
        QVERIFY(game.read("Assets/Raider.prefab").contains("  - 2\n  - 8\n"));
    }

    void aWeaponTakesNothingFromAScriptThatFiresAnotherShot()
    {
        const GameCopy game;
        addWeapons(game);
        addPrefab(game, "Shell", 'e', "public float damage = 8;");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9;\npublic float maxSpeed = 3;\npublic WeaponType[] arms;",
                  "  arms: 01000000\n--- !u!114 &5\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n"
                  "  moveSpeed: 3\n  explosionRadius: 10\n  shell: " +
                      prefabReference('e'));
        game.import();
        QCOMPARE(game.weaponsOf("Raider"), (QStringList{"Pea", "raider_shell"}));
        QCOMPARE(game.value("gun.blast_radius", "Pea"), 0);
        QCOMPARE(game.value("gun.blast_radius", "raider_shell"), 10);
    }

    void aListIsTheLoadoutUnlessTheShipNamesOneToStartWith()
    {
        const GameCopy game;
        addWeapons(game);
        const QByteArray members =
            "public float health = 9;\npublic float maxSpeed = 3;\npublic List<WeaponType> arms;\n";
        addPrefab(game, "Raider", 'c', members, "  arms: 0100000001000000\n");
        addPrefab(game, "Scout", 'e', members + "public WeaponType first;",
                  "  arms: 0100000001000000\n  first: 10\n");
        game.import();
        QCOMPARE(game.weaponsOf("Raider"), (QStringList{"Pea", "Pea"}));
        QCOMPARE(game.weaponsOf("Scout"), QStringList{"Fan"});
    }

    void aCatalogueArmsItsShipWithOneWeapon_data()
    {
        QTest::addColumn<QByteArray>("use");
        QTest::addColumn<int>("mounts");
        QTest::newRow("all fire") << QByteArray("foreach (var each in arms)\neach.Fire();") << 2;
        QTest::newRow("all by index") << QByteArray("for (int i = 0; i < 2; i++)\narms[i].Fire();") << 2;
        QTest::newRow("filed by kind")
            << QByteArray("foreach (var each in arms)\nbyKind[each.kind] = each;") << 1;
        QTest::newRow("the one in use") << QByteArray("arms[current].Fire();") << 1;
    }

    void aCatalogueArmsItsShipWithOneWeapon()
    {
        QFETCH(const QByteArray, use);
        QFETCH(const int, mounts);
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float speed = 9; public float damage = 4;");
        const QByteArray shot = "    shot: " + prefabReference('a');
        addPrefab(
            game, "Raider", 'c',
            "public float health = 9;\npublic float maxSpeed = 3;\npublic Arm[] arms;\nvoid Update() {\n" +
                use + "\n}",
            "  arms:\n  - kind: 1\n    fireDelay: 2\n" + shot + "  - kind: 2\n    fireDelay: 4\n" + shot);
        const Result imported = game.import();
        QCOMPARE(imported.json()["weapons"].size(), 2);
        QCOMPARE(game.weaponsOf("Raider").size(), mounts);
        QCOMPARE(game.value("gun.fire_rate", game.weaponsOf("Raider").at(0)), 0.5);
        QCOMPARE(QString(imported.out).contains("picks from the list"), mounts == 1);
    }
};

TEST_SUITE(WeaponRackTest)
#include "weapon_rack_test.moc"
