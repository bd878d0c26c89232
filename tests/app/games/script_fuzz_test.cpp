#include "math/random.h"
#include "support/checks.h"
#include "support/files/games.h"
#include "support/suites.h"

#include <QRegularExpression>

using namespace driftlab;
using namespace driftlab::testing;

/// What an import reads from scripts' code and from the values that go with it, in games damaged at random.
class ScriptFuzzTest : public QObject {
    Q_OBJECT

    /// It has a ray, numbers in code, speeds in vectors, a burst, a held gun, and a weapon equipped by name.
    static QStringList addGodotGame(const GameCopy& game)
    {
        addArmedRaider(game,
                       "var shots = 3\nvar gap = 0.1\nfunc attack():\n\tfor i in range(shots):\n"
                       "\t\tadd_child(bullet.instantiate())\n\t\tawait get_tree().create_timer(gap).timeout\n"
                       "\t$ShootTimer.start(2)\n");
        addBody(game, "bullet",
                "var velocity = Vector2(0, -500)\nfunc _ready():\n\tdamage = 7\n"
                "\tawait get_tree().create_timer(1.5).timeout\n\tqueue_free()\n"
                "func _process(delta):\n\tif not damage: return\n\telif spent:\n\t\tdamage = 1\n"
                "\tmatch damage:\n\t\t7:\n\t\t\tglow()\n");
        addBody(game, "lancer",
                "var health = 9\nvar move_speed = Vector2(70, 70)\nvar damage = 4\nfunc _process(delta):\n"
                "\tif $Ray.is_colliding():\n\t\t$Ray.get_collider().take_damage(damage * delta)\n",
                "move_speed = Vector2(0, -80)\n[node name=\"Ray\" type=\"RayCast2D\" parent=\".\"]\n"
                "rotation = 0.5\ntarget_position = Vector2(0, -300)\n");
        game.write("arm.gd",
                   "class_name Arm\nvar scene = preload(\"res://bullet.tscn\")\nvar fire_delay = 2\n");
        addBody(game, "drone", "var health = 9\nvar speed = 50\nvar arm = Arm.new()\n");
        game.write("pea.tres",
                   "[gd_resource format=3]\n[resource]\nscript = null\nkey = \"pea\"\ndamage = 2\n"
                   "fire_rate = 3\nbullet_speed = 400\n");
        addBody(game, "hero",
                "var health = 9\nfunc _ready():\n\tequip(0, \"pea\")\nfunc _process(delta):\n"
                "\tposition += Input.get_vector() * 120 * delta\n");
        return {"raider.gd", "bullet.gd", "lancer.gd", "lancer.tscn",
                "arm.gd",    "drone.gd",  "pea.tres",  "hero.gd"};
    }

    /// It has a list of enums, a ray, numbers in code, a speed in a vector and a burst.
    static QStringList addUnityGame(const GameCopy& game)
    {
        addPrefab(game, "Bullet", 'a',
                  "public Vector2 velocity;\nvoid Start() {\ndamage = 2;\nDestroy(gameObject, 3f);\n}",
                  "  velocity: {x: 0, y: -12}\n");
        addPrefab(
            game, "Pea", 'b',
            "public WeaponType type;\npublic GameObject shot;\npublic float fireDelay = 2;\n"
            "enum Mode { Idle, Burst = 2 }\nMode mode = Mode.Burst;\nbool jammed;\nvoid LateUpdate() {\n"
            "if (jammed || count < 1) return;\nelse if (!jammed) Cool();\n"
            "switch (mode) {\ncase Mode.Burst: Volley(); break;\ndefault: break;\n}\n}\n"
            "public int count = 3;\nvoid Update() {\nnext = Time.time + fireDelay;\n}\n"
            "IEnumerator Volley() {\nfor (int i = 0; i < count; i++) {\nInstantiate(shot);\n"
            "yield return new WaitForSeconds(0.1f);\n}\n}",
            "  type: 10\n  shot: " + prefabReference('a'));
        game.replace("Assets/Pea.prefab", "Rigidbody2D", "AudioSource");
        addPrefab(game, "Raider", 'c',
                  "public float health = 9;\npublic float maxSpeed = 3;\npublic WeaponType[] arms;\n"
                  "public float[] fireDelay;",
                  "  arms: 0a0000000a000000\n  fireDelay:\n  - 2\n  - 4\n");
        addPrefab(
            game, "Lancer", 'd',
            "public float health = 9;\npublic float maxSpeed = 3;\npublic float reach = 8;\n"
            "public float minSpeed = 1;\nvoid Start() {\npace = Random.Range(minSpeed, maxSpeed);\n}\n"
            "public float turnRate = 9;\nvoid Update() {\nturnRate = Mathf.Clamp(turnRate, 0, 20f);\n"
            "if (seen.tag == \"Pickup\") Veer(2 * (this.turnRate / 4) * Time.deltaTime + 1);\n}\n"
            "void FixedUpdate() {\nvar hit = Physics2D.Raycast(place, way, reach);\nhit.TakeDamage(1);\n}");
        return {"Assets/Bullet.cs", "Assets/Bullet.prefab", "Assets/Pea.cs",   "Assets/Pea.prefab",
                "Assets/Raider.cs", "Assets/Raider.prefab", "Assets/Lancer.cs"};
    }

