#pragma once

#include "balance/even_panel.h"
#include "duels/matrix_controller.h"

namespace driftlab {

/// Finds the single changes that would give the chosen pair a wanted score, and previews or applies one.
class EvenController : public QObject {
    Q_OBJECT

public:
    EvenController(Session& session, MatrixController& matrix, SidePanel& side);

    bool isBusy() const { return m_runner.isBusy(); }

private:
    void search();
    void forget();
    void poll();
    void refresh();
    void apply(const Setting& change);

    Session* m_session;
    MatrixController* m_matrix;
    EvenPanel* m_panel;
    Lineup m_lineup; ///< that was searched
    ShipPair m_pair;
    Evening m_evening;
    bool m_isSearching = false;
    JobRunner<Evening> m_runner;
};

} // namespace driftlab
