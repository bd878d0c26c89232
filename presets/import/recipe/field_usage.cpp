#include "import/recipe/field_usage.h"

#include "formats/text/wording.h"
#include "import/finding/field_meanings.h"
#include "import/folder/scripts/code_pattern.h"
#include "import/folder/unread_fields.h"
#include "math/angles.h"
#include "math/rounding.h"

namespace driftlab {
namespace {

constexpr double unitysTickRate = 50; ///< Hz

bool isUnitys(const GameScript& script, const Game& game)
{
    return game.folder().projectOf(script.file()) == nullptr &&
           script.file().content->kind() == GameFileKind::CSharp;
}

/// The statements that use one field.
class FieldUses {
public:
    /// Those of its own class and that one's heirs. For a class that only holds values, also those of each
    /// script that reaches a field of that name through an object.
    FieldUses(std::string_view name, const GameScript& script, const Game& game)
        : m_name(QString::fromUtf8(QByteArrayView(name)).remove(QRegularExpression(QStringLiteral("^_+")))),
          m_isUnity(isUnitys(script, game)),
          m_tickRate(tickRateOf(script, game)),
          m_script(&script)
    {
        for (const GameScript* each = &script; each != nullptr; each = each->base())
            m_lines += each->usesOf(name);
        const bool looksElsewhere =
            m_lines.isEmpty() || script.baseName() == "Resource" || script.baseName() == "ScriptableObject";
        const QRegularExpression reached = codePattern(R"((?<!\bself|\bthis) \. NAME)", m_name);
        for (const auto& [file, other] : game.scripts()) {
            const bool isAnHeir = other.inherits(script);
            const QStringList lines = looksElsewhere || isAnHeir ? other.usesOf(name) : QStringList();
            if (isAnHeir || !lines.filter(reached).isEmpty())
                m_lines += lines;
        }
    }

    bool isUnity() const { return m_isUnity; }
    double tickRate() const { return m_tickRate; }
    qsizetype count() const { return m_lines.size(); }

    /// Whether one fits that codePattern().
    bool has(std::string_view pattern) const
    {
        return !m_lines.filter(codePattern(pattern, m_name)).isEmpty();
    }

    /// Whether there are some, and all fit it.
    bool allHave(std::string_view pattern) const
    {
        return !m_lines.isEmpty() && m_lines.filter(codePattern(pattern, m_name)).size() == m_lines.size();
    }

    /// Without those that fit it.
    FieldUses without(std::string_view pattern) const
    {
        const QRegularExpression unwanted = codePattern(pattern, m_name);
        FieldUses rest = *this;
        rest.m_lines.removeIf([&unwanted](const QString& line) { return line.contains(unwanted); });
        return rest;
    }

    /// Whether it is applied so, and never with the length of the tick.
    bool isPerTick(const char* pattern) const { return has(pattern) && !has(R"(delta|\bdt\b|\bstep\b)"); }

    /// Whether it goes into a body's velocity with the length of the tick, which the engine then applies
    /// again.
    bool isScaledTwice() const
    {
        static const QRegularExpression slides = codePattern("move_?and_?slide");
        const std::string product = R"((?!.*(?:lerp|toward|damp|clamp|velocity|[-+] ))(?=.*NAME).*DELTA)";
        if (m_isUnity)
            return has(R"(\. VELOCITY= )" + product);
        return has(R"((?:OWNVELOCITY= |move_?and_?slide \( ))" + product) &&
               m_script->code().contains(slides);
    }

    /// Whether it is added to a velocity which each tick then turns into a step, and so all but wipes out.
    bool isAddedToAStep() const
    {
        static const QRegularExpression shrinks = codePattern(R"(OWNvelocity (?:\* = |= velocity \* )DELTA)");
        return has(R"(OWNVELOCITY[-+] = (?=.*NAME).*DELTA)") && m_script->code().contains(shrinks);
    }

    /// Whether it only puts off the first shot.
    bool isAFirstDelay() const
    {
        return count() == 1 &&
               (has(R"(InvokeRepeating \( [^,]+, NAME ,)") ||
                m_script->code().contains(codePattern(
                    R"(\bvoid (?:Start|Awake|OnEnable) \( \)\s*\{[^{}]*= Time \. time \+ NAME)", m_name)));
    }

    /// Whether its script waits for some other variable that it calls a rate, and so means a delay by that
    /// word.
    bool waitsForRates() const
    {
        static const QRegularExpression waits = codePattern(R"(\bWaitForSeconds \( \w*rate \))");
        static const QRegularExpression inverts = codePattern(R"(\b(?:1|60)(?:\.0*)?f? / )");
        const QString code = m_script->code();
        return code.contains(waits) && !code.contains(inverts);
    }

