#pragma once

#include "control/pilot/tactics/rollouts/lanes.h"

// What obstacles and ramming add to a step of the rollouts. Each is a pass of its own over the lanes, so that
// a fight without them pays nothing.
namespace driftlab {

/// Lowers `clear` toward 0 as the obstacle comes between the two ships.
inline void shadeByObstacle(Lanes& clear, const SideLanes& first, const SightLanes& sight,
                            const KnownObstacle obstacle)
{
    const float perFade = 1 / greatest(pilotSettings.coverFade * obstacle.radius, tiny);
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f offset = obstacle.position - first.position[lane];
        const float along = clamped(glm::dot(offset, sight.toward[lane]), 0, sight.distance[lane]);
        const float gap = glm::length(offset - sight.toward[lane] * along) - obstacle.radius;
        clear[lane] *= saturated(0.5F + gap * perFade);
    }
}

/// The lanes whose tactic hides make for the obstacle's shadow.
inline void steerForCover(SideLanes& lanes, const VectorLanes& enemies, const KnownObstacle obstacle,
                          float keepOut, const Handling handling)
{
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f position = lanes.position[lane];
        const Vec2f toCover =
            velocityToCover(obstacle.position - position, enemies[lane] - position, keepOut, handling);
        lanes.wanted.set(lane, lanes.wanted[lane] + (toCover - lanes.wanted[lane]) * lanes.hiding[lane]);
    }
}

inline void steerClear(SideLanes& lanes, const KnownObstacle obstacle, float keepOut, const Handling handling)
{
    for (std::size_t lane = 0; lane < rolloutCount; ++lane)
        lanes.wanted.set(lane, clearOfObstacle(lanes.wanted[lane], lanes.velocity[lane],
                                               obstacle.position - lanes.position[lane], keepOut, handling));
}

/// Pulls the ship in, and stops it at the surface. What the blow costs it is added to `damage`.
inline void meetObstacle(SideLanes& lanes, Lanes& damage, const KnownObstacle obstacle, const Combatant& ship,
                         float seconds)
{
    const float radii = obstacle.radius + ship.radius;
    const float damagePerSpeed = obstacle.damage / greatest(ship.maxSpeed, tiny);
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f offset = obstacle.position - lanes.position[lane];
        const float distance = greatest(glm::length(offset), tiny);
        const Vec2f toward = offset / distance;
        const float nearness = least(obstacle.radius / distance, 1);
        const Vec2f velocity =
            lanes.nextVelocity[lane] + toward * (obstacle.gravity * nearness * nearness * seconds);
        const float closing = greatest(glm::dot(velocity, toward), 0);
        const float stopped = chosen(closing * seconds > distance - radii, closing, 0);
        lanes.nextVelocity.set(lane, velocity - toward * stopped);
        damage[lane] += stopped * damagePerSpeed;
    }
}

/// Bounces the two ships off each other if they meet in this step, and lands both rams.
inline void meetShips(std::array<SideLanes, 2>& sides, const SightLanes& sight, const Situation& situation,
                      float seconds)
{
    const auto& [own, other] = situation.sides;
    const float radii = greatest(own.radius + other.radius, tiny);
    const float ownShare = other.mass / (own.mass + other.mass);
    const float rebound = 1 + situation.bounce;
    const float ownRam = pilotSettings.ramChance * own.armament.ramDamagePerSpeed();
    const float otherRam = pilotSettings.ramChance * other.armament.ramDamagePerSpeed();
    for (std::size_t lane = 0; lane < rolloutCount; ++lane) {
        const Vec2f toward = sight.toward[lane];
        const Vec2f approach = sides[0].nextVelocity[lane] - sides[1].nextVelocity[lane];
        const float closing = greatest(glm::dot(approach, toward), 0);
        const float miss = sight.distance[lane] * std::abs(glm::dot(approach, leftOf(toward))) /
                           greatest(glm::length(approach), tiny);
        const float met = chosen(closing * seconds > sight.distance[lane] - radii, closing, 0) *
                          saturated(1.5F - miss / radii);
        sides[0].nextVelocity.set(lane, sides[0].nextVelocity[lane] - toward * (met * rebound * ownShare));
        sides[1].nextVelocity.set(lane,
                                  sides[1].nextVelocity[lane] + toward * (met * rebound * (1 - ownShare)));
        sides[0].freeDamage[lane] += met * ownRam;
        sides[1].freeDamage[lane] += met * otherRam;
    }
}

} // namespace driftlab
