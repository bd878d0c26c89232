#pragma once

#include "control/pilot/tactics/coarse_math.h"
#include "model/rules.h"
#include "model/ship_definition.h"

namespace driftlab {

/// What a pilot knows of how a ship flies. A default one only coasts.
struct Handling {
    Handling() = default;
    Handling(const ShipDefinition& definition, const WorldParameters& world);

    /// The greatest speed at which it can close a gap and still stop at its end. Negative if `gap` is
    /// negative, which means back away.
    float speedToClose(float gap) const
    {
        const float lost = braking * brakingDelay;
        return std::copysign(std::sqrt(lost * lost + 2 * braking * std::abs(gap)) - lost, gap);
    }

    /// From rest to top speed.
    float secondsToBurn() const { return topSpeed / greatest(acceleration, tiny); }

    /// Speed beyond the enemy's, and beyond what it can turn with inside its reach, is for closing. If it
    /// counted for more, a faster ship would swing wide and hold its course less finely.
    void fitToFight(float enemyTopSpeed, float weaponReach, ArenaKind arena);

    float topSpeed = 0;            ///< u/s
    float fightingSpeed = 0;       ///< u/s; the part of that which it circles at and measures errors by
    float retreatSpeed = 0;        ///< u/s; the part that it runs away at
    float reach = 0;               ///< u
    float passingSpeed = huge;     ///< u/s; the most by which it gains on an enemy that is within that
    float speedLimit = huge;       ///< u/s
    float acceleration = 0;        ///< u/s^2
    float reverseShare = 1;        ///< of that, backward
    float strafeShare = 1;         ///< and sideways
    float drag = 0;                ///< 1/s
    float coastingDrag = 0;        ///< 1/s
    float brake = 0;               ///< u/s^2
    float turnRate = huge;         ///< degrees/s
    float turnAcceleration = huge; ///< degrees/s^2
    float halfTurn = 0;            ///< s to turn round
    float response = 1;            ///< s in which the pilot means to mend an error in its velocity
    float braking = 0;             ///< u/s^2 that it counts on for stopping
    float brakingDelay = 0;        ///< s before that begins
    bool turnsItsNose = false;     ///< or else it thrusts in any direction, and faces its aim at once
    bool mustTurnToBrake = false;
    bool rams = false; ///< it hurts an enemy that it flies into
};

} // namespace driftlab
