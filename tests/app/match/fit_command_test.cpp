#include "formats/files.h"
#include "links/exchange.h"
#include "support/checks.h"
#include "support/command.h"
#include "support/files/scratch.h"
#include "support/suites.h"
#include "support/traces.h"
#include "traces/trace_file.h"

using namespace driftlab;
using namespace driftlab::testing;

namespace {

/// Twelve seconds, at 60 Hz, of a ship that gains 480 u/s each second up to 320.
QByteArray shortFlight(std::uint64_t seed, double gravity = 0)
{
    const GameRule fly =
        ruleOf({.thrust = 480, .maxSpeed = 320, .steering = Steering::Nose, .turnRate = 140});
    const GameRule pulled = [&](ShipMotion& ship, Vec2 stick, double time, double dt) {
        ship.velocity.y -= gravity * dt;
        fly(ship, stick, time, dt);
    };
    return QByteArray::fromStdString(
        csvOf(traceOf(pulled, {.seconds = 12, .seed = seed, .isYDown = true, .isInRadians = true})));
}

QByteArray withColumnsReversed(const QByteArray& sheet)
{
    QByteArray reversed;
    for (const QByteArray& line : sheet.trimmed().split('\n')) {
        QByteArrayList cells = line.split(',');
        std::ranges::reverse(cells);
        reversed += cells.join(',') + '\n';
    }
    return reversed;
}

} // namespace

class FitCommandTest : public QObject {
    Q_OBJECT

private slots:
    void itWritesWhatItFindsAndLeavesNothingToPush()
    {
        SKIP_UNDER_SANITIZERS();
        const Scratch scratch;
        scratch.write("ship.gd", "var acceleration = 8.0\nvar spin = 2.44346\nvar top = 250\n");
        Preset preset;
        preset.parameters.ships.push_back({.id = "dart", .ship = {.strafeThrust = 0.3}});
        preset.links = {{Key("ship.thrust", "dart"), "ship.gd", "acceleration"},
                        {Key("ship.turn_rate", "dart"), "ship.gd", "spin"},
                        {Key("ship.max_speed", "dart"), "ship.gd", "top"}};
        const QString path = scratch.filePath("preset.json");
        saveFile(path, pull(preset, path).preset);
        const QByteArray before = scratch.read("preset.json");
        const QStringList command{"fit",  path,      scratch.write("a.csv", shortFlight(1)), "--ship",
                                  "dart", "--check", scratch.write("b.csv", shortFlight(2))};

        VERIFY_CONTAINS(run(command).out, "its link's scale is 60");
        QCOMPARE(scratch.read("preset.json"), before);

        const Result result = run(command + QStringList{"--write", "--json"});
        QCOMPARE(result.status, 0);
        const Json json = result.json();
        QCOMPARE(json["values"]["dart:ship.thrust"], Json(480));
        QCOMPARE(json["values"]["dart:ship.steering"], Json("nose"));
        QCOMPARE(std::ranges::count(json["unknown"], Json("dart:ship.strafe_thrust")), 1);
        QCOMPARE_LT(json["check_error"].get<double>(), 1e-3);
        QCOMPARE(json["scales"][2]["plain"], Json(false));

        const Preset written = loadPreset(path);
        QCOMPARE(written.parameters.player(), ShipDefinition{.id = playerId});
        QCOMPARE(written.parameters.ships[1].ship.strafeThrust, 0.3);
        QCOMPARE(written.parameters.rules.world.tickRate, 60.0);
        QCOMPARE(written.links[0].scale, 60.0);
        COMPARE_NEAR(written.links[1].scale, 180 / std::numbers::pi);
        QCOMPARE(written.links[2].scale, 1.28);
        QVERIFY(planPush(written, path).changes.empty());
    }

    void aNoChangesNothing_data()
    {
        QTest::addColumn<bool>("isOnlyTheCheck");
        QTest::newRow("the trace") << false;
        QTest::newRow("the second trace") << true;
    }

    void aNoChangesNothing()
    {
        SKIP_UNDER_SANITIZERS();
        QFETCH(bool, isOnlyTheCheck);
        const Scratch scratch;
        const QString path = scratch.write("preset.json", presetText());
        const QString strange = scratch.write("strange.csv", shortFlight(1, 300));
        const Result result =
            run({"fit", path, isOnlyTheCheck ? scratch.write("plain.csv", shortFlight(2)) : strange,
                 "--check", strange, "--write", "--json"});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "It is worst from");
        QCOMPARE(result.json()["values"], Json::object());
        QCOMPARE(scratch.read("preset.json"), presetText());
    }

    void aTraceIsReadAsAnySheetIs()
    {
        const Scratch scratch;
        const QByteArray plain = shortFlight(1);
        const Trace expected = loadTrace(scratch.write("plain.csv", plain));
        QCOMPARE_GE(expected.rows.size(), 720U);
        const auto with = [&plain](const char* from, const char* to) {
            return QByteArray(plain).replace(from, to);
        };
        const QString text = plain;
        for (const QByteArray& variant :
             {with(",", "\t"), with(",", ";").replace('.', ','), with("\n", "\r\n"), plain.toUpper(),
              withColumnsReversed(plain),
              QByteArray("\xEF\xBB\xBF# my game\n" + with("t,x,", "Time (s), X ,")),
              QByteArray(plain + "12.1,nan,nan,0,0,0\n12.2,31.5,4"),
              QByteArray(QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(text))})
            QVERIFY2(loadTrace(scratch.write("variant.csv", variant)) == expected, variant.left(80));
    }

    void badTracesAreRefusedByTheirCause_data()
    {
        QTest::addColumn<QByteArray>("trace");
        QTest::addColumn<QString>("cause");
        const auto rows = [](int count, double step, const QByteArray& rest) {
            QByteArray text = "t,x,y,rotation,thrust,turn\n";
            for (int row = 0; row < count; ++row)
                text += QByteArray::number(row * step, 'f', 2) + rest + '\n';
            return text;
        };
        QTest::newRow("a column") << shortFlight(1).replace("turn", "spin") << "no column \"turn\"";
        QTest::newRow("twice") << shortFlight(1).replace("rotation", "X") << "two columns named \"x\"";
        QTest::newRow("a word") << QByteArray(rows(20, 0.02, ",0,0,0,0,0") + "1,5,left,0,0,0\n") << "line 22";
        QTest::newRow("an input") << rows(20, 0.02, ",0,0,0,100,0") << "from -1 to 1";
        QTest::newRow("milliseconds") << rows(20, 20, ",0,0,0,0,0") << "in seconds";
        QTest::newRow("backward") << rows(20, -0.02, ",0,0,0,0,0") << "t goes back";
        QTest::newRow("short") << rows(3, 0.02, ",0,0,0,0,0") << "too few rows";
        QTest::newRow("still") << rows(200, 0.02, ",0,0,0,1,0") << "never flies";
        QTest::newRow("long") << rows(mostTraceRows + 1, 0.02, ",0,0,0,0,0") << "limit of 100000";
    }

    void badTracesAreRefusedByTheirCause()
    {
        QFETCH(QByteArray, trace);
        QFETCH(QString, cause);
        const Scratch scratch;
        const Result result =
            run({"fit", scratch.write("preset.json", presetText()), scratch.write("trace.csv", trace)});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, "trace.csv");
        VERIFY_CONTAINS(result.err, cause);
    }
};

TEST_SUITE(FitCommandTest)
#include "fit_command_test.moc"
