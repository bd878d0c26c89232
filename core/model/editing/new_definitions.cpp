#include "model/editing/new_definitions.h"

#include "math/rounding.h"
#include "model/editing/built_ins.h"

#include <algorithm>
#include <cmath>

namespace driftlab {

namespace {

/// Unlike a minus sign, it leaves no "-0" in a file.
double opposite(double value)
{
    return 0.0 - value;
}

Mount mirrorImageOf(Mount mount)
{
    mount.position.y = opposite(mount.position.y);
    mount.angle = opposite(mount.angle);
    return mount;
}

double shareOfRadius(const ShipDefinition& ship, double share)
{
    return roundToDigits(share * ship.ship.radius, 2);
}

ShipDefinition newShipLike(const ShipDefinition& model, std::uint32_t weapon, const Parameters& parameters,
                           Id id, std::string name)
{
    ShipDefinition ship{.id = std::move(id),
                        .name = std::move(name),
                        .ship = model.ship,
                        .energy = model.energy,
                        .lockOn = model.lockOn,
                        .mounts = {}};
    ship.ship.steering = Steering::Nose;
    // So that a missile that is mounted later finds a lock at the distances that the ship fights at.
    const double gunRange = roundToDigits(parameters.weapons[weapon].range(), 2);
    ship.lockOn.radius =
        findParameter("lock_on.radius")->nearestValid(std::max(ship.lockOn.radius, gunRange / 2));
    addMount(ship, weapon);
    return ship;
}

} // namespace

ShipDefinition newShip(const Parameters& parameters, Id id, std::string name)
{
    return newShipLike(parameters.player(), topLevelGun, parameters, std::move(id), std::move(name));
}

ShipDefinition newShipForRoster(const Parameters& parameters, Id id, std::string name)
{
    const ShipDefinition& model = firstShipInUse(parameters);
    const std::optional<std::uint32_t> gun = parameters.firstMount(model, WeaponKind::Gun);
    return newShipLike(model, gun ? model.mounts[*gun].weapon : topLevelGun, parameters, std::move(id),
                       std::move(name));
}

WeaponDefinition newWeapon(WeaponKind kind, Id id, std::string name)
{
    WeaponDefinition weapon{.id = std::move(id), .name = std::move(name), .kind = kind};
    if (kind == WeaponKind::Missile) // the defaults never miss, and do no more harm than a shot
        weapon.missile = {.interval = 2, .guidance = Guidance::Lead, .damage = 4};
    return weapon;
}

WeaponDefinition copyOf(WeaponDefinition weapon, Id id, std::string name)
{
    weapon.id = std::move(id);
    weapon.name = std::move(name);
    weapon.missile.launch = MissileParameters().launch; // a named missile has none
    return weapon;
}

void addMount(ShipDefinition& ship, std::uint32_t weapon)
{
    Mount added{.weapon = weapon};
    for (const double share : {0.5, 0.0, -0.4, 0.9}) {
        added.position.x = shareOfRadius(ship, share);
        const auto isInTheWay = [&](const Mount& other) {
            return glm::length(other.position - added.position) < 0.3 * ship.ship.radius;
        };
        if (std::ranges::none_of(ship.mounts, isInTheWay))
            break;
    }
    ship.mounts.push_back(added);
}

void addAbility(ShipDefinition& ship, std::uint32_t effect)
{
    const auto mountsOn = [&ship](Trigger trigger) {
        return std::ranges::count_if(ship.mounts, [trigger](const Mount& mount) {
            return mount.triggerWith(WeaponDefinition()) == trigger;
        });
    };
    Mount added = Mount::ofAbility(effect);
    if (mountsOn(Trigger::Ability2) < mountsOn(Trigger::Ability1))
        added.trigger = Trigger::Ability2;
    ship.mounts.push_back(added);
}

void addMirrorImage(ShipDefinition& ship, std::uint32_t mount)
{
    Mount& original = ship.mounts[mount];
    if (original.position.y == 0 && std::fmod(original.angle, 180) == 0)
        original.position.y = shareOfRadius(ship, 0.4);
    ship.mounts.push_back(mirrorImageOf(original));
}

std::optional<std::uint32_t> findMirrorImage(const ShipDefinition& ship, std::uint32_t mount)
{
    const Mount image = mirrorImageOf(ship.mounts[mount]);
    for (std::uint32_t other = 0; other < ship.mounts.size(); ++other)
        if (other != mount && ship.mounts[other] == image)
            return other;
    return std::nullopt;
}

Setting mirrored(const Setting& setting, std::uint32_t image)
{
    const ParameterSpec& spec = setting.key.spec();
    const bool changesSign = spec.key == "mounts.position.1" || spec.key == "mounts.angle";
    return {Key(spec, setting.key.owner(), image), changesSign ? opposite(setting.value) : setting.value};
}

} // namespace driftlab
