#pragma once

#include "sim/world.h"

// A scenario's waves. A wave's ships take the numbers of dead ones like them, and its targets the places of
// the last wave's, so that a tick costs no more in the thousandth wave than in the first.
namespace driftlab {

/// Whether the next tick begins a wave.
bool isWaveDue(const World& world);

/// Gives ship 0 what comes before the wave that is due, and books that wave's ships and targets.
void beginWave(World& world);

/// After a tick, notes whether the waves so far have no enemy left.
void noteClearedWave(World& world);

/// Whether the present wave has outlasted its time limit.
bool isWaveOutOfTime(const World& world);

/// Whether the last wave is cleared, ship 0 is dead, or a wave is out of time. False with no waves.
bool areWavesOver(const World& world);

/// Whether a scenario that lasts as long as its waves has come to its end.
inline bool hasEndedWithWaves(const World& world)
{
    return world.scenario->endsWithWaves() && areWavesOver(world);
}

/// Where a body of the present wave comes in if it has no position: just beyond the reach of both ship 0 and
/// its own `weapons`, which may be null. It faces ship 0.
ShipStart arrivalOf(World& world, std::uint32_t body, const ShipValues* weapons);

} // namespace driftlab
