#include "import/recipe/field_formula.h"

#include "formats/text/formula.h"
#include "formats/text/wording.h"
#include "import/recipe/field_lookup.h"
#include "math/rounding.h"

#include <QRegularExpression>

#include <numbers>

namespace driftlab {
namespace {

std::string bracketed(double number)
{
    return std::string("(").append(numberText(number)).append(")");
}

bool isNearly(double a, double b)
{
    return std::abs(a - b) <= 1e-12 * std::max(std::abs(a), std::abs(b));
}

/// Puts a formula of the form `a x + b` or `a / x + b` as the scale and offset that any link may have.
void simplify(Link& link)
{
    if (!link.inputs.empty() || link.formula.find_first_not_of("x0123456789.e+-*/() ") != std::string::npos)
        return;
    for (const bool isReciprocal : {false, true}) {
        const auto at = [&](double number) {
            FormulaVariables variables;
            variables['x'] = isReciprocal ? 1 / number : number;
            return evaluateFormula(link.formula, variables);
        };
        const double scale = roundToDigits(at(2) - at(1), 15);
        const double offset = isNearly(at(1), scale) ? 0 : roundToDigits(at(1) - scale, 12);
        if (scale != 0 && isNearly(at(7), 7 * scale + offset) && isNearly(at(64), 64 * scale + offset)) {
            std::tie(link.scale, link.offset, link.reciprocal) = std::tuple(scale, offset, isReciprocal);
            link.formula.clear();
            return;
        }
    }
}

/// Turns each term into arithmetic over `x` and the letters of a link's inputs.
class TermBinder {
public:
    explicit TermBinder(const FormulaScope& scope) : m_scope(&scope) {}

    std::string operator()(const FieldFormula::Term& term)
    {
        if (term.function == "has")
            return isThere(term.name, *m_scope) ? "1" : "0";
        if (term.function == "says") {
            const GameValue* text = findText(term.name, *m_scope);
            return text != nullptr &&
                           lowerCase(text->text).find(lowerCase(term.argument)) != std::string::npos
                       ? "1"
                       : "0";
        }
        m_namesFields = true;
        std::vector<std::pair<const GameValue*, double>> addends;
        if (const GameValue* own = term.function == "largest" ? findLargest(term.name, *m_scope)
                                                              : findNumber(term.name, *m_scope))
            addends.emplace_back(own, 1);
        for (const auto& [node, count] :
             term.function == "sum" ? m_scope->carried : std::span<const CarriedNode>())
            if (const GameValue* added =
                    findNumber(term.argument.empty() ? term.name : term.argument, {m_scope->game, {node}}))
                addends.emplace_back(added, count);
        if (!addends.empty())
            return sumOf(addends);
        m_lacksOne = m_lacksOne || (term.function != "sum" && term.function != "or");
        return term.function == "or" ? '(' + term.argument + ')' : "0";
    }

    std::optional<BoundFormula> finish(const std::string& formula, bool needsAField)
    {
        if (m_lacksOne || (needsAField && m_namesFields && m_bound.used.empty()))
            return std::nullopt;
        m_bound.value = evaluateFormula(formula, m_variables);
        if (const GameValue* origin = m_bound.origin; origin != nullptr && origin->field != nullptr) {
            Link& link = m_bound.link.emplace();
            link.file = origin->file->path.toStdString();
            link.field = origin->field->address;
            link.pulled = origin->number;
            link.row = origin->field->owner;
            link.formula = formula;
            link.inputs = std::move(m_inputs);
            link.line = origin->line;
            simplify(link);
        }
        return std::move(m_bound);
    }

