#include "sim/weapons/firing.h"

#include "model/limits.h"
#include "sim/weapons/automatic/interception.h"
#include "sim/weapons/cadence.h"
#include "sim/weapons/muzzle.h"

namespace driftlab {

namespace {

double drawSpread(World& world, Ship& ship, double spread)
{
    const std::uint64_t drawn = ship.pelletsFired++;
    if (spread == 0)
        return 0;
    // A stored seed has always given ship 0 the stream itself.
    const Random stream = world.chance.stream(Random::Stream::Spread);
    return (ship.number == 0 ? stream : stream.branch(ship.number)).after(drawn).uniform(-1, 1) * spread;
}

void firePellets(World& world, Ship& ship, const Mount& mount, std::uint32_t source, Events& events)
{
    const GunParameters& gun = world.weaponOf(mount).gun;
    const ShipParameters& hull = world.definitionOf(ship).ship;
    const double bearing = ship.mounts[source - ship.firstSource].bearing;
    const Vec2 origin = world.arena.wrapped(ship.motion.pointAt(mount.position));
    const auto pellets =
        static_cast<int>(std::min<std::size_t>(gun.pellets, limits::shots - world.shots.size()));
    for (int pellet = 0; pellet < pellets; ++pellet) {
        const Vec2 direction =
            directionOf(bearing + pelletAngle(gun, pellet) + drawSpread(world, ship, gun.spread));
        world.shots.add(origin, shotVelocity(gun, ship.motion.velocity, direction), world.clock.now(),
                        source);
        events.push_back({world.clock.now(), EventType::Shot, ship.body, source});
        ship.motion.velocity -= direction * (gun.recoil / hull.mass);
        applySpeedLimit(ship.motion, hull);
    }
    world.sources[source].fired += pellets;
    world.refused.shots += gun.pellets - pellets;
    ship.pelletsFired += gun.pellets - pellets;
}

} // namespace

double pelletAngle(const GunParameters& gun, int pellet)
{
    if (gun.pellets == 1)
        return 0;
    const int straightAhead = (gun.pellets - 1) / 2;
    return gun.fan >= 360 ? 360.0 * (pellet - straightAhead) / gun.pellets
                          : gun.fan * pellet / (gun.pellets - 1) - gun.fan / 2;
}

void fireGunsAndBeams(World& world, Ship& ship, Events& events)
{
    const std::vector<Mount>& mounts = world.definitionOf(ship).mounts;
    for (std::uint32_t index = 0; index < mounts.size(); ++index) {
        const Mount& mount = mounts[index];
        const WeaponDefinition& weapon = world.weaponOf(mount);
        MountState& state = ship.mounts[index];
        const std::uint32_t source = ship.firstSource + index;
        const bool triggered = isPulled(mount.triggerWith(weapon), ship, index,
                                        state.bears && !hasDoomedMissile(world, ship, index));
        if (weapon.kind == WeaponKind::Gun) {
            cycle(world, ship, state, weapon.supply, 1 / weapon.gun.fireRate, triggered, [&] {
                firePellets(world, ship, mount, source, events);
                noteInterception(world, ship, index);
            });
        } else if (weapon.kind == WeaponKind::Beam && triggered && !ship.holdsFire &&
                   spendEnergy(world, ship, weapon.supply.energy * world.clock.dt())) {
            world.beams.reserve(world.sources.size());
            world.beams.push_back(
                {source, ship.motion.pointAt(mount.position), directionOf(state.bearing), weapon.beam.range});
            noteInterception(world, ship, index);
        }
    }
}

} // namespace driftlab
