#include "import/finding/disassembly.h"

#include "import/finding/muzzles.h"
#include "import/finding/ship_signs.h"
#include "import/finding/unused_guns.h"
#include "model/limits.h"

namespace driftlab {
namespace {

using AssemblyKind = Assembly::Kind;

GameNode bareViewOf(const Assembly& assembly)
{
    const GameNode& node = *assembly.context.node;
    return {std::string(assembly.name),
            node.type,
            {},
            node.isItem,
            node.script,
            assembly.source,
            node.pose,
            node.values};
}

bool isCalledAWeapon(const Assembly& assembly)
{
    const std::string names = assembly.context.label + ' ' + std::string(assembly.name);
    return nameHas(names, weaponWords) || nameHas(names, "shot");
}

bool bringsInAWeapon(const Assembly& assembly)
{
    return std::ranges::any_of(assembly.children, [](const Assembly& child) {
        return child.kind == AssemblyKind::Own ? bringsInAWeapon(child)
                                               : child.kind == AssemblyKind::Attached && child.isArmed();
    });
}

int raysIn(const Assembly& assembly)
{
    int rays = assembly.own.ray ? 1 : 0;
    for (const Assembly& child : assembly.children)
        rays += child.all.ray ? raysIn(child) : 0;
    return rays;
}

/// A state of a ship may have one node that fires, and another beside it that moves the ship.
bool hasASpeedBesideItsGun(const Assembly& assembly)
{
    const auto movesTheShip = [](const Assembly& child) {
        return child.kind == AssemblyKind::Own && child.context.node->type == "Node" && child.own.speed &&
               !child.isArmed() && !isCalledAWeapon(child) && !nameHas(child.context.label, shotWords);
    };
    return assembly.source == nullptr && std::ranges::any_of(assembly.children, movesTheShip);
}

/// Whether all of it is one weapon, with nothing of the ship's own in it.
bool isOneWeapon(const Assembly& assembly)
{
    const Traits& has = assembly.all;
    if (!assembly.isArmed() || has.rack || assembly.projectiles > 1 || raysIn(assembly) > 1 ||
        hasASpeedBesideItsGun(assembly) ||
        (assembly.projectiles == 0 && assembly.cadences > 1 && assembly.source == nullptr))
        return false;
    if (assembly.kind == AssemblyKind::Attached && assembly.own.body && nameHas(assembly.name, "ship hull"))
        return false; // the scene that a ship's resource names
    if (assembly.own.upgrade && assembly.source == nullptr && nameHas(assembly.context.label, shipWords) &&
        !isCalledAWeapon(assembly))
        return false; // the ship's own script, with its shield
    const bool isOfAnEngine = !assembly.context.node->type.empty();
    if (!isOfAnEngine && assembly.source == nullptr && bringsInAWeapon(assembly))
        return false; // a slot
    if (assembly.source != nullptr && (assembly.kind == AssemblyKind::Own || !has.health))
        return true;
    if (has.health || has.flight)
        return isCalledAWeapon(assembly) && (!has.health || (assembly.source != nullptr && !has.flight));
    return !has.speed || !isOfAnEngine || isCalledAWeapon(assembly);
}

/// The one of a node's several shots that has a word in common with the value. Null if none has, or if more
/// have.
const Assembly* shotNamedBy(const GameValue& value, const Assembly& holder)
{
    if (std::ranges::count(holder.children, AssemblyKind::Projectile, &Assembly::kind) < 2)
        return nullptr;
    for (const QString& word : wordsOf(value.name).split(u' ', Qt::SkipEmptyParts)) {
        const auto hasIt = [&word](const Assembly& shot) {
            return shot.kind == AssemblyKind::Projectile &&
                   hasWord(wordsOf(shot.name) + u' ' + wordsOf(shot.source->name), qPrintable(word));
        };
        if (!hasWord(word, "bullet projectile shot fire player enemy") &&
            std::ranges::count_if(holder.children, hasIt) == 1)
            return &*std::ranges::find_if(holder.children, hasIt);
    }
    return nullptr;
}

/// The 2 of "projectile2" and "Cooldown2Max". Empty if it has no number.
std::string_view slotOf(std::string_view name)
{
    constexpr std::string_view digits = "0123456789";
    name.remove_prefix(std::min(name.find_first_of(digits), name.size()));
    return name.substr(0, name.find_first_not_of(digits));
}

/// A script may number its guns, each with a shot and values of its own.
void dropOtherSlots(GameNode& view, const Assembly& shot)
{
    const std::string_view slot = slotOf(shot.name);
    if (!slot.empty())
        std::erase_if(view.values, [slot](const GameValue& value) {
            return !slotOf(value.name).empty() && slotOf(value.name) != slot;
        });
}

/// What a shot bursts into is not the gun's, and nor is the count of those.
GameNode viewWithin(const Assembly& assembly, bool isInAShot)
{
    const bool isAShot = assembly.kind == AssemblyKind::Projectile;
    const bool bursts = (isAShot || isInAShot) && assembly.harmsAndFires();
    GameNode view = bareViewOf(assembly);
    for (const Assembly& child : assembly.children)
        if (!(isAShot || bursts) || child.kind != AssemblyKind::Projectile)
            view.children.push_back(viewWithin(child, isAShot || isInAShot));
    if (std::ranges::count(assembly.children, AssemblyKind::Projectile, &Assembly::kind) == 1)
        dropOtherSlots(view,
                       *std::ranges::find(assembly.children, AssemblyKind::Projectile, &Assembly::kind));
    if (bursts)
        std::erase_if(view.values,
                      [](const GameValue& value) { return nameHas(value.name, "count number amount"); });
    if (assembly.volley)
        view.children.push_back({.values = {*assembly.volley}});
    view.isProjectile = isAShot;
    return view;
}

/// A turret's own collider, or that with which it senses enemies, is not the size of its shots.
void dropCollidersOutsideTheShot(GameNode& node)
{
    if (node.isProjectile)
        return;
    std::erase_if(node.values, [](const GameValue& value) { return value.name == "collider radius"; });
    std::ranges::for_each(node.children, dropCollidersOutsideTheShot);
}

class Disassembler {
public:
    Disassembler(const Assembly& ship, std::string_view name, FieldMeanings& meanings)
        : m_ship(&ship), m_shipName(name), m_meanings(&meanings)
    {
    }

