#pragma once

#include "jobs/job_runner.h"
#include "shell/actions.h"
#include "shell/session.h"
#include "waves/difficulty_chart.h"
#include "waves/wave_table.h"

#include <QDialog>

class QLabel;
class QPushButton;

namespace driftlab {

class LevelSearch;
class NameBox;

/// The wave table above the difficulty curve. It floats beside the main window, so that the curve can follow
/// the sliders, and flies nothing while it is closed.
class WavesWindow : public QDialog {
    Q_OBJECT

public:
    /// Puts the action that opens it in the Analyse menu. The window itself is made when it is first wanted.
    static void offer(Session& session, const Menus& menus, QWidget& parent,
                      std::function<void()> showFlight);

    WavesWindow(Session& session, QWidget& parent);

    /// What is on show.
    const Difficulty& difficulty() const { return m_difficulty; }

signals:
    void viewWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void layOut();
    void connectControls();
    TrialPlan plan() const;
    std::size_t chosenWave() const;
    void reconsider();
    void measure();
    void poll();
    void showDifficulty(Difficulty difficulty);
    void refreshControls();
    void flyFromChosenWave();
    void watchDeath(std::size_t curve, std::size_t wave);
    void fly(Scenario scenario);

    Session* m_session;
    WaveModel m_model;
    WaveTable* m_table;
    DifficultyChart* m_chart;
    NameBox* m_figure;
    QPushButton* m_fly;
    QPushButton* m_draw;
    LevelSearch* m_search;
    QLabel* m_message;
    QLabel* m_findings;
    QLabel* m_status;

    Cast m_cast; ///< that the curve is of
    Difficulty m_difficulty;
    bool m_isDue = true;             ///< the curve is out of date, and is not being measured
    bool m_isCurrent = false;        ///< what is on show is of the present values
    std::optional<Range> m_watching; ///< s; what to loop over, once a death has been flown
    JobRunner<Difficulty> m_curves;
};

} // namespace driftlab
