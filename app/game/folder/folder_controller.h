#pragma once

#include "shell/actions.h"
#include "shell/session.h"

namespace driftlab {

/// Opens a whole game's folder, from the Game menu or from a drop on the window.
class FolderController : public QObject {
    Q_OBJECT

public:
    /// `fit` suits the scenario to the game's ships.
    FolderController(Session& session, QWidget& window, QAction& fit, QSettings& settings,
                     const Menus& menus);

signals:
    void announced(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void browse();
    void openFolder(const QString& folder);
    QString importedFolder() const;

    Session* m_session;
    Document* m_document;
    QWidget* m_window;
    QAction* m_fit;
    QSettings* m_settings;
};

} // namespace driftlab
