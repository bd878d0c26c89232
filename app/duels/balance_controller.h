#pragma once

#include "balance/balance_dialog.h"
#include "duels/matrix_controller.h"

namespace driftlab {

/// Runs Balance in the background, previews its result in the matrix, and applies it. A search or a result is
/// dropped as soon as one of its ships is edited, so that it can never overwrite the edit.
class BalanceController : public QObject {
    Q_OBJECT

public:
    /// The dialog belongs to `parent`.
    BalanceController(Session& session, MatrixController& matrix, QWidget* parent);

    void open();
    bool isBusy() const { return m_runner.isBusy(); }

private:
    void search();
    void forget(const QString& note);
    void reconsider();
    void poll();
    void apply();

    Session* m_session;
    MatrixController* m_matrix;
    BalanceDialog* m_dialog;
    std::optional<BalanceRequest> m_request; ///< that is being searched, or has been
    std::vector<Setting> m_changes;          ///< that it found
    JobRunner<Balance> m_runner;
};

} // namespace driftlab
