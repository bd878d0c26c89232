#pragma once

#include "balance/balance_form.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QTreeWidget;

namespace driftlab {

/// Asks how to balance a roster, and shows what was found before it is applied. The window stays in use
/// beside it.
class BalanceDialog : public QDialog {
    Q_OBJECT

public:
    explicit BalanceDialog(QWidget* parent);

    BalanceForm& form() const { return *m_form; }

    // Each of these replaces what the others show.
    void showNote(const QString& note);
    void showProgress(double share);
    void showBalance(const Balance& balance, const Lineup& lineup);

signals:
    void searchRequested();
    void cancelRequested();
    void applyRequested();

private:
    void showValues(const Balance& balance, const Lineup& lineup);

    BalanceForm* m_form;
    QLabel* m_verdict;
    QProgressBar* m_progress;
    QTreeWidget* m_result;
    QPushButton* m_search;
    QPushButton* m_cancel;
    QPushButton* m_apply;
};

} // namespace driftlab
