#include "sim/weapons/firing.h"

#include "model/limits.h"
#include "sim/weapons/automatic/interception.h"
#include "sim/weapons/cadence.h"
#include "sim/weapons/muzzle.h"

namespace driftlab {

namespace {

double drawSpread(World& world, std::uint32_t source, double spread)
{
    if (world.sources[source].ship == noShip) // a fragment of a barrage's shot
        return spread == 0 ? 0 : world.barrageRandom.uniform(-spread, spread);
    Ship& ship = world.ships[world.sources[source].ship];
    const std::uint64_t drawn = ship.pelletsFired++;
    if (spread == 0)
        return 0;
    // A stored seed has always given ship 0 the stream itself.
    const Random stream = world.chance.stream(Random::Stream::Spread);
    return (ship.number == 0 ? stream : stream.branch(ship.number)).after(drawn).uniform(-1, 1) * spread;
}

void firePellets(World& world, Ship& ship, const Mount& mount, std::uint32_t index, Events& events)
{
    const std::uint32_t source = world.sourceFor(ship.firstSource + index, mount.weapon);
    const GunParameters& gun = world.weaponOf(source).gun;
    const ShipParameters& hull = world.definitionOf(ship).ship;
    const Vec2 origin = world.arena.wrapped(ship.motion.pointAt(mount.position));
    const int pellets = roomForPellets(world, gun.pellets);
    for (int pellet = 0; pellet < pellets; ++pellet) {
        const Vec2 direction =
            firePellet(world, source, pellet, origin, ship.motion.velocity, ship.mounts[index].bearing);
        events.push_back({world.clock.now(), EventType::Shot, ship.body, source});
        ship.motion.velocity -= direction * (gun.recoil / hull.mass);
        applySpeedLimit(ship.motion, hull);
    }
    world.sources[ship.firstSource + index].fired += pellets;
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

int roomForPellets(World& world, int pellets)
{
    const auto room = static_cast<int>(std::min<std::size_t>(pellets, limits::shots - world.shots.size()));
    world.refused.shots += pellets - room;
    return room;
}

Vec2 firePellet(World& world, std::uint32_t source, int pellet, Vec2 origin, Vec2 velocity, double bearing)
{
    const GunParameters& gun = world.weaponOf(source).gun;
    const Vec2 direction =
        directionOf(bearing + pelletAngle(gun, pellet) + drawSpread(world, source, gun.spread));
    world.shots.add(origin, shotVelocity(gun, velocity, direction), world.clock.now(), source);
    return direction;
}

void fireGunsAndBeams(World& world, Ship& ship, Events& events)
{
    for (const FittedMount& fitted : ship.values->fitted()) {
        const WeaponDefinition& weapon = *fitted.weapon;
        if (!weapon.isAimed())
            continue;
        const Mount& mount = *fitted.mount;
        const std::uint32_t index = fitted.index;
        MountState& state = ship.mounts[index];
        const bool triggered = pull(world, ship, index, fitted.trigger, weapon.supply,
                                    state.bears && !hasDoomedMissile(world, ship, index));
        if (weapon.kind == WeaponKind::Gun) {
            cycle(world, ship, state, weapon.supply, 1 / weapon.gun.fireRate, triggered, [&] {
                firePellets(world, ship, mount, index, events);
                noteInterception(world, ship, index);
            });
        } else if (triggered && !ship.holdsFire &&
                   spendEnergy(world, ship, weapon.supply.energy * world.clock.dt())) {
            world.beams.reserve(world.sources.size());
            world.beams.push_back({world.sourceFor(ship.firstSource + index, mount.weapon),
                                   ship.motion.pointAt(mount.position), directionOf(state.bearing),
                                   weapon.beam.range});
            noteInterception(world, ship, index);
        }
    }
}

} // namespace driftlab
