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
Vec2 shotVelocityAt(MetricEvaluator& evaluator, double shipSpeed, double angle)
{
    World world(ShotProbe{}.rules(evaluator.soloWith(WeaponKind::Gun)),
                std::make_shared<const Scenario>(Scenario{.ship = {.velocity = {shipSpeed, 0}}}));
    world.ships.front().input = {.aim = Aim::at(angle), .held = Trigger::Primary};
    firePhase(world, evaluator.runner().workspace());
    return world.shots.velocity(0);
}

/// How far a shot gets along `angle` from a ship at that speed, as the ship sees it.
Estimate reachAt(MetricEvaluator& evaluator, double shipSpeed, double angle)
{
    const Vec2 fromTheShip = shotVelocityAt(evaluator, shipSpeed, angle) - Vec2(shipSpeed, 0);
    return {std::max(0.0, glm::dot(fromTheShip, directionOf(angle)) *
                              evaluator.soloWith(WeaponKind::Gun).gun().lifetime)};
}

Estimate reachAtTopSpeed(MetricEvaluator& evaluator, double angle)
{
    const bool speedMatters = evaluator.soloWith(WeaponKind::Gun).gun().inheritVelocity < 1;
    return reachAt(evaluator, speedMatters ? topSpeed(evaluator).value : 0, angle);
}

/// The far edge of a probe's zone along a bearing from a still ship, or 0 if it has none there.
Estimate edgeOfZone(MetricEvaluator& evaluator, ShotProbe::Kind kind, double bearing, int probes)
{
    const Parameters& solo =
        evaluator.soloWith(ShotProbe{.kind = kind}.usesMissile() ? WeaponKind::Missile : WeaponKind::Gun);
    const auto isInZone = [&](double range) {
        return ShotProbe{.kind = kind, .offset = directionOf(bearing) * range}.isInZone(solo,
                                                                                        evaluator.runner());
    };
    const double bound = ShotProbe{.kind = kind}.outerBound(solo);
    return {roundToDigits(farEdge(bound, probes, rangePrecision, isInZone).value_or(0), digitsOfARange)};
}

} // namespace

Estimate shotDriftAngle(MetricEvaluator& evaluator)
{
    const bool speedMatters = evaluator.soloWith(WeaponKind::Gun).gun().inheritVelocity > 0;
    const Vec2 velocity = shotVelocityAt(evaluator, speedMatters ? topSpeed(evaluator).value : 0, 90);
    if (velocity == Vec2(0.0))
        throw NoValue{shotStandsStill};
    return {90 - angleOf(velocity)};
}

Estimate reachStill(MetricEvaluator& evaluator)
{
    return reachAt(evaluator, 0, 0);
}

Estimate reachChasing(MetricEvaluator& evaluator)
{
    return reachAtTopSpeed(evaluator, 0);
}

Estimate reachFleeing(MetricEvaluator& evaluator)
{
    return reachAtTopSpeed(evaluator, 180);
}

Estimate dodgeRange(MetricEvaluator& evaluator)
{
    return edgeOfZone(evaluator, ShotProbe::Kind::Dodge, 0, 2);
}

Estimate missileNoEscapeRange(MetricEvaluator& evaluator)
{
    return edgeOfZone(evaluator, ShotProbe::Kind::Escape, 0, 2);
}

Estimate missileDeadZone(MetricEvaluator& evaluator)
{
    return edgeOfZone(evaluator, ShotProbe::Kind::Circling, 90, 25);
}

} // namespace driftlab::measures
