#include "control/pilot/armament.h"

#include "sim/weapons/cadence.h"
#include "sim/weapons/lock_on.h"

#include <algorithm>

namespace driftlab {

bool goesByLock(const MissileParameters& missile)
{
    return missile.needsLock || missile.guidance == Guidance::Direct || missile.turnRate > 0;
}

bool cannotPointLaunchers(const ShipDefinition& ship)
{
    return ship.ship.steering == Steering::Direct && ship.lockOn.offset > 0;
}

double reachOf(const WeaponDefinition& weapon, const LockOnParameters& lockOn)
{
    const double range = weapon.range() + weapon.radius();
    if (weapon.kind != WeaponKind::Missile || !goesByLock(weapon.missile))
        return range;
    return std::min({range, lockOn.range, lockOn.offset + lockOn.radius});
}

double apparentDistance(const World& world, const Ship& ship, const Body& body)
{
    const Perspective camera = perspectiveOf(world, ship);
    const bool isDeep = !body.touchesPlane(0) && camera.sees(body.position.z);
    return glm::length(camera.fromShip(isDeep ? body.position : onPlane(planar(body.position))));
}

bool isUsable(const World& world, const Ship& ship, std::size_t mount)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const WeaponDefinition& weapon = world.weaponOf(ship, definition.mounts[mount]);
    const double cost = weapon.energyFor(world.clock.dt());
    const double energy = definition.energy.regen > 0 ? definition.energy.capacity : world.energyOf(ship);
    return world.parameters->isSwitchedOn(definition.mounts[mount].weapon) &&
           hasAmmunition(ship.mounts[mount], weapon.supply) && cost <= energy + energyTolerance;
}

} // namespace driftlab
