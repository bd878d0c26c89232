#include "arena/layers.h"

#include "math/angles.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "text/review_text.h"

#include <QCoreApplication>

namespace driftlab::layers {

namespace {

// Radii in pixels.
constexpr double leastFlownRadius = 18;
constexpr double leastShipRadius = 14;
constexpr double leastLaunchedRadius = 8;
constexpr double leastFleetRadius = 2;
constexpr double greatestShipRadius = 4000;

// The more ships there are in view, the less is drawn of each.
constexpr std::size_t mostNamedShips = 12;
constexpr std::size_t mostDetailedShips = 60;
constexpr std::size_t mostOutlinedShips = 300;

constexpr std::size_t mostPointers = 24;
constexpr std::size_t mostNamedPointers = 3;
constexpr double arrowSeconds = 0.8;
constexpr double shieldSeconds = 0.3;
constexpr double wreckSeconds = 3;

void paintCoasting(const Canvas& canvas, const Frame& frame)
{
    const QColor colour = theme::faded(theme::velocity, 0.55);
    const auto& [path, seconds, meetsObstacle] = frame.coasting;
    // Each piece takes the short way across a seam, and so the line runs on unbroken.
    std::vector<Vec2> unwrapped;
    unwrapped.reserve(path.size());
    for (const Vec2 point : path)
        unwrapped.push_back(unwrapped.empty() ? point : frame.arena.imageNearest(unwrapped.back(), point));
    canvas.polyline(unwrapped, QPen(colour, 1, Qt::DotLine));

    QPointF from = canvas.at(frame.ship.position);
    for (const Vec2 second : seconds)
        if (const QPointF to = canvas.at(second); distance(std::exchange(from, to), to) > 4)
            canvas.circle(to, 2.5, QPen(colour, 1));
    if (meetsObstacle)
        canvas.cross(canvas.at(path.back()), 4, QPen(theme::target, 1.5));
}

void paintVelocity(Canvas& canvas, const ShipMotion& ship)
{
    const QPointF from = canvas.at(ship.position);
    const double length =
        std::min(canvas.pixels(glm::length(ship.velocity) * arrowSeconds), canvas.bounds().height() / 3);
    if (ship.velocity == Vec2(0.0) || length < 1)
        return;
    const QPointF tip = from + onScreen(unitOrZero(ship.velocity)) * length;
    canvas.arrow(from, tip, QPen(theme::velocity, 1.5));
    canvas.label(tip,
                 QCoreApplication::translate("Arena", "%1 u/s").arg(roundedText(glm::length(ship.velocity))),
                 theme::velocity, 8);
}

/// A ship as it stands on the screen.
struct Figure {
    Figure(const Canvas& canvas, const Frame& frame, const ShipSprite& sprite)
        : ship(&sprite),
          definition(&sprite.definition()),
          centre(canvas.at(sprite.motion.position)),
          radius(drawnRadius(canvas, frame, sprite.body)),
          colour(theme::team(frame.bodies[sprite.body].body.team))
    {
    }

