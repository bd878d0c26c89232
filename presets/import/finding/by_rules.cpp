#include "import/finding/found_roster.h"

#include "model/limits.h"

namespace driftlab {
namespace {

bool isFrom(const GameThing& thing, const std::string& list)
{
    for (const GameThing* each = &thing; each != nullptr; each = each->parent)
        if (isSameName(each->list, list))
            return true;
    return false;
}

bool hasNumbers(const GameNode& node)
{
    return std::ranges::any_of(node.values, [](const GameValue& value) { return value.number.has_value(); });
}

/// One weapon that a ship carries, and the slot that it gets.
struct Fitting {
    std::size_t weapon = 0;
    const GameNode* holder = nullptr; ///< of the value that names it
    std::string_view key;             ///< of that value
    const GameNode* slot = nullptr;
};

class RuleFinder {
public:
    RuleFinder(const Game& game, const ImportRecipe& recipe) : m_game(&game), m_recipe(&recipe) {}

    FoundRoster run(const JobContext& job)
    {
        std::vector<const GameThing*> shipThings;
        for (const GameThing* thing : m_game->things()) {
            job.throwIfCancelled();
            if (thing->isAbstract)
                continue;
            if (applies(Role::Ship, *thing))
                shipThings.push_back(thing);
            else if (const std::optional<Role> role = weaponRoleOf(*thing))
                add(*role, *thing);
        }
        m_ships.insert(shipThings.begin(), shipThings.end());
        std::vector<Found> ships;
        for (const GameThing* thing : shipThings) {
            job.throwIfCancelled();
            ships.push_back(shipOf(*thing));
        }
        std::ranges::move(ships, std::back_inserter(m_roster));
        finishRoster(m_roster);
        return std::move(m_roster);
    }

private:
    bool applies(Role role, const GameThing& thing) const
    {
        const auto rules = rulesFor(*m_recipe, role, thing, {m_game, {&thing.root}});
        return std::ranges::any_of(rules, [](const RecipeRule* rule) { return !rule->from.empty(); });
    }

    std::optional<Role> weaponRoleOf(const GameThing& thing) const
    {
        for (const RecipeRule& rule : m_recipe->rules)
            if (isWeapon(rule.makes) && isFrom(thing, rule.from) &&
                (rule.where.empty() || FieldFormula(rule.where).holdsFor({m_game, {&thing.root}})))
                return rule.makes;
        return std::nullopt;
    }

    std::size_t add(Role role, const GameThing& thing)
    {
        const auto [place, isNew] = m_places.try_emplace(&thing, m_roster.size());
        if (isNew)
            m_roster.push_back({role, thing.id, thing.name, &thing, true, thing.root});
        return place->second;
    }

    Found shipOf(const GameThing& thing)
    {
        Found ship{Role::Ship, thing.id, thing.name, &thing, true, thing.root};
        std::vector<Fitting> fittings;
        const auto isInAList = [this](std::string_view name) {
            return std::ranges::any_of(m_recipe->carries,
                                       [name](const std::string& list) { return isSameName(list, name); });
        };
        const std::function<void(const GameNode&, bool)> visit = [&](const GameNode& node, bool isListed) {
            for (const GameValue& value : node.values)
                if (isListed || isInAList(value.name))
                    carry(value, node, ship, fittings);
            for (const GameNode& child : node.children)
                visit(child, isListed || isInAList(child.name));
        };
        visit(thing.root, false);
        if (applies(Role::Part, thing)) { // its own bonuses, which act on what its parts add too
            ship.parts.push_back(m_roster.size());
            m_roster.push_back(
                {Role::Part, thing.id + " bonus", thing.name + " +", &thing, false, thing.root});
        }
        fit(fittings, ship);
        return ship;
    }

