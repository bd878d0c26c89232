#include "import/game/designs.h"

#include "import/game/mount_places.h"
#include "import/game/ship_shape.h"
#include "import/game/stand_ins.h"
#include "links/suggestions.h"
#include "math/rounding.h"
#include "model/limits.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

bool isSameOrigin(const FoundValue& a, const FoundValue& b)
{
    return a.key == b.key && a.value == b.value && a.field == b.field && a.link == b.link;
}

/// A variant has its base's mounts only if it has all of them alike.
void markInherited(RowDesign& variant, const RowDesign& base)
{
    bool hasItsMounts = variant.mounts == base.mounts;
    for (FoundValue& value : variant.values) {
        const FoundValue* onBase = base.find(value.key);
        value.isInherited = onBase != nullptr && isSameOrigin(value, *onBase);
        hasItsMounts = hasItsMounts && (value.isInherited || value.key.spec().scope() != Scope::Mount);
    }
    for (FoundValue& value : variant.values)
        value.isInherited = value.isInherited && (hasItsMounts || value.key.spec().scope() != Scope::Mount);
}

/// Whether a weapon's scripts add some other velocity to a shot's.
bool addsShipsVelocity(const GameNode& weapon)
{
    static const QRegularExpression adds(
        QStringLiteral(
            R"((bullet|proj|shot|laser).*(velocity.* \+ |\+ .*velocity)|inherit\w*velocity|\+ .*(shooter|ship|owner|parent).*velocity)"),
        QRegularExpression::CaseInsensitiveOption);
    bool isAdded = false;
    weapon.forEachNode([&isAdded](const GameNode& node) {
        isAdded = isAdded || (node.script != nullptr && node.script->code().contains(adds));
    });
    return isAdded;
}

class Designer {
public:
    Designer(const FoundRoster& roster, const ImportRecipe& recipe, const Game& game)
        : m_roster(&roster), m_recipe(&recipe), m_game(&game), m_places(roster), m_designs(roster.size())
    {
    }

    std::vector<RowDesign> run(const JobContext& job)
    {
        const FoundRoster& roster = *m_roster;
        // A mass is needed for a thrust, and a speed, which may be a stand-in, for a lifetime.
        for (std::size_t place = 0; place < roster.size(); ++place) {
            job.throwIfCancelled();
            m_designs[place].role = roster[place].role;
            evaluateOwn(place, [](std::string_view name) { return name == "mass"; });
            evaluateOwn(place, [](std::string_view name) { return name != "mass" && name != "lifetime"; });
            followEngine(roster[place], m_designs[place]);
        }
        addStandIns(m_designs, roster, false);
        for (std::size_t place = 0; place < roster.size(); ++place)
            evaluateOwn(place, [](std::string_view name) { return name == "lifetime"; });
        addStandIns(m_designs, roster, true);
        for (std::size_t place = 0; place < roster.size(); ++place) {
            job.throwIfCancelled();
            fitOut(roster[place], m_designs[place]);
        }
        addSprites(job);
        for (std::size_t place = 0; place < roster.size(); ++place) {
            if (roster[place].isTemplate)
                m_designs[place].tags.emplace_back("template");
            if (const std::optional<std::size_t> base = roster[place].base) {
                m_designs[place].base = roster[*base].id;
                markInherited(m_designs[place], m_designs[*base]);
            }
        }
        return std::move(m_designs);
    }

private:
    void evaluateOwn(std::size_t place, bool (*isWanted)(std::string_view))
    {
        const Found& found = (*m_roster)[place];
        const GameNode picture = found.role == Role::Ship && !m_recipe->goesByStructure()
                                     ? spriteSizeOf(found, *m_game)
                                     : GameNode();
        const FormulaScope scope{m_game, {&found.view, &picture}, found.carried};
        evaluate(rulesFor(*m_recipe, found.role, *found.thing, scope), scope, 0, m_designs[place], isWanted);
    }

    void evaluate(const std::vector<const RecipeRule*>& rules, const FormulaScope& scope, std::uint32_t mount,
                  RowDesign& design, bool (*isWanted)(std::string_view))
    {
        std::set<const ParameterSpec*> done;
        for (const RecipeRule* rule : rules)
            for (const RecipeValue& value : rule->values)
                if (isWanted(value.spec->name()) && done.insert(value.spec).second)
                    if (std::optional<FoundValue> found =
                            firstOf(value, Key(*value.spec, {}, mount), scope, design))
                        design.values.push_back(std::move(*found));
    }

    std::optional<FoundValue> firstOf(const RecipeValue& value, const Key& key, const FormulaScope& scope,
                                      const RowDesign& design)
    {
        std::optional<FoundValue> zero;
        for (const std::string& formula : value.formulas) {
            if (const std::optional<double> chosen = valueOfKeyword(key.spec(), formula))
                return FoundValue{key, *chosen, formula};
            std::optional<FoundValue> found = valueBy(formula, key, scope, design);
            if (found && found->value != 0)
                return found;
            if (!zero)
                zero = std::move(found);
        }
        return zero;
    }

