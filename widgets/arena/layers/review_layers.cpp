#include "arena/layers.h"

#include "style/theme.h"
#include "text/review_text.h"

#include <QCoreApplication>

namespace driftlab::layers {
namespace {

void paintPath(const Canvas& canvas, const Samples& samples, Range times, const QPen& pen)
{
    std::vector<Vec2> path;
    for (const Sample& sample : samples) {
        if (!atOrBefore(times.low, sample.time) || !atOrBefore(sample.time, times.high))
            continue;
        const Arena& arena = canvas.perspective().arena;
        if (!path.empty() && arena.offset(path.back(), sample.position) != sample.position - path.back()) {
            // It runs on over the seam, and starts afresh on the other side.
            path.push_back(arena.imageNearest(path.back(), sample.position));
            canvas.polyline(path, pen);
            path.clear();
        }
        path.push_back(sample.position);
    }
    canvas.polyline(path, pen);
}

} // namespace

void paintPaths(Canvas& canvas, const Review& review, Overlays overlays)
{
    if (overlays.testFlag(Overlay::Ghost))
        paintPath(canvas, review.ghostSamples, review.shownTimes,
                  QPen(theme::faded(theme::ghost, 0.75), 1.3, Qt::DashLine, Qt::FlatCap));
    if (review.isLive || !overlays.testFlag(Overlay::Trails))
        return;
    paintPath(canvas, review.samples, {0, review.cursor}, QPen(theme::faded(theme::ship, 0.7), 1.5));
    paintPath(canvas, review.samples, {review.cursor, infinity}, QPen(theme::faded(theme::ship, 0.3), 1.5));
}

void paintShotOutcomes(Canvas& canvas, const Review& review)
{
    for (const ShotOutcome& outcome : review.outcomes) {
        if (!canvas.perspective().sees(outcome.closest.projectile.z) ||
            (review.isLive && outcome.verdict == Verdict::Hit))
            continue;
        const QPointF place = canvas.at(outcome.closest.projectile);
        const double strength = review.isLive || outcome.endedAt > review.cursor ? 0.4 : 0.9;
        if (outcome.verdict == Verdict::Hit)
            canvas.circle(place, 2.5, Qt::NoPen, theme::faded(theme::impact, strength));
        else
            canvas.cross(place, 3.5, QPen(theme::faded(theme::faint, strength), 1.3));
    }
}

void paintChosenOutcome(Canvas& canvas, const ShotOutcome& outcome)
{
    const Approach& closest = outcome.closest;
    if (!canvas.perspective().sees(std::min(closest.projectile.z, closest.target.z)))
        return;
    const QPointF place = canvas.at(closest.projectile);
    if (outcome.weapon == WeaponKind::Gun) { // a missile's path is no line
        // Measured back along its flight, which may be the long way round an arena that wraps.
        const QPointF origin =
            place - onScreen(outcome.velocity) * canvas.pixels(closest.time - outcome.firedAt);
        canvas.line(origin, place, QPen(theme::faded(theme::text, 0.6), 1));
        canvas.circle(origin, 2.5, Qt::NoPen, theme::text);
    }
    if (outcome.target != noBody && outcome.verdict != Verdict::Hit) {
        const QPointF target = canvas.at(closest.target);
        const double radius =
            drawnRadius(canvas, {.position = closest.target, .radius = closest.targetRadius});
        canvas.circle(target, radius, QPen(theme::target, 0, Qt::DashLine));
        canvas.link(place, target, QPen(theme::target, 1, Qt::DotLine));
        canvas.keepClear(target, radius);
    }
    canvas.circle(place, 8, QPen(theme::text, 1.5));
    canvas.keepClear(place, 8);
    canvas.label(place, outcomeSummary(outcome), theme::text);
}

void paintGhost(Canvas& canvas, const Frame& frame)
{
    const std::optional<Ghost>& ghost = frame.review->ghost;
    if (!ghost)
        return;
    const QPen pen(theme::faded(theme::ghost, 0.7), 1);
    for (const Vec2 shot : ghost->shots)
        canvas.circle(canvas.at(shot), 2, pen);
    for (const Vec3 missile : ghost->missiles)
        if (canvas.perspective().sees(missile.z))
            canvas.marker(canvas.at(missile), diamond(3), pen);

    const QPointF centre = canvas.at(ghost->ship.position);
    const ShipValues values(*ghost->parameters, ghost->parameters->ships[ghost->type]);
    const ShipDefinition& definition = values.definition();
    const double radius = flownRadius(canvas, definition);
    canvas.marker(centre, canvas.hullOf(definition).outline(radius), QPen(theme::ghost, 1.2), Qt::NoBrush,
                  ghost->ship.heading);
    canvas.keepClear(centre, radius);

    const bool pinned = frame.review->comparison == Review::Comparison::Pinned;
    QString name = pinned ? ghostName(frame.review->comparison)
                          : QCoreApplication::translate("Arena", "before the change");
    if (!ghost->isAlive) {
        canvas.cross(centre, 0.8 * radius, QPen(theme::ghost, 1.6));
        name = QCoreApplication::translate("Arena", "%1: destroyed").arg(name);
    }
    canvas.label(centre, name, theme::ghost, std::min(radius, 60.0) + 4);
}

} // namespace driftlab::layers
