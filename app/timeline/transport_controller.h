#pragma once

#include "shell/actions.h"
#include "timeline/timeline_bar.h"
#include "timeline/transport.h"

namespace driftlab {

/// The actions that pause, step, restart, loop and set the time scale. They show the Transport's state.
class TransportController : public QObject {
    Q_OBJECT

public:
    TransportController(Transport& transport, const Menus& menus);

    /// `stepBack` goes among the buttons.
    void addTo(TimelineBar& bar, QAction* stepBack) const;

private:
    void addTimeScales(Transport& transport);

    const Transport* m_transport;
    QAction* m_pause;
    QAction* m_step;
    QAction* m_restart;
    QAction* m_loop;
    QMenu* m_timeScales;
};

} // namespace driftlab
