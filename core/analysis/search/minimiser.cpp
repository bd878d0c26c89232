#include "analysis/search/minimiser.h"

#include <nlopt.h>

#include <cmath>
#include <exception>
#include <memory>
#include <numeric>

namespace driftlab {
namespace {

double innerProduct(std::span<const double> a, std::span<const double> b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

/// The sum of squares near a point, if the residuals were linear there. Each coordinate is in units that
/// change the residuals by their own length, so that all are alike to the solver.
class LinearisedSquares {
public:
    LinearisedSquares(std::span<const Coordinate> coordinates, std::span<const double> point,
                      std::span<const double> here, const Residuals& residuals)
        : m_coordinates(coordinates), m_point(point.begin(), point.end())
    {
        constexpr double nudge = 1e-4; // of a coordinate's size
        const double length = std::sqrt(innerProduct(here, here));
        std::vector<std::vector<double>> columns;
        for (std::size_t index = 0; index < point.size(); ++index) {
            std::vector<double> nudged = m_point;
            const bool hasRoom = point[index] + nudge * sizeOf(index) <= coordinates[index].bounds.high;
            const double step = (hasRoom ? nudge : -nudge) * sizeOf(index);
            nudged[index] += step;
            std::vector<double>& column = columns.emplace_back(residuals(nudged));
            std::ranges::transform(column, here, column.begin(), std::minus());
            const double change = std::sqrt(innerProduct(column, column));
            const double toUnit = change > 1e-12 * length ? 1 / change : 0;
            std::ranges::transform(column, column.begin(), [toUnit](double each) { return each * toUnit; });
            m_units.push_back(step * length * toUnit);
            m_slopes.push_back(innerProduct(column, here) / length);
        }
        for (const std::vector<double>& row : columns)
            for (const std::vector<double>& column : columns)
                m_curvature.push_back(innerProduct(row, column));
    }

    /// The best point that is within `reach` times its size along each coordinate.
    std::vector<double> leastWithin(double reach) const
    {
        constexpr Range solvable{-1e3, 1e3};
        const std::size_t count = m_point.size();
        std::vector<Range> bounds(count, solvable);
        for (std::size_t index = 0; index < count; ++index) {
            const auto moveTo = [&](double side) {
                const double end = m_point[index] + side * reach * sizeOf(index);
                return solvable.clamp((m_coordinates[index].bounds.clamp(end) - m_point[index]) /
                                      m_units[index]);
            };
            if (m_units[index] != 0)
                bounds[index] = Range{}.including(moveTo(-1)).including(moveTo(1));
        }
        std::vector<double> point = minimise(
            std::vector(count, 0.0), bounds, {}, [&](std::span<const double> move, std::span<double> slopes) {
                for (std::size_t index = 0; index < count; ++index)
                    slopes[index] = m_slopes[index] +
                                    innerProduct(std::span(m_curvature).subspan(index * count, count), move);
                return (innerProduct(slopes, move) + innerProduct(m_slopes, move)) / 2;
            });
        for (std::size_t index = 0; index < count; ++index)
            point[index] = m_coordinates[index].bounds.clamp(m_point[index] + point[index] * m_units[index]);
        return point;
    }

private:
    double sizeOf(std::size_t index) const
    {
        return std::max(std::abs(m_point[index]), m_coordinates[index].size);
    }

    std::span<const Coordinate> m_coordinates;
    std::vector<double> m_point;
    std::vector<double> m_units; ///< 0 for a coordinate that changes nothing
    std::vector<double> m_slopes;
    std::vector<double> m_curvature; ///< row by row
};

} // namespace

std::vector<double> minimise(std::vector<double> start, const Descent& descent,
                             const std::function<double(std::span<const double>)>& cost)
{
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(descent.method == Descent::Method::Subplex ? NLOPT_LN_SBPLX : NLOPT_LN_NELDERMEAD,
                     static_cast<unsigned>(start.size())),
        nlopt_destroy);
    std::exception_ptr failure; // an exception must not cross the library's C frames
    auto evaluate = [&](std::span<const double> point) {
        double value = 0;
        try {
            value = cost(point);
        } catch (...) {
            failure = std::current_exception();
        }
        if (failure || (descent.isDone && descent.isDone()))
            nlopt_force_stop(optimiser.get());
        return value;
    };
    const nlopt_func call = [](unsigned size, const double* point, double* /*slopes*/, void* function) {
        return (*static_cast<decltype(evaluate)*>(function))({point, size});
    };

