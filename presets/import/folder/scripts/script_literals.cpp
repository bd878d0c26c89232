#include "import/folder/scripts/script_literals.h"

#include "import/folder/scripts/code_pattern.h"

namespace driftlab {
namespace {

struct LiteralHabit {
    std::string_view name;
    QRegularExpression pattern;         ///< whose one group is the number
    const char* unlessItSays = nullptr; ///< a word that shows that the script has a field for it
};

/// A timer that the script makes or sets counts as one in its scene would.
void addTimers(GameNode& defaults, const QString& code, const FolderFile& file)
{
    constexpr std::size_t mostTimers = 200;
    static const QRegularExpression set =
        codePattern(R"(\b(\w+) \. (?|wait_?time = NUMBER|start \( NUMBER \)) ;? ?$)");
    for (const QRegularExpressionMatch& match : set.globalMatch(code))
        if (const std::string name = match.captured(1).toStdString();
            defaults.children.size() < mostTimers && defaults.child(name) == nullptr)
            defaults.children.push_back({.name = name,
                                         .type = "Timer",
                                         .values = {{"wait_time", &file, lineAt(match.capturedStart(2), code),
                                                     match.captured(2).toDouble()}}});
}

/// The statements that are sure to run as its object is made, which end at the first branch or loop.
const QRegularExpression& openingPattern()
{
    static const QRegularExpression opening =
        codePattern(R"(^func _(?:ready|init) .*(?:\n(?!(?:static|func|class|if|match|for|while) ).*)*+)"
                    R"(|\b(?:void (?:Start|Awake)|public \w+) \( \)\s*)"
                    R"((?:= > [^{};]++;|\{(?:\s*+(?!if |switch )[^{};]++;)*+))");
    return opening;
}

} // namespace

void addLiterals(GameNode& defaults, const QString& code, const FolderFile& file)
{
    static const auto habits = std::to_array<LiteralHabit>({
        {"lifetime", codePattern(R"(\bDestroy \( (?:this \. )?gameObject , NUMBER \))")},
        // Anywhere but at its start, such a wait is for the sound or the flash of a hit.
        {"lifetime",
         codePattern(R"(^func _ready .*\n(?:(?!func ).*\n)*?.*create_timer \( NUMBER \).*\s*queue_free)")},
        {"projectile lifetime",
         codePattern(
             R"(\bDestroy \( \w*(?:bullet|projectile|shot|laser)\w* (?:\. gameObject )?, NUMBER \))")},
        {"fire delay",
         codePattern(
             R"(\bInvokeRepeating \( (?:"|nameof \( )(?:fire|shoot)\w*(?:"| \)) , [\w.]+ , NUMBER \))")},
        {"damage dealt", codePattern(R"(\. (?:take|apply|deal|receive)?_?damage \( NUMBER [,)])")},
        // A ray that stays on for a while hits once in each round of a loop that waits.
        {"hits per shot",
         codePattern(R"(\bfor \( int \w+ = 0 ; \w+ < NUMBER ;[^{}]*\{[^{}]*(?:damage|hit)[^{}]*\byield\b)")},
        {"speed",
         codePattern(
             R"((?:OWNSTEP|^Vector[23] \w+ = new )(?!.*(?:velocity|sin|cos|lerp)).*?(?|NUMBER \* DELTA|DELTA \* (?:- )?NUMBER))"),
         "speed"},
        {"speed",
         codePattern(
             R"(OWNVELOCITY= (?:- )?(?:Vector[23]|transform) \. (?:up|down|left|right|forward) \* NUMBER ;? ?$)"),
         "speed"},
        {"max speed",
         codePattern(
             R"(OWNVELOCITY= (?:Vector[23] \. ClampMagnitude \( [\w. ]*velocity , |[\w. ]*velocity \. (?:limit_?length|clamped) \( )NUMBER \) ;? ?$)")},
    });
    for (const auto& [name, pattern, unlessItSays] : habits) {
        if (defaults.value(name) != nullptr ||
            (unlessItSays != nullptr && code.contains(QLatin1String(unlessItSays), Qt::CaseInsensitive)))
            continue;
        if (const QRegularExpressionMatch match = pattern.match(code); match.hasMatch())
            defaults.values.push_back(
                {name, &file, lineAt(match.capturedStart(1), code), match.captured(1).toDouble()});
    }
    addTimers(defaults, code, file);
}

std::vector<GameValue> setUpValuesIn(const QString& code, const FolderFile& file)
{
    constexpr std::size_t mostValues = 200;
    static const QRegularExpression assignment = codePattern(R"((?:^|[;{>] )FIELD = NUMBER (?=;|$))");
    const std::string_view text = file.content->text();
    std::vector<GameValue> values;
    for (const QRegularExpressionMatch& block : openingPattern().globalMatch(code)) {
        for (const QRegularExpressionMatch& match : assignment.globalMatch(block.captured())) {
            const std::string name = match.captured(1).toStdString();
            const double number = match.captured(2).toDouble();
            if (number == 0 || values.size() == mostValues)
                continue;
            if (const std::size_t start = text.find(name);
                start != std::string_view::npos) // the file outlives the value

                values.push_back({.name = text.substr(start, name.size()),
                                  .file = &file,
                                  .line = lineAt(block.capturedStart() + match.capturedStart(2), code),
                                  .number = number,
                                  .isDefault = true});
        }
    }
    return values;
}

std::map<std::string, std::string> setUpCopiesIn(const QString& code)
{
    constexpr std::size_t mostCopies = 200;
    static const QRegularExpression copy = codePattern(R"((?:^|[;{>] )FIELD = FIELD (?=;|$))");
    std::map<std::string, std::string> copies;
    for (const QRegularExpressionMatch& block : openingPattern().globalMatch(code))
        for (const QRegularExpressionMatch& match : copy.globalMatch(block.captured()))
            if (copies.size() < mostCopies && match.captured(1) != match.captured(2))
                copies.emplace(match.captured(1).toStdString(), match.captured(2).toStdString());
    return copies;
}

int lineAt(qsizetype place, const QString& code)
{
    return static_cast<int>(QStringView(code).first(place).count(u'\n')) + 1;
}

} // namespace driftlab
