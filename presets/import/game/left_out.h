#pragma once

#include "import/game/audit.h"

// The audit's lines about what is not in the roster, or perhaps should not be.
namespace driftlab {

/// %1 is for its name.
QString messageFor(LeftOut::Kind kind);

/// One for each file and cause, since a level may hold dozens of rocks.
std::vector<Doubt> doubtsAbout(std::span<const PassedOver> passedOver);

/// One for all the ships that no level of the build has, one for all that are only inherited from, and one
/// for each that may be a copy.
std::vector<Doubt> doubtsAboutUnflownShips(const FoundRoster& roster);

} // namespace driftlab
