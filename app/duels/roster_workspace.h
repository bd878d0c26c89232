#pragma once

#include "duels/balance_controller.h"
#include "duels/even_controller.h"
#include "duels/findings_controller.h"
#include "duels/parts_controller.h"
#include "duels/story_controller.h"
#include "duels/table/table_controller.h"

#include <QSplitter>

namespace driftlab {

/// The page of the window that is about the whole roster: its tables, its matrix, and one pair's story.
class RosterWorkspace : public QSplitter {
    Q_OBJECT

public:
    RosterWorkspace(Session& session, QSettings& settings, const Menus& menus);

    void addTerms(QToolBar& bar) { m_matrix.addTerms(bar); }
    QAction* balanceAction() const { return m_balance; }
    void showPair(const Id& first, const Id& second) { m_matrix.choosePair(first, second); }

    bool isBusy() const
    {
        return m_matrix.isBusy() || m_tables.isBusy() || m_findings.isBusy() || m_story.isBusy() ||
               m_even.isBusy() || m_parts.isBusy() || m_balancer.isBusy();
    }

signals:
    void viewWanted();

protected:
    bool event(QEvent* event) override;

private:
    Session* m_session;
    SidePanel* m_side;
    QAction* m_balance;
    MatrixController m_matrix;
    TableController m_tables;
    FindingsController m_findings;
    StoryController m_story;
    EvenController m_even;
    PartsController m_parts;
    BalanceController m_balancer;
};

} // namespace driftlab
