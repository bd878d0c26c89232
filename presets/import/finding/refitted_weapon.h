#pragma once

#include "import/finding/field_meanings.h"

namespace driftlab {

/// A copy of the weapon that `choice`, a value of the `rack` on that `ship`, names. It has the rack's numbers
/// in the place of its own of the same meaning. Where the rack has lists, they go with its weapons in order.
GameThing refittedWeapon(const GameThing& weapon, const GameValue& choice, const NodeContext& rack,
                         const GameThing& ship, FieldMeanings& meanings);

} // namespace driftlab
