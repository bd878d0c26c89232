#include "import/finding/field_meanings.h"

#include <QRegularExpression>

#include <ranges>

namespace driftlab {
namespace {

/// Without the digits of "Sprite2D" or "gun1".
QString bareWordsOf(std::string_view name)
{
    static const QRegularExpression digits(QStringLiteral(R"(\d+( d\b)?)"));
    std::string spaced(name);
    std::ranges::replace_if(spaced, [](char mark) { return mark == '/' || mark == '.'; }, ' ');
    return wordsOf(spaced).remove(digits).simplified();
}

/// The engine's own properties are many, and only these say how a ship flies or fires.
bool isEnginesOwn(const GameValue& value, const GameNode& node)
{
    constexpr auto wanted =
        std::to_array<std::string_view>({"mass", "linear_damp", "wait_time", "collider radius", "m_Mass",
                                         "m_Drag", "m_LinearDrag", "m_LinearDamping"});
    if (node.type.empty() || std::ranges::count(wanted, value.name) > 0)
        return false;
    if (value.name == "rotation" || value.name == "angular_velocity")
        return !value.isDefault;
    if (value.name == "speed" && value.isDefault) // of a rigid body's velocity
        return false;
    return node.type != "MonoBehaviour" && node.script == nullptr && node.value("script") == nullptr;
}

/// A name such as "enemyBulletSpeed" or "healthPlayer", parted into whose value it is and which.
struct OwnedName {
    explicit OwnedName(std::string_view name) : rest(wordsWithoutUnit(name))
    {
        if (const QString first = rest.section(u' ', 0, 0); first != rest && hasWord(first, shipWords)) {
            owner = first;
            rest = rest.section(u' ', 1);
        } else if (const QString last = rest.section(u' ', -1);
                   last != rest && hasWord(last, "player enemy")) {
            owner = last;
            rest = rest.section(u' ', 0, -2);
        }
    }

