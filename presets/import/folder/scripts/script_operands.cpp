#include "import/folder/scripts/script_operands.h"

#include "import/folder/scripts/code_pattern.h"
#include "import/folder/scripts/script_conditions.h"

namespace driftlab {
namespace {

/// Some tokens in a row. `end` is past the last.
struct TokenRun {
    QStringList in(const QStringList& tokens) const { return tokens.mid(begin, end - begin); }

    qsizetype begin = 0;
    qsizetype end = 0;
};

std::optional<double> plainNumberIn(const QStringList& tokens)
{
    return constantIn(tokens, [](const QString&) { return std::nullopt; });
}

bool isAWord(const QString& token)
{
    return !token.isEmpty() && token != u"return" &&
           (token.back().isLetterOrNumber() || token.back() == u'_');
}

/// The first bracket from `from` on that has no partner on the way, going by `step`. It is past the tokens if
/// there is none.
qsizetype unpairedBracket(qsizetype from, qsizetype step, const QStringList& tokens)
{
    for (qsizetype depth = 0; from >= 0 && from < tokens.size(); from += step) {
        depth += tokens[from] == u"(" ? step : tokens[from] == u")" ? -step : 0;
        if (depth < 0)
            break;
    }
    return from;
}

/// A number, a name with its members and arguments, or a bracket.
TokenRun operandFrom(qsizetype begin, const QStringList& tokens)
{
    qsizetype end = begin + (tokens.value(begin) == u"-" ? 1 : 0);
    end += isAWord(tokens.value(end)) ? 1 : 0;
    while (tokens.value(end) == u"." || tokens.value(end) == u"(")
        end = tokens[end] == u"." ? end + 2 : unpairedBracket(end + 1, 1, tokens) + 1;
    return {begin, end};
}

TokenRun operandUpTo(qsizetype end, const QStringList& tokens)
{
    for (qsizetype begin = end;; --begin) {
        if (tokens.value(begin - 1) == u")")
            begin = unpairedBracket(begin - 2, -1, tokens);
        begin -= isAWord(tokens.value(begin - 1)) ? 1 : 0;
        if (tokens.value(begin - 1) != u".")
            return {std::max<qsizetype>(begin, 0), end};
    }
}

bool isAProductSign(const QString& token)
{
    return token == u"*" || token == u"/";
}

bool isASumSign(const QString& token)
{
    return token == u"+" || token == u"-";
}

void multiply(OperandUse& use, TokenRun operand, const QStringList& tokens)
{
    const double number = std::abs(plainNumberIn(operand.in(tokens)).value_or(0));
    const bool divides = tokens.value(operand.begin - 1) == u"/";
    if (number != 0)
        use.factor *= divides ? 1 / number : number;
    else if (const QStringList name = operand.in(tokens);
             name.size() == 1 || (name.size() == 3 && (name[0] == u"this" || name[0] == u"self")))
        (divides ? use.divisors : use.multipliers) += name.back();
    use.isShifted = use.isShifted || drawsAtRandom(operand.in(tokens));
}

/// Widens a run over what multiplies it. Nothing if it turns out to be a divisor.
std::optional<TokenRun> productAround(TokenRun run, const QStringList& tokens, OperandUse& use)
{
    while (tokens.value(run.begin - 1) != u"/") {
        while (isAProductSign(tokens.value(run.end))) {
            const TokenRun next = operandFrom(run.end + 1, tokens);
            multiply(use, next, tokens);
            run.end = next.end;
        }
        while (isAProductSign(tokens.value(run.begin - 1))) {
            const TokenRun previous = operandUpTo(run.begin - 1, tokens);
            multiply(use, previous, tokens);
            run.begin = previous.begin;
        }
        if (tokens.value(run.begin - 1) != u"(" || tokens.value(run.end) != u")" ||
            isAWord(tokens.value(run.begin - 2)))
            return run;
        run = {run.begin - 1, run.end + 1};
    }
    return std::nullopt;
}

bool hasAnOffset(TokenRun product, const QStringList& tokens)
{
    const auto isAnOffset = [&tokens](TokenRun operand) {
        return drawsAtRandom(operand.in(tokens)) || (plainNumberIn(operand.in(tokens)).value_or(0) != 0 &&
                                                     !isAProductSign(tokens.value(operand.begin - 1)) &&
                                                     !isAProductSign(tokens.value(operand.end)));
    };
    return (isASumSign(tokens.value(product.end)) && isAnOffset(operandFrom(product.end + 1, tokens))) ||
           (isASumSign(tokens.value(product.begin - 1)) &&
            isAnOffset(operandUpTo(product.begin - 1, tokens)));
}

/// The opening bracket of the innermost call around a place. Negative if there is none.
qsizetype callAround(qsizetype at, const QStringList& tokens)
{
    qsizetype bracket = unpairedBracket(at - 1, -1, tokens);
    while (bracket >= 0 && !isAWord(tokens.value(bracket - 1)))
        bracket = unpairedBracket(bracket - 1, -1, tokens);
    return bracket;
}

} // namespace

OperandUse operandUseAt(qsizetype at, const QStringList& tokens)
{
    OperandUse use;
    const std::optional<TokenRun> product =
        productAround({operandUpTo(at + 1, tokens).begin, operandFrom(at, tokens).end}, tokens, use);
    if (!product)
        return {};
    use.isShifted = use.isShifted || hasAnOffset(*product, tokens);
    if (const qsizetype bracket = callAround(at, tokens); bracket >= 0) {
        use.call = tokens[bracket - 1];
        // A range with the name at both ends, as in `delay - give, delay + give`, has it in the middle.
        const TokenRun arguments{bracket, unpairedBracket(bracket + 1, 1, tokens)};
        use.isShifted =
            use.isShifted || (drawsAtRandom(operandUpTo(bracket, tokens).in(tokens) << tokens[bracket]) &&
                              arguments.in(tokens).count(tokens[at]) == 1);
    }
    return use;
}

bool isCutOffAt(qsizetype at, const QStringList& tokens, std::span<const double> numbers)
{
    static const QRegularExpression bounds = codePattern("^(clamp|min|max)[fi]?$");
    const qsizetype bracket = operandUpTo(at + 1, tokens).begin - 1;
    const QString call = bounds.match(tokens.value(bracket - 1)).captured(1).toLower();
    if (call.isEmpty() || tokens.value(bracket) != u"(" || tokens.value(at + 1) != u",")
        return false;
    const TokenRun second = operandFrom(at + 2, tokens);
    const auto boundIn = [&tokens](TokenRun run) {
        const QString after = tokens.value(run.end);
        return after == u"," || after == u")" ? plainNumberIn(run.in(tokens)) : std::nullopt;
    };
    const std::optional<double> least = call == u"min" ? std::nullopt : boundIn(second);
    const std::optional<double> most =
        call == u"max" ? std::nullopt
                       : boundIn(call == u"min" ? second : operandFrom(second.end + 1, tokens));
    return std::ranges::any_of(numbers, [&](double number) {
        return number < least.value_or(number) || number > most.value_or(number);
    });
}

bool drawsAtRandom(const QStringList& tokens)
{
    static const QRegularExpression draws = codePattern(
        R"(\b(?:Random \. value\b|_?(?:random|rand|rng|rnd) \. \w+ \(|rand[fi]?(?:_?range)? \())");
    return tokens.join(u' ').contains(draws);
}

} // namespace driftlab
