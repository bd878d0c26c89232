#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// Ships that have no plain reference to each of their weapons.
class ArmingTest : public QObject {
    Q_OBJECT

private slots:
    void aShipMayNameItsWeaponByAnEnum()
    {
        const GameCopy game;
        addPrefab(game, "Bolt", 'a', "public float speed = 9; public float damage = 4;");
        addPrefab(game, "Spit", 'b', "public float speed = 5; public float damage = 2;");
        const auto addWeapon = [&game](const QByteArray& name, char guid, const QByteArray& values) {
            addPrefab(
                game, name, guid,
                "public WeaponType type;\npublic float fireDelay;\npublic GameObject playerShot, enemyShot;",
                values + "  playerShot: " + prefabReference('a') + "  enemyShot: " + prefabReference('b'));
            game.replace("Assets/" + name + ".prefab", "Rigidbody2D", "AudioSource");
        };
        addWeapon("Pea", 'c', "  type: 0\n  fireDelay: 0.5\n");
        addWeapon("Lance", 'd', "  type: 1\n  fireDelay: 2\n");
        addWeapon("Flak", 'e', "  type: 2\n  fireDelay: 4\n");
        const QByteArray ship = "public float health = 9; public float maxSpeed = 3;\npublic WeaponType "
                                "first;\npublic Team team;";
        addPrefab(game, "PlayerShip", '1', ship, "  first: 1\n  team: 2\n");
        addPrefab(game, "Raider", '2', ship, "  first: 0\n");
        addPrefab(game, "Drone", '3', ship, "  first: 7\n");
        const QStringList audit = auditIn(game.import());
        QCOMPARE(game.weaponsOf("PlayerShip"), QStringList{"Lance"});
        QCOMPARE(game.value("gun.fire_rate", "Lance"), 0.5);
        QCOMPARE(game.value("gun.damage", "Lance"), 4);
        QCOMPARE(game.weaponsOf("Raider"), QStringList{"Pea"});
        QCOMPARE(game.value("gun.damage", "Pea"), 2);
        QCOMPARE(game.value("gun.damage", "Flak"), 4);
        QVERIFY(audit.contains("missing Drone mounts"));
    }
};

TEST_SUITE(ArmingTest)
#include "arming_test.moc"