    Disassembly run()
    {
        const NodePose origin{.scale = m_ship->context.node->pose.scale};
        forEachAssembly(*m_ship, origin, [this](const Assembly& each, const NodePose& /*pose*/) {
            m_result.used.insert(each.source);
            m_result.unresolved.insert(m_result.unresolved.end(), each.unresolved.begin(),
                                       each.unresolved.end());
        });
        forEachAssembly(*m_ship, origin, [this](const Assembly& each, const NodePose& /*pose*/) {
            for (const GameThing* shot : each.laterShots)
                if (m_result.used.insert(shot).second)
                    m_result.leftOut.push_back({LeftOut::Kind::Alternative, shot->name});
            if (each.kind == AssemblyKind::Projectile && each.burstsIntoShots())
                m_result.leftOut.push_back({LeftOut::Kind::Fragments, each.source->name});
        });
        m_result.used.erase(m_ship->source);
        m_result.view = takeApart(*m_ship, origin, false);
        moveGunsToMuzzles();
        // Its shots may come from a pool, or from its level, and then no reference leads to them.
        const auto fires = std::ranges::find_if(m_lenders, [this](const Assembly* each) {
            const auto isKnown = [](const NameMeaning& meaning) { return meaning.parameter != nullptr; };
            return each->own.trigger && !weaponsShareOf(*each, isKnown).values.empty();
        });
        if (fires != m_lenders.end() && m_holders.empty() && m_result.guns.empty() &&
            m_result.unresolved.empty())
            m_holders.emplace_back(*fires, origin);
        for (const auto& [holder, pose] : m_holders)
            addOwnGuns(*holder, pose);
        leaveOutSwitchedOffGuns(m_result);
        dropUnusedGuns(m_result.guns);
        leaveOutOtherHulls(m_result);
        leaveOutExtras(m_result);
        leaveOutLockedGuns(m_result);
        for (FoundGun& gun : std::span(m_result.guns).first(std::min(m_result.guns.size(), limits::mounts)))
            borrowFor(gun);
        return std::move(m_result);
    }

private:
    /// A component that fires has no place of its own, and the ship has its muzzles.
    void moveGunsToMuzzles()
    {
        for (FoundGun& gun : m_result.guns) {
            if (!m_muzzles.empty() && gun.mount.pose && gun.mount.pose->fields.empty()) {
                gun.mount.pose = middleOf(m_muzzles, gun.view.script);
                m_result.muzzles = static_cast<int>(m_muzzles.size());
            }
        }
    }

