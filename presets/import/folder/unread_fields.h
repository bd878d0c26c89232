#pragma once

#include "import/folder/game.h"

namespace driftlab {

/// Whether that is a Godot resource's class, and whatever a script reads that field of is declared to be of
/// some other class.
bool isUnreadInAResource(std::string_view field, const GameScript& script, const Game& game);

} // namespace driftlab
