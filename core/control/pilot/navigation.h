#pragma once

#include "control/pilot/handling.h"
#include "sim/world.h"

namespace driftlab {

/// How a pilot wants its ship to move.
struct Course {
    /// What it is worth giving up for this.
    enum class Need : std::uint8_t {
        Low,    ///< nothing: weapons that are in reach keep the nose
        Firm,   ///< the nose for a while, if the ship is far off this velocity
        Urgent, ///< the nose, at once
    };

    Vec2 velocity{0.0};
    Need need = Need::Low;
};

/// Whether the enemy has been in reach for longer than a full turn takes, and no weapon has pointed at it.
inline bool cannotBear(const World& world, const Ship& ship, const Handling& handling)
{
    return world.clock.now() - ship.pilot.lastBorne > 2 * handling.halfTurn + 1;
}

/// By the pilot's style, and clear of walls, friends and threats. `noseAims` says that the ship's main weapon
/// has to be pointed with the hull.
Course chooseCourse(const World& world, Ship& ship, const Observation& known, const Handling& handling,
                    bool noseAims);

} // namespace driftlab
