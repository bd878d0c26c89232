#include "duels/roster_workspace.h"

#include "analysis/duels/matrix.h"
#include "style/theme.h"

#include <QKeyEvent>
#include <QToolBar>

namespace driftlab {

RosterWorkspace::RosterWorkspace(Session& session, QSettings& settings, const Menus& menus)
    : m_session(&session),
      m_side(new SidePanel),
      m_balance(driftlab::addAction(*menus.analyse, "balance", tr("&Balance the roster…"))),
      m_matrix(session),
      m_tables(session, m_matrix, settings, menus),
      m_findings(session, m_matrix, *m_side),
      m_story(session, m_matrix, *m_side),
      m_even(session, m_matrix, *m_side),
      m_parts(session, m_matrix, *m_side),
      m_balancer(session, m_matrix, this)
{
    m_side->setMinimumWidth(fontMetrics().horizontalAdvance(u'0') * 46);

    auto* rows = new QSplitter(Qt::Vertical);
    rows->addWidget(m_tables.widget());
    rows->addWidget(m_matrix.widget());
    rows->setSizes({270, 520});
    addWidget(rows);
    addWidget(m_side);
    setStretchFactor(0, 1);
    setSizes({1100, 370});
    for (QSplitter* splitter : {rows, static_cast<QSplitter*>(this)}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(1);
    }
    setFocusPolicy(Qt::ClickFocus);

    m_balance->setIcon(theme::icon("balance"));
    m_balance->setIconText(tr("Balance…"));
    connect(m_balance, &QAction::triggered, &m_balancer, &BalanceController::open);
    const auto offerBalance = [this] {
        m_balance->setEnabled(shownRosterOf(m_session->document.parameters()).size() > 1);
    };
    connect(&session.document, &Document::parametersChanged, this, offerBalance);
    offerBalance();

    connect(&m_story, &StoryController::viewWanted, this, &RosterWorkspace::viewWanted);
    connect(&m_tables, &TableController::shipOpened, this, [this](const Id& ship) {
        m_session->document.setEditedShip(ship);
        emit viewWanted();
    });
}

/// Plain keys are for the tables here, and not for the flight's shortcuts.
bool RosterWorkspace::event(QEvent* event)
{
    auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr ||
        key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier) ||
        (key->key() >= Qt::Key_F1 && key->key() <= Qt::Key_F12))
        return QSplitter::event(event);
    key->accept();
    return true;
}

} // namespace driftlab
