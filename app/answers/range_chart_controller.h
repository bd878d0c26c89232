#pragma once

#include "analysis/solo.h"
#include "document/document.h"
#include "jobs/job_runner.h"
#include "shell/actions.h"
#include "shell/refresh_clock.h"
#include "style/side_panel.h"
#include "sweeps/plot_view.h"

class QLabel;

namespace driftlab {

/// Charts the hit rate of the edited ship's chosen gun against range, on each kind of opponent, for as long
/// as the chart is in sight.
class RangeChartController : public QObject {
    Q_OBJECT

public:
    RangeChartController(const Document& document, ThreadPool& pool, const RefreshClock& clock,
                         SidePanel& panel, const Menus& menus);

    bool isBusy() const { return isDue() || m_runner.isBusy(); }

private:
    bool isDue() const { return m_view->isVisible() && m_solo && m_charted != m_solo; }
    void follow();
    void poll();

    const Document* m_document;
    PlotView* m_view;
    QLabel* m_subject;
    QLabel* m_note;
    std::optional<Solo> m_solo; ///< none for a ship with no gun
    std::optional<Solo> m_charted;
    JobRunner<Plot> m_runner;
};

} // namespace driftlab
