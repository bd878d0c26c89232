#include "goals/goal_list.h"

#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "text/metric_text.h"
#include "text/waves/skill_text.h"

#include <QGridLayout>

namespace driftlab {
namespace {

/// Keeps a figure and its unit on one line, which would otherwise break even within "u/s".
QString unbroken(QString text)
{
    constexpr QChar wordJoiner(0x2060);
    return text.replace(u' ', QChar::Nbsp).replace(u'/', QStringLiteral("/") + wordJoiner);
}

QString wordingOf(const GoalStatus& goal, bool isPreview)
{
    const MetricSpec& metric = *goal.criterion.metric;
    const QString bounds = unbroken(boundsText(goal.criterion));
    QString wanted = goal.scenarioName.isEmpty()
                         ? GoalList::tr("%1: %2").arg(goal.name(), bounds)
                         : GoalList::tr("%1 in %3: %2").arg(goal.name(), bounds, goal.scenarioName);
    const auto& [measurement, state] = goal.reading;
    if (!goal.problem.isEmpty())
        return wanted + u'\n' + goal.problem;
    if (state == Reading::State::Held)
        return wanted;
    if (measurement.reason != nullptr)
        return wanted + u'\n' + translated(measurement.reason);
    const QString pattern = isPreview ? GoalList::tr("%1, would be %2") : GoalList::tr("%1, now %2");
    return measurement.value ? pattern.arg(wanted, unbroken(measurementText(metric, measurement))) : wanted;
}

} // namespace

QString GoalStatus::name() const
{
    const Cast& cast = criterion.trials.cast;
    QString label =
        cast.wave > 0 ? GoalList::tr("Wave %1 cleared").arg(cast.wave) : translated(criterion.metric->label);
    if (!cast.skill.empty())
        label = GoalList::tr("%1, %2").arg(label, skillName(cast.skill));
    return whose.isEmpty() ? label : GoalList::tr("%1 (%2)").arg(label, whose);
}

GoalList::GoalList(bool editable, QWidget* parent)
    : QWidget(parent), m_editable(editable), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(2);
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(1, 1);
}

void GoalList::rebuild(std::size_t count)
{
    clearLayout(*m_grid);
    m_rows.clear();
    for (std::size_t index = 0; index < count; ++index) {
        const auto line = static_cast<int>(index);
        const Row& row = m_rows.emplace_back(Row{plainLabel(), plainLabel()});
        row.mark->setObjectName(QStringLiteral("goal%1").arg(index));
        row.mark->setMinimumWidth(fontMetrics().height());
        row.text->setWordWrap(true);
        row.text->setMinimumWidth(1); // a long path must not widen the panel
        m_grid->addWidget(row.mark, line, 0, Qt::AlignTop);
        m_grid->addWidget(row.text, line, 1);
        if (!m_editable)
            continue;
        const auto addButton = [&](int column, const char* name, const char* icon, const QString& text,
                                   auto signal) {
            auto* button = new QToolButton;
            button->setObjectName(QString::fromLatin1(name) + QString::number(index));
            button->setIcon(theme::icon(icon));
            button->setIconSize({12, 12});
            button->setToolTip(text);
            button->setAccessibleName(text);
            button->setProperty("fold", true);
            button->setFocusPolicy(Qt::TabFocus);
            connect(button, &QToolButton::clicked, this,
                    [this, signal, index] { emit(this->*signal)(index); });
            m_grid->addWidget(button, line, column, Qt::AlignTop);
        };
        addButton(2, "edit_goal", "edit", tr("Change this goal"), &GoalList::editRequested);
        addButton(3, "remove_goal", "close", tr("Remove this goal"), &GoalList::removalRequested);
    }
}

void GoalList::showGoals(std::span<const GoalStatus> goals)
{
    if (goals.size() != m_rows.size())
        rebuild(goals.size());
    for (std::size_t index = 0; const GoalStatus& goal : goals) {
        const Row& row = m_rows[index++];
        const bool isKnown = goal.reading.state == Reading::State::Fresh;
        const bool isMet = goal.problem.isEmpty() && goal.criterion.isMetBy(goal.reading.measurement);
        if (isKnown) {
            row.mark->setText(isMet ? QStringLiteral("✓") : QStringLiteral("✗"));
            row.mark->setAccessibleName(isMet ? tr("Met") : tr("Not met"));
        } else {
            const bool isHeld = goal.reading.state == Reading::State::Held;
            row.mark->setText(isHeld ? QStringLiteral("?") : QStringLiteral("…"));
            row.mark->setAccessibleName(tr("Not checked yet"));
        }
        row.text->setText(wordingOf(goal, !m_editable));
        const QColor failed = isKnown ? theme::target : theme::faint;
        setTextColour(*row.mark, isKnown && isMet ? theme::velocity : failed);
        setTextColour(*row.text, isKnown && isMet ? theme::text : failed);
    }
}

} // namespace driftlab