    /// Whether it only winds a variable from 0 to 1, as for an eased move or along a Godot path.
    bool isARateOfProgress() const
    {
        if (has(R"(\b(?:progress_?ratio|unit_?offset) \+ = )"))
            return true;
        const QRegularExpression winds =
            codePattern(R"(^(\w+) \+ = (?:NAME \* DELTA|DELTA \* NAME) ;? ?$)", m_name);
        const QString variable = count() == 1 ? winds.match(m_lines.front()).captured(1) : QString();
        return !variable.isEmpty() &&
               m_script->code().contains(codePattern(
                   R"(\bNAME [<>] (?:= )?1(?:\.0*)?f? [):]|(?:lerp|interpolate) \( .*, NAME \))", variable));
    }

    /// Whether it only says how near a target must be to be noticed.
    bool isASensorsRange() const
    {
        return without(R"(\b(?:Gizmos|Handles|Debug) \.|\bdraw_)")
            .allHave(R"(^(?!.*(?:travel|flown|start|origin)).*(?:dist.* < (?:= )?|Overlap\w+ \( .*)NAME)");
    }

    /// With the statements that use a variable that it is put into, as in `velocity = direction * speed`.
    FieldUses throughVariables() const
    {
        static const QRegularExpression assigned(QStringLiteral(R"(^(?:\w+ )?(\w+) (?:: (?:\w+ )?)?= )"));
        constexpr qsizetype mostFollowed = 20;
        FieldUses wider = *this;
        for (const QString& line : m_lines.mid(0, mostFollowed))
            if (const QRegularExpressionMatch match = assigned.match(line); match.hasMatch())
                wider.m_lines += m_script->usesOf(match.captured(1).toStdString());
        return wider;
    }

private:
    QString m_name;
    bool m_isUnity;
    double m_tickRate;
    const GameScript* m_script;
    QStringList m_lines;
};

constexpr const char* timerUse =
    R"(WaitForSeconds|create_?timer|wait_?time|Time \. time|Invoke|\. start \( NAME|[<>] (= )?NAME|(timer|cooldown|time|next)\w* (\+ )?= .*NAME)";

constexpr const char* stopOrReversal = R"(^NAME (?:= 0(?:\.0*)?|\* = - ?1(?:\.0*)?)f? ;? ?$)";

void judgeCadence(FieldUnits& units, const FieldUses& uses, const KnownField& field)
{
    const bool saysItsUnit = wordsOf(field.sample.name) != wordsWithoutUnit(field.sample.name);
    // A divisor is often kept from 0, as in `1 / max(rate, 0.01)`.
    const auto divides = [&uses](const std::string& dividend) {
        return uses.has(R"(\b)" + dividend + R"((\.0*)?f? / (((\w+ \. )?\w+ )?\( ([\d.]+f? , )?)?NAME)");
    };
    if (divides("60"))
        units = {.scale = 1.0 / 60};
    else if (divides("1") || uses.allHave(R"(DELTA \* NAME|NAME \* DELTA)")) // the latter is a chance a frame
        units = {};
    else if (uses.has(timerUse) && !saysItsUnit && !uses.has("msec|1000"))
        units = {.isReciprocal = true};
    else if (uses.waitsForRates() && wordsOf(field.sample.name).endsWith(u"rate"))
        units = {.isReciprocal = true, .isSure = false};
}

/// False if it is a torque, or the share of an angle that is closed a second.
bool judgeTurning(FieldUnits& units, const FieldUses& uses, double value)
{
    constexpr double fastestInRadians = 30;
    if (uses.has("torque|lerp"))
        return false;
    units.isSure = units.scale == 1 || !uses.isUnity(); // Unity counts in degrees, so a small one is odd
    if (uses.has("deg_?(to_|2)rad|_degrees") ||
        (uses.isUnity() && uses.has("rotat|angularVelocity|euler|Angle")))
        units = {};
    else if (!uses.isUnity() && uses.has("rotat|angular_?velocity") && value <= fastestInRadians)
        units = {.scale = 1 / radiansPerDegree};
    if (uses.isPerTick(R"(\brotate \(|MoveRotation|RotateTowards|rotation(_degrees)? [-+] = )"))
        units.scale *= uses.tickRate();
    return true;
}

bool turnsOnlyAGun(const FieldUses& uses)
{
    return uses.allHave(
        R"(^(?:\$ |this \. |self \. )?\w*(?:muzzle|barrel|turret|gun|cannon|weapon|shot|fire)\w* \. [\w. ]*rotat)");
}

/// Whether a turn is the first thing under an `if` whose variable the code draws at random.
bool drawsWhichWayToTurn(const QString& code)
{
    static const QRegularExpression chooses =
        codePattern(R"(\bif (?:\( )?FIELD [^{:\n]*+[:\s{]*+[\w. ]*rotat)");
    const QRegularExpressionMatch choice = chooses.match(code);
    return choice.hasMatch() && code.contains(codePattern(R"(\bNAME = [\w. ]*rand)", choice.captured(1)));
}

/// Whether it only fills a variable that is then used up, as the fuel for a boost is.
bool fillsAGauge(const FieldUses& uses)
{
    const FieldUses wider = uses.throughVariables();
    return uses.has(R"(^\w+ = NAME ;? ?$)") && wider.has(R"(^(\w+) (?:- [-=]|= \1 -) )") &&
           !wider.has("STEP|velocity|force|impulse|speed|move|accel");
}

/// False if it is only the speed while the thrusters are on, or the size of their gauge.
bool judgeThrust(FieldUnits& units, const FieldUses& uses)
{
    if ((uses.has("OWNSTEP") && !uses.has("velocity|force|impulse|move_?toward")) ||
        uses.allHave(R"(^\w*speed = NAME ;? ?$)") || fillsAGauge(uses))
        return false;
    if (uses.has(R"(ForceMode \. Acceleration|force.*\* (\w+ \. )*mass)"))
        units = {.isPerMass = true};
    else if (uses.has(R"(ForceMode \. VelocityChange)"))
        units = {.scale = uses.has("delta") ? 1 : uses.tickRate(), .isPerMass = true};
    else if (uses.has(R"(ForceMode2?D? \. Impulse|apply_?(central_?)?impulse)"))
        units = {.scale = uses.has("delta") ? 1 : uses.tickRate()};
    else if (uses.has("Add(Relative)?Force|(apply|add|applied|constant)_?(central_?)?force"))
        units = {.scale = uses.has("delta") ? 1 / uses.tickRate() : 1};
    else if (const char* adds = R"(VELOCITY[-+] = |speed \+ (?:= )?NAME|move_?toward)";
             uses.has(adds) && !uses.has(R"(/ (\w+ \. )*mass)"))
        units = {.scale = uses.isPerTick(adds) ? uses.tickRate() : 1, .isPerMass = true};
    return true;
}

/// False if it is only the share of a path or a gap that is covered a second, as in aiming, or if it only
/// turns its object.
bool judgeSpeed(FieldUnits& units, const FieldUses& uses, bool isOfAShot)
{
    if (uses.has(R"((lerp|interpolate)\w* \( .*, (NAME \* DELTA|DELTA \* NAME) \))") &&
        !uses.has("STEP|velocity|force|move_?(toward|and|position)"))
        return false;
    if (uses.isARateOfProgress() ||
        uses.without(stopOrReversal).allHave(R"(OWN(?:rotate \(|rotation(?:_degrees)? [-+] = ))"))
        return false;
    if (isOfAShot && uses.has("Add(Relative)?Force|apply_?(central_?)?impulse"))
        units = {.scale = uses.has("Impulse|VelocityChange") ? 1 : 1 / uses.tickRate(),
                 .isOverShotsMass = true};
    else if (uses.isScaledTwice())
        units.scale = 1 / uses.tickRate();
    else if (uses.isAddedToAStep()) // the step settles where step = (step + speed / rate) / rate
        units.scale = 1 / (uses.tickRate() - 1);
    else if (!uses.has("move_?and_?slide") && // which counts in seconds, so any step beside it is a dash
             (uses.isPerTick("STEP") || uses.throughVariables().isPerTick("STEP")))
        units.scale = uses.tickRate();
    return true;
}

/// The plain "speed" of a BulletSpawner that moves nothing is that of its shots, and not of its ship.
bool isASpawnersSpeed(const QString& words, const GameScript& script)
{
    return words == u"speed" && !script.moves() && nameHas(script.name(), shotWords) &&
           !nameHas(script.name(), shipWords);
}

std::string scaleText(double scale)
{
    if (scale == 1)
        return {};
    const double inRadians = scale * radiansPerDegree;
    if (std::abs(inRadians - std::round(inRadians)) < 1e-9 && inRadians > 0.5)
        return " * 180 / pi" + scaleText(std::round(inRadians));
    return scale < 1 ? " / " + numberText(std::round(1 / scale)) : " * " + numberText(scale);
}

std::string factorText(double factor)
{
    if (factor == 1)
        return {};
    const double divisor = roundToDigits(1 / factor, 12);
    return divisor > 1 && divisor == std::round(divisor) ? " / " + numberText(divisor)
                                                         : " * " + numberText(roundToDigits(factor, 12));
}

} // namespace

std::string FieldUnits::formulaFor(const std::string& field) const
{
    std::string formula = isReciprocal ? numberText(scale) + " / " + field : field + scaleText(scale);
    return formula.append(factorText(factor))
        .append(multiplier.empty() ? "" : " * or(" + multiplier + ", 1)")
        .append(isPerMass ? " * @mass" : "")
        .append(isOverSpeed ? " / @speed" : "")
        .append(isOverShotsMass ? " / or(m_Mass, 1)" : "");
}

bool isASteadySpin(std::string_view field, const GameScript& script, const Game& game)
{
    const FieldUses uses = FieldUses(field, script, game).without(stopOrReversal);
    return (uses.count() == 1 || (uses.count() == 2 && drawsWhichWayToTurn(script.code()))) &&
           uses.allHave(
               R"(^[\w .]*?(?:[-+] =|rotate \() (?>(?:NAME|DELTA|deg_?(?:to_|2)rad|(?:new )?Vector3(?: \. \w+)?|-?[\d.]+f?|[-*(),;]) )++$)");
}

bool isDeadField(const GameField& field, const GameScript* script, const Game& game)
{
    if (script == nullptr || field.address.empty())
        return false;
    return isUnitys(*script, game) ? FieldUses(declaredName(field.name), *script, game).count() == 0
                                   : isUnreadInAResource(field.name, *script, game);
}

double tickRateOf(const GameScript& script, const Game& game)
{
    return isUnitys(script, game) ? unitysTickRate : usualTickRate;
}

FieldUnits inFrames(FieldUnits units, const ParameterSpec& spec, const KnownField& field)
{
    constexpr double mostRadians = 0.5; // that anything turns in a frame
    const std::string_view unit = spec.unit;
    const std::string_view name = spec.name();
    double scale = 0;
    if (name == "thrust" || name == "brake" || name == "turn_acceleration")
        scale = usualTickRate * usualTickRate;
    else if (name == "turn_rate")
        scale =
            std::ranges::max(field.values) < mostRadians ? usualTickRate / radiansPerDegree : usualTickRate;
    else if (unit == "s" && !units.isOverSpeed)
        scale = 1 / usualTickRate;
    else if (unit.ends_with("/s") && (name != "fire_rate" || units.isReciprocal))
        scale = usualTickRate;
    if (scale != 0)
        std::tie(units.scale, units.isSure) = std::pair(scale, false);
    return units;
}

std::optional<FieldUnits> unitsOf(const Suggestion& suggested, const KnownField& field,
                                  const GameScript* script, const Game& game)
{
    const Link& link = suggested.link;
    FieldUnits units{link.scale,      link.reciprocal, link.perMass,
                     link.timesSpeed, false,           suggested.isSure || link.timesSpeed};
    const std::string_view name = link.parameter.spec().name();
    const QString words = wordsOf(field.sample.name);
    if (name == "fire_rate" && hasWord(words, "rpm minute"))
        return FieldUnits{.scale = 1.0 / 60};
    if (script == nullptr)
        return units;

    // Both engines count in seconds, so a long time is meant unless it is absurd.
    constexpr double longestSeconds = 100;
    const double value = std::ranges::max(field.values);
    const bool isTime = link.reciprocal || link.parameter.spec().unit == std::string_view("s");
    if (isTime && !suggested.isSure && link.scale != 1 && value < longestSeconds)
        units = {.isReciprocal = link.reciprocal};

    const FieldUses uses(field.sample.name, *script, game);
    if (name == "max_speed" &&
        uses.allHave(R"((?:Add(?:Relative)?Force|(?:apply|add)_?(?:central_?)?force) \()")) {
        judgeThrust(units, uses);
        units.isAThrust = true;
        return units;
    }
    if (name == "max_speed" && isASpawnersSpeed(words, *script))
        return std::nullopt;
    const bool isASpeed = name == "max_speed" || name == "muzzle_velocity" || name == "speed";
    if (name == "fire_rate" && !uses.isAFirstDelay())
        judgeCadence(units, uses, field);
    else if (name == "spread" && !uses.isUnity() && uses.has("rotat") &&
             !uses.has("deg_?(to_|2)rad|_degrees") && value < 1)
        units.scale = 1 / radiansPerDegree;
    else if (name == "fire_rate" || name == "brake" || (units.isOverSpeed && uses.isASensorsRange()) ||
             (name == "pellets" && uses.has("NAME - [-=]")) || // a count of what is left
             (name == "drag" && uses.has(R"(\* = NAME|pow|move_?toward)")) ||
             (name == "thrust" && !judgeThrust(units, uses)) ||
             (isASpeed && !judgeSpeed(units, uses, name != "max_speed")) ||
             (link.parameter.spec().key == "ship.turn_rate" && turnsOnlyAGun(uses)) ||
             (name == "turn_rate" && !judgeTurning(units, uses, value)))
        return std::nullopt;
    return units;
}

} // namespace driftlab
