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

signals:
    void announced(const QString& message);

private:
    StripChart* addChart(ChartSpec spec, const char* name, const QString& exportText, QMenu& menu);

    void plotIfDue();
    void exportCsv(StripChart& chart);

    Simulation* m_simulation;
    Transport* m_transport;
    ChartRow* m_row;
    std::shared_ptr<const Review> m_unplotted;
    QElapsedTimer m_sincePlot;
};

} // namespace driftlab
