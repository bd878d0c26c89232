#pragma once

#include "import/finding/disassembly.h"

// What tells a ship from a level, a shot, a rock and a pickup.
namespace driftlab {

/// `pieces` are those of the `assembly`, which is `thing` or a node of it.
bool isShip(const Assembly& assembly, const Disassembly& pieces, const GameThing& thing,
            const std::string& name);

/// A Unity object's components count as its own.
Traits traitsOfObject(const Assembly& assembly);

/// "Power" or "drop" says so only at the end, as in "ammo drop" and unlike in "drop raider".
bool isCalledAPickup(const std::string& name);

/// One script often moves all of a game's pickups, whatever each is called.
bool isMovedAsAPickup(const Assembly& assembly);

bool holdsThePlayer(const Assembly& assembly);

bool looksLikeACombatant(const Assembly& assembly);

/// Whether a scene or a node of one is only where ships are, though it may keep their health and fire their
/// shots.
bool isAStage(const Assembly& assembly);

} // namespace driftlab
