#include "import/folder/scripts/script_conditions.h"

namespace driftlab {
namespace {

/// The parts between the operators that are outside brackets. `mark` is doubled, as in `&&`.
QList<QStringList> operandsOf(const QStringList& tokens, QStringView word, QStringView mark)
{
    QList<QStringList> operands(1);
    int depth = 0;
    for (qsizetype at = 0; at < tokens.size(); ++at) {
        const bool isMark = tokens[at] == mark && tokens.value(at + 1) == mark;
        depth += static_cast<int>(tokens[at] == u"(") - static_cast<int>(tokens[at] == u")");
        if (depth == 0 && (isMark || tokens[at] == word)) {
            operands.emplace_back();
            at += isMark ? 1 : 0;
        } else {
            operands.back() += tokens[at];
        }
    }
    return operands;
}

/// One operand that is `deciding` settles it.
std::optional<bool> truthOfAll(const QList<QStringList>& operands, bool deciding, const NameLookup& lookup)
{
    std::optional<bool> whole = !deciding;
    for (const QStringList& operand : operands) {
        const std::optional<bool> truth = truthOf(operand, lookup);
        if (truth == deciding)
            return deciding;
        if (!truth)
            whole.reset();
    }
    return whole;
}

std::optional<bool> truthOfComparison(const QStringList& tokens, const NameLookup& lookup)
{
    const auto isAMark = [](const QString& token) { return QStringView(u"<>=!").contains(token); };
    const qsizetype start = std::ranges::find_if(tokens, isAMark) - tokens.begin();
    const std::optional<double> left = constantIn(tokens.first(start), lookup);
    if (!left)
        return std::nullopt;
    if (start == tokens.size())
        return *left != 0;
    const bool hasEquals = tokens.value(start + 1) == u"=";
    const std::optional<double> right = constantIn(tokens.mid(start + (hasEquals ? 2 : 1)), lookup);
    if (!right || (tokens[start] == u"=" && !hasEquals))
        return std::nullopt;
    if (*left == *right)
        return hasEquals && tokens[start] != u"!";
    return tokens[start] == u"!" || tokens[start] == (*left < *right ? u"<" : u">");
}

} // namespace

std::optional<double> constantIn(const QStringList& tokens, const NameLookup& lookup)
{
    constexpr qsizetype longest = 5;
    if (tokens.isEmpty() || tokens.size() > longest)
        return std::nullopt;
    QString text = tokens.join(QString());
    if (text == u"true" || text == u"false")
        return text == u"true" ? 1 : 0;
    if (text.startsWith(u"this.") || text.startsWith(u"self."))
        text = text.section(u'.', 1);
    if (!text.isEmpty() && (text.front().isLetter() || text.front() == u'_'))
        return lookup(text.section(u'.', -2));
    bool isANumber = false;
    const double number = text.chopped(text.endsWith(u'f') ? 1 : 0).toDouble(&isANumber);
    return isANumber ? std::optional(number) : std::nullopt;
}

std::optional<bool> truthOf(const QStringList& condition, const NameLookup& lookup)
{
    constexpr qsizetype longest = 80;
    if (condition.isEmpty() || condition.size() > longest || condition.contains(u"?") ||
        condition.contains(u"if"))
        return std::nullopt;
    if (const QList<QStringList> any = operandsOf(condition, u"or", u"|"); any.size() > 1)
        return truthOfAll(any, true, lookup);
    if (const QList<QStringList> all = operandsOf(condition, u"and", u"&"); all.size() > 1)
        return truthOfAll(all, false, lookup);
    if (condition.front() == u"!" || condition.front() == u"not") {
        const std::optional<bool> truth = truthOf(condition.mid(1), lookup);
        return truth ? std::optional(!*truth) : std::nullopt;
    }
    if (condition.front() == u"(" && condition.back() == u")")
        return truthOf(condition.mid(1, condition.size() - 2), lookup);
    return truthOfComparison(condition, lookup);
}

} // namespace driftlab
