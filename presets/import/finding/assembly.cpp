#include "import/finding/assembly.h"

#include "import/finding/refitted_weapon.h"
#include "import/finding/target_kinds.h"
#include "import/recipe/field_usage.h"
#include "model/limits.h"

#include <ranges>

namespace driftlab {
namespace {

constexpr std::size_t largestAssembly = 5000; ///< nodes, past which nothing more is attached
constexpr std::size_t longestChain = 100;     ///< of references

void addUp(Assembly& holder, const Assembly& child)
{
    holder.size += child.size;
    if (child.kind == Assembly::Kind::Projectile) {
        ++holder.projectiles;
        return;
    }
    holder.all |= child.all;
    holder.projectiles += child.projectiles;
    holder.cadences += child.cadences;
}

Traits traitsOfValue(const GameValue& value, const GameNode& node, const NameMeaning& ofShip,
                     const NameMeaning& ofWeapon)
{
    const std::string_view ship = ofShip.parameter == nullptr ? "" : ofShip.parameter->key;
    const std::string_view weapon = ofWeapon.parameter == nullptr ? "" : ofWeapon.parameter->name();
    const bool fires = weapon == "fire_rate" || weapon == "interval";
    return {.health = ship == "ship.hull" || ship == "ship.armour",
            .speed = ship == "ship.max_speed" || ship == "ship.thrust" || weapon == "muzzle_velocity" ||
                     weapon == "speed",
            .flight = ship == "ship.thrust" || (ship == "ship.max_speed" && !ofShip.isLoose),
            .turning = ship == "ship.turn_rate",
            .upgrade = ship.starts_with("shield.") || ship.starts_with("energy."),
            .damage = weapon == "damage",
            .lifetime = weapon == "lifetime",
            .cadence =
                (fires && !ofWeapon.isLoose) || (weapon == "damage" && ofWeapon.parameter->group() == "beam"),
            .delay = fires && node.type.empty(),
            .trigger = fires && !ofWeapon.isLoose &&
                       nameHas(value.name, "fire firing shoot shooting shot gun weapon bullet projectile"),
            .firing = !weapon.empty() && weapon != "radius"};
}

bool isThePlayers(const Assembly& holder, const GameThing& thing)
{
    const GameScript* script = holder.context.node->script;
    return nameHas(thing.name, "player") ||
           (script != nullptr && (script->readsControls() || nameHas(script->name(), "player")));
}

/// Drops those that are called the other side's, and then, if several are left, those that are called
/// nobody's.
void keepShotsOfSide(std::map<const GameThing*, GameValue>& shots, bool isPlayers)
{
    const auto isCalled = [](const auto& shot, const char* side) {
        return nameHas(shot.first->name + ' ' + std::string(shot.second.name), side);
    };
    if (shots.size() > 1)
        std::erase_if(shots,
                      [&](const auto& shot) { return isCalled(shot, isPlayers ? "enemy" : "player"); });
    if (shots.size() > 1)
        std::erase_if(shots,
                      [&](const auto& shot) { return !isCalled(shot, isPlayers ? "player" : "enemy"); });
}

/// As the "laser" of `weapons: [laser]`, `weapons: {laser: 2}` and `weapons: [{id: laser}]` is.
bool isMeantAsAWeapon(const GameValue& value, const Assembly& holder)
{
    const auto isAList = [](std::string_view name) {
        return nameHas(name, weaponWords) &&
               !nameHas(name, "sound sfx audio sprite texture icon type class mode name group");
    };
    if (value.text == "-" || isSameName(value.text, "none") || value.number == 0.0)
        return false;
    if (!value.number && isAList(value.name))
        return true;
    if (!isAList(holder.name) || holder.own.firing || holder.context.label.empty())
        return false;
    if (holder.context.node->isItem)
        return value.name == "id" && nameHas(holder.name, "weapon gun") &&
               !nameHas(holder.name, "slot mount");
    return holder.name.ends_with('s') && holder.context.node->children.empty();
}

} // namespace

Traits& Traits::operator|=(const Traits& other)
{
    for (bool Traits::* trait :
         {&Traits::health, &Traits::speed, &Traits::flight, &Traits::turning, &Traits::upgrade,
          &Traits::damage, &Traits::lifetime, &Traits::cadence, &Traits::delay, &Traits::trigger,
          &Traits::firing, &Traits::body, &Traits::sprite, &Traits::moved, &Traits::steered, &Traits::mortal,
          &Traits::ray, &Traits::rack})
        this->*trait = this->*trait || other.*trait;
    return *this;
}

bool Assembly::harmsAndFires() const
{
    return own.damage && std::ranges::count(children, Kind::Projectile, &Assembly::kind) > 0;
}

bool Assembly::burstsIntoShots() const
{
    return harmsAndFires() || std::ranges::any_of(children, &Assembly::harmsAndFires);
}

void dropOtherSidesShots(Assembly& weapon, bool isPlayers)
{
    if (weapon.projectiles < 2)
        return;
    const auto isShotOf = [](const char* side) {
        return [side](const Assembly& child) {
            return child.kind == Assembly::Kind::Projectile && nameHas(child.name, side);
        };
    };
    if (std::ranges::any_of(weapon.children, isShotOf(isPlayers ? "player" : "enemy")))
        std::erase_if(weapon.children, isShotOf(isPlayers ? "enemy" : "player"));
    weapon.projectiles = 0;
    for (Assembly& child : weapon.children) {
        dropOtherSidesShots(child, isPlayers);
        weapon.projectiles += child.kind == Assembly::Kind::Projectile ? 1 : child.projectiles;
    }
}

const Assembly* Assembler::of(const GameThing& thing)
{
    if (m_depth == longestChain)
        return nullptr;
    const auto [entry, isNew] = m_assemblies.try_emplace(&thing);
    std::optional<Assembly>& assembly = entry->second;
    if (isNew) {
        ++m_depth;
        assembly = assemble(NodeContext(thing.root), thing.root.name, thing, false);
        --m_depth;
    }
    return assembly ? &*assembly : nullptr;
}

Traits Assembler::traitsOf(const NodeContext& context)
{
    const std::string& type = context.node->type;
    const GameScript* script = context.node->script;
    const auto isA = [&type](std::string_view part) { return type.find(part) != std::string::npos; };
    Traits traits{.body = isA("Body") || isA("Area") || isA("Rigidbody") || isA("Collider"),
                  .sprite = isA("Sprite"),
                  .moved = script != nullptr && script->moves(),
                  .steered = script != nullptr && script->moves() && script->readsControls(),
                  .mortal = script != nullptr && script->takesHits()};
    bool hasFullLength = false; // so that its speed is that at which a beam grows
    for (const GameValue& value : context.node->values) {
        if (value.number.value_or(0) == 0)
            continue;
        const NameMeaning ofShip = m_meanings.of(value, context, Subject::Ship);
        const NameMeaning ofWeapon = m_meanings.of(value, context, Subject::Weapon);
        traits |= traitsOfValue(value, *context.node, ofShip, ofWeapon);
        hasFullLength = hasFullLength || (ofWeapon.parameter != nullptr &&
                                          ofWeapon.parameter->key == "beam.range" && !ofWeapon.isLastResort);
    }
    const bool isAShip = traits.health || traits.steered;
    if (script != nullptr && script->rayFire() != RayFire::Never &&
        (isAShip || (!traits.moved && (!traits.speed || hasFullLength)))) {
        traits |= {.damage = true, .cadence = true, .firing = true, .ray = true};
        traits.speed = traits.speed && isAShip;
    }
    return traits;
}

bool Assembler::listsEquipment(std::string_view name)
{
    const auto [known, isNew] = m_listsEquipment.try_emplace(name);
    if (isNew)
        known->second = nameHas(name, weaponWords) || nameHas(name, equipmentWords) ||
                        std::ranges::any_of(m_recipe->carries, [name](const std::string& list) {
                            return isSameName(list, name);
                        });
    return known->second;
}

Assembly Assembler::assemble(const NodeContext& context, std::string_view name, const GameThing& thing,
                             bool isListed)
{
    Assembly assembly{context, name};
    assembly.source = context.node->source;
    assembly.own = traitsOf(context);
    if (assembly.own.cadence && throwsOnlyPickups(*context.node))
        assembly.own.cadence = assembly.own.delay = assembly.own.firing = false;
    assembly.all = assembly.own;
    assembly.cadences = assembly.own.cadence || assembly.own.delay ? 1 : 0;
    for (const GameNode& child : context.node->children)
        addUp(assembly,
              assembly.children.emplace_back(assemble(NodeContext(context, child, child.name), child.name,
                                                      thing, isListed || listsEquipment(child.name))));
    if (context.isAside)
        return assembly;
    for (const GameValue& value : context.node->values)
        follow(value, assembly, thing, isListed);
    if (context.node->script == nullptr)
        return assembly;
    takeSuppliedShot(assembly, thing);
    markUnpicked(assembly);
    markSwitchedOff(assembly);
    if (assembly.projectiles == 0 && assembly.own.cadence)
        assembly.firing =
            assembly.own.moved && !assembly.own.ray && !assembly.own.rack && hasOnlyDeadRates(context)
                ? Firing::Never
                : m_conduct.firingOf(*context.node, {}, true);
    return assembly;
}

bool Assembler::hasOnlyDeadRates(const NodeContext& context)
{
    return std::ranges::none_of(context.node->values, [&](const GameValue& value) {
        return traitsOfValue(value, *context.node, {}, m_meanings.of(value, context, Subject::Weapon))
                   .cadence &&
               (value.field == nullptr || !isDeadField(*value.field, context.node->script, *m_game));
    });
}

/// Ships may share a script in which a switch gives only some of them a shield.
void Assembler::markSwitchedOff(Assembly& holder)
{
    const GameNode& node = *holder.context.node;
    if (!holder.own.upgrade)
        return;
    for (const GameValue& value : node.values)
        if (traitsOfValue(value, node, m_meanings.of(value, holder.context, Subject::Ship), {}).upgrade &&
            m_conduct.isSwitchedOff(node, value.name))
            holder.switchedOff.insert(value.name);
}

/// A ship may hold the catalogue of all the game's weapons, and fire one of those at a time.
void Assembler::markUnpicked(Assembly& holder)
{
    std::set<std::string_view> lists;
    for (Assembly& child : holder.children)
        if (child.isArmed() && child.kind != Assembly::Kind::Projectile &&
            (child.context.node->isItem || child.kind == Assembly::Kind::Attached) &&
            !lists.insert(child.name).second && m_conduct.picksFrom(*holder.context.node, child.name))
            child.firing = std::max(child.firing, Firing::Unpicked);
}

/// Whether it has what it calls shots, and all of those are pickups.
bool Assembler::throwsOnlyPickups(const GameNode& node)
{
    bool throws = false;
    for (const GameValue& value : node.values) {
        const GameThing* target = value.reference != nullptr ? m_game->thingOf(value) : nullptr;
        if (target == nullptr)
            continue;
        const Assembly* whole = of(*target);
        if (whole != nullptr && leadsToAPickup(*whole, *target, value.name))
            throws = throws || (nameHas(value.name, shotWords) && !nameHas(value.name, pickupWords));
        else if (whole == nullptr || whole->all.body || whole->isArmed())
            return false;
    }
    return throws;
}

/// The shot that its script gets from a pool or a manager. If those have several, a name must tell whose each
/// is.
void Assembler::takeSuppliedShot(Assembly& holder, const GameThing& thing)
{
    const GameNode& node = *holder.context.node;
    const auto isUnread = [](const Assembly& child) { return child.firing == Firing::Never; };
    if (holder.projectiles > std::ranges::count_if(holder.children, isUnread))
        return;
    std::map<const GameThing*, GameValue> shots;
    for (const GameScript* supplier : node.script->shotSuppliers())
        for (const GameValue& value : referencesOf(*supplier))
            if (const GameThing* target = m_game->thingOf(value))
                if (const Assembly* whole = of(*target);
                    whole != nullptr &&
                    kindOfTarget(*whole, *target, value, holder, thing) == Assembly::Kind::Projectile)
                    shots.emplace(target, value);

    // Only a shot that it asks for by name replaces the one that it was once given.
    const auto isAskedFor = [&](const auto& shot) { return m_conduct.firesByName(node, shot.first->name); };
    if (holder.projectiles > 0 || std::ranges::any_of(shots, isAskedFor))
        std::erase_if(shots, std::not_fn(isAskedFor));
    keepShotsOfSide(shots, isThePlayers(holder, thing));
    if (shots.size() == 1 &&
        std::ranges::count(holder.children, shots.begin()->first, &Assembly::source) == 0)
        attach(*shots.begin()->first, shots.begin()->second, 1, holder, thing);
}

/// Those of the first object that has the script, or for an autoload the script's own.
std::vector<GameValue> Assembler::referencesOf(const GameScript& supplier)
{
    if (m_firstNodes.empty())
        for (const GameThing* thing : m_game->things())
            thing->root.forEachNode(
                [this](const GameNode& node) { m_firstNodes.emplace(node.script, &node); });
    GameNode autoload;
    supplier.addDefaultsTo(autoload);
    const auto first = m_firstNodes.find(&supplier);
    std::vector<GameValue> references;
    (first != m_firstNodes.end() ? *first->second : autoload)
        .forEachNode([&references](const GameNode& node) {
            std::ranges::copy_if(node.values, std::back_inserter(references),
                                 [](const GameValue& value) { return value.reference != nullptr; });
        });
    return references;
}

void Assembler::follow(const GameValue& value, Assembly& holder, const GameThing& thing, bool isListed)
{
    const bool isReference = value.reference != nullptr;
    if (value.number && !thing.isData) {
        followEnum(value, holder, thing);
    } else if (const GameThing* target = m_game->thingOf(value)) {
        if (value.name != "m_SourcePrefab" && value.name != "instance")
            attach(*target, value, 1, holder, thing);
    } else if (isReference && !(value.reference->file + value.reference->uid).empty() &&
               m_game->fileOf(value) == nullptr) {
        const std::string name = std::string(value.name == "instance" ? holder.name : value.name);
        if ((nameHas(name, weaponWords) || nameHas(name, shotWords)) &&
            !nameHas(name, "sound sfx audio clip sprite texture icon material effect color"))
            holder.unresolved.push_back(value);
    } else if (!isReference) {
        followNames(value, holder, thing, isListed || listsEquipment(value.name));
    }
}

/// A ship may name its weapon by an enum, which a manager looks up among those that each give their own value
/// of it.
void Assembler::followEnum(const GameValue& value, Assembly& holder, const GameThing& thing)
{
    const GameScript* script = holder.context.node->script;
    const std::string_view type = script == nullptr ? std::string_view() : script->weaponEnumOf(value.name);
    if (type.empty() || nameHas(script->name(), pickupWords))
        return;
    // Beside the one that it starts with, a list is of those that it may get.
    const std::vector<GameValue>& values = holder.context.node->values;
    const auto isItsOnlyOne = [&](const GameValue& other) {
        return other.number && script->weaponEnumOf(other.name) == type &&
               std::ranges::count(values, other.name, &GameValue::name) == 1;
    };
    if (!isItsOnlyOne(value) && std::ranges::any_of(values, isItsOnlyOne))
        return;
    if (!m_weaponsByEnum)
        listWeaponsByEnum();
    const std::pair key(type, value.number.value_or(0));
    if (!m_weaponsByEnum || m_weaponsByEnum->count(key) != 1)
        return;
    const GameThing* weapon = m_weaponsByEnum->find(key)->second;
    // One with a rate of fire is such a weapon, or else puts its own numbers in the place of that one's.
    if (holder.own.cadence) {
        if (holder.own.damage || std::ranges::count(*m_weaponsByEnum | std::views::values, &thing) > 0)
            return;
        weapon = &m_refitted->emplace_back(refittedWeapon(*weapon, value, holder.context, thing, m_meanings));
        holder.all.rack = holder.own.rack = true;
    }
    attach(*weapon, value, 1, holder, thing);
}

/// It assembles none, since a ship that is being assembled asks.
void Assembler::listWeaponsByEnum()
{
    auto& weapons = m_weaponsByEnum.emplace();
    for (const GameThing* thing : m_game->things()) {
        const NodeContext root(thing->root);
        std::vector<NodeContext> components{root};
        for (const GameNode& child : thing->root.children)
            if (thing->root.type == "GameObject" && child.type != "GameObject")
                components.emplace_back(root, child, child.name);
        Traits traits;
        for (const NodeContext& component : components)
            traits |= traitsOf(component);
        if (!traits.cadence || traits.body || traits.health)
            continue;
        for (const NodeContext& component : components)
            for (const GameValue& value : component.node->values)
                if (const GameScript* script = component.node->script;
                    script != nullptr && value.number && !script->weaponEnumOf(value.name).empty())
                    weapons.emplace(std::pair(script->weaponEnumOf(value.name), *value.number), thing);
    }
}

void Assembler::followNames(const GameValue& value, Assembly& holder, const GameThing& thing, bool isListed)
{
    const auto isOther = [&thing](const GameThing& each) {
        return &each != &thing && &each != thing.whole && !each.isAbstract;
    };
    const std::vector<NamedThing> named =
        thingsNamedBy(value, *holder.context.node, isListed, *m_game, isOther);
    for (const auto& [each, count] : named)
        if (each != nullptr && each->whole != &thing)
            attach(*each, value, count, holder, thing);
    const bool leadsNowhere = named.empty() || std::ranges::count(named, nullptr, &NamedThing::thing) > 0;
    if (thing.isData && leadsNowhere && isMeantAsAWeapon(value, holder))
        holder.unresolved.push_back(value);
}

Firing Assembler::firingOf(const GameValue& shot, const Assembly& holder)
{
    const GameScript* script = holder.context.node->script;
    if (script == nullptr)
        return Firing::AtWill;
    const auto [known, isNew] = m_firings.try_emplace({script, shot.name}, Firing::AtWill);
    if (isNew && script->neverReads(shot.name))
        known->second = Firing::Never;
    else if (isNew && script->usesOnlyOnContact(shot.name))
        known->second = Firing::OnContact;
    const Firing guarded = m_conduct.firingOf(*holder.context.node, shot.name, true);
    // With a rate of fire, it is a turret that a sensor sets off.
    if (guarded == Firing::SwitchedOff || known->second == Firing::AtWill ||
        (known->second == Firing::OnContact && holder.own.cadence))
        return guarded;
    return known->second;
}

void Assembler::attach(const GameThing& target, const GameValue& value, double count, Assembly& holder,
                       const GameThing& thing)
{
    for (const GameThing* above = &thing; above != nullptr; above = above->parent)
        if (above == &target)
            return;
    const Assembly* whole = of(target);
    const std::optional<Assembly::Kind> kind =
        whole == nullptr ? std::nullopt : kindOfTarget(*whole, target, value, holder, thing);
    if (!kind)
        return;
    // A list of projectiles is what one gun fires in turn, or as it is upgraded.
    const auto isEarlierShot = [&value](const Assembly& child) {
        return child.kind == Assembly::Kind::Projectile && child.name == value.name;
    };
    if (const auto first = std::ranges::find_if(holder.children, isEarlierShot);
        kind == Assembly::Kind::Projectile && !thing.isData && first != holder.children.end()) {
        if (first->source != &target)
            holder.laterShots.push_back(&target);
        return;
    }
    for (int copy = 0;
         copy < std::min<double>(count, limits::mounts) && holder.size + whole->size < largestAssembly;
         ++copy) {
        Assembly& child = holder.children.emplace_back(*whole);
        child.name = value.name;
        child.kind = *kind;
        child.source = &target;
        if (kind == Assembly::Kind::Attached && !target.isScene)
            dropOtherScriptsShots(child, holder);
        noteFiring(child, value, holder);
        if (kind != Assembly::Kind::Projectile)
            dropOtherSidesShots(child, isThePlayers(holder, thing));
        addUp(holder, child);
    }
}

/// Many scripts may refer to the settings that hold a ship's shots, as for its score or its lives.
void Assembler::dropOtherScriptsShots(Assembly& settings, const Assembly& holder)
{
    const GameNode& node = *holder.context.node;
    if (node.script == nullptr || settings.context.node->script == nullptr)
        return;
    settings.projectiles -= static_cast<int>(std::erase_if(settings.children, [&](const Assembly& shot) {
        return shot.kind == Assembly::Kind::Projectile &&
               !m_conduct.mayTakeShot(node, settings.name, *settings.context.node, shot.name);
    }));
}

void Assembler::noteFiring(Assembly& target, const GameValue& reference, const Assembly& holder)
{
    const GameNode& node = *holder.context.node;
    if (target.kind == Assembly::Kind::Projectile) {
        target.firing = firingOf(reference, holder);
        target.volley = node.script != nullptr ? m_conduct.volleyOf(node, reference.name) : std::nullopt;
    } else if (node.script != nullptr && target.source->isScene && target.isArmed()) {
        target.firing = std::max(target.firing, m_conduct.firingOf(node, reference.name, false));
    }
}

} // namespace driftlab
