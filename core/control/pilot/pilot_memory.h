#pragma once

#include "sim/body.h"

#include <optional>
#include <vector>

namespace driftlab {

/// The weapon that gives most of a ship's damage, and the distances at which it works.
struct Armament {
    std::optional<std::uint32_t> weapon; ///< none if nothing can fire
    double reach = 0;                    ///< u
    double nearest = 0;    ///< u; inside this, a lock circle that stands off from the ship misses the enemy
    double damageRate = 0; ///< of all its mounts a second, as far as energy allows
};

/// A way to get out of a threat's path.
struct Escape {
    Vec2 direction{0.0};
    double hitsAt = 0; ///< s
    double damage = 0;
};

/// What a pilot saw at one look.
struct Observation {
    double time = 0; ///< s
    std::uint32_t enemy = noBody;
    Body body;             ///< the enemy's
    double enemyReach = 0; ///< u
    double enemySpeed = 0; ///< u/s, at its fastest
    std::optional<Escape> escape;
    Vec2 crowding{0.0}; ///< away from friends that are too near; no longer than 1
};

/// A heading that the nose is to follow.
struct NoseGoal {
    double heading = 0; ///< degrees
    double drift = 0;   ///< degrees/s at which that is itself turning
};

/// What a pilot means to do, which it keeps to for a few ticks.
struct Plan {
    double madeAt = -infinity; ///< s
    Input input;
    std::optional<NoseGoal> nose; ///< as of then
};

/// All that a ship's pilot knows and intends. It is part of the world, so that a re-fly flies the pilot
/// again. Times are in seconds.
struct PilotMemory {
    static constexpr double fullPatience = 0.7;

    std::vector<Observation> observations; ///< oldest first
    std::optional<Body> enemy;             ///< where the pilot believes it to be now
    Armament armament;
    Plan plan;

    /// The logarithm of a factor on the preferred distance, which counts only below 0. It falls while little
    /// hits.
    double patience = fullPatience;
    double damageDealt = 0; ///< by the last look

    double side = 0;            ///< 1 circles the enemy clockwise, and -1 the other way; 0 is undecided
    Escape dodge;               ///< in force until the threat would hit
    double leavesUntil = 0;     ///< after a jousting pass
    bool isManoeuvring = false; ///< the nose serves the engine, and not the guns
    double modeSince = 0;
    double lastBorne = 0; ///< when a weapon last pointed at the enemy, or none was in reach
};

} // namespace driftlab
