#pragma once

#include "import/finding/found_roster.h"

namespace driftlab {

/// Adds a formula for each field of the roster whose meaning is known, and that the recipe does not mention.
/// Units are judged over the whole game, and from how its scripts use each field.
void inferFormulas(ImportRecipe& recipe, const FoundRoster& roster, const Game& game);

/// A number of a view, with the name by which a formula means it.
struct NamedValue {
    std::string name;
    const GameValue* value = nullptr;
};

std::vector<NamedValue> namedValuesOf(const GameNode& view);

} // namespace driftlab
