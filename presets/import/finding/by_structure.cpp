#include "import/finding/disassembly.h"

#include "formats/text/wording.h"
#include "import/finding/starting_weapons.h"
#include "import/recipe/field_lookup.h"

namespace driftlab {
namespace {

/// A Unity object's components count as its own.
Traits traitsOfObject(const Assembly& assembly)
{
    Traits traits = assembly.own;
    if (assembly.context.node->type == "GameObject")
        for (const Assembly& child : assembly.children)
            if (child.context.node->type != "GameObject")
                traits |= child.own;
    return traits;
}

/// "Power" or "drop" says so only at the end, as in "ammo drop" and unlike in "drop raider".
bool isCalledAPickup(const std::string& name)
{
    const QString words = wordsOf(name);
    return nameHas(name, "pickup powerup loot collectible collectable") || words.contains(u"power up") ||
           hasWord(words.section(u' ', -1), pickupWords);
}

/// With those of the resources that its scripts name.
Traits valuesOfObject(const Assembly& assembly)
{
    Traits traits = assembly.own;
    for (const Assembly& child : assembly.children)
        if (child.kind == Assembly::Kind::Attached || child.context.node->type == "MonoBehaviour")
            traits |= child.all;
    return traits;
}

bool holdsAShip(const Assembly& assembly)
{
    return std::ranges::any_of(assembly.children, [](const Assembly& child) {
        const Traits own = traitsOfObject(child);
        const bool isShip = (own.body || child.source != nullptr || (own.sprite && own.speed)) &&
                            child.all.speed &&
                            (child.all.health || (own.flight && own.turning) ||
                             (child.isArmed() && (own.body || child.all.flight)));
        // What only takes hits for its ship has no picture and no gun.
        const bool isEmplacement = child.source != nullptr &&
                                   (own.body || (child.all.body && nameHas(child.name, shipWords))) &&
                                   child.all.health && (child.isArmed() || child.all.sprite);
        // A controller has the ship's numbers, and its body beneath it.
        const Traits values = valuesOfObject(child);
        const bool isController = values.health && values.speed && child.all.body;
        return child.kind == Assembly::Kind::Own &&
               (isShip || isEmplacement || isController || holdsAShip(child));
    });
}

/// A Godot body with a picture, whose script is broken or missing. It may well be the player's ship.
bool holdsAnUnreadBody(const Assembly& assembly)
{
    return std::ranges::any_of(assembly.children, [](const Assembly& child) {
        const GameNode& node = *child.context.node;
        const bool isUnread = node.script == nullptr && node.value("script") != nullptr;
        return child.kind == Assembly::Kind::Own && !child.context.isAside && !child.context.isOfAShield &&
               ((isUnread && child.own.body && child.all.sprite) || holdsAnUnreadBody(child));
    });
}

/// Whether a scene or a node of one is only where ships are, though it may keep their health and fire their
/// shots.
bool isAStage(const Assembly& assembly)
{
    const Traits own = traitsOfObject(assembly);
    const bool holdsThePlayer = std::ranges::any_of(assembly.children, [](const Assembly& child) {
        return child.kind == Assembly::Kind::Own && child.source != nullptr && child.own.body &&
               child.own.steered;
    });
    return holdsThePlayer || (!(own.health && own.speed) &&
                              (holdsAShip(assembly) || (!own.moved && holdsAnUnreadBody(assembly))));
}

/// Games keep a second copy of their settings, to change in play or to reset from.
bool isSecondCopy(const GameThing& settings, const GameThing& other)
{
    const auto isAlike = [](const GameValue& a, const GameValue& b) {
        return a.name == b.name && a.number == b.number;
    };
    return !settings.isScene && !settings.isData && !other.isScene &&
           nameHas(settings.name, "setting config model") &&
           std::ranges::equal(settings.root.values, other.root.values, isAlike);
}

/// A ship that has yet to be told from what other ships carry.
struct ShipCandidate {
    const GameThing* thing = nullptr;
    std::string name; ///< empty if it is all of its thing
    Disassembly pieces;
};

class StructureFinder {
public:
    StructureFinder(const Game& game, const ImportRecipe& recipe) : m_game(&game), m_assembler(game, recipe)
    {
    }

