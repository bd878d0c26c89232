#include "sim/weapons/missiles.h"

#include "math/angles.h"
#include "model/limits.h"
#include "sim/weapons/automatic/auto_aim.h"
#include "sim/weapons/automatic/interception.h"
#include "sim/weapons/cadence.h"
#include "sim/weapons/guidance.h"

#include <algorithm>
#include <ranges>

namespace driftlab {

namespace {

/// Of the locks of lowest rank, the one that has fewest of the ship's missiles flying at it, and then the
/// oldest.
BodyId bestLock(const World& world, const Ship& ship, Preference preference)
{
    const LockOn& lockOn = ship.lockOn;
    const auto priority = [&](const Sighting& lock) {
        const auto engaged = std::ranges::find(lockOn.engagements, lock.target, &Engagement::target);
        return std::tuple(rankOf(world, ship, preference, lock.target.index),
                          engaged == lockOn.engagements.end() ? 0 : engaged->missiles, lock.since,
                          lock.target.index);
    };
    return lockOn.locks.empty() ? BodyId{} : std::ranges::min(lockOn.locks, {}, priority).target;
}

BodyId chosenLock(const World& world, const Ship& ship, const Mount& mount)
{
    if (mount.prefers != Preference::Nearest && isAutomatic(mount.triggerWith(world.weaponOf(ship, mount))))
        return bestLock(world, ship, mount.prefers);
    for (const Sighting& lock : ship.lockOn.locks)
        if (lock.target.index == ship.input.missileTarget)
            return lock.target;
    return bestLock(world, ship, Preference::Nearest);
}

void engage(LockOn& lockOn, BodyId target)
{
    const auto engaged = std::ranges::find(lockOn.engagements, target, &Engagement::target);
    if (engaged == lockOn.engagements.end())
        lockOn.engagements.push_back({target, 1});
    else
        ++engaged->missiles;
}

void disengage(LockOn& lockOn, BodyId target)
{
    const auto engaged = std::ranges::find(lockOn.engagements, target, &Engagement::target);
    if (--engaged->missiles == 0)
        lockOn.engagements.erase(engaged);
}

void launchOne(World& world, Ship& ship, const Mount& mount, std::uint32_t index, Events& events)
{
    if (world.missiles.size() >= limits::missiles) {
        ++world.refused.missiles;
        return;
    }
    constexpr std::size_t usualSalvo = 256; // so that a lucky tick need not grow the list
    world.missiles.reserve(usualSalvo);
    const std::uint32_t source = world.sourceFor(ship.firstSource + index, mount.weapon);
    const std::uint32_t quarry = ship.mounts[index].missile;
    const BodyId target = quarry == noBody ? chosenLock(world, ship, mount) : BodyId{};
    if (target.index != noBody)
        engage(ship.lockOn, target);
    world.missiles.push_back(
        {.position = onPlane(world.arena.wrapped(ship.motion.pointAt(mount.position))),
         .direction = onPlane(directionOf(ship.motion.heading + mount.angle)),
         .carried = ship.motion.velocity * world.weaponOf(ship, mount).missile.inheritVelocity,
         .target = target,
         .launchedAt = world.clock.now(),
         .serial = world.missilesLaunched++,
         .source = source});
    if (quarry != noBody)
        world.missiles.back().quarry = world.missiles[quarry].serial;
    noteInterception(world, ship, index);
    ++world.sources[ship.firstSource + index].fired;
    events.push_back({world.clock.now(), EventType::Launch, ship.body, source, target.index});
}

bool pullLauncher(const World& world, Ship& ship, const FittedMount& launcher)
{
    const WeaponDefinition& weapon = *launcher.weapon;
    MountState& state = ship.mounts[launcher.index];
    if (state.missile != noBody)
        return charge(world, state, weapon.supply, !hasDoomedMissile(world, ship, launcher.index));
    const bool hasLock = !ship.lockOn.locks.empty();
    const bool mayLaunch = hasLock || !weapon.missile.needsLock;
    if (launcher.launch != Launch::Manual)
        return charge(world, state, weapon.supply, launcher.launch == Launch::Auto && mayLaunch);
    return pull(world, ship, launcher.index, launcher.trigger, weapon.supply, hasLock) && mayLaunch;
}

} // namespace

void launchMissiles(World& world, Ship& ship, Events& events)
{
    for (const FittedMount& fitted : ship.values->fitted()) {
        if (const WeaponDefinition& weapon = *fitted.weapon; weapon.kind == WeaponKind::Missile)
            cycle(world, ship, ship.mounts[fitted.index], weapon.supply, weapon.missile.interval,
                  pullLauncher(world, ship, fitted),
                  [&] { launchOne(world, ship, *fitted.mount, fitted.index, events); });
    }
}

void guideMissiles(World& world)
{
    // Newest first, so that an interceptor sees its quarry's velocity as it was before this tick's turn.
    for (Missile& missile : world.missiles | std::views::reverse) {
        const auto guide = [&](const Body* target) {
            guideMissile(missile, target, world.weaponOf(missile.source).missile, world.arena, world.clock);
        };
        if (world.isAlive(missile.target) && world.isVisible(missile.target.index, missile.position)) {
            guide(&world.bodies[missile.target.index]);
        } else if (const auto index = findQuarry(world, missile)) {
            const Body quarry = bodyOf(world, world.missiles[*index]);
            guide(&quarry);
        } else {
            guide(nullptr);
        }
    }
}

void moveMissiles(World& world)
{
    const auto isOver = [&world](const Missile& missile) {
        return atOrBefore(missile.launchedAt + world.sources[missile.source].lifetime, world.clock.tickEnd());
    };
    for (Missile& missile : world.missiles) {
        missile.position = world.arena.wrapped(missile.position + missile.velocity * world.clock.dt());
        if (isOver(missile) && missile.target.index != noBody)
            disengage(world.ships[world.sources[missile.source].ship].lockOn, missile.target);
    }
    std::erase_if(world.missiles, isOver);
}

} // namespace driftlab