    void carry(const GameValue& value, const GameNode& node, Found& ship, std::vector<Fitting>& fittings)
    {
        const bool hasPartRules = std::ranges::count(m_recipe->rules, Role::Part, &RecipeRule::makes) > 0;
        const auto isEquipment = [this](const GameThing& thing) {
            return !m_ships.contains(&thing) &&
                   std::ranges::any_of(m_recipe->rules,
                                       [&](const RecipeRule& rule) { return isFrom(thing, rule.from); });
        };
        std::vector<NamedThing> named = thingsNamedBy(value, node, true, *m_game, isEquipment);
        // In a slot, only the value that has the slot's own name is meant as what it holds.
        const bool isASlot = node.isItem || node.value(node.name) != nullptr || node.value("size") != nullptr;
        const bool isMeantAsOne = value.name == node.name || !isASlot;
        if (isMeantAsOne && (named.empty() ? value.number.has_value() : named.front().thing == nullptr))
            ship.unresolved.push_back(value);
        for (const auto& [thing, count] : named) {
            if (thing == nullptr)
                continue;
            const auto place = m_places.find(thing);
            const auto copies =
                static_cast<std::size_t>(std::clamp(count, 0.0, static_cast<double>(limits::mounts)));
            const bool isPart = hasPartRules && applies(Role::Part, *thing);
            if (isPart)
                ship.parts.insert(ship.parts.end(), copies, add(Role::Part, *thing));
            else if (place != m_places.end())
                fittings.insert(fittings.end(), copies, {place->second, &node, value.name});
            if (isPart || !hasPartRules)
                ship.carried.push_back({&thing->root, count});
        }
    }

    /// A variant that only says what is in its slots has those of its base.
    std::vector<const GameNode*> slotsOf(const GameThing& ship) const
    {
        std::vector<const GameNode*> places;
        std::set<std::string> lists;
        for (const RecipeRule& rule : m_recipe->rules) {
            if (rule.makes != Role::Mount || !lists.insert(rule.from).second)
                continue;
            const std::size_t before = places.size();
            for (const GameThing* each = &ship; each != nullptr && places.size() == before;
                 each = each->parent)
                each->root.forEachNode([&](const GameNode& node) {
                    if (isSameName(node.name, rule.from) && hasNumbers(node))
                        places.push_back(&node);
                });
        }
        return places;
    }

    /// A weapon goes to the slot that it is listed in or for, else to one that names it, else to any that
    /// takes it.
    void fit(std::vector<Fitting>& fittings, Found& ship) const
    {
        const std::vector<const GameNode*> places = slotsOf(*ship.thing);
        std::vector<const GameNode*> free = places;
        const auto assign = [&](const auto& suits) {
            for (Fitting& fitting : fittings) {
                const auto slot = fitting.slot != nullptr
                                      ? free.end()
                                      : std::ranges::find_if(free, [&](const GameNode* each) {
                                            return suits(fitting, *each);
                                        });
                if (slot != free.end()) {
                    fitting.slot = *slot;
                    free.erase(slot);
                }
            }
        };
        assign([](const Fitting& fitting, const GameNode& slot) {
            return fitting.holder == &slot ||
                   (slot.value("id") != nullptr && slot.value("id")->text == fitting.key);
        });
        assign([this](const Fitting& fitting, const GameNode& slot) {
            return std::ranges::count(slot.values, m_roster[fitting.weapon].thing->id, &GameValue::text) > 0;
        });
        assign([this](const Fitting& fitting, const GameNode& slot) {
            const Found& weapon = m_roster[fitting.weapon];
            return !rulesFor(*m_recipe, Role::Mount, *weapon.thing, {m_game, {&slot, &weapon.view}}).empty();
        });
        std::ranges::stable_sort(fittings, {}, [&places](const Fitting& fitting) {
            return std::ranges::find(places, fitting.slot) - places.begin();
        });
        for (const Fitting& fitting : fittings)
            ship.mounts.push_back({fitting.weapon, fitting.slot != nullptr ? *fitting.slot : GameNode()});
    }

    const Game* m_game;
    const ImportRecipe* m_recipe;
    FoundRoster m_roster;
    std::set<const GameThing*> m_ships;
    std::map<const GameThing*, std::size_t> m_places; ///< of weapons and parts
};

} // namespace

std::vector<const RecipeRule*> rulesFor(const ImportRecipe& recipe, Role role, const GameThing& thing,
                                        const FormulaScope& scope)
{
    std::vector<const RecipeRule*> rules;
    for (const RecipeRule& rule : recipe.rules) {
        if (rule.makes != role)
            continue;
        const std::string& slot = scope.nodes.front()->name;
        const bool isOfTheList =
            rule.from.empty() ||
            (role == Role::Mount ? slot.empty() || isSameName(slot, rule.from) : isFrom(thing, rule.from));
        if (isOfTheList && (rule.where.empty() || FieldFormula(rule.where).holdsFor(scope)))
            rules.push_back(&rule);
    }
    return rules;
}

FoundRoster findByRules(const Game& game, const ImportRecipe& recipe, const JobContext& job)
{
    return RuleFinder(game, recipe).run(job);
}

} // namespace driftlab