    FoundRoster run(const JobContext& job)
    {
        for (const GameThing* thing : m_game->things()) {
            job.throwIfCancelled();
            if (const Assembly* assembly = thing->isAbstract ? nullptr : m_assembler.of(*thing))
                lookForShips(*assembly, *thing, true);
        }
        keepOnlyShips();
        std::vector<Found> ships;
        ships.reserve(m_candidates.size());
        for (ShipCandidate& candidate : m_candidates)
            ships.push_back(shipOf(candidate));
        const std::size_t carried = m_roster.size();
        addSpareWeapons();
        if (m_roster.size() == carried && std::ranges::any_of(ships, isAnUnarmedPlayer))
            addSpareShots();
        std::ranges::move(ships, std::back_inserter(m_roster));
        finishRoster(m_roster);
        return std::move(m_roster);
    }

private:
    /// A level is no ship, but may hold one that is in no file of its own.
    void lookForShips(const Assembly& assembly, const GameThing& thing, bool isRoot)
    {
        if (!assembly.all.health && !assembly.all.flight && !assembly.all.trigger && !assembly.all.steered &&
            !assembly.isArmed() && assembly.unresolved.empty())
            return;
        const bool isLevel =
            isRoot && thing.isScene && assembly.context.node->type.empty() && thing.parent == nullptr;
        if (thing.isScene && !traitsOfObject(assembly).body && (isLevel || isAStage(assembly))) {
            for (const Assembly& child : assembly.children)
                if (child.kind == Assembly::Kind::Own && child.source == nullptr &&
                    child.name != "MonoBehaviour")
                    lookForShips(child, thing, false);
            return;
        }
        ShipCandidate candidate{&thing, isRoot ? std::string() : std::string(assembly.name),
                                disassemble(assembly, isRoot ? std::string_view(thing.name) : assembly.name,
                                            m_assembler.meanings())};
        if (isShip(candidate, assembly) && (isRoot || m_namesInLevels.insert(candidate.name).second))
            m_candidates.push_back(std::move(candidate));
    }

    static bool isShip(const ShipCandidate& candidate, const Assembly& assembly)
    {
        const GameThing& thing = *candidate.thing;
        Traits has = candidate.pieces.traits;
        for (const Assembly* part : candidate.pieces.parts)
            has |= part->all;
        const std::string name = candidate.name.empty() ? thing.name : candidate.name;
        const std::string place = (thing.isData ? thing.list + ' ' : std::string()) +
                                  thing.file->path.section(u'/', -2).toStdString();
        const bool isCalledOne = nameHas(name, shipWords) || nameHas(place, shipWords);
        if (thing.isScene ? !has.body && !(has.sprite && has.speed)
                          : nameHas(place, weaponWords) && !isCalledOne)
            return false;
        // One that bursts into shots as it is collected has nothing that times them, and nothing to steer
        // with.
        if (isCalledAPickup(name) && !nameHas(name, shipWords) && assembly.cadences == 0 && !has.flight &&
            !has.turning)
            return false;
        if (!candidate.pieces.guns.empty() || !candidate.pieces.unresolved.empty()) {
            const Traits own = traitsOfObject(assembly);
            const bool moves = (has.speed && own.body) || (own.steered && has.body);
            return has.health || has.flight || (moves && !nameHas(name, shotWords));
        }
        return isUnarmedShip(has, name, isCalledOne, thing.isScene);
    }

    static bool isUnarmedShip(const Traits& has, const std::string& name, bool isCalledOne, bool isScene)
    {
        if (!has.health) // one hit kills it, and its level may do its firing
            return ((has.flight && has.turning) || (has.steered && has.speed && has.body)) &&
                   nameHas(name, shipWords) && !nameHas(name, shotWords);
        if (nameHas(name, rockWords) || isCalledAPickup(name) ||
            (has.damage ? nameHas(name, shotWords) : hasWord(wordsOf(name).section(u' ', -1), shotWords)))
            return false;
        return ((isCalledOne || has.moved) && has.body) ||
               (has.speed && (has.flight || has.turning || isCalledOne || !isScene));
    }

