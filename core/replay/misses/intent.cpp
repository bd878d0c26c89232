#include "replay/misses/intent.h"

#include "math/angles.h"
#include "math/quadratics.h"
#include "sim/weapons/aiming.h"

namespace driftlab {
namespace {

constexpr double widestError = 45;      ///< degrees
constexpr double degreesPerReach = 5;   ///< a target at the gun's reach counts as aimed off by this much more
constexpr double greatestPenalty = 20;  ///< degrees, so that a far target can still be meant
constexpr double errorsPerDegree = 1e7; ///< few enough digits to keep a saved flight small

} // namespace

std::optional<std::uint32_t> targetAlong(const World& world, const Muzzle& muzzle, double angle)
{
    const GunParameters gun = muzzle.gun != nullptr ? *muzzle.gun : GunParameters(); // only for a scale
    const double penaltyPerUnit = degreesPerReach / std::max(gun.muzzleVelocity * gun.lifetime, 1e-9);
    const Vec2 along = directionOf(angle);

    std::optional<std::uint32_t> meant;
    double least = widestError + greatestPenalty;
    double leastCosine = directionOf(widestError).x; // of the errors that could still win
    for (std::uint32_t index = 0; index < world.bodies.size(); ++index) {
        const Body& body = world.bodies[index];
        const Vec2 offset = planar(muzzle.offsetOf(body));
        const double penalty = std::min(glm::length(offset) * penaltyPerUnit, greatestPenalty);
        if (penalty >= least || !body.isEnemyOf(muzzle.team) || !body.touchesPlane(muzzle.shotRadius()))
            continue;
        const double cosine = std::max(glm::dot(along, unitOrZero(muzzle.leadDirection(body))),
                                       glm::dot(along, unitOrZero(offset)));
        if (cosine < leastCosine)
            continue;
        if (const double score = std::acos(std::min(cosine, 1.0)) / radiansPerDegree + penalty;
            score < least) {
            least = score;
            leastCosine = directionOf(std::min(least, widestError)).x;
            meant = index;
        }
    }
    return meant;
}

std::optional<std::uint32_t> targetOfMount(const World& world, const Ship& ship, std::size_t mount)
{
    const Mount& placed = world.definitionOf(ship).mounts[mount];
    const Aim& aim = ship.input.aim;
    if (isAutomatic(placed.triggerWith(world.weaponOf(ship, placed))))
        return ship.mounts[mount].enemy == noBody ? std::nullopt : std::optional(ship.mounts[mount].enemy);
    if (const auto named = bodyNamedBy(world, aim))
        return named;
    if (Neighbours neighbours; aim.mode == Aim::Mode::Lead || aim.mode == Aim::Mode::Direct)
        return Muzzle::of(world, ship).nearestEnemy(world, neighbours);
    return targetAlong(world, Muzzle::of(world, ship, placed), ship.mounts[mount].bearing);
}

Aim tiedToTarget(const World& world, const Ship& ship, const Aim& aim)
{
    const Muzzle centre = Muzzle::of(world, ship);
    const auto target = aim.mode == Aim::Mode::Angle ? targetAlong(world, centre, aim.angle) : std::nullopt;
    if (!target)
        return aim;
    const double error = wrapDegrees(aim.angle - centre.leadAngle(world.bodies[*target]));
    Aim tied = aimOn(world, *target, std::round(error * errorsPerDegree) / errorsPerDegree + 0.0);
    tied.isParallel = std::ranges::any_of(world.definitionOf(ship).mounts, [&](const Mount& mount) {
        const WeaponDefinition& weapon = world.weaponOf(ship, mount);
        return weapon.isAimed() && (&weapon.gun != centre.gun || mount.position != Vec2(0.0));
    });
    return tied;
}

} // namespace driftlab
