#pragma once

#include "flight/simulation.h"
#include "shell/actions.h"
#include "style/side_panel.h"
#include "timeline/difference_table.h"

namespace driftlab {

/// Pins a preset as A, keeps its ghost flying, swaps it with the open one, and sets their damage side by
/// side.
class CompareController : public QObject {
    Q_OBJECT

public:
    CompareController(Document& document, Simulation& simulation, SidePanel& panel, const Menus& menus);

    QAction* pinAction() const { return m_pin; }

private:
    void pinFile(const QString& path);
    void refresh();
    QString caption() const;

    Document* m_document;
    DifferenceTable* m_table;
    QAction* m_pin;
    QAction* m_swap = nullptr;
    QAction* m_unpin = nullptr;
};

} // namespace driftlab
