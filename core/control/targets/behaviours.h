#pragma once

#include "sim/workspace.h"

namespace driftlab {

/// Sets the velocities of the targets that manoeuvre, for one tick.
void steerTargets(World& world, Workspace& workspace);

} // namespace driftlab
