#pragma once

#include "arena/arena_view.h"
#include "shell/actions.h"
#include "style/side_panel.h"
#include "timeline/tally_table.h"
#include "timeline/transport.h"

namespace driftlab {

/// Shows why shots missed: the totals, and the one that the user has chosen, which it follows through a
/// re-fly.
class MissController : public QObject {
    Q_OBJECT

public:
    MissController(Simulation& simulation, Transport& transport, ArenaView& view, SidePanel& panel,
                   const Menus& menus);

signals:

    void announced(const QString& message);

private:
    void showFrame(const std::shared_ptr<const Frame>& frame);
    void choose(const std::optional<ShotOutcome>& outcome);
    void pick(const std::optional<ShotOutcome>& outcome);
    void chooseNextMiss(bool forward);

    Simulation* m_simulation;
    Transport* m_transport;
    ArenaView* m_view;
    SidePanel* m_panel;
    TallyTable* m_table;
    std::optional<ShotOutcome> m_chosen;
    double m_tickSeconds = 0;
    std::shared_ptr<const Review> m_review = std::make_shared<const Review>();
};

} // namespace driftlab
