#include "duels/ranking_view.h"

#include "duels/score_bar.h"
#include "style/hull.h"
#include "style/theme.h"
#include "text/score_text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace driftlab {
namespace {

enum RankingColumn : std::uint8_t { RankedShip, RankedScore, BestMatchup, WorstMatchup, RankingColumns };

/// Paints a bar as long as the mean score.
class StrengthDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override
    {
        const double score = cell.data(Qt::UserRole).toDouble();
        QRectF bar = option.rect.adjusted(0, 3, -8, -3);
        painter->fillRect(bar, theme::space);
        bar.setWidth(bar.width() * score);
        painter->fillRect(bar, scoreColour(score >= 0.5 ? 0.9 : 0.1));
        QStyledItemDelegate::paint(painter, option, cell);
    }
};

} // namespace

class RankingView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const Lineup& lineup, const ScoreMatrix& scores, std::vector<std::size_t> order)
    {
        const bool isReordered = order != m_order;
        if (isReordered)
            beginResetModel();
        m_lineup = lineup;
        m_scores = scores;
        m_order = std::move(order);
        if (isReordered)
            endResetModel();
        else if (!m_order.empty())
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, RankingColumns - 1));
    }

    /// The worst matchup stands for the ship as a whole.
    std::optional<ShipPair> pairAt(const QModelIndex& cell) const
    {
        const std::size_t ship = m_order[cell.row()];
        const std::optional<Matchups> matchups = m_scores.matchupsOf(ship);
        if (!matchups)
            return std::nullopt;
        return ShipPair{ship, cell.column() == BestMatchup ? matchups->best : matchups->worst};
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_order.size());
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : RankingColumns;
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        const std::size_t ship = m_order[cell.row()];
        if (role == Qt::DecorationRole && cell.column() == RankedShip)
            return Hull::of(*m_lineup.preset, m_lineup.ships[ship]).icon();
        if (role == Qt::UserRole)
            return m_scores.meanScore(ship).value_or(Estimate{}).value;
        if (role != Qt::DisplayRole)
            return {};
        if (cell.column() == RankedShip)
            return displayName(m_lineup[ship]);
        if (cell.column() == RankedScore)
            return m_scores.meanScore(ship) ? meanScoreText(m_scores, ship) : QStringLiteral("…");
        const std::optional<ShipPair> pair = pairAt(cell);
        return pair ? scoreAgainstText(m_lineup, m_scores, *pair) : QString();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Vertical)
            return section + 1;
        return QStringList{RankingView::tr("Ship"), RankingView::tr("Mean score"),
                           RankingView::tr("Best matchup"), RankingView::tr("Worst matchup")}[section];
    }

private:
    Lineup m_lineup;
    ScoreMatrix m_scores;
    std::vector<std::size_t> m_order;
};

RankingView::RankingView(QWidget* parent) : QTableView(parent), m_model(new Model(this))
{
    setObjectName(QStringLiteral("ranking"));
    setAccessibleName(tr("The ships by strength"));
    setModel(m_model);
    setItemDelegateForColumn(RankedScore, new StrengthDelegate(this));
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setHighlightSections(false);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void RankingView::showScores(const Lineup& lineup, const ScoreMatrix& scores, std::vector<std::size_t> order)
{
    m_model->show(lineup, scores, std::move(order));
}

void RankingView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (const std::optional<ShipPair> pair = current.isValid() ? m_model->pairAt(current) : std::nullopt)
        emit pairChosen(*pair);
}

} // namespace driftlab
