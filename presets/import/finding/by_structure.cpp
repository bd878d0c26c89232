#include "import/finding/ship_candidates.h"
#include "import/finding/ship_signs.h"

#include "formats/text/wording.h"
#include "import/finding/starting_weapons.h"
#include "import/recipe/field_lookup.h"

namespace driftlab {
namespace {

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

/// A level may make a ship of a model or a picture, by giving its instance of that a script.
bool isScriptedByItsLevel(const Assembly& instance)
{
    const auto hasAScript = [](const GameNode& object) {
        return object.script != nullptr || std::ranges::any_of(object.children, [](const GameNode& child) {
                   return child.type == "MonoBehaviour" && child.script != nullptr;
               });
    };
    return hasAScript(*instance.context.node) && !hasAScript(instance.source->root);
}

/// As a row of a menu does, which names the ships of both sides.
bool namesSeveralShips(const Assembly& row)
{
    std::set<const GameThing*> ships;
    for (const Assembly& child : row.children)
        if (child.kind == Assembly::Kind::Attached && !child.source->isScene && child.own.health &&
            child.own.flight)
            ships.insert(child.source);
    return ships.size() > 1 && !row.own.health;
}

class StructureFinder {
public:
    StructureFinder(const Game& game, const ImportRecipe& recipe)
        : m_game(&game), m_recipe(&recipe), m_assembler(game, recipe, *m_found.refitted)
    {
    }

    FoundInGame run(const JobContext& job)
    {
        for (const GameThing* thing : m_game->things()) {
            job.throwIfCancelled();
            if (const Assembly* assembly = thing->isAbstract ? nullptr : m_assembler.of(*thing))
                lookForShips(*assembly, *thing, true);
        }
        keepOnlyShips();
        m_found.passedOver = dropExtraShips(m_candidates, *m_game, m_recipe->notShips);
        dropUnloadedGuns();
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
        std::ranges::move(passedOver(), std::back_inserter(m_found.passedOver));
        m_found.roster = std::move(m_roster);
        return std::move(m_found);
    }

private:
    /// A level is no ship, but may hold one that is in no file of its own.
    void lookForShips(const Assembly& assembly, const GameThing& thing, bool isRoot)
    {
        const std::string ownName(isRoot ? std::string_view() : assembly.name);
        const std::string& name = isRoot ? thing.name : ownName;
        if (!m_recipe->ships.empty() &&
            std::ranges::count(m_recipe->ships, recipeThingOf(thing, ownName)) > 0 &&
            (isRoot || m_namesInLevels.insert(ownName).second)) {
            m_candidates.push_back(
                {&thing, ownName, disassemble(assembly, name, m_assembler.meanings()), true});
            return;
        }
        const Traits& has = assembly.all;
        if (!has.health && !has.flight && !has.trigger && !has.moved && !has.mortal && !assembly.isArmed() &&
            assembly.unresolved.empty())
            return;
        if (thing.isData && namesSeveralShips(assembly))
            return;
        const bool isLevel =
            isRoot && thing.isScene && assembly.context.node->type.empty() && thing.parent == nullptr;
        if (thing.isScene && !traitsOfObject(assembly).body && (isLevel || isAStage(assembly))) {
            if (!findShipsWithin(assembly, thing) && !isLevel && !holdsThePlayer(assembly) &&
                traitsOfObject(assembly).health)
                m_doubtful.emplace(&thing, ownName);
            return;
        }
        ShipCandidate candidate{&thing, ownName, disassemble(assembly, name, m_assembler.meanings())};
        if (isShip(assembly, candidate.pieces, thing, name)) {
            if (isRoot || m_namesInLevels.insert(ownName).second)
                m_candidates.push_back(std::move(candidate));
        } else if (thing.isScene && looksLikeACombatant(assembly)) {
            m_doubtful.emplace(&thing, ownName);
        }
    }

    /// False if it finds no new one.
    bool findShipsWithin(const Assembly& stage, const GameThing& thing)
    {
        const std::size_t known = m_candidates.size();
        for (const Assembly& child : stage.children)
            if (child.kind == Assembly::Kind::Own && child.name != "MonoBehaviour" &&
                (child.source == nullptr || isScriptedByItsLevel(child)))
                lookForShips(child, thing, false);
        return m_candidates.size() > known;
    }

    std::vector<PassedOver> passedOver() const
    {
        std::set<const GameThing*> taken = m_used;
        for (const Found& member : m_roster)
            for (const GameThing* thing = member.thing; thing != nullptr; thing = thing->parent)
                taken.insert(thing);
        std::map<std::string, const FolderFile*> files; // by name, since levels repeat their objects
        for (const auto& [thing, name] : m_doubtful)
            if (name.empty() ? !taken.contains(thing) : !m_namesInLevels.contains(name))
                if (const FolderFile*& file = files[name.empty() ? thing->name : name];
                    file == nullptr || thing->file->path < file->path)
                    file = thing->file;
        std::vector<PassedOver> all;
        all.reserve(files.size());
        for (const auto& [name, file] : files)
            all.push_back({file, name});
        return all;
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
            return each.name.empty() && !each.isChosen &&
                   (m_used.contains(each.thing) || std::ranges::any_of(m_used, isItsOriginal));
        });
        for (const ShipCandidate& candidate : m_candidates)
            m_used.insert(candidate.thing);
    }

