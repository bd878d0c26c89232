#pragma once

#include "analysis/goals/tuner.h"
#include "goals/goal_list.h"

#include <QDialog>

class QListWidget;
class QProgressBar;

namespace driftlab {

/// Chooses the knobs that the tuner may touch, and previews what it finds.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    /// `linked` are the knobs that a push would take into the game, if it has any. The `edited` ship's knobs
    /// are preferred.
    TuneDialog(Parameters preset, std::vector<GoalStatus> goals, KeySet linked, const Id& edited,
               QWidget* parent);

    std::vector<Key> chosenKnobs() const;

    void showProgress(double share);
    void showTuning(const Tuning& tuning);

signals:
    void knobsChanged();

private:
    void listKnobs(const Id& edited);
    QString labelOf(const Key& knob) const;
    QString verdictOn(const Tuning& tuning) const;

    Parameters m_preset;
    std::vector<GoalStatus> m_goals;
    KeySet m_linked;
    std::vector<Key> m_knobs; ///< by row of the list
    QListWidget* m_knobList;
    QLabel* m_verdict;
    QLabel* m_changes;
    GoalList* m_goalList;
    QProgressBar* m_progress;
    QPushButton* m_apply = nullptr;
};

} // namespace driftlab