    std::string sumOf(std::span<const std::pair<const GameValue*, double>> addends)
    {
        double ownTimes = 0;
        double constant = 0;
        const std::size_t formerInputs = m_inputs.size();
        for (const auto& [value, count] : addends) {
            const double number = value->number.value_or(0);
            const double times = count * value->factor;
            m_bound.used.push_back(value);
            m_bound.origin = m_bound.origin != nullptr ? m_bound.origin : value;
            if (value->field == nullptr || m_letter > 'w') {
                constant += times * number;
            } else if (value->field == m_bound.origin->field) {
                ownTimes += times;
                m_variables['x'] = number;
            } else {
                m_inputs.push_back({std::string(1, m_letter), value->file->path.toStdString(),
                                    value->field->address, times, number});
                m_variables[m_letter] += times * number;
            }
        }
        QStringList parts;
        if (ownTimes != 0)
            parts += QString::fromStdString(ownTimes == 1 ? "x" : numberText(ownTimes) + " * x");
        if (m_inputs.size() > formerInputs)
            parts += QString(QLatin1Char(m_letter++));
        if (constant != 0 || parts.isEmpty())
            parts += QString::fromStdString(numberText(constant));
        const std::string text = parts.join(QLatin1String(" + ")).toStdString();
        return text.size() == 1 ? text : '(' + text + ')';
    }

private:
    const FormulaScope* m_scope;
    BoundFormula m_bound;
    std::vector<LinkInput> m_inputs;
    FormulaVariables m_variables;
    char m_letter = 'a';
    bool m_namesFields = false;
    bool m_lacksOne = false;
};

} // namespace

FieldFormula::FieldFormula(const std::string& text)
{
    static const QRegularExpression term(
        QStringLiteral(
            R"re((?<![\w.])(?:(sum|or|largest|has|says)\s*\(\s*(NAME)\s*(?:,\s*"?([^"()]*?)"?\s*)?\)|(@?NAME)(?!\s*\()))re")
            .replace(QLatin1String("NAME"), QLatin1String(R"(\.?[^\W\d][\w.]*+)")),
        QRegularExpression::UseUnicodePropertiesOption);
    const QString whole = QString::fromStdString(text);
    qsizetype end = 0;
    for (const QRegularExpressionMatch& match : term.globalMatch(whole)) {
        m_terms.push_back(
            {whole.sliced(end, match.capturedStart() - end).toStdString(), match.captured(1).toStdString(),
             (match.captured(2) + match.captured(4)).toStdString(), match.captured(3).toStdString()});
        end = match.capturedEnd();
        m_isPerMass = m_isPerMass || m_terms.back().name == "@mass";
        m_isOverSpeed = m_isOverSpeed || m_terms.back().name == "@speed";
    }
    m_terms.push_back({whole.sliced(end).toStdString()});
}

std::string FieldFormula::spelled(const std::function<std::string(const Term&)>& field, double mass,
                                  double speed) const
{
    std::string text;
    for (const Term& term : m_terms) {
        text += term.before;
        if (term.name == "@mass" || term.name == "@speed")
            text += numberText(term.name == "@mass" ? mass : speed);
        else if (term.name == "pi")
            text += numberText(std::numbers::pi);
        else if (!term.name.empty())
            text += field(term);
    }
    return text;
}

QString FieldFormula::problem() const
{
    const auto anyNumber = [](const Term& term) {
        return term.function == "or" ? "(3 + 0 * (" + term.argument + "))"
                                     : bracketed(1.5 + static_cast<double>(term.name.size()));
    };
    if (QString problem = problemWithFormula(spelled(anyNumber)); !problem.isEmpty())
        return problem;
    const double plain = evaluateFormula(spelled(anyNumber), {});
    const double scaled =
        evaluateFormula(spelled(anyNumber, 2, 4), {}) / (m_isPerMass ? 2 : 1) * (m_isOverSpeed ? 4 : 1);
    if (std::isfinite(plain) && !isNearly(plain, scaled))
        return QCoreApplication::translate(
            "FormulaText", "all of a formula must be multiplied by @mass, or divided by @speed.");
    return {};
}

std::vector<std::string> FieldFormula::fields() const
{
    std::vector<std::string> names;
    spelled([&names](const Term& term) {
        names.push_back(term.name);
        if (term.function == "sum" && !term.argument.empty())
            names.push_back(term.argument);
        return std::string();
    });
    return names;
}

std::optional<BoundFormula> FieldFormula::bind(const FormulaScope& scope) const
{
    TermBinder binder(scope);
    std::optional<BoundFormula> bound = binder.finish(spelled(std::ref(binder)), true);
    if (bound && bound->link)
        std::tie(bound->link->perMass, bound->link->timesSpeed) = std::pair(m_isPerMass, m_isOverSpeed);
    return bound;
}

bool FieldFormula::holdsFor(const FormulaScope& scope) const
{
    TermBinder binder(scope);
    const std::optional<BoundFormula> bound = binder.finish(spelled(std::ref(binder)), false);
    return bound && std::abs(bound->value) > 0;
}

std::optional<BoundFormula> sumOfValues(std::span<const std::pair<const GameValue*, double>> addends)
{
    const FormulaScope nothing;
    TermBinder binder(nothing);
    return binder.finish(binder.sumOf(addends), true);
}

std::string identifierFor(std::string_view name)
{
    static const QRegularExpression gaps(QStringLiteral(R"(\W+)"),
                                         QRegularExpression::UseUnicodePropertiesOption);
    const QString text = QString::fromUtf8(QByteArrayView(name)).replace(gaps, QStringLiteral("_"));
    return (text.isEmpty() || text.front().isDigit() ? u'_' + text : text).toStdString();
}

} // namespace driftlab
