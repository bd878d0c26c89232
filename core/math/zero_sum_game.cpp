#include "math/zero_sum_game.h"

#include <glpk.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace driftlab {
namespace {

/// The linear program: the greatest gain that every column grants. GLPK counts from 1.
std::vector<double> solveForRows(const Payoffs& payoffs)
{
    const auto choices = static_cast<int>(payoffs.size());
    const int gain = choices + 1;
    glp_prob* const program = glp_create_prob();
    glp_set_obj_dir(program, GLP_MAX);
    glp_add_cols(program, gain);
    for (int choice = 1; choice <= choices; ++choice)
        glp_set_col_bnds(program, choice, GLP_LO, 0, 0);
    glp_set_col_bnds(program, gain, GLP_FR, 0, 0);
    glp_set_obj_coef(program, gain, 1);

    std::vector<int> variables(gain + 1);
    std::iota(variables.begin(), variables.end(), 0);
    std::vector<double> factors(gain + 1, 1.0);
    const auto constrain = [&](int count, int kind, double bound) {
        const int row = glp_add_rows(program, 1);
        glp_set_mat_row(program, row, count, variables.data(), factors.data());
        glp_set_row_bnds(program, row, kind, bound, bound);
    };
    constrain(choices, GLP_FX, 1);
    factors[gain] = -1;
    for (std::size_t reply = 0; reply < payoffs.front().size(); ++reply) {
        for (int choice = 0; choice < choices; ++choice)
            factors[choice + 1] = payoffs[choice][reply];
        constrain(gain, GLP_LO, 0);
    }

    glp_smcp options;
    glp_init_smcp(&options);
    options.msg_lev = GLP_MSG_OFF;
    const bool isSolved = glp_simplex(program, &options) == 0 && glp_get_status(program) == GLP_OPT;
    std::vector<double> mix(choices);
    for (int choice = 0; choice < choices; ++choice)
        mix[choice] = std::clamp(glp_get_col_prim(program, choice + 1), 0.0, 1.0);
    glp_free_env(); // the program, and all else that GLPK holds for this thread
    if (!isSolved)
        throw std::runtime_error("GLPK found no equilibrium");
    return mix;
}

} // namespace

std::vector<double> bestMix(const Payoffs& payoffs)
{
    const std::vector<double> found = solveForRows(payoffs);
    std::vector<double> mix(found.size());
    for (std::size_t row = 0; row < found.size(); ++row) {
        const double share = found[row] / static_cast<double>(std::ranges::count(payoffs, payoffs[row]));
        for (std::size_t twin = 0; twin < found.size(); ++twin)
            mix[twin] += payoffs[twin] == payoffs[row] ? share : 0;
    }
    return mix;
}

} // namespace driftlab
