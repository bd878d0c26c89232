#pragma once

#include "control/pilot/tactics/combatant.h"

namespace driftlab {

/// A pilot's wish to end the fight, which grows while its enemy's health reaches no new low.
class Patience {
public:
    Patience() = default;
    /// For a fight that begins now.
    explicit Patience(const Situation& situation);

    /// `seconds` have passed since the last situation.
    void update(const Situation& situation, float seconds);

    /// From 1 down toward 0.
    float caution() const;

private:
    bool isWinning(const Situation& situation) const;

    std::array<float, 2> m_startingHealth{}; ///< by side
    float m_lowestHealth = 0;                ///< of the enemy
    float m_stall = 0;                       ///< s
};

} // namespace driftlab
