#pragma once

#include "sim/weapons/muzzle.h"

namespace driftlab {

/// One way for a shot fired now to meet a target's centre, if the target keeps its velocity.
struct Intercept {
    double time = 0;        ///< s of flight
    double angle = 0;       ///< degrees to aim along
    Vec2 point{0.0};        ///< where they meet
    Vec2 aimPoint{0.0};     ///< where to put the cursor; apart from `point` by what the shot inherits
    bool inRange = false;   ///< the shot touches the target within its life
    bool isCovered = false; ///< an obstacle is in the way. Only a forecast finds this out
};

/// None, one or two, earliest first. A target that is off the ship's plane, or not there, has none; nor has a
/// muzzle with no gun.
std::vector<Intercept> interceptsOf(const Muzzle& muzzle, const Body& target);

} // namespace driftlab
