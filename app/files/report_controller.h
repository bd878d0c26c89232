#pragma once

#include "answers/goal_controller.h"
#include "shell/session.h"

namespace driftlab {

/// Writes the report of the open preset, against the pinned values or else against its file.
class ReportController : public QObject {
    Q_OBJECT

public:
    ReportController(Session& session, const GoalController& goals, QWidget& window, const Menus& menus);

    QAction* action() const { return m_action; }

signals:
    void announced(const QString& message);

private:
    void write();

    Session* m_session;
    const GoalController* m_goals;
    QWidget* m_window;
    QAction* m_action;
};

} // namespace driftlab
