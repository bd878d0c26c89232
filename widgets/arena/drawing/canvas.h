#pragma once

#include "arena/drawing/tiling.h"
#include "sim/perspective.h"
#include "style/hull.h"

#include <QPainter>

#include <span>
#include <vector>

namespace driftlab {

/// Text that was drawn beside a point.
struct Label {
    QString text;
    QPointF anchor;
    QRectF box;
};

/// Draws in logical pixels, safely at any zoom. QPainter slows to a halt on a dashed shape that is millions
/// of pixels long, so everything here is cut to the view first.
class Canvas {
public:
    Canvas(QPainter& painter, const Camera& camera, const Perspective& perspective, const Hulls& hulls);

    QPainter& painter() const { return *m_painter; }
    const Camera& camera() const { return *m_camera; }
    const Perspective& perspective() const { return m_perspective; }
    QRectF bounds() const { return m_bounds; }

    /// From now on shapes are cut to the tile and repeated across its seam, and labels stand in it.
    void setTiling(const Tiling& tiling);
    const Tiling& tiling() const { return m_tiling; }

    QPointF at(Vec2 point) const { return m_camera->toScreen(point); }

    /// Only for a point that the perspective sees.
    QPointF at(Vec3 point) const { return at(m_perspective.project(point)); }

    /// Pixels that a length covers at a depth.
    double pixels(double length, double depth = 0) const
    {
        return length * m_camera->scale() * m_perspective.magnification(depth);
    }

    bool shows(QPointF centre, double radius = 0) const
    {
        centre = m_tiling.wrapped(centre);
        return centre.x() >= -radius && centre.x() <= m_bounds.width() + radius && centre.y() >= -radius &&
               centre.y() <= m_bounds.height() + radius;
    }

    void line(QPointF from, QPointF to, const QPen& pen) const;
    /// A line that takes the short way, across a seam if need be.
    void link(QPointF from, QPointF to, const QPen& pen) const
    {
        line(from, m_tiling.nearest(from, to), pen);
    }
    void arrow(QPointF from, QPointF to, const QPen& pen) const;

    /// Through points of the ship's plane. Dashes run on across the corners.
    void polyline(std::span<const Vec2> points, const QPen& pen) const;

    void cross(QPointF centre, double half, const QPen& pen) const;
    void circle(QPointF centre, double radius, const QPen& pen, const QBrush& fill = Qt::NoBrush) const;

    /// Counter-clockwise through `span` degrees from `start`.
    void arc(QPointF centre, double radius, double start, double span, const QPen& pen) const;

    /// A disc of light that fades toward its rim.
    void glow(QPointF centre, double radius, const QColor& colour) const;
    void fill(const QRectF& box, const QColor& colour) const;

    /// One that reaches many views' widths away is left out.
    void polygon(const QPolygonF& shape, const QPen& pen, const QBrush& fill = Qt::NoBrush) const;

    /// An outline given about the origin, turned by `degrees` counter-clockwise.
    void marker(QPointF centre, const QPolygonF& shape, const QPen& pen, const QBrush& fill = Qt::NoBrush,
                double degrees = 0) const;

    const Hull& hullOf(const ShipDefinition& ship) const;
    /// As Hull::paint().
    void hull(const ShipDefinition& ship, QPointF centre, double radius, double degrees, const QColor& tint,
              double fill) const;

    /// Keeps labels off a marker, unless it fills so much of the view that they would have nowhere to go.
    void keepClear(QPointF centre, double radius);

    /// Keeps labels off an area.
    void keepClear(const QRectF& area) { m_taken.push_back(area); }

    /// Queues text to stand `gap` pixels from its anchor, toward `side` degrees if there is room. Earlier
    /// labels get the better places.
    void label(QPointF anchor, const QString& text, const QColor& colour, double gap = 14, double side = 0);

    /// Labels a point, or if it is out of view, an arrow at the view's edge that points to it. The text may
    /// be empty.
    void labelOrPointTo(QPointF point, const QString& text, const QColor& colour);

    /// Draws text at once in its own box, which the queued labels then keep off.
    void write(const Label& label, Qt::Alignment alignment, const QColor& colour);

    /// Draws the queued labels where they cover nothing, and drops those for which there is no room. Returns
    /// all that was drawn or written.
    std::vector<Label> finish();

private:
    struct Queued {
        Label label;
        QColor colour;
        double gap;
        double side;
    };

    void shiftedPolyline(std::span<const Vec2> points, QPointF shift) const;
    void hugeCircle(QPointF centre, double radius, const QPen& pen, const QBrush& fill) const;

    QPainter* m_painter;
    const Camera* m_camera;
    Perspective m_perspective;
    const Hulls* m_hulls;
    QRectF m_bounds;
    Tiling m_tiling;
    std::vector<QRectF> m_taken;
    std::vector<Queued> m_queued;
    std::vector<Label> m_drawn;
};

inline double distance(QPointF a, QPointF b)
{
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

/// A direction of the ship's plane as it runs on the screen.
inline QPointF onScreen(Vec2 direction)
{
    return {direction.x, -direction.y};
}

QPolygonF diamond(double radius);

} // namespace driftlab
