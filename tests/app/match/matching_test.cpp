#include "formats/files.h"
#include "links/exchange.h"
#include "match/match_dialog.h"
#include "support/files/engines.h"
#include "support/suites.h"
#include "support/traces.h"
#include "support/window_test.h"
#include "traces/live_run.h"

#include <QDialogButtonBox>
#include <QDirIterator>
#include <QLabel>
#include <QLineSeries>
#include <QPushButton>
#include <QTableWidget>
#include <QToolButton>

using namespace driftlab;
using namespace driftlab::testing;

namespace {

constexpr int patienceWithGodot = 60'000; ///< ms

QMap<QString, QByteArray> digestsUnder(const QString& folder)
{
    QMap<QString, QByteArray> digests;
    for (QDirIterator files(folder, QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString path = files.next();
        digests[path] = fileDigest(path);
    }
    return digests;
}

} // namespace

class MatchingTest : public WindowTest {
    Q_OBJECT

    /// Waits for the fit, keeps its verdict and the values that it lists, and takes it if it can.
    void takeNextFit()
    {
        onNextDialog<MatchDialog>([this](MatchDialog& dialog) {
            const auto& verdict = child<QLabel>("verdict", &dialog);
            const bool hasEnded =
                QTest::qWaitFor([&] { return verdict.text() != "Fitting…"; }, patienceWithGodot);
            m_verdict = verdict.text();
            const auto& table = child<QTableWidget>({}, &dialog);
            for (int row = 0; row < table.rowCount(); ++row)
                m_verdict += '\n' + table.item(row, 0)->text() + ": " + table.item(row, 2)->text();
            if (hasEnded)
                child<QDialogButtonBox>({}, &dialog).button(QDialogButtonBox::Ok)->click();
            if (dialog.isVisible())
                dialog.reject();
        });
    }

    /// A copy of tests/engines/skiff, linked to the open preset, and a Godot that runs it with no window.
    void linkToSkiff(bool wasOpenedInGodot)
    {
        copyProject(engineSources + "skiff", scratch().filePath("game"));
        if (wasOpenedInGodot)
            QVERIFY(QDir(scratch().path()).mkpath("game/.godot"));
        const QString godot =
            scratch().write("godot", "#!/bin/sh\nexport XDG_DATA_HOME=\"$0.data\" "
                                     "XDG_CONFIG_HOME=\"$0.data\" XDG_CACHE_HOME=\"$0.data\"\nexec '" +
                                         godot4Program().toUtf8() + "' --headless --fixed-fps 60 \"$@\"\n");
        QVERIFY(QFile::setPermissions(godot, QFile::ReadOwner | QFile::ExeOwner));
        settings().setValue("godot/program", godot);

        Preset preset;
        preset.links = {{Key("ship.thrust"), "game/skiff.gd", "engine_power"},
                        {Key("ship.turn_rate"), "game/skiff.gd", "torque"},
                        {Key("ship.reverse_thrust"), "game/skiff.gd", "REVERSE_SHARE"},
                        {Key("ship.hull"), "game/skiff.gd", "HULL"},
                        {.parameter = Key("ship.drag"),
                         .file = "game/skiff.tscn",
                         .field = ".:linear_damp",
                         .offset = 0.1}};
        const QString path = scratch().filePath("preset.json");
        saveFile(path, pull(preset, path).preset);
        document().open(path, loadFile(path));
    }

    QString gameStatus() const { return child<QLabel>("game_status").text(); }

    /// The greatest speed on the chart from that time on, or 0 if it has not yet got `seconds` beyond it.
    double peakOnChart(int series, double from, double seconds) const
    {
        const QList<QPointF> points = pointsOnChart(series);
        double peak = 0;
        for (const QPointF& point : points)
            peak =
                point.x() >= from && points.last().x() >= from + seconds ? std::max(peak, point.y()) : peak;
        return peak;
    }

    QList<QPointF> pointsOnChart(int series) const
    {
        return qobject_cast<QLineSeries*>(child<StripChart>("game_velocity").chart()->series().at(series))
            ->points();
    }

    QString m_verdict;

private slots:
    void aTraceChangesTheShipInOneStepOrNotAtAll()
    {
        SKIP_UNDER_SANITIZERS();
        const GameRule fly =
            ruleOf({.thrust = 480, .maxSpeed = 320, .steering = Steering::Nose, .turnRate = 140});
        Trace trace = traceOf(fly, {.seconds = 12});
        open(Preset());
        const auto match = [&] {
            chooseInNextFileDialog(scratch().write("trace.csv", QByteArray::fromStdString(csvOf(trace))));
            takeNextFit();
            trigger("match_my_game");
        };
        match();
        VERIFY_CONTAINS(m_verdict, "flies like your game");
        VERIFY_CONTAINS(m_verdict, "Turn rate: 140");
        QCOMPARE(document().editedShip().ship.maxSpeed, 320.0);
        document().undoStack().undo();
        QVERIFY(document().parameters() == Parameters());

        for (TraceRow& row : trace.rows)
            row.position.y += 100 * row.time * row.time;
        match();
        VERIFY_CONTAINS(m_verdict, "No: ");
        QVERIFY(document().parameters() == Parameters());
    }

