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

} // namespace driftlab
