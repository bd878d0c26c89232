#pragma once

#include "analysis/goals/solver.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace driftlab {

class KnobPicker;

/// Opens under an outcome that has been typed: which knob to solve with, what that gives, and whether to take
/// it. Enter applies and Escape cancels.
class SolverBar : public QFrame {
    Q_OBJECT

public:
    explicit SolverBar(QWidget* parent = nullptr);

    void showQuestion(const MetricSpec& metric, double wanted, const std::vector<Key>& knobs,
                      const Parameters& preset);
    void showProgress(double share);
    void showSolution(const Problem& problem, const Solution& solution);

signals:
    void knobChosen(const driftlab::Key& knob);

    /// By Enter it may come before there is a solution.
    void accepted();
    void rejected();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLabel* m_question;
    KnobPicker* m_knobs;
    QLabel* m_answer;
    QToolButton* m_apply;
};

} // namespace driftlab