    static qsizetype anyBelow(qsizetype count, Random& random)
    {
        return static_cast<qsizetype>(random.uniform(0, static_cast<double>(count)));
    }

    /// Whole words and lines change, since a reader refuses most changes of bytes before any code is looked
    /// at.
    static QByteArray damaged(const QByteArray& bytes, Random& random)
    {
        static const QRegularExpression word(R"(\d[\w.]*|\w+)");
        static const QStringList oddities = {"",         "0",         "-1",      "1e308",
                                             "1e-320",   "1.2.3",     "7f",      "0x1F",
                                             "ffffffff", "0a0000000", "0.00001", "99999999999999999999",
                                             "é",        "\"\"",      "[]",      "\n"};
        QString text = QString::fromUtf8(bytes);
        QList<QRegularExpressionMatch> words;
        for (const QRegularExpressionMatch& match : word.globalMatch(text))
            words.insert(words.end(), match.captured().front().isDigit() ? 4 : 1, match);
        const QRegularExpressionMatch& chosen = words[anyBelow(words.size(), random)];
        QStringList lines = text.split(u'\n');
        const qsizetype line = anyBelow(lines.size(), random);
        const qsizetype kind = anyBelow(5, random);
        if (kind == 0)
            lines.removeAt(line);
        else if (kind == 1)
            lines.insert(anyBelow(lines.size(), random), QString(lines[line]));
        else
            lines = {text.replace(chosen.capturedStart(), chosen.capturedLength(),
                                  kind == 2 ? words[anyBelow(words.size(), random)].captured()
                                            : oddities[anyBelow(oddities.size(), random)])};
        return lines.join(u'\n').toUtf8();
    }

    /// Empty if the import works, names only lines that exist, and leaves nothing to push or to merge.
    static QString faultOf(const GameCopy& game)
    {
        QFile::remove(game.presetPath());
        const Result imported = game.import();
        if (imported.status != 0)
            return imported.err;
        const Json output = imported.json();
        for (const char* kind : {"ships", "weapons"})
            for (const Json& row : output[kind])
                for (const Json& origin : row["origins"])
                    if (origin.contains("line") &&
                        origin["line"].get<int>() >
                            game.read(QString::fromStdString(origin["file"].get<std::string>())).count('\n') +
                                1)
                        return QString::fromStdString(origin.dump());
        const Preset first = game.preset();
        if (const Result pushed = game.push(); pushed.status != 0 || !pushed.json()["changes"].empty())
            return pushed.out + pushed.err;
        const Result again = game.import();
        return again.status == 0 && game.preset().parameters == first.parameters ? QString()
                                                                                 : again.out + again.err;
    }

    static void fuzz(const GameCopy& game, const QStringList& files)
    {
        constexpr int rounds = 48;
        for (int round = 0; round < rounds; ++round) {
            Random random = Random().branch(round);
            const QString& file = files[round % files.size()];
            const QByteArray whole = game.read(file);
            game.write(file, damaged(damaged(whole, random), random));
            const QString fault = faultOf(game);
            QVERIFY2(fault.isEmpty(), qPrintable(file + u'\n' + game.read(file) + fault));
            game.write(file, whole);
        }
    }

private slots:
    void aDamagedGodotGameStillImports()
    {
        const GameCopy game;
        const QStringList files = addGodotGame(game);
        QCOMPARE(faultOf(game), QString());
        QCOMPARE(game.value("gun.magazine", "raider_bullet"), 3);
        QCOMPARE(game.value("gun.muzzle_velocity", "drone_arm"), 500);
        QCOMPARE(game.value("gun.lifetime", "drone_arm"), 1.5);
        QCOMPARE(game.value("beam.range", game.weaponsOf("lancer").at(0)), 300);
        QCOMPARE(game.weaponsOf("hero"), QStringList{"pea"});
        fuzz(game, files);
    }

    void aDamagedUnityGameStillImports()
    {
        const GameCopy game;
        const QStringList files = addUnityGame(game);
        QCOMPARE(faultOf(game), QString());
        QCOMPARE(game.weaponsOf("Raider"), (QStringList{"raider_pea", "raider_pea_2"}));
        QCOMPARE(game.value("gun.magazine", "raider_pea"), 3);
        QCOMPARE(game.value("gun.muzzle_velocity", "raider_pea"), 12);
        QCOMPARE(game.value("gun.damage", "raider_pea"), 2);
        QCOMPARE(game.value("beam.range", game.weaponsOf("Lancer").at(0)), 8);
        fuzz(game, files);
    }
};

TEST_SUITE(ScriptFuzzTest)
#include "script_fuzz_test.moc"
