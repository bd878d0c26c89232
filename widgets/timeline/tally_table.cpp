#include "timeline/tally_table.h"

#include "style/controls.h"
#include "text/display_text.h"
#include "text/review_text.h"

#include <QGridLayout>

namespace driftlab {

TallyTable::TallyTable(QWidget* parent) : QWidget(parent), m_story(plainLabel()), m_hint(noteLabel())
{
    auto* grid = new QGridLayout(this);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(0, 1);
    const auto addLine = [&](QLabel* name, QLabel* now, QLabel* ghost) {
        const int line = grid->rowCount();
        for (int column = 0; QLabel* label : {name, now, ghost}) {
            grid->addWidget(label, line, column++);
            label->hide();
        }
    };
    for (const WeaponKind weapon : {WeaponKind::Gun, WeaponKind::Missile}) {
        const Heading& heading = m_headings.emplace_back(
            Heading{weapon, noteLabel(weapon == WeaponKind::Gun ? tr("Shots") : tr("Missiles")),
                    figureLabel(tr("now"), true), figureLabel({}, true)});
        addLine(heading.name, heading.now, heading.ghost);
        for (std::size_t index = 0; const Choice& choice : verdictChoices) {
            const Row& row = m_rows.emplace_back(Row{weapon, static_cast<Verdict>(index++),
                                                     plainLabel(translated(choice.label)), figureLabel(),
                                                     figureLabel({}, true)});
            row.name->setToolTip(plainToolTip(verdictHelp(row.verdict)));
            row.count->setObjectName(QString::fromLatin1(weapon == WeaponKind::Gun ? "gun/" : "missile/") +
                                     keyText(choice.keyword));
            addLine(row.name, row.count, row.ghostCount);
        }
    }
    m_story->setObjectName(QStringLiteral("story"));
    m_story->setWordWrap(true);
    m_story->setContentsMargins(0, 6, 0, 0);
    m_hint->setContentsMargins(0, 4, 0, 0);
    grid->addWidget(m_story, grid->rowCount(), 0, 1, 3);
    grid->addWidget(m_hint, grid->rowCount(), 0, 1, 3);
    showStory({});
}

void TallyTable::showReview(const Review& review)
{
    const bool compared = review.comparison != Review::Comparison::None;
    bool anyEnded = false;
    for (const Heading& heading : m_headings) {
        bool weaponShown = false;
        for (const Row& row : m_rows) {
            if (row.weapon != heading.weapon)
                continue;
            const std::uint64_t count = review.tally.count(row.weapon, row.verdict);
            const std::uint64_t ghostCount =
                review.ghost ? review.ghost->tally.count(row.weapon, row.verdict) : 0;
            const bool shown = count + ghostCount > 0;
            row.count->setText(countText(count));
            row.ghostCount->setText(review.ghost ? countText(ghostCount) : QStringLiteral("–"));
            row.name->setVisible(shown);
            row.count->setVisible(shown);
            row.ghostCount->setVisible(shown && compared);
            weaponShown = weaponShown || shown;
        }
        heading.ghost->setText(ghostName(review.comparison));
        heading.name->setVisible(weaponShown);
        heading.now->setVisible(weaponShown && compared);
        heading.ghost->setVisible(weaponShown && compared);
        anyEnded = anyEnded || weaponShown;
    }
    m_hint->setText(anyEnded ? tr("Pause, and click a mark in the view to see why it missed.")
                             : tr("No shot has hit or expired yet."));
}

void TallyTable::showStory(const QString& story)
{
    m_story->setText(story);
    m_story->setHidden(story.isEmpty());
    m_hint->setVisible(story.isEmpty());
}

} // namespace driftlab
