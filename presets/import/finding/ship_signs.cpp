#include "import/finding/ship_signs.h"

#include <QRegularExpression>

namespace driftlab {
namespace {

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

/// Whether the script that moves it `isCalledSo`, and not after a ship.
bool isMovedAs(bool (*isCalledSo)(const std::string&), const Assembly& assembly)
{
    const auto movesIt = [isCalledSo](const Assembly& each) {
        return each.own.moved && isCalledSo(each.context.node->script->name()) &&
               !nameHas(each.context.node->script->name(), shipWords);
    };
    return movesIt(assembly) || std::ranges::any_of(assembly.children, [&movesIt](const Assembly& child) {
               return child.context.node->type == "MonoBehaviour" && movesIt(child);
           });
}

bool isCalledAShot(const std::string& name)
{
    return nameHas(name, shotWords);
}

/// "Enemy ship 2" ends in one of the shipWords, and "enemy shield" does not.
bool endsIn(const char* words, const std::string& name)
{
    static const QRegularExpression ending(QStringLiteral(R"((?: variant| ?\d+)+$)"));
    return hasWord(wordsOf(name).remove(ending).section(u' ', -1), words);
}

/// A boss may have its bodies and its health in parts, which cannot move without it.
bool isAShipOfParts(const Assembly& assembly)
{
    const auto hasAShipsScript = [](const Assembly& each) {
        return each.context.node->script != nullptr && endsIn(shipWords, each.context.node->script->name());
    };
    const auto isAComponent = [](const Assembly& child) {
        return child.context.node->type == "MonoBehaviour";
    };
    bool isOne = hasAShipsScript(assembly);
    for (const Assembly& child : assembly.children) {
        if (isAComponent(child))
            isOne = isOne || hasAShipsScript(child);
        else if (child.kind == Assembly::Kind::Own && child.all.moved && child.all.health)
            return false;
    }
    return isOne;
}

/// A "MendingPickUp" is such a script, and a "PickUpMagnet" is not.
bool isCollected(const GameNode& root)
{
    static const QRegularExpression ending(QStringLiteral("(?:pick ?up|power ?up|collect[ai]ble)$"));
    const auto saysSo = [](const GameNode& node) {
        return node.script != nullptr && wordsOf(node.script->name()).contains(ending);
    };
    return saysSo(root) || std::ranges::any_of(root.children, [&saysSo](const GameNode& child) {
               return child.type == "MonoBehaviour" && saysSo(child);
           });
}

bool isArmedShip(const Assembly& assembly, const Traits& has, const std::string& name)
{
    const Traits own = traitsOfObject(assembly);
    // Where only code has its numbers, it is enough that a body with a shot moves or takes hits.
    const bool acts = (has.speed && own.body) || own.steered ||
                      (has.body && assembly.projectiles > 0 && (own.moved || own.mortal));
    // A shot may hold its weapon's statistics.
    const bool isAShot = assembly.projectiles == 0 && isMovedAs(isCalledAShot, assembly);
    return has.health ||
           (!isAShot && (has.flight || (acts && (assembly.all.ray || !nameHas(name, shotWords)))));
}

bool isUnarmedShip(const Traits& has, const std::string& name, bool isCalledOne, bool isScene)
{
    if (!has.health) { // one hit kills it, or its level gives it health and does its firing
        const bool flies =
            (has.flight && has.turning && nameHas(name, shipWords)) ||
            (has.moved && has.speed && has.body && endsIn(shipWords, name)) ||
            (has.steered && has.speed && has.body && !nameHas(name, "cursor crosshair camera"));
        return (flies && !nameHas(name, shotWords)) || (has.mortal && has.body && endsIn(shipWords, name));
    }
    const bool isAShield = !has.speed && hasWord(wordsOf(name).section(u' ', -1), "shield");
    if (nameHas(name, rockWords) || isCalledAPickup(name) || isAShield ||
        (has.damage ? nameHas(name, shotWords) && !endsIn(shipWords, name)
                    : hasWord(wordsOf(name).section(u' ', -1), shotWords) && !(has.flight && has.turning)))
        return false;
    return ((isCalledOne || has.moved) && has.body) ||
           (has.speed && (has.flight || has.turning || isCalledOne || !isScene));
}

} // namespace

bool isShip(const Assembly& assembly, const Disassembly& pieces, const GameThing& thing,
            const std::string& name)
{
    Traits has = pieces.traits;
    for (const Assembly* part : pieces.parts)
        has |= part->all;
    const std::string place =
        (thing.isData ? thing.list + ' ' : std::string()) + thing.file->path.section(u'/', -2).toStdString();
    const bool isCalledOne = nameHas(name, shipWords) || nameHas(place, shipWords);
    if (thing.isScene ? !has.body && !(has.sprite && (has.speed || has.steered))
                      : nameHas(place, weaponWords) && !isCalledOne)
        return false;
    // One that bursts into shots as it is collected has nothing that times them, and nothing to steer with.
    if (isCalledAPickup(name) && !nameHas(name, shipWords) && assembly.cadences == 0 && !has.flight &&
        !has.turning)
        return false;
    // A rock may have the script of the enemies, with no shot in it.
    if (thing.isScene && endsIn(rockWords, name) && assembly.projectiles == 0 && !assembly.all.ray &&
        pieces.unresolved.empty() && !nameHas(name, shipWords))
        return false;
    if (!pieces.guns.empty() || !pieces.unresolved.empty() || pieces.hasGunsSwitchedOff)
        return isArmedShip(assembly, has, name);
    if (!nameHas(name, shipWords) && !has.steered && isCollected(*assembly.context.node))
        return false;
    return !isMovedAsAPickup(assembly) && isUnarmedShip(has, name, isCalledOne, thing.isScene);
}

Traits traitsOfObject(const Assembly& assembly)
{
    Traits traits = assembly.own;
    if (assembly.context.node->type == "GameObject")
        for (const Assembly& child : assembly.children)
            if (child.context.node->type != "GameObject")
                traits |= child.own;
    return traits;
}

bool isCalledAPickup(const std::string& name)
{
    const QString words = wordsOf(name);
    return nameHas(name, "pickup powerup loot collectible collectable") || words.contains(u"power up") ||
           hasWord(words.section(u' ', -1), pickupWords);
}

bool isMovedAsAPickup(const Assembly& assembly)
{
    return isMovedAs(isCalledAPickup, assembly);
}

bool holdsThePlayer(const Assembly& assembly)
{
    return std::ranges::any_of(assembly.children, [](const Assembly& child) {
        return child.kind == Assembly::Kind::Own && child.source != nullptr && child.all.body &&
               child.own.steered;
    });
}

bool looksLikeACombatant(const Assembly& assembly)
{
    const Traits& has = assembly.all;
    return (has.body || has.sprite) &&
           (has.health || has.mortal || (has.steered && has.body) || has.trigger || assembly.isArmed());
}

bool isAStage(const Assembly& assembly)
{
    const Traits own = traitsOfObject(assembly);
    return holdsThePlayer(assembly) ||
           (!(own.health && own.speed) && !isAShipOfParts(assembly) &&
            (holdsAShip(assembly) || (!own.moved && holdsAnUnreadBody(assembly))));
}

} // namespace driftlab