    std::optional<FoundValue> valueBy(const std::string& text, const Key& key, const FormulaScope& scope,
                                      const RowDesign& design)
    {
        const FieldFormula& formula = m_formulas.try_emplace(text, text).first->second;
        std::optional<BoundFormula> bound = formula.bind(scope);
        if (!bound)
            return std::nullopt;
        FoundValue found{key, bound->value * factorFor(formula, design), text};
        found.takeOriginOf(std::move(*bound));
        if (found.link && key.spec().key == "ship.drag" && found.field->defaultDamp) {
            found.link->defaultDamp = found.field->defaultDamp;
            found.link->offset += *found.field->defaultDamp;
            found.value += *found.field->defaultDamp;
        }
        if (!std::isfinite(found.value))
            return std::nullopt;
        found.value =
            found.link && found.link->pulled == found.value ? found.value : roundToDigits(found.value, 15);
        return key.spec().accepts(found.value) ? std::optional(std::move(found)) : std::nullopt;
    }

    static void give(RowDesign& design, const Key& key, double value)
    {
        if (design.find(key) == nullptr)
            design.values.push_back({key, key.spec().nearestValid(value)});
    }

    /// A body's drag brings its engine's law, and limits the speed unless something else does. A shot in an
    /// engine has only the velocity that a script gives it.
    void followEngine(const Found& found, RowDesign& design) const
    {
        if (const FoundValue* drag = design.find(Key("ship.drag"))) {
            const bool limitsSpeed = drag->value > 0 && design.valueOf("ship.thrust") > 0 &&
                                     design.find(Key("ship.thrust")) != nullptr;
            const bool isGodots = drag->formula.ends_with("linear_damp");
            if (const std::optional<DragLaw> law = isGodots                 ? DragLaw::Godot
                                                   : drag->field != nullptr ? dragLawOf(*drag->field)
                                                                            : std::nullopt)
                give(design, Key("ship.drag_law"), static_cast<double>(*law));
            if (limitsSpeed && design.find(Key("ship.max_speed")) == nullptr)
                give(design, Key("ship.limit_speed"), 0);
        }
        bool hasAScene = false;
        found.view.forEachNode([&hasAScene](const GameNode& node) {
            hasAScene = hasAScene || (node.isProjectile && node.source->isScene);
        });
        if (found.role == Role::Gun && hasAScene && m_recipe->goesByStructure() &&
            !addsShipsVelocity(found.view))
            give(design, Key("gun.inherit_velocity"), 0);
    }

    void fitOut(const Found& ship, RowDesign& design)
    {
        for (const std::size_t part : std::span(ship.parts).first(std::min(ship.parts.size(), limits::parts)))
            design.parts.push_back((*m_roster)[part].id);
        const std::vector<NodePose> poses = mountPosesOf(ship);
        for (std::uint32_t number = 0; number < std::min(ship.mounts.size(), limits::mounts); ++number) {
            const FoundMount& mount = ship.mounts[number];
            const Found& weapon = (*m_roster)[mount.weapon];
            design.mounts.push_back(weapon.id);
            const FormulaScope scope{m_game, {&mount.slot, &weapon.view}};
            evaluate(rulesFor(*m_recipe, Role::Mount, *weapon.thing, scope), scope, number, design,
                     [](std::string_view /*name*/) { return true; });
            if (mount.pose)
                for (FoundValue& value : m_places.valuesOf(ship, number, poses[number]))
                    if (design.find(value.key) == nullptr)
                        design.values.push_back(std::move(value));
            if (m_recipe->goesByStructure() && weapon.role != Role::Missile)
                give(design, Key("mounts.arc", {}, number), mount.isTurret ? 360 : 0);
        }
    }

    void addSprites(const JobContext& job)
    {
        std::map<SpriteSource, std::vector<RowDesign*>> users;
        for (std::size_t place = 0; place < m_designs.size(); ++place)
            if (const Found& ship = (*m_roster)[place]; ship.role == Role::Ship)
                if (const std::optional<SpriteSource> source = spriteOf(ship, *m_game))
                    users[*source].push_back(&m_designs[place]);
        const std::vector<std::pair<SpriteSource, std::vector<RowDesign*>>> sources(users.begin(),
                                                                                    users.end());
        job.quietly().forEachIndex(sources.size(), [&sources](std::size_t index) {
            const std::shared_ptr<const std::string> sprite = loadSprite(sources[index].first);
            for (RowDesign* design : sources[index].second)
                design->sprite = sprite;
        });
    }

    const FoundRoster* m_roster;
    const ImportRecipe* m_recipe;
    const Game* m_game;
    MountPlaces m_places;
    std::vector<RowDesign> m_designs;
    std::map<std::string, FieldFormula> m_formulas;
};

} // namespace

std::vector<RowDesign> designsOf(const FoundRoster& roster, const ImportRecipe& recipe, const Game& game,
                                 const JobContext& job)
{
    return Designer(roster, recipe, game).run(job);
}

double factorFor(const FieldFormula& formula, const RowDesign& design)
{
    const double speed = design.valueOf(design.role == Role::Gun ? "gun.muzzle_velocity" : "missile.speed");
    return (formula.isPerMass() ? design.valueOf("ship.mass") : 1) / (formula.isOverSpeed() ? speed : 1);
}

double totalOf(std::string_view row, const Found& ship, const RowDesign& design,
               std::span<const RowDesign> designs)
{
    const FoundValue* own = design.find(Key(row));
    double sum = own != nullptr ? own->value : 0;
    double factor = 1;
    for (const std::size_t part : ship.parts) {
        if (const FoundValue* added = designs[part].find(Key("add." + std::string(row))))
            sum += added->value;
        if (const FoundValue* times = designs[part].find(Key("times." + std::string(row))))
            factor *= times->value;
    }
    return sum * factor;
}

} // namespace driftlab
