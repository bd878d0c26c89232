#include "import/folder/scripts/script_bursts.h"

#include "import/folder/scripts/code_pattern.h"
#include "import/folder/scripts/script_literals.h"
#include "import/folder/scripts/script_uses.h"

namespace driftlab {
namespace {

qsizetype indentOfLine(const QByteArrayList& lines, qsizetype place)
{
    const QByteArray line = lines.value(place);
    return std::ranges::find_if(line, [](char mark) { return mark != ' ' && mark != '\t'; }) - line.begin();
}

/// The lines of the loop whose heading is at `start`. C# has braces, but only the file's own lines show where
/// a loop of GDScript ends.
QStringList loopAt(qsizetype start, const QStringList& code, const QByteArrayList& source, bool hasBraces)
{
    constexpr qsizetype longestLoop = 60;
    QStringList loop;
    qsizetype depth = 0;
    for (const QString& line : code.mid(start, longestLoop)) {
        const bool isOutside = hasBraces
                                   ? depth <= 0 && !line.startsWith(u'{')
                                   : indentOfLine(source, start + loop.size()) <= indentOfLine(source, start);
        if (isOutside && !loop.isEmpty() && !line.isEmpty())
            break;
        depth += line.count(u'{') - line.count(u'}');
        loop += line;
    }
    return loop;
}

/// A clock that is set after the loop times a pause, and one that is set at the start only the first burst.
std::string periodBeside(const QString& heading, std::span<const ScriptFunction> functions)
{
    static const QRegularExpression setsAClock = codePattern(R"(= Time \. time \+ FIELD ;)");
    static const QRegularExpression runsOnce = codePattern("^(?:Start|Awake|OnEnable)$");
    QStringList fields;
    for (const auto& [name, code] : functions)
        if (!name.contains(runsOnce))
            for (const QRegularExpressionMatch& match :
                 setsAClock.globalMatch(code.left(code.indexOf(heading))))
                fields += match.captured(1);
    fields.removeDuplicates();
    return fields.size() == 1 ? fields.front().toStdString() : std::string();
}

/// As a mine's does, which is no gun's burst.
bool endsInItsOwnDeath(const QString& heading, std::span<const ScriptFunction> functions)
{
    static const QRegularExpression dies =
        codePattern(R"(^(?:queue_free|Destroy \( (?:this \. )?gameObject))");
    const auto own = std::ranges::find_if(
        functions, [&](const ScriptFunction& each) { return each.code.contains(heading); });
    return own != functions.end() && own->code.contains(dies);
}

} // namespace

std::optional<ScriptBurst> burstIn(const QString& code, const FolderFile& file)
{
    static const QRegularExpression counts =
        codePattern(R"(^for (?|\( \w+ \w+ = 0 ; \w+ < FIELD ;|\w+ in (?:range \( )?FIELD (?:\) )?:))");
    static const QRegularExpression waits =
        codePattern(R"(\b(?:WaitForSeconds|create_timer) \( (?:NUMBER|FIELD) \))");
    static const QRegularExpression fires = codePattern(
        R"((?:\b_?fire|shoot)\w* \(|^(?=.*\binstan(?:ce|tiate) [(<]).*(?:bullet|projectile|shot|laser|missile))");
    if (!code.contains(waits))
        return std::nullopt;
    const QStringList lines = code.split(u'\n');
    const QByteArrayList source = QByteArrayView(file.content->text()).toByteArray().split('\n');
    for (qsizetype start = 0; start < lines.size(); ++start) {
        const QRegularExpressionMatch heading = counts.match(lines[start]);
        if (!heading.hasMatch())
            continue;
        const QString loop =
            loopAt(start, lines, source, file.content->kind() == GameFileKind::CSharp).join(u'\n');
        const QRegularExpressionMatch wait = waits.match(loop);
        if (!wait.hasMatch() || !loop.contains(fires))
            continue;
        const std::vector<ScriptFunction> functions = functionsIn(code);
        if (endsInItsOwnDeath(lines[start], functions))
            break;
        ScriptBurst burst{.size = heading.captured(1).toStdString(),
                          .delayName = wait.captured(2).toStdString(),
                          .period = periodBeside(lines[start], functions)};
        if (burst.delayName.empty())
            burst.delay = {.name = burstDelayUse,
                           .file = &file,
                           .line = static_cast<int>(start) + lineAt(wait.capturedStart(), loop),
                           .number = wait.captured(1).toDouble(),
                           .isDefault = true,
                           .usedAs = burstDelayUse};
        return burst;
    }
    return std::nullopt;
}

void markBurst(GameNode& node, const ScriptBurst& burst)
{
    if (node.value(burst.size) == nullptr || (!burst.delay.number && node.value(burst.delayName) == nullptr))
        return;
    for (GameValue& value : node.values) {
        if (value.name == burst.size)
            value.usedAs = burstSizeUse;
        else if (value.name == burst.delayName)
            value.usedAs = burstDelayUse;
        else if (value.name == burst.period)
            value.usedAs = burstPeriodUse;
    }
    if (burst.delay.number)
        node.values.push_back(burst.delay);
}

} // namespace driftlab
