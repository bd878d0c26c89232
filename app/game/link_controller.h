#pragma once

#include "answers/goal_controller.h"
#include "game/folder/folder_controller.h"
#include "game/link_tally.h"
#include "links/exchange.h"
#include "shell/actions.h"
#include "shell/session.h"

namespace driftlab {

/// Links the preset to the game's own files, and pulls and pushes their values.
class LinkController : public QObject {
    Q_OBJECT

public:
    /// `fit` is offered after a first pull.
    LinkController(Session& session, const GoalController& goals, QWidget& window, QAction& fit,
                   QSettings& settings, const Menus& menus);

    QAction* pushAction() const { return m_push; }

    /// For the status line. Empty if there are no links.
    QString summary() const;

signals:
    void announced(const QString& message);

private:
    void browse();
    void takePull(const Pull& pulled, const QString& description);
    void pullValues();
    /// What the designer has said to a push.
    struct Answers {
        std::map<Key, Winner> winners;
        std::vector<Setting> tidied;
    };

    std::optional<Answers> askAbout(const Push& push);
    bool pushValues(bool asksFirst);
    void pushOnSave(FileKind kind);
    void unlink();

    Session* m_session;
    Document* m_document;
    const GoalController* m_goals;
    QWidget* m_window;
    QAction* m_fit;
    QSettings* m_settings;
    LinkTally m_tally;
    FolderController m_folders;
    QAction* m_push = nullptr;
    QAction* m_pushesOnSave = nullptr;
};

} // namespace driftlab
