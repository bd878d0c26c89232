#include "view/miss_controller.h"

#include "text/review_text.h"

namespace driftlab {
namespace {

using Rank = std::tuple<double, std::optional<WeaponKind>, std::uint64_t>;

/// In the order of their closest approaches, which is where the cursor is put for each.
Rank rankOf(const ShotOutcome& outcome)
{
    return {outcome.closest.time, outcome.weapon, outcome.serial};
}

} // namespace

MissController::MissController(Simulation& simulation, Transport& transport, ArenaView& view,
                               SidePanel& panel, const Menus& menus)
    : m_simulation(&simulation),
      m_transport(&transport),
      m_view(&view),
      m_panel(&panel),
      m_table(new TallyTable)
{
    panel.addSection("misses", tr("Hits and misses"), m_table);
    menus.timeline->addSeparator();
    connect(addAction(*menus.timeline, "previous_miss", tr("&Previous miss"), Qt::SHIFT | Qt::Key_J),
            &QAction::triggered, this, [this] { chooseNextMiss(false); });
    connect(addAction(*menus.timeline, "next_miss", tr("Next &miss"), Qt::Key_J), &QAction::triggered, this,
            [this] { chooseNextMiss(true); });
    connect(&simulation, &Simulation::flightFrameArrived, this, &MissController::showFrame);
    connect(&simulation, &Simulation::frameArrived, this, [this] {
        if (m_chosen && m_simulation->isPreviewing())
            choose(std::nullopt); // its mark does not belong in the preview
    });
    connect(&view, &ArenaView::shotOutcomeClicked, this, &MissController::pick);
}

void MissController::showFrame(const std::shared_ptr<const Frame>& frame)
{
    m_review = frame->review;
    m_tickSeconds = frame->clock.dt();
    m_table->showReview(*m_review);
    if (!m_chosen || m_review->progress)
        return;
    const auto same =
        std::ranges::find_if(m_review->outcomes, [chosen = *m_chosen](const ShotOutcome& outcome) {
            return outcome.weapon == chosen.weapon && outcome.serial == chosen.serial;
        });
    choose(same == m_review->outcomes.end() || m_review->isLive ? std::nullopt : std::optional(*same));
}

void MissController::choose(const std::optional<ShotOutcome>& outcome)
{
    m_chosen = outcome;
    m_view->setChosenOutcome(outcome);
    const std::shared_ptr<const Frame>& frame = m_view->frame();
    m_table->showStory(outcome && frame ? outcomeStory(*outcome, bodyName(*frame, outcome->target))
                                        : QString());
}

void MissController::pick(const std::optional<ShotOutcome>& outcome)
{
    choose(outcome);
    if (outcome)
        m_panel->reveal(m_table);
}

/// Seeks to the nearest miss in that direction from the cursor. A flight that has just been paused has none
/// ahead, so a first step goes round to the other end.
void MissController::chooseNextMiss(bool forward)
{
    // The cursor snaps to a tick, which several misses may share, so the chosen one says where in it we are.
    const double cursor = m_transport->cursor();
    const bool isAtChosen =
        m_chosen && atOrBefore(std::abs(m_chosen->closest.time - cursor), m_tickSeconds / 2);
    const auto nextFrom = [this, forward](const Rank& from) {
        const auto precedes = [forward](const Rank& a, const Rank& b) { return forward ? a < b : b < a; };
        std::optional<ShotOutcome> next;
        for (const ShotOutcome& outcome : m_review->outcomes)
            if (outcome.verdict != Verdict::Hit && precedes(from, rankOf(outcome)) &&
                (!next || precedes(rankOf(outcome), rankOf(*next))))
                next = outcome;
        return next;
    };
    std::optional<ShotOutcome> next =
        nextFrom(isAtChosen ? rankOf(*m_chosen) : Rank{cursor, std::nullopt, 0});
    if (!next && !isAtChosen)
        next = nextFrom({forward ? -infinity : infinity, std::nullopt, 0});
    if (!next) {
        emit announced(forward ? tr("There is no later miss in the range.")
                               : tr("There is no earlier miss in the range."));
        return;
    }
    m_transport->seek(next->closest.time);
    pick(next);
}

} // namespace driftlab
