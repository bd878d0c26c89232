#pragma once

#include "duels/matrix_controller.h"
#include "duels/table/column_outcomes.h"

namespace driftlab {

/// Measures the pinned ships for the table, and flies their matrix on the same terms as the present one.
class PinnedColumns : public QObject {
    Q_OBJECT

public:
    PinnedColumns(Session& session, const MatrixController& matrix, RosterModel& ships);

    /// The table has other columns.
    void reconsider() { m_isDue = true; }
    /// It works only while the table `isOnShow`.
    void poll(bool isOnShow);
    bool isBusy() const { return m_isDue || m_runner.isBusy() || m_flyer.isBusy(); }

signals:
    /// Null for no pin.
    void pinChanged(const std::shared_ptr<const driftlab::Parameters>& pinned);

private:
    void measure();

    const Document* m_document;
    const MatrixController* m_matrix;
    RosterModel* m_ships;
    std::shared_ptr<const Parameters> m_pinned;
    bool m_isDue = true;
    JobRunner<ColumnOutcomes> m_runner;
    MatrixFlyer m_flyer;
};

} // namespace driftlab
