#pragma once

#include "analysis/fit/trace.h"

#include <QTcpServer>
#include <QTimer>

namespace driftlab {

/// Driftlab's end of the connection to presets/export/live/link.gd. It listens on loopback only, and takes
/// the one peer that knows the token. It drops a peer that sends anything but these lines:
///
///     hello TOKEN
///     row TIME X Y ROTATION RIGHT UP STRAFE
///     ship NAME                     four times a second; percent-encoded, and empty if there is none
///     field INDEX STATE NUMBER
///
/// It sends only `set INDEX NUMBER`.
class LiveLink : public QObject {
    Q_OBJECT

public:
    enum class FieldState : std::uint8_t {
        Unseen, ///< nothing in the game has had it so far
        Live,
        Fixed, ///< the game does not let it be set
    };

    explicit LiveLink(std::size_t fields);

    /// 0 if it could not listen, or no longer does.
    quint16 port() const { return m_server.serverPort(); }
    QHostAddress address() const { return m_server.serverAddress(); }
    const QByteArray& token() const { return m_token; }

    bool isConnected() const;

    /// It does nothing unless the game is connected.
    void setNumber(std::size_t field, double number);

signals:
    void greeted();
    void rowArrived(const driftlab::TraceRow& row);
    void shipReported(const QString& name);
    void fieldReported(std::size_t field, driftlab::LiveLink::FieldState state, double number);
    /// The game has sent something that is no message, and has been dropped.
    void broken();

private:
    void admit(QTcpSocket& peer);
    void readFrom(QTcpSocket& peer);
    bool takeGreeting(QTcpSocket& peer, const QByteArray& line);
    bool takeMessage(const QByteArrayList& words);

    QTcpServer m_server;
    QByteArray m_token;
    std::size_t m_fields;
    QTcpSocket* m_game = nullptr; ///< a child of the server
};

} // namespace driftlab
