#include "arena/arena_view.h"

#include "arena/framing.h"
#include "math/angles.h"
#include "style/theme.h"

#include <QMouseEvent>

namespace driftlab {
namespace {

constexpr double zoomPerNotch = 1.2;
constexpr double pickRadius = 10;  ///< px
constexpr double sightMargin = 30; ///< px
constexpr Qt::MouseButtons panButtons = Qt::RightButton | Qt::MiddleButton;

} // namespace

ArenaView::ArenaView(QWidget* parent) : QWidget(parent)
{
    setAccessibleName(tr("Flight view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 200);
    setTool(nullptr);
}

void ArenaView::showFrame(std::shared_ptr<const Frame> frame)
{
    const std::shared_ptr<const Frame> before = std::exchange(m_frame, std::move(frame));
    // In a re-fly the world stays put and the ship moves, for as long as it, its ghost and its enemy
    // stay in sight.
    const bool isSameSnapshot =
        before && before->flight == m_frame->flight && before->review->cursor == m_frame->review->cursor;
    if (isSameSnapshot && showsShipAndGhost() && (showsAnEnemyShip(*m_frame) || !showsAnEnemyShip(*before)))
        update();
    else if (!isSameSnapshot && before && before->flight == m_frame->flight &&
             before->jumps == m_frame->jumps)
        refresh(std::abs(m_frame->clock.now() - before->clock.now()));
    else
        refresh(infinity);
}

bool ArenaView::isInSight(Vec2 point) const
{
    const QRectF sight = QRectF(rect()).adjusted(sightMargin, sightMargin, -sightMargin, -sightMargin);
    return sight.contains(m_camera.toScreen(point));
}

bool ArenaView::showsShipAndGhost() const
{
    return isInSight(m_frame->ship.position) &&
           isInSight(ghostToFrame(*m_frame).value_or(m_frame->ship.position));
}

bool ArenaView::showsAnEnemyShip(const Frame& frame) const
{
    return std::ranges::any_of(
        std::span(frame.bodies).last(frame.ships.size()), [this](const BodySprite& ship) {
            return ship.body.isEnemyOf(homeTeam) && isInSight(planar(ship.body.position));
        });
}

void ArenaView::setOverlays(Overlays overlays)
{
    m_options.overlays = overlays;
    update();
}

void ArenaView::setControlsHelp(const QString& controls)
{
    m_options.controls = controls;
    update();
}

void ArenaView::setHulls(Hulls hulls)
{
    m_options.hulls = std::move(hulls);
    update();
}

void ArenaView::setNotice(const QString& notice)
{
    m_options.notice = notice;
    update();
}

void ArenaView::setChosenOutcome(const std::optional<ShotOutcome>& outcome)
{
    m_options.chosenOutcome = outcome;
    update();
}

void ArenaView::setEnvelopes(std::vector<PlacedEnvelope> envelopes)
{
    if (envelopes == m_options.envelopes)
        return;
    const auto hasEdge = [](const PlacedEnvelope& placed) { return !placed.envelope.rays.empty(); };
    const bool isOneMore =
        std::ranges::count_if(envelopes, hasEdge) > std::ranges::count_if(m_options.envelopes, hasEdge);
    m_options.envelopes = std::move(envelopes);
    if (isOneMore && m_frame)
        showEnvelopes();
    update();
}

/// Zooms out, if an edge would be out of sight.
void ArenaView::showEnvelopes()
{
    Area area{m_frame->ship.position, m_frame->ship.position};
    for (const auto& [envelope, turn] : m_options.envelopes)
        for (std::size_t ray = 0; ray < envelope.rays.size(); ++ray)
            area.include(m_frame->ship.position +
                         directionOf(Envelope::bearingOf(ray) + turn) * envelope.rays[ray].high);
    if (m_frame->arena.kind() == ArenaKind::Open)
        reveal(centredOn(m_frame->ship.position, area));
}

void ArenaView::setTool(ArenaTool* tool)
{
    m_tool = tool;
    m_options.topLayer = nullptr;
    if (tool != nullptr)
        m_options.topLayer = [tool](Canvas& canvas) { tool->paint(canvas); };
    setCursor(tool != nullptr ? Qt::ArrowCursor : Qt::CrossCursor);
    refresh();
}

void ArenaView::setFollowing(bool following)
{
    if (std::exchange(m_following, following) == following)
        return;
    refresh();
    emit followingChanged(following);
}

void ArenaView::fit(const Area& area)
{
    if (isTracking())
        m_tracker.setZooms(false);
    m_camera.fit(area);
    refresh();
}

void ArenaView::reveal(const Area& area)
{
    const QRectF sight = rect();
    if (!sight.contains(m_camera.toScreen(area.low)) || !sight.contains(m_camera.toScreen(area.high)))
        fit(area);
}

void ArenaView::zoom(double factor)
{
    zoomAbout(QRectF(rect()).center(), factor);
}

void ArenaView::zoomAbout(QPointF anchor, double factor)
{
    if (isTracking())
        m_tracker.setZooms(false);
    m_camera.zoom(factor, anchor);
    refresh();
}

void ArenaView::fitEverything()
{
    if (!m_frame)
        return;
    const Area area = withPaths(wholeScene(*m_frame), *m_frame->review);
    const bool movesWithShip = isTracking() && m_frame->arena.kind() == ArenaKind::Open;
    refresh(); // a re-fly may have left the camera behind
    fit(movesWithShip ? centredOn(m_camera.centre(), area) : area);
}

void ArenaView::fitSurroundings()
{
    if (m_frame)
        m_camera.fit(surroundings(*m_frame));
    m_tracker.setZooms(true);
    refresh(infinity);
}

std::optional<Vec2> ArenaView::cursorPoint() const
{
    return m_cursor && m_tool == nullptr ? std::optional(pointAt(*m_cursor)) : std::nullopt;
}

Vec2 ArenaView::pointAt(QPointF place) const
{
    const Vec2 point = m_camera.toWorld(place);
    return m_frame ? m_frame->arena.imageNearest(m_frame->ship.position, point) : point;
}

void ArenaView::refresh(double seconds)
{
    if (isTracking())
        m_tracker.follow(m_camera, *m_frame, seconds);
    update();
}

std::optional<ShotOutcome> ArenaView::outcomeAt(QPointF place) const
{
    if (!m_frame || m_frame->review->isLive || !m_options.overlays.testFlag(Overlay::ShotOutcomes))
        return std::nullopt;
    const Perspective perspective = m_frame->perspective();
    const Tiling tiling(m_frame->arena, m_camera);
    std::optional<ShotOutcome> nearest;
    double least = pickRadius;
    for (const ShotOutcome& outcome : m_frame->review->outcomes) {
        const double away = distance(
            place, tiling.nearest(place, m_camera.toScreen(perspective.project(outcome.closest.projectile))));
        if (away < least && perspective.sees(outcome.closest.projectile.z)) {
            least = away;
            nearest = outcome;
        }
    }
    return nearest;
}

QImage ArenaView::snapshot() const
{
    Picture::Options options = m_options;
    options.controls.clear();
    options.notice.clear();
    Picture picture;
    if (m_frame)
        picture.paint(*m_frame, m_camera, options);
    return picture.image();
}

void ArenaView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (!m_frame) {
        painter.fillRect(rect(), theme::space);
        return;
    }
    m_options.font = font();
    m_options.pixelRatio = devicePixelRatioF();
    m_picture.paint(*m_frame, m_camera, m_options);
    painter.drawImage(QPointF(), m_picture.image());
}

void ArenaView::resizeEvent(QResizeEvent* /*event*/)
{
    m_camera.setViewport(size());
    if (m_frame && m_frame->arena.kind() != ArenaKind::Open)
        refresh();
}

void ArenaView::pan(QPointF pixels)
{
    if (m_tool == nullptr)
        setFollowing(false);
    m_camera.setCentre(m_camera.centre() + Vec2(pixels.x(), -pixels.y()) / m_camera.scale());
    update();
}

void ArenaView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (panButtons.testFlag(event->button()))
        m_panningFrom = event->position();
    if (event->button() != Qt::LeftButton)
        return;
    if (m_tool != nullptr) {
        m_tool->press(event->position(), m_camera);
        return;
    }
    const std::optional<ShotOutcome> outcome = outcomeAt(event->position());
    if (outcome || m_options.chosenOutcome)
        emit shotOutcomeClicked(outcome);
    else if (m_clicksFire)
        emit triggerChanged(true);
    else
        emit pointClicked(pointAt(event->position()));
}

void ArenaView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (m_tool != nullptr && event->button() == Qt::LeftButton)
        m_tool->doubleClick(event->position(), m_camera);
    else
        mousePressEvent(event);
}

void ArenaView::mouseMoveEvent(QMouseEvent* event)
{
    m_cursor = event->position();
    if (m_panningFrom && event->buttons().testAnyFlags(panButtons)) {
        pan(*m_panningFrom - event->position());
        m_panningFrom = event->position();
    }
    if (m_tool == nullptr)
        emit cursorMoved();
    else if (event->type() == QEvent::MouseMove && event->buttons().testFlag(Qt::LeftButton))
        m_tool->drag(event->position(), m_camera);
}

void ArenaView::mouseReleaseEvent(QMouseEvent* event)
{
    if (panButtons.testFlag(event->button()))
        m_panningFrom.reset();
    if (event->button() != Qt::LeftButton)
        return;
    if (m_tool != nullptr)
        m_tool->release();
    emit triggerChanged(false);
}

void ArenaView::wheelEvent(QWheelEvent* event)
{
    const double notches = event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep);
    zoomAbout(event->position(), std::pow(zoomPerNotch, notches));
}

void ArenaView::leaveEvent(QEvent* /*event*/)
{
    m_cursor.reset();
}

} // namespace driftlab
