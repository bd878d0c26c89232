#include "import/recipe/inference.h"

#include "import/finding/field_meanings.h"
#include "import/recipe/field_usage.h"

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

/// The qualified name of `minDelay` for `maxDelay`. Empty unless the node's script draws at random between
/// the two.
std::string lowerEndOf(const GameValue& top, const GameNode& node)
{
    const QString words = wordsOf(top.name);
    const QString wanted = QString(words).replace(QLatin1String("max"), QLatin1String("min"));
    const auto low = std::ranges::find_if(
        node.values, [&wanted](const GameValue& value) { return wordsOf(value.name) == wanted; });
    const bool isDrawn =
        node.script != nullptr && wanted != words && low != node.values.end() &&
        !node.script->usesOf(top.name).filter(QLatin1String("rand"), Qt::CaseInsensitive).isEmpty();
    return isDrawn ? qualifiedName(*low, node, false) : std::string();
}

std::string holderOf(const std::string& qualifiedName)
{
    return qualifiedName.substr(0, qualifiedName.rfind('.') + 1);
}

enum class Setter : std::uint8_t { Scene, OwnClass, BaseClass };

Setter setterOf(const GameValue& value, const GameNode& node)
{
    if (!value.isDefault)
        return Setter::Scene;
    return node.script == nullptr || value.file == &node.script->file() ? Setter::OwnClass
                                                                        : Setter::BaseClass;
}

/// One field of all the ships, or of all the weapons of a kind.
struct Candidate {
    KnownField field;
    const GameScript* script = nullptr;
    std::set<const void*> seen; ///< so that a default that many share counts once
    int depth = 0;
    bool isOfTheProjectile = false;
    std::string lowerEnd; ///< of the range that it is the top of, if its script draws from that at random
    Setter setter = Setter::BaseClass; ///< the nearest that any of its values has

    RayFire rayFire() const { return script == nullptr ? RayFire::Never : script->rayFire(); }

    /// The least is tried first: a weapon's own before its projectile's, a plain name before a loose one, a
    /// most before a present value, a delay that is said to be of firing before a mere cooldown, the
    /// outer before the inner, and a scene's before a class's before that of a base class. An effective range
    /// is last, since it mostly tells an enemy when to open fire.
    auto rank() const
    {
        const QString words = wordsOf(field.sample.name);
        const bool isOfBursts =
            field.meaning.habit == FieldHabit::BurstDelay || field.meaning.habit == FieldHabit::BurstSize;
        return std::tuple(field.meaning.isLastResort, !isOfBursts, hasWord(words, "effective"),
                          isOfTheProjectile, field.meaning.habit == FieldHabit::Range,
                          hasWord(words, "current"), field.meaning.isLoose && !hasWord(words, "max maximum"),
                          !hasWord(words, "max maximum top fire firing shoot shot"), depth, setter);
    }
};

/// A field whose meaning and units are settled.
struct JudgedField {
    const Candidate* candidate = nullptr;
    const ParameterSpec* spec = nullptr;
    FieldUnits units;
};

/// A gun's names serve the other kinds of weapon, where those have the same thing.
std::optional<std::pair<const ParameterSpec*, FieldUnits>> adaptedTo(Role role, const ParameterSpec& spec,
                                                                     FieldUnits units)
{
    std::string name(spec.name());
    if (role == Role::Part)
        name = "add." + std::string(spec.key);
    else if (roleOf(spec) == role)
        return std::pair(&spec, units);
    else if (spec.group() != "gun")
        return std::nullopt;
    if (role == Role::Missile && name == "fire_rate") {
        name = "interval";
        units.isReciprocal = !units.isReciprocal;
        units.scale = 1 / units.scale;
    } else if (role == Role::Missile && name == "muzzle_velocity") {
        name = "speed";
    } else if (role == Role::Beam && name == "lifetime" && std::exchange(units.isOverSpeed, false)) {
        name = "range";
    }
    const ParameterSpec* own = findParameter(
        role == Role::Part ? name : roleChoices[static_cast<std::size_t>(role)].keyword + ('.' + name));
    return own == nullptr ? std::nullopt : std::optional(std::pair(own, units));
}

