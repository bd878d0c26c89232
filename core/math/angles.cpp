#include "math/angles.h"

#include "math/elementary.h"

#include <array>
#include <cmath>

namespace driftlab {

Vec2 directionOf(double angle)
{
    // The same as remquo, which is slow, wherever the nearest quarter turn is plain.
    int quarters =
        std::abs(angle) < 1e6 ? static_cast<int>(angle * (1.0 / 90) + std::copysign(0.5, angle)) : 0;
    double degrees = angle - 90.0 * quarters;
    if (std::abs(degrees) >= 45 || degrees == 0)
        degrees = std::remquo(angle, 90.0, &quarters);
    // Looked up, since the processor would often guess a branch on the quarter wrong.
    const Vec2 rest = cosineAndSine(degrees * radiansPerDegree);
    const std::array cosines{rest.x, -rest.y, -rest.x, rest.y};
    return {cosines[quarters & 3], cosines[(quarters - 1) & 3]};
}

double angleOf(Vec2 direction, double otherwise)
{
    if (direction == Vec2(0.0))
        return otherwise;
    return wrapDegrees(arctangent(direction.y, direction.x));
}

Vec3 rotateAbout(Vec3 from, Vec3 axis, double radians)
{
    const Vec3 along = axis * glm::dot(axis, from);
    const Vec2 turn = directionOf(radians / radiansPerDegree);
    return unitOrZero(along + (from - along) * turn.x + glm::cross(axis, from) * turn.y);
}

Vec3 turnToward(Vec3 from, Vec3 goal, double maxRadians)
{
    const Vec3 to = unitOrZero(goal);
    if (to == Vec3(0.0))
        return from;
    const Vec3 normal = glm::cross(from, to);
    const double sine = glm::length(normal);
    // An angle is at least its sine, which mostly spares working it out.
    if (sine <= 1.001 * maxRadians && angleOf({glm::dot(from, to), sine}) * radiansPerDegree <= maxRadians)
        return to;

    constexpr double roundingNoise = 1e-12; // below this, the side that the goal lies on is chance
    if (sine > roundingNoise)
        return rotateAbout(from, normal / sine, maxRadians);
    if (glm::dot(from, to) > 0)
        return from;
    const Vec2 left = unitOrZero(leftOf(planar(from)));
    const Vec3 side = left == Vec2(0.0) ? Vec3(0, 1, 0) : onPlane(left);
    return rotateAbout(from, glm::cross(from, side), maxRadians);
}

} // namespace driftlab