    /// As a resource of the ship's statistics does, while something else has its projectiles.
    bool onlyGivesValues(const Assembly& armed) const
    {
        return armed.kind == AssemblyKind::Attached && armed.projectiles == 0 && m_ship->projectiles > 0 &&
               !armed.source->isData && !armed.source->isScene && !isCalledAWeapon(armed) &&
               !nameHas(armed.source->name, weaponWords) && !nameHas(armed.source->name, shotWords);
    }

    GameNode ownViewOf(const Assembly& assembly) const
    {
        GameNode view = bareViewOf(assembly);
        dropOtherShipsValues(view, m_shipName);
        std::erase_if(view.values, [&assembly](const GameValue& value) {
            return assembly.switchedOff.contains(value.name);
        });
        return view;
    }

    /// Returns what is left of it for the ship.
    GameNode takeApart(const Assembly& assembly, const NodePose& pose, bool isInATurret)
    {
        GameNode view = ownViewOf(assembly);
        m_result.traits |= assembly.own;
        if (assembly.own.firing && !assembly.own.rack)
            m_lenders.push_back(&assembly);
        if (isMuzzle(assembly))
            m_muzzles.push_back(pose);
        if (isMuzzle(assembly) && !slotOf(assembly.name).empty())
            m_muzzlesBySlot.emplace(slotOf(assembly.name), pose);
        if (std::ranges::count(assembly.children, AssemblyKind::Projectile, &Assembly::kind) > 0 ||
            assembly.own.ray ||
            (assembly.own.cadence && assembly.own.damage && !assembly.own.rack && m_ship->projectiles == 0))
            m_holders.emplace_back(&assembly, pose);
        for (const Assembly& child : assembly.children) {
            const bool turns = isInATurret || nameHas(child.context.label, "turret");
            if (child.kind == AssemblyKind::Part)
                m_result.parts.push_back(&child);
            else if (child.kind != AssemblyKind::Projectile && isOneWeapon(child) && !onlyGivesValues(child))
                addGun(child, assembly, poseWithin(pose, child), turns);
            else if (child.kind != AssemblyKind::Projectile)
                view.children.push_back(takeApart(child, poseWithin(pose, child), turns));
        }
        return view;
    }

    void addGun(const Assembly& weapon, const Assembly& holder, const NodePose& pose, bool isTurret)
    {
        FoundGun& gun = m_result.guns.emplace_back(gunOf(weapon));
        if (weapon.source == nullptr)
            dropOtherShipsValues(gun.view, m_shipName);
        gun.mount.isTurret = isTurret || (gun.source != nullptr && nameHas(gun.source->name, "turret"));
        if (!m_ship->context.node->type.empty() || m_ship->all.body)
            gun.mount.pose = firingPoseOf(weapon, pose);
        if (weapon.kind == AssemblyKind::Own && traitsOfObject(weapon).sprite)
            gun.picture = pose;
        const GameNode* slot = slotCalled(weapon.name, *m_ship->context.node);
        if (slot == nullptr && weapon.kind == AssemblyKind::Attached && &holder != m_ship)
            slot = holder.context.node;
        if (slot == nullptr && weapon.kind == AssemblyKind::Own)
            slot = weapon.context.node;
        if (slot != nullptr && slot->type.empty())
            gun.mount.slot = *slot;
    }

