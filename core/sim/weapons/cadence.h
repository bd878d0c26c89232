#pragma once

#include "sim/world.h"

#include <algorithm>

namespace driftlab {

inline constexpr double energyTolerance = 1e-9;

/// Takes the energy if the ship has it.
inline bool spendEnergy(const World& world, Ship& ship, double cost)
{

    const double capacity = world.definitionOf(ship).energy.capacity;
    if (cost > capacity - ship.energySpent + energyTolerance)
        return false;
    ship.energySpent = std::min(ship.energySpent + cost, capacity);
    return true;
}

inline bool hasAmmunition(const MountState& mount, const Supply& supply)
{
    return supply.ammo == 0 || mount.firings < supply.ammo;
}

/// Whether the ship's input pulls that mount's trigger. An automatic one is pulled if it `hasEnemy`.
inline bool isPulled(Trigger trigger, const Ship& ship, std::size_t mount, bool hasEnemy)
{
    return isAutomatic(trigger) ? hasEnemy : ship.input.held.contains(trigger) && !ship.input.withheld[mount];
}

/// Works a gun or a launcher for one tick, and calls `fire` for each firing. Its rate does not depend on the
/// tick rate, and a pause stores up no firings.
template <typename Fire>
void cycle(const World& world, Ship& ship, MountState& mount, const Supply& supply, double period,
           bool triggered, Fire fire)
{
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
