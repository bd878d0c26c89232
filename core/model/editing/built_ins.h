#pragma once

#include "model/parameters.h"

// The Player, the Gun and the Missile of a file's top level, which every preset has.
namespace driftlab {

bool isBuiltIn(DefinitionKind kind, std::uint32_t place);

/// Whether the preset has two named ships, or one that owes nothing to the built-in weapons. One that is made
/// in the window shares the Player's gun, and is there to fight it.
bool canSparePlayer(const Parameters& preset);

/// Whether it is a built-in that has its default values and that nothing in use names. Lists leave it out.
bool isUnusedBuiltIn(const Parameters& preset, DefinitionKind kind, std::uint32_t place);

/// The places of the unused built-ins.
std::vector<std::uint32_t> unusedBuiltIns(const Parameters& preset, DefinitionKind kind);

/// With the built-in weapons that nothing else has.
void resetPlayer(Parameters& preset);

/// The Player, or the first named ship if the Player is unused.
const ShipDefinition& firstShipInUse(const Parameters& preset);

} // namespace driftlab
