#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

using namespace driftlab;
using namespace driftlab::testing;

/// What a script works out of a field is followed, or else the audit names it.
class ScriptArithmeticTest : public QObject {
    Q_OBJECT

    static QByteArray flyingAt(const QByteArray& speed)
    {
        return "transform.Translate(Vector3.down * " + speed + " * Time.deltaTime);\n";
    }

    static void addFlier(const GameCopy& game, const QByteArray& members, const QByteArray& values = {})
    {
        addPrefab(game, "Flier", 'a', "public float health = 9;\n" + members, values);
    }

    static bool doubtsSpeed(const Result& imported)
    {
        return auditIn(imported).contains("implausible Flier ship.max_speed");
    }

private slots:
    void arithmeticOnASpeed_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<double>("speed");
        QTest::addColumn<bool>("isDoubted");
        const auto row = [](const char* name, const QByteArray& update, double speed, bool isDoubted,
                            const QByteArray& start = {}) {
            QTest::newRow(name) << QByteArray("void Start() {\n" + start + "}\nvoid Update() {\n" + update +
                                              '}')
                                << speed << isDoubted;
        };
        const QByteArray plain = flyingAt("speed");
        const QByteArray halved = flyingAt("(speed / 2)");
        row("plain", plain, 8, false);
        row("halved", halved, 4, false);
        row("scaled from the left", flyingAt("0.75f * this.speed"), 6, false);
        row("turned round", flyingAt("speed * -1"), 8, false);
        row("halved, tested and stopped", "if (speed > 0)\n" + halved + "if (Hit())\nspeed = 0;\n", 4, false);
        row("halved at times", "if (Turning())\n" + halved + "else\n" + plain, 8, false);
        row("two factors", "if (Turning())\n" + halved + "else\n" + flyingAt("speed * 3"), 8, true);
        row("scaled into a variable", "float pace = speed * 3;\n" + flyingAt("pace"), 8, true);
        row("times a field", flyingAt("speed * haste"), 20, false);
        row("times a field and a number", flyingAt("this.haste * speed / 2"), 10, false);
        row("times a direction", flyingAt("speed * way"), 8, false);
        row("times a field at times", "if (Turning())\n" + flyingAt("speed * haste") + "else\n" + plain, 8,
            false);
        row("over a field", flyingAt("speed / haste"), 8, true);
        row("times a field into a variable", "float pace = speed * haste;\n" + flyingAt("pace"), 8, true);
        row("with a number added", flyingAt("(speed + 2)"), 8, true);
        row("by chance", flyingAt("speed * Random.Range(0.2f, 1f)"), 8, true);
        row("top of a range", flyingAt("pace"), 8, true, "pace = Random.Range(1, speed);\n");
        row("middle of a range", flyingAt("pace"), 8, false,
            "pace = Random.Range(speed - give, speed + give);\n");
        row("cut off", "speed = Mathf.Clamp(speed, 0, 5f);\n" + plain, 8, true);
        row("within its bounds", "speed = Mathf.Clamp(speed, 0, 50f);\n" + plain, 8, false);
        row("scaled at the start", plain, 8, true, "speed *= Level.hardness;\n");
        row("turned round at the start", plain, 8, false, "speed *= -1;\n");
    }

    void arithmeticOnASpeed()
    {
        QFETCH(const QByteArray, code);
        QFETCH(const double, speed);
        QFETCH(const bool, isDoubted);
        const GameCopy game;
        addFlier(game, "public float speed = 8;\npublic float haste = 2.5f;\npublic int way = -1;\n" + code);
        const Result imported = game.import();
        QCOMPARE(game.value("ship.max_speed", "Flier"), speed);
        QCOMPARE(doubtsSpeed(imported), isDoubted);
        QCOMPARE(QString(imported.out).contains("works another number out of"), isDoubted);
    }

    void aPushUndoesTheFactor()
    {
        const GameCopy game;
        addFlier(game, "public float speed = 8;\nvoid Update() {\n" + flyingAt("speed / 2") + '}');
        game.import();
        game.edit("ship.max_speed", "Flier", 5);
        game.push();
        QVERIFY(game.read("Assets/Flier.cs").contains("speed = 10;"));
    }

    void anAnswerSettlesTheDoubt()
    {
        const GameCopy game;
        addFlier(game, "public float speed = 8;\nvoid Update() {\n" + flyingAt("(speed + 2)") + '}');
        QVERIFY(!doubtsSpeed(game.import({"--map", "Flier.speed + 2=ship.max_speed"})));
        QCOMPARE(game.value("ship.max_speed", "Flier"), 10);
    }

    void aDelayThatIsStretchedIsDoubted()
    {
        const GameCopy game;
        addArmedRaider(game, "var fire_delay = 2\nfunc attack():\n\ttimer.start(fire_delay + randf())\n");
        VERIFY_CONTAINS(game.import().out, "raider.gd, line 7: the script works another number out of");
    }

    void aRangeInATableThatAnotherScriptDrawsFromGivesItsMean()
    {
        const GameCopy game;
        addPrefab(game, "Flier", 'a', "public Stats stats;",
                  "  stats:\n    health: 9\n    minimumSpeed: 2\n    maximumSpeed: 7\n");
        game.write("Assets/Pilot.cs", "class Pilot {\nvoid Launch() {\n"
                                      "pace = Random.Range(stats.minimumSpeed, stats.maximumSpeed);\n}\n}\n");
        QVERIFY(!doubtsSpeed(game.import()));
        QCOMPARE(game.value("ship.max_speed", "Flier"), 4.5);
    }

    void aNumberThatClampsAVelocityIsTheTopSpeed()
    {
        const GameCopy game;
        addFlier(game, "public float speed = 40;\nvoid FixedUpdate() {\nrb.velocity += way * speed;\n"
                       "rb.velocity = Vector2.ClampMagnitude(rb.velocity, 6f);\n}");
        game.import();
        QCOMPARE(game.value("ship.max_speed", "Flier"), 6);
    }

    void aTopSpeedThatNoThrustLeadsUpToIsDoubted()
    {
        for (const bool hasThrust : {false, true}) {
            const GameCopy game;
            addFlier(game, QByteArray(hasThrust ? "public float acceleration = 3;\n" : "") +
                               "public float baseSpeed = 4;\npublic float maxSpeed = 9;\nvoid Update() {\n"
                               "pace = Mathf.Clamp(baseSpeed * boost, 0, maxSpeed);\n" +
                               flyingAt("pace") + '}');
            QCOMPARE(QString(game.import().out).contains("may be only a limit or a boost"), !hasThrust);
        }
    }

    void aSpeedOfZeroBesideAnotherIsDoubted()
    {
        for (const bool hasAnother : {false, true}) {
            const GameCopy game;
            addFlier(game, QByteArray(hasAnother ? "public float sweepSpeed = 2;\n" : "") +
                               "public float speed = 0;\nvoid Update() {\n" + flyingAt("speed") + '}');
            addPrefab(game, "Fighter", 'b', "", "  speed: 3\n");
            game.replace("Assets/Fighter.prefab", QByteArray(31, 'b'), QByteArray(31, 'a'));
            QCOMPARE(auditIn(game.import()).contains("missing Flier ship.max_speed"), hasAnother);
        }
    }

    void aSpinWhoseWayIsDrawnIsDoubted()
    {
        for (const auto& [side, spins] :
             {std::pair("Random.Range(0, 2)", true), std::pair("SideOf(prey)", false)}) {
            const GameCopy game;
            addFlier(
                game,
                QByteArray(
                    "public float maxSpeed = 3;\npublic float turnSpeed = 90;\nvoid Start() {\nside = ") +
                    side +
                    ";\n}\nvoid Update() {\nif (side == 0) {\n"
                    "transform.Rotate(0, 0, turnSpeed * Time.deltaTime);\n} else {\n"
                    "transform.Rotate(0, 0, -turnSpeed * Time.deltaTime);\n}\n}\n"
                    "void Die() {\nturnSpeed = 0;\n}");
            QCOMPARE(QString(game.import().out).contains("only spins something"), spins);
        }
    }

    void aRateOfTurnOfZeroIsDoubted()
    {
        const GameCopy game;
        addFlier(game, "public float maxSpeed = 3;\npublic float turnSpeed = 0;");
        addPrefab(game, "Fighter", 'b', "", "  turnSpeed: 90\n");
        game.replace("Assets/Fighter.prefab", QByteArray(31, 'b'), QByteArray(31, 'a'));
        QCOMPARE(auditIn(game.import()).filter("turn_rate"), QStringList{"missing Flier ship.turn_rate"});
    }

    void aDamageThatIsNotGivenToTheShotIsDoubted()
    {
        for (const bool isGiven : {false, true}) {
            const GameCopy game;
            addPrefab(game, "Bolt", 'b', "public float speed = 9; public float damage = 4;");
            addFlier(game,
                     QByteArray("public float maxSpeed = 3;\npublic float baseWeaponDamage = 15;\npublic "
                                "GameObject shot;\n"
                                "void Fire() {\nvar made = Instantiate(shot);\n") +
                         (isGiven ? "made.damage = baseWeaponDamage;\n}" : "}"),
                     "  shot: " + prefabReference('b'));
            const Result imported = game.import();
            QCOMPARE(game.value("gun.damage", "flier_bolt"), 15);
            QCOMPARE(auditIn(imported).contains("implausible flier_bolt gun.damage"), !isGiven);
        }
    }

    void aSpawnersSpeedIsNotItsShips()
    {
        const GameCopy game;
        addPrefab(game, "Fighter", 'a', "public float health = 9;\npublic float speed = 20;");
        game.replace("Assets/Fighter.cs", "Fighter", "BulletSpawner");
        for (const char* ending : {".cs", ".cs.meta"})
            QVERIFY(QDir(game.folder() + "/Assets")
                        .rename(QString("Fighter") + ending, QString("BulletSpawner") + ending));
        QVERIFY(auditIn(game.import()).contains("missing Fighter ship.max_speed"));
    }

    void aCountOfShotsWithAWaitBetweenIsDoubtedAsPellets()
    {
        const GameCopy game;
        addPrefab(game, "Bolt", 'b', "public float speed = 9; public float damage = 4;");
        addPrefab(game, "Flier", 'a',
                  "public float health = 9;\npublic float maxSpeed = 3;\npublic int shotCount = 4;\npublic "
                  "GameObject shot;\n"
                  "IEnumerator Attack() {\nfor (int i = 0; i < shotCount; i++) {\nInstantiate(shot);\n"
                  "yield return new WaitForSeconds(1f / shotCount);\n}\n}",
                  "  shot: " + prefabReference('b'));
        QVERIFY(auditIn(game.import()).contains("implausible flier_bolt gun.pellets"));
    }

    void aSpeedThatOnlyTurnsItsObjectIsNone()
    {
        const GameCopy game;
        addArmedRaider(game);
        game.replace("bullet.gd", "7\n", "7\nfunc _process(delta):\n\trotation += speed * delta\n");
        QVERIFY(auditIn(game.import()).contains("missing raider_bullet gun.muzzle_velocity"));
    }

    void theSizeOfAGaugeIsNoThrust()
    {
        for (const bool pushes : {false, true}) {
            const GameCopy game;
            addFlier(game,
                     QByteArray("public float maxSpeed = 3;\npublic float thrusterMax = 70;\n"
                                "void Start() {\nlevel = thrusterMax;\n}\nvoid Update() {\nlevel -= 2;\n") +
                         (pushes ? "rb.AddForce(transform.up * level);\n}" : "bar.Show(level);\n}"));
            QCOMPARE(auditIn(game.import()).contains("missing Flier ship.thrust"), !pushes);
            QCOMPARE(game.value("ship.thrust", "Flier") == 70, pushes);
        }
    }

    void aSpeedThatABoostPutsInPlaceIsNoThrust()
    {
        const GameCopy game;
        addFlier(game, "public float speed = 3;\npublic float thrusterSpeed = 70;\nvoid Update() {\n" +
                           flyingAt("speed") + "if (Boosting())\nspeed = thrusterSpeed;\n}");
        QVERIFY(auditIn(game.import()).contains("missing Flier ship.thrust"));
    }

    void aDirectionThatIsLongerThanOneIsDoubted()
    {
        for (const auto& [steps, isDoubted] : {std::pair("way.x -= 2", true), std::pair("way.x -= 1", false),
                                               std::pair("way.x -= 2\n\tway = way.normalized()", false)}) {
            const GameCopy game;
            addBody(game, "raider",
                    QByteArray("var health = 9\nvar speed = 100\nfunc _process(delta):\n\t") + steps +
                        "\n\tmove_and_slide(way * speed)\n");
            QCOMPARE(QString(game.import().out).contains("works another number out of"), isDoubted);
        }
    }

    void aRangeWhoseUnitIsAGuessIsNotSaidToBeUnfollowed()
    {
        const GameCopy game;
        addFlier(
            game,
            "public float maxSpeed = 3;\npublic float minShootRate = 1;\npublic float maxShootRate = 3;\n"
            "IEnumerator Attack() {\nrate = Random.Range(minShootRate, maxShootRate);\n"
            "yield return new WaitForSeconds(rate);\n}");
        VERIFY_CONTAINS(game.import().out, "Its unit is a guess");
        QCOMPARE(game.value("gun.fire_rate", "flier_gun"), 0.5);
    }
};

TEST_SUITE(ScriptArithmeticTest)
#include "script_arithmetic_test.moc"
