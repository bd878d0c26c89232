#pragma once

#include "analysis/duels/matrix.h"

#include <QTableView>

namespace driftlab {

/// The ships from the strongest down, each with its best and its worst matchup. It stays readable with any
/// number.
class RankingView : public QTableView {
    Q_OBJECT

public:
    explicit RankingView(QWidget* parent = nullptr);

    /// `order` gives the place in the lineup for each row.
    void showScores(const Lineup& lineup, const ScoreMatrix& scores, std::vector<std::size_t> order);

signals:
    void pairChosen(driftlab::ShipPair pair);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;

    Model* m_model;
};

} // namespace driftlab
