#pragma once

#include "sim/workspace.h"
#include "sim/world.h"

namespace driftlab {

/// Lands this tick's beams, and then its projectiles and rams in order of time. Spent projectiles are marked,
/// not removed.
void resolveContacts(World& world, Workspace& workspace);

} // namespace driftlab
