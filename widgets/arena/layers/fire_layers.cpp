#include "arena/layers.h"

#include "math/angles.h"
#include "math/random.h"
#include "style/theme.h"

#include <QCoreApplication>

namespace driftlab::layers {

namespace {

constexpr double hitSeconds = 0.2;
constexpr double greatestBurst = 60; ///< px
constexpr int mostGlows = 16;        ///< in one picture, since each costs as much as a hundred plain marks

void paintStreak(const Canvas& canvas, QPointF head, ShotHeading heading, bool isFriendly, bool glows)
{
    // A hostile shot is short and round, so that it is told apart without its colour.
    const QPointF along =
        heading == ShotHeading{} ? QPointF(0.25, 0) : onScreen(unitOrZero(Vec2(heading.x, heading.y)));
    const QColor colour = isFriendly ? theme::shot : theme::hostileFire;
    if (glows)
        canvas.line(head - along * (isFriendly ? 16 : 9), head,
                    QPen(theme::faded(isFriendly ? theme::impact : theme::target, 0.25), isFriendly ? 6 : 8,
                         Qt::SolidLine, Qt::RoundCap));
    canvas.line(head - along * (isFriendly ? 10 : 2), head,
                isFriendly ? QPen(colour, 2, Qt::SolidLine, Qt::FlatCap)
                           : QPen(colour, 4, Qt::SolidLine, Qt::RoundCap));
}

/// A ring, and debris that flies out through it. `age` runs from 0 to 1.
void paintBurst(const Canvas& canvas, QPointF centre, double size, double age, const QColor& colour,
                std::uint64_t seed)
{
    constexpr int sparks = 12;
    constexpr double leastWithSparks = 3; // px
    const double radius = (size + 3) * (1 + 1.6 * std::sqrt(age));
    canvas.circle(centre, radius, QPen(theme::faded(colour, 0.5 * (1 - age)), 1),
                  theme::faded(theme::impact, 0.3 * (1 - age) * (1 - age)));
    const QPen pen(theme::faded(colour, 1 - age), 1.6);
    Random random = Random().branch(seed);
    for (int spark = 0; spark < sparks && size > leastWithSparks; ++spark) {
        const QPointF way = onScreen(directionOf(random.uniform(0, 360)));
        const QPointF ray = way * radius * random.uniform(0.5, 1.7);
        canvas.line(centre + ray * (0.75 + 0.2 * age), centre + ray, pen);
    }
}

QColor flashColour(const Flash& flash)
{
    if (!flash.weapon)
        return theme::hostileFire;
    return flash.weapon == WeaponKind::Missile ? theme::lock.lighter(120) : theme::shot;
}

/// Rays that fly out from a point. `age` runs from 0 to 1.
void paintRays(const Canvas& canvas, QPointF centre, double radius, double age, const QColor& colour)
{
    constexpr int rays = 8;
    for (int ray = 0; ray < rays; ++ray) {
        const QPointF way = onScreen(directionOf(22 + 360.0 * ray / rays)) * radius * (0.4 + std::sqrt(age));
        canvas.line(centre + 0.6 * way, centre + way, QPen(theme::faded(colour, 1 - age), 1.4));
    }
}

/// For an event that harms nothing by itself. False for any other.
bool paintSignal(const Canvas& canvas, const Frame& frame, const Flash& flash, double age)
{
    const Event& event = flash.event;
    const QPointF centre = canvas.at(event.position);
    const auto ringAbout = [&](std::uint32_t body, const QColor& colour) {
        const double radius = std::min(drawnRadius(canvas, frame, body), greatestBurst) * (1.2 + 1.2 * age);
        canvas.circle(canvas.at(frame.bodies[body].body.position), radius,
                      QPen(theme::faded(colour, 1 - age), 1.5));
    };
    switch (event.type) {
    case EventType::Ability:
        ringAbout(event.by, theme::ability);
        if (flash.jumpedTo) {
            canvas.link(centre, canvas.at(*flash.jumpedTo),
                        QPen(theme::faded(theme::ability, 0.6 * (1 - age)), 3));
            paintRays(canvas, centre, 16, age, theme::ability);
        }
        return true;
    case EventType::Status:
        ringAbout(event.target, theme::status);
        return true;
    case EventType::Deploy:
        ringAbout(event.target, theme::team(frame.bodies[event.target].body.team));
        return true;
    case EventType::Split:
        paintRays(canvas, centre, std::clamp(canvas.pixels(flash.radius), 12.0, greatestBurst), age,
                  theme::impact);
        return true;
    case EventType::Collision:
        paintRays(canvas, centre, 18, age, theme::text);
        return true;
    case EventType::Blocked:
        paintRays(canvas, centre, 6, age, theme::faint);
        return true;
    default:
        return false;
    }
}

/// Returns the radius in pixels of the glow that goes with it, or 0.
double paintFlash(const Canvas& canvas, const Frame& frame, const Flash& flash)
{
    const Event& event = flash.event;
    const QPointF centre = canvas.at(event.position);
    const double seconds = frame.clock.now() - event.time;
    const double age = std::max(seconds / Traces::flashSeconds, 0.0);
    if (paintSignal(canvas, frame, flash, age))
        return 0;
    const bool isShip = frame.shipOf(event.target) != nullptr;
    const double size = std::min(isShip ? drawnRadius(canvas, frame, event.target)
                                        : canvas.pixels(flash.radius, event.position.z),
                                 greatestBurst);
    if (event.type != EventType::Hit) {
        paintBurst(canvas, centre, size, age, flashColour(flash), event.target);
        if (event.type == EventType::ShotDown)
            return 20;
        return isShip ? size * (event.type == EventType::Kill ? 4 : 2) : 2.5 * size;
    }

    if (const double spent = seconds / hitSeconds; spent < 1)
        canvas.circle(centre, std::clamp(size, 1.0, 4.0) * (1 + 1.5 * spent), Qt::NoPen,
                      theme::faded(flashColour(flash), 1 - spent));
    const double blast = canvas.pixels(flash.blastRadius, event.position.z);
    if (blast > 0)
        canvas.circle(centre, blast * std::min(1.0, 0.5 + 3 * age),
                      QPen(theme::faded(theme::impact, 0.6 * (1 - age)), 1));
    return std::max(blast, seconds < hitSeconds ? 14.0 : 0.0);
}

} // namespace

void paintShots(Canvas& canvas, Raster& raster, const Frame& frame)
{
    if (frame.shotRadii.size() < frame.shots.size()) {
        raster.streaks(frame.shots, frame.shotHeadings, frame.friendlyShots, theme::impact,
                       theme::hostileFire);
        return;
    }

    constexpr std::size_t mostOutlines = 200;
    const bool areFew = frame.shots.size() <= mostOutlines;
    for (std::size_t shot = 0; shot < frame.shots.size(); ++shot) {
        const QPointF head = canvas.at(frame.shots[shot]);
        const bool isFriendly = shot < frame.friendlyShots;
        paintStreak(canvas, head, frame.shotHeadings[shot], isFriendly, areFew);
        if (const double radius = canvas.pixels(frame.shotRadii[shot]); radius > 4 && areFew)
            canvas.circle(head, radius, QPen(isFriendly ? theme::shot : theme::hostileFire, 1));
    }
}

void paintBeams(const Canvas& canvas, const Frame& frame)
{
    constexpr std::size_t mostWideBeams = 100;
    const bool isCrowded = frame.beams.size() > mostWideBeams;
    for (int glows = 0; const BeamSprite& beam : frame.beams) {
        const QColor colour = theme::team(beam.team);
        if (!isCrowded)
            canvas.line(canvas.at(beam.from), canvas.at(beam.to), QPen(theme::faded(colour, 0.3), 6));
        canvas.line(canvas.at(beam.from), canvas.at(beam.to), QPen(colour.lighter(140), isCrowded ? 0 : 1.6));
        if (beam.hits && ++glows <= mostGlows)
            canvas.glow(canvas.at(beam.to), 13, theme::impact);
    }
}

void paintFlashes(Canvas& canvas, const Frame& frame)
{
    int glows = 0;
    std::optional<QPointF> shotDown;
    bool wasMissile = false;
    for (const Flash& flash : frame.traces.flashes) {
        const double age = (frame.clock.now() - flash.event.time) / Traces::flashSeconds;
        if (age >= 1 || !canvas.perspective().sees(flash.event.position.z))
            continue;
        const QPointF centre = canvas.at(flash.event.position);
        if (const double glow = paintFlash(canvas, frame, flash); glow > 0 && ++glows <= mostGlows)
            canvas.glow(centre, glow, theme::faded(theme::impact, (1 - age) * (1 - age)));
        if (flash.event.type == EventType::ShotDown) {
            shotDown = centre;
            wasMissile = flash.victim == WeaponKind::Missile;
        }
    }
    if (shotDown)
        canvas.label(*shotDown,
                     wasMissile ? QCoreApplication::translate("Arena", "missile shot down")
                                : QCoreApplication::translate("Arena", "shot down"),
                     theme::lock);
}

} // namespace driftlab::layers
