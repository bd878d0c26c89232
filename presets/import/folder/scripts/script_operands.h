#pragma once

#include <QStringList>

#include <optional>
#include <span>

// What the tokens around one name of a statement do to its number.
namespace driftlab {

struct OperandUse {
    double factor = 1;       ///< of the plain numbers that multiply or divide it, without their signs
    bool isShifted = false;  ///< by a plain number that is added, or by chance
    QStringList multipliers; ///< the plain names that multiply it
    QStringList divisors;
    QString call; ///< the innermost function that is given it; empty if none is
};

/// `at` is the place of the name. A divisor, such as the rate in `1 / rate`, counts as unchanged.
OperandUse operandUseAt(qsizetype at, const QStringList& tokens);

/// Whether a clamp, a `min` or a `max` with plain numbers changes one of the `numbers` that the name may
/// have.
bool isCutOffAt(qsizetype at, const QStringList& tokens, std::span<const double> numbers);

/// Whether they call for a random number.
bool drawsAtRandom(const QStringList& tokens);

} // namespace driftlab
