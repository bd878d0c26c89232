#pragma once

#include "control/pilot/tactics/rollouts/lanes.h"

// What the ship's place in the fight is worth, beside the damage. A rollout is too short to show that.
namespace driftlab {

/// Sums over the steps so far, weighted as the damage is.
struct PositionLanes {
    Lanes remoteness{};   ///< u s
    Lanes burning{};      ///< s
    Lanes freeFire{};     ///< s
    Lanes freeFireLeft{}; ///< s, at the last step, and with no weight
};

/// Beyond `nearEnough` u from the enemy, the ship counts as remote.
inline void countIdleness(PositionLanes& sums, const FightLanes& fight, const Situation& situation,
                          float nearEnough, const RolloutStep step)
{
    const SideLanes& lanes = fight.sides[0];
    const float fightingSpeed = situation.sides[0].handling.fightingSpeed;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        sums.burning[lane] += step.weight * step.seconds * lanes.burn[lane];

        // An enemy that can keep its distance may still be cornered or slip, so a chase is worth keeping up.
        const float gap = greatest(fight.sight.distance[lane] - nearEnough, 0);
        const float slack =
            greatest(fightingSpeed - glm::dot(lanes.velocity[lane], fight.sight.toward[lane]), 0);
        sums.remoteness[lane] +=
            step.weight * step.seconds * (gap + least(pilotSettings.chaseTime * slack, gap));
    }
}

/// A ship with more reach has free fire for as long as the enemy needs to catch it, if it runs. Each change
/// in that time counts with the `weight` of its own step. Or else the ship would rush in for an early shot,
/// and pay with several later ones.
inline void countFreeFire(PositionLanes& sums, const FightLanes& fight, const Situation& situation,
                          float weight)
{
    const auto& [own, enemy] = situation.sides;
    const float reach = pilotSettings.ownReachTrust * own.armament.reach();
    const float enemyReach = pilotSettings.fightingShare * enemy.usefulReach;
    const float enemySpeed = enemy.handling.topSpeed;
    if (enemyReach == 0 || enemyReach >= reach || enemySpeed == 0)
        return;
    const float runningSpeed = least(own.handling.topSpeed, enemySpeed);
    const float closingSpeed =
        greatest(enemySpeed - runningSpeed, pilotSettings.leastClosingShare * enemySpeed);
    const float thrustShare =
        own.armament[0].halfArc < 90 ? greatest(own.handling.reverseShare, pilotSettings.turningThrust) : 1;
    const float twiceAcceleration = greatest(2 * thrustShare * own.handling.acceleration, tiny);
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        // It loses ground until it is up to speed.
        const float shortfall =
            greatest(runningSpeed + glm::dot(fight.sides[0].velocity[lane], fight.sight.toward[lane]), 0);
        const float distance = fight.sight.distance[lane] - shortfall * shortfall / twiceAcceleration;
        const float left = greatest(least(distance, reach) - enemyReach, 0) / closingSpeed;
        sums.freeFire[lane] += weight * (left - sums.freeFireLeft[lane]);
        sums.freeFireLeft[lane] = left;
    }
}

/// For which the ship must still fly through the enemy's reach before it can fire back.
inline float secondsUnderFire(const FightLanes& fight, const Situation& situation, std::size_t lane)
{
    const auto& [own, enemy] = situation.sides;
    const float reach = pilotSettings.fightingShare * own.usefulReach;
    const float gap = least(fight.sight.distance[lane], enemy.armament.reach()) - reach;
    const float retreat = glm::dot(fight.sides[1].velocity[lane], fight.sight.toward[lane]);
    const float speed = greatest(own.handling.topSpeed - greatest(retreat, 0),
                                 pilotSettings.leastClosingShare * own.handling.topSpeed);
    return gap > 0 && reach > 0 && speed > 0 ? gap / speed : 0;
}

} // namespace driftlab