    void aRealGameIsRecordedFittedAndTunedLive()
    {
        SKIP_UNDER_SANITIZERS();
        SKIP_WITHOUT(Engine::Godot4);
        linkToSkiff(true);
        const auto untouched = digestsUnder(scratch().filePath("game"));
        trigger("show_roster");
        trigger("run_in_godot");
        QVERIFY(child<QLabel>("game_status").isVisible());
        QTRY_VERIFY_WITH_TIMEOUT(peakOnChart(0, 0, 16) > 0, patienceWithGodot);
        VERIFY_CONTAINS(gameStatus(), "Following “Player”");
        QCOMPARE(child<QLabel>("game_warning").text(),
                 "These act only after a push and a new run: Reverse thrust.");

        takeNextFit();
        click(child<QToolButton>("fit_flight"));
        VERIFY_CONTAINS(m_verdict, "flies like your game");
        const ShipParameters fitted = document().editedShip().ship;
        QCOMPARE(fitted.thrust, 600.0);
        QCOMPARE(fitted.drag, 1.5);
        QCOMPARE(fitted.dragLaw, DragLaw::Godot);
        QCOMPARE(fitted.turnDamping, 5.0);
        COMPARE_WITHIN(fitted.turnRate, 3 / radiansPerDegree, 0.1);
        QVERIFY(planPush(document().preset(), document().path(FileKind::Preset)).changes.empty());

        // Each life of 7.2 s has another ship. In 2.4 s of thrust it gets to 97% of thrust over drag.
        for (const auto& [key, value, peak] :
             {std::tuple("ship.thrust", 1200, 783), std::tuple("ship.drag", 3, 400)}) {
            document().setParameter({Key(key), static_cast<double>(value)}, Document::Gesture::Single);
            QTest::qWait(300);
            const double from = pointsOnChart(0).last().x() + 8;
            QTRY_VERIFY_WITH_TIMEOUT(peakOnChart(0, from, 8) > 0, patienceWithGodot);
            COMPARE_WITHIN(peakOnChart(0, from, 8), peak, 8);
            COMPARE_WITHIN(peakOnChart(1, from, 8), peak, 8);
        }

        click(child<QToolButton>("stop_game"));
        VERIFY_CONTAINS(gameStatus(), "has quit");
        QCOMPARE(digestsUnder(scratch().filePath("game")), untouched);
        planPush(document().preset(), document().path(FileKind::Preset)).write();
        VERIFY_CONTAINS(scratch().read("game/skiff.gd"), "engine_power: float = 1200.0");
    }

    void aCopyThatAShipHasMadeIsTunedToo()
    {
        SKIP_UNDER_SANITIZERS();
        SKIP_WITHOUT(Engine::Godot4);
        linkToSkiff(true);
        trigger("run_in_godot");
        QTRY_VERIFY_WITH_TIMEOUT(child<QToolButton>("fit_flight").isEnabled(), patienceWithGodot);
        document().setParameter({Key("ship.thrust"), 777}, Document::Gesture::Single);
        QTRY_VERIFY_WITH_TIMEOUT(gameStatus().contains("has quit"), patienceWithGodot);
    }

    void troubleInTheGameIsToldAndLosesNothing_data()
    {
        QTest::addColumn<double>("hull"); // by which the game knows what to do
        QTest::addColumn<QString>("told");
        QTest::newRow("a crash") << 1.0 << "has crashed";
        QTest::newRow("a hang") << 2.0 << "not answering";
        QTest::newRow("it quits, from a copy") << 3.0 << "has quit";
    }

    void troubleInTheGameIsToldAndLosesNothing()
    {
        SKIP_UNDER_SANITIZERS();
        SKIP_WITHOUT(Engine::Godot4);
        QFETCH(double, hull);
        QFETCH(QString, told);
        linkToSkiff(hull != 3);
        const auto untouched = digestsUnder(scratch().filePath("game"));
        trigger("run_in_godot");
        QTRY_VERIFY_WITH_TIMEOUT(child<QToolButton>("fit_flight").isEnabled(), patienceWithGodot);
        document().setParameter({Key("ship.hull"), hull}, Document::Gesture::Single);
        QTRY_VERIFY_WITH_TIMEOUT(gameStatus().contains(told), patienceWithGodot);
        QCOMPARE(document().editedShip().ship.hull, hull);
        QVERIFY(child<QToolButton>("fit_flight").isEnabled());
        QCOMPARE(digestsUnder(scratch().filePath("game")), untouched);
    }

    void aGodotThatCannotStartIsAskedForAgain()
    {
        linkToSkiff(true);
        settings().setValue("godot/program", scratch().filePath("absent"));
        trigger("run_in_godot");
        QTRY_VERIFY(gameStatus().contains("could not start"));
        QCOMPARE(settings().value("godot/program", "unset").toString(), "");
    }
};

TEST_SUITE(MatchingTest)
#include "matching_test.moc"
