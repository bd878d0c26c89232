#include "sim/weapons/automatic/interception.h"

#include "math/quadratics.h"
#include "sim/contacts/damage.h"
#include "sim/weapons/aiming.h"
#include "sim/weapons/missiles.h"

#include <algorithm>

namespace driftlab {

namespace {

/// The damage that it will have taken once all that is on its way has hit. What is overdue has missed.
double damageExpected(const World& world, const Missile& missile)
{
    const Defence& defence = missile.defence;
    return atOrBefore(world.clock.now(), defence.dueAt) ? std::max(defence.damageDue, missile.damageTaken)
                                                        : missile.damageTaken;
}

/// Whether the missile cannot have arrived by `time`: at its target, or if it has none, at the ship.
bool isBeforeArrival(const World& world, const Ship& ship, const Missile& missile, double time)
{
    const Body& victim = world.bodies[world.isAlive(missile.target) ? missile.target.index : ship.body];
    const double gap = glm::length(world.arena.offset(missile.position, victim.position)) - victim.radius -
                       world.sources[missile.source].radius;
    return (time - world.clock.now()) * glm::length(missile.velocity - victim.velocity) <= gap;
}

Interception byShots(const Muzzle& muzzle, const WeaponDefinition& weapon, const Body& missile)
{
    const GunParameters& gun = weapon.gun;
    const LeadTimes leads = leadTimes(muzzle.offsetOf(missile), muzzle.driftOf(missile), gun.muzzleVelocity);
    if (leads.empty() || leads.times[0] > gun.lifetime)
        return {};
    const double scatter = gun.spread + (gun.pellets > 1 ? gun.fan / 2 : 0); // degrees to either side
    const double width = angularRadius(missile.radius + gun.radius, gun.muzzleVelocity * leads.times[0]);
    const double share = scatter > width ? width / scatter : 1;
    return {gun.damage * weapon.payload.vsHull * gun.pellets * share, leads.times[0]};
}

Interception byInterceptor(const Muzzle& muzzle, const Mount& mount, const WeaponDefinition& weapon,
                           const Body& missile)
{
    const MissileParameters& own = weapon.missile;
    const LeadTimes leads =
        leadTimes(muzzle.arena.offset(onPlane(muzzle.position), missile.position),
                  missile.velocity - onPlane(muzzle.shipVelocity * own.inheritVelocity), own.speed);
    if (leads.empty())
        return {};
    const double turn = std::abs(wrapDegrees(muzzle.directAngle(missile) - (muzzle.heading + mount.angle)));
    const double turning = own.guidance != Guidance::Direct && own.turnRate > 0 ? turn / own.turnRate : 0;
    const double seconds = leads.times[0] + own.spinUp / 2 + turning;
    return seconds <= own.lifetime ? Interception{own.damage * weapon.payload.vsHull, seconds}
                                   : Interception{};
}

bool isDoomed(const World& world, const Ship& ship, std::uint32_t mount, const Missile& missile)
{
    const Defence& defence = missile.defence;
    if (isLethal(damageExpected(world, missile), world.weaponOf(missile.source).missile.health) &&
        isBeforeArrival(world, ship, missile, defence.dueAt))
        return true;
    return defence.beam != ship.firstSource + mount && atOrBefore(world.clock.now(), defence.beamUntil) &&
           isBeforeArrival(world, ship, missile, defence.beamKillsAt);
}

} // namespace

Cover coverOf(const World& world, const Ship& ship, std::uint32_t mount, std::uint32_t missile,
              const Neighbours& neighbours)
{
    if (isDoomed(world, ship, mount, world.missiles[missile]))
        return Cover::Doomed;
    const std::vector<double>& reserved = neighbours.reservedDamage;
    const double health = world.weaponOf(world.missiles[missile].source).missile.health;
    return missile < reserved.size() && isLethal(reserved[missile], health) ? Cover::Reserved : Cover::None;
}

Interception expectedInterception(const World& world, const Ship& ship, const Mount& mount,
                                  const Missile& missile)
{
    const WeaponDefinition& weapon = world.weaponOf(ship, mount);
    if (weapon.kind == WeaponKind::Beam) {
        const double rate = weapon.beam.damage * weapon.payload.vsHull;
        const double health = world.weaponOf(missile.source).missile.health - missile.damageTaken;
        return rate > 0 ? Interception{health, health / rate} : Interception{};
    }
    const Muzzle muzzle = Muzzle::of(world, ship, mount);
    return weapon.kind == WeaponKind::Gun ? byShots(muzzle, weapon, bodyOf(world, missile))
                                          : byInterceptor(muzzle, mount, weapon, bodyOf(world, missile));
}

void reserveMissile(const World& world, const Ship& ship, const MountState& mount, Neighbours& neighbours)
{
    const Missile& missile = world.missiles[mount.missile];
    if (mount.interception.damage == 0 ||
        !isBeforeArrival(world, ship, missile, world.clock.now() + mount.interception.seconds))
        return;
    neighbours.reservedDamage.reserve(world.missiles.capacity());
    neighbours.reservedDamage.resize(world.missiles.size());
    double& reserved = neighbours.reservedDamage[mount.missile];
    reserved = std::max(reserved, damageExpected(world, missile)) + mount.interception.damage;
}

bool hasDoomedMissile(const World& world, const Ship& ship, std::uint32_t mount)
{
    const std::uint32_t missile = ship.mounts[mount].missile;
    return missile != noBody && isDoomed(world, ship, mount, world.missiles[missile]);
}

void noteInterception(World& world, const Ship& ship, std::uint32_t mount)
{
    const MountState& state = ship.mounts[mount];
    if (state.missile == noBody || state.interception.damage == 0)
        return;
    Missile& missile = world.missiles[state.missile];
    Defence& defence = missile.defence;
    const std::uint32_t source = ship.firstSource + mount;
    const double time = world.clock.now() + state.interception.seconds;
    if (world.weaponOf(source).kind == WeaponKind::Beam) {
        defence.beam = source;
        defence.beamUntil = world.clock.tickEnd();
        defence.beamKillsAt = time;
    } else {
        defence.damageDue = damageExpected(world, missile) + state.interception.damage;
        defence.dueAt = std::max(defence.dueAt, time);
    }
}

std::optional<std::uint32_t> findQuarry(const World& world, const Missile& interceptor)
{
    if (!interceptor.quarry)
        return std::nullopt;
    const auto found = std::ranges::lower_bound(world.missiles, *interceptor.quarry, {}, &Missile::serial);
    if (found == world.missiles.end() || found->serial != *interceptor.quarry || found->isSpent())
        return std::nullopt;
    return static_cast<std::uint32_t>(found - world.missiles.begin());
}

} // namespace driftlab
