#include "duels/cost_plot.h"

#include "math/rounding.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "text/score_text.h"

#include <QHelpEvent>
#include <QToolTip>

namespace driftlab {

CostPlot::CostPlot(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Strength against cost"));
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void CostPlot::showShips(std::vector<Point> points, std::optional<FairLine> fair)
{
    m_points = std::move(points);
    m_fair = fair;
    // The axes close in on the ships, so that those of an even roster do not lie in one heap.
    Range costs{infinity, 0};
    double spread = 0.1;
    for (const Point& point : m_points) {
        costs = {std::min(costs.low, point.cost), std::max(costs.high, point.cost)};
        spread = std::max(spread, std::abs(point.strength.value - 0.5) + point.strength.margin());
    }
    const double margin = std::max(0.2 * costs.width(), costs.high > 0 ? 0.05 * costs.high : 1);
    m_costs = m_points.empty() ? Range{0, 1} : Range{std::max(0.0, costs.low - margin), costs.high + margin};
    const double half = m_points.empty() ? 0.5 : std::min(0.5, std::ceil(10 * spread) / 10);
    m_scores = {0.5 - half, 0.5 + half};
    update();
}

QRectF CostPlot::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(percentText(1)) + 12, 2 * line, -12,
                                   -2 * line - 8);
}

QPointF CostPlot::placeOf(double cost, double score) const
{
    const QRectF area = plotArea();
    return {area.left() + area.width() * (cost - m_costs.low) / m_costs.width(),
            area.bottom() - area.height() * (score - m_scores.low) / m_scores.width()};
}

bool CostPlot::event(QEvent* event)
{
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (help == nullptr)
        return QWidget::event(event);
    QStringList near;
    for (const Point& point : m_points)
        if ((placeOf(point.cost, point.strength.value) - help->pos()).manhattanLength() < 10)
            near += tr("%1: cost %2, mean score %3")
                        .arg(point.name, roundedText(point.cost), percentText(point.strength.value));
    QToolTip::showText(help->globalPos(), plainToolTip(near.join(u'\n')), this);
    return true;
}

void CostPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::space);
    painter.drawRoundedRect(rect(), 4, 4);
    paintAxes(painter);
    if (m_fair) {
        painter.setClipRect(plotArea());
        painter.setPen(QPen(theme::faint, 1, Qt::DashLine));
        painter.drawLine(placeOf(m_costs.low, m_fair->at(m_costs.low)),
                         placeOf(m_costs.high, m_fair->at(m_costs.high)));
        painter.setClipping(false);
    }
    paintShips(painter);
}

void CostPlot::paintAxes(QPainter& painter) const
{
    const QRectF area = plotArea();
    const double line = fontMetrics().height();
    for (const double share : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const double score = std::lerp(m_scores.low, m_scores.high, share);
        const double y = placeOf(0, score).y();
        painter.setPen(theme::grid);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(theme::faint);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 6, line), Qt::AlignRight, percentText(score));
    }
    const double widest = fontMetrics().horizontalAdvance(roundedText(m_costs.high));
    const double step =
        roundStep(m_costs.width() / std::max(2.0, area.width() / std::max(60.0, 1.2 * widest)));
    for (int mark = qCeil(m_costs.low / step); mark * step <= m_costs.high && !m_points.empty(); ++mark) {
        const QString text = roundedText(mark * step);
        const double half = fontMetrics().horizontalAdvance(text) / 2.0;
        const double middle = std::min(placeOf(mark * step, 0).x(), width() - half - 2);
        painter.drawText(QPointF(middle - half, area.bottom() + 5 + fontMetrics().ascent()), text);
    }
    painter.drawText(rect().adjusted(8, 5, -8, -4), Qt::AlignTop | Qt::AlignLeft, tr("Mean score"));
    painter.drawText(rect().adjusted(8, 5, -8, -4), Qt::AlignBottom | Qt::AlignHCenter, tr("Cost"));
    if (m_fair)
        painter.drawText(rect().adjusted(8, 5, -8, -4), Qt::AlignTop | Qt::AlignRight, tr("- - fair"));
}

/// A name that has no room about its dot is left to the tooltip. In a crowd, only the ships that are farthest
/// from fair are named.
void CostPlot::paintShips(QPainter& painter) const
{
    constexpr std::size_t mostNamed = 10;
    const bool isCrowd = m_points.size() > mostNamed;
    std::vector<QRectF> taken;
    for (const Point& point : m_points) {
        const Range interval = point.strength.interval.value_or(m_scores);
        const QPointF dot = placeOf(point.cost, point.strength.value);
        painter.setPen(theme::faded(point.hull.colour, 0.5));
        if (!isCrowd)
            painter.drawLine(placeOf(point.cost, interval.low), placeOf(point.cost, interval.high));
        point.hull.paint(painter, dot, isCrowd ? 6 : 9, 90, point.hull.colour);
        taken.emplace_back(dot - QPointF(9, 9), QSizeF(18, 18));
    }
    std::vector<Point> named = m_points;
    if (isCrowd) {
        std::ranges::sort(named, std::greater(), [this](const Point& point) {
            return std::abs(point.strength.value - (m_fair ? m_fair->at(point.cost) : 0.5));
        });
        named.erase(named.begin() + mostNamed, named.end());
    }
    for (const Point& point : named) {
        const QString name = fontMetrics().elidedText(point.name, Qt::ElideRight, 110);
        const QSizeF size = fontMetrics().size(0, name);
        const QPointF dot = placeOf(point.cost, point.strength.value);
        const double middle = -size.height() / 2;
        for (const QPointF shift :
             {QPointF(12, middle), QPointF(-12 - size.width(), middle),
              QPointF(-size.width() / 2, -12 - size.height()), QPointF(-size.width() / 2, 12)}) {
            const QRectF box(dot + shift, size);
            if (box.left() < plotArea().left() || box.right() > width() ||
                std::ranges::any_of(taken, [&box](const QRectF& other) { return other.intersects(box); }))
                continue;
            painter.setPen(point.hull.colour);
            painter.drawText(box, Qt::AlignCenter, name);
            taken.push_back(box);
            break;
        }
    }
}

} // namespace driftlab
