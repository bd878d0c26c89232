#pragma once

#include "import/finding/found_roster.h"
#include "import/game/row_design.h"

namespace driftlab {

/// Gives each ship and weapon the values that a fight needs and that it lacks. Each is the middle one of
/// those that the game's others have, or else in proportion to the game's speeds, so that it is in the game's
/// units. Lifetimes and ranges are done last, once all speeds are known.
void addStandIns(std::span<RowDesign> designs, const FoundRoster& roster, bool isForRanges);

} // namespace driftlab
