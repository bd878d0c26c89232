#include "roster/hull_view.h"

#include "math/rounding.h"
#include "style/controls.h"
#include "style/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QtMath>

namespace driftlab {

namespace {

// Pixels.
constexpr double extentOnScreen = 54;
constexpr double angleHandleDistance = 46;
constexpr double edgeHandleDistance = 30;
constexpr double mountGripRadius = 8;

constexpr double angleStep = 5; ///< degrees

/// On the screen, for degrees counter-clockwise from the nose.
QPointF towardBearing(double degrees)
{
    return {-std::sin(qDegreesToRadians(degrees)), -std::cos(qDegreesToRadians(degrees))};
}

double bearingOnScreen(QPointF offset)
{
    return qRadiansToDegrees(std::atan2(-offset.x(), -offset.y()));
}

double snappedTo(double value, double step)
{
    return roundToDigits(std::round(value / step) * step, 9) + 0.0;
}

QColor markerColour(WeaponKind kind)
{
    if (kind == WeaponKind::Gun)
        return theme::impact;
    if (kind == WeaponKind::Bay || kind == WeaponKind::None)
        return kind == WeaponKind::Bay ? theme::ship : theme::faint;
    return kind == WeaponKind::Missile ? theme::lock : theme::velocity;
}

} // namespace

HullView::HullView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Picture of the hull"));
    setAccessibleDescription(
        tr("Drag a mount to move it, the arrowhead to turn it, and a square to widen its arc. "
           "The arrow keys move it. With Shift, Left and Right turn it, and Up and Down change its arc."));
    setToolTip(plainToolTip(accessibleDescription()));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setFixedHeight(qRound(2 * (extentOnScreen + angleHandleDistance + mountGripRadius)));
}

void HullView::showShip(const Parameters& parameters, const ShipDefinition& ship, std::uint32_t selected)
{
    if (std::exchange(m_ship, ship.id) != ship.id || m_markers.size() != ship.mounts.size())
        m_dragged.reset();
    m_hull = Hull::of(parameters, parameters.findShip(ship.id).value_or(0));
    m_radius = ship.ship.radius;
    m_selected = selected;
    m_markers.clear();
    for (const Mount& mount : ship.mounts) {
        const WeaponDefinition& weapon = parameters.weaponOf(mount);
        m_markers.push_back({mount.position, mount.angle, weapon.isAimed() ? mount.arcWith(weapon) : 0,
                             weapon.kind, weapon.isAimed()});
    }
    if (!m_dragged)
        fit();
    update();
}

void HullView::fit()
{
    m_extent = m_radius;
    for (const Marker& marker : m_markers)
        m_extent = std::max({m_extent, std::abs(marker.position.x), std::abs(marker.position.y)});
    if (m_extent < 1e-9)
        m_extent = 1;
}

/// A round number of units, of a few pixels at most.
double HullView::positionStep() const
{
    return std::pow(10, std::floor(std::log10(m_extent)) - 1);
}

QPointF HullView::handleAt(std::uint32_t mount, Handle handle) const
{
    const Marker& marker = m_markers[mount];
    const QPointF position =
        centre() - QPointF(marker.position.y, marker.position.x) * extentOnScreen / m_extent;
    switch (handle) {
    case Handle::Angle:
        return position + towardBearing(marker.angle) * angleHandleDistance;
    case Handle::LeftEdge:
        return position + towardBearing(marker.angle + marker.arc / 2) * edgeHandleDistance;
    case Handle::RightEdge:
        return position + towardBearing(marker.angle - marker.arc / 2) * edgeHandleDistance;
    case Handle::Position:
        break;
    }
    return position;
}

std::vector<HullView::Handle> HullView::handlesOf(std::uint32_t mount) const
{
    if (mount != m_selected || m_markers[mount].kind == WeaponKind::None)
        return {Handle::Position};
    if (!m_markers[mount].swivels)
        return {Handle::Position, Handle::Angle};
    return {Handle::Position, Handle::Angle, Handle::LeftEdge, Handle::RightEdge};
}

/// The nearest, and in a tie the selected mount's.
std::optional<HullView::Grip> HullView::gripAt(QPointF point) const
{
    std::optional<Grip> nearest;
    double least = mountGripRadius;
    for (std::uint32_t mount = 0; mount < m_markers.size(); ++mount) {
        for (const Handle handle : handlesOf(mount)) {
            const double distance = QLineF(point, handleAt(mount, handle)).length();
            if (distance < least || (distance == least && mount == m_selected)) {
                least = distance;
                nearest = {mount, handle};
            }
        }
    }
    return nearest;
}

Setting HullView::setting(const char* row, double value) const
{
    const Key key(row, m_ship, m_selected);
    return {key, key.spec().nearestValid(value)};
}

void HullView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    emit finished(); // so that a half-typed number goes to the mount that it was typed for
    if (const auto grip = gripAt(event->position())) {
        emit selected(grip->mount);
        m_dragged = grip->handle;
        m_grabOffset = event->position() - handleAt(grip->mount, grip->handle);
    }
}

