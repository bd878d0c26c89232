#pragma once

#include "support/scenes/fighting.h"

namespace driftlab::testing {

/// How a fight between two piloted sides went.
struct Fight {
    bool survives(Team team) const;
    /// For ship 0's side: 1, a half or 0.
    double score() const { return 0.5 + (survives(homeTeam) ? 0.5 : 0) - (survives(targetTeam) ? 0.5 : 0); }

    World world;
    double meanDistance = 0; ///< between ships 0 and 1, after the first five seconds
    double shareAtAWall = 0; ///< of ship 0's time
    double reversals = 0;    ///< times a second that ship 0 went from a hard turn to the opposite one
};

/// The player against the foe, at rest `distance` apart, facing as the seed has it.
Scenario faceOff(double distance, std::uint64_t seed, std::uint32_t wingmen = 0);

/// Until a side is dead and its last shots have landed, or for that many seconds.
Fight fight(const Parameters& preset, const Scenario& scenario, double seconds = 120);

double meanScore(const Parameters& preset, double distance, int fights = 20, std::uint32_t wingmen = 0);

/// The foe has no engine and no weapon.
Roster againstAHulk();

/// The player steers by its nose, and can thrust only forward.
Roster noseShip(Roster roster);

} // namespace driftlab::testing
