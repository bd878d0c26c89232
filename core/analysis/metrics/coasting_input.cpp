#include "analysis/metrics/coasting_input.h"

#include "analysis/solo.h"
#include "sim/weapons/muzzle.h"

namespace driftlab {

namespace {

/// Degrees by which a direction from the nose lies to the left of all that the mount can fire along.
double angleOutOfFire(const Mount& mount, const WeaponDefinition& weapon, double direction)
{
    if (weapon.isAimed())
        return angleOutsideArc(mount, weapon, direction);
    return !weapon.hasProjectiles() || weapon.missile.canTurn() ? 0 : wrapDegrees(direction - mount.angle);
}

/// The mount that the hull should turn for: the strongest of those that cannot fire ahead. Null if the mounts
/// that lose their aim by that turn are as strong as those that gain it.
const Mount* mountToTurnFor(const World& world, const Ship& ship)
{
    const FittedMount* strongest = nullptr;
    const auto rateOf = [](const FittedMount& fitted) {
        return fitted.launch == Launch::Off ? 0 : fitted.weapon->damageRate();
    };
    const auto bears = [](const FittedMount& fitted, double direction) {
        return angleOutOfFire(*fitted.mount, *fitted.weapon, direction) == 0;
    };
    for (const FittedMount& fitted : ship.values->fitted())
        if (!bears(fitted, 0) && (strongest == nullptr || rateOf(fitted) > rateOf(*strongest)))
            strongest = &fitted;
    if (strongest == nullptr)
        return nullptr;

    double gain = 0; // damage a second
    for (const FittedMount& fitted : ship.values->fitted()) {
        // A hull that faces its aim turns only by aiming elsewhere, and a turret would follow that aim.
        const bool isLedAstray = world.definitionOf(ship).ship.steering == Steering::Direct &&
                                 fitted.weapon->isAimed() && !isAutomatic(fitted.trigger);
        const bool bearsAhead = bears(fitted, 0);
        const bool bearsTurned = bears(fitted, strongest->mount->angle) && !(isLedAstray && bearsAhead);
        gain += (bearsTurned ? rateOf(fitted) : 0) - (bearsAhead ? rateOf(fitted) : 0);
    }
    return gain > 0 ? strongest->mount : nullptr;
}

/// The turning axis that brings the nose round by so many degrees without overshooting.
double axisToTurnBy(double degrees, const ShipParameters& ship, double dt)
{
    double rate = std::abs(degrees) / dt;
    if (turnBrakingOf(ship) > 0)
        rate = std::min(rate, std::sqrt(turnBrakingOf(ship) * std::abs(degrees)));
    return std::copysign(rate < ship.turnRate ? rate / ship.turnRate : 1, degrees);
}

} // namespace

Input coastingInput(const World& world, const Ship& ship)
{
    Input input{.turn = {.towardAim = true},
                .aim = {.mode = Aim::Mode::Lead},
                .held = TriggerSet(Trigger::Primary) | Trigger::Secondary};
    const ShipDefinition& definition = world.definitionOf(ship);
    const Mount* mount = mountToTurnFor(world, ship);
    if (mount == nullptr)
        return input;
    const Muzzle muzzle = Muzzle::of(world, ship, *mount);
    Neighbours neighbours;
    const auto enemy = muzzle.nearestEnemy(world, neighbours);
    if (!enemy)
        return input;

    const double lead = muzzle.leadAngle(world.bodies[*enemy]);
    if (definition.ship.steering == Steering::Direct) // the mount stops at the edge of its arc, on the lead
        input.aim = Aim::at(lead + angleOutOfFire(*mount, world.weaponOf(ship, *mount), 0));
    else
        input.turn = {.axis = axisToTurnBy(wrapDegrees(lead - mount->angle - ship.motion.heading),
                                           definition.ship, world.clock.dt())};
    return input;
}

} // namespace driftlab
