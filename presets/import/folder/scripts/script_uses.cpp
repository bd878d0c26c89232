#include "import/folder/scripts/script_uses.h"

#include "import/folder/scripts/code_pattern.h"
#include "links/field_names.h"

namespace driftlab {
namespace {

constexpr std::size_t mostUses = 500; ///< of each kind in one script; each is compared with all its fields

/// Without blank lines, lone braces, and tables of data.
QStringList statementsOf(const QString& code)
{
    constexpr qsizetype longest = 500;
    QStringList lines = code.split(u'\n');
    lines.removeIf([](const QString& line) { return line.size() <= 2 || line.size() > longest; });
    return lines;
}

/// It fits one line. Its last group is the expression, and a group before that is a variable that must hold
/// something that the script has made.
struct UseHabit {
    std::string_view usualName;
    QRegularExpression pattern;
    QRegularExpression nearby = {}; ///< which a line close by must fit
    bool isOfARay = false;          ///< it holds only in a script that fires one
};

std::span<const UseHabit> useHabits()
{
    static const QRegularExpression fires =
        codePattern(R"(\b(?:instantiate|instance|\w*shoot\w*|fire\w*) \()");
    static const auto habits = std::to_array<UseHabit>({
        {"projectile speed", codePattern(R"(^(\w+) (?:\. [^=]* )?\. (?:VELOCITY|speed )= (.*))")},
        {"projectile speed", codePattern(R"(^(\w+) .*\. (?:AddForce|apply_(?:central_)?impulse) \( (.*))")},
        {"projectile damage", codePattern(R"(^(\w+) (?:\. [^=]* )?\. damage = (.*))")},
        {"damage dealt",
         codePattern(R"(\. (?:(?:take|apply|deal|receive)?_?damage \(|(?:health|hp) - =) (.*))")},
        {"fire delay", codePattern(R"(\b(?:WaitForSeconds|create_timer) \( FIELD \))"), fires},
        {"fire delay", codePattern(R"(= Time \. time \+ FIELD ;)"), fires},
        {"fire delay",
         codePattern(R"((?:fire|shoot|shot|gun)\w* \. (?:wait_?time = |start \( )FIELD (?:[);]|$))")},
        {"shots per second",
         codePattern(R"((?:probability|chance)\w* = (?|DELTA \* FIELD|FIELD \* DELTA) ;? ?$)"), fires},
        {"starting health", codePattern(R"(^(?:else )?(?:el)?if (?:\( )?FIELD (?:[<=] = 0|< 1)f? [):])"),
         codePattern(R"(^(?:self \. )?queue_free|\bDestroy \( (?:this \. )?gameObject|^_?die \()")},
        {"spread",
         codePattern(R"(\brand\w* (?:\. Range )?\( - ((?:accuracy|scatter|deviation)\w*) , \1 \))")},
        {"speed", codePattern(R"(OWN(?:STEP|VELOCITY= )(.*))")},
        {"beam range",
         codePattern(
             R"(\b(?:(?:Raycast\w*|intersect_?ray|RayQueryParameters\w* \. create) \(|(?:target_?position|cast_to) (?:\. \w )?=) (.*))"),
         {},
         true},
        {"fire delay",
         codePattern(
             R"(\b(\w*(?:between\w*(?:damage|hit|tick)s?|(?:damage|hit|tick)_?(?:interval|delay|cooldown|rate)))\b)"),
         {},
         true},
    });
    return habits;
}

/// The variables that hold what the script instantiates, or a component of that.
std::set<QString> madeObjectsIn(const QStringList& lines)
{
    static const QRegularExpression assigned =
        codePattern(R"((\w+) (?:: (?:\w+ )?)?= (?:(\w+) \. GetComponent|.*\b(?:instantiate|instance) [(<]))");
    std::set<QString> made;
    for (const QString& line : lines)
        if (const QRegularExpressionMatch match = assigned.match(line);
            match.hasMatch() && (match.captured(2).isEmpty() || made.contains(match.captured(2))))
            made.insert(match.captured(1));
    return made;
}

/// Whether the number in it comes out as it is, but for a direction and the frame's time.
bool isPlainExpression(const QString& expression)
{
    static const QRegularExpression changes = codePattern(
        R"(\b(?:sin|cos|lerp\w*|clamp\w*|rand\w*|velocity|move_?towards?)\b|/|\b(?![01](?:\.0*)?f?\b)\d)");
    return !expression.contains(changes);
}

/// The speeds that a call is given along with a shot, as in `spawn(bullet_scene, place, fire_speed)`.
QStringList speedsPassedWithAShot(const QString& line)
{
    static const QRegularExpression speed =
        codePattern(R"((?<=[(,] )(?:(?:this|self) \. )?(\w*(?:speed|velocity)\w*)(?= [,)]))");
    static const QRegularExpression shot =
        codePattern(R"(bullet|projectile|shot|laser|missile|(?:fire|shoot|launch)\w* \()");
    static const QRegularExpression waits = codePattern("timer|wait|invoke");
    QStringList names;
    for (const QRegularExpressionMatch& match : speed.globalMatch(line))
        names += match.captured(1);
    return !names.isEmpty() && QString(line).remove(speed).contains(shot) && !line.contains(waits)
               ? names
               : QStringList();
}

/// A timer or a counter that a game has for some other purpose than flying and firing.
bool isOfSomethingElse(std::string_view name)
{
    return hasWord(
        wordsOf(name),
        "dash boost knock knockback recoil jump gravity scroll invincible invincibility invulnerable "
        "invulnerability flash blink respawn spawn death power powerup shield pierce bounce ammo count "
        "fuel frame lifetime timer direction dir offset explosion destroy die start wave");
}

} // namespace

std::vector<NumberUse> numberUsesIn(const QString& code, bool firesARay)
{
    constexpr qsizetype linesNear = 4;
    const QStringList lines = statementsOf(code);
    const std::set<QString> made = madeObjectsIn(lines);
    std::vector<NumberUse> uses;
    for (qsizetype at = 0; at < lines.size() && uses.size() < mostUses; ++at) {
        for (const QString& name : speedsPassedWithAShot(lines[at]))
            uses.push_back({"projectile speed", {name}});
        for (const auto& [usualName, pattern, nearby, isOfARay] : useHabits()) {
            if (isOfARay && !firesARay)
                continue;
            const QRegularExpressionMatch match = pattern.match(lines[at]);
            if (!match.hasMatch() || (match.lastCapturedIndex() > 1 && !made.contains(match.captured(1))))
                continue;
            const QString expression = match.captured(match.lastCapturedIndex());
            const QStringList around = lines.mid(at - linesNear, 2 * linesNear + 1);
            if (isPlainExpression(expression) && !around.filter(nearby).isEmpty())
                uses.push_back({usualName, expression.split(u' ', Qt::SkipEmptyParts)});
        }
    }
    return uses;
}

void markUses(GameNode& node, std::span<const NumberUse> uses)
{
    for (const auto& [usualName, words] : uses) {
        const auto isUsed = [&words](const GameValue& value) {
            return value.number.value_or(0) != 0 &&
                   words.contains(QString::fromUtf8(QByteArrayView(value.name)));
        };
        const auto used = std::ranges::find_if(node.values, isUsed);
        if (std::ranges::count_if(node.values, isUsed) == 1 && used->usedAs.empty() &&
            !isOfSomethingElse(used->name))
            used->usedAs = usualName;
    }
}

WeaponEnums weaponEnumsIn(const QString& code)
{
    // C# has the type first.
    static const QRegularExpression declaration = codePattern(
        R"((?|\b(?=\w+ (?:\[ \] |> )?(\w+) [;=])|\bvar (\w+) : (?:\w+ \. )?)(\w*(?:weapon|gun)\w*) )");
    WeaponEnums types;
    for (const QString& line : statementsOf(code))
        if (const QRegularExpressionMatch match = declaration.match(line); match.hasMatch())
            types.emplace(match.captured(1).toStdString(), match.captured(2).toStdString());
    return types;
}

std::vector<ScriptFunction> functionsIn(const QString& code)
{
    // GDScript's "func" stands where C# has a type.
    static const QRegularExpression heading = codePattern(
        R"(^(?:(?:public|private|protected|internal|static|virtual|override|async) )*)"
        R"((?!(?:else|elif|if|while|match|return|new|await|yield|not) )\w+ (?:< \w+ > |\[ \] )?(\w+) \()");
    std::vector<ScriptFunction> functions;
    for (const QString& line : statementsOf(code)) {
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch())
            functions.push_back({match.captured(1)});
        if (!functions.empty())
            functions.back().code += line + u'\n';
    }
    return functions;
}

