#pragma once

#include "control/pilot/pilot_settings.h"
#include "control/pilot/tactics/handling.h"
#include "control/pilot/tactics/tactic.h"

// The steps from a tactic to a ship's controls. The real flight and the rollouts both take them, so that a
// pilot flies what it foresaw.
namespace driftlab {

/// An enemy, as seen from a ship.
struct Bearing {
    Vec2f toward{1, 0}; ///< a unit vector
    float distance = 0; ///< u
    Vec2f velocity{0};  ///< the enemy's own
};

/// The greatest speed at which a ship flies a circle of that radius.
inline float fastestCircle(const Handling& handling, float radius)
{
    return least(handling.fightingSpeed, std::sqrt(handling.acceleration * radius));
}

/// For a tactic with these distances and this circling.
inline Vec2f velocityFor(float nearest, float farthest, float circling, const Handling& handling,
                         const Bearing& enemy)
{
    const float top = handling.topSpeed;
    const Vec2f left = leftOf(enemy.toward);

    // Of the speeds toward the enemy that keep the ship between its two distances, the one nearest to rest.
    const float receding = glm::dot(enemy.velocity, enemy.toward);
    const float fastest = greatest(receding, 0) + handling.passingSpeed +
                          handling.speedToClose(greatest(enemy.distance - handling.reach, 0));
    const float along = clamped(clamped(0, receding + handling.speedToClose(enemy.distance - farthest),
                                        receding + handling.speedToClose(enemy.distance - nearest)),
                                -handling.retreatSpeed, least(top, fastest));

    // A ship that is running away has no reason to follow the enemy's drift.
    const float pace = handling.fightingSpeed;
    const float matching = pilotSettings.driftMatching * saturated(1 + along / greatest(pace, tiny));
    const float room =
        greatest(std::sqrt(greatest(pace * pace - along * along, 0)), pilotSettings.circlingPriority * pace);
    const float across = clamped(matching * glm::dot(enemy.velocity, left) +
                                     circling * fastestCircle(handling, enemy.distance),
                                 -room, room);

    const float most = chosen(along < 0, handling.retreatSpeed, top);
    const float spare = greatest(most * most - across * across, 0);
    return enemy.toward * std::copysign(least(std::abs(along), std::sqrt(spare)), along) + left * across;
}

/// If `isNeeded`, the velocity with only `allowed` along the unit vector `toward`. It keeps its speed by
/// going sideways, on the side that `way` points to.
inline Vec2f turnedAside(Vec2f velocity, Vec2f toward, float allowed, Vec2f way, bool isNeeded)
{
    const float across =
        std::copysign(std::sqrt(greatest(glm::dot(velocity, velocity) - allowed * allowed, 0)),
                      glm::dot(way, leftOf(toward)));
    return velocity + (toward * allowed + leftOf(toward) * across - velocity) * chosen(isNeeded, 1, 0);
}

/// The velocity with no more toward a wall than the ship can lose before it is `room` from the centre. What
/// it gives up on one axis goes to the other, so that it runs along a wall and does not stop at it.
inline Vec2f clearOfWalls(Vec2f velocity, Vec2f position, Vec2f room, const Handling& handling)
{
    const Vec2f low(-handling.speedToClose(room.x + position.x), -handling.speedToClose(room.y + position.y));
    const Vec2f high(handling.speedToClose(room.x - position.x), handling.speedToClose(room.y - position.y));
    const auto allowed = [&](Vec2f v) {
        return Vec2f(clamped(v.x, low.x, high.x), clamped(v.y, low.y, high.y));
    };
    const Vec2f kept = allowed(velocity);
    const float lost = greatest(glm::dot(velocity, velocity) - glm::dot(kept, kept), 0);
    return allowed({std::copysign(std::sqrt(kept.x * kept.x + lost), kept.x),
                    std::copysign(std::sqrt(kept.y * kept.y + lost), kept.y)});
}

/// A ship that is running away treats the arena as if its corners were as round as they can be. It then runs
/// on round the enemy, the way that it is already going, where a corner would have stopped it.
inline Vec2f clearOfCorners(Vec2f wanted, Vec2f velocity, Vec2f position, Vec2f room, Vec2f towardEnemy,
                            const Handling& handling)
{
    const float radius = least(room.x, room.y);
    const Vec2f centres = room - radius; // of the round ends
    const Vec2f offset = position - Vec2f(clamped(position.x, -centres.x, centres.x),
                                          clamped(position.y, -centres.y, centres.y));
    const float distance = greatest(glm::length(offset), tiny);
    const Vec2f outward = offset / distance;
    const float allowed = handling.speedToClose(radius - distance);
    const bool isRunningOut = (glm::dot(wanted, outward) > allowed) & (glm::dot(outward, towardEnemy) < 0) &
                              (glm::dot(wanted, towardEnemy) < 0);
    return turnedAside(wanted, outward, allowed, wanted + velocity * pilotSettings.cornerMomentum,
                       isRunningOut);
}

/// A course to collide with the enemy at full speed. From too near to hurt, it first backs off for a run.
inline Vec2f velocityToRam(Vec2f velocity, const Handling& handling, const Bearing& enemy)
{
    const float top = handling.topSpeed;
    const Vec2f left = leftOf(enemy.toward);
    const float receding = glm::dot(enemy.velocity, enemy.toward);
    const float across =
        clamped(glm::dot(enemy.velocity, left), -pilotSettings.ramLead * top, pilotSettings.ramLead * top);
    const bool needsARun = (enemy.distance < pilotSettings.ramRunUp * top * handling.secondsToBurn()) &
                           (glm::dot(velocity, enemy.toward) - receding < pilotSettings.slowestRam * top) &
                           (std::abs(receding) < pilotSettings.slowestRam * top);
    return enemy.toward * (std::sqrt(top * top - across * across) * chosen(needsARun, -1, 1)) + left * across;
}

/// The velocity with no more toward an obstacle than lets the ship stop or pass `keepOut` from its centre,
/// which is at `offset`. What it gives up goes sideways, the way that the ship is already passing.
inline Vec2f clearOfObstacle(Vec2f wanted, Vec2f velocity, Vec2f offset, float keepOut,
                             const Handling& handling)
{
    const float distance = greatest(glm::length(offset), tiny);
    const Vec2f toward = offset / distance;
    const float speed = glm::length(wanted);
    const float sine = least(keepOut / distance, 1);
    const float grazing = chosen(distance > keepOut, speed * std::sqrt(1 - sine * sine), -handling.topSpeed);
    const float allowed = greatest(grazing, handling.speedToClose(distance - keepOut));
    return turnedAside(wanted, toward, allowed, wanted + velocity, glm::dot(wanted, toward) > allowed);
}

/// To the place `keepOut` behind an obstacle's centre, as the enemy sees it. Both are given from the ship.
inline Vec2f velocityToCover(Vec2f obstacle, Vec2f enemy, float keepOut, const Handling& handling)
{
    const Vec2f behind = obstacle - enemy;
    const Vec2f place = obstacle + behind * (keepOut / greatest(glm::length(behind), tiny));
    const float distance = greatest(glm::length(place), tiny);
    return place * (least(handling.speedToClose(distance), handling.topSpeed) / distance);
}

/// Whether the enemy will be within `reach` by the time that the nose could come round to it.
inline bool isComingIntoReach(float reach, Vec2f velocity, const Handling& handling, const Bearing& enemy)
{
    const float closing = greatest(glm::dot(velocity - enemy.velocity, enemy.toward), 0);
    return enemy.distance - closing * handling.halfTurn / 2 < reach;
}

/// Who has the nose, `seconds` later. `error` is the wanted change of velocity as a share of the fighting
/// speed.
inline NoseUse nextNoseUse(NoseUse use, NoseRule rule, float error, bool weaponsNeedIt, float seconds)
{
    const float lasted = use.seconds + seconds;
    const float toGoOn = weaponsNeedIt & (lasted > rule.longestBurn) ? huge : pilotSettings.burnDoneError;
    const float inAFight = lasted < rule.shortestAim ? huge : rule.burnError;
    const float toStart = weaponsNeedIt ? inAFight : pilotSettings.idleBurnError;
    const float burn = error > (use.burn > 0 ? toGoOn : toStart) ? 1 : 0;
    return {burn, burn == use.burn ? lasted : 0};
}

/// Where the nose points for the engine to make a `change` of velocity.
inline Vec2f directionToBurn(Vec2f change, Vec2f towardEnemy, const Handling& handling)
{
    const float backing = handling.reverseShare >= pilotSettings.strongReverse ? -1 : 1;
    return change * (glm::dot(change, towardEnemy) < 0 ? backing : 1);
}

/// The heading nearest to `heading` that is within `halfWidth` of `middle`. Each is within half a turn of 0.
inline float nearestInArc(float heading, float middle, float halfWidth)
{
    return wrappedOnce(middle + clamped(wrappedOnce(heading - middle, 180), -halfWidth, halfWidth), 180);
}

/// The shares of full thrust, forward and to the left, that best make a `change` to the ship's `velocity`.
/// While the nose is still `swinging` toward a burn, to thrust early would only bend the error aside.
inline Vec2f thrustFor(Vec2f change, Vec2f velocity, Vec2f forward, bool swinging, const Handling& handling)
{
    const float acceleration = greatest(handling.acceleration, tiny);
    const Vec2f wanted = change / handling.response + velocity * handling.drag;
    const float size = greatest(glm::length(wanted), acceleration);
    const float ahead = glm::dot(wanted, forward) / size;
    const float aside = glm::dot(wanted, leftOf(forward)) / size;

    const float reverseLoss = handling.reverseShare < pilotSettings.leastUsefulThrust ? 1 : 0;
    const float strafeLoss = handling.strafeShare < pilotSettings.leastUsefulThrust ? 1 : 0;
    const float unserved = reverseLoss * greatest(-ahead, 0) + strafeLoss * std::abs(aside);
    const float burnInHalfTurns = glm::length(change) / (acceleration * greatest(handling.halfTurn, tiny));
    const bool isEarly = swinging & (unserved > pilotSettings.burnAlignment +
                                                    pilotSettings.longBurnAllowance * burnInHalfTurns);

    const Vec2f served(greatest(ahead, -handling.reverseShare),
                       clamped(aside, -handling.strafeShare, handling.strafeShare));

    // A brake works only while the engine is idle, so it is used if it does more of what is wanted.
    const float byEngine =
        (served.x * ahead + served.y * aside) * acceleration * size * glm::length(velocity);
    const float byBrake = -glm::dot(wanted, velocity) * handling.brake;
    const bool brakes = (byBrake > byEngine) & (size > acceleration);
    return served * (isEarly | brakes ? 0.0F : 1.0F);
}

} // namespace driftlab
