#pragma once

#include "analysis/waves/wave_search.h"
#include "jobs/job_runner.h"
#include "shell/session.h"

#include <QWidget>

class QPushButton;

namespace driftlab {

class NameBox;

/// A row of controls that looks for the counts, or a knob's value, which give the curve that has been drawn.
/// One skill's result is applied, and those of the three standard skills together are only listed.
class LevelSearch : public QWidget {
    Q_OBJECT

public:
    explicit LevelSearch(Session& session);

    /// Any search that is going on no longer holds.
    void ask(const TrialPlan& plan, WantedCurve wanted);
    bool isBusy() const { return m_runner.isBusy(); }

signals:
    void started();
    void concluded(const QString& message);

private:
    void toggle();
    void poll();
    void take(const std::vector<Level>& levels);

    Document* m_document;
    NameBox* m_skill;
    NameBox* m_knob;
    QPushButton* m_find;
    TrialPlan m_plan;
    WantedCurve m_wanted;
    std::vector<Key> m_knobs; ///< those that m_knob lists after the counts
    JobRunner<std::vector<Level>> m_runner;
};

} // namespace driftlab
