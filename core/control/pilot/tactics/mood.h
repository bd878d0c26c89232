#pragma once

#include "math/random.h"
#include "model/ship_definition.h"

namespace driftlab {

/// How a pilot weighs the plans that it tries. A default one leans no way.
///
/// No one weighing suits every pair of ships, and in a close pair a slightly wrong one costs tens of points.
/// So each fight has a mood of its own, and a score is the mean over many. That says more about the ships
/// than any one pilot's score would.
struct Mood {
    /// What the pilot's tendency and foresight make of it in every fight.
    static Mood usualOf(const PilotParameters& pilot);

    /// The same, moved by chance.
    Mood varied(Random random) const;

    Tendency tendency = Tendency::None;
    float caution = 1;  ///< falls toward 0 while the fight goes nowhere, and the pilot then minds damage less
    float wariness = 1; ///< times the usual price of damage taken
    float foresight = 1; ///< times the usual time that it looks ahead

    // Shares of full fire that it would give up for...
    float likingForDistance = 0; ///< ...fighting at the edge of its reach, and not hull to hull
    float likingForCircling = 0; ///< ...the fastest circle

    // What it expects of the enemy, beyond the usual.
    float enemyDistance = 0; ///< share of the enemy's reach
    float enemyCircling = 0; ///< share of the enemy's present circling
};

} // namespace driftlab
