#pragma once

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

} // namespace driftlab
