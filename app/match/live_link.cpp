#include "match/live_link.h"

#include "formats/text/wording.h"

#include <QNetworkProxy>
#include <QTcpSocket>
#include <QUuid>

using namespace std::chrono_literals;

namespace driftlab {
namespace {

constexpr qint64 longestMessage = 320;         ///< bytes
constexpr qint64 mostUnread = qint64{1} << 16; ///< bytes; beyond that the peer has to wait
constexpr auto timeToGreet = 60s;              ///< a game may connect, and then load its first scene

std::optional<double> numberInMessage(const QByteArray& word)
{
    constexpr double greatest = 1e12;
    bool isNumber = false;
    const double number = word.toDouble(&isNumber);
    return isNumber && std::abs(number) <= greatest ? std::optional(number) : std::nullopt;
}

std::optional<TraceRow> rowInMessage(const QByteArrayList& words)
{
    std::vector<double> numbers;
    for (const QByteArray& word : words.mid(1))
        if (const auto number = numberInMessage(word))
            numbers.push_back(*number);
    if (words.size() != 8 || numbers.size() != 7)
        return std::nullopt;
    const auto axis = [&numbers](std::size_t place) { return std::clamp(numbers[place], -1.0, 1.0); };
    return TraceRow{numbers[0], {numbers[1], numbers[2]}, numbers[3], {axis(4), axis(5)}, axis(6)};
}

} // namespace

LiveLink::LiveLink(std::size_t fields)
    : m_token(QUuid::createUuid().toByteArray(QUuid::Id128)), m_fields(fields)
{
    connect(&m_server, &QTcpServer::newConnection, this, [this] {
        while (QTcpSocket* peer = m_server.nextPendingConnection())
            admit(*peer);
    });
    m_server.setProxy(QNetworkProxy::NoProxy);
    m_server.listen(QHostAddress::LocalHost);
}

bool LiveLink::isConnected() const
{
    return m_game != nullptr && m_game->state() == QAbstractSocket::ConnectedState;
}

void LiveLink::setNumber(std::size_t field, double number)
{
    if (isConnected() && std::isfinite(number)) {
        m_game->write(
            QByteArray::fromStdString("set " + std::to_string(field) + ' ' + numberText(number) + '\n'));
        m_game->flush();
    }
}

void LiveLink::admit(QTcpSocket& peer)
{
    peer.setReadBufferSize(mostUnread);
    connect(&peer, &QTcpSocket::readyRead, this, [this, &peer] { readFrom(peer); });
    QTimer::singleShot(timeToGreet, &peer, [this, &peer] {
        if (&peer != m_game)
            peer.deleteLater();
    });
}

void LiveLink::readFrom(QTcpSocket& peer)
{
    bool isSound = true;
    while (isSound && (peer.canReadLine() || peer.bytesAvailable() > longestMessage)) {
        const QByteArray line = peer.readLine(longestMessage);
        isSound = line.endsWith('\n') &&
                  (&peer == m_game ? takeMessage(line.chopped(1).split(' ')) : takeGreeting(peer, line));
    }
    if (isSound)
        return;
    peer.abort();
    if (&peer == m_game)
        emit broken();
    else
        peer.deleteLater();
}

bool LiveLink::takeGreeting(QTcpSocket& peer, const QByteArray& line)
{
    if (m_game != nullptr || line != "hello " + m_token + '\n')
        return false;
    m_game = &peer;
    m_game->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_server.close();
    emit greeted();
    return true;
}

bool LiveLink::takeMessage(const QByteArrayList& words)
{
    if (words[0] == "ship" && words.size() == 2) {
        emit shipReported(QString::fromUtf8(QByteArray::fromPercentEncoding(words[1])).simplified());
        return true;
    }
    if (words[0] == "row") {
        const std::optional<TraceRow> row = rowInMessage(words);
        if (row)
            emit rowArrived(*row);
        return row.has_value();
    }
    if (words[0] != "field" || words.size() != 4)
        return false;
    bool isIndex = false;
    const std::size_t field = words[1].toUInt(&isIndex);
    const qsizetype state = QByteArrayList{"unseen", "live", "fixed"}.indexOf(words[2]);
    const std::optional<double> number = numberInMessage(words[3]);
    if (!isIndex || field >= m_fields || state < 0 || !number)
        return false;
    emit fieldReported(field, static_cast<FieldState>(state), *number);
    return true;
}

} // namespace driftlab
