#pragma once

#include "math/quadratics.h"
#include "sim/arena.h"
#include "sim/body.h"

namespace driftlab {

/// A projectile or a ramming target, as a body in its way sees it.
struct Threat {
    /// `radius` is the threat's, with any margin that the body wants.
    static Threat to(const Body& body, const Arena& arena, Vec3 position, Vec3 velocity, double radius)
    {
        const Vec3 offset = arena.offset(position, body.position);
        const Vec3 relativeVelocity = body.velocity - velocity;
        const double reach = body.radius + radius;
        // Nearly all pass wide, which the plane alone shows at a fraction of the cost.
        const double across = offset.x * relativeVelocity.y - offset.y * relativeVelocity.x;
        if (across * across > 1.001 * reach * reach * lengthSquared(relativeVelocity) &&
            lengthSquared(offset) > reach * reach)
            return {offset, relativeVelocity};
        return {offset, relativeVelocity, contactTime(offset, relativeVelocity, reach)};
    }

    Vec3 offset{0.0};           ///< from the threat to the body
    Vec3 relativeVelocity{0.0}; ///< the body's less the threat's
    double secondsAway = infinity;
};

/// Square to the threat's path, on the side where the body lies; from dead centre, to the path's left.
Vec2 escapeDirection(const Threat& threat);

double secondsUntilAbreast(const Threat& threat);

} // namespace driftlab