    /// A node of the ship, less the values that are the ship's and those that are not `wanted`.
    GameNode weaponsShareOf(const Assembly& holder, const std::function<bool(const NameMeaning&)>& wanted)
    {
        GameNode view = ownViewOf(holder);
        view.name = &holder == m_ship ? std::string() : view.name;
        std::erase_if(view.values, [&](const GameValue& value) {
            const NameMeaning meaning = m_meanings->of(value, holder.context, Subject::ShipsWeapon);
            // The "speed" of a script called TorpedoBoat is not that of a torpedo.
            const bool isTheShips = meaning.isLoose && holder.own.health &&
                                    m_meanings->of(value, holder.context, Subject::Ship).parameter != nullptr;
            if (meaning.parameter != nullptr)
                return isTheShips || !wanted(meaning);
            return !value.number || holder.context.isAside ||
                   m_meanings->of(value, holder.context, Subject::Ship).parameter != nullptr ||
                   m_meanings->of(value, holder.context, Subject::Weapon).parameter != nullptr || !wanted({});
        });
        return view;
    }

    /// For a node of the ship that itself fires: one for each projectile, or else one that has none.
    void addOwnGuns(const Assembly& holder, const NodePose& pose)
    {
        FoundGun gun{.view = weaponsShareOf(holder, [](const NameMeaning& /*meaning*/) { return true; })};
        if (!m_ship->context.node->type.empty())
            gun.mount.pose = m_muzzles.empty() ? pose : middleOf(m_muzzles, gun.view.script);
        const std::size_t before = m_result.guns.size();
        for (const Assembly& shot : holder.children) {
            if (shot.kind != AssemblyKind::Projectile)
                continue;
            FoundGun& added = m_result.guns.emplace_back(gun);
            added.projectile = shot.source;
            added.firing = shot.firing;
            added.label = shot.source->name;
            added.isOnlyAProjectile = !holder.own.firing;
            if (shot.all.damage) // then a ship's plain "damage" is what it does by ramming
                std::erase_if(added.view.values,
                              [](const GameValue& value) { return isSameName(value.name, "damage"); });
            if (const auto muzzle = m_muzzlesBySlot.find(slotOf(shot.name));
                gun.mount.pose && muzzle != m_muzzlesBySlot.end())
                added.mount.pose = muzzle->second;
            else
                m_result.muzzles = static_cast<int>(m_muzzles.size());
            dropOtherSlots(added.view, shot);
            keepValuesOfShot(added.view, shot, holder);
            added.view.children.push_back(viewOf(shot));
        }
        // A script that numbers its shots has a gun for each.
        const auto shotsThatAre = [&holder](Firing firing) {
            return static_cast<int>(std::ranges::count_if(holder.children, [firing](const Assembly& shot) {
                return shot.kind == AssemblyKind::Projectile && shot.firing == firing &&
                       slotOf(shot.name).empty();
            }));
        };
        const int atWill = shotsThatAre(Firing::AtWill);
        m_result.shots = std::max(m_result.shots, atWill > 0 ? atWill : shotsThatAre(Firing::Locked));
        if (m_result.guns.size() == before) {
            gun.firing = holder.firing;
            m_result.guns.push_back(std::move(gun));
            m_result.muzzles = static_cast<int>(m_muzzles.size());
        }
    }

    /// A script that fires several shots may name one in a value, as in "plasmaCooldown". That value is then
    /// no other shot's, and it replaces one that names none.
    void keepValuesOfShot(GameNode& view, const Assembly& shot, const Assembly& holder)
    {
        const auto parameterOf = [&](const GameValue& value) {
            return m_meanings->of(value, holder.context, Subject::ShipsWeapon).parameter;
        };
        std::set<const ParameterSpec*> named;
        for (const GameValue& value : view.values)
            if (shotNamedBy(value, holder) == &shot)
                named.insert(parameterOf(value));
        named.erase(nullptr);
        std::erase_if(view.values, [&](const GameValue& value) {
            const Assembly* owner = shotNamedBy(value, holder);
            return owner != nullptr ? owner != &shot : named.contains(parameterOf(value));
        });
    }

