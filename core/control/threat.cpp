#include "control/threat.h"

namespace driftlab {

Vec2 escapeDirection(const Threat& threat)
{
    const Vec2 left = unitOrZero(leftOf(planar(-threat.relativeVelocity)));
    const Vec2 offset = planar(threat.offset);
    if (left == Vec2(0.0)) // it comes along the depth axis, so that every direction is square to it
        return offset == Vec2(0.0) ? Vec2(0, 1) : unitOrZero(offset);
    return glm::dot(left, offset) < -1e-12 * glm::length(offset) ? -left : left;
}

double secondsUntilAbreast(const Threat& threat)
{
    const double speedSquared = lengthSquared(threat.relativeVelocity);
    return speedSquared > 0 ? -glm::dot(threat.offset, threat.relativeVelocity) / speedSquared : 0;
}

} // namespace driftlab
