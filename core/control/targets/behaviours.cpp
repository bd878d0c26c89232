#include "control/targets/behaviours.h"

#include "control/targets/dodging.h"
#include "math/quadratics.h"
#include "sim/spawns/spawning.h"

namespace driftlab {
namespace {

double ageOf(const World& world, std::uint32_t index)
{
    return world.clock.now() - world.lives[index].beganAt;
}

Vec2 jinkDirection(World& world, std::uint32_t index)
{
    const Target& target = world.targets[index];
    const auto period =
        static_cast<std::uint64_t>((ageOf(world, index) + timeTolerance) / world.specOf(index).jinkPeriod);
    return world.chance.stream(Random::Stream::Jink)
        .branch(target.swarm)
        .branch(target.parent == noBody ? target.member : index)
        .branch(world.lives[index].generation)
        .branch(period)
        .direction();
}

/// To the left of its course and to the right by turns. The first turn is half as long, so that it keeps to
/// its course.
Vec2 weaveDirection(const World& world, std::uint32_t index)
{
    const auto turn = static_cast<std::uint64_t>(
        std::round((ageOf(world, index) + timeTolerance) / world.specOf(index).jinkPeriod));
    return leftOf(world.targets[index].course) * (turn % 2 == 0 ? 1.0 : -1.0);
}

/// The velocity that would carry it round the ship and back to its starting distance.
Vec2 orbitVelocity(const World& world, std::uint32_t index, const ShipMotion& ship)
{
    const TargetParameters& limits = world.rules().target;
    const double signedRadius = world.targets[index].orbitRadius;
    const double radius = std::abs(signedRadius);
    const Vec2 offset = world.arena.offset(ship.position, planar(world.bodies[index].position));
    const Vec2 outward = unitOrZero(offset);

    // Half its acceleration holds the circle, which leaves the rest for mending the distance.
    const double spare = limits.acceleration / 2;
    const double around = std::min(limits.maxSpeed, std::sqrt(spare * radius));
    const double error = radius - glm::length(offset);
    constexpr double settlingRate = 2; // 1/s
    const double mending = std::min(std::sqrt(spare * std::abs(error)), settlingRate * std::abs(error));
    return ship.velocity + leftOf(outward) * std::copysign(around, signedRadius) +
           outward * std::copysign(mending, error);
}

/// For the behaviours that go by the nearest enemy ship. With none, the target coasts.
Vec2 changeAboutAShip(const World& world, std::uint32_t index, Behaviour behaviour, double most,
                      Neighbours& neighbours)
{
    const Body& body = world.bodies[index];
    const Ship* enemy = nearestEnemyShip(world, body, neighbours);
    if (enemy == nullptr)
        return Vec2(0.0);
    const ShipMotion& ship = enemy->motion;
    if (behaviour == Behaviour::Orbit)
        return limitLength(orbitVelocity(world, index, ship) - planar(body.velocity), most);

    const TargetParameters& limits = world.rules().target;
    if (!world.clock.hasReached(world.lives[index].beganAt + limits.reaction))
        return Vec2(0.0);
    const Vec2 away = world.arena.offset(ship.position, planar(body.position));
    if (behaviour == Behaviour::Flee)
        return unitOrZero(away) * most;

    // Its sideways drift weighs most, or it would overshoot a still ship again and again.
    const Vec2 course =
        unitOrZero(planar(leadDirection(onPlane(-away), onPlane(ship.velocity), limits.maxSpeed)));
    const Vec2 sideways = planar(body.velocity) - course * glm::dot(course, planar(body.velocity));
    return limitLength(course * (limits.maxSpeed - glm::dot(course, planar(body.velocity))) - 3.0 * sideways,
                       std::min(most, glm::distance(course * limits.maxSpeed, planar(body.velocity))));
}

Vec2 velocityChange(World& world, std::uint32_t index, Workspace& workspace)
{
    const double most = world.rules().target.acceleration * world.clock.dt();
    const Behaviour behaviour = world.specOf(index).behaviour;
    if (behaviour == Behaviour::Jink)
        return jinkDirection(world, index) * most;
    if (behaviour == Behaviour::Weave)
        return weaveDirection(world, index) * most;
    workspace.interrupt.throwIfCancelled(); // the rest may look at every shot or ship
    return behaviour == Behaviour::Dodge
               ? dodgeDirection(world, index, workspace.neighbours) * most
               : changeAboutAShip(world, index, behaviour, most, workspace.neighbours);
}

} // namespace

void steerTargets(World& world, Workspace& workspace)
{
    for (const std::uint32_t index : world.manoeuvring) {
        Body& body = world.bodies[index];
        if (!body.alive)
            continue;
        const Vec2 wanted = planar(body.velocity) + velocityChange(world, index, workspace);
        body.velocity = Vec3(limitLength(wanted, world.rules().target.maxSpeed), body.velocity.z);
    }
}

} // namespace driftlab
