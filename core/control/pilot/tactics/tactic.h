#pragma once

#include "control/pilot/tactics/coarse_math.h"

#include <cstdint>

namespace driftlab {

/// How a ship whose weapons and engine both need its nose shares it between them. A "burn" is a time for
/// which the engine has it.
struct NoseRule {
    float burnError = huge;   ///< a burn starts if the velocity is off by this share of the fighting speed
    float shortestAim = 0;    ///< s that the weapons keep the nose between burns
    float longestBurn = huge; ///< s

    /// Whether the engine ever gets the nose while a weapon needs it.
    bool isShared() const { return burnError < huge && longestBurn > 0; }

    bool operator==(const NoseRule&) const = default;
};

struct NoseUse {
    float burn = 0;    ///< 1 during a burn, and else 0; a number, so that loops over it vectorise
    float seconds = 0; ///< since that last changed
};

/// A way to fly against one enemy. A fixed style picks one by rule, and `auto` by trying many.
struct Tactic {
    /// As distances: at the enemy with no thought of stopping, and away from it for good.
    static constexpr float charge = -huge;
    static constexpr float flee = huge;

    // The ship keeps between these distances, in u.
    float nearest = 0;
    float farthest = 0;
    float circling = 0; ///< share of the fastest circle that it can hold; positive is clockwise
    NoseRule nose;
    std::uint32_t battery = 0; ///< the one that the hull is turned for
    float hiding = 0; ///< 1 makes for the shadow of the nearest obstacle instead; a number, like `burn`
};

} // namespace driftlab
