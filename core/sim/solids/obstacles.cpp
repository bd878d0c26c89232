#include "sim/solids/obstacles.h"

#include "math/quadratics.h"

#include <tuple>

namespace driftlab {

Obstacles::Obstacles(std::vector<Obstacle> list, const Arena& arena)
{
    if (list.empty())
        return;
    auto index = std::make_shared<Index>(Index{.list = std::move(list), .arena = arena});
    for (Obstacle& obstacle : index->list) {
        obstacle.position = arena.wrapped(obstacle.position);
        if (obstacle.gravity != 0)
            index->attractors.push_back(obstacle);
    }
    if (const std::vector<Obstacle>& all = index->list; all.size() > fewObstacles)
        index->tree.build(
            all.size(), [&all](std::size_t at) { return all[at].position; },
            [&all](std::size_t at) {
                return Quadtree::Box{all[at].position, all[at].position, {.radius = all[at].radius}, 0};
            });
    m_index = std::move(index);
}

Vec2 Obstacles::gravityAt(Vec2 point) const
{
    Vec2 sum(0.0);
    if (empty())
        return sum;
    for (const Obstacle& attractor : m_index->attractors) {
        const Vec2 offset = m_index->arena.offset(point, attractor.position);
        const double distance = glm::length(offset);
        if (distance == 0)
            continue;
        const double nearness = std::min(attractor.radius / distance, 1.0);
        sum += offset * (attractor.gravity * nearness * nearness / distance);
    }
    return sum;
}

std::optional<Obstacles::Touch> Obstacles::firstTouch(Vec3 position, Vec3 velocity, double radius,
                                                      double seconds) const
{
    Touch first;
    const Vec3 halfway = velocity * (seconds / 2);
    forEachNear(planar(position + halfway), glm::length(halfway) + radius, [&](std::uint32_t index) {
        const Obstacle& obstacle = (*this)[index];
        const Vec3 offset = m_index->arena.offset(position + halfway, onPlane(obstacle.position)) + halfway;
        const double time = contactTime(offset, -velocity, obstacle.radius + radius);
        if (time <= seconds && std::tie(time, index) < std::tie(first.time, first.obstacle))
            first = {time, index};
    });
    return first.time < infinity ? std::optional(first) : std::nullopt;
}

std::optional<std::uint32_t> Obstacles::firstOverlap(Vec3 position, double radius, std::uint32_t first) const
{
    std::optional<std::uint32_t> lowest;
    forEachNear(planar(position), radius, [&](std::uint32_t index) {
        const double radii = (*this)[index].radius + radius;
        if (index >= first && index <= lowest.value_or(index) &&
            lengthSquared(m_index->arena.offset(position, onPlane((*this)[index].position))) < radii * radii)
            lowest = index;
    });
    return lowest;
}

Vec3 Obstacles::clearPlaceNear(Vec3 position, double radius) const
{
    // It keeps to one direction, or two that overlap could push it back and forth.
    Vec2 way(0.0);
    for (std::size_t passed = 0; passed < all().size(); ++passed) {
        const std::optional<std::uint32_t> inside = firstOverlap(position, radius);
        if (!inside)
            break;
        const Obstacle& obstacle = (*this)[*inside];
        const Vec2 outward = m_index->arena.offset(obstacle.position, planar(position));
        if (way == Vec2(0.0))
            way = outward == Vec2(0.0) ? Vec2(1, 0) : unitOrZero(outward);
        const double radii = (obstacle.radius + radius) * (1 + 1e-9);
        const double aside = glm::dot(outward, leftOf(way));
        position += onPlane(way * (std::sqrt(radii * radii - aside * aside) - glm::dot(outward, way)));
        position = m_index->arena.wrapped(position);
    }
    return position;
}

} // namespace driftlab
