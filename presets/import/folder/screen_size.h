#pragma once

#include "import/folder/game.h"
#include "math/range.h"

namespace driftlab {

/// The least and the most that the game's cameras show from top to bottom, in its own units. Nothing if they
/// see in perspective, or no file says.
std::optional<Range> screenHeightsOf(const Game& game);

} // namespace driftlab
