#pragma once

#include "control/pilot/tactics/combatant.h"
#include "control/pilot/tactics/mood.h"

namespace driftlab {

/// A tactic, and who has the nose as it starts.
struct Plan {
    Tactic tactic;
    NoseUse nose;
};

/// What the ship gets out of a rollout. Damage is a mean rate, less what the victim regains, as a share of
/// the attacker's full fire.
struct Yield {
    // With the near future weighing most.
    float dealt = 0;
    float taken = 0;
    float freeFire = 0;   ///< time that the enemy needs to get in reach, as a share of the weighted time
    float remoteness = 0; ///< mean distance beyond its reach, as a share of how far it can fly in a rollout
    float burning = 0;    ///< share of the time for which the engine has the nose

    // In the second half, when the fight has settled.
    float lateDealt = 0;
    float lateTaken = 0;

    float exposure = 0; ///< time under fire that it still needs to get in reach, as a share of the rollout's
};

/// The situation with an ability running, and for how long that lasts.
struct Boost {
    Situation situation;
    float seconds = 0;
};

inline constexpr std::size_t rolloutCount = 24;

using RolloutPlans = std::array<std::array<Plan, 2>, rolloutCount>; ///< by rollout, and then by side
using RolloutYields = std::array<Yield, rolloutCount>;

/// Flies each pair of plans some seconds ahead from the situation. The model is light: a few long steps, and
/// expected damage in place of projectiles. All the rollouts take each step together, as vectors. As the
/// pilot's caution falls, less of its reach counts as near enough. With a `boost`, they begin as that says.
RolloutYields rollOut(const Situation& situation, const RolloutPlans& plans, const Mood& mood,
                      const Boost* boost = nullptr);

} // namespace driftlab
