#pragma once

#include "sim/workspace.h"

namespace driftlab {

/// Ends and starts the ship's abilities, drops the statuses that are over, and works out its values for this
/// tick.
void updateEffects(World& world, Ship& ship, Workspace& workspace);

/// After the ship's values have changed from `former`, leaves it the hull, shield and energy that it had, as
/// far as there is room for them.
void keepWhatIsLeft(World& world, Ship& ship, const ShipDefinition& former);

/// Gives the living ship that `hit` struck the status of the weapon that struck it, from the next tick.
void giveStatus(World& world, const Event& hit, Events& events);

/// Whether a bay or an ability on that automatic trigger has cause to fire. For point defence that is a
/// missile that homes on the ship, and otherwise any enemy in sight.
bool hasCauseToFire(const World& world, const Ship& ship, Trigger trigger, Neighbours& neighbours);

} // namespace driftlab
