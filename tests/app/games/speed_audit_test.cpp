#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// A speed in the wrong unit of time is named, whatever made it so.
class SpeedAuditTest : public QObject {
    Q_OBJECT

    static void checkAudit(const GameCopy& game, double factor)
    {
        const QStringList doubts = auditIn(game.import()).filter("implausible");
        QCOMPARE(doubts.filter("ship.max_speed").size(), factor == 1 ? 0 : 1);
        QCOMPARE(doubts.filter("gun.muzzle_velocity").size(), factor == 1 ? 0 : 1);
    }

    static void addRows()
    {
        QTest::addColumn<double>("factor");
        QTest::newRow("right") << 1.0;
        QTest::newRow("too fast") << 50.0;
        QTest::newRow("too slow") << 0.02;
    }

    static void addGodotShip(const GameCopy& game, double speed, const QByteArray& nodes = {})
    {
        addBody(game, "bullet", "var damage = 1\nvar speed = " + QByteArray::number(3 * speed) + '\n');
        addBody(game, "raider",
                "var health = 9\nvar shot = preload(\"res://bullet.tscn\")\nvar speed = " +
                    QByteArray::number(speed) + '\n',
                nodes);
    }

private slots:
    void besideGodotsWindow_data() { addRows(); }
    void besideGodotsWindow()
    {
        QFETCH(const double, factor);
        const GameCopy game;
        addGodotShip(game, 15 * factor);
        game.write("project.godot", "config_version=5\n[display]\nwindow/size/viewport_height=64\n");
        checkAudit(game, factor);
    }

    void besideWhatAZoomedCameraShows_data() { addRows(); }
    void besideWhatAZoomedCameraShows()
    {
        QFETCH(const double, factor);
        const GameCopy game;
        addGodotShip(game, 4000 * factor,
                     "[node name=\"Eye\" type=\"Camera2D\" parent=\".\"]\nzoom = Vector2(0.05, 0.05)\n");
        checkAudit(game, factor);
    }

    void besideUnitysCamera_data() { addRows(); }
    void besideUnitysCamera()
    {
        QFETCH(const double, factor);
        const GameCopy game;
        addPrefab(game, "Bullet", 'a', "public float damage = 1; public float speed;",
                  "  speed: " + QByteArray::number(10 * factor) + '\n');
        addPrefab(game, "Raider", 'c',
                  "public float health = 9; public float speed; public GameObject bullet;",
                  "  speed: " + QByteArray::number(4 * factor) + "\n  bullet: " + prefabReference('a'));
        addPrefab(game, "Eye", 'e', "",
                  "--- !u!20 &5\nCamera:\n  m_GameObject: {fileID: 1}\n  orthographic: 1\n  orthographic "
                  "size: 5\n");
        checkAudit(game, factor);
    }

    void besideTheShipWhereTheCameraSeesInPerspective_data()
    {
        QTest::addColumn<double>("factor");
        QTest::newRow("right") << 1.0;
        QTest::newRow("too fast") << 50.0;
    }

    void besideTheShipWhereTheCameraSeesInPerspective()
    {
        QFETCH(const double, factor);
        const GameCopy game;
        addGodotShip(game, 8 * factor,
                     "[node name=\"Eye\" type=\"Camera3D\" parent=\".\"]\n"
                     "[node name=\"Outline\" type=\"CollisionPolygon3D\" parent=\".\"]\n"
                     "polygon = PackedVector2Array(-1, -1, 1, -1, 0, 1)\n");
        checkAudit(game, factor);
    }

    void aShipThatDragHoldsBackIsNamedByItsThrust()
    {
        const GameCopy game;
        addBody(game, "raider", "var health = 9\nvar thrust = 4\nvar drag = 2\n");
        QVERIFY(auditIn(game.import()).contains("implausible raider ship.thrust"));
    }
};

TEST_SUITE(SpeedAuditTest)
#include "speed_audit_test.moc"
