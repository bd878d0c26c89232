#include "arena/layers.h"

#include "math/angles.h"
#include "style/theme.h"
#include "text/display_text.h"
#include "text/review_text.h"

#include <QCoreApplication>

namespace driftlab::layers {
namespace {

struct GunText {
    Q_DECLARE_TR_FUNCTIONS(GunText)
};

constexpr double markRadius = 9; ///< px

QString secondsText(double seconds)
{
    return seconds >= 0.1 && seconds < 100 ? clockText(seconds) : roundedText(seconds, 2);
}

void paintCrosshair(Canvas& canvas, QPointF centre, const QColor& colour)
{
    const QPen pen(colour, 1.3);
    canvas.circle(centre, 6, pen);
    canvas.line(centre - QPointF(10, 0), centre + QPointF(10, 0), pen);
    canvas.line(centre - QPointF(0, 10), centre + QPointF(0, 10), pen);
    canvas.keepClear(centre, markRadius);
}

/// The directions that the chosen mount can turn through, if they are some but not all.
std::optional<Range> limitedArc(const Frame& frame, const WeaponDefinition& weapon)
{
    if (!frame.mount || weapon.kind == WeaponKind::Missile)
        return std::nullopt;
    const Mount& mount = frame.definition().mounts[*frame.mount];
    const double half = mount.arcWith(weapon) / 2;
    const double middle = frame.ship.heading + mount.angle;
    return half > 0 && half < 180 ? std::optional(Range{middle - half, middle + half}) : std::nullopt;
}

bool isWithin(const Range& arc, double angle)
{
    return std::abs(wrapDegrees(angle - (arc.low + arc.high) / 2)) <= arc.width() / 2;
}

bool lands(const Intercept& solution)
{
    return solution.inRange && !solution.isCovered;
}

QString impactText(const Intercept& solution, WeaponKind kind, bool second)
{
    if (solution.inRange && solution.isCovered)
        return GunText::tr("would meet in %1 s").arg(secondsText(solution.time));
    if (kind == WeaponKind::Missile && solution.inRange)
        return GunText::tr("impact in %1 s at the soonest").arg(secondsText(solution.time));
    const QString inRange = second ? GunText::tr("second solution, %1 s") : GunText::tr("impact in %1 s");
    const QString tooLate =
        second ? GunText::tr("second solution, %1 s: too late") : GunText::tr("would meet in %1 s");
    return (solution.inRange ? inRange : tooLate).arg(secondsText(solution.time));
}

void paintImpactPoint(Canvas& canvas, Vec2 muzzle, const Body& target, const Intercept& solution,
                      WeaponKind kind, bool second)
{
    const double strength = lands(solution) && !second ? 1 : 0.6;
    const QColor colour = lands(solution) ? theme::impact : theme::faint;
    const QPointF impact = canvas.at(solution.point);
    canvas.line(canvas.tiling().nearest(canvas.at(muzzle), canvas.at(planar(target.position))), impact,
                QPen(theme::faded(theme::target, 0.8 * strength), 1, Qt::DashLine));
    canvas.line(canvas.at(muzzle), impact, QPen(theme::faded(colour, 0.8 * strength), 1, Qt::DashLine));
    canvas.marker(impact, diamond(second ? 7 : markRadius), QPen(colour, 2 * strength));
    canvas.keepClear(impact, markRadius);
    canvas.labelOrPointTo(impact, impactText(solution, kind, second), colour);
}

void paintSolution(Canvas& canvas, const Frame& frame, const Body& target, const Intercept& solution,
                   Overlays overlays, bool second)
{
    // A beam lands at once, and a missile finds its own way.
    const WeaponKind kind = frame.weapon()->kind;
    if (overlays.testFlag(Overlay::ImpactPoint) && kind != WeaponKind::Beam)
        paintImpactPoint(canvas, frame.muzzle, target, solution, kind, second);
    if (overlays.testFlag(Overlay::AimPoint) && kind != WeaponKind::Missile && (lands(solution) || !second)) {
        const QColor colour = lands(solution) && !second ? theme::text : theme::faint;
        paintCrosshair(canvas, canvas.at(solution.aimPoint), colour);
        canvas.labelOrPointTo(canvas.at(solution.aimPoint),
                              second ? GunText::tr("or aim here") : GunText::tr("aim here"), colour);
    }
}

/// Why the weapon cannot hit. Empty if it can.
QString verdictOn(const Frame& frame, const std::vector<Intercept>& solutions)
{
    if (solutions.empty())
        return GunText::tr("cannot be caught");
    if (std::ranges::none_of(solutions, &Intercept::inRange))
        return GunText::tr("out of reach");
    const auto landing = std::ranges::find_if(solutions, lands);
    if (landing == solutions.end())
        return GunText::tr("in cover");
    const std::optional<Range> arc = limitedArc(frame, *frame.weapon());
    const bool facesTheAim = frame.definition().ship.steering == Steering::Direct;
    return arc && !facesTheAim && !isWithin(*arc, landing->angle) ? GunText::tr("outside the arc")
                                                                  : QString();
}

void paintVerdict(Canvas& canvas, const Frame& frame, const TargetIntercepts& intercepts)
{
    const QString verdict = verdictOn(frame, intercepts.solutions);
    const QPointF centre = canvas.at(planar(frame.bodies[intercepts.target].body.position));
    if (canvas.shows(centre))
        canvas.label(centre, verdict, theme::target,
                     std::min(drawnRadius(canvas, frame, intercepts.target), 60.0) + 8);
    else if (!verdict.isEmpty())
        canvas.labelOrPointTo(centre, verdict, theme::target);
}

void paintReach(Canvas& canvas, const Frame& frame, const WeaponDefinition& weapon)
{
    const QPointF centre = canvas.at(frame.reach.centre);
    const double radius = canvas.pixels(frame.reach.radius);
    const auto rimAt = [&](double angle) { return centre + onScreen(directionOf(angle)) * radius; };
    const QPen pen(theme::faded(theme::ship, 0.55), 0, Qt::DotLine);
    std::vector<double> labelAngles{90, 45, 135, 20, 160, 0, 180, -45, -135, -90};
    if (const std::optional<Range> arc = limitedArc(frame, weapon)) {
        canvas.arc(centre, radius, arc->low, arc->width(), pen);
        canvas.line(canvas.at(frame.muzzle), rimAt(arc->low), pen);
        canvas.line(canvas.at(frame.muzzle), rimAt(arc->high), pen);
        labelAngles = {(arc->low + arc->high) / 2, arc->high, arc->low};
    } else {
        canvas.circle(centre, radius, pen);
    }

    const QRectF room = canvas.bounds().adjusted(20, 70, -20, -40);
    const auto angle = std::ranges::find_if(
        labelAngles, [&](double each) { return room.contains(canvas.tiling().wrapped(rimAt(each))); });
    if (angle != labelAngles.end())
        canvas.label(rimAt(*angle),
                     GunText::tr("%1 reach %2 u").arg(shortName(weapon), roundedText(frame.reach.radius)),
                     theme::faded(theme::ship, 0.8), 6);
}

} // namespace

void paintIntercepts(Canvas& canvas, const Frame& frame, Overlays overlays)
{
    if (frame.intercepts.empty())
        return;
    const auto& [index, solutions] = frame.intercepts.front();
    const Body& target = frame.bodies[index].body;
    if (overlays.testFlag(Overlay::Verdict))
        paintVerdict(canvas, frame, frame.intercepts.front());
    if (!solutions.empty())
        paintSolution(canvas, frame, target, solutions[0], overlays, false);
    if (solutions.size() > 1 && overlays.testFlag(Overlay::SecondSolution))
        paintSolution(canvas, frame, target, solutions[1], overlays, true);

    if (frame.weapon()->kind != WeaponKind::Gun)
        return;

    // The next few targets get only a small ring to aim at, tied to each by a hairline.
    for (const TargetIntercepts& other : std::span(frame.intercepts).subspan(1)) {
        if (!overlays.testFlag(Overlay::AimPoint) || other.solutions.empty() || !lands(other.solutions[0]))
            continue;
        const QPointF aim = canvas.at(other.solutions[0].aimPoint);
        canvas.line(canvas.at(frame.bodies[other.target].body.position), aim,
                    QPen(theme::faded(theme::text, 0.14), 1));
        canvas.circle(aim, 3, QPen(theme::faded(theme::text, 0.55), 1));
    }
}

void paintWeaponForecasts(Canvas& canvas, const Frame& frame, Overlays overlays)
{
    const WeaponDefinition* weapon = frame.isAlive() ? frame.weapon() : nullptr;
    if (overlays.testFlag(Overlay::ShotPath) && weapon != nullptr && weapon->kind != WeaponKind::Missile) {
        const QPointF end = canvas.at(frame.shotPath.end);
        const QColor colour = theme::faded(theme::shot, frame.shotPath.impact ? 0.5 : 0.25);
        canvas.line(canvas.at(frame.muzzle), end, QPen(colour, 1));
        canvas.circle(end, 2.5, QPen(colour, 1), frame.shotPath.impact ? QBrush(theme::shot) : QBrush());
    }
    if (overlays.testFlag(Overlay::ShotImpacts) && !frame.impacts.empty()) {
        for (const Impact& impact : std::span(frame.impacts).subspan(1))
            canvas.cross(canvas.at(impact.point), 2.5, QPen(theme::faded(theme::shot, 0.55), 1));
        const Impact& soonest = frame.impacts.front();
        canvas.cross(canvas.at(soonest.point), 5, QPen(theme::shot, 2));
        canvas.label(canvas.at(soonest.point), GunText::tr("next hit %1 s").arg(clockText(soonest.time)),
                     theme::shot);
    }
    if (overlays.testFlag(Overlay::GunReach) && weapon != nullptr)
        paintReach(canvas, frame, *weapon);
}

} // namespace driftlab::layers