    /// Drops what another ship carries, fires or takes its values from, and a file that only holds ships.
    void keepOnlyShips()
    {
        std::set<const GameThing*> lists;
        for (const ShipCandidate& candidate : m_candidates)
            lists.insert(candidate.thing->whole);
        std::erase_if(m_candidates,
                      [&lists](const ShipCandidate& each) { return lists.contains(each.thing); });
        for (const ShipCandidate& candidate : m_candidates)
            for (const GameThing* used : candidate.pieces.used)
                for (; used != nullptr && used != candidate.thing;
                     used = used->isScene ? used->parent : nullptr)
                    m_used.insert(used);
        std::erase_if(m_candidates, [this](const ShipCandidate& each) {
            const auto isItsOriginal = [&each](const GameThing* used) {
                return isSecondCopy(*each.thing, *used);
            };
            return each.name.empty() &&
                   (m_used.contains(each.thing) || std::ranges::any_of(m_used, isItsOriginal));
        });
        for (const ShipCandidate& candidate : m_candidates)
            m_used.insert(candidate.thing);
    }

    Found shipOf(ShipCandidate& candidate)
    {
        const GameThing& thing = *candidate.thing;
        const bool isWhole = candidate.name.empty();
        Disassembly& pieces = candidate.pieces;
        Found ship{Role::Ship,
                   isWhole ? thing.id : candidate.name,
                   isWhole ? thing.name : candidate.name,
                   &thing,
                   isWhole,
                   std::move(pieces.view)};
        for (FoundGun& gun : pieces.guns) {
            gun.mount.weapon = placeOf(gun, ship.name, thing);
            ship.mounts.push_back(std::move(gun.mount));
        }
        for (const Assembly* part : pieces.parts) {
            const auto [place, isNew] = m_parts.try_emplace(part->source, m_roster.size());
            if (isNew)
                m_roster.push_back(
                    {Role::Part, part->source->id, part->source->name, part->source, true, viewOf(*part)});
            ship.parts.push_back(place->second);
            ship.carried.push_back({&part->source->root});
        }
        ship.unresolved = std::move(pieces.unresolved);
        ship.leftOut = std::move(pieces.leftOut);
        ship.muzzles = pieces.muzzles;
        return ship;
    }

    /// The weapons that no ship starts with, which may be bought or picked up.
    void addSpareWeapons()
    {
        std::set<const GameThing*> holders;
        for (const GameThing* thing : m_game->things())
            holders.insert(thing->whole);
        for (const GameThing* thing : m_game->things()) {
            const bool isInAShip = thing->whole != nullptr && m_used.contains(thing->whole);
            const Assembly* assembly =
                m_used.contains(thing) || isInAShip || thing->isAbstract ? nullptr : m_assembler.of(*thing);
            if (assembly == nullptr || !assembly->isArmed() || assembly->cadences == 0 ||
                (assembly->cadences > 1 && holders.contains(thing)) ||
                (thing->isScene && (assembly->all.health || assembly->all.body)))
                continue;
            Assembly weapon = *assembly;
            dropOtherSidesShots(weapon, true);
            if (weapon.projectiles > 1)
                continue;
            FoundGun gun = gunOf(weapon);
            if (gun.source != nullptr && gun.source != thing->parent)
                continue; // it only refers to a weapon, as a pickup does
            gun.source = thing;
            gun.isWholeSource = true;
            placeOf(gun, thing->name, *thing);
        }
    }

    /// The shots that no ship fires, so that the designer has something to arm the player with.
    void addSpareShots()
    {
        for (const GameThing* thing : m_game->things()) {
            const Assembly* assembly =
                thing->isScene && !m_used.contains(thing) ? m_assembler.of(*thing) : nullptr;
            if (assembly == nullptr || !nameHas(thing->name, shotWords) || isCalledAPickup(thing->name) ||
                !assembly->all.speed || !assembly->all.body || assembly->isArmed())
                continue;
            Assembly shot = *assembly;
            shot.kind = Assembly::Kind::Projectile;
            shot.source = thing;
            FoundGun gun = gunOf(shot);
            gun.source = thing;
            gun.isWholeSource = true;
            placeOf(gun, thing->name, *thing);
        }
    }

