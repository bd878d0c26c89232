#include "match/path_view.h"

#include "style/theme.h"

#include <QPainter>

namespace driftlab {
namespace {

QPolygonF lineThrough(const Reflight::Path& path)
{
    QPolygonF line;
    for (const Vec2 point : path)
        line += QPointF(point.x, point.y);
    return line;
}

} // namespace

PathView::PathView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("The paths of your game's ship and of the model"));
    setMinimumSize(320, 240);
}

void PathView::showFlight(Reflight flight, bool isYDown)
{
    m_flight = std::move(flight);
    m_isYDown = isYDown;
    update();
}

QTransform PathView::toScreen(const QRectF& room) const
{
    QPolygonF all = lineThrough(m_flight.worstPath);
    for (const Reflight::Path& path : m_flight.realPaths)
        all += lineThrough(path);
    const QRectF extent = all.boundingRect();
    const double scale =
        1 / std::max({extent.width() / room.width(), extent.height() / room.height(), 1e-12});
    return QTransform()
        .translate(room.center().x(), room.center().y())
        .scale(scale, m_isYDown ? scale : -scale)
        .translate(-extent.center().x(), -extent.center().y());
}

void PathView::paintEvent(QPaintEvent* /*event*/)
{
    constexpr double margin = 12; // px
    constexpr double swatch = 18; // px
    QPainter painter(this);
    painter.fillRect(rect(), theme::space);
    if (m_flight.realPaths.empty())
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    const double baseline = margin / 2 + fontMetrics().ascent();
    const QTransform transform =
        toScreen(QRectF(rect()).adjusted(margin, baseline + margin, -margin, -margin));

    double x = margin;
    const auto draw = [&](std::span<const Reflight::Path> paths, const QColor& colour, double width,
                          const QString& name) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        for (const Reflight::Path& path : paths)
            painter.drawPolyline(transform.map(lineThrough(path)));
        const double middle = baseline - fontMetrics().xHeight() / 2.0;
        painter.drawLine(QPointF(x, middle), QPointF(x + swatch, middle));
        painter.setPen(theme::text);
        painter.drawText(QPointF(x + swatch + 5, baseline), name);
        x += swatch + 5 + fontMetrics().horizontalAdvance(name) + margin;
    };
    draw(m_flight.realPaths, theme::mixed(theme::space, theme::ship, 0.6), 5, tr("your game"));
    draw(m_flight.modelPaths, theme::shot, 1.3, tr("the model"));
    if (!m_flight.matches())
        draw({&m_flight.worstPath, 1}, theme::target, 2.5, tr("its worst stretch"));
}

} // namespace driftlab