    /// A gun with no shot may get those from a pool, unless its script is given one on another ship.
    void dropUnloadedGuns()
    {
        std::set<const GameScript*> loaded;
        for (const ShipCandidate& each : m_candidates)
            for (const FoundGun& gun : each.pieces.guns)
                if (gun.projectile != nullptr && gun.view.script != nullptr)
                    loaded.insert(gun.view.script);
        for (ShipCandidate& each : m_candidates)
            std::erase_if(each.pieces.guns, [&loaded](const FoundGun& gun) {
                return gun.projectile == nullptr && gun.source == nullptr && loaded.contains(gun.view.script);
            });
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
        for (FoundGun& gun : pieces.lockedGuns)
            placeOf(gun, ship.name, thing);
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
        ship.gunsForPickups = std::move(pieces.gunsForPickups);
        ship.namesake = candidate.namesake;
        ship.isUnused = candidate.isUnused;
        ship.isTemplate = candidate.isTemplate;
        ship.muzzles = pieces.muzzles;
        ship.shots = pieces.shots;
        return ship;
    }

    /// One of each class that a ship's GDScript makes, and that no ship holds from the start.
    std::vector<const GameThing*> objectsMadeLater()
    {
        std::map<QString, const GameScript*> made; // by path
        std::set<const GameScript*> held;
        for (const ShipCandidate& ship : m_candidates)
            ship.thing->root.forEachNode([&](const GameNode& node) {
                held.insert(node.script);
                if (node.script != nullptr && node.type != "MonoBehaviour")
                    for (const GameScript::Helper& helper : node.script->helpers())
                        made.emplace(helper.script->file().path, helper.script);
            });
        std::vector<const GameThing*> objects;
        for (const auto& [path, script] : made) {
            if (held.contains(script))
                continue;
            GameThing& object = m_found.refitted->emplace_back(
                GameThing{.id = script->name(),
                          .name = script->name(),
                          .file = &script->file(),
                          .root = {.name = script->name(), .type = "RefCounted", .script = script}});
            script->addDefaultsTo(object.root);
            objects.push_back(&object);
        }
        return objects;
    }

    /// The weapons that no ship starts with, which may be bought or picked up.
    void addSpareWeapons()
    {
        std::set<const GameThing*> holders;
        for (const GameThing* thing : m_game->things())
            holders.insert(thing->whole);
        std::vector<const GameThing*> things = m_game->things();
        std::ranges::copy(objectsMadeLater(), std::back_inserter(things));
        for (const GameThing* thing : things) {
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

    /// Where a gun fires a projectile, a rate of turn outside that is the turret's. The ray of what moves
    /// only looks ahead.
    void gatherValues(const NodeContext& context, bool isOfTheShot, GunValues& values)
    {
        for (const GameValue& value : context.node->values) {
            if (const ParameterSpec* spec =
                    m_assembler.meanings().of(value, context, Subject::Weapon).parameter) {
                values.origins.emplace_back(value.field, value.number.value_or(0));
                const bool looksAhead = spec->key == "beam.range" && context.node->script != nullptr &&
                                        context.node->script->moves();
                if (!looksAhead && (isOfTheShot || spec->key != "missile.turn_rate"))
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
        // A TorpedoBoat may well fire bullets.
        const bool goesByItsShot = gun.source == nullptr && gun.projectile != nullptr;
        const Role role = roleOfWeapon(gun, values.sizes,
                                       (goesByItsShot ? own : name + ' ' + own) + ' ' +
                                           (gun.projectile != nullptr ? gun.projectile->name : ""));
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
        bool firesARay = false;
        gun.view.forEachNode([&firesARay](const GameNode& node) {
            firesARay = firesARay || (node.script != nullptr && node.script->rayFire() != RayFire::Never);
        });
        if (firesARay && gun.projectile == nullptr)
            return Role::Beam;
        if (isThere("homing", scope) || isThere("guided", scope) || isThere("guided_turn", scope) ||
            nameHas(names, "missile torpedo homing seeker") || (steers && gun.projectile != nullptr) ||
            (nameHas(names, "rocket") && (steers || values["missile.speed"] > 0)))
            return Role::Missile;
        if (!hasSpeed && (values["beam.damage"] + values["beam.range"] > 0 || nameHas(names, "beam ray")))
            return Role::Beam;
        return Role::Gun;
    }

    const Game* m_game;
    const ImportRecipe* m_recipe;
    FoundInGame m_found;
    Assembler m_assembler;
    std::vector<ShipCandidate> m_candidates;
    std::set<std::pair<const GameThing*, std::string>> m_doubtful; ///< named as candidates are
    std::set<std::string> m_namesInLevels;
    std::set<const GameThing*> m_used;
    FoundRoster m_roster;
    std::map<std::vector<std::pair<const void*, double>>, std::size_t>
        m_weapons; ///< by the origins of their values
    std::set<std::string> m_weaponNames;
    std::map<const GameThing*, std::size_t> m_parts;
};

} // namespace

FoundInGame findByStructure(const Game& game, const ImportRecipe& recipe, const JobContext& job)
{
    return StructureFinder(game, recipe).run(job);
}

} // namespace driftlab
