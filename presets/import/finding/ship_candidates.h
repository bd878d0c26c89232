#pragma once

#include "import/finding/disassembly.h"

namespace driftlab {

/// A ship that has yet to be told from what other ships carry, and from copies and templates.
struct ShipCandidate {
    const GameThing* thing = nullptr;
    std::string name; ///< empty if it is all of its thing
    Disassembly pieces;
    const FolderFile* namesake = nullptr;
    bool isUnused = false;   ///< by the levels of the game's build
    bool isTemplate = false; ///< it is only inherited from
};

/// Drops those that never fly as they stand and returns them. It marks the others that may not.
std::vector<PassedOver> dropExtraShips(std::vector<ShipCandidate>& ships, const Game& game);

} // namespace driftlab
