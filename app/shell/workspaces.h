#pragma once

#include "shell/actions.h"
#include "timeline/transport.h"

#include <QStackedWidget>

class QToolBar;

namespace driftlab {

/// The window's two pages, Fly and Roster, each with its own tools. The flight waits while the Roster is on
/// show.
class Workspaces : public QStackedWidget {
    Q_OBJECT

public:
    enum class Page : std::uint8_t { Fly, Roster };

    Workspaces(Document& document, Transport& transport, const Menus& menus);

    /// In the order of `Page`. `home` gets the keyboard.
    void addPage(QWidget* page, QWidget& home, QToolBar& tools);

    /// One for each page, for a tool bar.
    QList<QAction*> switches() const { return {m_switches[0], m_switches[1]}; }

    void showPage(Page page);

private:
    Document* m_document;
    Transport* m_transport;
    std::array<QAction*, 2> m_switches;
    std::vector<std::pair<QWidget*, QToolBar*>> m_parts;
    bool m_resumesFlight = false;
};

} // namespace driftlab
