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

} // namespace driftlab
