#pragma once

#include "sim/world.h"

#include <deque>

namespace driftlab {

struct TrailPoint {
    Vec3 position{0.0};
    double time = 0; ///< s
};

using Trail = std::deque<TrailPoint>; ///< oldest first

/// The mark of a hit, a death or another event that is over in an instant.
struct Flash {
    Event event;
    double radius = 0;                ///< u, of the victim
    std::optional<WeaponKind> weapon; ///< none for a ram
    std::optional<WeaponKind> victim; ///< of what was shot down
    double blastRadius = 0;           ///< u, of a hit
    std::optional<double> shieldSide; ///< degrees from a ship's centre to where its shield held
    std::optional<Vec2> jumpedTo;     ///< of an ability that has moved its ship
};

/// The recent past, for the eye only: it is bounded, and never feeds back into the world.
struct Traces {
    static constexpr double shipTrailSeconds = 8;
    static constexpr double otherTrailSeconds = 2.5;
    static constexpr double missileTrailSeconds = 1.2;
    static constexpr double flashSeconds = 0.6;

    struct MissileTrail {
        std::uint64_t serial = 0;
        Team team = homeTeam;
        Trail points;
    };

    /// Call after each tick.
    void record(const World& world, const Ship& own, const Events& events);

    Trail ship;
    std::vector<Trail> others;          ///< of the ships from 1 on, unless they are a fleet
    std::vector<MissileTrail> missiles; ///< by serial
    std::deque<Flash> flashes;          ///< oldest first
};

} // namespace driftlab
