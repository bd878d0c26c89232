#pragma once

#include "sim/neighbours/neighbours.h"

namespace driftlab {

// The comings and goings of what the scenario holds: ships, targets, swarms and barrages.

/// The targets of a wave, or with `noWave` the scenario's own, and then every piece that they can break into.
/// They are numbered from `first`, and there are no more than `room`.
std::vector<Target> layOutTargets(const Scenario& scenario, std::uint32_t wave, std::uint32_t first,
                                  std::size_t room);

/// Its place among the preset's ships. One that the preset lacks flies as the opponent.
std::uint32_t typeOf(const Parameters& parameters, const ShipSpec& spec);

/// Gives a new world a place for each of them. None is alive yet.
void enrolAll(World& world);

/// Gives one more ship its number, body and sources, and returns the number. It is not alive yet.
std::uint32_t enrolShip(World& world, Ship ship);

/// Begins a life of the ship, whole and with no effect on it but its parts.
void spawnShip(World& world, Ship& ship, const ShipStart& start);

/// Brings in what is there at time 0.
void populate(World& world);

/// Lets the bodies that are due appear or leave, and tops up the barrages.
void spawnDue(World& world, Neighbours& neighbours);

/// Ends a body's present life at `time`, and books its next one if it has any.
void endLife(World& world, std::uint32_t body, double time);

/// Books the pieces of a target that is being killed, for the next tick.
void splitTarget(World& world, std::uint32_t target, const Event& kill, Events& events);

/// The nearest living and visible ship of another team, or null.
const Ship* nearestEnemyShip(const World& world, const Body& body, Neighbours& neighbours);

} // namespace driftlab
