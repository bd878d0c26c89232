#include "sweeps/plot.h"

#include "math/rounding.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "text/metric_text.h"

#include <QCoreApplication>

namespace driftlab {
namespace {

constexpr double gap = 4; ///< px

/// Viridis, whose lightness rises evenly, so that it reads without colour vision.
constexpr std::array<QColor, 6> heatColours{
    {{68, 1, 84}, {65, 68, 135}, {42, 120, 142}, {34, 168, 132}, {122, 209, 81}, {253, 231, 37}}};

QColor heatColour(double share)
{
    const double place = std::clamp(share, 0.0, 1.0) * (heatColours.size() - 1);
    const auto below = std::min(static_cast<std::size_t>(place), heatColours.size() - 2);
    return theme::mixed(heatColours[below], heatColours[below + 1], place - static_cast<double>(below));
}

/// Round values along a scale, about `most` of them at the most.
std::vector<double> ticksOf(const Scale& scale, double most)
{
    const Range range = Range{scale.range.low, scale.range.low}.including(scale.range.high);
    if (range.width() <= 1e-9 * range.high)
        return {range.low};
    std::vector<double> ticks;
    if (scale.logarithmic && range.high >= 5 * range.low) {
        for (double tick = roundStep(range.low); tick <= range.high * (1 + 1e-9);
             tick = roundStep(1.1 * tick))
            if (ticks.empty() || std::abs(scale.shareOf(tick) - scale.shareOf(ticks.back())) * most >= 0.9)
                ticks.push_back(tick);
        return ticks;
    }
    const double step = roundStep(range.width() / std::max(most, 2.0));
    const double first = std::ceil(range.low / step - 1e-9);
    for (int index = 0; (first + index) * step <= range.high + 1e-9 * step; ++index)
        ticks.push_back((first + index) * step);
    return ticks;
}

/// A heat map's colours span its values. Curves stand on zero.
Range shownValues(const Plot& plot)
{
    std::optional<Range> values;
    for (const Plot::Series& series : plot.series)
        for (const Measurement& cell : series.cells)
            if (cell.value)
                values = values.value_or(Range{*cell.value, *cell.value})
                             .including(*cell.value)
                             .including(plot.y || !cell.interval ? *cell.value : cell.interval->high);
    const double scale = shownScale(*plot.metric);
    const Range found = values.value_or(Range{0, 1});
    return plot.y ? Range{found.low * scale, found.high * scale}
                  : Range{0, found.high > 0 ? found.high * scale * 1.04 : 1};
}

QString titleOf(const MetricSpec& metric)
{
    return QCoreApplication::translate("Plot", "%1 (%2)").arg(translated(metric.label), shownUnit(metric));
}

void drawText(QPainter& painter, QPointF anchor, Qt::Alignment alignment, const QString& text)
{
    painter.drawText(QRectF(anchor, QSizeF(0, 0)), static_cast<int>(alignment) | Qt::TextDontClip, text);
}

} // namespace

PlotPainter::PlotPainter(const Plot& plot, const QRectF& bounds, const QFont& font)
    : m_plot(&plot), m_bounds(bounds), m_font(font), m_metrics(font), m_values(shownValues(plot))
{
    const double line = m_metrics.height();
    double labelWidth = 0;
    for (const double tick : ticksOf(verticalScale(), bounds.height() / (3 * line)))
        labelWidth = std::max(labelWidth, m_metrics.horizontalAdvance(roundedText(tick, 5)));
    const bool hasKey = plot.y || plot.series.size() > 1; // a colour scale or a legend
    m_area = bounds.adjusted(labelWidth + 2 * gap + (plot.y ? line : 0), (hasKey ? 2 : 1) * line + 3 * gap,
                             -3 * gap, -2 * line - 2 * gap);
}

/// The first and the last cell of a heat map are centred on the ends of their axis.
double PlotPainter::xOf(double share) const
{
    const double inset = m_plot->y ? m_area.width() / static_cast<double>(m_plot->x.values.size()) / 2 : 0;
    return std::lerp(m_area.left() + inset, m_area.right() - inset, share);
}

double PlotPainter::yOf(double share) const
{
    const double inset = m_plot->y ? m_area.height() / static_cast<double>(m_plot->y->values.size()) / 2 : 0;
    return std::lerp(m_area.bottom() - inset, m_area.top() + inset, share);
}

QRectF PlotPainter::boxOf(std::size_t cell) const
{
    const std::size_t columns = m_plot->x.values.size();
    const std::size_t row = cell / columns;
    const auto column = static_cast<double>(cell % columns);
    if (!m_plot->y)
        return {xOf(column / static_cast<double>(columns - 1)), m_area.top(), 0, m_area.height()};
    const QSizeF size(m_area.width() / static_cast<double>(columns),
                      m_area.height() / static_cast<double>(m_plot->y->values.size()));
    return {{m_area.left() + column * size.width(),
             m_area.bottom() - static_cast<double>(row + 1) * size.height()},
            size};
}

std::optional<std::size_t> PlotPainter::cellAt(QPointF point) const
{
    if (!m_area.adjusted(-gap, 0, gap, 0).contains(point))
        return std::nullopt;
    const auto stepAt = [](double at, double first, double last, const Plot::Axis& axis) {
        return static_cast<std::size_t>(std::round(std::clamp((at - first) / (last - first), 0.0, 1.0) *
                                                   static_cast<double>(axis.values.size() - 1)));
    };
    const std::size_t row = m_plot->y ? stepAt(point.y(), yOf(0), yOf(1), *m_plot->y) : 0;
    return row * m_plot->x.values.size() + stepAt(point.x(), xOf(0), xOf(1), m_plot->x);
}

void PlotPainter::paint(QPainter& painter) const
{
    painter.fillRect(m_bounds, theme::space);
    painter.setFont(m_font);
    painter.setPen(theme::text);
    drawText(painter, m_bounds.topLeft() + QPointF(2 * gap, gap), Qt::AlignLeft | Qt::AlignTop,
             titleOf(*m_plot->metric));
    paintAxes(painter);
    if (m_plot->y) {
        paintCells(painter);
        paintColourScale(painter);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (!m_plot->y) {
        for (const Plot::Series& series : m_plot->series)
            paintCurve(painter, series);
        paintLegend(painter);
    }
    paintPresent(painter);
}

void PlotPainter::paintAxes(QPainter& painter) const
{
    const double line = m_metrics.height();
    const Scale vertical = verticalScale();
    for (const double tick : ticksOf(vertical, m_bounds.height() / (3 * line))) {
        const double y = yOf(vertical.shareOf(tick));
        painter.fillRect(QRectF(m_area.left() - gap / 2, y, m_area.width() + gap / 2, 1), theme::outline);
        painter.setPen(theme::faint);
        drawText(painter, {m_area.left() - gap, y}, Qt::AlignRight | Qt::AlignVCenter, roundedText(tick, 5));
    }
    const Plot::Axis& across = m_plot->x;
    for (const double tick :
         ticksOf(across.scale, m_area.width() / m_metrics.horizontalAdvance(QStringLiteral("000000")))) {
        const double x = xOf(across.scale.shareOf(tick));
        const QString label = roundedText(tick, 5);
        painter.fillRect(QRectF(x, m_area.bottom(), 1, gap / 2), theme::faint);
        drawText(painter,
                 {std::min(x, m_bounds.right() - m_metrics.horizontalAdvance(label) / 2 - 1),
                  m_area.bottom() + gap / 2},
                 Qt::AlignHCenter | Qt::AlignTop, label);
    }
    drawText(painter, {m_bounds.center().x(), m_bounds.bottom() - gap}, Qt::AlignHCenter | Qt::AlignBottom,
             m_metrics.elidedText(across.title, Qt::ElideMiddle, m_bounds.width()));
    if (m_plot->y) {
        painter.save();
        painter.translate(m_bounds.left() + gap / 2, m_area.center().y());
        painter.rotate(-90);
        drawText(painter, {}, Qt::AlignHCenter | Qt::AlignTop,
                 m_metrics.elidedText(m_plot->y->title, Qt::ElideMiddle, m_area.height() + 4 * line));
        painter.restore();
    }
}

void PlotPainter::paintCells(QPainter& painter) const
{
    painter.fillRect(m_area, theme::panel);
    for (std::size_t index = 0; const Measurement& cell : m_plot->series.front().cells) {
        const QRectF box = boxOf(index++);
        if (cell.value)
            painter.fillRect(box,
                             heatColour(Scale{m_values}.shareOf(*cell.value * shownScale(*m_plot->metric))));
        else if (cell.reason != nullptr)
            painter.fillRect(box, QBrush(theme::faint.darker(150), Qt::BDiagPattern));
    }
}

void PlotPainter::paintColourScale(QPainter& painter) const
{
    const double line = m_metrics.height();
    const QString low = roundedText(m_values.low);
    const QString high = roundedText(m_values.high);
    const QRectF row(m_bounds.left() + 2 * gap, m_bounds.top() + line + 1.5 * gap,
                     m_area.right() - m_bounds.left() - 2 * gap, line);
    const QRectF bar = row.adjusted(m_metrics.horizontalAdvance(low) + gap, line / 4,
                                    -m_metrics.horizontalAdvance(high) - gap, -line / 4);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (std::size_t stop = 0; stop < heatColours.size(); ++stop)
        gradient.setColorAt(static_cast<double>(stop) / (heatColours.size() - 1), heatColours[stop]);
    painter.fillRect(bar, gradient);
    painter.setPen(theme::faint);
    painter.drawText(row, Qt::AlignLeft, low);
    painter.drawText(row, Qt::AlignRight, high);
}

void PlotPainter::paintCurve(QPainter& painter, const Plot::Series& series) const
{
    const auto pointAt = [this](std::size_t cell, double value) {
        return QPointF(boxOf(cell).left(), yOf(Scale{m_values}.shareOf(value * shownScale(*m_plot->metric))));
    };
    QPolygonF run;
    QPolygonF interval; // along its top, and back along its bottom
    for (std::size_t index = 0; index <= series.cells.size(); ++index) {
        const Measurement cell = index < series.cells.size() ? series.cells[index] : Measurement{};
        if (cell.value) {
            const Range range = cell.interval.value_or(Range{*cell.value, *cell.value});
            run << pointAt(index, *cell.value);
            interval.insert(run.size() - 1, pointAt(index, range.low));
            interval.insert(run.size() - 1, pointAt(index, range.high));
            continue;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme::faded(series.colour, 0.2));
        painter.drawPolygon(interval);
        painter.setPen(QPen(series.colour, 1.6, series.style));
        painter.drawPolyline(run);
        if (run.size() == 1)
            painter.drawEllipse(run.first(), 1.5, 1.5);
        run.clear();
        interval.clear();
    }
}

void PlotPainter::paintLegend(QPainter& painter) const
{
    constexpr double swatch = 14; // px
    QPointF at(m_bounds.left() + 2 * gap, m_bounds.top() + 1.5 * m_metrics.height() + gap);
    for (const Plot::Series& series : m_plot->series) {
        if (series.name.isEmpty())
            continue;
        painter.setPen(QPen(series.colour, 1.6, series.style, Qt::FlatCap));
        painter.drawLine(at, at + QPointF(swatch, 0));
        drawText(painter, at + QPointF(swatch + gap / 2, 0), Qt::AlignLeft | Qt::AlignVCenter, series.name);
        at.rx() += swatch + 2 * gap + m_metrics.horizontalAdvance(series.name);
    }
}

void PlotPainter::paintPresent(QPainter& painter) const
{
    const auto shareOn = [](const Plot::Axis& axis) {
        return axis.present ? axis.scale.shareOf(*axis.present) : -1;
    };
    constexpr Range onTheAxis{0, 1};
    const double across = shareOn(m_plot->x);
    if (!onTheAxis.contains(across))
        return;
    if (!m_plot->y) {
        painter.setPen(QPen(theme::text, 1, Qt::DashLine));
        painter.drawLine(QPointF(xOf(across), m_area.top()), QPointF(xOf(across), m_area.bottom()));
    } else if (const double up = shareOn(*m_plot->y); onTheAxis.contains(up)) {
        painter.setBrush(Qt::NoBrush);
        for (const QPen& pen : {QPen(theme::space, 4), QPen(Qt::white, 2)}) {
            painter.setPen(pen);
            painter.drawEllipse(QPointF(xOf(across), yOf(up)), 6, 6);
        }
    }
}

} // namespace driftlab
