#pragma once

#include "import/folder/game_node.h"

namespace driftlab {

/// Gives the node a plain number for each speed that it holds as a vector, such as `move_speed = Vector2(5,
/// 5)`. That of its own velocity is called "speed". One along a single axis can be linked. The sign of a
/// plain speed is only its direction.
void addVectorSpeeds(GameNode& node);

} // namespace driftlab
