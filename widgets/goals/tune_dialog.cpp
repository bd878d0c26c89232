#include "goals/tune_dialog.h"

#include "answers/knob_ranking.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>

namespace driftlab {

TuneDialog::TuneDialog(Parameters preset, std::vector<GoalStatus> goals, KeySet linked, const Id& edited,
                       QWidget* parent)
    : QDialog(parent),
      m_preset(std::move(preset)),
      m_goals(std::move(goals)),
      m_linked(std::move(linked)),
      m_knobList(new QListWidget),
      m_verdict(plainLabel()),
      m_changes(plainLabel()),
      m_goalList(new GoalList(false)),
      m_progress(new QProgressBar)
{
    setWindowTitle(tr("Tune"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_apply = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_knobList->setAccessibleName(tr("Knobs that may change"));
    m_verdict->setObjectName(QStringLiteral("verdict"));
    m_verdict->setWordWrap(true);
    m_changes->setObjectName(QStringLiteral("changes"));
    m_progress->setAccessibleName(tr("Progress"));

    auto* preview = new QVBoxLayout;
    preview->setSpacing(12);
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_progress, m_changes, m_goalList})
        preview->addWidget(part);
    preview->addStretch();
    auto* layout = new QGridLayout(this);
    layout->setHorizontalSpacing(16);
    layout->addWidget(noteLabel(m_knobList->accessibleName()), 0, 0);
    layout->addWidget(m_knobList, 1, 0);
    layout->addLayout(preview, 0, 1, 2, 1);
    layout->addWidget(buttons, 2, 0, 1, 2);
    layout->setColumnStretch(1, 1);

    listKnobs(edited);
    m_knobList->setFixedWidth(
        std::min(m_knobList->sizeHintForColumn(0) + 40, fontMetrics().horizontalAdvance(u'0') * 48));
    connect(m_knobList, &QListWidget::itemChanged, this, &TuneDialog::knobsChanged);
    showProgress(0);
    resize(fontMetrics().horizontalAdvance(u'0') * 86, fontMetrics().height() * 22);
}

/// Those that bear on a goal, the chosen ones first. For each goal, the aptest that is not yet taken starts
/// out chosen: a linked one, if any bears on it.
void TuneDialog::listKnobs(const Id& edited)
{
    KeySet bearing;
    KeySet chosen;
    for (const GoalStatus& goal : m_goals) {
        const auto knobs = rankedKnobs(*goal.criterion.metric, goal.criterion.trials, m_preset, edited);
        const auto isLinked = [this](const Key& knob) { return m_linked.contains(knob); };
        const bool hasLinkedKnob = std::ranges::any_of(knobs, isLinked);
        const auto free = std::ranges::find_if(knobs, [&](const Key& knob) {
            return !chosen.contains(knob) && isLinked(knob) == hasLinkedKnob;
        });
        if (free != knobs.end())
            chosen.insert(*free);
        std::ranges::copy_if(knobs, std::back_inserter(m_knobs),
                             [&bearing](const Key& knob) { return bearing.insert(knob).second; });
    }
    std::ranges::stable_partition(m_knobs, [&chosen](const Key& knob) { return chosen.contains(knob); });
    for (const Key& knob : m_knobs) {
        auto* item = new QListWidgetItem(labelOf(knob), m_knobList);
        item->setCheckState(chosen.contains(knob) ? Qt::Checked : Qt::Unchecked);
    }
}

QString TuneDialog::labelOf(const Key& knob) const
{
    return m_linked.empty() || m_linked.contains(knob) ? fullLabel(knob, m_preset)
                                                       : tr("%1 (not linked)").arg(fullLabel(knob, m_preset));
}

std::vector<Key> TuneDialog::chosenKnobs() const
{
    std::vector<Key> chosen;
    for (int row = 0; row < m_knobList->count(); ++row)
        if (m_knobList->item(row)->checkState() == Qt::Checked)
            chosen.push_back(m_knobs[row]);
    return chosen;
}

void TuneDialog::showProgress(double share)
{
    m_verdict->setText(tr("Looking for the smallest change that meets every goal…"));
    setTextColour(*m_verdict, theme::faint);
    m_progress->setRange(0, share > 0 ? 100 : 0);
    m_progress->setValue(std::min(qRound(100 * share), 99));
    m_progress->show();
    m_changes->hide();
    m_goalList->hide();
    m_apply->setText(tr("Apply"));
    m_apply->setEnabled(false);
}

void TuneDialog::showTuning(const Tuning& tuning)
{
    QStringList changes;
    for (const auto& [knob, value] :
         settingsOf(tuning.parameters, differingKeys(m_preset, tuning.parameters)))
        changes += tr("%1: %2 → %3")
                       .arg(labelOf(knob), roundedText(knob.get(m_preset), 5), valueText(knob.spec(), value));
    for (std::size_t index = 0; GoalStatus& goal : m_goals)
        goal.reading = {tuning.measurements[index++], Reading::State::Fresh};

    m_verdict->setText(verdictOn(tuning));
    setTextColour(*m_verdict, tuning.meetsAll ? theme::velocity : theme::impact);
    m_changes->setText(changes.join(u'\n'));
    m_goalList->showGoals(m_goals);
    m_progress->hide();
    m_changes->setHidden(changes.isEmpty());
    m_goalList->show();
    m_apply->setText(tuning.meetsAll ? tr("Apply") : tr("Apply the nearest"));
    m_apply->setEnabled(!changes.isEmpty());
}

QString TuneDialog::verdictOn(const Tuning& tuning) const
{
    if (tuning.meetsAll)
        return tuning.parameters == m_preset ? tr("Every goal is met already.")
                                             : tr("This change meets every goal.");
    QStringList names;
    for (const std::size_t index : tuning.conflict)
        names += tr("“%1”").arg(m_goals[index].name());
    return (names.size() == 1
                ? tr("These knobs cannot meet the goal on %1 within their sliders. Free another knob, or "
                     "ease the goal.")
                : tr("With these knobs, the goals on %1 conflict. Free another knob, or ease one of them."))
        .arg(QLocale().createSeparatedList(names));
}

} // namespace driftlab
