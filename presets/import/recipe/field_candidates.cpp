#include "import/recipe/field_candidates.h"

#include "import/folder/scripts/script_arithmetic.h"

namespace driftlab {
namespace {

/// With its script's class, or else with its node's name or the engine's class.
std::string qualifiedName(const GameValue& value, const GameNode& node, bool isRoot)
{
    std::string name = identifierFor(value.name);
    if (value.name == "collider radius" || (isRoot && node.type.empty() && node.script == nullptr))
        return name;
    const bool goesByClass = node.script == nullptr && !node.type.empty() && value.name != "wait_time";
    const std::string_view holder = goesByClass ? node.type : labelOf(node);
    return holder.empty() ? name : identifierFor(holder) + '.' + name;
}

/// The `minDelay` beside a `maxDelay`. A range that starts below 0 is of directions, and has none.
NamedValue lowerEndOf(const GameValue& top, const GameNode& node, bool isRoot)
{
    const QString words = wordsOf(top.name);
    const QString wanted = QString(words).replace(QLatin1String("max"), QLatin1String("min"));
    if (wanted == words)
        return {};
    const auto low = std::ranges::find_if(node.values, [&wanted](const GameValue& value) {
        return value.number >= 0.0 && wordsOf(value.name) == wanted;
    });
    return low != node.values.end() ? NamedValue{qualifiedName(*low, node, isRoot), &*low} : NamedValue();
}

std::string holderOf(const std::string& qualifiedName)
{
    return qualifiedName.substr(0, qualifiedName.rfind('.') + 1);
}

Candidate::Setter setterOf(const GameValue& value, const GameNode& node)
{
    using enum Candidate::Setter;
    if (!value.isDefault)
        return Scene;
    return node.script == nullptr || value.file == &node.script->file() ? OwnClass : BaseClass;
}

/// The least is tried first: a weapon's own before its projectile's, a plain name before a loose one, a most
/// before a present value, a delay that is said to be of firing before a mere cooldown, the outer before the
/// inner, and a scene's before a class's before that of a base class. An effective range is last, since it
/// mostly tells an enemy when to open fire.
auto rankOfCandidate(const Candidate* candidate)
{
    const NameMeaning& meaning = candidate->field.meaning;
    const QString words = wordsOf(candidate->field.sample.name);
    const bool isOfBursts = meaning.habit == FieldHabit::BurstDelay || meaning.habit == FieldHabit::BurstSize;
    return std::tuple(meaning.isLastResort, !isOfBursts, hasWord(words, "effective"),
                      candidate->isOfTheProjectile, meaning.habit == FieldHabit::Range,
                      hasWord(words, "current"), meaning.isLoose && !hasWord(words, "max maximum"),
                      !hasWord(words, "max maximum top fire firing shoot shot"), candidate->depth,
                      candidate->setter);
}

/// A number of shots with a time between them, and another delay beside those, is a burst.
void takeCountsForBursts(std::span<Candidate* const> candidates)
{
    struct Trio {
        NameMeaning* count = nullptr;
        NameMeaning* between = nullptr;
        bool hasPause = false;
    };
    std::map<std::string, Trio> trios;
    for (Candidate* each : candidates) {
        Trio& trio = trios[holderOf(each->field.sample.path)];
        NameMeaning& meaning = each->field.meaning;
        const QString words = wordsOf(each->field.sample.name);
        if (meaning.parameter->key == "gun.pellets" && !hasWord(words, "per pellet"))
            trio.count = &meaning;
        else if (meaning.habit == FieldHabit::Delay && hasWord(words, "between") && !hasWord(words, "burst"))
            trio.between = &meaning;
        else if (meaning.habit == FieldHabit::Delay)
            trio.hasPause = true;
    }
    for (const auto& [holder, trio] : trios) {
        if (trio.count != nullptr && trio.between != nullptr && trio.hasPause) {
            *trio.count = {findParameter("gun.magazine"), FieldHabit::BurstSize};
            trio.between->habit = FieldHabit::BurstDelay;
        }
    }
}

/// A resource holds no running timer. So if it has a rate of fire and a delay too, the delay refills its
/// ammunition.
void takeAmmoForMagazines(std::span<Candidate* const> candidates)
{
    struct Fields {
        NameMeaning* ammo = nullptr;
        NameMeaning* delay = nullptr;
        bool hasRate = false;
        bool hasMagazine = false;
    };
    std::map<const GameScript*, Fields> byClass;
    for (Candidate* each : candidates) {
        if (each->script == nullptr || each->script->baseName() != "Resource")
            continue;
        Fields& fields = byClass[each->script];
        NameMeaning& meaning = each->field.meaning;
        if (meaning.parameter->key == "gun.ammo")
            fields.ammo = &meaning;
        else if (meaning.parameter->key == "gun.fire_rate" && meaning.habit == FieldHabit::Delay)
            fields.delay = &meaning;
        else if (meaning.parameter->key == "gun.fire_rate" && meaning.habit == FieldHabit::Same)
            fields.hasRate = true;
        else if (meaning.parameter->key == "gun.magazine")
            fields.hasMagazine = true;
    }
    for (const auto& [script, fields] : byClass) {
        if (fields.ammo != nullptr && fields.delay != nullptr && fields.hasRate && !fields.hasMagazine) {
            *fields.ammo = {findParameter("gun.magazine")};
            *fields.delay = {findParameter("gun.reload")};
        }
    }
}

} // namespace

void FieldCandidates::gather(const NodeContext& context, Subject subject, int depth, bool isInTheProjectile)
{
    const GameNode& node = *context.node;
    for (const GameValue& value : node.values) {
        const NameMeaning meaning = m_meanings.of(value, context, subject);
        if (meaning.parameter == nullptr && depth > 0 && value.number)
            m_innerNames.insert(identifierFor(value.name));
        if (meaning.parameter == nullptr || meaning.parameter->scope() == Scope::Mount)
            continue;
        const std::string name = qualifiedName(value, node, depth == 0);
        const auto [entry, isNew] = m_candidates.try_emplace(name);
        Candidate& candidate = entry->second;
        if (isNew) {
            candidate = {{value.field != nullptr ? *value.field : GameField(), meaning},
                         node.script,
                         {},
                         depth,
                         isInTheProjectile,
                         lowerEndOf(value, node, depth == 0)};
            candidate.field.sample.name = value.name;
            candidate.field.sample.path = name;
            candidate.isABurstsPeriod = value.usedAs == burstPeriodUse;
        }
        if (node.script != nullptr)
            candidate.scalingFields += scalingFieldsOf(node);
        candidate.setter = std::min(candidate.setter, setterOf(value, node));
        if (value.number != 0.0 && candidate.seen.insert(value.field).second)
            candidate.field.values.push_back(value.number.value_or(0) * (value.factor < 0 ? -1 : 1));
    }
    for (const GameNode& child : node.children)
        gather(NodeContext(context, child, child.name), subject, depth + 1,
               isInTheProjectile || child.isProjectile);
}

std::vector<Candidate*> FieldCandidates::rankedFor(Role role)
{
    m_candidates.clear();
    m_innerNames.clear();
    for (const Found& each : *m_roster)
        if (each.role == role)
            gather(NodeContext(each.view), isWeapon(role) ? Subject::Weapon : Subject::Ship, 0, false);
    std::vector<Candidate*> ranked;
    for (auto& [name, candidate] : m_candidates)
        if (!candidate.field.values.empty())
            ranked.push_back(&candidate);
    takeCountsForBursts(ranked);
    takeAmmoForMagazines(ranked);
    std::ranges::stable_sort(ranked, {}, rankOfCandidate);
    if (role == Role::Missile) // a ship may hold its bullets' speed beside its rockets'
        std::ranges::stable_partition(ranked, [](const Candidate* each) {
            return each->field.meaning.parameter->group() == "missile";
        });
    takeArmourForHull(ranked, role);
    return ranked;
}

/// Where ships have no other hit points beside it. Their parts then go by the same.
void FieldCandidates::takeArmourForHull(std::span<Candidate* const> ranked, Role role)
{
    const auto depthOf = [ranked](std::string_view key) {
        int depth = std::numeric_limits<int>::max();
        for (const Candidate* each : ranked)
            depth = each->field.meaning.parameter->key == key ? std::min(depth, each->depth) : depth;
        return depth;
    };
    if (role == Role::Ship)
        m_isArmourHull = depthOf("ship.armour") < depthOf("ship.hull");
    for (Candidate* each : ranked)
        if (m_isArmourHull && each->field.meaning.parameter->key == "ship.armour")
            each->field.meaning.parameter = findParameter("ship.hull");
}

bool FieldCandidates::has(FieldHabit habit) const
{
    return std::ranges::any_of(m_candidates, [habit](const auto& entry) {
        return entry.second.field.meaning.habit == habit && !entry.second.field.values.empty();
    });
}

std::pair<std::string, std::string> FieldCandidates::burstBeside(const std::string& path) const
{
    std::map<FieldHabit, std::string> beside;
    for (const auto& [name, candidate] : m_candidates)
        if (holderOf(name) == holderOf(path) && !candidate.field.values.empty())
            beside[candidate.field.meaning.habit] = name;
    if (!beside.contains(FieldHabit::BurstSize) || !beside.contains(FieldHabit::BurstDelay))
        return {};
    return {beside[FieldHabit::BurstSize], beside[FieldHabit::BurstDelay]};
}

std::vector<NamedValue> namedValuesOf(const GameNode& view)
{
    std::vector<NamedValue> named;
    const std::function<void(const NodeContext&)> visit = [&](const NodeContext& context) {
        for (const GameValue& value : context.node->values)
            if (value.number && isGamesOwn(value, context))
                named.push_back({qualifiedName(value, *context.node, context.node == &view), &value});
        for (const GameNode& child : context.node->children)
            visit(NodeContext(context, child, child.name));
    };
    visit(NodeContext(view));
    return named;
}

} // namespace driftlab
