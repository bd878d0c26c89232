#pragma once

#include "sim/workspace.h"

namespace driftlab {

/// Every beam finds its victim before any lands, so that none has the advantage of going first.
void landBeams(World& world, Workspace& workspace);

} // namespace driftlab
