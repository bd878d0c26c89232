#include "charts/strip_chart.h"

#include "math/rounding.h"
#include "style/controls.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "text/review_text.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>

namespace driftlab {
namespace {

constexpr double buckets = 200;
constexpr double calmBuckets = 30;
constexpr double padding = 10;     ///< px
constexpr double swatchWidth = 10; ///< px

const Sample* sampleFrom(const Samples& samples, double time)
{
    const auto sample = std::ranges::lower_bound(samples, time - timeTolerance, {}, &Sample::time);
    return sample == samples.end() ? nullptr : &*sample;
}

QString valueText(const Curve& curve, const Sample& sample)
{
    const double value = curve.value(sample);
    if (!std::isfinite(value))
        return StripChart::tr("none");
    return curve.isCount ? countText(static_cast<std::uint64_t>(value))
                         : withUnit(roundedText(value, 4), curve.unit);
}

template <typename Axis>
Axis* addAxis(QChart& chart, Qt::Alignment side, QFont font)
{
    auto* axis = new Axis(&chart);
    font.setPointSizeF(font.pointSizeF() * 0.85);
    axis->setLabelsFont(font);
    axis->setLabelsColor(theme::faint);
    axis->setTruncateLabels(false);
    axis->setLineVisible(false);
    axis->setGridLineColor(theme::grid.lighter(130));
    axis->setGridLineVisible(side == Qt::AlignLeft);
    if constexpr (std::is_same_v<Axis, QCategoryAxis>)
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    chart.addAxis(axis, side);
    return axis;
}

/// Labels an axis from `first` to `last` steps, unless it stands so already: Qt lays the chart out anew for
/// each.
void relabel(QCategoryAxis& axis, int first, int last, double step,
             const std::function<QString(double)>& text)
{
    if (axis.count() > 0 && axis.min() == first * step && axis.max() == last * step)
        return;
    for (const QString& label : axis.categoriesLabels())
        axis.remove(label);
    axis.setStartValue((first - 1) * step);
    for (int tick = first; tick <= last; ++tick)
        axis.append(text(tick * step), tick * step);
    axis.setRange(first * step, last * step);
}

} // namespace

StripChart::StripChart(ChartSpec spec, QWidget* parent)
    : QChartView(parent),
      m_spec(std::move(spec)),
      m_timeAxis(addAxis<QValueAxis>(*chart(), Qt::AlignBottom, font())),
      m_valueAxis(addAxis<QCategoryAxis>(*chart(), Qt::AlignLeft, font()))
{
    setAccessibleName(m_spec.title);
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    setMinimumSize(240, 116);
    setToolTip(plainToolTip(m_spec.help));
    setBackgroundBrush(theme::panel);
    setViewportUpdateMode(FullViewportUpdate);
    chart()->legend()->hide();
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setBackgroundBrush(theme::space);
    chart()->setBackgroundPen(QPen(Qt::NoPen));
    chart()->setBackgroundRoundness(6);
    chart()->setLocalizeNumbers(true);
    m_timeAxis->setTickType(QValueAxis::TicksDynamic);
    m_timeAxis->setLabelFormat(tr("%.6g s", "a printf format for seconds"));

    for (const Curve& curve : m_spec.curves)
        m_series.push_back(
            addSeries(curve, QPen(curve.colour, 1.3, curve.style, Qt::FlatCap, Qt::BevelJoin)));
    for (const Curve& curve : m_spec.curves)
        m_ghostSeries.push_back(
            addSeries(curve, QPen(curve.ghostColour.value_or(theme::faded(curve.colour, 0.7)), 1,
                                  Qt::DashLine, Qt::FlatCap, Qt::BevelJoin)));
}

QLineSeries* StripChart::addSeries(const Curve& curve, const QPen& pen)
{
    auto* series = new QLineSeries(chart());
    series->setName(curve.name);
    chart()->addSeries(series);
    series->setPen(pen);
    series->attachAxis(m_timeAxis);
    series->attachAxis(m_valueAxis);
    return series;
}

void StripChart::plot(std::shared_ptr<const Review> review)
{
    m_review = std::move(review);
    Range times = m_review->shownTimes;
    if (m_review->isLive || times.width() == 0)
        times.high = times.low + Review::liveSeconds;

    Range values;
    const auto draw = [&](QLineSeries& series, const Curve& curve, const Samples& samples) {
        if (curve.isCount)
            return;
        const QList<QPointF> points = curve.isNoisy
                                          ? medians(samples, curve, times.low, times.width() / calmBuckets)
                                          : thinned(samples, curve, times.low, times.width() / buckets);
        for (const QPointF& point : points)
            values = values.including(point.y());
        if (points != series.points())
            series.replace(points);
    };
    const Samples none;
    for (std::size_t index = 0; const Curve& curve : m_spec.curves) {
        draw(*m_series[index], curve, m_review->samples);
        draw(*m_ghostSeries[index++], curve, curve.isCompared ? m_review->ghostSamples : none);
    }
    scaleTimeAxis(times);
    if (m_spec.caption != nullptr)
        values.high += 0.4 * values.width(); // the caption stands above the curves
    scaleValueAxis(values);
    fitHeader();
    viewport()->update();
}

void StripChart::scaleTimeAxis(Range times)
{
    // The interval must never be small beside the range, even between two calls: Qt would make every tick.
    const double interval = roundStep(times.width() / 5.01);
    if (interval > m_timeAxis->tickInterval())
        m_timeAxis->setTickInterval(interval);
    m_timeAxis->setRange(times.low, times.high);
    m_timeAxis->setTickInterval(interval);
}

void StripChart::scaleValueAxis(Range values)
{
    const double step = roundStep(std::max(values.width() > 0 ? values.width() : 1, 1e-9) / 2.01);
    constexpr double slack = 1e-6; // a speed at its limit may round to just above it
    const auto last = static_cast<int>(std::ceil(values.high / step - slack));
    const auto first = static_cast<int>(std::floor(values.low / step + slack));
    relabel(*m_valueAxis, first, std::max(last, first + 1), step,
            [](double value) { return roundedText(value); });
}

double StripChart::timeAt(double x) const
{
    const QRectF plot = chart()->plotArea();
    return std::lerp(m_timeAxis->min(), m_timeAxis->max(),
                     std::clamp((x - plot.left()) / plot.width(), 0.0, 1.0));
}

QString StripChart::caption() const
{
    if (m_spec.caption == nullptr || m_review->samples.empty())
        return {};
    const Sample* sample = sampleFrom(m_review->samples, m_review->cursor);
    return m_spec.caption(sample != nullptr ? *sample : m_review->samples.back());
}

QStringList StripChart::readOut() const
{
    if (!m_hover || !chart()->plotArea().contains(*m_hover))
        return {};
    const Sample* sample = sampleFrom(m_review->samples, timeAt(m_hover->x()));
    if (sample == nullptr)
        return {};
    const Sample* ghost = sampleFrom(m_review->ghostSamples, sample->time);
    QStringList lines{tr("at %1 s").arg(clockText(sample->time))};
    for (const Curve& curve : m_spec.curves) {
        if (ghost != nullptr && curve.isCompared)
            lines += tr("%1: %2 (%3: %4)")
                         .arg(curve.name, valueText(curve, *sample),
                              m_spec.ghost.isEmpty() ? ghostName(m_review->comparison) : m_spec.ghost,
                              valueText(curve, *ghost));
        else
            lines += tr("%1: %2").arg(curve.name, valueText(curve, *sample));
    }
    return lines;
}

void StripChart::drawForeground(QPainter* painter, const QRectF& /*exposed*/)
{
    drawHeader(*painter);
    const QRectF plot = chart()->plotArea().adjusted(4, 0, -4, 0);
    const QString words = fontMetrics().elidedText(caption(), Qt::ElideRight, qFloor(plot.width()));
    const QRectF box = painter->boundingRect(plot, Qt::AlignTop | Qt::AlignLeft, words);
    painter->fillRect(box, theme::faded(theme::space, 0.85));
    painter->setPen(theme::faint);
    painter->drawText(box, words);
    drawCursor(*painter);
    drawReadOut(*painter);
}

void StripChart::drawCursor(QPainter& painter) const
{
    if (m_review->isLive || !m_review->shownTimes.contains(m_review->cursor))
        return;
    const QRectF plot = chart()->plotArea();
    const double x = chart()->mapToPosition({m_review->cursor, 0}).x();
    painter.setPen(QPen(theme::text, 1.5));
    painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));
}

