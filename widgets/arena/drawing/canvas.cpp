#include "arena/drawing/canvas.h"

#include "math/angles.h"
#include "style/theme.h"

#include <array>

namespace driftlab {
namespace {

constexpr double widestFill = 20'000; ///< px; the raster engine cannot fill much further out

/// The part of a segment that is inside a box, by Liang and Barsky's method.
std::optional<QLineF> clipped(QPointF from, QPointF to, const QRectF& box)
{
    const QPointF delta = to - from;
    double enter = 0;
    double leave = 1;
    for (const auto& [outward, room] :
         {std::pair(-delta.x(), from.x() - box.left()), std::pair(delta.x(), box.right() - from.x()),
          std::pair(-delta.y(), from.y() - box.top()), std::pair(delta.y(), box.bottom() - from.y())}) {
        if (outward < 0)
            enter = std::max(enter, room / outward);
        else if (outward > 0)
            leave = std::min(leave, room / outward);
        else if (room < 0)
            return std::nullopt;
    }
    const QLineF inside(from + delta * enter, from + delta * leave);
    // The second test catches ends so far away that rounding has lost the view.
    return enter < leave && distance(inside.p1(), box.center()) + distance(inside.p2(), box.center()) <
                                2 * (box.width() + box.height())
               ? std::optional(inside)
               : std::nullopt;
}

} // namespace

Canvas::Canvas(QPainter& painter, const Camera& camera, const Perspective& perspective, const Hulls& hulls)
    : m_painter(&painter),
      m_camera(&camera),
      m_perspective(perspective),
      m_hulls(&hulls),
      m_bounds(QPointF(), camera.viewport())
{
}

void Canvas::setTiling(const Tiling& tiling)
{
    m_tiling = tiling;
    if (tiling.wraps())
        m_painter->setClipRect((tiling.tile() & m_bounds).toAlignedRect().adjusted(-1, -1, 1, 1));
    else
        m_painter->setClipping(false);
}

void Canvas::line(QPointF from, QPointF to, const QPen& pen) const
{
    for (const QPointF shift : m_tiling.shiftsOf(QRectF(from, to).normalized().adjusted(-1, -1, 1, 1))) {
        if (const auto inside = clipped(from + shift, to + shift, m_bounds.adjusted(-4, -4, 4, 4))) {
            m_painter->setPen(pen);
            m_painter->drawLine(*inside);
        }
    }
}

void Canvas::polyline(std::span<const Vec2> points, const QPen& pen) const
{
    if (points.empty())
        return;
    Area area{points.front(), points.front()};
    for (const Vec2 point : points)
        area.include(point);
    m_painter->setPen(pen);
    for (const QPointF shift : m_tiling.shiftsOf(QRectF(at(area.low), at(area.high))))
        shiftedPolyline(points, shift);
}

void Canvas::shiftedPolyline(std::span<const Vec2> points, QPointF shift) const
{
    constexpr double shortestPiece = 3; // px
    QPolygonF run;
    for (std::size_t from = 0, to = 1; to < points.size(); ++to) {
        if (to + 1 < points.size() && distance(at(points[from]), at(points[to])) < shortestPiece)
            continue;
        const auto piece =
            clipped(at(points[from]) + shift, at(points[to]) + shift, m_bounds.adjusted(-4, -4, 4, 4));
        from = to;
        if (!piece)
            continue;
        if (run.isEmpty() || distance(run.last(), piece->p1()) > 0.01) {
            m_painter->drawPolyline(run);
            run = {piece->p1()};
        }
        run << piece->p2();
    }
    m_painter->drawPolyline(run);
}

void Canvas::arrow(QPointF from, QPointF to, const QPen& pen) const
{
    line(from, to, pen);
    if (distance(from, to) > 10)
        marker(to, QPolygonF({{2, 0}, {-7, 4}, {-7, -4}}), Qt::NoPen, pen.color(), QLineF(from, to).angle());
}

void Canvas::cross(QPointF centre, double half, const QPen& pen) const
{
    line(centre - QPointF(half, half), centre + QPointF(half, half), pen);
    line(centre - QPointF(half, -half), centre + QPointF(half, -half), pen);
}

void Canvas::circle(QPointF centre, double radius, const QPen& pen, const QBrush& fill) const
{
    if (!shows(centre, radius + 2))
        return;
    if (m_tiling.wraps() && radius > distance(m_tiling.tile().center(), m_tiling.tile().topLeft()))
        return; // it takes in the whole arena, and so has no edge
    for (const QPointF shift : m_tiling.shiftsOf(squareAbout(centre, radius + 2))) {
        if (radius > 4 * (m_bounds.width() + m_bounds.height())) {
            hugeCircle(centre + shift, radius, pen, fill);
            continue;
        }
        m_painter->setPen(pen);
        m_painter->setBrush(fill);
        m_painter->drawEllipse(centre + shift, radius, radius);
    }
}

void Canvas::arc(QPointF centre, double radius, double start, double span, const QPen& pen) const
{
    constexpr double degreesPerPiece = 4;
    if (!shows(centre, radius + 2))
        return;
    const int pieces = std::max(1, qCeil(std::abs(span) / degreesPerPiece));
    std::vector<Vec2> points;
    for (int piece = 0; piece <= pieces; ++piece)
        points.push_back(
            m_camera->toWorld(centre + onScreen(directionOf(start + span * piece / pieces)) * radius));
    polyline(points, pen);
}

void Canvas::glow(QPointF centre, double radius, const QColor& colour) const
{
    QRadialGradient light({0.5, 0.5}, 0.5);
    light.setCoordinateMode(QGradient::ObjectMode);
    light.setStops({{0, theme::faded(theme::shot, colour.alphaF())},
                    {0.3, theme::faded(colour, 0.7 * colour.alphaF())},
                    {1, theme::faded(colour, 0)}});
    circle(centre, std::min(radius, m_bounds.height() / 2), Qt::NoPen, light);
}

void Canvas::fill(const QRectF& box, const QColor& colour) const
{
    for (const QPointF shift : m_tiling.shiftsOf(box))
        m_painter->fillRect(box.translated(shift) & m_bounds, colour);
}

void Canvas::polygon(const QPolygonF& shape, const QPen& pen, const QBrush& fill) const
{
    const QRectF box = shape.boundingRect().adjusted(-2, -2, 2, 2);
    for (const QPointF shift : m_tiling.shiftsOf(box)) {
        const QRectF moved = box.translated(shift);
        if (!moved.intersects(m_bounds) || !squareAbout({}, widestFill).contains(moved))
            continue;
        m_painter->setPen(pen);
        m_painter->setBrush(fill);
        m_painter->drawPolygon(shape.translated(shift));
    }
}

/// Draws only the arc that can cross the view.
void Canvas::hugeCircle(QPointF centre, double radius, const QPen& pen, const QBrush& fill) const
{
    const double viewRadius = distance({}, m_bounds.center()) + 4;
    const double away = distance(centre, m_bounds.center());
    if (away < radius - viewRadius)
        m_painter->fillRect(m_bounds, fill);
    if (std::abs(away - radius) > viewRadius)
        return;

    const QPointF outward = (m_bounds.center() - centre) / away;
    const QPointF across(-outward.y(), outward.x());
    constexpr int halfSegments = 12;
    QPolygonF arc;
    for (int step = -halfSegments; step <= halfSegments; ++step) {
        const double side = viewRadius * step / halfSegments;
        const double sag = side * side / (radius + std::sqrt(radius * radius - side * side));
        arc << m_bounds.center() + outward * (radius - away - sag) + across * side;
    }
    m_painter->setPen(Qt::NoPen);
    m_painter->setBrush(fill);
    m_painter->drawPolygon(QPolygonF(arc) << arc.last() - outward * 3 * viewRadius
                                          << arc.first() - outward * 3 * viewRadius);
    m_painter->setPen(pen);
    m_painter->drawPolyline(arc);
}

void Canvas::marker(QPointF centre, const QPolygonF& shape, const QPen& pen, const QBrush& fill,
                    double degrees) const
{
    polygon(QTransform::fromTranslate(centre.x(), centre.y()).rotate(-degrees).map(shape), pen, fill);
}

const Hull& Canvas::hullOf(const ShipDefinition& ship) const
{
    static const Hull plain;
    const auto found = m_hulls->find(ship.id);
    return found != m_hulls->end() ? found->second : plain;
}

void Canvas::hull(const ShipDefinition& ship, QPointF centre, double radius, double degrees,
                  const QColor& tint, double fill) const
{
    for (const QPointF shift : m_tiling.shiftsOf(squareAbout(centre, 1.3 * radius)))
        if (squareAbout(centre + shift, 1.3 * radius).intersects(m_bounds))
            hullOf(ship).paint(*m_painter, centre + shift, radius, degrees, tint, fill);
}

void Canvas::keepClear(QPointF centre, double radius)
{
    if (radius < m_bounds.height() / 3 && shows(centre, radius))
        keepClear(squareAbout(m_tiling.wrapped(centre), radius));
}

void Canvas::label(QPointF anchor, const QString& text, const QColor& colour, double gap, double side)
{
    if (shows(anchor) && !text.isEmpty())
        m_queued.push_back({{text, m_tiling.wrapped(anchor), {}}, colour, gap, side});
}

void Canvas::labelOrPointTo(QPointF point, const QString& text, const QColor& colour)
{
    if (!shows(point)) {
        QRectF room = m_bounds.adjusted(12, 56, -12, -12); // below the captions
        if (m_tiling.wraps())
            room &= m_tiling.tile().adjusted(8, 8, -8, -8);
        if (room.isEmpty())
            return;
        const QPointF away = m_tiling.wrapped(point) - room.center();
        const double overshoot =
            2 * std::max(std::abs(away.x()) / room.width(), std::abs(away.y()) / room.height());
        point = room.center() + away / overshoot;
        marker(point, QPolygonF({{6, 0}, {-5, 5}, {-5, -5}}), Qt::NoPen, colour,
               angleOf({away.x(), -away.y()}));
    }
    label(point, text, colour);
}

void Canvas::write(const Label& label, Qt::Alignment alignment, const QColor& colour)
{
    const int flags = static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip;
    m_painter->fillRect(m_painter->boundingRect(label.box, flags, label.text).adjusted(-2, 0, 2, 0).toRect(),
                        theme::faded(theme::space, 0.8));
    m_painter->setPen(colour);
    m_painter->drawText(label.box, flags, label.text);
    m_taken.push_back(label.box);
    m_drawn.push_back(label);
}

std::vector<Label> Canvas::finish()
{
    constexpr std::array<double, 8> sides{0, 180, 90, -90, 45, -45, 135, -135}; // degrees, best first
    const auto isFree = [this](const QRectF& box) {
        return m_bounds.contains(box) &&
               std::ranges::none_of(m_taken, [&](const QRectF& taken) { return taken.intersects(box); });
    };

    for (auto& [label, colour, gap, firstSide] : m_queued) {
        const QSizeF size = QFontMetricsF(m_painter->font()).size(0, label.text) + QSizeF(6, 0);
        for (std::size_t attempt = 0; attempt < 2 * sides.size() && label.box.isNull(); ++attempt) {
            const Vec2 side = glm::round(directionOf(firstSide + sides[attempt % sides.size()]));
            const double away = gap + (attempt < sides.size() ? 0 : size.height());
            QRectF box({}, size);
            box.moveCenter(label.anchor +
                           QPointF(side.x * (away + size.width() / 2), -side.y * (away + size.height() / 2)));
            if (isFree(box))
                label.box = box;
        }
        if (label.box.isNull())
            continue;
        const QPointF nearest(std::clamp(label.anchor.x(), label.box.left(), label.box.right()),
                              std::clamp(label.anchor.y(), label.box.top(), label.box.bottom()));
        if (const double length = distance(label.anchor, nearest);
            length > 1.5 * gap + 1) // it has had to stand off
            line(label.anchor + (nearest - label.anchor) * (0.7 * gap / length), nearest,
                 QPen(theme::faded(colour, 0.6), 1));
        write(label, Qt::AlignHCenter, colour);
    }
    return std::move(m_drawn);
}

QPolygonF diamond(double radius)
{
    return QPolygonF({{radius, 0}, {0, radius}, {-radius, 0}, {0, -radius}});
}

} // namespace driftlab
