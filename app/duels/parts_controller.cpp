#include "duels/parts_controller.h"

namespace driftlab {

PartsController::PartsController(Session& session, MatrixController& matrix, SidePanel& side)
    : m_session(&session),
      m_matrix(&matrix),
      m_side(&side),
      m_panel(new PartsPanel),
      m_runner(session.pool, Priority::Visible)
{
    side.addSection("duel_parts", tr("Which part is worth its cost?"), m_panel);
    side.setSectionShown(m_panel, false);
    connect(&matrix, &MatrixController::questionChanged, this, [this] { m_isDue = true; });
    connect(&session.clock, &RefreshClock::ticked, this, &PartsController::poll);
    connect(m_panel, &PartsPanel::weighingRequested, this, &PartsController::weigh);
    connect(m_panel, &PartsPanel::cancelRequested, this, [this] {
        m_runner.cancel();
        m_panel->showNote(tr("Cancelled. Weighing again goes on from here."));
    });
}

void PartsController::weigh()
{
    m_session->document.commitPendingEdit();
    m_lineup = {};
    reconsider();
    m_lineup = m_panel->chosenOf(m_matrix->lineup());
    m_terms = m_matrix->terms();
    m_runner.start([lineup = m_lineup, terms = m_terms, cache = m_session->duels](const JobContext& job,
                                                                                  const auto& publish) {
        weighParts(lineup, terms, *cache, job, publish);
    });
}

/// The list stays while another pair of the matrix is chosen, but goes with any edit.
void PartsController::reconsider()
{
    const Parameters& preset = m_session->document.parameters();
    const bool hasParts = !preset.effects.empty() && !partsIn(preset).empty();
    m_side->setSectionShown(m_panel, hasParts);
    if (hasParts)
        m_panel->showShips(m_matrix->lineup());
    if (m_lineup.preset && *m_lineup.preset == preset && m_terms == m_matrix->terms())
        return;
    m_runner.cancel();
    m_lineup = {};
    m_panel->showWorths({}, preset);
    m_panel->showNote(
        tr("A ship with the part fights the same ship without it. The part is worth its cost if "
           "its edge is greater than the factor by which it raises the ship's cost."));
}

void PartsController::poll()
{
    if ((m_side->isVisible() || m_runner.isBusy()) && std::exchange(m_isDue, false))
        reconsider();
    if (const std::optional<PartWorths> worths = m_runner.take())
        m_panel->showWorths(*worths, *m_lineup.preset);
    m_panel->showProgress(m_runner.isBusy() ? std::optional(m_runner.progress()) : std::nullopt);
}

} // namespace driftlab
