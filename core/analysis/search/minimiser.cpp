#include "analysis/search/minimiser.h"

#include <nlopt.h>

#include <exception>
#include <memory>

namespace driftlab {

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

} // namespace driftlab
