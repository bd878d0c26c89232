#pragma once

#include "import/finding/disassembly.h"

namespace driftlab {

/// A ship that has yet to be told from what other ships carry, and from copies and templates.
struct ShipCandidate {
    const GameThing* thing = nullptr;
    std::string name; ///< empty if it is all of its thing
    Disassembly pieces;
    bool isChosen = false; ///< the recipe says that it is a ship
    const FolderFile* namesake = nullptr;
    bool isUnused = false;   ///< by the levels of the game's build
    bool isTemplate = false; ///< it is only inherited from
};

/// Drops those that never fly as they stand or that are `notShips`, and returns them. It marks the others
/// that may not fly.
std::vector<PassedOver> dropExtraShips(std::vector<ShipCandidate>& ships, const Game& game,
                                       std::span<const RecipeThing> notShips);

} // namespace driftlab
