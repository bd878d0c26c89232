#pragma once

#include "import/folder/game.h"

namespace driftlab {

/// A scene or a prefab with the name and the scripts of another.
struct Namesake {
    const GameThing* other = nullptr;
    bool isUnused = false; ///< nothing refers to it, and something does to the other
};

/// All that a scene, a resource or a script refers to.
std::set<const GameThing*> thingsReferredTo(const Game& game);

/// Projects keep old copies of their ships in other folders. Of each set of namesakes, this lists all but the
/// first that is used.
std::map<const GameThing*, Namesake> namesakesAmong(std::span<const GameThing* const> ships,
                                                    const Game& game);

} // namespace driftlab
