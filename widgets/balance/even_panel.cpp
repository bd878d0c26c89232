#include "balance/even_panel.h"

#include "parameters/value_field.h"
#include "style/controls.h"
#include "text/verdict_text.h"

#include <QProgressBar>
#include <QVBoxLayout>

namespace driftlab {

EvenPanel::EvenPanel(QWidget* parent)
    : QWidget(parent),
      m_wanted(new ValueField({.valid = {0, 100}, .unit = tr("%")})),
      m_search(textButton("even_it", tr("Find changes"))),
      m_stop(textButton("stop_evening", tr("Stop"))),
      m_progress(new QProgressBar),
      m_note(noteLabel()),
      m_cards(new QVBoxLayout)
{
    m_wanted->setObjectName(QStringLiteral("wanted_score"));
    m_wanted->setAccessibleName(tr("Wanted score"));
    m_wanted->setValue(50);
    m_wanted->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * 7);
    m_progress->setAccessibleName(tr("Progress"));
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(8);
    QSizePolicy keepsRoom = m_progress->sizePolicy(); // so that the cards do not move when a search ends
    keepsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsRoom);
    m_note->setObjectName(QStringLiteral("even_note"));
    connect(m_search, &QToolButton::clicked, this, &EvenPanel::searchRequested);
    connect(m_wanted, &ValueField::valueEntered, this, &EvenPanel::searchRequested);
    connect(m_stop, &QToolButton::clicked, this, &EvenPanel::stopRequested);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(rowOf({plainLabel(m_wanted->accessibleName()), m_wanted, nullptr, m_search, m_stop}));
    layout->addWidget(m_progress);
    layout->addLayout(m_cards);
    layout->addWidget(m_note);
    m_cards->setSpacing(4);
    showProgress({});
}

double EvenPanel::wanted()
{
    const QSignalBlocker blocker(this);
    m_wanted->commit();
    return m_wanted->value().value_or(50) / 100;
}

void EvenPanel::showProgress(std::optional<double> progress)
{
    m_search->setHidden(progress.has_value());
    m_stop->setVisible(progress.has_value());
    m_progress->setVisible(progress.has_value());
    m_progress->setValue(qRound(100 * progress.value_or(0)));
}

void EvenPanel::showNote(const QString& note)
{
    m_note->setText(note);
    m_note->setHidden(note.isEmpty());
}

void EvenPanel::showChanges(const Evening& evening, const Lineup& lineup, std::span<const Setting> previewed)
{
    if (evening.changes.empty()) {
        m_previewButtons.clear();
        clearLayout(*m_cards);
    }
    for (const EvenChange& change : evening.changes) {
        if (!m_previewButtons.contains(change.key))
            m_cards->addWidget(cardFor(change, lineup));
        m_previewButtons[change.key]->setChecked(
            std::ranges::equal(previewed, std::array{Setting{change.key, change.after}}));
    }
}

QWidget* EvenPanel::cardFor(const EvenChange& change, const Lineup& lineup)
{
    const Setting setting{change.key, change.after};
    QLabel* title = plainLabel(tr("%1: %2 → %3")
                                   .arg(fullLabel(change.key, *lineup.preset), roundedText(change.before, 5),
                                        roundedText(change.after, 5)));
    title->setWordWrap(true);
    QToolButton* preview = textButton("preview_change", tr("Preview"));
    preview->setCheckable(true);
    m_previewButtons[change.key] = preview;
    preview->setToolTip(tr("Show the matrix as it would be"));
    connect(preview, &QToolButton::clicked, this, [this, setting](bool on) {
        emit previewRequested(on ? std::vector{setting} : std::vector<Setting>());
    });
    QToolButton* apply = textButton("apply_change", tr("Apply"));
    connect(apply, &QToolButton::clicked, this, [this, setting] { emit applyRequested(setting); });

    auto* card = new QFrame;
    card->setProperty("tile", true);
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->setSpacing(2);
    layout->addWidget(title);
    layout->addWidget(noteLabel(effectsText(change, namesIn(lineup))));
    layout->addLayout(
        rowOf({plainLabel(tr("Scores %1 %2").arg(percentText(change.score.value), marginText(change.score))),
               nullptr, preview, apply}));
    return card;
}

} // namespace driftlab