bool handlesContact(const QString& function)
{
    static const QRegularExpression handler =
        codePattern("^On(?:Trigger|Collision)(?:Enter|Stay)|(?:area|body)_?entered$");
    return function.contains(handler);
}

std::set<std::pair<std::string, std::string>> newObjectsIn(const QString& code)
{
    static const QRegularExpression makes = codePattern(R"(\b(?|new (\w+)|(\w+) \. new) \()");
    static const QRegularExpression holds =
        codePattern(R"(^(?:(?:@ )?onready )?(?:var )?FIELD (?:: (?:\w+ )?)?= \w+ \. new \()");
    std::set<std::pair<std::string, std::string>> objects;
    bool isAtTheStart = true;
    for (const QString& line : statementsOf(code)) {
        if (line.startsWith(u"func ") || line.startsWith(u"static func "))
            isAtTheStart = line.startsWith(u"func _ready ") || line.startsWith(u"func _init ");
        for (const QRegularExpressionMatch& match : makes.globalMatch(line))
            if (objects.size() < mostUses)
                objects.emplace(isAtTheStart ? holds.match(line).captured(1).toStdString() : std::string(),
                                match.captured(1).toStdString());
    }
    return objects;
}

std::vector<GlobalUse> globalUsesIn(const QString& code)
{
    static const QRegularExpression mention(QStringLiteral(
        R"((?<before>[<>=!] = |[<>] )?(?<!\. )\b(?<owner>[A-Z]\w*) \. (?<object>\w*[iI]nstance \. )?(?<member>\w+) )"
        R"((?:(?<call>(?:< \w+ > )?\()|(?<after>[-+*/=!]? ?= |[<>] |- - |\+ \+ ))?)"));
    static const QRegularExpression supplies =
        codePattern("get|spawn|create|fire|shoot|request|take|rent|pull");
    static const QRegularExpression shot = codePattern("bullet|projectile|shot|laser|missile|fire|shoot");
    std::vector<GlobalUse> uses;
    for (const QString& line : statementsOf(code)) {
        if (uses.size() >= mostUses)
            break;
        for (const QRegularExpressionMatch& match : mention.globalMatch(line)) {
            GlobalUse use{match.captured(u"owner").toStdString(), match.captured(u"member").toStdString()};
            if (match.hasCaptured(u"call")) {
                use.kind = GlobalUse::Kind::Shot;
                if (!match.captured(u"member").contains(supplies) || !line.contains(shot))
                    continue;
            } else if (match.hasCaptured(u"object")) {
                continue; // a scene may give that object another value than its script does
            } else if (match.hasCaptured(u"before") || match.hasCaptured(u"after")) {
                use.kind = GlobalUse::Kind::Counter;
            }
            uses.push_back(std::move(use));
        }
    }
    return uses;
}

} // namespace driftlab
