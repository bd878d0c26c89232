#pragma once

#include "control/pilot/tactics/handling.h"
#include "sim/world.h"

#include <array>

namespace driftlab {

/// An obstacle as a pilot keeps it in mind.
struct KnownObstacle {
    Vec2f position{0}; ///< u, from the ship
    float radius = 0;  ///< u
    float gravity = 0; ///< u/s^2 at its surface
    float damage = 0;

    /// How near to its centre a ship of that radius is willing to go. It gives more room to one that hurts,
    /// and keeps out of gravity that it could not climb from. As `caution` falls, so does that room.
    float keepOut(float shipRadius, const Handling& handling, float caution) const;
};

/// The few obstacles that matter most to a ship at one moment, the nearest first.
class Terrain {
public:
    static constexpr std::size_t mostObstacles = 3;

    Terrain() = default;
    /// Those nearest to the line from the ship to the end of `line`, and no more than `within` from it.
    Terrain(const World& world, const Ship& ship, Vec2 line, double within);

    std::span<const KnownObstacle> obstacles() const { return std::span(m_obstacles).first(m_count); }
    std::span<KnownObstacle> obstacles() { return std::span(m_obstacles).first(m_count); }

private:
    std::array<KnownObstacle, mostObstacles> m_obstacles{};
    std::size_t m_count = 0;
};

/// The obstacle that would do the ship real harm, if it coasted until too late to turn aside.
std::optional<KnownObstacle> obstacleAhead(const World& world, const Ship& ship, const Handling& handling);

} // namespace driftlab
