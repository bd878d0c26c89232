#pragma once

#include "sim/effects/energy.h"

#include <algorithm>

namespace driftlab {

inline bool hasAmmunition(const MountState& mount, const Supply& supply)
{
    return supply.ammo == 0 || mount.firings < supply.ammo;
}

/// Whether a weapon has been held for long enough. Call it in every tick.
inline bool charge(const World& world, MountState& mount, const Supply& supply, bool isHeld)
{
    if (supply.charge == 0)
        return isHeld;
    mount.heldSince = isHeld ? std::min(mount.heldSince, world.clock.now()) : infinity;
    return world.clock.hasReached(mount.heldSince + supply.charge);
}

/// Whether that mount is triggered in this tick. An automatic trigger is held if it `hasEnemy`. A mount that
/// a pilot withholds goes on charging.
inline bool pull(const World& world, Ship& ship, std::size_t mount, Trigger trigger, const Supply& supply,
                 bool hasEnemy)
{
    if (isAutomatic(trigger))
        return charge(world, ship.mounts[mount], supply, hasEnemy);
    return charge(world, ship.mounts[mount], supply, ship.input.held.contains(trigger)) &&
           !ship.input.withheld[mount];
}

/// Works a gun or a launcher for one tick, and calls `fire` for each firing. Its rate does not depend on the
/// tick rate, and a pause stores up no firings.
template <typename Fire>
void cycle(const World& world, Ship& ship, MountState& mount, const Supply& supply, double period,
           bool triggered, Fire fire)
{
    if (!triggered && mount.wait == 0) // idle, as most are in most ticks
        return;
    const auto nextWait = [&] { return mount.isReloading ? std::max(period, supply.reload) : period; };
    mount.wait = std::min(mount.wait, nextWait());
    triggered = triggered && !ship.holdsFire;
    while (triggered && atOrBefore(mount.wait, 0)) {
        triggered = hasAmmunition(mount, supply) && spendEnergy(world, ship, supply.energy);
        if (!triggered)
            break;
        ++mount.firings;
        mount.isReloading = supply.magazine > 0 && ++mount.firedFromMagazine >= supply.magazine;
        if (mount.isReloading)
            mount.firedFromMagazine = 0;
        mount.wait += nextWait();
        fire();
    }
    mount.wait -= world.clock.dt();
    if (!triggered)
        mount.wait = std::max(mount.wait, 0.0);
}

} // namespace driftlab
