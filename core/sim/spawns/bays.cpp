#include "sim/spawns/bays.h"

#include "math/angles.h"
#include "sim/effects/effects.h"
#include "sim/spawns/spawning.h"
#include "sim/weapons/cadence.h"

namespace driftlab {
namespace {

/// Whether the bay launches in this tick. It has paid if so.
bool workBay(World& world, Ship& carrier, std::uint32_t index, Neighbours& neighbours)
{
    const Mount& mount = world.definitionOf(carrier).mounts[index];
    const WeaponDefinition& bay = world.weaponOf(carrier, mount);
    if (bay.kind != WeaponKind::Bay || !bay.launchedShip)
        return false;
    const Trigger trigger = mount.triggerWith(bay);
    const bool isPulled = pull(world, carrier, index, trigger, bay.supply,
                               isAutomatic(trigger) && hasCauseToFire(world, carrier, trigger, neighbours));
    const bool hasRoom = world.sources[carrier.firstSource + index].liveShips < bay.bay.maxLive;
    bool hasLaunched = false;
    cycle(world, carrier, carrier.mounts[index], bay.supply, std::max(bay.bay.interval, world.clock.dt()),
          isPulled && hasRoom, [&hasLaunched] { hasLaunched = true; });
    return hasLaunched;
}

/// One of the bay's dead ships, or else a new one if there is room.
std::optional<std::uint32_t> shipToLaunch(World& world, std::uint32_t bay, std::uint32_t type)
{
    if (const auto lost = world.lostShips.find(bay); lost != world.lostShips.end())
        return world.lostShips.extract(lost).mapped();
    if (world.ships.size() >= limits::ships)
        return std::nullopt;
    ++world.launchedShips;
    return enrolShip(
        world, {.type = type, .team = world.sources[bay].team, .input = {.autopilot = true}, .bay = bay});
}

void launchFrom(World& world, std::uint32_t bay, Events& events)
{
    const Ship& carrier = world.ships[world.sources[bay].ship];
    const Mount& mount = world.definitionOf(carrier).mounts[bay - carrier.firstSource];
    const WeaponDefinition& weapon = world.weaponOf(carrier, mount);
    const double heading = carrier.motion.heading + mount.angle;
    const ShipStart start{carrier.motion.pointAt(mount.position),
                          carrier.motion.velocity + directionOf(heading) * weapon.bay.speed, heading};
    const std::uint32_t by = carrier.body;

    const std::optional<std::uint32_t> number = shipToLaunch(world, bay, weapon.launchedShip.value_or(0));
    if (!number) {
        ++world.refused.ships;
        return;
    }
    Ship& ship = world.ships[*number];
    spawnShip(world, ship, start);
    ++world.sources[bay].liveShips;
    events.push_back({world.clock.now(), EventType::Deploy, by, bay, ship.body, onPlane(start.position)});
}

} // namespace

void launchShips(World& world, Workspace& workspace)
{
    if (!world.uses.bays)
        return;
    workspace.launchingBays.clear();
    for (Ship& ship : world.ships)
        for (std::uint32_t index = 0; index < ship.mounts.size() && world.isAlive(ship); ++index)
            if (workBay(world, ship, index, workspace.neighbours))
                workspace.launchingBays.push_back(ship.firstSource + index);
    for (const std::uint32_t bay : workspace.launchingBays)
        launchFrom(world, bay, workspace.events);
}

} // namespace driftlab
