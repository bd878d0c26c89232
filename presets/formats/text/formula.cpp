#include "formats/text/formula.h"

#include <QCoreApplication>
#include <muParser.h>

#include <cmath>
#include <map>
#include <numeric>
#include <optional>

namespace driftlab {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

/// Throws mu::ParserError. Thousands of links share a few formulas, so each thread keeps those that it has
/// parsed.
double parsedValue(const std::string& formula, const FormulaVariables& given)
{
    constexpr std::size_t mostKept = 200;
    thread_local FormulaVariables variables;
    thread_local std::map<std::string, mu::Parser> parsers;
    if (parsers.size() > mostKept)
        parsers.clear();
    const auto [entry, isNew] = parsers.try_emplace(formula);
    if (isNew) {
        for (char letter = 'a'; letter <= 'z'; ++letter)
            entry->second.DefineVar(std::string(1, letter), &variables[letter]);
        entry->second.SetExpr(formula);
    }
    variables = given;
    return entry->second.Eval();
}

/// `gap` has opposite signs at the two ends. Nothing if it jumps there, as 1 / x does at 0.
template <typename Gap>
std::optional<double> rootBetween(double from, double to, Gap gap, double tolerance)
{
    const bool startsBelow = gap(from) < 0;
    constexpr int halvings = 60; // more than a double has bits
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = std::midpoint(from, to);
        ((gap(middle) < 0) == startsBelow ? from : to) = middle;
    }
    const double root = std::abs(gap(from)) < std::abs(gap(to)) ? from : to;
    return std::abs(gap(root)) <= tolerance ? std::optional(root) : std::nullopt;
}

} // namespace

QString problemWithFormula(const std::string& formula)
{
    try {
        parsedValue(formula, {});
        return {};
    } catch (const mu::ParserError& error) {
        return QCoreApplication::translate("FormulaText", "this is not a formula (%1).")
            .arg(QString::fromStdString(error.GetMsg()).simplified().left(80));
    }
}

double evaluateFormula(const std::string& formula, const FormulaVariables& variables)
{
    try {
        return parsedValue(formula, variables);
    } catch (const mu::ParserError&) {
        return noValue;
    }
}

double solveFormula(const std::string& formula, FormulaVariables variables, double wanted)
{
    const double start = variables['x'];
    const auto gap = [&](double x) {
        variables['x'] = x;
        return evaluateFormula(formula, variables) - wanted;
    };
    const double tolerance = 1e-12 * std::max(std::abs(wanted), 1e-3);
    for (const double plain : {start, 0.0})
        if (std::abs(gap(plain)) <= tolerance)
            return plain;

    // A game's number keeps its sign if it can, so the other side of 0 comes last.
    const double origin = start == 0 ? 1 : start;
    constexpr int mostDoublings = 60;
    for (const double side : {origin, -origin})
        for (int doublings = 0; doublings < mostDoublings; ++doublings)
            for (const double from : {std::ldexp(side, doublings), std::ldexp(side, -doublings - 1)})
                if (gap(from) * gap(2 * from) <= 0)
                    if (const auto root = gap(from) == 0 ? from : rootBetween(from, 2 * from, gap, tolerance))
                        return *root;
    return noValue;
}

} // namespace driftlab
