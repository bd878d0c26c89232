#pragma once

#include "duels/matrix_controller.h"
#include "duels/story_panel.h"

namespace driftlab {

/// Tells why the chosen pair scores as it does, and puts one of its duels in the view.
class StoryController : public QObject {
    Q_OBJECT

public:
    StoryController(Session& session, MatrixController& matrix, SidePanel& side);

    bool isBusy() const { return m_runner.isBusy() || m_isRecording; }

signals:
    /// A duel is about to be flown, and the view should be on show.
    void viewWanted();

private:
    struct Story {
        Matchup matchup;
        DuelReport report;
        std::optional<Prospects> prospects;
    };

    void ask();
    void poll();
    void watch(DuelResult result);
    void fly();
    void show(Scenario duel);

    Session* m_session;
    MatrixController* m_matrix;
    StoryPanel* m_panel;
    std::optional<Story> m_story;
    bool m_isRecording = false; ///< a duel is being flown at full speed, to be replayed
    JobRunner<Story> m_runner;
};

} // namespace driftlab
