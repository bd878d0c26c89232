#pragma once

#include "sim/world.h"

namespace driftlab {

/// Whether its missiles are of use only with a lock. Those that cannot turn may as well go without.
bool goesByLock(const MissileParameters& missile);

/// A hull that faces its aim cannot both hold an offset lock circle on the enemy and point a launcher there.
bool cannotPointLaunchers(const ShipDefinition& ship);

/// How far the weapon can hit a still enemy's centre from a still ship, the lock included.
double reachOf(const WeaponDefinition& weapon, const LockOnParameters& lockOn);

/// With the part of its fragments' range that counts.
double rangeWithFragments(const ShipValues& ship, const WeaponDefinition& weapon);

/// Whether its shots are too slow to aim at such a ship, and last long enough to be run into.
bool laysMines(const WeaponDefinition& weapon, const ShipParameters& ship);

/// Of one mount, if all hits. For a bay, it is what its ships are expected to land.
double damageRateOf(const World& world, const WeaponDefinition& weapon);

/// The distance that a reach is to be compared with: on the plane, or for a deep body as the lock circle sees
/// it.
double apparentDistance(const World& world, const Ship& ship, const Body& body);

/// Whether the mount will ever fire again: it is switched on, and has or will have what a firing takes.
bool isUsable(const World& world, const Ship& ship, std::size_t mount);

} // namespace driftlab
