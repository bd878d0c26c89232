#pragma once

#include "math/vec.h"

#include <algorithm>
#include <cmath>

// A pilot plans in single precision, with functions that have no branches, so that a loop over many plans
// vectorises. Angles are in degrees, and are good to about a tenth of one.
namespace driftlab {

using Vec2f = glm::vec2;

/// Stand in for zero as a divisor and for infinity, and leave room to be multiplied.
inline constexpr float tiny = 1e-18F;
inline constexpr float huge = 1e15F;

inline constexpr float degreesPerRadian = 57.29578F;

// These take values. The standard ones take references, which often stops a loop from vectorising.
inline float least(float a, float b)
{
    return a < b ? a : b;
}

inline float greatest(float a, float b)
{
    return a > b ? a : b;
}

inline float chosen(bool condition, float ifTrue, float ifFalse)
{
    return condition ? ifTrue : ifFalse;
}

inline float clamped(float value, float low, float high)
{
    return least(greatest(value, low), high);
}

inline float saturated(float value)
{
    return clamped(value, 0, 1);
}

inline float narrowed(double value)
{
    return static_cast<float>(std::clamp<double>(value, -huge, huge));
}

inline Vec2f narrowed(Vec2 v)
{
    return {narrowed(v.x), narrowed(v.y)};
}

inline Vec2f leftOf(Vec2f v)
{
    return {-v.y, v.x};
}

/// Into [-half, half], for a value that is within three times that.
inline float wrappedOnce(float value, float half)
{
    return value - (std::abs(value) > half ? std::copysign(2 * half, value) : 0);
}

inline float coarseAngleOf(Vec2f v)
{
    const float x = std::abs(v.x);
    const float y = std::abs(v.y);
    const float slope = least(x, y) / greatest(greatest(x, y), tiny);
    const float fromAxis = slope * (45 + (1 - slope) * (14.02F + 3.8F * slope));
    const float inQuadrant = y > x ? 90 - fromAxis : fromAxis;
    return std::copysign(v.x < 0 ? 180 - inQuadrant : inQuadrant, v.y);
}

/// For an angle in [-180, 180].
inline Vec2f coarseDirectionOf(float angle)
{
    // From the half angle, whose series are short.
    const float half = angle / (2 * degreesPerRadian);
    const float square = half * half;
    const float sine = half * (1 + square * (-0.16605F + square * 0.00761F));
    const float cosine = 1 + square * (-0.4967F + square * 0.03705F);
    return {1 - 2 * sine * sine, 2 * sine * cosine};
}

} // namespace driftlab
