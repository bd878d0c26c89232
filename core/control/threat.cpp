#include "control/threat.h"

namespace driftlab {

Vec2 Threat::escapeDirection() const
{
    const Vec2 left = unitOrZero(leftOf(planar(-relativeVelocity)));
    const Vec2 toBody = planar(offset);
    if (left == Vec2(0.0)) // it comes along the depth axis, so that every direction is square to it
        return toBody == Vec2(0.0) ? Vec2(0, 1) : unitOrZero(toBody);
    return glm::dot(left, toBody) < -1e-12 * glm::length(toBody) ? -left : left;
}

double Threat::secondsUntilAbreast() const
{
    const double speedSquared = lengthSquared(relativeVelocity);
    return speedSquared > 0 ? -glm::dot(offset, relativeVelocity) / speedSquared : 0;
}

} // namespace driftlab
