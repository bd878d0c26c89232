#pragma once

#include "import/finding/disassembly.h"

namespace driftlab {

/// Ships may share a script that fires only for some of them, and a gun may be only for shooting pickups.
void leaveOutSwitchedOffGuns(Disassembly& ship);

/// Drops the guns that a ship refers to, but does not fly with.
void dropUnusedGuns(std::vector<FoundGun>& guns);

/// Armed sprites of one class that lie on top of each other are hulls that a script shows in turn. This keeps
/// the first.
void leaveOutOtherHulls(Disassembly& ship);

/// Sets apart the guns that fire only once another object has unlocked them, or once its script picks them.
void leaveOutLockedGuns(Disassembly& ship);

/// Moves what a ship has beside its real guns to those that are left out.
void leaveOutExtras(Disassembly& ship);

} // namespace driftlab
