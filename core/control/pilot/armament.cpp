#include "control/pilot/armament.h"

#include "control/pilot/pilot_settings.h"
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

double rangeWithFragments(const ShipValues& ship, const WeaponDefinition& weapon)
{
    return weapon.range() + (weapon.splitsInto ? pilotSettings.fragmentReach *
                                                     rangeWithFragments(ship, ship.weapon(*weapon.splitsInto))
                                               : 0);
}

bool laysMines(const WeaponDefinition& weapon, const ShipParameters& ship)
{
    return weapon.kind == WeaponKind::Gun && weapon.gun.lifetime >= pilotSettings.shortestMineLife &&
           weapon.gun.muzzleVelocity < pilotSettings.fastestMine * ship.cruisingSpeed();
}

double damageRateOf(const World& world, const WeaponDefinition& weapon)
{
    if (!weapon.launchedShip)
        return weapon.damageRate();
    const ShipDefinition& launched = world.parameters->ships[*weapon.launchedShip];
    double each = world.rules().world.shipsCollide ? pilotSettings.ramRate * launched.ship.ramDamage : 0;
    for (const Mount& mount : launched.mounts)
        each +=
            world.parameters->isSwitchedOn(mount.weapon) ? world.parameters->weaponOf(mount).damageRate() : 0;
    return pilotSettings.fighterYield * weapon.bay.maxLive * each;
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
    const FittedMount& fitted = ship.values->fitted()[mount];
    const WeaponDefinition& weapon = *fitted.weapon;
    const double cost = weapon.energyFor(world.clock.dt());
    const double energy = definition.energy.regen > 0 ? definition.energy.capacity : world.energyOf(ship);
    return fitted.launch != Launch::Off && (weapon.kind != WeaponKind::Bay || weapon.launchedShip) &&
           hasAmmunition(ship.mounts[mount], weapon.supply) && cost <= energy + energyTolerance;
}

} // namespace driftlab
