#pragma once

#include "shell/actions.h"
#include "shell/session.h"
#include "traces/matching.h"

namespace driftlab {

/// Fits a ship to a trace of the real game, shows the result, and applies it if the designer agrees.
class MatchController : public QObject {
    Q_OBJECT

public:
    MatchController(Session& session, QWidget& window, QSettings& settings, const Menus& menus);

    /// `flown` has the numbers that the game had, where they were not those of its files.
    void match(Trace trace, Id ship, const GameNumbers& flown = {});

signals:
    void announced(const QString& message);

private:
    void browse();

    Session* m_session;
    QWidget* m_window;
    QSettings* m_settings;
};

} // namespace driftlab