class Inference {
public:
    Inference(ImportRecipe& recipe, const FoundRoster& roster, const Game& game)
        : m_recipe(&recipe), m_roster(&roster), m_game(&game)
    {
    }

    void run()
    {
        const ImportRecipe before = *m_recipe;
        m_countsInFrames = countsInFrames();
        for (const Role role : {Role::Ship, Role::Part, Role::Gun, Role::Missile, Role::Beam}) {
            m_mentioned = {before.ignored.begin(), before.ignored.end()};
            for (const RecipeRule& rule : before.rules)
                for (const RecipeValue& value : rule.makes == role ? rule.values : std::vector<RecipeValue>())
                    for (const std::string& formula : value.formulas)
                        std::ranges::copy(FieldFormula(formula).fields(),
                                          std::inserter(m_mentioned, m_mentioned.end()));
            infer(role);
        }
        if (std::ranges::count(before.rules, Role::Mount, &RecipeRule::makes) == 0)
            inferMounts();
    }

private:
    void gather(const NodeContext& context, Subject subject, int depth, bool isInTheProjectile)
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
                             meaning.parameter->key == "gun.fire_rate" ? lowerEndOf(value, node)
                                                                       : std::string()};
                candidate.field.sample.name = value.name;
                candidate.field.sample.path = name;
            }
            candidate.setter = std::min(candidate.setter, setterOf(value, node));
            if (value.number != 0.0 && candidate.seen.insert(value.field).second)
                candidate.field.values.push_back(value.number.value_or(0) * (value.factor < 0 ? -1 : 1));
        }
        for (const GameNode& child : node.children)
            gather(NodeContext(context, child, child.name), subject, depth + 1,
                   isInTheProjectile || child.isProjectile);
    }

    /// The fields of everything of that role, in the order in which to try them.
    std::vector<Candidate*> candidatesFor(Role role)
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
        std::ranges::stable_sort(ranked, {}, &Candidate::rank);
        if (role == Role::Missile) // a ship may hold its bullets' speed beside its rockets'
            std::ranges::stable_partition(ranked, [](const Candidate* each) {
                return each->field.meaning.parameter->group() == "missile";
            });
        takeArmourForHull(ranked, role);
        return ranked;
    }

    /// A game's data is in frames throughout if its guns' times are large whole numbers, and its speeds
    /// small. Engines' scripts count in seconds unless their code shows otherwise.
    bool countsInFrames()
    {
        constexpr double fastestShot = 50; // in a frame
        constexpr double longestTime = 5;  // s, that is still a usual delay or lifetime
        constexpr double mostFrames = 600;
        bool hasLongTimes = false;
        for (const Candidate* each : candidatesFor(Role::Gun)) {
            const KnownField& field = each->field;
            const std::string_view name = field.meaning.parameter->name();
            const double most = std::ranges::max(field.values);
            const bool isTime = field.meaning.habit == FieldHabit::Delay ||
                                (name == "lifetime" && field.meaning.habit == FieldHabit::Same);
            const bool isWhole =
                std::ranges::all_of(field.values, [](double value) { return value == std::floor(value); });
            if (each->script != nullptr || (name == "muzzle_velocity" && most > fastestShot) ||
                (isTime &&
                 (!isWhole || most > mostFrames || hasWord(wordsOf(field.sample.name), "ms second"))))
                return false;
            hasLongTimes = hasLongTimes || (isTime && std::ranges::min(field.values) >= longestTime);
        }
        return hasLongTimes;
    }

    void infer(Role role)
    {
        const std::vector<Candidate*> ranked = candidatesFor(role);
        std::vector<KnownField> fields;
        std::ranges::transform(ranked, std::back_inserter(fields), &Candidate::field);
        const std::vector<std::optional<Suggestion>> suggestions = suggestUnits(fields);
        std::vector<JudgedField> judged;
        for (std::size_t index = 0; index < ranked.size(); ++index) {
            const std::optional<Suggestion>& suggestion = suggestions[index];
            if (const std::optional<FieldUnits> units =
                    suggestion ? unitsOf(*suggestion, fields[index], ranked[index]->script, *m_game)
                               : std::nullopt) {
                const ParameterSpec& spec = suggestion->link.parameter.spec();
                judged.push_back({ranked[index], &spec,
                                  m_countsInFrames ? inFrames(*units, spec, fields[index]) : *units});
            }
        }
        for (JudgedField each : judged) {
            if (role == Role::Beam && each.spec->key == "gun.damage")
                mapRaysDamage(each, judged);
            map(role, *each.spec, each.units, *each.candidate);
        }
    }

    /// A ray's damage is mostly that of one hit, so a second's is that times the rate of its hits. This adds
    /// those products, and leaves `damage` with the units for a ray that has no rate.
    void mapRaysDamage(JudgedField& damage, std::vector<JudgedField> rates)
    {
        const RayFire fire = damage.candidate->rayFire();
        if (fire == RayFire::Steadily || m_mentioned.contains(damage.candidate->field.sample.path))
            return;
        std::ranges::stable_partition(rates, [](const JudgedField& each) {
            return nameHas(each.candidate->field.sample.name, "damage hit tick");
        });
        for (const auto& [rate, spec, units] : rates)
            if (spec->key == "gun.fire_rate" && (fire != RayFire::Never || rate->rayFire() != RayFire::Never))
                add(*findParameter("beam.damage"), {.isSure = false, .multiplier = "hits_per_shot"},
                    damage.candidate->field.sample.path + " * (" + units.formulaFor(rate->field.sample.path) +
                        ')');
        if (fire == RayFire::EachTick)
            damage.units.scale = tickRateOf(*damage.candidate->script, *m_game);
        else if (fire == RayFire::InPulses)
            damage.units.isSure = false;
    }

    /// A number of shots with a time between them, and another delay beside those, is a burst.
    static void takeCountsForBursts(std::span<Candidate* const> candidates)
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
            else if (meaning.habit == FieldHabit::Delay && hasWord(words, "between") &&
                     !hasWord(words, "burst"))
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

    /// Where ships have no other hit points beside it. Their parts then go by the same.
    void takeArmourForHull(std::span<Candidate* const> ranked, Role role)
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

    void map(Role role, const ParameterSpec& suggested, const FieldUnits& units, const Candidate& candidate)
    {
        const std::string& path = candidate.field.sample.path;
        std::string field = candidate.depth == 0 && m_innerNames.contains(path) ? '.' + path : path;
        if (!candidate.lowerEnd.empty())
            field = "((" + field + " + " + candidate.lowerEnd + ") / 2)";
        if (m_mentioned.contains(path) || m_mentioned.contains('.' + path))
            return;
        if (role == Role::Part && suggested.key == "ship.thrust" && units.isPerMass) {
            addAcceleration(units, field);
            return;
        }
        // A part's mass would slow a ship whose game gives its acceleration outright.
        if (role == Role::Part &&
            (suggested.key == "ship.radius" || (suggested.key == "ship.mass" && hasAcceleration())))
            return;
        const auto adapted = adaptedTo(role, suggested, units);
        const FieldHabit habit = candidate.field.meaning.habit;
        const std::string burst = role == Role::Gun ? burstSizeBeside(path) : std::string();
        const std::string inBursts = " * (" + burst + " > 1)";
        if (adapted && (habit == FieldHabit::BurstDelay || habit == FieldHabit::BurstSize)) {
            if (!burst.empty())
                add(*adapted->first, adapted->second, field, inBursts);
        } else if (adapted) {
            add(*adapted->first, adapted->second, field);
            // Where shots come in bursts, the plain delay is the one between those.
            if (!burst.empty() && suggested.key == "gun.fire_rate")
                add(*findParameter("gun.reload"),
                    {.scale = 1 / units.scale, .isReciprocal = !units.isReciprocal}, field, inBursts);
        }
    }

    /// The field that counts a burst's shots. Empty unless both that and the delay within a burst stand with
    /// the field at `path`.
    std::string burstSizeBeside(const std::string& path) const
    {
        std::map<FieldHabit, std::string> beside;
        for (const auto& [name, candidate] : m_candidates)
            if (holderOf(name) == holderOf(path) && !candidate.field.values.empty())
                beside[candidate.field.meaning.habit] = name;
        return beside.contains(FieldHabit::BurstDelay) ? beside[FieldHabit::BurstSize] : std::string();
    }

    void add(const ParameterSpec& spec, const FieldUnits& units, const std::string& field,
             const std::string& condition = {})
    {
        const std::string formula = units.formulaFor(field) + condition;
        if (!problemWithRecipeFormula(spec, formula).isEmpty())
            return;
        std::vector<std::string>& formulas = formulasOf(spec);
        // A plain number is an answer for what no field gives, and stays last.
        formulas.insert(
            std::ranges::find_if(formulas,
                                 [](const std::string& each) { return FieldFormula(each).fields().empty(); }),
            formula);
        if (!units.isSure)
            m_recipe->guesses.push_back(formula);
    }

    /// No part can add an acceleration, since that is a thrust over the ship's mass. So the ship sums them.
    void addAcceleration(const FieldUnits& units, const std::string& partsField)
    {
        std::vector<std::string>& formulas = formulasOf(*findParameter("ship.thrust"));
        if (std::ranges::any_of(formulas, [](const std::string& each) { return each.starts_with("sum("); }))
            return;
        const std::vector<std::string> own =
            FieldFormula(formulas.empty() ? partsField : formulas.front()).fields();
        formulas.insert(formulas.begin(), units.formulaFor("sum(" + (own.empty() ? partsField : own.front()) +
                                                           ", " + partsField + ')'));
    }

    bool has(FieldHabit habit) const
    {
        return std::ranges::any_of(m_candidates, [habit](const auto& entry) {
            return entry.second.field.meaning.habit == habit && !entry.second.field.values.empty();
        });
    }

    bool hasAcceleration()
    {
        return has(FieldHabit::Acceleration) ||
               std::ranges::any_of(formulasOf(*findParameter("ship.thrust")),
                                   [](const std::string& each) { return FieldFormula(each).isPerMass(); });
    }

    std::vector<std::string>& formulasOf(const ParameterSpec& spec)
    {
        std::vector<RecipeValue>& values = m_recipe->generalRule(roleOf(spec).value_or(Role::Ship)).values;
        const auto found = std::ranges::find(values, &spec, &RecipeValue::spec);
        return (found != values.end() ? *found : values.emplace_back(RecipeValue{&spec})).formulas;
    }

    /// Slots are taken to have x toward the nose.
    void inferMounts()
    {
        constexpr auto habits = std::to_array<std::pair<const char*, const char*>>(
            {{"mounts.position.0", "x position.1 pos.1 offset.1 location.1 locations.1"},
             {"mounts.position.1", "y position.2 pos.2 offset.2 location.2 locations.2"},
             {"mounts.angle", "angle facing direction"},
             {"mounts.arc", "arc firing_arc fire_arc turret_arc"}});
        for (const auto& [key, names] : habits) {
            for (const QByteArray& name : QByteArray(names).split(' ')) {
                const FieldFormula formula(name.toStdString());
                const auto hasIt = [&, isArc = key == habits.back().first](const FoundMount& mount) {
                    return formula.bind({m_game, {&mount.slot}}) ||
                           (isArc && formula.bind({m_game, {&(*m_roster)[mount.weapon].view}}));
                };
                if (std::ranges::any_of(*m_roster, [&](const Found& ship) {
                        return std::ranges::any_of(ship.mounts, hasIt);
                    }))
                    formulasOf(*findParameter(key)).push_back(name.toStdString());
            }
        }
    }

    ImportRecipe* m_recipe;
    const FoundRoster* m_roster;
    const Game* m_game;
    FieldMeanings m_meanings;
    std::map<std::string, Candidate> m_candidates;
    std::set<std::string> m_innerNames; ///< of numbers below the top that mean nothing there
    std::set<std::string> m_mentioned;
    bool m_isArmourHull = false;
    bool m_countsInFrames = false;
};

} // namespace

void inferFormulas(ImportRecipe& recipe, const FoundRoster& roster, const Game& game)
{
    Inference(recipe, roster, game).run();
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
