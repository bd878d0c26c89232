#include "duels/matrix_view.h"

#include "duels/score_bar.h"
#include "style/controls.h"
#include "style/hull.h"
#include "style/theme.h"
#include "text/score_text.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace driftlab {

class MatrixView::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// What one cell shows.
    struct Cell {
        QString figure;
        QString detail;     ///< under it, where there is room
        QString moreDetail; ///< in place of that, where there is more room
        std::optional<QColor> colour;
        std::optional<DuelScore> score;
    };

    void show(const Lineup& lineup, const ScoreMatrix& scores, std::vector<std::size_t> order, bool asEdges)
    {
        m_asEdges = asEdges;
        const QStringList inLineup = namesIn(lineup);
        QStringList names;
        for (const std::size_t ship : order)
            names += inLineup[static_cast<qsizetype>(ship)];
        m_lineup = lineup;
        m_order = std::move(order);
        if (names != m_names) {
            beginResetModel();
            m_names = names;
            m_scores = scores;
            endResetModel();
        } else if (!names.isEmpty()) {
            m_scores = scores;
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, rowCount({}) - 1));
        }
    }

    ShipPair pairAt(const QModelIndex& cell) const { return {m_order[cell.row()], m_order[cell.column()]}; }

    QModelIndex cellOf(ShipPair pair) const
    {
        const auto lineOf = [this](std::size_t ship) {
            return static_cast<int>(std::ranges::find(m_order, ship) - m_order.begin());
        };
        return index(lineOf(pair.first), lineOf(pair.second));
    }

    Cell cellAt(const QModelIndex& index) const
    {
        const std::optional<PairResult> result = resultAt(index);
        if (!result)
            return {index.row() == index.column() ? QString() : QStringLiteral("…")};
        if (!result->score)
            return {QStringLiteral("–"), MatrixView::tr("left out")};
        const DuelScore& score = *result->score;
        if (score.isStalemate() && score.duels() < 10) // too few to call it one
            return {MatrixView::tr("Draw"), MatrixView::tr("so far"), {}, theme::control, score};
        if (score.isStalemate())
            return {MatrixView::tr("Draw"), MatrixView::tr("stalemate"), {}, theme::control, score};
        const std::optional<Edge>& edge = result->edge;
        if (m_asEdges && !edge)
            return {QStringLiteral("…")};
        if (m_asEdges && edge) // its colour is half as strong as can be at about 1.7
            return {edgeText(*edge), percentText(score.value), edgeIntervalText(*edge),
                    scoreColour(1 - 1 / (1 + edge->value * edge->value)), score};

        Cell cell{percentText(score.value), marginText(score), {}, scoreColour(score.value), score};
        if (edge && edge->isUntouchable())
            cell.moreDetail = edgeIntervalText(*edge);
        else if (score.drawShare() >= 0.02)
            cell.moreDetail = MatrixView::tr("%1, %2 drawn").arg(cell.detail, percentText(score.drawShare()));
        return cell;
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_names.size());
    }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }

    Qt::ItemFlags flags(const QModelIndex& cell) const override
    {
        return cell.row() == cell.column() ? Qt::NoItemFlags : Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    }

    QVariant data(const QModelIndex& cell, int role) const override
    {
        if (role == Qt::DisplayRole)
            return cellAt(cell).figure;
        const std::optional<PairResult> result = role == Qt::ToolTipRole ? resultAt(cell) : std::nullopt;
        if (!result)
            return {};
        if (!result->score)
            return plainToolTip(MatrixView::tr("Equal cost would take too many ships on a side."));
        QString tip = MatrixView::tr("%1 against %2: %3 %4\n%5")
                          .arg(m_names[cell.row()], m_names[cell.column()], percentText(result->score->value),
                               marginText(*result->score), tallyText(*result->score));
        if (result->edge)
            tip +=
                u'\n' +
                MatrixView::tr("Edge %1 (%2)").arg(edgeText(*result->edge), edgeIntervalText(*result->edge));
        return plainToolTip(tip);
    }

    /// The columns of a large roster are too narrow for names, and go by their rows' numbers.
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        constexpr qsizetype mostNamedColumns = 8;
        if (role == Qt::ToolTipRole)
            return plainToolTip(m_names[section]);
        if (role == Qt::DecorationRole && (orientation == Qt::Vertical || m_names.size() <= mostNamedColumns))
            return Hull::of(*m_lineup.preset, m_lineup.ships[m_order[section]]).icon();
        if (role != Qt::DisplayRole)
            return {};
        if (m_names.size() <= mostNamedColumns)
            return m_names[section];
        return QString::number(section + 1) +
               (orientation == Qt::Vertical ? u' ' + m_names[section] : QString());
    }

