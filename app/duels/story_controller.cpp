#include "duels/story_controller.h"

#include "analysis/duels/practice.h"
#include "control/flight.h"

namespace driftlab {

StoryController::StoryController(Session& session, MatrixController& matrix, SidePanel& side)
    : m_session(&session),
      m_matrix(&matrix),
      m_panel(new StoryPanel),
      m_runner(session.pool, Priority::Visible)
{
    side.addSection("duel_story", tr("Why"), m_panel);
    connect(&matrix, &MatrixController::shownChanged, this, &StoryController::ask);
    connect(&session.clock, &RefreshClock::ticked, this, &StoryController::poll);
    connect(m_panel, &StoryPanel::watchRequested, this, &StoryController::watch);
    connect(m_panel, &StoryPanel::flightRequested, this, &StoryController::fly);
}

void StoryController::ask()
{
    const std::optional<ShipPair> chosen = m_matrix->chosenPair();
    const Lineup& lineup = m_matrix->shown().lineup();
    const DuelTerms terms = m_matrix->terms();
    const std::optional<Matchup> asked = chosen ? lineup.matchup(*chosen, terms) : std::nullopt;
    m_panel->setEnabled(false);
    if (!asked) {
        m_runner.cancel();
        m_story.reset();
        m_panel->showNote(
            chosen ? tr("This pair is left out: equal cost would take too many ships on a side.")
                   : tr("Click a cell of the matrix to see why it is as it is, and to watch its duels."));
        return;
    }
    // The old story of the same ships stays until the new one is there, so that the panel does not jump.
    if (!m_story || m_story->matchup.shipOf(0).id != asked->shipOf(0).id ||
        m_story->matchup.shipOf(1).id != asked->shipOf(1).id) {
        m_story.reset();
        m_panel->showNote(tr("Flying…"));
    }
    m_runner.start([plain = *asked, margin = terms.margin, cache = m_session->duels](const JobContext& job,
                                                                                     const auto& publish) {
        constexpr std::size_t firstSeeds = 8;
        const Matchup matchup = afterPractice(plain, *cache, job);
        publish({matchup, reportOn(matchup, firstSeeds, job)});
        const DuelScore score = scoreWithin(matchup, margin, *cache, job);
        const DuelReport report = reportOn(matchup, score.duels() / 2, job); // the cell's very duels
        publish({matchup, report});
        publish({matchup, report, prospectsOf(matchup, score, margin, *cache, job)});
    });
}

void StoryController::poll()
{
    if (std::optional<Story> story = m_runner.take()) {
        m_panel->showStory(story->matchup, story->report, m_matrix->preview().empty());
        m_panel->showProspects(story->matchup, story->prospects);
        m_panel->setEnabled(true);
        m_story = std::move(story);
    }
    if (m_isRecording && m_session->simulation.isSettled()) {
        m_isRecording = false;
        if (m_session->document.isWatching()) {
            m_session->transport.seek(0);
            m_session->transport.setLooping(true);
        }
    }
}

/// The whole duel is flown first, so that all of it can be scrubbed.
void StoryController::watch(DuelResult result)
{
    constexpr double aftermath = 2; // s
    const std::optional<std::size_t> duel = m_story ? m_story->report.typical(result) : std::nullopt;
    if (!m_story || !duel)
        return;
    const Clock clock(m_story->matchup.preset().rules.world.tickRate);
    const std::int64_t ticks = m_story->report.outcomes[*duel].ticks + ticksIn(aftermath, clock);
    Scenario scenario = m_story->matchup.scenarioOf(*duel);
    scenario.duration =
        std::max(scenario.duration, m_story->report.outcomes[*duel].ticks * clock.dt()) + 2 * aftermath;
    show(std::move(scenario));
    m_session->transport.advance(ticks);
    m_isRecording = true;
}

void StoryController::fly()
{
    if (!m_story)
        return;
    Scenario scenario = m_story->matchup.scenarioOf(0);
    scenario.autopilot = false;
    show(std::move(scenario));
    m_session->transport.setPaused(false);
}

/// Its ships become the cast, so that the sliders and the score are about them.
void StoryController::show(Scenario duel)
{
    const Cast cast{duel.shipType, duel.ships.back().type};
    duel.shipType = playerId;
    for (ShipSpec& ship : duel.ships)
        ship.type = ship.team == homeTeam ? playerId : opponentId;
    emit viewWanted();
    m_session->transport.setPaused(true);
    m_session->document.watchDuel(std::move(duel), cast);
}

} // namespace driftlab
