#pragma once

#include "analysis/goals/solver.h"
#include "answers/outcome_table.h"
#include "document/document.h"
#include "jobs/job_runner.h"
#include "shell/actions.h"
#include "shell/refresh_clock.h"
#include "style/side_panel.h"

class QLabel;
class QToolButton;

namespace driftlab {

class SolverBar;

/// Keeps the outcomes of the preset and of A up to date, and solves for one that is typed.
class OutcomeController : public QObject {
    Q_OBJECT

public:
    /// The keyboard goes back to `home` when the user is done with a field.
    OutcomeController(Document& document, ThreadPool& pool, const RefreshClock& clock, SidePanel& panel,
                      QWidget& home, QSettings& settings, const Menus& menus);

    /// The outcomes that are shown at first are those that answer to these.
    void followSliders(std::vector<Key> sliders);

    /// What the panel shows for the metric, if that is for the same ships. Else it has no value.
    Measurement measurementOf(const MetricSpec& metric, const Cast& cast) const;

    bool isBusy() const
    {
        return m_present.isBusy() || m_pinned.isBusy() || m_solver.isBusy() || m_comparer.isBusy();
    }

signals:
    void announced(const QString& message);

private:
    using Answer = std::pair<Problem, Solution>;

    struct Comparison {
        QString markdown;
        QString announcement;
    };

    void addSections();
    OutcomeTable& tableOf(OutcomeGroup group) const { return *m_tables[static_cast<std::size_t>(group)]; }
    void measure(Measurer& measurer, const std::shared_ptr<const Parameters>& parameters);
    void measurePresent();
    void measurePinned();
    void collect();
    void refresh();
    void showTrialStatus();
    void toggleTrials();
    void openSolver(const MetricSpec* metric, double wanted);
    std::vector<Key> knobsFor(const MetricSpec& metric) const;
    void solveWith(std::vector<Key> knobs);
    void applySolution();
    void closeSolver();
    void copyComparison();

    Document* m_document;
    SidePanel* m_panel;
    QWidget* m_home;
    std::array<OutcomeTable*, 3> m_tables; ///< by group
    QLabel* m_trialStatus;
    QToolButton* m_trialButton;
    QToolButton* m_showAll;
    QLabel* m_hint;
    OutcomeChoice m_choice;
    SolverBar* m_solverBar;
    Measurer m_present;
    Measurer m_pinned;
    bool m_trialsWereAskedFor = false;

    JobRunner<Answer> m_solver;
    std::optional<Problem> m_problem; ///< while the solver's bar is open
    std::optional<Answer> m_answer;
    bool m_appliesOnArrival = false;

    JobRunner<Comparison> m_comparer;
};

} // namespace driftlab
