#pragma once

#include "math/vec.h"
#include "model/scenario/scenario.h"
#include "sim/polling/prefetch.h"

#include <span>

namespace driftlab {

inline constexpr std::uint32_t noBody = std::numeric_limits<std::uint32_t>::max();

/// The part of a target or a ship that weapons can see: one cache line, apart from the rest for polling's
/// sake.
struct alignas(cacheLine) Body {
    Vec3 position{0.0};
    Vec3 velocity{0.0};
    double radius = 0;
    bool alive = false;
    Team team = targetTeam;
    bool isCloaked = false; ///< a ship that is visible only from nearby

    bool isEnemyOf(Team other) const { return alive && team != other; }

    /// Whether a shot of this radius can touch it at its present depth.
    bool touchesPlane(double shotRadius) const { return std::abs(position.z) <= radius + shotRadius; }
};

/// Names one life of one body.
struct BodyId {
    std::uint32_t index = noBody;
    std::uint32_t generation = 0;

    bool operator==(const BodyId&) const = default;
};

inline void moveBodies(std::span<Body> bodies, double dt)
{
    for (Body& body : bodies)
        body.position += body.velocity * dt;
}

} // namespace driftlab
