#include "control/pilot/armament.h"

#include "math/angles.h"
#include "model/limits.h"
#include "sim/weapons/cadence.h"
#include "sim/weapons/lock_on.h"

#include <algorithm>
#include <array>

namespace driftlab {

namespace {

/// Whether its missiles are of use only with a lock. Those that cannot turn may as well go without.
bool goesByLock(const MissileParameters& missile)
{
    return missile.needsLock || missile.guidance == Guidance::Direct || missile.turnRate > 0;
}

/// Its damage a second, as the choice of a main weapon weighs it.
double weightOf(const Mount& mount, const WeaponDefinition& weapon)
{
    constexpr double lastResort = 1e-6;
    const double weight = weapon.damageRate() * (weapon.payload.vsHull + weapon.payload.vsShield) / 2;
    return mount.triggerWith(weapon) == Trigger::PointDefence ? weight * lastResort : weight;
}

/// Nearer than this, the lock circle misses the enemy, or a missile that has to leave sideways circles it.
double nearestForMissiles(const ShipDefinition& ship, std::uint32_t weapon, const MissileParameters& missile)
{
    const double circle = std::max(0.0, ship.lockOn.offset - ship.lockOn.radius / 2);
    if (ship.ship.steering == Steering::Nose || ship.lockOn.offset == 0 ||
        missile.guidance == Guidance::Direct || missile.turnRate == 0)
        return circle;
    const double offAim =
        std::min(std::abs(wrapDegrees(std::ranges::find(ship.mounts, weapon, &Mount::weapon)->angle)), 90.0);
    return std::max(circle,
                    2.2 * missile.speed / (missile.turnRate * radiansPerDegree) * directionOf(offAim).y);
}

} // namespace

double reachOf(const WeaponDefinition& weapon, const LockOnParameters& lockOn)
{
    const double range = weapon.range() + weapon.radius();
    if (weapon.kind != WeaponKind::Missile || !goesByLock(weapon.missile))
        return range;
    return std::min({range, lockOn.range, lockOn.offset + lockOn.radius});
}

double longestReach(const Parameters& preset, const ShipDefinition& ship)
{
    double longest = 0;
    for (const Mount& mount : ship.mounts)
        if (preset.isSwitchedOn(mount.weapon))
            longest = std::max(longest, reachOf(preset.weapons[mount.weapon], ship.lockOn));
    return longest;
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
    const WeaponDefinition& weapon = world.weaponOf(definition.mounts[mount]);
    const double cost = weapon.supply.energy * (weapon.kind == WeaponKind::Beam ? world.clock.dt() : 1);
    const double energy = definition.energy.regen > 0 ? definition.energy.capacity : world.energyOf(ship);
    return world.parameters->isSwitchedOn(definition.mounts[mount].weapon) &&
           hasAmmunition(ship.mounts[mount], weapon.supply) && cost <= energy + energyTolerance;
}

Armament armamentOf(const World& world, const Ship& ship, bool deep)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const std::vector<Mount>& mounts = definition.mounts;
    Armament armament;
    std::array<double, limits::mounts> weights{}; // each at its weapon's first mount
    double heaviest = -1;
    double costlyDamage = 0;
    double energyRate = 0;
    for (std::size_t index = 0; index < mounts.size(); ++index) {
        const WeaponDefinition& weapon = world.weaponOf(mounts[index]);
        if (!isUsable(world, ship, index) || (deep && weapon.kind != WeaponKind::Missile))
            continue;
        (weapon.supply.energy > 0 ? costlyDamage : armament.damageRate) += weapon.damageRate();
        energyRate += weapon.supply.energy * weapon.firingRate();

        double& weight =
            weights[std::ranges::find(mounts, mounts[index].weapon, &Mount::weapon) - mounts.begin()];
        weight += weightOf(mounts[index], weapon);
        if (weight > heaviest) {
            heaviest = weight;
            armament.weapon = mounts[index].weapon;
        }
    }
    if (!armament.weapon)
        return armament;

    const double regen = definition.energy.regen;
    armament.damageRate += regen > 0 && regen < energyRate ? costlyDamage * regen / energyRate : costlyDamage;
    const WeaponDefinition& main = world.parameters->weapons[*armament.weapon];
    armament.reach = reachOf(main, definition.lockOn);
    if (main.kind == WeaponKind::Missile && goesByLock(main.missile))
        armament.nearest =
            std::min(nearestForMissiles(definition, *armament.weapon, main.missile), 0.9 * armament.reach);
    return armament;
}

} // namespace driftlab
