#include "links/suggestions.h"

#include "math/angles.h"

namespace driftlab {
namespace {

/// The names that a field is nested in, within its record.
std::string nestingAbove(const GamePlace& place)
{
    return place.path.substr(0, place.path.size() - std::min(place.path.size(), place.name.size()));
}

QString wordsAround(const GamePlace& place)
{
    std::string names = place.type + ' ' + nestingAbove(place);
    std::ranges::replace_if(
        names, [](char mark) { return std::string_view("./[(").find(mark) != std::string_view::npos; }, ' ');
    return wordsOf(names);
}

/// Whether the engine keeps in it how a body stands or spins at the start, which says nothing of its
/// handling.
bool isPose(const GameField& field, GameFileKind kind)
{
    if (kind == GameFileKind::Godot)
        return field.name == "rotation" || field.name == "angular_velocity";
    return kind == GameFileKind::Unity && field.name == "m_AngularVelocity";
}

/// One name among those that stand together, in one object or in all the records of a list.
struct Column {
    double middle()
    {
        std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
        return values[values.size() / 2];
    }

    const GameField* first = nullptr;
    std::vector<double> values;
    QString words;
    NameMeaning meaning;
    std::optional<Suggestion> suggestion;
};

/// Makes the suggestions for the fields that stand together.
class GroupJudge {
public:
    GroupJudge(std::map<std::string_view, Column>& columns, GameFileKind kind)
        : m_columns(&columns), m_kind(kind)
    {
    }

    void findMeanings(const GameReading& reading)
    {
        const GameField& first = *m_columns->begin()->second.first;
        if (isDecoration(first))
            return;
        for (auto& [name, column] : *m_columns) {
            column.words = wordsWithoutUnit(name);
            column.meaning = meaningOf(column.words);
        }
        if (const QString weapon = kindOfWeapon(first, reading); !weapon.isEmpty())
            for (auto& [name, column] : *m_columns)
                column.meaning = meaningInAWeapon(column, weapon);
    }

    void judgeUnits()
    {
        for (auto& [name, column] : *m_columns)
            if (column.meaning.parameter != nullptr)
                column.suggestion = judge(column);
    }

private:
    Column* beside(std::string_view key) const
    {
        for (auto& [name, column] : *m_columns)
            if (column.meaning.parameter != nullptr && column.meaning.parameter->key == key)
                return &column;
        return nullptr;
    }

    /// The word for it, or empty if these are no weapon's fields.
    QString kindOfWeapon(const GameField& field, const GameReading& reading) const
    {
        const QString around = wordsAround(field) + u' ' + wordsOf(reading.records[field.record].list);
        if (hasWord(around, "missile rocket torpedo"))
            return QStringLiteral("missile");
        if (hasWord(around, "beam"))
            return QStringLiteral("beam");
        const bool hasShips = beside("ship.thrust") != nullptr || beside("ship.max_speed") != nullptr ||
                              beside("ship.hull") != nullptr;
        const bool isNamedSo = hasWord(around, "bullet projectile gun weapon cannon turret");
        return isNamedSo || (beside("gun.damage") != nullptr && !hasShips) ? QStringLiteral("bullet")
                                                                           : QString();
    }

    static NameMeaning meaningInAWeapon(const Column& column, const QString& weapon)
    {
        if (const NameMeaning own = meaningOf(weapon + u' ' + column.words); own.parameter != nullptr)
            return own;
        const bool isOfAShip = column.meaning.parameter != nullptr &&
                               column.meaning.parameter->scope() == Scope::Ship &&
                               column.meaning.parameter->group() != "lock_on";
        return isOfAShip ? NameMeaning{} : column.meaning;
    }

    std::optional<Suggestion> judge(Column& column) const
    {
        const GameField& field = *column.first;
        const ParameterSpec& spec = *column.meaning.parameter;
        if (field.wholeness == Wholeness::MayBeAList || isPose(field, m_kind))
            return std::nullopt;

        const FieldHabit habit = column.meaning.habit;
        Suggestion suggestion{{.parameter = Key(spec),
                               .reciprocal = habit == FieldHabit::Delay || habit == FieldHabit::BurstDelay,
                               .perMass = habit == FieldHabit::Acceleration,
                               .timesSpeed = habit == FieldHabit::Range}};
        // A unit may be in brackets, which wordsOf() drops.
        const QString said = wordsOf(QByteArray::fromStdString(field.name)
                                         .replace('(', ' ')
                                         .replace('[', ' ')
                                         .replace('/', " per ")
                                         .toStdString());
        if (spec.key == "gun.fire_rate")
            judgeRate(suggestion, column);
        if (suggestion.link.reciprocal || suggestion.link.parameter.spec().unit == std::string_view("s"))
            judgeTime(suggestion, said, column.middle());
        if (std::string_view(spec.unit).starts_with("°"))
            judgeAngle(suggestion, said, column.middle());
        if (said.endsWith(QStringLiteral("per tick")) || said.endsWith(QStringLiteral("per frame")))
            suggestion.link.scale *= usualTickRate;
        else if (habit == FieldHabit::Acceleration)
            judgeAcceleration(suggestion, column.middle());
        judgeByNeighbours(suggestion, field);
        return suggestion;
    }

