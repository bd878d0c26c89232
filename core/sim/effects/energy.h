#pragma once

#include "sim/world.h"

#include <algorithm>

namespace driftlab {

inline constexpr double energyTolerance = 1e-9;

inline bool canPay(const World& world, const Ship& ship, double cost)
{
    return cost == 0 || (!ship.isOverheated && cost <= world.energyOf(ship) + energyTolerance);
}

/// Takes the energy if the ship can pay it. If not, the ship may overheat.
inline bool spendEnergy(const World& world, Ship& ship, double cost)
{
    if (cost == 0)
        return true;
    const EnergyParameters& store = world.definitionOf(ship).energy;
    if (!canPay(world, ship, cost)) {
        ship.isOverheated = store.restart > 0;
        return false;
    }
    ship.energySpent = std::min(ship.energySpent + cost, store.capacity);
    ship.spentAt = world.clock.now();
    return true;
}

/// For one tick.
inline void regainEnergy(const World& world, Ship& ship)
{
    const EnergyParameters& store = world.definitionOf(ship).energy;
    if (store.delay == 0 || world.clock.hasReached(ship.spentAt + store.delay))
        ship.energySpent = std::max(0.0, ship.energySpent - store.regen * world.clock.dt());
    if (ship.isOverheated)
        ship.isOverheated = world.energyOf(ship) + energyTolerance < store.restart * store.capacity;
}

} // namespace driftlab
