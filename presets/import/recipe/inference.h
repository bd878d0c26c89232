#pragma once

#include "import/finding/found_roster.h"

namespace driftlab {

/// Adds a formula for each field of the roster whose meaning is known, and that the recipe does not mention.
/// Units are judged over the whole game, and from how its scripts use each field.
void inferFormulas(ImportRecipe& recipe, const FoundRoster& roster, const Game& game);

} // namespace driftlab
