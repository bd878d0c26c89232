#pragma once

#include "duels/matrix_controller.h"
#include "table/parts_panel.h"

namespace driftlab {

/// Finds, on request, what each part gains for its price. Its section shows only while the preset has parts.
class PartsController : public QObject {
    Q_OBJECT

public:
    PartsController(Session& session, MatrixController& matrix, SidePanel& side);

    bool isBusy() const { return m_runner.isBusy(); }

private:
    void weigh();
    void reconsider();
    void poll();

    Session* m_session;
    MatrixController* m_matrix;
    SidePanel* m_side;
    PartsPanel* m_panel;
    Lineup m_lineup;     ///< that was asked about; it has no preset while nothing is
    DuelTerms m_terms;   ///< likewise
    bool m_isDue = true; ///< the question may have changed
    JobRunner<PartWorths> m_runner;
};

} // namespace driftlab
