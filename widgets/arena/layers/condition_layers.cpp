#include "arena/layers.h"

#include "style/theme.h"
#include "text/review_text.h"

#include <QCoreApplication>

namespace driftlab::layers {
namespace {

struct ConditionText {
    Q_DECLARE_TR_FUNCTIONS(ConditionText)
};

constexpr std::size_t mostConditionRings = 3; ///< of each kind
constexpr double conditionRingGap = 4;        ///< px

bool isHiddenFromFlownShip(const Frame& frame, const ShipSprite& ship)
{
    const Body& body = frame.bodies[ship.body].body;
    return body.isCloaked && body.team != homeTeam &&
           glm::length(frame.arena.offset(frame.ship.position, ship.motion.position)) >
               ship.definition().ship.visibleWithin;
}

/// A whole ring for each, which runs down with its time. Returns their names.
QStringList paintAbilities(const Canvas& canvas, const Frame& frame, const ShipSprite& ship, double& radius)
{
    QStringList names;
    for (std::size_t index = 0; const Mount& mount : ship.definition().mounts) {
        const AbilityState& state = ship.mounts[index++].ability;
        if (!mount.effect || !state.isRunning || names.size() == mostConditionRings)
            continue;
        const EffectDefinition& effect = frame.parameters->effects[*mount.effect];
        const double duration = effect.effect.duration;
        const double left =
            duration > 0 ? std::max(1 - (frame.clock.now() - state.since) / duration, 0.0) : 1;
        const QPointF centre = canvas.at(ship.motion.position);
        radius += conditionRingGap;
        canvas.circle(centre, radius, QPen(theme::faded(theme::ability, 0.25), 1),
                      theme::faded(theme::ability, 0.07));
        canvas.arc(centre, radius, 90, -360 * left, QPen(theme::ability, 1.8));
        names += shortName(effect);
    }
    return names;
}

/// A broken ring for each, which spins, so that it is told from an ability without its colour.
QStringList paintStatuses(const Canvas& canvas, const Frame& frame, const ShipSprite& ship, double& radius)
{
    constexpr int pieces = 6;
    constexpr double degreesASecond = 120;
    QStringList names;
    for (const Status& status :
         std::span(ship.statuses).first(std::min(ship.statuses.size(), mostConditionRings))) {
        radius += conditionRingGap;
        for (int piece = 0; piece < pieces; ++piece)
            canvas.arc(canvas.at(ship.motion.position), radius,
                       degreesASecond * frame.clock.now() + 360.0 * piece / pieces, 160.0 / pieces,
                       QPen(theme::status, 2));
        names += shortName(frame.parameters->effects[status.effect]);
    }
    return names;
}

} // namespace

double opacityOf(const Frame& frame, const ShipSprite& ship)
{
    if (!frame.bodies[ship.body].body.isCloaked)
        return 1;
    return isHiddenFromFlownShip(frame, ship) ? 0.22 : 0.45;
}

std::optional<double> chargeOf(const Frame& frame, const ShipSprite& ship, std::size_t mount)
{
    const double needed = ship.values->weaponOf(ship.definition().mounts[mount]).supply.charge;
    const double held = frame.clock.now() - ship.mounts[mount].heldSince;
    return needed > 0 && held >= 0 ? std::optional(std::min(held / needed, 1.0)) : std::nullopt;
}

void paintConditions(Canvas& canvas, const Frame& frame, const ShipSprite& ship, double radius, bool named)
{
    const QPointF centre = canvas.at(ship.motion.position);
    if (frame.bodies[ship.body].body.isCloaked && named) // enemies inside this circle can see it
        canvas.circle(centre, canvas.pixels(ship.definition().ship.visibleWithin),
                      QPen(theme::faded(theme::ghost, 0.5), 1, Qt::DotLine));
    if (ship.isOverheated)
        canvas.circle(centre, 1.1 * radius, QPen(theme::hostileFire, 1, Qt::DotLine),
                      theme::faded(theme::target, 0.3 + 0.12 * std::sin(12 * frame.clock.now())));

    double outermost = 1.15 * radius;
    const QStringList abilities = paintAbilities(canvas, frame, ship, outermost);
    const QStringList statuses = paintStatuses(canvas, frame, ship, outermost);
    if (!named)
        return;
    const auto label = [&](const QString& text, const QColor& colour) {
        canvas.label(centre, text, colour, std::min(outermost, 80.0) + 3, -90);
    };
    label(abilities.join(ConditionText::tr(", ")), theme::ability);
    label(statuses.join(ConditionText::tr(", ")), theme::status);
    if (ship.isOverheated)
        label(ConditionText::tr("overheated"), theme::hostileFire);
    if (isHiddenFromFlownShip(frame, ship))
        label(ConditionText::tr("unseen"), theme::ghost);
}

} // namespace driftlab::layers