void HullView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_dragged)
        dragTo(*m_dragged, event->position() - m_grabOffset);
    else
        setCursor(gripAt(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void HullView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragged.reset();
    fit();
    update();
    emit finished();
}

void HullView::dragTo(Handle handle, QPointF point)
{
    if (QLineF(point, handleAt(m_selected, handle)).length() < 2) // a click must not round a typed value
        return;
    const double bearing = bearingOnScreen(point - handleAt(m_selected, Handle::Position));
    if (handle == Handle::Position) {
        const QPointF inside(std::clamp<double>(point.x(), 0, width()),
                             std::clamp<double>(point.y(), 0, height()));
        const QPointF offset = (centre() - inside) * m_extent / extentOnScreen;
        emit edited({setting("mounts.position.0", snappedTo(offset.y(), positionStep())),
                     setting("mounts.position.1", snappedTo(offset.x(), positionStep()))},
                    true);
    } else if (handle == Handle::Angle) {
        emit edited({setting("mounts.angle", snappedTo(bearing, angleStep))}, true);
    } else {
        const double half = std::abs(std::remainder(bearing - m_markers[m_selected].angle, 360));
        emit edited({setting("mounts.arc", 2 * snappedTo(half, angleStep))}, true);
    }
}

void HullView::keyPressEvent(QKeyEvent* event)
{
    const auto pressed = [event](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const int up = pressed(Qt::Key_Up) - pressed(Qt::Key_Down);
    const int left = pressed(Qt::Key_Left) - pressed(Qt::Key_Right);
    if (m_markers.empty() || (up == 0 && left == 0)) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Marker marker = m_markers[m_selected];
    const auto change = [this](const char* row, double value) {
        emit edited({setting(row, roundToDigits(value, 9))}, false);
    };
    const bool turns = event->modifiers().testFlag(Qt::ShiftModifier);
    if (!turns && up != 0)
        change("mounts.position.0", marker.position.x + up * positionStep());
    else if (!turns)
        change("mounts.position.1", marker.position.y + left * positionStep());
    else if (left != 0)
        change("mounts.angle", std::remainder(marker.angle + left * angleStep, 360));
    else if (marker.swivels)
        change("mounts.arc", marker.arc + up * 2 * angleStep);
}

void HullView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::space);
    painter.drawRoundedRect(rect(), 5, 5);

    const double radius = m_radius * extentOnScreen / m_extent;
    painter.setPen(QPen(theme::outline, 1, Qt::DashLine));
    painter.drawEllipse(centre(), radius, radius);
    m_hull.paint(painter, centre(), radius, 90, theme::ship, 0.2);
    if (m_markers.empty()) {
        painter.setPen(theme::faint);
        painter.drawText(rect().adjusted(0, 0, 0, -8), Qt::AlignHCenter | Qt::AlignBottom,
                         tr("No weapons yet"));
        return;
    }
    for (std::uint32_t mount = 0; mount < m_markers.size(); ++mount)
        paintArc(painter, mount);
    painter.setPen(QPen(theme::space, 1.5));
    for (std::uint32_t mount = 0; mount < m_markers.size(); ++mount) {
        painter.setBrush(markerColour(m_markers[mount].kind));
        painter.drawEllipse(handleAt(mount, Handle::Position), 5, 5);
    }
    paintHandles(painter);
}

void HullView::paintArc(QPainter& painter, std::uint32_t mount) const
{
    const Marker& marker = m_markers[mount];
    if (marker.kind == WeaponKind::None) // an ability points nowhere
        return;
    const QPointF position = handleAt(mount, Handle::Position);
    const QColor colour = markerColour(marker.kind);
    const bool isSelected = mount == m_selected;
    const QPointF corner(edgeHandleDistance, edgeHandleDistance);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(colour, isSelected ? 0.3 : 0.1));
    painter.drawPie(QRectF(position - corner, position + corner),
                    qRound(16 * (90 + marker.angle - marker.arc / 2)), qRound(16 * marker.arc));
    painter.setPen(QPen(theme::faded(colour, isSelected ? 1 : 0.5), 1.5));
    painter.drawLine(position, position + towardBearing(marker.angle) *
                                              (isSelected ? angleHandleDistance : edgeHandleDistance));
}

void HullView::paintHandles(QPainter& painter) const
{
    const Marker& marker = m_markers[m_selected];
    for (const Handle handle : handlesOf(m_selected)) {
        const QPointF point = handleAt(m_selected, handle);
        painter.setPen(QPen(handle == Handle::Position ? theme::text : theme::space, 1.5));
        painter.setBrush(handle == Handle::Position ? markerColour(marker.kind) : theme::text);
        if (handle == Handle::Position)
            painter.drawEllipse(point, 6, 6);
        else if (handle == Handle::Angle)
            painter.drawPolygon(QPolygonF{point + 7 * towardBearing(marker.angle),
                                          point + 7 * towardBearing(marker.angle + 130),
                                          point + 7 * towardBearing(marker.angle - 130)});
        else
            painter.drawRect(QRectF(point - QPointF(4, 4), QSizeF(8, 8)));
    }
}

} // namespace driftlab
