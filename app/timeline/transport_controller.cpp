#include "timeline/transport_controller.h"

#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"

#include <QActionGroup>

namespace driftlab {

namespace {

constexpr std::array timeScales{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0};

} // namespace

TransportController::TransportController(Transport& transport, const Menus& menus)
    : m_transport(&transport),
      m_pause(addToggle(*menus.flight, "pause", tr("&Pause"), Qt::Key_P)),
      m_step(addAction(*menus.flight, "step", tr("&Step"), Qt::Key_Period)),
      m_restart(addAction(*menus.flight, "restart", tr("&Restart"), Qt::Key_R)),
      m_loop(addToggle(*menus.timeline, "loop", tr("&Loop the range"), Qt::Key_L)),
      m_timeScales(menus.flight->addMenu(tr("&Time scale")))
{
    addTimeScales(transport);
    m_step->setIcon(theme::icon("step"));
    m_restart->setIcon(theme::icon("restart"));
    m_loop->setIcon(theme::icon("loop"));
    connect(m_pause, &QAction::triggered, &transport, &Transport::setPaused);
    connect(m_loop, &QAction::triggered, &transport, &Transport::setLooping);
    connect(m_step, &QAction::triggered, this, [&transport] { transport.advance(1); });
    connect(m_restart, &QAction::triggered, &transport, &Transport::restart);

    const auto showState = [this, &transport] {
        m_pause->setChecked(transport.isPaused());
        m_pause->setIcon(theme::icon(transport.isPaused() ? "play" : "pause"));
        m_pause->setToolTip(transport.isPaused() ? tr("Paused. Play (P)") : tr("Pause (P)"));
        m_loop->setChecked(transport.isLooping());
    };
    connect(&transport, &Transport::stateChanged, this, showState);
    showState();
}

void TransportController::addTo(TimelineBar& bar, QAction* stepBack) const
{
    bar.addTransport({m_restart, stepBack, m_pause, m_step});
    bar.addSwitches({m_loop});

    QToolButton* timeScale = textButton("time_scale", tr("%1×").arg(exactText(timeScales.front())));
    timeScale->setMenu(m_timeScales);
    timeScale->setPopupMode(QToolButton::InstantPopup);
    timeScale->setToolTip(tr("Time scale"));
    timeScale->setFixedWidth(timeScale->sizeHint().width());
    const auto show = [this, timeScale] {
        timeScale->setText(tr("%1×").arg(exactText(m_transport->timeScale())));
    };
    connect(m_transport, &Transport::stateChanged, timeScale, show);
    show();
    bar.addAfterTime(timeScale);
}

void TransportController::addTimeScales(Transport& transport)
{
    auto* group = new QActionGroup(this);
    for (const double scale : timeScales) {
        QAction* action = group->addAction(addToggle(*m_timeScales, "", tr("%1×").arg(exactText(scale))));
        action->setChecked(scale == transport.timeScale());
        connect(action, &QAction::triggered, this, [&transport, scale] { transport.setTimeScale(scale); });
    }
    m_timeScales->addSeparator();
    const auto shift = [group](qsizetype by) {
        const QList<QAction*> actions = group->actions();
        if (QAction* next = actions.value(actions.indexOf(group->checkedAction()) + by))
            next->trigger();
    };
    connect(addAction(*m_timeScales, "slower", tr("&Slower"), Qt::Key_BracketLeft), &QAction::triggered, this,
            [shift] { shift(-1); });
    connect(addAction(*m_timeScales, "faster", tr("&Faster"), Qt::Key_BracketRight), &QAction::triggered,
            this, [shift] { shift(1); });
}

} // namespace driftlab