    nlopt_set_min_objective(optimiser.get(), call, &evaluate);
    nlopt_set_lower_bounds1(optimiser.get(), 0);
    nlopt_set_upper_bounds1(optimiser.get(), 1);
    nlopt_set_initial_step1(optimiser.get(), descent.firstStep);
    nlopt_set_xtol_abs1(optimiser.get(), descent.firstStep * 1e-4);
    nlopt_set_maxeval(optimiser.get(), descent.mostEvaluations);
    double least = 0;
    nlopt_optimize(optimiser.get(), start.data(), &least); // however it ends, it leaves its best point
    if (failure)
        std::rethrow_exception(failure);
    return start;
}

std::vector<double> minimise(std::vector<double> start, std::span<const Range> bounds,
                             std::span<const DifferenceLimit> limits, const SmoothCost& cost)
{
    constexpr int mostEvaluations = 500;
    constexpr double tolerance = 1e-6;
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(NLOPT_LD_SLSQP, static_cast<unsigned>(start.size())), nlopt_destroy);

    std::vector<double> unwanted(start.size());
    auto evaluate = [&](std::span<const double> point, double* wanted) {
        const std::span slopes(wanted != nullptr ? wanted : unwanted.data(), point.size());
        std::ranges::fill(slopes, 0);
        return cost(point, slopes);
    };
    const nlopt_func callCost = [](unsigned size, const double* point, double* slopes, void* function) {
        return (*static_cast<decltype(evaluate)*>(function))({point, size}, slopes);
    };
    const nlopt_func excess = [](unsigned size, const double* point, double* slopes, void* data) {
        const auto& limit = *static_cast<const DifferenceLimit*>(data);
        if (slopes != nullptr) {
            std::fill_n(slopes, size, 0);
            slopes[limit.first] = 1;
            slopes[limit.second] = -1;
        }
        return point[limit.first] - point[limit.second] - limit.most;
    };

    nlopt_set_min_objective(optimiser.get(), callCost, &evaluate);
    std::vector<DifferenceLimit> lent(limits.begin(), limits.end());
    for (DifferenceLimit& limit : lent)
        nlopt_add_inequality_constraint(optimiser.get(), excess, &limit, tolerance);
    std::vector<double> lows;
    std::vector<double> highs;
    for (std::size_t index = 0; index < start.size(); ++index) {
        lows.push_back(bounds[index].low);
        highs.push_back(bounds[index].high);
        start[index] = bounds[index].clamp(start[index]);
    }
    nlopt_set_lower_bounds(optimiser.get(), lows.data());
    nlopt_set_upper_bounds(optimiser.get(), highs.data());
    nlopt_set_xtol_abs1(optimiser.get(), tolerance);
    nlopt_set_maxeval(optimiser.get(), mostEvaluations);
    double least = 0;
    nlopt_optimize(optimiser.get(), start.data(), &least);
    return start;
}

std::vector<double> leastSquares(std::span<const Coordinate> start, double enough, const Residuals& residuals)
{
    constexpr int mostSteps = 25;
    constexpr double leastGain = 3e-4; // of the sum, in one step
    constexpr Range reaches{1e-3, 4};

    std::vector<double> point;
    for (const Coordinate& coordinate : start)
        point.push_back(coordinate.bounds.clamp(coordinate.value));
    std::vector<double> here = residuals(point);
    double sum = innerProduct(here, here);
    double reach = 0.5;
    for (int step = 0; step < mostSteps && sum > enough; ++step) {
        const LinearisedSquares model(start, point, here, residuals);
        const double before = sum;
        while (sum == before && reach >= reaches.low) {
            std::vector<double> next = model.leastWithin(reach);
            std::vector<double> there = residuals(next);
            const bool isLower = innerProduct(there, there) < sum;
            reach = isLower ? std::min(2 * reach, reaches.high) : reach / 4;
            if (isLower) {
                point = std::move(next);
                here = std::move(there);
                sum = innerProduct(here, here);
            }
        }
        if (before - sum <= leastGain * before)
            break;
    }
    return point;
}

} // namespace driftlab