    bool timesShots(const Assembly& node)
    {
        const GameValue* time = node.context.node->value("wait_time");
        return time != nullptr &&
               m_meanings->of(*time, node.context, Subject::ShipsWeapon).habit == FieldHabit::Delay;
    }

    /// What a weapon lacks may stand elsewhere on its ship, as a timer or among the ship's stats.
    void borrowFor(FoundGun& gun)
    {
        std::set<const ParameterSpec*> has;
        const std::function<void(const NodeContext&)> note = [&](const NodeContext& context) {
            for (const GameValue& value : context.node->values)
                if (value.number != 0.0)
                    has.insert(m_meanings->of(value, context, Subject::Weapon).parameter);
            for (const GameNode& child : context.node->children)
                note(NodeContext(context, child, child.name));
        };
        note(NodeContext(gun.view));
        has.insert(nullptr);
        const auto isAnotherShot = [&gun](const Assembly& child) {
            return child.kind == AssemblyKind::Projectile && child.firing == Firing::AtWill &&
                   child.source != gun.projectile;
        };
        for (const Assembly* other : m_lenders) {
            const bool isAnotherScript =
                gun.view.script != nullptr && other->context.node->script != gun.view.script;
            if ((gun.source != nullptr || isAnotherScript) && gun.projectile != nullptr && other != m_ship &&
                std::ranges::any_of(other->children, isAnotherShot))
                continue; // its values are that shot's
            if (timesShots(*other) && gun.source != nullptr && has.contains(findParameter("gun.fire_rate")))
                m_result.leftOut.push_back({LeftOut::Kind::Timer, std::string(other->name)});
            GameNode share = weaponsShareOf(
                *other, [&has](const NameMeaning& meaning) { return !has.contains(meaning.parameter); });
            if (!share.values.empty()) {
                gun.view.children.push_back(std::move(share));
                gun.isWholeSource = false;
            }
        }
    }

    const Assembly* m_ship;
    std::string_view m_shipName;
    FieldMeanings* m_meanings;
    Disassembly m_result;
    std::vector<const Assembly*> m_lenders; ///< the ship's own nodes that may have a weapon's values
    std::vector<std::pair<const Assembly*, NodePose>> m_holders;
    std::vector<NodePose> m_muzzles;
    std::map<std::string_view, NodePose> m_muzzlesBySlot;
};

} // namespace

GameNode viewOf(const Assembly& assembly)
{
    return viewWithin(assembly, false);
}

FoundGun gunOf(const Assembly& weapon)
{
    FoundGun gun{
        .view = viewOf(weapon),
        .label = std::string(weapon.name == "MonoBehaviour" ? labelOf(*weapon.context.node) : weapon.name)};
    forEachAssembly(weapon, {}, [&gun](const Assembly& each, const NodePose& /*pose*/) {
        gun.firing = std::max(gun.firing, each.firing);
        if (each.kind == AssemblyKind::Projectile) {
            gun.projectile = each.source;
        } else if (each.source != nullptr && (each.isArmed() || each.all.cadence)) {
            gun.source = each.source; // the innermost, since a plain gun scene may serve many resources
            gun.reference = each.name;
        }
    });
    if (gun.projectile != nullptr)
        dropCollidersOutsideTheShot(gun.view);
    gun.isWholeSource = gun.source != nullptr && gun.source == weapon.source;
    gun.isOnlyAProjectile = !weapon.all.firing;
    return gun;
}

Disassembly disassemble(const Assembly& ship, std::string_view name, FieldMeanings& meanings)
{
    return Disassembler(ship, name, meanings).run();
}

} // namespace driftlab
