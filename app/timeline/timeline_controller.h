#pragma once

#include "shell/actions.h"
#include "timeline/timeline_bar.h"
#include "timeline/transport_controller.h"

namespace driftlab {

/// Scrubbing, the range, the switches of a re-fly, and saving the flight.
class TimelineController : public QObject {
    Q_OBJECT

public:
    TimelineController(Document& document, Simulation& simulation, Transport& transport,
                       const TransportController& actions, TimelineBar& bar, QSettings& settings,
                       const Menus& menus);

    /// What the keys do to a flight that is looping, or paused in the past. May be empty.
    QString notice() const;

signals:
    void announced(const QString& message);

private:
    /// Returns the one that steps back.
    QAction* addMoves(QMenu& menu);
    void addRangeActions(QMenu& menu);

    void saveFlight();

    Document* m_document;
    Simulation* m_simulation;
    Transport* m_transport;
    TimelineBar* m_bar;
};

} // namespace driftlab
