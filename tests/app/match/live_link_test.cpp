#include "match/live_flight.h"
#include "match/live_link.h"
#include "support/suites.h"

#include <QSignalSpy>
#include <QTcpSocket>
#include <QTest>

using namespace driftlab;

class LiveLinkTest : public QObject {
    Q_OBJECT

    static void send(QTcpSocket& game, const LiveLink& link, const QByteArray& bytes)
    {
        game.connectToHost(link.address(), link.port());
        QVERIFY(game.waitForConnected());
        game.write(bytes);
    }

private slots:
    void theModelStartsAfreshAfterADeath()
    {
        const ShipParameters model{.thrust = 100, .maxSpeed = 1000};
        LiveFlight flight;
        for (const double start : {0.0, 5.0})
            for (int tick = 0; tick <= 10; ++tick)
                flight.add({.time = start + tick * 0.1, .position = {tick, 0}, .stick = {1, 0}}, model);
        QCOMPARE(flight.review()->ghostSamples.back().velocity.x, 100.0);
    }

    void onlyTheGameWithTheTokenIsHeard()
    {
        LiveLink link(1);
        QCOMPARE(link.address(), QHostAddress(QHostAddress::LocalHost));
        QVERIFY(link.token() != LiveLink(1).token());
        std::vector<TraceRow> rows;
        connect(&link, &LiveLink::rowArrived, this, [&rows](const TraceRow& row) { rows.push_back(row); });
        const QByteArray row = "row 1.5 10 -20 0.25 1 -1 0\n";
        for (const QByteArray& bytes : {QByteArray("hello stale\n" + row), row, QByteArray(1000, 'h')}) {
            QTcpSocket stranger;
            send(stranger, link, bytes);
            QTRY_COMPARE(stranger.state(), QAbstractSocket::UnconnectedState);
        }
        QVERIFY(rows.empty() && !link.isConnected());

        QTcpSocket game;
        send(game, link, "hello " + link.token() + '\n' + row);
        QTRY_COMPARE(rows.size(), 1U);
        QVERIFY((rows[0] == TraceRow{1.5, {10, -20}, 0.25, {1, -1}, 0}));
        QCOMPARE(link.port(), 0);
        link.setNumber(0, 2.5);
        QTRY_VERIFY(game.canReadLine());
        QCOMPARE(game.readLine(), "set 0 2.5\n");
    }

    void aGameThatSendsAnythingElseIsDropped_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        for (const char* line :
             {"score 12", "row 1 2 3", "row 1 nan 3 4 0 0 0", "field 1 live 5", "field 0 happy 5", ""})
            QTest::addRow("\"%s\"", line) << QByteArray(line).append('\n');
        QTest::newRow("a long line") << QByteArray("ship ").append(1000, 'a');
    }

    void aGameThatSendsAnythingElseIsDropped()
    {
        QFETCH(QByteArray, bytes);
        LiveLink link(1);
        const QSignalSpy broken(&link, &LiveLink::broken);
        QTcpSocket game;
        send(game, link, "hello " + link.token() + "\nfield 0 live 5\n" + bytes);
        QTRY_COMPARE(game.state(), QAbstractSocket::UnconnectedState);
        QCOMPARE(broken.size(), 1);
    }
};

TEST_SUITE(LiveLinkTest)
#include "live_link_test.moc"
