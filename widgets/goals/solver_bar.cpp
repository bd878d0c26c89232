#include "goals/solver_bar.h"

#include "answers/pickers.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/metric_text.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace driftlab {

SolverBar::SolverBar(QWidget* parent)
    : QFrame(parent),
      m_question(plainLabel()),
      m_knobs(new KnobPicker),
      m_answer(plainLabel()),
      m_apply(textButton("apply", tr("Apply")))
{
    setProperty("card", true);
    setFocusPolicy(Qt::ClickFocus);
    m_knobs->setAccessibleName(tr("Knob to solve with"));
    m_answer->setObjectName(QStringLiteral("answer"));
    m_answer->setWordWrap(true);
    QToolButton* cancel = textButton("cancel", tr("Cancel"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setSpacing(4);
    layout->addWidget(m_question);
    layout->addWidget(m_knobs);
    layout->addWidget(m_answer);
    layout->addLayout(rowOf({nullptr, m_apply, cancel}));

    connect(m_knobs, &QComboBox::activated, this, [this] {
        setFocus();
        if (const auto knob = m_knobs->knob())
            emit knobChosen(*knob);
    });
    connect(m_apply, &QToolButton::clicked, this, &SolverBar::accepted);
    connect(cancel, &QToolButton::clicked, this, &SolverBar::rejected);
}

void SolverBar::showQuestion(const MetricSpec& metric, double wanted, const std::vector<Key>& knobs,
                             const Parameters& preset)
{
    m_question->setText(tr("Make it %1 by changing")
                            .arg(withUnit(roundedText(wanted * shownScale(metric), 6), shownUnit(metric))));
    m_knobs->setKnobs(std::make_shared<KnobModel>(knobs, preset));
    showProgress(0);
}

void SolverBar::showProgress(double share)
{
    m_answer->setText(share > 0 ? tr("Solving… %1%").arg(qRound(100 * share)) : tr("Solving…"));
    setTextColour(*m_answer, theme::faint);
    m_apply->setText(tr("Apply"));
    m_apply->setEnabled(false);
}

void SolverBar::showSolution(const Problem& problem, const Solution& solution)
{
    const ParameterSpec& knob = problem.knob.spec();
    const double present = problem.knob.get(problem.preset);
    m_knobs->setKnob(problem.knob);
    if (solution.isSolved)
        m_answer->setText(tr("from %1 to %2").arg(roundedText(present, 5), valueText(knob, solution.value)));
    else if (solution.achieved.value)
        m_answer->setText(
            tr("Found no value that does. The nearest is %1, at %2.")
                .arg(measurementText(*problem.metric, solution.achieved), valueText(knob, solution.value)));
    else
        m_answer->setText(tr("Found no value that does. %1").arg(translated(solution.achieved.reason)));
    setTextColour(*m_answer, solution.isSolved ? theme::velocity : theme::impact);
    m_apply->setText(solution.isSolved ? tr("Apply") : tr("Use the nearest"));
    m_apply->setEnabled(solution.isSolved || solution.value != present);
}

void SolverBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit accepted();
    else if (event->key() == Qt::Key_Escape)
        emit rejected();
    else
        QFrame::keyPressEvent(event);
}

} // namespace driftlab
