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

/// A ship with more reach has free fire for as long as the enemy needs to catch it, if it runs.
class HeadStart {
public:
    explicit HeadStart(const Situation& situation)
    {
        const auto& [own, enemy] = situation.sides;
        const float enemySpeed = enemy.handling.topSpeed;
        m_reach = pilotSettings.ownReachTrust * own.armament.reach();
        m_enemyReach = pilotSettings.fightingShare * enemy.usefulReach;
        m_runningSpeed = least(own.handling.topSpeed, enemySpeed);
        m_closingSpeed = greatest(enemySpeed - m_runningSpeed, pilotSettings.leastClosingShare * enemySpeed);

        constexpr float abeam = 90; // degrees; a narrower weapon cannot bear while the nose points away
        const float thrustShare = own.armament[0].halfArc < abeam
                                      ? greatest(own.handling.reverseShare, pilotSettings.turningThrust)
                                      : 1;
        m_twiceAcceleration = greatest(2 * thrustShare * own.handling.acceleration, tiny);
    }

    bool exists() const { return m_enemyReach > 0 && m_enemyReach < m_reach && m_closingSpeed > 0; }

    /// For a ship that is `distance` u from the enemy, and flies toward it at `approach` u/s.
    float secondsLeft(float distance, float approach) const
    {
        // It loses ground until it is up to speed.
        const float shortfall = greatest(m_runningSpeed + approach, 0);
        const float kept = distance - shortfall * shortfall / m_twiceAcceleration;
        return greatest(least(kept, m_reach) - m_enemyReach, 0) / m_closingSpeed;
    }

private:
    float m_reach;             ///< u
    float m_enemyReach;        ///< u
    float m_runningSpeed;      ///< u/s
    float m_closingSpeed;      ///< u/s
    float m_twiceAcceleration; ///< u/s^2
};

/// Each change in the head start counts with the `weight` of its own step. Or else the ship would rush in for
/// an early shot, and pay with several later ones.
inline void countFreeFire(PositionLanes& sums, const FightLanes& fight, const HeadStart headStart,
                          float weight)
{
    if (!headStart.exists())
        return;
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const float left = headStart.secondsLeft(
            fight.sight.distance[lane], glm::dot(fight.sides[0].velocity[lane], fight.sight.toward[lane]));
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
