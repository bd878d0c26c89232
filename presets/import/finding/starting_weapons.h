#pragma once

#include "import/finding/found_roster.h"

namespace driftlab {

/// Whether it is a ship with a script that reads the controls, and has no weapon.
bool isAnUnarmedPlayer(const Found& member);

/// Gives each such ship the weapons that the game's code equips by name as it starts, as `equip("pea")` does.
void giveStartingWeapons(FoundRoster& roster, const Game& game);

} // namespace driftlab
