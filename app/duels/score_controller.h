#pragma once

#include "duels/score_card.h"
#include "jobs/job_runner.h"
#include "shell/session.h"
#include "style/side_panel.h"

namespace driftlab {

/// Shows above the outcomes how the edited ship scores against its opponent, and its edge.
class ScoreController : public QObject {
    Q_OBJECT

public:
    ScoreController(Session& session, SidePanel& panel);

    /// Whether a first score is still to come. It goes on being refined after that.
    bool isBusy() const { return m_card->isVisible() && (m_isDue || m_shownRequest != m_request); }

signals:
    void pairWanted(const driftlab::Id& ship, const driftlab::Id& rival);

private:
    struct RoughAnswer {
        std::uint64_t request = 0;
        Matchup matchup;
        DuelScore score;
    };

    struct Answer {
        DuelScore score;
        std::optional<Matchup> finished; ///< once the score is known as well as it will be
    };

    const ShipDefinition& rival() const;
    void poll();
    void ask();
    void refine(const Matchup& plain);
    void findEdge(const Matchup& matchup, const DuelScore& score);

    const Document* m_document;
    DuelCache* m_cache;
    ScoreCard* m_card;
    std::pair<Id, Id> m_pair;
    bool m_isDue = true;
    std::uint64_t m_shownRequest = 0;
    std::uint64_t m_request = 0; ///< the newest
    JobRunner<RoughAnswer> m_roughRunner;
    JobRunner<Answer> m_runner;
    JobRunner<std::optional<Edge>> m_edgeRunner;
};

} // namespace driftlab
