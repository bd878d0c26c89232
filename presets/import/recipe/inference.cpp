#include "import/recipe/inference.h"

#include "import/folder/scripts/script_arithmetic.h"
#include "import/recipe/field_candidates.h"
#include "import/recipe/field_usage.h"

namespace driftlab {
namespace {

/// A field whose meaning and units are settled.
struct JudgedField {
    const Candidate* candidate = nullptr;
    const ParameterSpec* spec = nullptr;
    FieldUnits units;
    bool isDrawn = false; ///< at random, from the range that it is the top of
};

/// Scripts work much out of a ship's health or a gun's ammunition that is only for show.
bool actsWhereItIsUsed(const ParameterSpec& spec)
{
    constexpr auto names =
        std::to_array<std::string_view>({"max_speed", "thrust", "turn_rate", "muzzle_velocity", "speed",
                                         "fire_rate", "interval", "damage", "lifetime"});
    return std::ranges::count(names, spec.name()) > 0;
}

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

bool firesInBursts(Role role)
{
    return role == Role::Gun || role == Role::Missile;
}

const ParameterSpec& reloadOf(Role weapon)
{
    return *findParameter(weapon == Role::Gun ? "gun.reload" : "missile.reload");
}

class Inference {
public:
    Inference(ImportRecipe& recipe, const FoundRoster& roster, const Game& game)
        : m_recipe(&recipe),
          m_roster(&roster),
          m_game(&game),
          m_candidates(roster),
          m_arithmetic(game.scripts())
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
    /// A game's data is in frames throughout if its guns' times are large whole numbers, and its speeds
    /// small. Engines' scripts count in seconds unless their code shows otherwise.
    bool countsInFrames()
    {
        constexpr double fastestShot = 50; // in a frame
        constexpr double longestTime = 5;  // s, that is still a usual delay or lifetime
        constexpr double mostFrames = 600;
        bool hasLongTimes = false;
        for (const Candidate* each : m_candidates.rankedFor(Role::Gun)) {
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
        std::vector<Candidate*> ranked = m_candidates.rankedFor(role);
        std::ranges::stable_partition(ranked, [this](const Candidate* each) {
            return !isDeadField(each->field.sample, each->script, *m_game);
        });
        std::ranges::stable_partition(
            ranked, [](const Candidate* each) { return !each->field.meaning.isLastResort; });
        std::vector<KnownField> fields;
        std::ranges::transform(ranked, std::back_inserter(fields), &Candidate::field);
        const std::vector<std::optional<Suggestion>> suggestions = suggestUnits(fields);
        std::vector<JudgedField> judged;
        for (std::size_t index = 0; index < ranked.size(); ++index) {
            const std::optional<Suggestion>& suggestion = suggestions[index];
            if (const std::optional<FieldUnits> units =
                    suggestion ? unitsOf(*suggestion, fields[index], ranked[index]->script, *m_game)
                               : std::nullopt) {
                const ParameterSpec& spec =
                    units->isAThrust ? *findParameter("ship.thrust") : suggestion->link.parameter.spec();
                judged.push_back({ranked[index], &spec,
                                  m_countsInFrames ? inFrames(*units, spec, fields[index]) : *units});
                followArithmetic(judged.back());
            }
        }
        for (const Candidate* each : ranked)
            if (firesInBursts(role) && each->isABurstsPeriod)
                mapBurstsPeriod(role, each->field.sample.path);
        for (JudgedField each : judged) {
            if (role == Role::Beam && each.spec->key == "gun.damage")
                mapRaysDamage(each, judged);
            map(role, each);
        }
    }

    /// It follows a random range, and a factor that is a number or a field. Any other arithmetic makes the
    /// formula a guess.
    void followArithmetic(JudgedField& judged)
    {
        const Candidate& candidate = *judged.candidate;
        const std::string& name = candidate.field.sample.name;
        const bool acts = actsWhereItIsUsed(*judged.spec);
        judged.isDrawn = (acts || judged.spec->key == "ship.hull") && candidate.lowerEnd.value != nullptr &&
                         m_arithmetic.drawsBetween(candidate.lowerEnd.value->name, name, candidate.script);
        if (!acts || judged.isDrawn)
            return;
        if (const std::optional<Alteration> alteration = m_arithmetic.alterationOf(
                name, candidate.script, candidate.field.values, candidate.scalingFields)) {
            judged.units.factor = alteration->factor.value_or(1);
            if (alteration->factor)
                judged.units.multiplier = alteration->multiplier.toStdString();
            judged.units.isSure = judged.units.isSure && alteration->factor.has_value();
        }
    }

    /// The reload is what a burst leaves of its period. Bursts that overlap make a steady stream.
    void mapBurstsPeriod(Role role, const std::string& period)
    {
        const auto [size, delay] = m_candidates.burstBeside(period);
        if (size.empty() || m_mentioned.contains(period))
            return;
        const std::string inBursts = " * (" + size + " > 1)";
        const std::string overlaps = " * (" + size + " * " + delay + " > " + period + ')';
        if (role == Role::Gun)
            add(*findParameter("gun.fire_rate"), {}, "1 / " + period + " * " + size + overlaps, inBursts);
        else
            add(*findParameter("missile.interval"), {}, period + " / " + size + overlaps, inBursts);
        add(reloadOf(role), {},
            "max(" + period + " - (" + size + " - 1) * " + delay + ", " + period + " / " + size + ')',
            inBursts);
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
        for (const auto& [rate, spec, units, isDrawn] : rates)
            if (spec->key == "gun.fire_rate" && (fire != RayFire::Never || rate->rayFire() != RayFire::Never))
                add(*findParameter("beam.damage"), {.isSure = false, .multiplier = "hits_per_shot"},
                    damage.candidate->field.sample.path + " * (" + units.formulaFor(rate->field.sample.path) +
                        ')');
        if (fire == RayFire::EachTick)
            damage.units.scale = tickRateOf(*damage.candidate->script, *m_game);
        else if (fire == RayFire::InPulses ||
                 damage.candidate->field.meaning.isLastResort) // only its use shows it, which is for one hit
            damage.units.isSure = false;
    }

    void map(Role role, const JudgedField& judged)
    {
        const Candidate& candidate = *judged.candidate;
        const ParameterSpec& suggested = *judged.spec;
        const FieldUnits& units = judged.units;
        const std::string& path = candidate.field.sample.path;
        std::string field = candidate.depth == 0 && m_candidates.isAnInnerName(path) ? '.' + path : path;
        if (judged.isDrawn)
            field = "((" + field + " + " + candidate.lowerEnd.name + ") / 2)";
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
        const std::string burst = firesInBursts(role) ? m_candidates.burstBeside(path).first : std::string();
        const std::string inBursts = " * (" + burst + " > 1)";
        if (adapted && (habit == FieldHabit::BurstDelay || habit == FieldHabit::BurstSize)) {
            if (!burst.empty())
                add(*adapted->first, adapted->second, field, inBursts);
        } else if (adapted) {
            add(*adapted->first, adapted->second, field);
            // Where shots come in bursts, the plain delay is the one between those.
            if (!burst.empty() && suggested.key == "gun.fire_rate")
                add(reloadOf(role), {.scale = 1 / units.scale, .isReciprocal = !units.isReciprocal}, field,
                    inBursts);
        }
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

    bool hasAcceleration()
    {
        return m_candidates.has(FieldHabit::Acceleration) ||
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
    FieldCandidates m_candidates;
    ScriptArithmetic m_arithmetic;
    std::set<std::string> m_mentioned;
    bool m_countsInFrames = false;
};

} // namespace

void inferFormulas(ImportRecipe& recipe, const FoundRoster& roster, const Game& game)
{
    Inference(recipe, roster, game).run();
}

} // namespace driftlab
