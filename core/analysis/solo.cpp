#include "analysis/solo.h"

#include "math/angles.h"
#include "model/effects/ship_values.h"

namespace driftlab {

namespace {

/// From the centre of the ship, with its nose along +x.
Vec2 farthestPlaceOf(const Mount& mount, const WeaponDefinition& weapon)
{
    const double outward = angleOf(mount.position, mount.angle);
    return mount.position + weapon.range() * directionOf(outward - angleOutsideArc(mount, weapon, outward));
}

/// An automatic launcher waits for a lock even if its missile needs none.
bool waitsForLock(const Mount& mount, const WeaponDefinition& weapon)
{
    return weapon.missile.needsLock ||
           (weapon.launch() == Launch::Manual && isAutomatic(mount.triggerWith(weapon)));
}

} // namespace

Vec2 Solo::farthestReach() const
{
    Vec2 farthest(0.0);
    for (const Mount& mount : hull().mounts) {
        const Vec2 end = farthestPlaceOf(mount, weapon());
        if (lengthSquared(end) > lengthSquared(farthest))
            farthest = end;
    }
    return farthest;
}

bool Solo::isAllRound() const
{
    return weapon().kind != WeaponKind::Missile &&
           std::ranges::all_of(hull().mounts, [this](const Mount& mount) {
               return mount.position == Vec2(0.0) && mount.arcWith(weapon()) >= 360;
           });
}

Solo soloOf(const Parameters& preset, std::uint32_t ship)
{
    Solo solo{{.ships = {ShipValues(preset, preset.ships[ship]).definition()}, .rules = preset.rules}};
    solo.parameters.rules.world.arena = ArenaKind::Open;
    solo.parameters.rules.target.damage = 0;
    solo.hull().id = playerId;
    solo.hull().base = {};
    solo.hull().ship.repair = 0; // a measure must not end with the ship
    solo.hull().mounts.clear();
    return solo;
}

Solo soloOf(const Parameters& preset, std::uint32_t ship, std::uint32_t weapon)
{
    Solo solo = soloOf(preset, ship);
    WeaponDefinition carried = ShipValues(preset, preset.ships[ship]).weapon(weapon);
    carried.onHit = carried.splitsInto = std::nullopt;
    carried.supply.charge = 0;
    carried.base = {};
    const auto place = static_cast<std::uint32_t>(solo.parameters.weapons.size());
    solo.parameters.weapons.push_back(carried);
    bool needsLock = true;
    for (Mount mount : preset.ships[ship].mounts) {
        if (mount.weapon != weapon)
            continue;
        needsLock = needsLock && waitsForLock(mount, carried);
        mount.weapon = place;
        mount.trigger = Trigger::Primary;
        solo.hull().mounts.push_back(mount);
    }
    solo.weapon().missile.launch = Launch::Manual;
    solo.weapon().missile.needsLock = needsLock;
    if (carried.launch() == Launch::Off) // then the ship has no lock circle to go by
        takeLockAsGiven(solo.hull().lockOn);
    return solo;
}

double aimingTurnOf(const ShipParameters& ship)
{
    constexpr double degrees = 30; // little enough that it still flies, and faces, much the same way
    return ship.steering == Steering::Nose && ship.turnRate == 0 ? 0 : degrees;
}

double angleOutsideArc(const Mount& mount, const WeaponDefinition& weapon, double direction)
{
    const double halfArc = mount.arcWith(weapon) / 2;
    const double fromMiddle = wrapDegrees(direction - mount.angle);
    return fromMiddle - std::clamp(fromMiddle, -halfArc, halfArc);
}

bool canBear(const ShipParameters& ship, const Mount& mount, const WeaponDefinition& weapon, double direction)
{
    constexpr double rounding = 1e-9;
    return std::abs(angleOutsideArc(mount, weapon, direction)) <= aimingTurnOf(ship) + rounding;
}

double lockRangeOf(const LockOnParameters& lockOn)
{
    const double farthest = std::min(lockOn.range, lockOn.offset + lockOn.radius);
    return farthest >= lockOn.offset - lockOn.radius ? std::max(farthest, 0.0) : 0;
}

double farthestReachOf(const Parameters& preset, const ShipDefinition& ship)
{
    const ShipValues values(preset, ship);
    double farthest = 0;
    for (const Mount& mount : ship.mounts) {
        const WeaponDefinition& weapon = values.weaponOf(mount);
        const bool isHeld = weapon.kind == WeaponKind::Missile && waitsForLock(mount, weapon);
        if (preset.isSwitchedOn(mount.weapon))
            farthest =
                std::max(farthest, std::min(glm::length(farthestPlaceOf(mount, weapon)),
                                            isHeld ? lockRangeOf(values.definition().lockOn) : infinity));
    }
    return farthest;
}

void takeLockAsGiven(LockOnParameters& lockOn)
{
    constexpr double anyDistance = 1e15; // u
    lockOn.radius = lockOn.range = anyDistance;
    lockOn.offset = lockOn.time = 0;
}

} // namespace driftlab
