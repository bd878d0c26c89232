#include "duels/even_controller.h"

#include "text/verdict_text.h"

namespace driftlab {

EvenController::EvenController(Session& session, MatrixController& matrix, SidePanel& side)
    : m_session(&session),
      m_matrix(&matrix),
      m_panel(new EvenPanel),
      m_runner(session.pool, Priority::Visible)
{
    side.addSection("duel_even", tr("Even it"), m_panel);
    connect(&matrix, &MatrixController::questionChanged, this, &EvenController::forget);
    connect(&matrix, &MatrixController::shownChanged, this, &EvenController::refresh);
    connect(&session.clock, &RefreshClock::ticked, this, &EvenController::poll);
    connect(m_panel, &EvenPanel::searchRequested, this, &EvenController::search);
    connect(m_panel, &EvenPanel::stopRequested, this, [this] {
        m_runner.cancel();
        m_isSearching = false;
        m_panel->showNote(tr("Stopped. Another search goes on from here."));
    });
    connect(m_panel, &EvenPanel::previewRequested, &matrix, &MatrixController::setPreview);
    connect(m_panel, &EvenPanel::applyRequested, this, &EvenController::apply);
    forget();
}

void EvenController::forget()
{
    m_runner.cancel();
    m_isSearching = false;
    m_evening = {};
    m_panel->showNote({});
    refresh();
}

void EvenController::search()
{
    const std::optional<ShipPair> pair = m_matrix->chosenPair();
    if (!pair)
        return;
    m_matrix->setPreview({});
    forget();
    m_lineup = m_matrix->lineup();
    m_pair = *pair;
    m_isSearching = true;
    m_runner.start([request = EvenRequest{m_lineup, *pair, m_matrix->terms(), m_panel->wanted()},
                    cache = m_session->duels](const JobContext& job, const auto& publish) {
        publish(evenOut(request, *cache, job, publish));
    });
}

void EvenController::poll()
{
    if (std::optional<Evening> evening = m_runner.take()) {
        m_evening = std::move(*evening);
        refresh();
    }
    if (m_isSearching && !m_runner.isBusy()) {
        m_isSearching = false;
        m_panel->showNote(eveningText(m_evening, displayName(m_lineup[m_pair.first]),
                                      displayName(m_lineup[m_pair.second])));
    }
    m_panel->showProgress(m_isSearching ? std::optional(m_runner.progress()) : std::nullopt);
}

void EvenController::refresh()
{
    m_panel->setEnabled(m_matrix->chosenPair().has_value());
    m_panel->showChanges(m_evening, m_lineup, m_matrix->preview());
}

void EvenController::apply(const Setting& change)
{
    m_session->document.commitPendingEdit(); // an edit drops the changes, which were found without it
    if (m_evening.changes.empty())
        return;
    Parameters changed = m_session->document.parameters();
    change.key.set(changed, change.value);
    m_session->document.setParameters(changed, tr("Even it"));
}

} // namespace driftlab