private:
    std::optional<PairResult> resultAt(const QModelIndex& cell) const
    {
        return m_scores.resultOf(pairAt(cell));
    }

    bool m_asEdges = false;
    Lineup m_lineup;
    std::vector<std::size_t> m_order;
    QStringList m_names; ///< in that order
    ScoreMatrix m_scores;
};

/// A cell says more the larger it is.
class MatrixView::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(Model* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& cell) const override
    {
        const Model::Cell shown = m_model->cellAt(cell);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const QRectF box = QRectF(option.rect).adjusted(1.5, 1.5, -1.5, -1.5);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(isChosen ? QPen(theme::text, 2) : QPen(Qt::NoPen));
        painter->setBrush(shown.colour.value_or(theme::space));
        painter->drawRoundedRect(box, 3, 3);
        painter->setPen(shown.score ? theme::text : theme::faint);
        paintCell(*painter, box, shown, option.fontMetrics);
        painter->restore();
    }

private:
    static void paintCell(QPainter& painter, QRectF box, const Model::Cell& cell, const QFontMetrics& metrics)
    {
        const bool isRoomy = box.height() >= 2 * metrics.height() + 12;
        const double inset = isRoomy ? 5 : 2;
        const double thickness = isRoomy ? 5 : 3;
        if (cell.score)
            paintTally(
                painter,
                {box.left() + inset, box.bottom() - inset - thickness, box.width() - 2 * inset, thickness},
                *cell.score);
        box.setBottom(box.bottom() - inset - thickness);

        QFont font = painter.font();
        if (isRoomy && !cell.detail.isEmpty()) {
            const bool fitsMore = !cell.moreDetail.isEmpty() &&
                                  0.85 * metrics.horizontalAdvance(cell.moreDetail) < box.width() - 4;
            QFont small = font;
            small.setPointSizeF(0.85 * font.pointSizeF());
            painter.setFont(small);
            painter.drawText(box.adjusted(0, box.height() / 2 + 2, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                             fitsMore ? cell.moreDetail : cell.detail);
            box.setHeight(box.height() / 2 + 3);
            font.setPointSizeF(1.2 * font.pointSizeF());
        }
        font.setBold(isRoomy);
        painter.setFont(font);
        painter.drawText(
            box, Qt::AlignHCenter | (isRoomy && !cell.detail.isEmpty() ? Qt::AlignBottom : Qt::AlignVCenter),
            cell.figure);
    }

    const Model* m_model;
};

/// A column's name that is too long gives up its icon, and any name its end. Under a style sheet, Qt would
/// clip it.
class MatrixView::Header : public QHeaderView {
public:
    using QHeaderView::QHeaderView;

protected:
    void initStyleOptionForIndex(QStyleOptionHeader* option, int section) const override
    {
        constexpr int padding = 8; // pixels, on both sides together
        constexpr int gap = 2;     // pixels, after the icon
        QHeaderView::initStyleOptionForIndex(option, section);
        int room = (orientation() == Qt::Horizontal ? sectionSize(section) : width()) - padding;
        const int icon = style()->pixelMetric(QStyle::PM_SmallIconSize) + gap;
        if (orientation() == Qt::Vertical)
            room -= icon; // a row keeps its icon, so that the names line up
        else if (fontMetrics().horizontalAdvance(option->text) > room - icon)
            option->icon = {};
        option->text = fontMetrics().elidedText(option->text, Qt::ElideRight, room);
    }
};

MatrixView::MatrixView(QWidget* parent) : QTableView(parent), m_model(new Model(this))
{
    setObjectName(QStringLiteral("matrix"));
    setAccessibleName(tr("Who beats whom"));
    setHorizontalHeader(new Header(Qt::Horizontal, this));
    setVerticalHeader(new Header(Qt::Vertical, this));
    setModel(m_model);
    setItemDelegate(new Delegate(m_model));
    setSelectionMode(SingleSelection);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setCornerButtonEnabled(false);
    setTabKeyNavigation(false);
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()})
        header->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance(edgeText({1.88})) + 6);
    verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 9);
    verticalHeader()->setMaximumWidth(fontMetrics().horizontalAdvance(u'0') * 18);
}

void MatrixView::showScores(const Lineup& lineup, const ScoreMatrix& scores, std::vector<std::size_t> order,
                            bool asEdges)
{
    m_model->show(lineup, scores, std::move(order), asEdges);
}

void MatrixView::showPair(std::optional<ShipPair> pair)
{
    const QSignalBlocker blocker(this);
    const QModelIndex cell = pair ? m_model->cellOf(*pair) : QModelIndex();
    if (cell != currentIndex())
        setCurrentIndex(cell);
}

void MatrixView::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    if (current.isValid() && current.row() != current.column())
        emit pairChosen(m_model->pairAt(current));
}

} // namespace driftlab