std::vector<Curve> StripChart::legend() const
{
    std::vector<Curve> curves = m_spec.legend.empty() ? m_spec.curves : m_spec.legend;
    std::erase_if(curves, [](const Curve& curve) { return curve.isCount; });
    return curves;
}

double StripChart::legendWidth() const
{
    double width = 0;
    for (const Curve& curve : legend())
        width += swatchWidth + 4 + fontMetrics().horizontalAdvance(curve.name) + padding;
    return width;
}

bool StripChart::headerFitsOneLine() const
{
    QFont bold = font();
    bold.setBold(true);
    return QFontMetrics(bold).horizontalAdvance(m_spec.title) + 2 * padding + legendWidth() <= width();
}

void StripChart::drawHeader(QPainter& painter) const
{
    QFont bold = font();
    bold.setBold(true);
    double baseline = 4 + fontMetrics().ascent();
    painter.setFont(bold);
    painter.setPen(theme::text);
    painter.drawText(QPointF(padding, baseline), m_spec.title);

    painter.setFont(font());
    double x = width() - legendWidth();
    if (!headerFitsOneLine()) {
        x = padding;
        baseline += fontMetrics().height();
    }
    for (const Curve& curve : legend()) {
        const double length = swatchWidth + 4 + fontMetrics().horizontalAdvance(curve.name);
        if (x + length > width()) { // in a narrow chart the last entry goes beside the title
            x = width() - length - padding;
            baseline -= fontMetrics().height();
        }
        const double middle = baseline - fontMetrics().xHeight() / 2.0;
        painter.setPen(QPen(curve.colour, curve.style == Qt::DashLine ? 1.3 : 2, curve.style, Qt::FlatCap));
        painter.drawLine(QPointF(x, middle), QPointF(x + swatchWidth, middle));
        x += swatchWidth + 4;
        painter.drawText(QPointF(x, baseline), curve.name);
        x += fontMetrics().horizontalAdvance(curve.name) + padding;
    }
}

