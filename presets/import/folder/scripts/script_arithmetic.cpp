#include "import/folder/scripts/script_arithmetic.h"

#include "import/folder/scripts/code_pattern.h"
#include "import/folder/scripts/script_operands.h"

namespace driftlab {
namespace {

/// A longer statement is a table of data, and one that prints a field makes no use of it.
bool bearsOnPlay(const ScriptStatement& statement)
{
    constexpr qsizetype longest = 150;
    return statement.tokens.size() <= longest && !statement.tokens.contains(u"Debug") &&
           !statement.tokens.contains(u"print");
}

/// What comes after the name, if the statement gives that a value, as `speed *= 2` does. Otherwise empty.
QString assignmentTo(const QString& name, const ScriptStatement& statement)
{
    static const QRegularExpression assigns = codePattern(R"(^(?:\w+ \. )*(\w+) ((?:[-+*/] )?= (?!=).*))");
    const QRegularExpressionMatch match = assigns.match(statement.tokens.join(u' '));
    return match.captured(1) == name ? match.captured(2) : QString();
}

bool isSureToRunAtTheStart(const ScriptStatement& statement, const OutlinedFunction& function)
{
    static const QStringList starts = {"Awake", "Start", "_init", "_ready"};
    return !statement.branch && starts.contains(function.name);
}

/// As in `speed > 0`.
bool isOnlyComparedWithANumber(qsizetype at, const QStringList& tokens)
{
    static const QRegularExpression compared = codePattern(R"(^(?:[<>]|[<>=!] =) -?NUMBER)");
    return tokens.mid(at + 1, 3).join(u' ').contains(compared);
}

/// A wait in milliseconds is the same wait.
bool changesNumber(const OperandUse& use)
{
    constexpr double millisecondsInASecond = 1000;
    return use.isShifted || (use.factor != 1 && use.factor != millisecondsInASecond) ||
           !use.multipliers.isEmpty() || !use.divisors.isEmpty();
}

/// Whether the script builds that vector of steps other than 1, as in `way.x -= 2`, and leaves it so long.
bool isALongDirection(const QString& name, const GameScript* script)
{
    if (script == nullptr || !script->ownCode().contains(name + QLatin1String(" . ")))
        return false;
    const QString& code = script->ownCode();
    return code.contains(codePattern(R"(^NAME \. [xy] [-+] = (?!1(?:\.0*)?f? )NUMBER ;? ?$)", name)) &&
           !code.contains(codePattern(R"(\bNAME \. normali[sz]e)", name));
}

/// Of the names around it, this keeps only the `scalingFields`.
OperandUse useAt(qsizetype at, const QStringList& tokens, const QSet<QString>& scalingFields,
                 const GameScript* owner = nullptr)
{
    OperandUse use = operandUseAt(at, tokens);
    for (const QString& name : std::as_const(use.multipliers))
        use.isShifted = use.isShifted || isALongDirection(name, owner);
    const auto isNone = [&scalingFields](const QString& name) { return !scalingFields.contains(name); };
    use.multipliers.removeIf(isNone);
    use.divisors.removeIf(isNone);
    return use;
}

/// Whether an assignment to the name works another size out of the one that it had.
bool rescales(const QString& assignment, const QString& name, const QStringList& tokens,
              const QSet<QString>& scalingFields)
{
    static const QRegularExpression turnsRound = codePattern(R"(^\* = - ?1(?:\.0*)?f?$)");
    if (!assignment.startsWith(u'='))
        return !assignment.contains(turnsRound);
    return tokens.count(name) > 1 && changesNumber(useAt(tokens.lastIndexOf(name), tokens, scalingFields));
}

/// Nothing unless the statement is a move by a plain multiple of the operand.
std::optional<double> factorOfMove(const OperandUse& use, const QStringList& tokens)
{
    static const QRegularExpression moves = codePattern(R"(STEP|\bVELOCITY= |\bmove_?and_?slide \()");
    static const QRegularExpression passesItOn = codePattern("^(?:Vector[23]|translate|move_?and_?\\w+)?$");
    return !use.isShifted && use.multipliers.size() < 2 && use.divisors.isEmpty() &&
                   use.call.contains(passesItOn) && tokens.join(u' ').contains(moves)
               ? std::optional(use.factor)
               : std::nullopt;
}

/// The first stands for all, and can be followed only while they agree.
void join(std::optional<Alteration>& first, const Alteration& next)
{
    if (!first)
        first = next;
    else if (first->factor != next.factor || first->multiplier != next.multiplier)
        first->factor.reset();
}

} // namespace

QSet<QString> scalingFieldsOf(const GameNode& node)
{
    static const QRegularExpression saysSo = codePattern("(?:multiplier|factor)$");
    QSet<QString> names;
    for (const GameValue& value : node.values) {
        const QString name = QString::fromUtf8(QByteArrayView(value.name));
        const double size = std::abs(value.number.value_or(0));
        if (size != 0 && (size != 1 || name.contains(saysSo)) && !name.endsWith(u"mass", Qt::CaseInsensitive))
            names += name;
    }
    return names;
}

const ScriptFlow& ScriptArithmetic::flowOf(const GameScript& script)
{
    static const ScriptDealings none({}); // they bear only on which steps run
    return m_flows.try_emplace(&script, script, none).first->second;
}

/// For a class that only holds values, and does not use this one, those of any object's field of that name.
std::vector<ScriptArithmetic::Use> ScriptArithmetic::usesOf(const QString& name, const GameScript* owner)
{
    if (owner == nullptr)
        return usesThroughAnObject(name);
    std::vector<Use> uses;
    const ScriptFlow& flow = flowOf(*owner);
    for (const std::size_t place : flow.stepsWith(name))
        if (const ScriptFlow::Step& step = flow.steps()[place];
            step.statement.tokens.contains(name) && bearsOnPlay(step.statement) &&
            !flow.functionOf(step).parameters.contains(name))
            uses.push_back({&step, &flow.functionOf(step)});
    const bool onlyHoldsValues = owner->baseName() == "Resource" || owner->baseName() == "ScriptableObject";
    return uses.empty() && onlyHoldsValues ? usesThroughAnObject(name) : uses;
}

const std::vector<ScriptArithmetic::Use>& ScriptArithmetic::usesThroughAnObject(const QString& name)
{
    const auto [known, isNew] = m_usesThroughAnObject.try_emplace(name);
    if (!isNew)
        return known->second;
    const QString member = QStringLiteral(". ") + name + u' ';
    for (const auto& [file, script] : *m_scripts) {
        if (!script.ownCode().contains(member))
            continue;
        const ScriptFlow& flow = flowOf(script);
        for (const ScriptFlow::Step& step : flow.steps())
            if (const QStringList& tokens = step.statement.tokens;
                tokens.value(tokens.lastIndexOf(name) - 1) == u"." && bearsOnPlay(step.statement))
                known->second.push_back({&step, &flow.functionOf(step)});
    }
    return known->second;
}

std::optional<Alteration> ScriptArithmetic::alterationOf(std::string_view field, const GameScript* owner,
                                                         std::span<const double> numbers,
                                                         const QSet<QString>& scalingFields)
{
    const QString name = QString::fromUtf8(QByteArrayView(field));
    std::optional<Alteration> first;
    std::optional<Alteration> ofMoves;
    bool isUsedPlainly = false;
    for (const auto& [step, function] : usesOf(name, owner)) {
        const ScriptStatement& statement = step->statement;
        const QStringList& tokens = statement.tokens;
        const qsizetype at = tokens.lastIndexOf(name);
        const QString assignment = assignmentTo(name, statement);
        if (isCutOffAt(at, tokens, numbers) ||
            (!assignment.isEmpty() && isSureToRunAtTheStart(statement, *function) &&
             rescales(assignment, name, tokens, scalingFields)))
            return Alteration{step->file, statement.line};
        if (!assignment.isEmpty() || isOnlyComparedWithANumber(at, tokens))
            continue;
        const OperandUse use = useAt(at, tokens, scalingFields, owner);
        isUsedPlainly = isUsedPlainly || !changesNumber(use);
        const Alteration alteration{step->file, statement.line, factorOfMove(use, tokens),
                                    use.multipliers.value(0)};
        join(first, alteration);
        if (alteration.factor)
            join(ofMoves, alteration);
    }
    if (ofMoves && ofMoves->factor && !ofMoves->multiplier.isEmpty())
        return ofMoves;
    return isUsedPlainly ? std::nullopt : first;
}

bool ScriptArithmetic::drawsBetween(std::string_view low, std::string_view high, const GameScript* owner)
{
    const QString lowName = QString::fromUtf8(QByteArrayView(low));
    const auto draws = [&lowName](const QStringList& tokens) {
        return tokens.contains(lowName) && drawsAtRandom(tokens);
    };
    // A declaration may draw too, and is no step.
    if (owner != nullptr &&
        std::ranges::any_of(owner->usesOf(high), draws, [](const QString& line) { return line.split(u' '); }))
        return true;
    return std::ranges::any_of(usesOf(QString::fromUtf8(QByteArrayView(high)), owner),
                               [&draws](const Use& use) { return draws(use.step->statement.tokens); });
}

} // namespace driftlab
