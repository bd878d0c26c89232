#pragma once

#include "import/folder/game.h"

namespace driftlab {

/// A scene or a prefab with the name and the scripts of another.
struct Namesake {
    const GameThing* other = nullptr;
    bool isUnused = false; ///< nothing refers to it, and something does to the other
};

/// Visits what its nodes are instances of and what their values refer to.
void forEachTargetOf(const GameNode& root, const Game& game,
                     const std::function<void(const GameThing&)>& visit);

/// All that a scene, a resource or a script refers to, other than as its base.
std::set<const GameThing*> thingsReferredTo(const Game& game);

/// Projects keep old copies of their ships in other folders. Of each set of namesakes, this lists all but the
/// first that is used.
std::map<const GameThing*, Namesake> namesakesAmong(std::span<const GameThing* const> ships,
                                                    const std::set<const GameThing*>& used);

} // namespace driftlab
