#pragma once

#include "sim/neighbours/quadtree.h"

#include <memory>
#include <optional>
#include <span>

namespace driftlab {

/// The obstacles of one flight, indexed once since they never move. Copies share them. To what is off the
/// ship's plane, each is a sphere.
class Obstacles {
public:
    struct Touch {
        double time = infinity; ///< s from now
        std::uint32_t obstacle = 0;
    };

    Obstacles() = default;
    Obstacles(std::vector<Obstacle> list, const Arena& arena);

    bool empty() const { return m_index == nullptr; }
    std::span<const Obstacle> all() const { return empty() ? std::span<const Obstacle>() : m_index->list; }
    const Obstacle& operator[](std::uint32_t index) const { return m_index->list[index]; }

    /// Calls `visit(index)`, in no order, for at least each whose surface is within `distance` of the point.
    template <typename Visit>
    void forEachNear(Vec2 point, double distance, Visit visit) const
    {
        if (all().size() > fewObstacles)
            m_index->tree.search(
                m_index->arena, {point},
                [distance](const Bounds& bounds) { return distance + bounds.radius; }, visit);
        else
            for (std::uint32_t index = 0; index < all().size(); ++index)
                visit(index);
    }

    /// u/s^2, of them all.
    Vec2 gravityAt(Vec2 point) const;

    /// The first that a sphere meets within `seconds`, if it flies straight.
    std::optional<Touch> firstTouch(Vec3 position, Vec3 velocity, double radius, double seconds) const;

    /// Whether any lies on the line from a point to the end of `offset`.
    bool block(Vec2 from, Vec2 offset, double radius = 0) const
    {
        return !empty() && firstTouch(onPlane(from), onPlane(offset), radius, 1);
    }

    /// The first of those that a sphere is inside, or partly so, from the index `first` on.
    std::optional<std::uint32_t> firstOverlap(Vec3 position, double radius, std::uint32_t first = 0) const;

    /// The place itself if a sphere there is clear of them all, and else the nearest that is along the way
    /// out.
    Vec3 clearPlaceNear(Vec3 position, double radius) const;

private:
    /// So few are quicker to go over than to look up.
    static constexpr std::size_t fewObstacles = 8;

    struct Index {
        std::vector<Obstacle> list;
        std::vector<Obstacle> attractors; ///< those with gravity
        Arena arena;
        Quadtree tree;
    };

    std::shared_ptr<const Index> m_index;
};

} // namespace driftlab
