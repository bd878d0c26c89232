#include "import/finding/found_roster.h"

#include "formats/text/wording.h"
#include "import/finding/field_meanings.h"
#include "import/loadout.h"
#include "import/weapon_names.h"
#include "links/readers/value_tree.h"
#include "model/limits.h"

namespace driftlab {
namespace {

bool isAmongNames(std::string_view name, std::initializer_list<std::string_view> names)
{
    return std::ranges::any_of(names, [name](std::string_view each) { return isSameName(each, name); });
}

double countIn(const GameNode& item)
{
    for (const GameValue& value : item.values)
        if (value.number && item.isItem && isAmongNames(value.name, {"count", "quantity", "qty", "amount"}))
            return *value.number;
    return 1;
}

/// Outside a list of equipment, only the very spelling counts. Every table has a row 3, so a number must be
/// in such a list, and be a weapon's.
const GameThing* thingCalled(std::string_view name, bool isListed, const Game& game,
                             const std::function<bool(const GameThing&)>& canBeCarried)
{
    const bool isANumber = isAllDigits(std::string(name));
    for (const GameThing* thing : game.named(name))
        if ((isANumber ? isListed && nameHas(thing->list, weaponWords)
                       : isListed || thing->id == name || thing->name == name) &&
            canBeCarried(*thing))
            return thing;
    return nullptr;
}

/// A hull that has loadouts is not flown bare. The plainest of them takes its name, and the others are
/// variants of that. Returns which ship stands for each thing.
std::map<const GameThing*, const GameThing*> settleLoadouts(FoundRoster& roster)
{
    std::map<const GameThing*, Found*> plainest;
    const auto isStandard = [](const Found& ship) {
        return lowerCase(ship.id).find("standard") != std::string::npos;
    };
    for (Found& ship : roster) {
        if (ship.role != Role::Ship || !ship.thing->isLoadout)
            continue;
        ship.name = ship.thing->parent->name + ' ' + ship.name;
        if (Found*& best = plainest[ship.thing->parent];
            best == nullptr || (isStandard(ship) && !isStandard(*best)))
            best = &ship;
    }
    std::map<const GameThing*, const GameThing*> standsFor;
    for (const auto& [hull, ship] : plainest) {
        std::tie(ship->id, ship->name) = std::pair(hull->id, hull->name);
        standsFor[hull] = ship->thing;
    }
    // Ships come after all that they refer to, so this changes no place.
    std::erase_if(
        roster, [&](const Found& each) { return each.role == Role::Ship && standsFor.contains(each.thing); });
    return standsFor;
}

} // namespace

RecipeThing recipeThingOf(const GameThing& thing, const std::string& node)
{
    return {thing.file->path.toStdString(), node.empty() ? thing.id : node};
}

RecipeThing recipeThingOf(const Found& ship)
{
    return recipeThingOf(*ship.thing, ship.isWholeThing ? std::string() : ship.name);
}

std::vector<NamedThing> thingsNamedBy(const GameValue& value, const GameNode& node, bool isListed,
                                      const Game& game,
                                      const std::function<bool(const GameThing&)>& canBeCarried)
{
    const auto find = [&](std::string_view name) { return thingCalled(name, isListed, game, canBeCarried); };
    if (value.number) {
        if (const GameThing* thing = isListed ? find(value.name) : nullptr)
            return {{thing, *value.number}};
        const GameThing* thing = isAmongNames(value.name, {"weapon", "weapons", "weapon_id", "gun", "guns"})
                                     ? find(numberText(*value.number))
                                     : nullptr;
        return thing == nullptr ? std::vector<NamedThing>() : std::vector<NamedThing>{{thing, countIn(node)}};
    }
    const bool describes = isAmongNames(value.name, {"type", "class", "kind", "category", "size", "mount",
                                                     "mode", "tags", "id", "name", "key"});
    if (value.text.empty() || std::ranges::count(parentKeys, value.name) > 0 || (describes && !isListed))
        return {};
    if (const GameThing* thing = find(value.text);
        thing != nullptr && (!describes || thing->id == value.text || thing->name == value.text))
        return {{thing, countIn(node)}};
    if (describes || !isListed)
        return {};
    std::vector<NamedThing> named;
    const auto isKnown = [&find](const QString& name) { return find(name.toStdString()) != nullptr; };
    for (const auto& [name, count] : parseLoadout(QString::fromUtf8(QByteArrayView(value.text)), isKnown))
        named.push_back({find(name), std::min(count, static_cast<double>(limits::mounts))});
    return named;
}

const GameNode* slotCalled(std::string_view id, const GameNode& ship)
{
    const GameNode* slot = nullptr;
    ship.forEachNode([&](const GameNode& node) {
        if (const GameValue* own = node.isItem && slot == nullptr ? node.value("id") : nullptr;
            own != nullptr && own->text == id)
            slot = &node;
    });
    return slot;
}

void finishRoster(FoundRoster& roster)
{
    const std::map<const GameThing*, const GameThing*> standsFor = settleLoadouts(roster);
    std::map<const GameThing*, std::size_t> places;
    std::set<std::pair<bool, QString>> ids;
    for (std::size_t place = 0; place < roster.size(); ++place) {
        Found& each = roster[place];
        if (each.isWholeThing)
            places[each.thing] = place;
        const std::string wanted = each.id;
        for (int copy = 2; !ids.emplace(each.role == Role::Ship, foldedName(each.id)).second; ++copy)
            each.id = wanted + ' ' + std::to_string(copy);
    }
    for (Found& each : roster) {
        for (const GameThing* above = each.isWholeThing ? each.thing->parent : nullptr;
             above != nullptr && !each.base; above = above->parent) {
            const auto base = places.find(standsFor.contains(above) ? standsFor.at(above) : above);
            if (base != places.end() && base->first != each.thing && roster[base->second].role == each.role &&
                each.role != Role::Part)
                each.base = base->second;
        }
    }
}

void giveLoadouts(FoundRoster& roster, std::span<const RecipeLoadout> loadouts)
{
    std::map<QString, const RecipeLoadout*> byShip;
    for (const RecipeLoadout& loadout : loadouts)
        byShip[foldedName(loadout.ship)] = &loadout;
    std::map<QString, std::size_t> weapons;
    for (std::size_t place = 0; place < roster.size(); ++place)
        if (isWeapon(roster[place].role))
            weapons[foldedName(roster[place].id)] = place;

    for (Found& ship : roster) {
        const Found* named = &ship;
        while (named->base && !byShip.contains(foldedName(named->id)))
            named = &roster[*named->base];
        const auto loadout = byShip.find(foldedName(named->id));
        if (ship.role != Role::Ship || !ship.mounts.empty() || loadout == byShip.end())
            continue;
        for (const std::string& name : loadout->second->weapons) {
            if (const auto weapon = weapons.find(foldedName(name)); weapon != weapons.end())
                ship.mounts.push_back({weapon->second});
            else
                ship.unknownWeapons.push_back(name);
        }
    }
}

} // namespace driftlab
