#pragma once

#include "duels/matrix_controller.h"
#include "duels/table/pinned_columns.h"
#include "shell/actions.h"
#include "table/roster_table.h"

class QTabWidget;

namespace driftlab {

/// The tables of ships and of weapons: it makes their edits in the document, and measures their outcomes.
class TableController : public QObject {
    Q_OBJECT

public:
    TableController(Session& session, MatrixController& matrix, QSettings& settings, const Menus& menus);

    /// Whoever lays it out owns it.
    QWidget* widget() const;

    bool isBusy() const;

signals:
    /// The designer wants this ship's sliders.
    void shipOpened(const driftlab::Id& ship);

private:
    /// The outcomes of the ships that differ between `preset` and the last one that was measured.
    struct Measured {
        std::shared_ptr<const Parameters> preset;
        ColumnOutcomes outcomes;
    };

    RosterTable& front() const;
    void addTable(RosterTable& table, const char* name, const QString& title, QSettings& settings);
    void take(const TableEdit& edit);
    void addButtons(QAction& newShip);
    void open(const Id& id);
    void poll();
    void measure(std::shared_ptr<const Parameters> present);
    void showMeanScores();

    Document* m_document;
    MatrixController* m_matrix;
    QTabWidget* m_tabs;
    RosterTable* m_ships;
    RosterTable* m_weapons;
    RosterTable* m_effects;
    bool m_isDue = true;
    std::shared_ptr<const Parameters> m_measured; ///< what the outcomes on show are of; null for none
    JobRunner<Measured> m_runner;
    PinnedColumns m_pinned;
};

} // namespace driftlab
