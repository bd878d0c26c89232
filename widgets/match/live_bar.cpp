#include "match/live_bar.h"

#include "style/controls.h"
#include "style/theme.h"

#include <QBoxLayout>

namespace driftlab {

LiveBar::LiveBar(QWidget* parent)
    : QFrame(parent),
      m_status(plainLabel()),
      m_warning(plainLabel()),
      m_fit(textButton("fit_flight", tr("Fit this flight"))),
      m_stop(textButton("stop_game", tr("Stop")))
{
    m_status->setObjectName(QStringLiteral("game_status"));
    m_warning->setObjectName(QStringLiteral("game_warning"));
    m_warning->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setTextColour(*m_warning, theme::impact);
    m_fit->setToolTip(
        plainToolTip(tr("Finds the values with which the model flies as the game just did. Thrust, "
                        "coast, turn and reverse for half a minute first.")));
    m_fit->setEnabled(false);
    connect(m_fit, &QToolButton::clicked, this, &LiveBar::fitWanted);
    connect(m_stop, &QToolButton::clicked, this, &LiveBar::stopWanted);

    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    for (QLabel* label : {m_status, m_warning}) {
        label->setWordWrap(true);
        texts->addWidget(label);
    }
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 4);
    layout->addLayout(texts, 1);
    layout->addWidget(m_fit);
    layout->addWidget(m_stop);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void LiveBar::showStatus(const QString& status, const QString& warning, bool hasEnded)
{
    m_status->setText(status);
    constexpr qsizetype mostLines = 2; // a game's errors may be many, and the last says most
    m_warning->setText(warning.section(u'\n', -mostLines));
    m_warning->setToolTip(warning.count(u'\n') < mostLines ? QString() : plainToolTip(warning));
    m_warning->setHidden(warning.isEmpty());
    m_stop->setText(hasEnded ? tr("Close") : tr("Stop"));
}

void LiveBar::offerFit(bool offered)
{
    m_fit->setEnabled(offered);
}

} // namespace driftlab
