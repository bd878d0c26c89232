#pragma once

#include "analysis/balance/balancing.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QProgressBar;
class QTableWidget;

namespace driftlab {

class ValueField;

/// Asks which knob is to balance a roster, and previews what was found. Accepting it means to apply that.
class BalanceDialog : public QDialog {
    Q_OBJECT

public:
    BalanceDialog(Lineup lineup, QWidget* parent);

    const ParameterSpec& knob() const;
    double margin() const;

    void showProgress(double share);
    void showBalance(const Balance& balance);

signals:
    /// The knob or the margin.
    void questionChanged();

private:
    void showValues(const Balance* balance);

    Lineup m_lineup;
    std::vector<const ParameterSpec*> m_knobs;
    QComboBox* m_knob;
    ValueField* m_margin;
    QLabel* m_verdict;
    QProgressBar* m_progress;
    QTableWidget* m_values;
    QPushButton* m_apply;
};

} // namespace driftlab
