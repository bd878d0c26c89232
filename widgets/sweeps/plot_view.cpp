#include "sweeps/plot_view.h"

#include "style/theme.h"
#include "text/display_text.h"
#include "text/metric_text.h"

#include <QMouseEvent>
#include <QToolTip>

namespace driftlab {

PlotView::PlotView(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void PlotView::showPlot(Plot plot)
{
    const bool isSameGrid = m_plot.metric != nullptr && plot.metric != nullptr &&
                            plot.x.values == m_plot.x.values &&
                            plot.series.front().cells.size() == m_plot.series.front().cells.size();
    m_plot = std::move(plot);
    if (!isSameGrid) {
        m_hovered.reset();
        updateGeometry();
    }
    update();
}

int PlotView::heightForWidth(int width) const
{
    if (m_plot.metric == nullptr)
        return 0;
    return m_plot.y ? width + fontMetrics().height() : width * 3 / 4;
}

QFont PlotView::smallFont() const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.88);
    return small;
}

PlotPainter PlotView::layOut() const
{
    return {m_plot, rect(), smallFont()};
}

QString PlotView::readOut() const
{
    if (!m_hovered)
        return {};
    const std::size_t columns = m_plot.x.values.size();
    QStringList lines{
        tr("%1: %2").arg(m_plot.x.title, roundedText(m_plot.x.values[*m_hovered % columns], 5))};
    if (m_plot.y)
        lines += tr("%1: %2").arg(m_plot.y->title, roundedText(m_plot.y->values[*m_hovered / columns], 5));
    for (const Plot::Series& series : m_plot.series) {
        const Measurement& cell = series.cells[*m_hovered];
        if (cell.value)
            lines += tr("%1: %2").arg(series.name.isEmpty() ? translated(m_plot.metric->label) : series.name,
                                      measurementText(*m_plot.metric, cell));
        else if (cell.reason != nullptr)
            lines += translated(cell.reason);
    }
    return lines.join(u'\n');
}

void PlotView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_plot.metric == nullptr)
        return;
    QPainter painter(this);
    const PlotPainter plot = layOut();
    plot.paint(painter);
    if (m_hovered) {
        painter.setPen(theme::text);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(plot.boxOf(*m_hovered));
    }
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    m_hovered = m_plot.metric != nullptr ? layOut().cellAt(event->position()) : std::nullopt;
    QToolTip::showText(event->globalPosition().toPoint(), readOut(), this);
    update();
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    const auto cell = m_plot.metric != nullptr ? layOut().cellAt(event->position()) : std::nullopt;
    if (cell && event->button() == Qt::LeftButton)
        emit cellClicked(*cell);
}

void PlotView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const int across = int{key == Qt::Key_Right} - int{key == Qt::Key_Left};
    const int up = int{key == Qt::Key_Up} - int{key == Qt::Key_Down};
    if (m_hovered && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit cellClicked(*m_hovered);
    } else if (m_plot.metric != nullptr && (across != 0 || up != 0)) {
        const std::ptrdiff_t columns = std::ssize(m_plot.x.values);
        const std::ptrdiff_t rows = std::ssize(m_plot.series.front().cells) / columns;
        const std::ptrdiff_t from =
            m_hovered ? static_cast<std::ptrdiff_t>(*m_hovered) : rows / 2 * columns + columns / 2;
        const auto cell =
            static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(from / columns + up, 0, rows - 1) * columns +
                                     std::clamp<std::ptrdiff_t>(from % columns + across, 0, columns - 1));
        m_hovered = cell;
        QToolTip::showText(mapToGlobal(layOut().boxOf(cell).center().toPoint()), readOut(), this);
        update();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void PlotView::leaveEvent(QEvent* /*event*/)
{
    m_hovered.reset();
    update();
}

} // namespace driftlab
