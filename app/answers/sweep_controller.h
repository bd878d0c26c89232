#pragma once

#include "document/document.h"
#include "jobs/job_runner.h"
#include "shell/actions.h"
#include "shell/refresh_clock.h"
#include "style/side_panel.h"
#include "sweeps/plot_view.h"
#include "sweeps/sweep_form.h"

class QLabel;

namespace driftlab {

/// Runs a sweep, shows it as it fills in, adopts its cells, and exports it.
class SweepController : public QObject {
    Q_OBJECT

public:
    SweepController(Document& document, ThreadPool& pool, std::shared_ptr<DuelCache> duels,
                    const RefreshClock& clock, SidePanel& panel, QWidget& home, const Menus& menus);

    bool isBusy() const { return m_runner.isBusy(); }

signals:
    void announced(const QString& message);

private:
    void start();
    void collect();
    void refresh();
    QString status() const;
    void adopt(std::size_t cell);

    void exportCsv();
    void exportPng();

    Document* m_document;
    std::shared_ptr<DuelCache> m_duels;
    SweepForm* m_form;
    PlotView* m_view;
    QLabel* m_status;
    QAction* m_cancel = nullptr;
    QList<QAction*> m_exports;

    QString m_subject; ///< whose sweep it is, for its picture
    SweepPlan m_plan;  ///< with no metric until there has been a sweep
    std::vector<Measurement> m_cells;
    JobRunner<std::vector<Measurement>> m_runner;
};

} // namespace driftlab
