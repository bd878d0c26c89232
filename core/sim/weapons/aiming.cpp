#include "sim/weapons/aiming.h"

#include "sim/weapons/automatic/auto_aim.h"

#include <algorithm>

namespace driftlab {

namespace {

/// An aim with its enemy found.
struct ResolvedAim {
    double angleFrom(const Muzzle& muzzle) const
    {
        if (enemy == nullptr)
            return angle;
        return leads ? wrapDegrees(muzzle.leadAngle(*enemy) + error) : muzzle.directAngle(*enemy);
    }

    double angle = 0; ///< where there is no enemy
    const Body* enemy = nullptr;
    bool leads = true;
    double error = 0;
};

/// The living enemy that the ship's aim names, or that auto-aim finds.
std::uint32_t targetOfAim(const World& world, const Ship& ship, const Muzzle& centre, Neighbours& neighbours)
{
    const Aim& aim = ship.input.aim;
    if (aim.mode == Aim::Mode::Heading || aim.mode == Aim::Mode::Angle)
        return noBody;
    const auto body = aim.namesAnEnemy() ? bodyNamedBy(world, aim) : centre.nearestEnemy(world, neighbours);
    return body && world.bodies[*body].isEnemyOf(ship.team) &&
                   world.isVisible(*body, onPlane(centre.position))
               ? *body
               : noBody;
}

/// `believed` is the input's aim point as a body, if it has one.
ResolvedAim resolve(const World& world, const Ship& ship, const Body& believed)
{
    const Aim& aim = ship.input.aim;
    if (aim.mode == Aim::Mode::Heading)
        return {ship.motion.heading};
    if (aim.mode == Aim::Mode::Angle)
        return {wrapDegrees(aim.angle)};
    if (ship.input.aimPoint)
        return {.enemy = &believed, .error = aim.angle};
    if (ship.target == noBody)
        return {ship.motion.aim};
    return {.enemy = &world.bodies[ship.target], .leads = aim.mode != Aim::Mode::Direct, .error = aim.angle};
}

void setAim(const ShipDefinition& definition, ShipMotion& motion, double aim)
{
    motion.aim = aim;
    if (definition.ship.steering == Steering::Direct)
        motion.heading = aim;
}

/// Works out the ship's aim, and that of each mount that follows it.
void resolveAims(const World& world, Ship& ship, Neighbours& neighbours)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const Muzzle centre = Muzzle::of(world, ship);
    const AimPoint point = ship.input.aimPoint.value_or(AimPoint());
    const Body believed{onPlane(point.position), onPlane(point.velocity)};
    ship.target = targetOfAim(world, ship, centre, neighbours);
    const ResolvedAim aim = resolve(world, ship, believed);
    setAim(definition, ship.motion, aim.angleFrom(centre));

    Muzzles muzzleOf(world, ship);
    for (const FittedMount& fitted : ship.values->fitted()) {
        const Mount& mount = *fitted.mount;
        const WeaponDefinition& weapon = *fitted.weapon;
        const bool worksOutItsOwn = aim.enemy != nullptr && !ship.input.aim.isParallel && weapon.isAimed() &&
                                    fitted.arc > 0 && !isAutomatic(fitted.trigger) &&
                                    (&weapon.gun != centre.gun || mount.position != Vec2(0.0));
        ship.mounts[fitted.index].aim = worksOutItsOwn ? aim.angleFrom(muzzleOf(mount)) : ship.motion.aim;
    }
}

void sweepAims(const ShipDefinition& definition, Ship& ship, double degrees)
{
    setAim(definition, ship.motion, wrapDegrees(ship.motion.aim + degrees));
    for (MountState& mount : ship.mounts)
        mount.aim = wrapDegrees(mount.aim + degrees);
}

} // namespace

std::optional<std::uint32_t> bodyNamedBy(const World& world, const Aim& aim)
{
    if (aim.mode == Aim::Mode::Target && aim.index < world.targets.size())
        return aim.index;
    if (aim.mode == Aim::Mode::Ship && aim.index < world.ships.size())
        return world.ships[aim.index].body;
    return std::nullopt;
}

Aim aimOn(const World& world, std::uint32_t body, double error)
{
    return world.isShip(body) ? Aim{Aim::Mode::Ship, world.shipOf(body).number, error}
                              : Aim::onTarget(body, error);
}

void aimShip(const World& world, Ship& ship, Neighbours& neighbours)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    if (ship.input.aimSweep)
        sweepAims(definition, ship, *ship.input.aimSweep);
    else
        resolveAims(world, ship, neighbours);

    for (const FittedMount& fitted : ship.values->fitted()) {
        MountState& state = ship.mounts[fitted.index];
        state.missile = noBody;
        if (!fitted.weapon->isAimed()) {
            state.bearing = ship.motion.heading + fitted.mount->angle;
            if (fitted.weapon->kind == WeaponKind::Missile && fitted.trigger == Trigger::PointDefence)
                aimAutomatically(world, ship, fitted.index, neighbours);
        } else if (isAutomatic(fitted.trigger)) {
            aimAutomatically(world, ship, fitted.index, neighbours);
        } else {
            state.bearing = turnedBearing(*fitted.mount, *fitted.weapon, ship.motion.heading, state.bearing,
                                          state.aim, world.clock.dt());
        }
    }
}

double turnedBearing(const Mount& mount, const WeaponDefinition& weapon, double heading, double bearing,
                     double wanted, double dt)
{
    const double most = mount.turnRate > 0 ? mount.turnRate * dt : infinity;
    const double halfArc = mount.arcWith(weapon) / 2;
    if (halfArc >= 180) {
        const double remaining = most < 180 ? wrapDegrees(wanted - bearing) : 0;
        return std::abs(remaining) <= most ? wanted : wrapDegrees(bearing + std::copysign(most, remaining));
    }
    const double middle = heading + mount.angle;
    const auto inArc = [&](double angle) {
        return std::clamp(wrapDegrees(angle - middle), -halfArc, halfArc);
    };
    const double from = inArc(bearing);
    return wrapDegrees(middle + std::clamp(inArc(wanted), from - most, from + most));
}

double angularRadius(double radius, double distance)
{
    return radius < distance ? angleOf({std::sqrt((distance - radius) * (distance + radius)), radius}) : 180;
}

} // namespace driftlab
