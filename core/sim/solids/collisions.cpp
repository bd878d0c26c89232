#include "sim/solids/collisions.h"

#include "sim/contacts/damage.h"

namespace driftlab {
namespace {

/// From one centre toward another. Two on the same spot part along x.
Vec2 normalAlong(Vec2 offset)
{
    return offset == Vec2(0.0) ? Vec2(1, 0) : unitOrZero(offset);
}

/// Deals `damage` in proportion to the closing speed, as a share of `fullSpeed`.
void landRam(World& world, Event ram, double damage, double closing, double fullSpeed, Workspace& workspace)
{
    ram.type = EventType::Ram;
    if (damage > 0 && fullSpeed > 0)
        strike(world, ram, {damage * closing / fullSpeed}, workspace);
}

void collideShips(World& world, Ship& one, Ship& other, Workspace& workspace)
{
    const ShipParameters& a = world.definitionOf(one).ship;
    const ShipParameters& b = world.definitionOf(other).ship;
    const Vec2 offset = world.arena.offset(one.motion.position, other.motion.position);
    const double overlap = a.radius + b.radius - glm::length(offset);
    if (overlap <= 0)
        return;
    const Vec2 normal = normalAlong(offset);
    const double shareOfOne = b.mass / (a.mass + b.mass);
    one.motion.position -= normal * (overlap * shareOfOne);
    other.motion.position += normal * (overlap * (1 - shareOfOne));

    const double closing = glm::dot(one.motion.velocity - other.motion.velocity, normal);
    if (closing <= 0)
        return;
    const Vec2 change = normal * (closing * (1 + world.rules().world.bounce));
    one.motion.velocity -= change * shareOfOne;
    other.motion.velocity += change * (1 - shareOfOne);

    Event event{world.clock.now(), EventType::Collision, one.body,
                noSource,          other.body,           onPlane(one.motion.position + normal * a.radius)};
    workspace.events.push_back(event);
    if (one.team == other.team)
        return;
    landRam(world, event, a.ramDamage, closing, a.maxSpeed, workspace);
    std::swap(event.by, event.target);
    landRam(world, event, b.ramDamage, closing, b.maxSpeed, workspace);
}

/// The bodies keep the places that the ships moved to, so which pairs are tried does not depend on the
/// pushes.
void collideWithLaterShips(World& world, Ship& ship, Workspace& workspace)
{
    constexpr double room = 2; // times their radii, for pairs that an earlier push brings together
    const Body& own = world.bodies[ship.body];
    const auto reach = [&own](const Bounds& bounds) { return room * (own.radius + bounds.radius); };
    workspace.neighbours.searchInOrder(
        world, Crowd::Ships, {planar(own.position)}, reach, [&](std::uint32_t index) {
            const Body& body = world.bodies[index];
            const double near = room * (own.radius + body.radius);
            if (index > ship.body && own.alive && body.alive &&
                lengthSquared(world.arena.offset(own.position, body.position)) < near * near)
                collideShips(world, ship, world.shipOf(index), workspace);
        });
}

void collideWithObstacles(World& world, Ship& ship, Workspace& workspace)
{
    const ShipParameters& hull = world.definitionOf(ship).ship;
    ShipMotion& motion = ship.motion;
    for (std::uint32_t next = 0; world.isAlive(ship);) {
        const auto index = world.obstacles.firstOverlap(onPlane(motion.position), hull.radius, next);
        if (!index)
            return;
        next = *index + 1;
        const Obstacle& obstacle = world.obstacles[*index];
        const double closing = bounceOff(world, obstacle, motion.position, motion.velocity, hull.radius);
        if (closing <= 0)
            continue;
        const Event event{.time = world.clock.now(),
                          .type = EventType::Collision,
                          .target = ship.body,
                          .position = onPlane(motion.position),
                          .detail = *index};
        workspace.events.push_back(event);
        landRam(world, event, obstacle.damage, closing, hull.maxSpeed, workspace);
    }
}

void bounceTargets(World& world)
{
    for (Body& body : std::span(world.bodies).first(world.targets.size())) {
        const auto index =
            body.alive ? world.obstacles.firstOverlap(body.position, body.radius) : std::nullopt;
        if (!index)
            continue;
        // At its depth, the two spheres touch when their centres are this far apart on the plane.
        const Obstacle& obstacle = world.obstacles[*index];
        const double radii = obstacle.radius + body.radius;
        const double apart = std::sqrt(radii * radii - body.position.z * body.position.z);
        Vec2 position = planar(body.position);
        Vec2 velocity = planar(body.velocity);
        bounceOff(world, obstacle, position, velocity, apart - obstacle.radius);
        world.arena.confine(position, velocity, 1);
        body.position = {position, body.position.z};
        body.velocity = {velocity, body.velocity.z};
    }
}

} // namespace

double bounceOff(const World& world, const Obstacle& obstacle, Vec2& position, Vec2& velocity, double radius)
{
    const Vec2 offset = world.arena.offset(obstacle.position, position);
    const Vec2 normal = normalAlong(offset);
    position += normal * (obstacle.radius + radius - glm::length(offset));
    const double closing = -glm::dot(velocity, normal);
    if (closing > 0)
        velocity += normal * (closing * (1 + world.rules().world.bounce));
    return closing;
}

void collide(World& world, Workspace& workspace)
{
    if (!world.rules().world.shipsCollide && world.obstacles.empty())
        return;
    if (world.rules().world.shipsCollide) {
        workspace.neighbours.forget();
        for (Ship& ship : world.ships) {
            workspace.interrupt.throwIfCancelled();
            if (world.isAlive(ship))
                collideWithLaterShips(world, ship, workspace);
        }
    }
    for (Ship& ship : world.ships) {
        collideWithObstacles(world, ship, workspace);
        world.arena.confine(ship.motion.position, ship.motion.velocity, 0);
    }
    world.placeShipBodies();
    if (!world.obstacles.empty())
        bounceTargets(world);
}

} // namespace driftlab
