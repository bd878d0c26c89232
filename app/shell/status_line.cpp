#include "shell/status_line.h"

#include "style/controls.h"
#include "text/display_text.h"

namespace driftlab {
namespace {

constexpr qint64 figuresEveryMs = 120; ///< figures that change faster cannot be read
constexpr int leastMessageMs = 6000;
constexpr int readingMsPerCharacter = 150;
constexpr double keepingUp = 0.97;

QString joined(const QStringList& parts)
{
    return parts.join(QStringLiteral("   ·   "));
}

QString damageText(const DamageLog& damage)
{
    DamageLog::Entry sum = damage.byRams;
    for (const auto& [weapon, entry] : damage.byWeapon)
        sum = {sum.dealt + entry.dealt, sum.taken + entry.taken};
    return StatusLine::tr("damage dealt %1, taken %2").arg(roundedText(sum.dealt), roundedText(sum.taken));
}

} // namespace

StatusLine::StatusLine(Session& session, QWidget* parent)
    : QStatusBar(parent),
      m_simulation(&session.simulation),
      m_transport(&session.transport),
      m_figures(new QLabel),
      m_warning(new QLabel),
      m_links(plainLabel())
{
    setSizeGripEnabled(false);
    m_figures->setObjectName(QStringLiteral("figures"));
    m_figures->setIndent(8);
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_warning->setObjectName(QStringLiteral("warning"));
    m_warning->setProperty("warning", true);
    m_warning->setContentsMargins(12, 0, 8, 0);
    addWidget(m_figures, 1);
    addPermanentWidget(m_warning);
    m_links->setObjectName(QStringLiteral("links"));
    m_links->setContentsMargins(0, 0, 8, 0);
    addPermanentWidget(m_links);
    connect(m_simulation, &Simulation::frameArrived, this, &StatusLine::showFrame);
    connect(&session.clock, &RefreshClock::ticked, this, &StatusLine::watchForStall);
    connect(&session.clock, &RefreshClock::ticked, this, [this, &session] {
        if (const auto failure = session.pool.takeFailure())
            announce(tr("Some background work failed: %1").arg(QString::fromStdString(*failure)));
    });
    // QStatusBar does this itself, but not for a message that comes before the window is shown.
    connect(this, &QStatusBar::messageChanged, m_figures,
            [this](const QString& message) { m_figures->setVisible(message.isEmpty() && m_showsFigures); });
    m_sinceProgress.start();
}

void StatusLine::announce(const QString& message)
{
    showMessage(message, std::max(leastMessageMs, readingMsPerCharacter * static_cast<int>(message.size())));
}

void StatusLine::showFigures(bool shown)
{
    m_showsFigures = shown;
    m_figures->setVisible(shown && currentMessage().isEmpty());
}

void StatusLine::showFrame(const std::shared_ptr<const Frame>& frame)
{
    m_sinceProgress.start();
    if (!m_nextRefresh.hasExpired() && !m_transport->isPaused())
        return;
    m_nextRefresh.setRemainingTime(figuresEveryMs);
    QStringList parts;
    const auto& fight = frame->fight;
    if (fight && frame->ships.size() > 2)
        parts += tr("ships: %1 against %2").arg(countText(fight->friends), countText(fight->enemies));
    parts += tr("hits %1, kills %2").arg(countText(frame->totals.hits), countText(frame->totals.kills));
    if (fight)
        parts += damageText(frame->review->damage);
    m_figures->setText(joined(parts));
    m_warning->setText(warningsFor(*frame));
}

/// No frame comes while one tick takes seconds, so this cannot wait for one.
void StatusLine::watchForStall()
{
    if (m_transport->isPaused() && m_simulation->isSettled())
        m_sinceProgress.start();
    const double seconds = static_cast<double>(m_sinceProgress.elapsed()) / 1000;
    if (seconds > 1 + m_transport->wallSecondsPerTick())
        m_warning->setText(tr("Cannot keep up: this tick has taken %1 s").arg(qFloor(seconds)));
}

QString StatusLine::warningsFor(const Frame& frame) const
{
    QStringList warnings;
    if (const double pace = m_simulation->pace(); pace < keepingUp && !m_transport->isPaused())
        warnings += tr("Cannot keep up: slowed to %1×").arg(roundedText(pace * m_transport->timeScale(), 2));
    if (frame.refused.shots > 0)
        warnings += tr("%1 shots refused").arg(countText(frame.refused.shots));
    if (frame.refused.missiles > 0)
        warnings += tr("%1 missiles refused").arg(countText(frame.refused.missiles));
    return joined(warnings);
}

} // namespace driftlab
