#pragma once

#include "math/range.h"

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

namespace driftlab {

struct Descent {
    enum class Method : std::uint8_t { NelderMead, Subplex };

    Method method = Method::NelderMead;
    double firstStep = 0.1;
    int mostEvaluations = 500;
    std::function<bool()> isDone; ///< if set, asked after each evaluation
};

/// Looks for a least cost in the unit cube, with NLopt. Neither method needs slopes, which a metric that is
/// rounded to ticks does not have. What `cost` throws passes through.
std::vector<double> minimise(std::vector<double> start, const Descent& descent,
                             const std::function<double(std::span<const double>)>& cost);

/// The constraint that one coordinate exceeds another by no more than `most`.
struct DifferenceLimit {
    std::size_t first = 0;
    std::size_t second = 0;
    double most = 0; ///< of the first less the second
};

/// A cost that also adds its slope along each coordinate to `slopes`, which start at zero. It must not throw.
using SmoothCost = std::function<double(std::span<const double> point, std::span<double> slopes)>;

/// The same for a formula, which has slopes, and so can have many more coordinates.
std::vector<double> minimise(std::vector<double> start, std::span<const Range> bounds,
                             std::span<const DifferenceLimit> limits, const SmoothCost& cost);

/// One coordinate of a least-squares problem.
struct Coordinate {
    double value = 0;
    double size = 1; ///< a usual value, which sets the length of its steps while it is near 0
    Range bounds;
};

/// There must be as many at every point.
using Residuals = std::function<std::vector<double>(std::span<const double> point)>;

/// Looks for the least sum of squares by Gauss-Newton steps in a trust region. That takes a tenth of the
/// evaluations that a descent does, which sees only the sum. It stops at a sum of `enough`.
std::vector<double> leastSquares(std::span<const Coordinate> start, double enough,
                                 const Residuals& residuals);

} // namespace driftlab
