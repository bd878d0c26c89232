#pragma once

#include "sim/world.h"

namespace driftlab {

/// The missile as an enemy's weapons see it.
inline Body bodyOf(const World& world, const Missile& missile)
{
    const Source& source = world.sources[missile.source];
    return {missile.position, missile.velocity, source.radius, true, source.team};
}

/// The shot likewise.
inline Body bodyOfShot(const World& world, std::size_t shot)
{
    const Source& source = world.sources[world.shots.source(shot)];
    return {onPlane(world.shots.position(shot)), onPlane(world.shots.velocity(shot)), source.radius, true,
            source.team};
}

void launchMissiles(World& world, Ship& ship, Events& events);

void guideMissiles(World& world);

/// Moves the missiles through the tick, and removes those that are spent or have expired.
void moveMissiles(World& world);

} // namespace driftlab
