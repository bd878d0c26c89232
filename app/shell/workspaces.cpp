#include "shell/workspaces.h"

#include "style/theme.h"

#include <QActionGroup>
#include <QToolBar>

namespace driftlab {

Workspaces::Workspaces(Document& document, Transport& transport, const Menus& menus)
    : m_document(&document),
      m_transport(&transport),
      m_switches{addToggle(*menus.flight, "show_fly", tr("Fl&y"), Qt::CTRL | Qt::Key_1),
                 addToggle(*menus.analyse, "show_roster", tr("Rost&er"), Qt::CTRL | Qt::Key_2)}
{
    auto* group = new QActionGroup(this);
    for (int page = 0; QAction* action : m_switches) {
        auto* menu = qobject_cast<QMenu*>(action->parent());
        menu->insertAction(menu->actions().constFirst(), group->addAction(action));
        menu->insertSeparator(menu->actions().at(1));
        connect(action, &QAction::triggered, this,
                [this, wanted = static_cast<Page>(page++)] { showPage(wanted); });
    }
    m_switches[0]->setIcon(theme::icon("follow"));
    m_switches[1]->setIcon(theme::icon("roster"));
    m_switches.front()->setChecked(true);
}

void Workspaces::addPage(QWidget* page, QWidget& home, QToolBar& tools)
{
    tools.setHidden(count() > 0);
    m_parts.emplace_back(&home, &tools);
    addWidget(page);
}

void Workspaces::showPage(Page page)
{
    const auto index = static_cast<int>(page);
    if (index == currentIndex())
        return;
    m_document->commitPendingEdit();
    if (page == Page::Roster)
        m_resumesFlight = !m_transport->isPaused();
    if (m_resumesFlight)
        m_transport->setPaused(page == Page::Roster);

    m_parts[currentIndex()].second->hide();
    setCurrentIndex(index);
    m_switches[index]->setChecked(true);
    const auto [home, tools] = m_parts[index];
    tools->show();
    window()->setFocusProxy(home);
    home->setFocus();
}

} // namespace driftlab
