#include "duels/balance_controller.h"

namespace driftlab {

BalanceController::BalanceController(Session& session, MatrixController& matrix, QWidget* parent)
    : m_session(&session),
      m_matrix(&matrix),
      m_dialog(new BalanceDialog(parent)),
      m_runner(session.pool, Priority::Visible)
{
    const auto startAfresh = [this] {
        forget(tr("Balance finds the least change that makes the ships equally strong. Nothing changes until "
                  "you apply it."));
    };
    connect(&m_dialog->form(), &BalanceForm::changed, this, startAfresh);
    connect(m_dialog, &QDialog::finished, this, startAfresh);
    connect(m_dialog, &BalanceDialog::searchRequested, this, &BalanceController::search);
    connect(m_dialog, &BalanceDialog::cancelRequested, this,
            [this] { forget(tr("Cancelled. The same search goes on from here.")); });
    connect(m_dialog, &BalanceDialog::applyRequested, this, &BalanceController::apply);
    connect(&matrix, &MatrixController::questionChanged, this, &BalanceController::reconsider);
    connect(&session.clock, &RefreshClock::ticked, this, &BalanceController::poll);
    startAfresh();
}

void BalanceController::open()
{
    m_session->document.commitPendingEdit();
    m_dialog->form().showShips(m_matrix->lineup());
    m_dialog->show();
    m_dialog->raise();
    m_dialog->activateWindow();
}

void BalanceController::search()
{
    m_session->document.commitPendingEdit();
    const BalanceRequest request = m_dialog->form().request(m_matrix->lineup(), m_matrix->terms());
    forget(tr("Tick at least two ships, and something that may change."));
    if (request.lineup.size() < 2 || request.limits.knobs.empty())
        return;
    m_request = request;
    m_dialog->showProgress(0);
    m_runner.start([request, cache = m_session->duels](const JobContext& job, const auto& publish) {
        publish(balanceRoster(request, *cache, job));
    });
}

void BalanceController::forget(const QString& note)
{
    m_runner.cancel();
    m_request.reset();
    if (!std::exchange(m_changes, {}).empty())
        m_matrix->setPreview({});
    m_dialog->showNote(note);
}

void BalanceController::reconsider()
{
    if (!m_dialog->isVisible())
        return;
    const Lineup now = m_matrix->lineup();
    m_dialog->form().showShips(now);
    if (!m_request)
        return;
    const bool holds =
        std::ranges::count(m_request->lineup.unchangedPlacesIn(now), std::optional<std::size_t>()) == 0 &&
        m_request->terms == m_matrix->terms().within(m_request->terms.margin);
    if (holds)
        m_matrix->setPreview(m_changes);
    else
        forget(tr("The ships or the terms have changed, so that search no longer holds."));
}

void BalanceController::poll()
{
    if (!m_request)
        return;
    if (const std::optional<Balance> balance = m_runner.take()) {
        m_changes = changesIn(*balance, *m_request->lineup.preset);
        m_dialog->showBalance(*balance, m_request->lineup);
        m_matrix->setPreview(m_changes);
    } else if (m_runner.isBusy() && m_runner.progress() > 0) {
        m_dialog->showProgress(m_runner.progress());
    }
}

void BalanceController::apply()
{
    Document& document = m_session->document;
    document.commitPendingEdit(); // which may drop the result
    if (m_changes.empty())
        return;
    Parameters balanced = document.parameters();
    applySettings(balanced, m_changes);
    m_dialog->accept();
    document.setParameters(balanced, tr("Balance"));
}

} // namespace driftlab