    void judgeRate(Suggestion& suggestion, Column& column) const
    {
        if (column.words.startsWith(QStringLiteral("reload")) && beside("gun.magazine") != nullptr) {
            suggestion.link = {.parameter = Key("gun.reload")};
        } else if (!suggestion.link.reciprocal && column.middle() > 0 && column.middle() < 1) {
            suggestion.link.reciprocal = true; // many games call the delay a rate
            suggestion.isSure = column.middle() <= 0.25;
        }
    }

    static void judgeTime(Suggestion& suggestion, const QString& said, double value)
    {
        if (suggestion.link.timesSpeed || hasWord(said, "second"))
            return;
        const double longest = suggestion.link.reciprocal ? 5 : 30; // s that it may plausibly be
        const bool saysFrames = hasWord(said, "frame tick");
        const bool saysMilliseconds = hasWord(said, "ms");
        if (!saysFrames && !saysMilliseconds && value <= longest)
            return;
        const double perSecond =
            saysMilliseconds || (!saysFrames && value > 20 * longest) ? 1000 : usualTickRate;
        suggestion.link.scale = suggestion.link.reciprocal ? perSecond : 1 / perSecond;
        suggestion.isSure = saysFrames || saysMilliseconds;
    }

    /// Nothing in a fight turns ten degrees a second.
    static void judgeAngle(Suggestion& suggestion, const QString& said, double value)
    {
        const bool isRate =
            suggestion.link.parameter.spec().name() == "turn_rate" && !said.contains(QStringLiteral(" per "));
        if (hasWord(said, "rad radian") ||
            (isRate && value > 0 && value <= 10 && !hasWord(said, "deg degree")))
            suggestion.link.scale = 1 / radiansPerDegree;
    }

    void judgeAcceleration(Suggestion& suggestion, double value) const
    {
        Column* topSpeed = beside("ship.max_speed");
        const double seconds = topSpeed != nullptr && value > 0 ? topSpeed->middle() / value : 0;
        if (seconds > 30) {
            suggestion.link.scale = usualTickRate;
            suggestion.isSure = seconds > 45 && seconds < 10 * usualTickRate;
        }
    }

    void judgeByNeighbours(Suggestion& suggestion, const GameField& field) const
    {
        const ParameterSpec& spec = suggestion.link.parameter.spec();
        if (spec.key == "ship.armour" && beside("ship.hull") == nullptr &&
            beside("ship.max_speed") != nullptr)
            suggestion.link.parameter = Key("ship.hull"); // a ship with no other hit points
        if (suggestion.link.timesSpeed)
            suggestion.isSure =
                beside(spec.group() == "gun" ? "gun.muzzle_velocity" : "missile.speed") != nullptr;

        if (spec.key == "ship.drag") {
            suggestion.link.defaultDamp = field.defaultDamp;
            suggestion.link.offset = field.defaultDamp.value_or(0);
        }
    }

    std::map<std::string_view, Column>* m_columns;
    GameFileKind m_kind;
};

} // namespace

bool isDecoration(const GamePlace& place)
{
    return hasWord(
        wordsAround(place),
        "particle gpuparticle cpuparticle sound audio sfx music camera light animation animator tween sprite "
        "renderer trail shake noise vfx effect joint ui hud label");
}

std::optional<DragLaw> dragLawOf(const GameField& field)
{
    if (field.name == "linear_damp")
        return DragLaw::Godot;
    if (!field.type.starts_with("Rigidbody") ||
        meaningOf(wordsOf(field.name)).parameter != findParameter("ship.drag"))
        return std::nullopt;
    return field.type == "Rigidbody2D" ? DragLaw::Unity2d : DragLaw::Unity3d;
}

std::vector<std::optional<Suggestion>> suggestLinks(const GameReading& reading, GameFileKind kind)
{
    using Group = std::map<std::string_view, Column>;
    std::map<std::tuple<std::string_view, std::string_view, std::string>, Group> groups;
    std::vector<const Column*> columns;
    columns.reserve(reading.fields.size());
    for (const GameField& field : reading.fields) {
        const std::string& holder = field.record > 0 ? reading.records[field.record].list : field.owner;
        Column& column = groups[{holder, field.type, nestingAbove(field)}][field.name];
        column.first = column.first != nullptr ? column.first : &field;
        column.values.push_back(field.value);
        columns.push_back(&column);
    }
    for (auto& [place, group] : groups) {
        GroupJudge judge(group, kind);
        judge.findMeanings(reading);
        judge.judgeUnits();
    }

    std::vector<std::optional<Suggestion>> suggestions;
    suggestions.reserve(columns.size());
    std::ranges::transform(columns, std::back_inserter(suggestions), &Column::suggestion);
    return suggestions;
}

std::vector<std::optional<Suggestion>> suggestUnits(std::span<const KnownField> fields)
{
    std::map<std::string_view, Column> columns;
    for (const KnownField& field : fields)
        columns[field.sample.path] = {&field.sample, field.values, wordsWithoutUnit(field.sample.name),
                                      field.meaning};
    GroupJudge(columns, GameFileKind::Sheet).judgeUnits();

    std::vector<std::optional<Suggestion>> suggestions;
    for (const KnownField& field : fields)
        suggestions.push_back(columns[field.sample.path].suggestion);
    return suggestions;
}

} // namespace driftlab
