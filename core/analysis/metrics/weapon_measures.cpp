#include "analysis/metrics/measures.h"

#include "analysis/envelopes/shot_probe.h"
#include "analysis/search/crossing.h"
#include "math/angles.h"
#include "math/rounding.h"

namespace driftlab::measures {
namespace {

constexpr int digitsOfARange = 5;
constexpr double rangePrecision = 2e-5;

/// That of a shot fired along `angle` by a ship that is flying along +x.
Vec2 shotVelocityAt(MetricEvaluator& evaluator, Solo solo, double shipSpeed, double angle)
{
    solo.hull().mounts.front().arc = 360;
    World world(ShotProbe{}.rules(solo),
                std::make_shared<const Scenario>(Scenario{.ship = {.velocity = {shipSpeed, 0}}}));
    world.ships[ownShip].input = {.aim = Aim::at(angle), .held = Trigger::Primary};
    firePhase(world, evaluator.runner().workspace());
    return world.shots.velocity(0);
}

/// How far from the centre of a ship at top speed a shot gets, as the ship sees it, at an opponent that lies
/// `angle` from the course and `offNose` from the nose. 0 if no mount of the gun bears on it.
double reachAtTopSpeed(MetricEvaluator& evaluator, double angle, double offNose)
{
    const Solo solo = evaluator.soloWith(WeaponKind::Gun);
    const GunParameters& gun = solo.weapon().gun;
    const double shipSpeed = gun.inheritVelocity < 1 ? topSpeed(evaluator).value : 0;
    const Vec2 fromTheShip = shotVelocityAt(evaluator, solo, shipSpeed, angle) - Vec2(shipSpeed, 0);
    const double flown = std::max(0.0, glm::dot(fromTheShip, directionOf(angle)) * gun.lifetime);
    double reach = 0;
    for (const Mount& mount : solo.hull().mounts)
        if (canBear(solo.hull().ship, mount, solo.weapon(), offNose))
            reach = std::max(reach, glm::dot(mount.position, directionOf(offNose)) + flown);
    return reach;
}

/// Whether each mount is at the centre and points ahead. Then a zone is the same to the left as to the right.
bool hasPlainMounts(const Solo& solo)
{
    return std::ranges::all_of(solo.hull().mounts, [](const Mount& mount) {
        return mount.position == Vec2(0.0) && mount.angle == 0;
    });
}

/// The far edge of a probe's zone along a bearing from a still ship, or 0 if it has none there. A zone that
/// is not known to reach in to the ship takes more probes to find.
double edgeOfZone(MetricEvaluator& evaluator, const Solo& solo, ShotProbe::Kind kind, double bearing,
                  bool startsAtShip)
{
    const auto isInZone = [&](double range) {
        return ShotProbe{.kind = kind, .offset = directionOf(bearing) * range}.isInZone(solo,
                                                                                        evaluator.runner());
    };
    const double bound = ShotProbe{.kind = kind}.outerBound(solo);
    return roundToDigits(farEdge(bound, startsAtShip ? 2 : 25, rangePrecision, isInZone).value_or(0),
                         digitsOfARange);
}

} // namespace

Estimate shotDriftAngle(MetricEvaluator& evaluator)
{
    const Solo solo = evaluator.soloWith(WeaponKind::Gun);
    const bool speedMatters = solo.weapon().gun.inheritVelocity > 0;
    const Vec2 velocity = shotVelocityAt(evaluator, solo, speedMatters ? topSpeed(evaluator).value : 0, 90);
    if (velocity == Vec2(0.0))
        throw NoValue{shotStandsStill};
    return {90 - angleOf(velocity)};
}

Estimate reachStill(MetricEvaluator& evaluator)
{
    return {glm::length(evaluator.soloWith(WeaponKind::Gun).farthestReach())};
}

Estimate reachChasing(MetricEvaluator& evaluator)
{
    return {reachAtTopSpeed(evaluator, 0, 0)};
}

Estimate reachFleeing(MetricEvaluator& evaluator)
{
    // It may run nose first, or turn round and coast as it fires.
    const bool canTurn = aimingTurnOf(evaluator.ship().ship) > 0;
    return {std::max(reachAtTopSpeed(evaluator, 180, 180), canTurn ? reachAtTopSpeed(evaluator, 180, 0) : 0)};
}

Estimate dodgeRange(MetricEvaluator& evaluator)
{
    const Solo solo = evaluator.soloWith(WeaponKind::Gun);
    return {edgeOfZone(evaluator, solo, ShotProbe::Kind::Dodge, angleOf(solo.farthestReach()),
                       hasPlainMounts(solo))};
}

Estimate missileLockRange(MetricEvaluator& evaluator)
{
    if (!evaluator.preset().hasLockOn(evaluator.ship()))
        throw NoValue{locksOnToNothing};
    return {lockRangeOf(evaluator.ship().lockOn)};
}

Estimate missileNoEscapeRange(MetricEvaluator& evaluator)
{
    const Solo solo = evaluator.soloWith(WeaponKind::Missile);
    const LockOnParameters& lockOn = solo.hull().lockOn;
    return {edgeOfZone(evaluator, solo, ShotProbe::Kind::Escape, 0,
                       hasPlainMounts(solo) && lockOn.offset <= lockOn.radius)};
}

Estimate missileDeadZone(MetricEvaluator& evaluator)
{
    const Solo solo = evaluator.soloWith(WeaponKind::Missile);
    const auto edgeAt = [&](double bearing) {
        return edgeOfZone(evaluator, solo, ShotProbe::Kind::Circling, bearing, false);
    };
    return {hasPlainMounts(solo) ? edgeAt(90) : std::max(edgeAt(90), edgeAt(-90))};
}

} // namespace driftlab::measures
