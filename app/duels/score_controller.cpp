#include "duels/score_controller.h"

#include "analysis/duels/matrix.h"
#include "analysis/duels/practice.h"
#include "text/display_text.h"

namespace driftlab {

ScoreController::ScoreController(Session& session, SidePanel& panel)
    : m_document(&session.document),
      m_cache(session.duels.get()),
      m_card(new ScoreCard),
      m_roughRunner(session.pool, Priority::Visible),
      m_runner(session.pool, Priority::Visible),
      m_edgeRunner(session.pool, Priority::Background)
{
    panel.addHeader(m_card);
    for (const auto signal :
         {&Document::parametersChanged, &Document::castChanged, &Document::editedShipChanged})
        connect(m_document, signal, this, [this] { m_isDue = true; });
    connect(&session.clock, &RefreshClock::ticked, this, &ScoreController::poll);
    connect(m_card, &ScoreCard::clicked, this, [this] { emit pairWanted(m_pair.first, m_pair.second); });
    m_card->hide();
}

/// While the sliders are on the opponent, its rival is the ship that is flown.
const ShipDefinition& ScoreController::rival() const
{
    return m_document->editedShip().id == m_document->opponent().id ? m_document->flownShip()
                                                                    : m_document->opponent();
}

void ScoreController::poll()
{
    if (const std::optional<RoughAnswer> rough = m_roughRunner.take()) {
        m_card->showScore(displayName(rival()), rough->score);
        m_shownRequest = rough->request;
        if (rough->request == m_request)
            refine(rough->matchup);
    }
    if (const std::optional<Answer> answer = m_runner.take()) {
        m_card->showScore(displayName(rival()), answer->score);
        if (answer->finished)
            findEdge(*answer->finished, answer->score);
    }
    if (const std::optional<std::optional<Edge>> edge = m_edgeRunner.take())
        m_card->showEdge(*edge);
    if (m_isDue && m_card->parentWidget()->isVisible())
        ask();
}

void ScoreController::ask()
{
    m_isDue = false;
    m_runner.cancel();
    m_edgeRunner.cancel();
    m_card->showEdge({});
    const std::pair pair(m_document->editedShip().id, rival().id);
    if (std::exchange(m_pair, pair) != pair) {
        m_roughRunner.cancel();
        m_card->showScore(displayName(rival()), {});
    }
    m_card->setHidden(pair.first == pair.second);
    if (m_card->isHidden())
        return;

    const Parameters& preset = m_document->parameters();
    const Matchup matchup(
        preset, {{{preset.findShip(pair.first).value_or(0)}, {preset.findShip(pair.second).value_or(0)}}},
        DuelTerms().seed);
    // This one is never abandoned, so that scores keep coming during a drag.
    m_roughRunner.follow(
        [matchup, cache = m_cache, request = ++m_request](const JobContext& job, const auto& publish) {
            publish({request, matchup, DuelScore::of(flySeeds(matchup, 1, *cache, job))});
        });
}

void ScoreController::refine(const Matchup& plain)
{
    m_runner.start([plain, cache = m_cache](const JobContext& job, const auto& publish) {
        // Practice may take some seconds, and until then the first seed's score would stand.
        constexpr std::size_t roughSeeds = 12;
        const DuelScore rough = DuelScore::of(flySeeds(plain, roughSeeds, *cache, job));
        publish({rough});
        const Matchup matchup = afterPractice(plain, *cache, job);
        const auto isEnough = [&](const DuelScore& score) {
            if (score.duels() >= rough.duels())
                publish({score});
            return score.margin() <= DuelTerms::usualMargin;
        };
        publish({scoreUntil(matchup, isEnough, *cache, job), matchup});
    });
}

void ScoreController::findEdge(const Matchup& matchup, const DuelScore& score)
{
    m_edgeRunner.start([matchup, score, cache = m_cache](const JobContext& job, const auto& publish) {
        constexpr double roughMargin = 0.15;
        for (const double margin : {roughMargin, DuelTerms::usualMargin})
            publish(edgeOf(matchup, score, margin, *cache, job));
    });
}

} // namespace driftlab