    /// The values of a gun that mean something.
    struct GunValues {
        std::vector<std::pair<const void*, double>> origins;
        std::map<std::string_view, double> sizes; ///< by parameter
    };

    /// Where a gun fires a projectile, a rate of turn outside that is the turret's.
    void gatherValues(const NodeContext& context, bool isOfTheShot, GunValues& values)
    {
        for (const GameValue& value : context.node->values) {
            if (const ParameterSpec* spec =
                    m_assembler.meanings().of(value, context, Subject::Weapon).parameter) {
                values.origins.emplace_back(value.field, value.number.value_or(0));
                if (isOfTheShot || spec->key != "missile.turn_rate")
                    values.sizes[spec->key] += std::abs(value.number.value_or(0));
            }
        }
        for (const GameNode& child : context.node->children)
            gatherValues(NodeContext(context, child, child.name), isOfTheShot || child.isProjectile, values);
    }

    /// Guns that take all their values from the same places are one weapon.
    std::size_t placeOf(FoundGun& gun, const std::string& shipName, const GameThing& ship)
    {
        GunValues values{{{gun.source, 0}, {gun.projectile, 0}}};
        gatherValues(NodeContext(gun.view), gun.projectile == nullptr, values);
        const auto [place, isNew] = m_weapons.try_emplace(std::move(values.origins), m_roster.size());
        const std::string own = gun.label.empty() ? "gun" : gun.label;
        if (!isNew) {
            Found& shared = m_roster[place->second];
            if (gun.source == nullptr && !gun.label.empty() && shared.thing != &ship &&
                ship.parent == nullptr && m_weaponNames.insert(own).second)
                shared.id = shared.name = own; // no longer one ship's
            return place->second;
        }
        const bool saysItsShip = lowerCase(own).starts_with(lowerCase(shipName));
        std::string name = gun.source != nullptr ? gun.source->name
                           : saysItsShip         ? own
                                                 : shipName + ' ' + own;
        if (gun.source == nullptr && gun.view.value("name") != nullptr && !gun.label.empty())
            name = gun.view.value("name")->text;
        const bool isPlain = m_weaponNames.insert(name).second;
        name += isPlain || gun.source == nullptr ? "" : " (" + shipName + ')';
        const Role role =
            roleOfWeapon(gun, values.sizes,
                         name + ' ' + own + ' ' + (gun.projectile != nullptr ? gun.projectile->name : ""));
        m_roster.push_back({role, gun.source != nullptr && isPlain ? gun.source->id : name, name,
                            gun.source != nullptr ? gun.source : &ship, gun.isWholeSource && isPlain,
                            std::move(gun.view)});
        return place->second;
    }

    Role roleOfWeapon(const FoundGun& gun, std::map<std::string_view, double>& values,
                      std::string names) const
    {
        const FormulaScope scope{m_game, {&gun.view}};
        if (const GameValue* type = findText("type", scope))
            names.append(" ").append(type->text);
        const bool hasSpeed = values["gun.muzzle_velocity"] + values["missile.speed"] > 0;
        const bool steers = values["missile.turn_rate"] > 0;
        if (isThere("homing", scope) || isThere("guided", scope) || isThere("guided_turn", scope) ||
            nameHas(names, "missile torpedo homing seeker") || (steers && gun.projectile != nullptr) ||
            (nameHas(names, "rocket") && (steers || values["missile.speed"] > 0)))
            return Role::Missile;
        if (!hasSpeed && (values["beam.damage"] + values["beam.range"] > 0 || nameHas(names, "beam ray")))
            return Role::Beam;
        return Role::Gun;
    }

    const Game* m_game;
    Assembler m_assembler;
    std::vector<ShipCandidate> m_candidates;
    std::set<std::string> m_namesInLevels;
    std::set<const GameThing*> m_used;
    FoundRoster m_roster;
    std::map<std::vector<std::pair<const void*, double>>, std::size_t>
        m_weapons; ///< by the origins of their values
    std::set<std::string> m_weaponNames;
    std::map<const GameThing*, std::size_t> m_parts;
};

} // namespace

FoundRoster findByStructure(const Game& game, const ImportRecipe& recipe, const JobContext& job)
{
    return StructureFinder(game, recipe).run(job);
}

} // namespace driftlab
