#include "timeline/difference_table.h"

#include "style/controls.h"
#include "text/differences.h"
#include "text/display_text.h"

#include <QGridLayout>

namespace driftlab {
DifferenceTable::DifferenceTable(QWidget* parent)
    : QWidget(parent), m_caption(noteLabel()), m_grid(new QGridLayout), m_buttons(new QHBoxLayout)
{
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_caption);
    layout->addLayout(m_grid);
    layout->addLayout(m_buttons);
    m_grid->setVerticalSpacing(3);
    m_grid->setColumnStretch(0, 1);
    m_buttons->setSpacing(4);
}

void DifferenceTable::addButtons(const QList<QAction*>& actions)
{
    for (QAction* action : actions)
        m_buttons->addWidget(buttonFor(action));
    m_buttons->addStretch();
}

void DifferenceTable::showDifferences(const Parameters& present, const std::optional<Parameters>& pinned,
                                      const QString& caption)
{
    m_caption->setText(caption);
    clearLayout(*m_grid);
    if (!pinned)
        return;
    constexpr std::size_t mostRows = 60;
    const auto [differences, omitted] = differencesBetween(present, *pinned, mostRows);
    if (differences.empty()) {
        m_grid->addWidget(noteLabel(tr("Nothing differs yet. Drag a slider.")), 0, 0);
        return;
    }
    m_grid->addWidget(figureLabel(tr("now"), true), 0, 1);
    m_grid->addWidget(figureLabel(tr("pinned"), true), 0, 2);
    int line = 1;
    for (const Difference& difference : differences) {
        const std::array labels{plainLabel(difference.name), figureLabel(difference.now),
                                figureLabel(difference.other, true)};
        for (int column = 0; QLabel* label : labels) {
            label->setWordWrap(true);
            label->setToolTip(plainToolTip(difference.toolTip));
            m_grid->addWidget(label, line, column++);
        }
        ++line;
    }
    if (omitted > 0)
        m_grid->addWidget(noteLabel(tr("%1 more differences are not listed.").arg(countText(omitted))), line,
                          0, 1, 3);
}

} // namespace driftlab
