#pragma once

#include <QString>

#include <array>
#include <string>

// Arithmetic such as `60 * x / a`, whose variables are single letters. It can read no file and run nothing.
namespace driftlab {

/// The value of each variable.
class FormulaVariables {
public:
    double& operator[](char letter) { return m_values.at(static_cast<std::size_t>(letter - 'a')); }

private:
    std::array<double, 26> m_values{};
};

/// Empty if it can be evaluated.
QString problemWithFormula(const std::string& formula);

/// NaN if it has a problem.
double evaluateFormula(const std::string& formula, const FormulaVariables& variables);

/// The `x` that makes it `wanted`, searching outward from the `x` that is given. NaN if there is none.
double solveFormula(const std::string& formula, FormulaVariables variables, double wanted);

} // namespace driftlab
