#include "control/pilot/tactics/terrain.h"

#include "control/pilot/pilot_settings.h"

namespace driftlab {
namespace {

KnownObstacle asKnown(const World& world, const Ship& ship, const Obstacle& obstacle)
{
    return {narrowed(world.arena.offset(ship.motion.position, obstacle.position)), narrowed(obstacle.radius),
            narrowed(obstacle.gravity), narrowed(obstacle.damage)};
}

} // namespace

float KnownObstacle::keepOut(float shipRadius, const Handling& handling, float caution) const
{
    const float climbable = pilotSettings.climbableGravity * greatest(handling.acceleration, tiny);
    const float well = radius * least(std::sqrt(greatest(gravity, 0) / climbable), pilotSettings.widestWell);
    const float room = damage > 0 ? pilotSettings.roomFromHarm * radius + shipRadius : 0;
    return greatest(radius + room * caution, damage > 0 ? well : 0) + pilotSettings.roomFromRock * shipRadius;
}

Terrain::Terrain(const World& world, const Ship& ship, Vec2 line, double within)
{
    std::array<double, mostObstacles> gaps{};
    const Vec2 position = ship.motion.position;
    world.obstacles.forEachNear(
        position + line / 2.0, glm::length(line) / 2 + within, [&](std::uint32_t index) {
            const Obstacle& obstacle = world.obstacles[index];
            const Vec2 offset = world.arena.offset(position, obstacle.position);
            const double along =
                line == Vec2(0.0) ? 0 : std::clamp(glm::dot(offset, line) / lengthSquared(line), 0.0, 1.0);
            double gap = glm::distance(offset, line * along) - obstacle.radius;
            if (gap > within)
                return;
            KnownObstacle known = asKnown(world, ship, obstacle);
            for (std::size_t place = 0; place < m_count; ++place) { // sorts it in, and the farthest out
                if (gap < gaps[place]) {
                    std::swap(gap, gaps[place]);
                    std::swap(known, m_obstacles[place]);
                }
            }
            if (m_count < mostObstacles) {
                gaps[m_count] = gap;
                m_obstacles[m_count++] = known;
            }
        });
}

std::optional<KnownObstacle> obstacleAhead(const World& world, const Ship& ship, const Handling& handling)
{
    constexpr int steps = 6;
    const ShipParameters& hull = world.definitionOf(ship).ship;
    Vec2 position = ship.motion.position;
    Vec2 velocity = ship.motion.velocity;
    const double spare = std::max(handling.acceleration - glm::length(world.obstacles.gravityAt(position)),
                                  handling.acceleration / 4.0);
    if (spare == 0)
        return std::nullopt;
    const double seconds =
        (handling.halfTurn + pilotSettings.obstacleWarning + glm::length(velocity) / (2 * spare)) / steps;
    for (int step = 0; step < steps; ++step) {
        velocity += world.obstacles.gravityAt(position) * seconds;
        if (const auto touch = world.obstacles.firstTouch(
                onPlane(position), onPlane(velocity), pilotSettings.roomFromRock * hull.radius, seconds)) {
            const Obstacle& obstacle = world.obstacles[touch->obstacle];
            const bool isHarmful =
                obstacle.damage * glm::length(velocity) >
                pilotSettings.harmlessBump * hull.maxSpeed * world.healthAndShieldOf(ship.body);
            const bool isLeaving = glm::dot(velocity, world.arena.offset(position, obstacle.position)) < 0;
            return isHarmful && !isLeaving ? std::optional(asKnown(world, ship, obstacle)) : std::nullopt;
        }
        position += velocity * seconds;
    }
    return std::nullopt;
}

} // namespace driftlab