void StripChart::drawReadOut(QPainter& painter) const
{
    const QString text = readOut().join(u'\n');
    if (text.isEmpty() || !m_hover)
        return;
    const QRectF plot = chart()->plotArea();
    const double x = m_hover->x();
    painter.setPen(theme::faint);
    painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()));

    QRectF box(QPointF(0, plot.top()), QSizeF(fontMetrics().size(0, text)) + QSizeF(12, 8));
    const double left = x > plot.center().x() ? x - padding - box.width() : x + padding;
    box.moveLeft(std::max(2.0, std::min(left, width() - box.width() - 2)));
    painter.setPen(theme::outline);
    painter.setBrush(theme::control);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(theme::text);
    painter.drawText(box.adjusted(6, 4, 0, 0), text);
}

void StripChart::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void StripChart::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        emit scrubbed(timeAt(event->position().x()));
    m_hover = event->position();
    viewport()->update();
}

void StripChart::leaveEvent(QEvent* /*event*/)
{
    m_hover.reset();
    viewport()->update();
}

void StripChart::fitHeader()
{
    const QMargins margins(0, 10 + fontMetrics().height() * (headerFitsOneLine() ? 1 : 2), 8, 0);
    if (margins != chart()->margins())
        chart()->setMargins(margins);
}

void StripChart::resizeEvent(QResizeEvent* event)
{
    fitHeader();
    QChartView::resizeEvent(event);
}

} // namespace driftlab
