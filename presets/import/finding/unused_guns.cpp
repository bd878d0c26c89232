#include "import/finding/unused_guns.h"

#include "import/folder/scripts/code_pattern.h"

namespace driftlab {
namespace {

/// Nothing for a weapon that fires in the ordinary way.
std::optional<LeftOut::Kind> extraKindOf(const FoundGun& gun)
{
    if (gun.firing == Firing::OnContact)
        return LeftOut::Kind::FiresOnContact;
    // A skill lasts for a time, and has nothing that flies.
    const auto lasts = [](const GameValue& value) {
        return value.number > 0.0 && nameHas(value.name, "duration") &&
               !nameHas(value.name, "cooldown reload");
    };
    const auto isASpeed = [](const GameValue& value) { return nameHas(value.name, "speed velocity force"); };
    if (gun.projectile == nullptr && gun.view.script != nullptr && !nameHas(gun.label, weaponWords) &&
        !nameHas(gun.label, "beam") && std::ranges::any_of(gun.view.values, lasts) &&
        std::ranges::none_of(gun.view.values, isASpeed))
        return LeftOut::Kind::Skill;
    return std::nullopt;
}

/// A blade or a ram, whose own script deals the damage to what its area touches.
bool strikesWhatItTouches(const GameNode& node)
{
    if (node.script == nullptr || nameHas(node.name, shotWords))
        return false;
    static const QRegularExpression makes = codePattern(R"(\binstan(?:tiate|ce) [(<])");
    const QString code = node.script->code();
    return node.script->rayFire() == RayFire::Never && !code.contains(makes) &&
           std::ranges::any_of(functionsIn(code), handlesContact, &ScriptFunction::name);
}

/// The damage of a gun with no shot, if that is dealt only by touch. Otherwise
/// null.
const GameValue* meleeDamageOf(const FoundGun& gun)
{
    if (gun.projectile != nullptr || nameHas(gun.label, shotWords))
        return nullptr;
    const GameValue* damage = nullptr;
    const GameValue* blow = nullptr;
    bool fires = nameHas(gun.label, weaponWords);
    gun.view.forEachNode([&](const GameNode& node) {
        for (const GameValue& value : node.values) {
            fires = fires || (value.number && nameHas(value.name, "fire firing shoot shooting shot"));
            if (!fires && node.script != nullptr && value.number && nameHas(value.name, "damage dmg") &&
                node.script->usesOnlyOnContact(value.name))
                damage = &value;
            if (value.usedAs == "damage dealt" && strikesWhatItTouches(node))
                blow = &value;
        }
    });
    return blow != nullptr || fires ? blow : damage;
}

const GameScript* outermostScriptOf(const GameNode& view)
{
    const GameScript* script = nullptr;
    view.forEachNode([&script](const GameNode& node) { script = script != nullptr ? script : node.script; });
    return script;
}

bool showsAndHidesNodes(const GameNode& view)
{
    static const QRegularExpression shows = codePattern(R"(\. (?:visible = |(?:show|hide|SetActive) \())");
    bool does = false;
    view.forEachNode([&does](const GameNode& node) {
        does = does || (node.script != nullptr && node.script->code().contains(shows));
    });
    return does;
}

bool isLocked(const FoundGun& gun)
{
    return gun.firing == Firing::Locked;
}

} // namespace

void leaveOutSwitchedOffGuns(Disassembly& ship)
{
    const auto isOff = [](const FoundGun& gun) { return gun.firing == Firing::SwitchedOff; };
    if (const auto first = std::ranges::find_if(ship.guns, isOff); first != ship.guns.end())
        ship.leftOut.push_back(
            {LeftOut::Kind::SwitchedOff, first->label.empty() ? first->view.name : first->label});
    const auto isUnread = [](const FoundGun& gun) {
        return gun.firing == Firing::Never && gun.projectile == nullptr;
    };
    for (const FoundGun& gun : ship.guns)
        if (isUnread(gun))
            ship.leftOut.push_back({LeftOut::Kind::Unread, std::string(labelOf(gun.view))});
    const auto isForPickups = [](const FoundGun& gun) { return gun.firing == Firing::AtPickups; };
    for (const FoundGun& gun : ship.guns)
        if (isForPickups(gun))
            ship.gunsForPickups.push_back(gun.label.empty() ? gun.view.name : gun.label);
    ship.hasGunsSwitchedOff = std::erase_if(ship.guns, isOff) + std::erase_if(ship.guns, isUnread) +
                                  std::erase_if(ship.guns, isForPickups) >
                              0;
}

void dropUnusedGuns(std::vector<FoundGun>& guns)
{
    // A script keeps its old references when a pool takes over its shots.
    const auto isNeverFired = [](const FoundGun& gun) { return gun.firing == Firing::Never; };
    if (!std::ranges::all_of(guns, isNeverFired))
        std::erase_if(guns, isNeverFired);
    // If none is left that way, the ship's own old reference still gives way to a weapon with the same shot.
    std::set<const GameThing*> shotsOfWeapons;
    for (const FoundGun& gun : guns)
        if (gun.source != nullptr)
            shotsOfWeapons.insert(gun.projectile);
    std::erase_if(guns, [&](const FoundGun& gun) {
        return isNeverFired(gun) && gun.source == nullptr && shotsOfWeapons.contains(gun.projectile);
    });

    // A pool may sit on the ship, beside the script that fires its shots.
    std::set<std::pair<const GameScript*, const GameThing*>> pools;
    for (const FoundGun& gun : guns)
        if (gun.view.script != nullptr)
            for (const GameScript* supplier : gun.view.script->shotSuppliers())
                pools.emplace(supplier, gun.projectile);
    std::erase_if(guns, [&pools](const FoundGun& gun) {
        return pools.contains({outermostScriptOf(gun.view), gun.projectile});
    });

    // A script may hold the projectiles, and be told the rest by each weapon's resource.
    if (std::ranges::any_of(guns, [](const FoundGun& gun) {
            return gun.projectile == nullptr && gun.source != nullptr && !gun.source->isScene;
        }))
        std::erase_if(guns, std::mem_fn(&FoundGun::isOnlyAProjectile));

    // The "current weapon" is replaced by one of the ship's main weapons as the game starts.
    const auto isCurrent = [](const FoundGun& gun) {
        return nameHas(gun.reference, "current active selected");
    };
    if (std::ranges::any_of(guns, [&isCurrent](const FoundGun& gun) {
            return !isCurrent(gun) && nameHas(gun.reference, "weapon") &&
                   !nameHas(gun.reference, "secondary second special alt alternate sub missile");
        }))
        std::erase_if(guns, isCurrent);
}

void leaveOutOtherHulls(Disassembly& ship)
{
    constexpr double nearness = 0.1; // of the ship's radius
    double radius = 0;
    ship.view.forEachNode([&radius](const GameNode& node) {
        if (const GameValue* own = node.value("collider radius"); own != nullptr && radius == 0)
            radius = own->number.value_or(0) * own->factor;
    });
    for (FoundGun& gun : std::exchange(ship.guns, {})) {
        const auto liesUnderIt = [&](const FoundGun& other) {
            return gun.picture && other.picture && gun.picture->angle == other.picture->angle &&
                   glm::distance(gun.picture->position, other.picture->position) <= nearness * radius &&
                   outermostScriptOf(gun.view) == outermostScriptOf(other.view);
        };
        if (std::ranges::any_of(ship.guns, liesUnderIt) && showsAndHidesNodes(ship.view))
            ship.leftOut.push_back({LeftOut::Kind::Alternative, gun.label});
        else
            ship.guns.push_back(std::move(gun));
    }
}

void leaveOutLockedGuns(Disassembly& ship)
{
    std::set<std::string> lists;
    for (FoundGun& gun : std::exchange(ship.guns, {})) {
        if (gun.firing == Firing::Unpicked && lists.insert(gun.label).second)
            ship.leftOut.push_back({LeftOut::Kind::Unpicked, gun.label});
        (gun.firing == Firing::Unpicked ? ship.lockedGuns : ship.guns).push_back(std::move(gun));
    }
    // If all wait, they wait only for the fight to start.
    if (ship.guns.size() < 2 || std::ranges::all_of(ship.guns, isLocked))
        return;
    for (FoundGun& gun : std::exchange(ship.guns, {})) {
        if (isLocked(gun))
            ship.leftOut.push_back({LeftOut::Kind::Locked, gun.label});
        (isLocked(gun) ? ship.lockedGuns : ship.guns).push_back(std::move(gun));
    }
}

void leaveOutExtras(Disassembly& ship)
{
    const auto isReal = [](const FoundGun& gun) { return gun.projectile != nullptr && !extraKindOf(gun); };
    const bool hasARealOne = std::ranges::any_of(ship.guns, isReal);
    for (FoundGun& gun : std::exchange(ship.guns, {})) {
        if (const GameValue* damage = meleeDamageOf(gun))
            ship.leftOut.push_back({LeftOut::Kind::Melee, std::string(damage->name)});
        else if (const std::optional<LeftOut::Kind> kind = extraKindOf(gun); kind && hasARealOne)
            ship.leftOut.push_back({*kind, gun.label});
        else
            ship.guns.push_back(std::move(gun));
    }
}

} // namespace driftlab
