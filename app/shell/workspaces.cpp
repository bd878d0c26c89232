#include "shell/workspaces.h"

#include "style/theme.h"

#include <QActionGroup>
#include <QToolBar>

namespace driftlab {

Workspaces::Workspaces(Document& document, Transport& transport, QMenu& menu)
    : m_document(&document),
      m_transport(&transport),
      m_switches{addToggle(menu, "show_fly", tr("Fl&y"), Qt::CTRL | Qt::Key_1),
                 addToggle(menu, "show_roster", tr("Ros&ter"), Qt::CTRL | Qt::Key_2)}
{
    auto* group = new QActionGroup(this);
    for (int page = 0; QAction* action : m_switches) {
        menu.insertAction(menu.actions().at(page), group->addAction(action));
        connect(action, &QAction::triggered, this,
                [this, wanted = static_cast<Page>(page++)] { showPage(wanted); });
    }
    m_switches[0]->setIcon(theme::icon("follow"));
    m_switches[1]->setIcon(theme::icon("roster"));
    menu.insertSeparator(menu.actions().at(2));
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
