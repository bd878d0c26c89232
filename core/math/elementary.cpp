#include "math/elementary.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace driftlab {
namespace {

/// The polynomial with these coefficients, lowest power first. Its even and odd terms are summed apart, so
/// that the processor can work on both at once.
template <std::size_t Terms>
double polynomial(const std::array<double, Terms>& coefficients, double x)
{
    static_assert(Terms % 2 == 0);
    const double square = x * x;
    double even = coefficients[Terms - 2];
    double odd = coefficients[Terms - 1];
    for (std::size_t term = Terms - 2; term > 0; term -= 2) {
        even = even * square + coefficients[term - 2];
        odd = odd * square + coefficients[term - 1];
    }
    return even + odd * x;
}

/// -1 / n!, 1 / (n + 2)!, -1 / (n + 4)! and so on: Taylor's series for a sine or a cosine, past its first
/// term.
consteval std::array<double, 8> taylorSeriesFrom(int power)
{
    std::array<double, 8> coefficients{};
    double factorial = 1; // with the sign of the term
    for (double& coefficient : coefficients) {
        factorial *= -power * (power - 1);
        coefficient = 1 / factorial;
        power += 2;
    }
    return coefficients;
}

} // namespace

Vec2 cosineAndSine(double radians)
{
    constexpr auto cosineSeries = taylorSeriesFrom(2);
    constexpr auto sineSeries = taylorSeriesFrom(3);
    const double square = radians * radians;
    return {1 + square * polynomial(cosineSeries, square),
            radians + radians * square * polynomial(sineSeries, square)};
}

double arctangent(double y, double x)
{
    // The angle is that of the nearest slope in eighths, plus a remainder so small that its series is short.
    static constexpr std::array degreesOfEighths{0.0,
                                                 7.125016348901798,
                                                 14.036243467926479,
                                                 20.556045219583467,
                                                 26.56505117707799,
                                                 32.005383208083494,
                                                 36.86989764584402,
                                                 41.18592516570965,
                                                 45.0};
    constexpr std::array series{-1.0 / 3, 1.0 / 5, -1.0 / 7, 1.0 / 9, -1.0 / 11, 1.0 / 13};

    const bool isSteep = std::abs(y) > std::abs(x);
    const double rise = std::min(std::abs(x), std::abs(y));
    const double run = std::max(std::abs(x), std::abs(y));
    const double sixteenths = 16 * (rise / run);
    const int eighths = sixteenths < 16 ? (static_cast<int>(sixteenths) + 1) / 2 : 8; // also if it is NaN
    const double slope = eighths / 8.0;
    const double rest = (rise - slope * run) / (run + slope * rise);
    const double radians = rest + rest * (rest * rest) * polynomial(series, rest * rest);

    const double fromAxis = degreesOfEighths[eighths] + radians * (180 / std::numbers::pi);
    const double inQuadrant = isSteep ? 90 - fromAxis : fromAxis;
    return std::copysign(x < 0 ? 180 - inQuadrant : inQuadrant, y);
}

double logarithm(double value)
{
    constexpr std::array series{1.0,      1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,  1.0 / 11,
                                1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21, 1.0 / 23};
    int exponent = 0;
    double mantissa = std::frexp(value, &exponent);
    const int doublings = mantissa < std::numbers::sqrt2 / 2 ? 1 : 0; // a branch would often be mispredicted
    mantissa *= 1 + doublings;
    exponent -= doublings;
    // The logarithm of m is twice the inverse hyperbolic tangent of (m - 1) / (m + 1).
    const double ratio = (mantissa - 1) / (mantissa + 1);
    return exponent * std::numbers::ln2 + 2 * ratio * polynomial(series, ratio * ratio);
}

} // namespace driftlab
