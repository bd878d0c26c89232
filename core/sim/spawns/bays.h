#pragma once

#include "sim/workspace.h"

namespace driftlab {

/// Works every bay for one tick. The ships that they launch join the world's lists, so references into those
/// do not last.
void launchShips(World& world, Workspace& workspace);

} // namespace driftlab
