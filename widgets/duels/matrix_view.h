#pragma once

#include "analysis/duels/matrix.h"

#include <QTableView>

namespace driftlab {

/// Who beats whom: each row's score or edge against each column. It scrolls once its cells would be too small
/// to read.
class MatrixView : public QTableView {
    Q_OBJECT

public:
    explicit MatrixView(QWidget* parent = nullptr);

    /// `order` gives the place in the lineup for each row and column.
    void showScores(const Lineup& lineup, const ScoreMatrix& scores, std::vector<std::size_t> order,
                    bool asEdges);

    /// Emits no pairChosen().
    void showPair(std::optional<ShipPair> pair);

signals:
    void pairChosen(driftlab::ShipPair pair);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;
    class Delegate;
    class Header;

    Model* m_model;
};

} // namespace driftlab
