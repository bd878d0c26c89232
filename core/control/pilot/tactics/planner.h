#pragma once

#include "control/pilot/tactics/rollouts/rollouts.h"

namespace driftlab {

/// Finds the `auto` style's tactic, by flying many ahead and taking the best.
///
/// Each decision tries changes to the present tactic, and a few unlike it, against what the enemy is likely
/// to do.
class Planner {
public:
    Plan decide(const Situation& situation, const Plan& present, const Mood& mood);

    /// The best plan with the boost, if it beats the best without by more than the share `price` of what is
    /// at stake. Unless it `mayReplan`, only the present one is tried.
    std::optional<Plan> planWith(const Situation& situation, const Boost& boost, const Plan& present,
                                 const Mood& mood, float price, bool mayReplan) const;

private:
    float priceOfDamage(const Situation& situation, float foreseenRatio) const;
    Plan improve(const Situation& situation, const Plan& present, const Mood& mood);

    std::array<float, 2> m_startingHealth{}; ///< by side
    std::uint32_t m_rounds = 0;
};

} // namespace driftlab
