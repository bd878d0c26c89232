#pragma once

#include "document/document.h"

class QMenu;
class QToolBar;
class QToolButton;

namespace driftlab {

/// Names the open preset and scenario, and marks their unsaved changes, in the window's title and on a button
/// each.
class FileTitles : public QObject {
    Q_OBJECT

public:
    FileTitles(const Document& document, QWidget& window);

    /// Both must be added before the document next changes.
    void addButton(FileKind kind, QToolBar& bar, QMenu* chooser);

private:
    void refresh();
    void label(FileKind kind, bool isModified);

    const Document* m_document;
    QWidget* m_window;
    std::array<QToolButton*, 2> m_buttons{}; ///< by FileKind
};

} // namespace driftlab
