#pragma once

#include "sim/workspace.h"

// Play, replay, the command line and the benchmark all fly through here. A tick allocates nothing once the
// counts of things are steady, and reports on itself in the workspace. It may throw TickCancelled.
namespace driftlab {

// The phases of a tick, in their order, for controllers and others who act between two of them.
void spawnPhase(World& world, Workspace& workspace);
void steerPhase(World& world, Workspace& workspace);
void firePhase(World& world, Workspace& workspace);
void movePhase(World& world, Workspace& workspace);

/// Each ship flies by the input that it holds, and each target coasts. A Flight adds the controllers.
inline void tick(World& world, Workspace& workspace)
{
    spawnPhase(world, workspace);
    steerPhase(world, workspace);
    firePhase(world, workspace);
    movePhase(world, workspace);
}

} // namespace driftlab
