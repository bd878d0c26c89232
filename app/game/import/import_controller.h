#pragma once

#include "document/document.h"
#include "shell/actions.h"

namespace driftlab {

/// Brings ships and weapons in from the game's own files.
class ImportController : public QObject {
    Q_OBJECT

public:
    ImportController(Document& document, QWidget& window, QSettings& settings, const Menus& menus);

    QMenu* menu() const { return m_menu; }

signals:
    void announced(const QString& message);

private:
    void browse(bool isOfWeapons, bool isOfAFolder);
    void listEarlierImports();
    void run(const Import& import);

    Document* m_document;
    QWidget* m_window;
    QSettings* m_settings;
    QMenu* m_menu;
    QMenu* m_again = nullptr;
};

} // namespace driftlab
