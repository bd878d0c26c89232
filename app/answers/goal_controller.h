#pragma once

#include "answers/outcome_controller.h"
#include "files/file_stamp.h"
#include "formats/preset/references.h"
#include "goals/goal_list.h"

namespace driftlab {

/// Edits the preset's goals, keeps their verdicts up to date, and tunes for them.
class GoalController : public QObject {
    Q_OBJECT

public:
    GoalController(Document& document, ThreadPool& pool, std::shared_ptr<DuelCache> duels,
                   const RefreshClock& clock, const OutcomeController& outcomes, SidePanel& panel,
                   const Menus& menus);

    /// A goal whose scenario cannot be read is among them, without one.
    std::span<const Criterion> criteria() const { return m_measurer.criteria(); }

    bool isBusy() const { return m_measurer.isBusy(); }

    /// Judges the goals again if a scenario file of theirs has changed, gone or appeared.
    void checkScenarioFiles();

signals:
    /// Also emitted when the parameters change.
    void criteriaChanged();

private:
    void reload();
    void readScenariosAgain();
    void judge();
    void refresh();
    void edit(std::size_t index);
    void remove(std::size_t index);
    void tuneGoals();

    Document* m_document;
    std::shared_ptr<DuelCache> m_duels;
    ThreadPool* m_pool;
    const RefreshClock* m_clock;
    const OutcomeController* m_outcomes;
    SidePanel* m_panel;
    GoalList* m_list;
    QLabel* m_hint;
    QAction* m_tune = nullptr;
    QToolButton* m_runTrials;
    std::vector<GoalStatus> m_goals;
    ScenarioCache m_scenarios;
    std::map<QString, FileStamp>
        m_stamps; ///< of each scenario file that a goal has named, from before it was read
    Measurer m_measurer;
};

} // namespace driftlab
