#pragma once

#include "math/vec.h"

// The elementary functions that a flight depends on. The C library's round differently from one processor to
// the next, and a last bit can decide a duel. These use only the operations that IEEE 754 rounds exactly, and
// are within a few units in the last place.
namespace driftlab {

/// The cosine and the sine of an angle that is within an eighth of a turn of zero.
Vec2 cosineAndSine(double radians);

/// Degrees in [-180, 180] from +x to the point, which must not be the origin. Exact on axes and diagonals.
double arctangent(double y, double x);

/// The natural logarithm of a positive, finite number.
double logarithm(double value);

} // namespace driftlab
