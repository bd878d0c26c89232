#include "goals/goal_dialog.h"

#include "answers/pickers.h"
#include "answers/subject.h"
#include "math/rounding.h"
#include "parameters/value_field.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/metric_text.h"
#include "text/waves/skill_text.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace driftlab {

GoalDialog::GoalDialog(const Goal& goal, const Parameters& preset, Context context, QWidget* parent)
    : QDialog(parent),
      m_preset(&preset),
      m_context(std::move(context)),
      m_form(new QFormLayout(this)),
      m_metric(new MetricPicker),
      m_ship(new ShipPicker),
      m_opponent(new ShipPicker),
      m_wave(new QSpinBox),
      m_skill(new QComboBox),
      m_least(new ValueField({})),
      m_most(new ValueField({})),
      m_help(noteLabel()),
      m_problem(plainLabel())
{
    setWindowTitle(tr("Goal"));
    m_ship->setObjectName(QStringLiteral("ship"));
    m_opponent->setObjectName(QStringLiteral("opponent"));
    m_least->setObjectName(QStringLiteral("least"));
    m_most->setObjectName(QStringLiteral("most"));
    m_help->setAlignment(Qt::AlignTop);
    m_help->setMinimumSize(fontMetrics().horizontalAdvance(u'0') * 48, fontMetrics().height() * 4);
    setTextColour(*m_problem, theme::impact);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &GoalDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_form->addRow(tr("&Outcome"), m_metric);
    m_form->addRow(tr("Of the &ship"), m_ship);
    m_form->addRow(tr("&Against"), m_opponent);
    m_form->addRow(tr("&Wave"), m_wave);
    m_form->addRow(tr("S&kill"), m_skill);
    m_form->addRow(m_help);
    m_form->addRow(tr("At &least"), m_least);
    m_form->addRow(tr("At &most"), m_most);
    m_form->addRow(m_problem);
    m_form->addRow(buttons);

    m_wave->setRange(0, limits::waves);
    m_wave->setSpecialValueText(tr("The last"));
    m_wave->setValue(static_cast<int>(goal.cast.wave));
    m_skill->addItem(tr("The ship's own pilot"));
    for (const Id& skill : skillIds(preset)) {
        m_skill->addItem(skillName(skill));
        if (skill == goal.cast.skill)
            m_skill->setCurrentIndex(m_skill->count() - 1);
    }
    connect(m_skill, &QComboBox::currentIndexChanged, this, &GoalDialog::showHelp);

    const MetricSpec& metric = *findMetric(goal.metric);
    m_metric->setMetric(metric);
    showMetric();
    for (const auto& [field, bound] : {std::pair(m_least, goal.min), std::pair(m_most, goal.max)}) {
        field->setValue(bound ? std::optional(roundToDigits(*bound * shownScale(metric), 15)) : std::nullopt);
        field->setPassesKeys(true);
    }
    connect(m_metric, &QComboBox::currentIndexChanged, this, &GoalDialog::showMetric);
    for (const ShipPicker* picker : {m_ship, m_opponent}) {
        connect(picker, &QComboBox::currentIndexChanged, this, [this] {
            m_isCastChosen = true;
            showHelp();
        });
    }
}

bool GoalDialog::asksForOpponent() const
{
    const MetricSpec& metric = m_metric->metric();
    return metric.rivals == Rivals::Opponent ||
           (m_preset->ships.size() > 1 && metric.needsScenario && m_context.hasOpponent);
}

Cast GoalDialog::cast() const
{
    const MetricSpec& metric = m_metric->metric();
    const int skill = metric.isSampled() ? m_skill->currentIndex() : 0;
    return {m_ship->ship() == playerId ? Id() : m_ship->ship(), asksForOpponent() ? m_opponent->ship() : Id(),
            skill > 0 ? skillIds(*m_preset)[skill - 1] : Id(),
            metric.isOfOneWave ? static_cast<std::uint32_t>(m_wave->value()) : 0};
}

void GoalDialog::showMetric()
{
    const MetricSpec& metric = m_metric->metric();
    if (!m_isCastChosen) {
        const Cast offered = m_context.castFor(metric);
        const auto ships = ShipPicker::itemsFor(*m_preset, offered.typeFor(playerId));
        m_ship->setShips(ships, offered.typeFor(playerId));
        m_opponent->setShips(ships, m_preset->ships[shipFor(opponentId, offered, *m_preset)].id);
    }
    m_form->setRowVisible(m_ship, m_ship->count() > 1);
    m_form->setRowVisible(m_opponent, asksForOpponent());
    m_form->setRowVisible(m_wave, metric.isOfOneWave);
    m_form->setRowVisible(m_skill, metric.isSampled());
    showHelp();
    for (ValueField* field : {m_least, m_most})
        field->setRules({.valid = {0, metric.isShare() ? 100 : 1e15},
                         .unit = shownUnit(metric),
                         .blankLabel = tr("no limit")});
}

void GoalDialog::showHelp()
{
    const MetricSpec& metric = m_metric->metric();
    QStringList sentences{translated(metric.help)};
    if (metric.needsScenario)
        sentences += tr("It is measured in %1.").arg(m_context.scenarioName);
    if (const Measurement now = m_context.present(metric, cast()); now.value)
        sentences += tr("It is now %1.").arg(measurementText(metric, now));
    m_help->setText(sentences.join(u' '));
}

Goal GoalDialog::goal() const
{
    const MetricSpec& metric = m_metric->metric();
    const auto bound = [&metric](const ValueField& field) {
        const auto shown = field.value();
        return shown ? std::optional(roundToDigits(*shown / shownScale(metric), 15)) : std::nullopt;
    };
    return {std::string(metric.key), bound(*m_least), bound(*m_most), {}, cast()};
}

void GoalDialog::accept()
{
    if (!m_least->commit() || !m_most->commit())
        return;
    const Goal typed = goal();
    if (!typed.min && !typed.max)
        m_problem->setText(tr("Give a least value, a greatest, or both."));
    else if (typed.min.value_or(-infinity) > typed.max.value_or(infinity))
        m_problem->setText(tr("The least value is above the greatest."));
    else
        QDialog::accept();
}

} // namespace driftlab
