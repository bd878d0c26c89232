#pragma once

#include "control/pilot/tactics/rollouts/rollouts.h"

namespace driftlab {

/// One number of each rollout.
using Lanes = std::array<float, rolloutCount>;

struct VectorLanes {
    Vec2f operator[](std::size_t lane) const { return {x[lane], y[lane]}; }
    void set(std::size_t lane, Vec2f value)
    {
        x[lane] = value.x;
        y[lane] = value.y;
    }
    void fill(Vec2f value)
    {
        x.fill(value.x);
        y.fill(value.y);
    }

    Lanes x;
    Lanes y;
};

struct LeadLanes {
    Lead operator[](std::size_t lane) const { return {path[lane], seconds[lane], angle[lane]}; }
    void set(std::size_t lane, Lead lead)
    {
        path[lane] = lead.path;
        seconds[lane] = lead.seconds;
        angle[lane] = lead.angle;
    }

    Lanes path;
    Lanes seconds;
    Lanes angle;
};

/// One side in all the rollouts.
struct SideLanes {
    // Its tactic, and what the hull needs to know of the battery that it turns for.
    Lanes nearest, farthest, circling, burnError, shortestAim, longestBurn, hiding;
    Lanes mountAngle, halfArc, steering, slowness, inherit, reach;

    VectorLanes position, velocity;
    Lanes heading, turning, burn, noseSeconds;
    Lanes energy, hullLost, shieldLost, sinceStruck;
    std::array<Lanes, Armament::mostBatteries> stored; ///< s of fire

    // Of the present step.
    VectorLanes wanted, forward, nextVelocity;
    VectorLanes thrust;   ///< shares of full thrust, forward and to the left
    Lanes goal, goalRate; ///< for the heading, in degrees and degrees/s
    Lanes swerve, freeDamage, costlyDamage, cost, hits;
    Lanes reloaded; ///< damage that its weapons have gained in store, or below 0 spent

    Lanes damage, lateDamage;
};

/// The line from side 0 to side 1 in all the rollouts.
struct SightLanes {
    VectorLanes toward;
    Lanes distance;
    Lanes angle; ///< degrees
    Lanes rate;  ///< degrees/s
    Lanes clear; ///< 1, or down to 0 where an obstacle is in the way
};

/// Both sides in all the rollouts.
struct FightLanes {
    template <std::size_t Side>
    Bearing bearingFrom(std::size_t lane) const
    {
        return {Side == 0 ? sight.toward[lane] : -sight.toward[lane], sight.distance[lane],
                sides[1 - Side].velocity[lane]};
    }

    /// The heading at which a mount at `angle` points along the lead.
    template <std::size_t Side>
    float headingToBear(std::size_t lane, Lead lead, float angle) const
    {
        const float sightLine = wrappedOnce(sight.angle[lane] + (Side == 0 ? 0 : 180), 180);
        return wrappedOnce(sightLine + lead.angle - angle, 180);
    }

    template <std::size_t Side>
    Lead leadFrom(std::size_t lane, float slowness, float inherit) const
    {
        const Bearing enemy = bearingFrom<Side>(lane);
        const Vec2f drift = enemy.velocity - sides[Side].velocity[lane] * inherit;
        return leadFor(enemy.distance, glm::dot(drift, enemy.toward), glm::dot(drift, leftOf(enemy.toward)),
                       slowness);
    }

    alignas(32) std::array<SideLanes, 2> sides;
    SightLanes sight;
};

struct RolloutStep {
    float seconds;
    float weight;     ///< in the sum of all the damage
    float lateWeight; ///< in that of the second half
};

} // namespace driftlab
