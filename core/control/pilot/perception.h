#pragma once

#include "control/pilot/pilot_settings.h"
#include "control/pilot/tactics/handling.h"
#include "sim/neighbours/neighbours.h"

#include <array>

namespace driftlab {

/// A way to get out of a threat's path.
struct Escape {
    Vec2 direction{0.0};
    double hitsAt = 0; ///< s; it is of no use after that
    double damage = 0;
    double clearance = 0; ///< u to move aside
    double speed = 0;     ///< u/s along `direction` that will do so
};

/// The chosen enemy at one moment.
struct EnemyState {
    std::uint32_t body = noBody;
    Vec3 position{0.0};
    Vec3 velocity{0.0};
    Vec2 acceleration{0.0}; ///< its recent average
    double heading = 0;     ///< degrees
    double turning = 0;     ///< degrees/s
    double hull = 0;
    double shield = 0;
    double energy = 0;
    bool aimsAtAnother = false;
    double struckAt = -infinity; ///< s

    // While a cloak hides it, its place is only the pilot's guess.
    double hiddenFor = 0; ///< s
    int wrongGuesses = 0;
};

/// Of an enemy that has that velocity `seconds` after it was seen `before`.
Vec2 averagedAcceleration(const EnemyState& before, Vec3 velocity, double seconds);

/// Its mean velocity over the next seconds, if it keeps up some of its acceleration.
Vec2 meanVelocityOf(const EnemyState& enemy, double seconds, double topSpeed);

/// Where it should be by now, `seconds` after it was seen.
EnemyState extrapolated(EnemyState enemy, double seconds, double topSpeed);

/// What a pilot saw at one look.
struct Observation {
    double time = 0; ///< s
    EnemyState enemy;
    Escape escape;
    Vec2 crowding{0.0}; ///< away from friends that are too near; no longer than 1
};

/// A pilot's eyes. What they see reaches the pilot a reaction time later.
class Perception {
public:
    /// Looks, if it is time to. `reach` is that of the ship's main weapon.
    void update(const World& world, Chance& chance, const Ship& ship, const Handling& handling, double reach,
                Neighbours& neighbours);

    /// The newest look that has reached the pilot, or null.
    const Observation* known(const World& world, const Ship& ship) const;

private:
    /// Enough for all that are on their way, and the one that has arrived.
    static constexpr std::size_t capacity = PilotSettings().looksPerReaction + 2;

    const Observation& lookBefore(std::size_t looks) const
    {
        return m_looks[(m_looksTaken - 1 - looks) % capacity];
    }

    std::array<Observation, capacity> m_looks;
    std::size_t m_looksTaken = 0;
    double m_nextChoice = 0; ///< s at which the enemy is chosen afresh
};

} // namespace driftlab
