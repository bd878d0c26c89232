#pragma once

#include "charts/chart_row.h"
#include "shell/actions.h"
#include "timeline/transport.h"

#include <QElapsedTimer>

namespace driftlab {

/// Plots the flight, less often than the view is drawn, and exports the charts.
class ChartController : public QObject {
    Q_OBJECT

public:
    /// Puts its charts side by side in `strip`.
    ChartController(Simulation& simulation, Transport& transport, const RefreshClock& clock, QWidget& strip,
                    const Menus& menus);

    using GameReview = std::function<std::shared_ptr<const Review>()>;

    /// Puts a running game's speed in place of the flight's velocity, or with null puts that back. It asks
    /// for the review when it next plots.
    void showGame(GameReview review);

signals:
    void announced(const QString& message);

private:
    StripChart* addChart(ChartSpec spec, const char* name, const QString& exportText, QMenu& menu);

    void plotIfDue();
    void exportCsv(StripChart& chart);

    Simulation* m_simulation;
    Transport* m_transport;
    ChartRow* m_row;
    StripChart* m_velocity = nullptr;
    StripChart* m_gameVelocity;
    std::shared_ptr<const Review> m_unplotted;
    GameReview m_unplottedGame;
    QElapsedTimer m_sincePlot;
    QElapsedTimer m_sinceGamePlot;
};

} // namespace driftlab
