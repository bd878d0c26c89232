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
    VectorLanes wanted, nextVelocity;
    Lanes goal, goalRate; ///< for the heading, in degrees and degrees/s
    Lanes swerve, freeDamage, costlyDamage, cost, hits;
    Lanes reloaded; ///< damage that its weapons have gained in store, or below 0 spent

    Lanes damage, lateDamage, remoteness, burning;
};

/// The line from side 0 to side 1 in all the rollouts.
struct SightLanes {
    VectorLanes toward;
    Lanes distance;
    Lanes angle; ///< degrees
    Lanes rate;  ///< degrees/s
    Lanes clear; ///< 1, or down to 0 where an obstacle is in the way
};

} // namespace driftlab