    QString owner; ///< empty if it names none
    QString rest;
};

/// A timer has only its name to say what it times.
NameMeaning meaningOfTimer(const QString& label, Subject subject)
{
    const QString plain = QString(label).remove(QLatin1String("timer")).simplified();
    for (const QString& words : {plain + QLatin1String(" timer"), plain})
        if (const NameMeaning meaning = meaningOf(words, subject);
            meaning.parameter != nullptr &&
            (meaning.habit == FieldHabit::Delay || meaning.parameter->name() == "fire_rate" ||
             meaning.parameter->name() == "lifetime"))
            return {meaning.parameter,
                    meaning.parameter->name() == "fire_rate" ? FieldHabit::Delay : FieldHabit::Same, true};
    return {};
}

NameMeaning meaningInContext(std::string_view name, const NodeContext& context, Subject subject)
{
    QString words = wordsWithoutUnit(name);
    if (meaningOf(words, subject).parameter == nullptr)
        words = OwnedName(name).rest;
    if (name == "wait_time")
        return subject == Subject::Ship ? NameMeaning()
                                        : meaningOfTimer(bareWordsOf(context.node->name), subject);
    if (context.isOfAShield && subject == Subject::Ship)
        return meaningOf(hasWord(words, "shield") ? words : QLatin1String("shield ") + words, subject);
    if (const NameMeaning own = meaningOf(words, subject); own.parameter != nullptr)
        return own;
    if (context.isOfDamage && subject == Subject::Weapon && !words.contains(u' ') &&
        hasWord(words,
                "amount value base physical kinetic heat thermal piercing blunt slash explosive plasma hull"))
        return {findParameter("gun.damage"), FieldHabit::Same, true};
    // Among a ship's fields, "blaster cooldown" is the "cooldown" of a weapon.
    for (QString rest = words;
         subject != Subject::Ship &&
         hasWord(rest.section(u' ', 0, 0),
                 "blaster gun weapon cannon laser plasma bolt bullet projectile primary");) {
        rest = rest.section(u' ', 1);
        if (const NameMeaning meaning = meaningOf(rest, Subject::Weapon);
            meaning.parameter != nullptr && meaning.parameter->group() == "gun")
            return {meaning.parameter, meaning.habit};
    }
    // As in "Cooldown2Max", where a gun's number and an end of a range come with the name.
    static const QRegularExpression dressing(QStringLiteral(R"(\d+|\b(?:min|max)\b)"));
    if (const NameMeaning meaning = meaningOf(QString(words).remove(dressing).simplified(), subject);
        meaning.parameter != nullptr && meaning.parameter->key == "gun.fire_rate")
        return {meaning.parameter, meaning.habit, true, true};
    NameMeaning joined =
        context.label.empty()
            ? NameMeaning()
            : meaningOf(bareWordsOf(context.label).section(u' ', 0, 0) + u' ' + words, subject);
    joined.isLoose = true;
    return joined;
}

/// Such a Unity component is the thing itself, whatever it is called.
bool fliesItsObject(const GameNode& component)
{
    const auto isASpeed = [](const GameValue& value) {
        return meaningOf(wordsOf(value.name), Subject::Ship).parameter == findParameter("ship.max_speed");
    };
    return component.type == "MonoBehaviour" && component.script != nullptr && component.script->moves() &&
           std::ranges::any_of(component.values, isASpeed);
}

/// A script that serves several ships may move each by a speed of its own, as a FastRaider by "fastSpeed".
void keepSpeedNamedAfter(const QString& shipsWords, GameNode& node)
{
    const auto isItsOwn = [&shipsWords](const GameValue& value) {
        if (value.usedAs != "speed")
            return false;
        const QString word = wordsOf(value.name).remove(QLatin1String("speed")).trimmed();
        return !word.contains(u' ') && !word.isEmpty() && !hasWord(word, shipWords) &&
               hasWord(shipsWords, qPrintable(word));
    };
    if (std::ranges::any_of(node.values, isItsOwn))
        std::erase_if(node.values,
                      [&](const GameValue& value) { return value.usedAs == "speed" && !isItsOwn(value); });
}

} // namespace

bool isGamesOwn(const GameValue& value, const NodeContext& context)
{
    return !context.isDecoration && !isEnginesOwn(value, *context.node);
}

void dropOtherShipsValues(GameNode& node, std::string_view ship)
{
    const QString shipsWords = bareWordsOf(ship);
    const QString lastWord = shipsWords.section(u' ', -1);
    const bool isScenery = hasWord(lastWord, rockWords) || hasWord(lastWord, pickupWords);
    enum class Fit : std::uint8_t { Neither, BothEnemies, ByName };
    const auto fitOf = [&shipsWords](const QString& owner) {
        if (hasWord(shipsWords, qPrintable(owner)))
            return Fit::ByName;
        return owner != u"player" && !hasWord(shipsWords, "player") ? Fit::BothEnemies : Fit::Neither;
    };
    const auto mayHaveAnOwner = [](const GameValue& value) {
        return value.number && nameHas(value.name, shipWords);
    };
    std::map<QString, Fit> bestFits;
    for (const GameValue& value : node.values | std::views::filter(mayHaveAnOwner))
        if (const OwnedName name(value.name); !name.owner.isEmpty())
            bestFits[name.rest] = std::max(bestFits[name.rest], fitOf(name.owner));
    std::erase_if(node.values, [&](const GameValue& value) {
        if (!mayHaveAnOwner(value))
            return false;
        const OwnedName name(value.name);
        return !name.owner.isEmpty() && fitOf(name.owner) < (isScenery ? Fit::ByName : bestFits[name.rest]);
    });
    keepSpeedNamedAfter(shipsWords, node);
}

bool nameHas(std::string_view name, const char* words)
{
    constexpr std::size_t mostKept = 100'000;
    thread_local std::map<std::pair<const char*, std::string>, bool>
        known; // a game repeats few names very often
    if (known.size() > mostKept)
        known.clear();
    const auto [entry, isNew] = known.try_emplace({words, std::string(name)});
    if (isNew)
        entry->second = hasWord(bareWordsOf(name), words);
    return entry->second;
}

NodeContext::NodeContext(const NodeContext& parent, const GameNode& child, std::string_view name)
    : node(&child), label(child.type == "MonoBehaviour" && name == child.type ? std::string_view() : name)
{
    if (child.script != nullptr)
        label.append(" ").append(child.script->name());
    const bool saysShield =
        nameHas(label, "shield") && !nameHas(label, "health") && !(parent.isRoot && fliesItsObject(child));
    const bool saysDecoration = nameHas(label, "particle sound audio sfx music camera animation animator "
                                               "tween trail shake noise vfx effect ui hud label curve");
    // A bar mostly shows the health, but may also keep it.
    const bool isADisplay = nameHas(label, "bar") && (child.script == nullptr || !child.script->takesHits());
    const bool saysAside = isADisplay ||
                           nameHas(label, "dash boost afterburner dodge roll drop loot pickup magnet scroll "
                                          "aggro explosion flash melee radar warp") ||
                           (child.type.empty() && nameHas(label, "upgrade"));
    const bool isEnginesTable = child.type.empty() && parent.node->type != "MonoBehaviour" &&
                                !parent.node->type.empty() && name.starts_with("m_");
    isOfAShield = parent.isOfAShield || saysShield;
    isOfDamage = parent.isOfDamage || nameHas(label, "damage");
    isDecoration = parent.isDecoration || saysDecoration || isEnginesTable;
    isAside = parent.isAside || saysAside || isDecoration;
}

NameMeaning FieldMeanings::of(const GameValue& value, const NodeContext& context, Subject subject)
{
    if (!value.number || context.isAside || isEnginesOwn(value, *context.node))
        return {};
    NameMeaning meaning = ofName(value.name, context, subject);
    if (value.usedAs == burstSizeUse || value.usedAs == burstDelayUse || value.usedAs == burstPeriodUse) {
        const bool isLoose = meaning.parameter == nullptr || meaning.isLoose;
        meaning =
            subject == Subject::Ship ? NameMeaning() : meaningOf(wordsOf(value.usedAs), Subject::Weapon);
        meaning.isLoose = isLoose;
    } else if (meaning.parameter == nullptr && !value.usedAs.empty() &&
               ofName(value.name, context, subject == Subject::Ship ? Subject::ShipsWeapon : Subject::Ship)
                       .parameter == nullptr) {
        meaning = meaningOf(wordsOf(value.usedAs), subject);
        meaning.isLoose = meaning.isLastResort = true;
    }
    meaning.isLastResort = meaning.isLastResort || value.isBorrowed;
    return meaning;
}

NameMeaning FieldMeanings::ofName(std::string_view name, const NodeContext& context, Subject subject)
{
    std::string key(name);
    key.append("\n")
        .append(context.label)
        .append({'\n', static_cast<char>(subject), static_cast<char>(context.isOfAShield),
                 static_cast<char>(context.isOfDamage)});
    const auto [known, isNew] = m_known.try_emplace(std::move(key));
    if (isNew)
        known->second = meaningInContext(name, context, subject);
    return known->second;
}

} // namespace driftlab
