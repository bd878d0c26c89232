#include "import/finding/target_kinds.h"

#include "import/finding/ship_signs.h"

namespace driftlab {
namespace {

bool isProjectile(const Assembly& target, const GameThing& thing, std::string_view reference)
{
    const Traits& has = target.all;
    const bool isCalledSo = nameHas(reference, shotWords) || nameHas(thing.name, shotWords) ||
                            (has.moved && has.body && !has.health && nameHas(thing.name, "shoot"));
    // A mine has no speed, and may have the delay of what it bursts into.
    if (thing.isScene && has.body && !has.health && nameHas(reference, shotWords) && target.burstsIntoShots())
        return true;
    // What flies for a time and fires nothing may hold the rate of fire of its own gun.
    const bool fliesForATime = has.body && has.speed && has.lifetime && !has.ray && target.projectiles == 0;
    if ((has.cadence && !fliesForATime) || (has.delay && !thing.isScene) ||
        (has.health && !(isCalledSo && (thing.isScene || has.speed))))
        return false;
    if (target.projectiles > 0) // one that bursts into others
        return isCalledSo && has.damage && has.speed && has.body;
    if (has.damage && (has.speed || has.body || thing.isData)) // what fires a body may give it its speed
        return true;
    return isCalledSo && (has.damage || has.speed || has.lifetime || has.body || (has.moved && has.sprite));
}

/// A body that flies off when the player asks is a shot in any language.
bool isLaunchedByHand(const Assembly& target, const GameThing& thing, const Assembly& holder)
{
    const GameScript* script = holder.context.node->script;
    const Traits& has = target.all;
    return script != nullptr && script->readsControls() && thing.isScene && has.body && has.speed &&
           !has.health && !has.steered && !target.isArmed() && !nameHas(thing.name, rockWords) &&
           !nameHas(thing.name, shipWords);
}

/// A game may make its pickups of a shot, by adding a script to that.
bool hasAPickupsScript(const GameNode& root)
{
    const auto isOne = [](const GameNode& node) {
        return node.script != nullptr && isCalledAPickup(node.script->name()) &&
               !nameHas(node.script->name(), shotWords);
    };
    return isOne(root) || std::ranges::any_of(root.children, isOne);
}

} // namespace

bool leadsToAPickup(const Assembly& target, const GameThing& thing, std::string_view reference)
{
    return thing.isScene && !target.isArmed() && !target.all.damage &&
           (nameHas(thing.name, pickupWords) || isMovedAsAPickup(target) ||
            (nameHas(reference, shotWords) && hasAPickupsScript(thing.root)));
}

std::optional<Assembly::Kind> kindOfTarget(const Assembly& target, const GameThing& thing,
                                           const GameValue& reference, const Assembly& holder,
                                           const GameThing& from)
{
    using enum Assembly::Kind;
    if (nameHas(reference.name, "next previous upgraded explosion effect vfx fx particle impact death flash "
                                "debris icon drop loot pickup") ||
        leadsToAPickup(target, thing, reference.name) || (from.isScene && holdsThePlayer(target)))
        return std::nullopt;
    if (isProjectile(target, thing, reference.name) || isLaunchedByHand(target, thing, holder))
        return Projectile;
    const Traits& has = target.all;
    const bool fliesItself = has.flight || (thing.isScene && has.body && has.speed);
    if (target.isArmed() && !fliesItself &&
        (!has.health || nameHas(std::string(reference.name) + ' ' + std::string(holder.name), weaponWords)))
        return Attached;
    const bool isOneOfMany =
        holder.context.node->isItem ||
        std::ranges::count(holder.context.node->values, reference.name, &GameValue::name) > 1;
    if (thing.isScene) { // a ship's own row or resource may name the scene that has its guns and its shape
        const bool isOfAShip = !from.isScene && (holder.own.health || holder.own.flight);
        return isOfAShip && !isOneOfMany && nameHas(reference.name, "prefab scene") ? std::optional(Attached)
                                                                                    : std::nullopt;
    }
    if (!thing.isData && !isOneOfMany)
        return Attached;
    const bool isShip = has.health && (has.speed || target.isArmed());
    const bool isEquipment =
        thing.isData || nameHas(std::string(reference.name) + ' ' + std::string(holder.name), equipmentWords);
    return isEquipment && !isShip && (has.health || has.speed || has.flight || has.turning || has.upgrade)
               ? std::optional(Part)
               : std::nullopt;
}

} // namespace driftlab