    const ShipSprite* ship;
    const ShipDefinition* definition;
    QPointF centre;
    double radius; ///< px
    QColor colour;
};

void paintFlame(const Canvas& canvas, const Figure& figure, double now)
{
    const Vec2 burn = figure.ship->motion.burn;
    if (burn == Vec2(0.0))
        return;
    const double flicker = 1 + 0.12 * std::sin(now * 55 + figure.ship->body);
    const double tail = 1 + 1.1 * std::min(glm::length(burn), 1.5) * flicker;
    for (const auto& [share, colour] :
         {std::pair(1.0, theme::faded(theme::impact, 0.55)), std::pair(0.7, theme::shot)}) {
        const double half = 0.26 * share * share;
        const QPolygonF flame({{-0.35, 0}, {-0.8, half}, {-tail * share, 0}, {-0.8, -half}});
        canvas.marker(figure.centre, QTransform::fromScale(figure.radius, figure.radius).map(flame),
                      Qt::NoPen, colour, angleOf(burn));
    }
}

/// `strength`, from 0 to 1, is how much of its colour fills it.
void paintHull(const Canvas& canvas, const Figure& figure, double strength)
{
    canvas.hull(*figure.definition, figure.centre, figure.radius, figure.ship->motion.heading, figure.colour,
                strength);
}

/// A light that grows, in a ring that closes.
void paintCharge(const Canvas& canvas, QPointF muzzle, double charge)
{
    constexpr double radius = 8; // px
    canvas.circle(muzzle, 0.7 * radius * charge, Qt::NoPen, theme::faded(theme::shot, 0.4 + 0.6 * charge));
    canvas.arc(muzzle, radius, 90, -360 * charge, QPen(theme::impact, 1.5));
}

void paintBarrels(const Canvas& canvas, const Figure& figure, const Frame& frame)
{
    // A hull that is drawn too large, so as to be seen, takes its mounts along.
    const double trueRadius = figure.definition->ship.radius;
    const QPen pen(figure.colour.lighter(150), std::clamp(figure.radius / 12, 1.3, 4.0));
    for (std::size_t index = 0; const Mount& mount : figure.definition->mounts) {
        const std::optional<double> charge = chargeOf(frame, *figure.ship, index);
        const double bearing = figure.ship->mounts[index++].bearing;
        const WeaponDefinition& weapon = figure.ship->values->weaponOf(mount);
        const Vec2 offset = figure.ship->motion.pointAt(mount.position) - figure.ship->motion.position;
        const double scale = glm::length(offset) < trueRadius ? figure.radius / trueRadius : canvas.pixels(1);
        const QPointF base = figure.centre + onScreen(offset) * scale;
        if (charge)
            paintCharge(canvas, base + onScreen(directionOf(bearing)) * figure.radius * 0.6, *charge);
        if (!weapon.isAimed())
            continue;
        const bool turns = mount.arcWith(weapon) > 0 && figure.definition->ship.steering == Steering::Nose;
        canvas.line(base, base + onScreen(directionOf(bearing)) * figure.radius * (turns ? 0.6 : 0.45), pen);
        if (turns)
            canvas.circle(base, figure.radius * 0.14, QPen(pen.color(), 1), figure.colour.darker(200));
    }
}

/// The shield lights up all round when it is struck, and most on the side of a hit.
void paintShield(const Canvas& canvas, const Figure& figure, const Frame& frame)
{
    const auto strengthSince = [&frame](double time) {
        return 1 - (frame.clock.now() - time) / shieldSeconds;
    };
    if (figure.ship->shield <= 0 || strengthSince(figure.ship->struckAt) <= 0)
        return;
    const double radius = 1.2 * figure.radius + 3;
    canvas.circle(figure.centre, radius,
                  QPen(theme::faded(theme::shield, 0.4 * strengthSince(figure.ship->struckAt)), 1),
                  theme::faded(theme::shield, 0.12 * strengthSince(figure.ship->struckAt)));
    for (const Flash& flash : frame.traces.flashes)
        if (flash.shieldSide && flash.event.target == figure.ship->body &&
            strengthSince(flash.event.time) > 0)
            canvas.arc(figure.centre, radius, *flash.shieldSide - 45, 90,
                       QPen(theme::faded(theme::shield, strengthSince(flash.event.time)), 2.5));
}

void paintInFull(Canvas& canvas, const Figure& figure, const Frame& frame, double strength, bool named)
{
    canvas.painter().setOpacity(opacityOf(frame, *figure.ship));
    paintFlame(canvas, figure, frame.clock.now());
    paintHull(canvas, figure, strength);
    paintBarrels(canvas, figure, frame);
    canvas.painter().setOpacity(1);
    paintShield(canvas, figure, frame);
    paintConditions(canvas, frame, *figure.ship, figure.radius, named);
    canvas.keepClear(figure.centre, figure.radius);
}

/// Returns the pixels from the ship's centre to the top of its bars.
double paintBars(Canvas& canvas, const Figure& figure)
{
    constexpr double step = 5; // px
    const double width = std::clamp(2 * figure.radius, figure.ship->isLaunched ? 14.0 : 26.0, 60.0);
    const QPointF centre = canvas.tiling().wrapped(figure.centre);
    double height = figure.radius + 4;
    const auto paintBar = [&](double left, double full, const QColor& colour) {
        if (full <= 0)
            return;
        height += step;
        const QRectF bar(QPointF(centre.x() - width / 2, centre.y() - height).toPoint(), QSizeF(width, 3));
        canvas.painter().fillRect(bar, theme::outline);
        canvas.painter().fillRect(QRectF(bar.topLeft(), QSizeF(width * left / full, bar.height())), colour);
        canvas.keepClear(bar);
    };
    paintBar(figure.ship->hull, figure.definition->ship.hull, figure.colour);
    paintBar(figure.ship->shield, figure.definition->shield.capacity, theme::shield.lighter(120));
    return height;
}

void paintWreck(const Canvas& canvas, const Figure& figure, double opacity)
{
    const QPen pen(theme::faded(figure.colour, 0.6 * opacity), 1, Qt::DashLine);
    canvas.marker(figure.centre, canvas.hullOf(*figure.definition).outline(figure.radius), pen, Qt::NoBrush,
                  figure.ship->motion.heading);
    canvas.cross(figure.centre, 0.5 * figure.radius, QPen(pen.color(), 1.5));
}

void paintPointers(Canvas& canvas, const Frame& frame, std::vector<const ShipSprite*> enemies)
{
    const auto nearest = std::span(enemies).first(std::min(enemies.size(), mostPointers));
    std::ranges::partial_sort(
        enemies, enemies.begin() + std::ssize(nearest), {}, [&frame](const ShipSprite* ship) {
            return lengthSquared(frame.arena.offset(frame.ship.position, ship->motion.position));
        });
    for (std::size_t place = 0; const ShipSprite* ship : nearest)
        canvas.labelOrPointTo(canvas.at(ship->motion.position),
                              place++ < mostNamedPointers ? bodyName(frame, ship->body) : QString(),
                              theme::team(frame.bodies[ship->body].body.team));
}

void paintShipsInView(Canvas& canvas, Raster& raster, const Frame& frame,
                      std::span<const ShipSprite* const> ships, bool named)
{
    // A bay's ships have no names, which would bury their carrier's.
    named =
        named && std::ranges::count(ships, false, &ShipSprite::isLaunched) <= std::ptrdiff_t{mostNamedShips};
    for (const ShipSprite* ship : ships) {
        Figure figure(canvas, frame, *ship);
        const double trueRadius = std::min(canvas.pixels(figure.definition->ship.radius), figure.radius);
        if (ships.size() > mostOutlinedShips) {
            raster.disc(ship->motion.position, std::max(trueRadius, leastFleetRadius), figure.colour.rgb(),
                        figure.colour.darker(250).rgb());
        } else if (ships.size() > mostDetailedShips) {
            figure.radius = std::max(trueRadius, leastShipRadius / 3);
            canvas.painter().setOpacity(opacityOf(frame, *ship));
            paintHull(canvas, figure, 0.7 * frame.bodies[ship->body].health);
            canvas.painter().setOpacity(1);
            canvas.keepClear(figure.centre, figure.radius);
        } else {
            paintInFull(canvas, figure, frame, 0.25, named && !ship->isLaunched);
            const double top = paintBars(canvas, figure);
            if (named && !ship->isLaunched)
                canvas.label(figure.centre, bodyName(frame, ship->body), figure.colour, top + 1, 90);
        }
    }
}

} // namespace

double flownRadius(const Canvas& canvas, const ShipDefinition& ship)
{
    return std::clamp(canvas.pixels(ship.ship.radius), leastFlownRadius, greatestShipRadius);
}

double drawnRadius(const Canvas& canvas, const Frame& frame, std::uint32_t body)
{
    const ShipSprite* ship = frame.shipOf(body);
    if (ship == nullptr)
        return drawnRadius(canvas, frame.bodies[body].body);
    if (body == frame.own().body)
        return flownRadius(canvas, frame.definition());
    return std::clamp(canvas.pixels(frame.bodies[body].body.radius),
                      ship->isLaunched ? leastLaunchedRadius : leastShipRadius, greatestShipRadius);
}

void paintTrail(const Canvas& canvas, const Trail& trail, double now, double seconds, const QColor& colour)
{
    for (std::size_t point = 1; point < trail.size(); ++point) {
        const Vec3 from = trail[point - 1].position;
        const Vec3 to = trail[point].position;
        const double opacity = 0.75 * (1 - (now - trail[point].time) / seconds);
        if (canvas.perspective().sees(std::min(from.z, to.z)))
            canvas.link(canvas.at(from), canvas.at(to),
                        QPen(theme::faded(colour, opacity), 1.5, Qt::SolidLine, Qt::FlatCap));
    }
}

void paintOtherShips(Canvas& canvas, Raster& raster, const Frame& frame, Overlays overlays, bool named)
{
    const double now = frame.clock.now();
    if (overlays.testFlag(Overlay::Trails))
        for (std::size_t number = 1; const Trail& trail : frame.traces.others)
            paintTrail(canvas, trail, now, Traces::otherTrailSeconds,
                       theme::team(frame.bodies[frame.ships[number++].body].body.team).darker(170));

    std::vector<const ShipSprite*> inView;
    std::vector<const ShipSprite*> unseenEnemies;
    std::size_t wrecks = 0;
    for (const ShipSprite& ship : std::span(frame.ships).subspan(1)) {
        const Body& body = frame.bodies[ship.body].body;
        if (body.alive &&
            canvas.shows(canvas.at(ship.motion.position), drawnRadius(canvas, frame, ship.body)))
            inView.push_back(&ship);
        else if (body.isEnemyOf(homeTeam))
            unseenEnemies.push_back(&ship);
        else if (const double age = now - ship.diedAt;
                 age > -infinity && age < wreckSeconds && ++wrecks <= mostDetailedShips)
            paintWreck(canvas, Figure(canvas, frame, ship), 1 - age / wreckSeconds);
    }
    paintShipsInView(canvas, raster, frame, inView, named);
    paintPointers(canvas, frame, std::move(unseenEnemies));
}

void paintFlownShip(Canvas& canvas, const Frame& frame, Overlays overlays)
{
    const Figure figure(canvas, frame, frame.own());
    if (overlays.testFlag(Overlay::Trails) && frame.review->isLive)
        paintTrail(canvas, frame.traces.ship, frame.clock.now(), Traces::shipTrailSeconds, theme::ship);
    if (!frame.isAlive()) {
        paintWreck(canvas, figure, 1);
        return;
    }
    if (overlays.testFlag(Overlay::CoastingPath))
        paintCoasting(canvas, frame);
    if (overlays.testFlag(Overlay::Velocities))
        paintVelocity(canvas, frame.ship);
    paintInFull(canvas, figure, frame, 0.5, true);
}

} // namespace driftlab::layers
