#include "scenario/scenario_tool.h"

#include "analysis/fit_scenario.h"
#include "math/angles.h"
#include "math/rounding.h"
#include "style/theme.h"
#include "text/display_text.h"

namespace driftlab {
namespace {

using Kind = ScenarioItem::Kind;

// All in pixels.
constexpr double gripRadius = 5;
constexpr double leastPickRadius = 12;
constexpr double shortestArrow = 30;
constexpr double dragThreshold = 3;

constexpr int mostMarkedItems = 200;
constexpr std::size_t mostMarkedObstacles = 12; ///< they are plain to see without a mark

/// Rounds to the power of ten that is just under a pixel, so that a drag leaves short numbers in the file.
Vec2 snapped(Vec2 value, double pixelsPerUnit)
{
    const double places = std::ceil(std::log10(pixelsPerUnit));
    const double scale = std::pow(10.0, std::abs(places));
    return places >= 0 ? glm::round(value * scale) / scale : glm::round(value / scale) * scale;
}

void paintRegion(const Canvas& canvas, QPointF centre, const Scatter& scatter, double depth, const QPen& pen)
{
    const Vec2 half(canvas.pixels(scatter.size.x, depth) / 2, canvas.pixels(scatter.size.y, depth) / 2);
    const bool box = scatter.shape == Shape::Box;
    const int corners = box ? 4 : 48;
    const auto corner = [&](int index) {
        const Vec2 along = directionOf(45 + index * 360.0 / corners);
        const Vec2 offset = (box ? glm::sign(along) : along) * half;
        return centre + QPointF(offset.x, offset.y);
    };
    for (int index = 0; index < corners; ++index)
        canvas.line(corner(index), corner(index + 1), pen);
}

/// A ring that is the ship's size, or big enough to see, with a point at its nose.
void paintShipHandle(const Canvas& canvas, QPointF centre, double radius, const ItemValues& ship,
                     Qt::PenStyle style)
{
    constexpr double leastRadius = 4;
    static const QPolygonF nose({{7, 0}, {0, 4}, {0, -4}});
    const QColor colour = theme::team(ship.team);
    const double shown = std::max(radius, leastRadius);
    const Vec2 ahead = directionOf(ship.heading) * shown;
    canvas.circle(centre, shown, QPen(colour, 1.5, style), theme::faded(colour, 0.12));
    canvas.marker(centre + QPointF(ahead.x, -ahead.y), nose, Qt::NoPen, colour, ship.heading);
}

} // namespace

void ScenarioTool::showScenario(StagedScenario staged)
{
    m_staged = std::move(staged);
    if (!m_staged.has(m_selection))
        select({});
}

void ScenarioTool::select(ScenarioItem item)
{
    if (std::exchange(m_selection, item) == item)
        return;
    m_grab.reset();
    emit selectionChanged();
}

Perspective ScenarioTool::perspective() const
{
    return {scenario().ship.position, m_staged.shipOfType(scenario().shipType).lockOn.cameraHeight};
}

std::optional<QPointF> ScenarioTool::placeOf(const TargetSpec& spec, const Camera& camera) const
{
    const Vec3 position = startOf(spec, scenario());
    if (position.z == 0)
        return camera.toScreen(planar(position));
    const Perspective seen = perspective();
    return seen.sees(position.z) ? std::optional(camera.toScreen(seen.project(position))) : std::nullopt;
}

std::optional<QPointF> ScenarioTool::placeOf(ScenarioItem item, const Camera& camera) const
{
    return item.kind == Kind::None ? std::nullopt : placeOf(m_staged.valuesOf(item).spec, camera);
}

Area ScenarioTool::extent() const
{
    const Vec2 ship = scenario().ship.position;
    Area area{ship, ship};
    const bool isBlank = m_staged.items().size() == 1; // and so needs room for what will be placed
    area.include(ship, (isBlank ? 1 : 0.35) * fightingRangeOf(m_staged.preset, m_staged.flownShip()));
    const auto include = [&](const ItemValues& values) {
        const Vec3 position = startOf(values.spec, scenario());
        const Vec3 half = onPlane(planar(values.scatter.size)) / 2.0;
        if (perspective().sees(position.z))
            for (const Vec3 corner : {position - half, position + half})
                area.include(perspective().project(corner));
    };
    for (const ScenarioItem item : m_staged.items()) {
        const ItemValues values = m_staged.valuesOf(item);
        include(values);
        if (item.kind == Kind::Obstacle)
            area.include(values.obstacle.position, values.obstacle.radius);
    }
    std::ranges::for_each(m_followers, include);
    return area;
}

std::optional<QPointF> ScenarioTool::velocityGrip(const Camera& camera) const
{
    const auto place = placeOf(m_selection, camera);
    if (!place || m_selection.kind == Kind::Barrage || m_selection.kind == Kind::Obstacle)
        return std::nullopt;
    const TargetSpec spec = m_staged.valuesOf(m_selection).spec;
    const double length =
        glm::length(planar(spec.velocity)) * camera.scale() * perspective().magnification(spec.position.z);
    // A short arrow's grip stands off, or it would hide under the item.
    const Vec2 arrow = directionOf(angleOf(planar(spec.velocity))) * std::max(length, shortestArrow);
    return *place + QPointF(arrow.x, -arrow.y);
}

std::optional<QPointF> ScenarioTool::radiusGrip(const Camera& camera) const
{
    const auto place = placeOf(m_selection, camera);
    if (!place || m_selection.kind != Kind::Obstacle)
        return std::nullopt;
    return *place + QPointF(std::max(radiusOf(m_selection) * camera.scale(), shortestArrow), 0);
}

ItemValues ScenarioTool::valuesForNew(Kind kind, QPointF place, const Camera& camera) const
{
    ItemValues values{.spec = {.position = onPlane(snapped(camera.toWorld(place), camera.scale()))}};
    if (kind == Kind::Ship) {
        values.heading = std::round(angleOf(scenario().ship.position - planar(values.spec.position)));
        values.isPiloted = true;
    } else if (kind == Kind::Obstacle) {
        values.obstacle.radius = roundToDigits(camera.visibleArea().size().y / 12, 1);
    } else if (kind != Kind::Target) {
        values.team = homeTeam;
        const double side = roundToDigits(camera.visibleArea().size().y / 2, 1);
        values.count = kind == Kind::Swarm ? 20 : 200;
        const double speed = roundToDigits(side / (kind == Kind::Swarm ? 10 : 2), 1);
        values.scatter = {.shape = Shape::Ellipse, .size = {side, side, 0}, .speed = {speed / 2, speed}};
    }
    return values;
}

double ScenarioTool::radiusOf(ScenarioItem item) const
{
    if (item.isShip())
        return m_staged.shipOfType(m_staged.valuesOf(item).type).ship.radius;
    if (item.kind == Kind::Obstacle)
        return m_staged.valuesOf(item).obstacle.radius;
    return item.kind == Kind::Target
               ? scenario().targets[item.index].radius.value_or(m_staged.preset.rules.target.radius)
               : 0;
}

double ScenarioTool::pickRadius(ScenarioItem item, const Camera& camera) const
{
    const double radius = radiusOf(item) * camera.scale();
    if (item.kind == Kind::Obstacle)
        return std::max(leastPickRadius / 2, radius + 4);
    if (item.kind != Kind::Target)
        return std::max(leastPickRadius + 4, radius + 9);
    return std::max(leastPickRadius,
                    radius * perspective().magnification(scenario().targets[item.index].position.z) + 5);
}

ScenarioItem ScenarioTool::itemAt(QPointF place, const Camera& camera) const
{
    ScenarioItem nearest;
    double least = infinity;
    for (const ScenarioItem item : m_staged.items()) {
        const auto centre = placeOf(item, camera);
        // The selection wins a tie, so that of two items in one place the chosen one can be dragged.
        const double away = centre ? distance(*centre, place) - (item == m_selection ? 0.5 : 0) : infinity;
        if (away < least && away <= pickRadius(item, camera)) {
            least = away;
            nearest = item;
        }
    }
    return nearest;
}

void ScenarioTool::paintItem(Canvas& canvas, ScenarioItem item, QPointF place) const
{
    const ItemValues values = m_staged.valuesOf(item);
    const bool selected = item == m_selection;
    const QPen pen =
        selected ? QPen(theme::text, 1.5) : QPen(theme::faded(theme::faint, 0.8), 1, Qt::DotLine);
    const double radius = pickRadius(item, canvas.camera());
    if (item.isShip())
        paintShipHandle(canvas, place, canvas.pixels(radiusOf(item)), values,
                        values.spec.appearsAt > 0 ? Qt::DashLine : Qt::SolidLine);
    if (selected || !item.isShip())
        canvas.circle(place, radius, pen);
    if (item.kind == Kind::Swarm || item.kind == Kind::Barrage)
        canvas.marker(place, diamond(5), Qt::NoPen, pen.color());
    if (values.scatter.size != Vec3(0.0))
        paintRegion(canvas, place, values.scatter, values.spec.position.z,
                    QPen(theme::faded(pen.color(), 0.5), 1));
    canvas.keepClear(place, radius);
    if (const QString description = m_staged.describe(item); !description.isEmpty())
        canvas.label(place, description, item.isShip() && !selected ? theme::team(values.team) : pen.color(),
                     radius + 4);
}

void ScenarioTool::paintFollowers(Canvas& canvas) const
{
    for (const ItemValues& follower : m_followers) {
        const auto place = placeOf(follower.spec, canvas.camera());
        if (place && m_selection.isShip())
            paintShipHandle(canvas, *place, canvas.pixels(radiusOf(m_selection)), follower, Qt::DotLine);
        else if (place)
            canvas.circle(*place, pickRadius(m_selection, canvas.camera()),
                          QPen(theme::target, 1.5, Qt::DotLine));
    }
}

void ScenarioTool::paint(Canvas& canvas) const
{
    paintFollowers(canvas);
    const bool hasManyObstacles = m_staged.has({Kind::Obstacle, mostMarkedObstacles});
    int marked = 0;
    for (const ScenarioItem item : m_staged.items()) {
        if (item.kind == Kind::Obstacle && item != m_selection && hasManyObstacles)
            continue;
        const auto place = placeOf(item, canvas.camera());
        const bool hasRegion = item.kind != Kind::Target && m_staged.valuesOf(item).scatter.size != Vec3(0.0);
        if (place && (item == m_selection ||
                      ((hasRegion || canvas.shows(*place, leastPickRadius)) && ++marked <= mostMarkedItems)))
            paintItem(canvas, item, *place);
    }
    paintGrips(canvas);
}

void ScenarioTool::paintGrips(Canvas& canvas) const
{
    if (const auto rim = radiusGrip(canvas.camera())) {
        canvas.fill(squareAbout(*rim, gripRadius), theme::text);
        canvas.keepClear(*rim, gripRadius);
        canvas.label(*rim, tr("radius %1 u").arg(roundedText(radiusOf(m_selection))), theme::text, 9);
    }
    const auto place = placeOf(m_selection, canvas.camera());
    const auto grip = velocityGrip(canvas.camera());
    if (!place || !grip)
        return;
    const double speed = glm::length(planar(m_staged.valuesOf(m_selection).spec.velocity));
    canvas.line(*place, *grip, QPen(theme::velocity, 1.5, speed > 0 ? Qt::SolidLine : Qt::DotLine));
    canvas.circle(*grip, gripRadius, QPen(theme::space, 1), theme::velocity);
    canvas.keepClear(*grip, gripRadius);
    if (m_selection.kind != Kind::FlownShip) // whose own arrow says it
        canvas.label(*grip, tr("%1 u/s").arg(roundedText(speed)), theme::velocity, 9);
}

void ScenarioTool::press(QPointF place, const Camera& camera)
{
    for (const auto& [held, grip] : {std::pair(Grab::Held::Velocity, velocityGrip(camera)),
                                     std::pair(Grab::Held::Radius, radiusGrip(camera))}) {
        if (grip && distance(*grip, place) <= 2 * gripRadius) {
            m_grab = {.held = held, .pressedAt = place, .offset = *grip - place};
            return;
        }
    }
    select(itemAt(place, camera));
    if (const auto centre = placeOf(m_selection, camera))
        m_grab = {.pressedAt = place, .offset = *centre - place};
}

void ScenarioTool::drag(QPointF place, const Camera& camera)
{
    if (!m_grab || !placeOf(m_selection, camera) ||
        (!m_grab->moved && distance(place, m_grab->pressedAt) < dragThreshold))
        return;
    m_grab->moved = true;
    ItemValues values = m_staged.valuesOf(m_selection);
    TargetSpec& spec = values.spec;
    const double depth = spec.position.z;
    const double pixelsPerUnit = camera.scale() * perspective().magnification(depth);
    const Vec2 shift = planar(perspective().unproject(camera.toWorld(place + m_grab->offset), depth) -
                              startOf(spec, scenario()));
    if (m_grab->held == Grab::Held::Radius)
        values.obstacle.radius = snapped(Vec2(glm::length(shift), 0), pixelsPerUnit).x;
    else if (m_grab->held == Grab::Held::Position)
        spec.position = Vec3(snapped(planar(spec.position) + shift, pixelsPerUnit), depth);
    else if (glm::length(shift) * pixelsPerUnit < gripRadius)
        spec.velocity = Vec3(0, 0, spec.velocity.z);
    else
        spec.velocity = Vec3(snapped(shift, pixelsPerUnit), spec.velocity.z);
    emit dragged(values);
}

void ScenarioTool::release()
{
    if (std::exchange(m_grab, std::nullopt))
        emit dragFinished();
}

void ScenarioTool::doubleClick(QPointF place, const Camera& camera)
{
    press(place, camera);
    if (!m_grab)
        emit newTargetRequested(valuesForNew(Kind::Target, place, camera));
}

} // namespace driftlab
