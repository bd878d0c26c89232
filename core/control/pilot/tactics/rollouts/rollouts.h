#pragma once

#include "control/pilot/tactics/combatant.h"
#include "control/pilot/tactics/mood.h"

namespace driftlab {

/// A tactic, and who has the nose as it starts.
struct Plan {
    Tactic tactic;
    NoseUse nose;
};

/// What one side gets out of a rollout. Damage is a mean rate, less what the other's shield regains, as a
/// share of the side's full fire.
struct Yield {
    float damage = 0;     ///< with the near future weighing most
    float lateDamage = 0; ///< in the second half, when the fight has settled
    float remoteness = 0; ///< mean distance beyond its reach, as a share of how far it can fly in a rollout
    float exposure = 0; ///< time under fire that it still needs to get in reach, as a share of the rollout's
    float burning = 0;  ///< share of the time for which the engine has the nose
};

/// The situation with an ability running, and for how long that lasts.
struct Boost {
    Situation situation;
    float seconds = 0;
};

inline constexpr std::size_t rolloutCount = 32;

/// By rollout, and then by side.
template <typename Value>
using PerRollout = std::array<std::array<Value, 2>, rolloutCount>;

/// Flies each pair of plans some seconds ahead from the situation. The model is light: a few long steps, and
/// expected damage in place of projectiles. All the rollouts take each step together, as vectors. As the
/// pilot's caution falls, less of its reach counts as near enough. With a `boost`, they begin as that says.
PerRollout<Yield> rollOut(const Situation& situation, const PerRollout<Plan>& plans, const Mood& mood,
                          const Boost* boost = nullptr);

} // namespace driftlab
