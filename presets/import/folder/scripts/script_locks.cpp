#include "import/folder/scripts/script_locks.h"

#include "import/folder/scripts/code_pattern.h"
#include "import/folder/scripts/script_uses.h"

namespace driftlab {
namespace {

/// Neither the engine nor the script itself calls it, at once or by its name in a text.
bool isCalledOnlyByOthers(const QString& function, const QString& code)
{
    static const QRegularExpression isEngines =
        codePattern("^(?:_|On|(?:Awake|Start|(?:Fixed|Late)?Update)$)");
    const QRegularExpression call(
        QStringLiteral(R"((?<!\. )\b%1 \(|"%1")").arg(QRegularExpression::escape(function)));
    return !function.contains(isEngines) && code.count(call) == 1;
}

bool isOpenedOnlyByOthers(const QString& lock, const QString& code, std::span<const ScriptFunction> functions)
{
    const QRegularExpression opens = codePattern(R"(\bNAME = (?!=|false\b|-1\b))", lock);
    const QRegularExpression startsOpen =
        codePattern(R"(\b(?:var|bool|int) NAME [^=\n]*= (?!false\b|-1\b))", lock);
    bool isOpened = false;
    for (const ScriptFunction& function : functions) {
        if (!function.code.contains(opens))
            continue;
        if (!isCalledOnlyByOthers(function.name, code))
            return false;
        isOpened = true;
    }
    return isOpened && !code.contains(startsOpen);
}

} // namespace

QStringList locksIn(const QString& code)
{
    constexpr int mostGuards = 20;
    static const QRegularExpression guard =
        codePattern(R"(\bif (?:\( )?(?|(?:!|not) (\w+)|(\w+) = = (?:false|-1)) [):]\s*(?:\{\s*)?return\b)");
    static const QRegularExpression fires =
        codePattern(R"(\b(?:instantiate|instance|\w*shoot\w*|_?fire\w*) \()");
    const std::vector<ScriptFunction> functions = functionsIn(code);
    QStringList locks;
    int guards = 0;
    for (const ScriptFunction& function : functions)
        if (function.code.contains(fires))
            for (const QRegularExpressionMatch& match : guard.globalMatch(function.code))
                if (++guards <= mostGuards && isOpenedOnlyByOthers(match.captured(1), code, functions))
                    locks += match.captured(1);
    return locks;
}

} // namespace driftlab
