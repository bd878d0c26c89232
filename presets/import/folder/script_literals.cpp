#include "import/folder/script_literals.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

struct LiteralHabit {
    std::string_view name;
    QRegularExpression pattern;         ///< whose one group is the number
    const char* unlessItSays = nullptr; ///< a word that shows that the script has a field for it
};

/// NUMBER, DELTA and MOVES stand for a number, for the frame's time, and for the start of a statement that
/// moves the script's own object. SETUP stands for all before a statement that is sure to run as that object
/// is made.
QRegularExpression literalPattern(const char* pattern)
{
    const QLatin1String number(R"(\b(\d[\d.]*)f?)");
    const QLatin1String delta(R"((?:\( float \) )?(?:delta|Time \. (?:fixedD|d)eltaTime)\b)");
    const QLatin1String moves(
        R"(^(?:(?:transform \. )?(?:global_position|(?i:(?:global)?position)) (?:\. \w )?[+-] ?= )"
        R"(|(?:transform \. )?(?:[tT]ranslate|move_and_collide) \( )"
        R"(|Vector[23] \w+ = new ))");
    const QLatin1String setup(
        R"((?:^func _(?:ready|init) .*\n(?:(?!(?:func|if|match|for|while) ).*\n)*?)"
        R"(|\b(?:void (?:Start|Awake)|public \w+) \( \)\s*\{\s*(?:(?!if |switch )[^{};\s][^{};]*;\s*)*?)(?:(?:self|this) \. )?)");
    return QRegularExpression(QString::fromLatin1(pattern)
                                  .replace(QLatin1String("SETUP"), setup)
                                  .replace(QLatin1String("NUMBER"), number)
                                  .replace(QLatin1String("DELTA"), delta)
                                  .replace(QLatin1String("MOVES"), moves),
                              QRegularExpression::MultilineOption);
}

/// A timer that the script makes or sets counts as one in its scene would.
void addTimers(GameNode& defaults, const QString& code, const FolderFile& file)
{
    constexpr std::size_t mostTimers = 200;
    static const QRegularExpression set =
        literalPattern(R"(\b(\w+) \. (?:WaitTime|wait_time) = NUMBER ;? ?$)");
    for (const QRegularExpressionMatch& match : set.globalMatch(code))
        if (const std::string name = match.captured(1).toStdString();
            defaults.children.size() < mostTimers && defaults.child(name) == nullptr)
            defaults.children.push_back({.name = name,
                                         .type = "Timer",
                                         .values = {{"wait_time", &file, lineAt(match.capturedStart(2), code),
                                                     match.captured(2).toDouble()}}});
}

} // namespace

void addLiterals(GameNode& defaults, const QString& code, const FolderFile& file)
{
    static const auto habits = std::to_array<LiteralHabit>({
        {"lifetime", literalPattern(R"(\bDestroy \( (?:this \. )?gameObject , NUMBER \))")},
        // Anywhere but at its start, such a wait is for the sound or the flash of a hit.
        {"lifetime",
         literalPattern(R"(^func _ready .*\n(?:(?!func ).*\n)*?.*create_timer \( NUMBER \).*\s*queue_free)")},
        {"projectile lifetime",
         literalPattern(
             R"(\bDestroy \( \w*(?i:bullet|projectile|shot|laser)\w* (?:\. gameObject )?, NUMBER \))")},
        {"damage", literalPattern(R"(SETUP_?[dD]amage = NUMBER (?:;|$))")},
        {"health", literalPattern(R"(SETUP_?(?:[hH]ealth|hp) = NUMBER (?:;|$))")},
        {"speed", literalPattern(R"(SETUP_?[sS]peed = NUMBER (?:;|$))")},
        {"damage dealt", literalPattern(R"(\. (?i:(?:take|apply|deal|receive)_?damage) \( NUMBER \))")},
        {"speed",
         literalPattern(
             R"(MOVES(?!.*(?i:velocity|sin|cos|lerp)).*?(?|NUMBER \* DELTA|DELTA \* (?:- )?NUMBER))"),
         "speed"},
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

int lineAt(qsizetype place, const QString& code)
{
    return static_cast<int>(QStringView(code).first(place).count(u'\n')) + 1;
}

} // namespace driftlab
