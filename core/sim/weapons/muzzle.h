#pragma once

#include "math/angles.h"
#include "sim/neighbours/neighbours.h"

namespace driftlab {

/// A place on a ship that is aimed from, and the gun that is there. With no gun it points straight.
struct Muzzle {
    /// The ship's centre, with the weapon of its first gun mount.
    static Muzzle of(const World& world, const Ship& ship);
    static Muzzle of(const World& world, const Ship& ship, const Mount& mount);

    double shotRadius() const { return gun != nullptr ? gun->radius : 0; }
    /// The part of the ship's velocity that a shot keeps.
    Vec2 inherited() const { return gun != nullptr ? shipVelocity * gun->inheritVelocity : Vec2(0.0); }

    // A body as a shot meets it: on the plane, from a frame that moves as the inherited part does.
    Vec3 offsetOf(const Body& body) const { return onPlane(arena.offset(position, planar(body.position))); }
    Vec3 driftOf(const Body& body) const { return onPlane(planar(body.velocity) - inherited()); }

    double directAngle(const Body& body) const;
    /// Along the earliest lead, or else straight at it. Not normalised.
    Vec2 leadDirection(const Body& body) const;
    double leadAngle(const Body& body) const { return angleOf(leadDirection(body), heading); }

    /// The nearest living and visible enemy that touches the ship's plane.
    std::optional<std::uint32_t> nearestEnemy(const World& world, Neighbours& neighbours) const;

    Vec2 position{0.0};
    Vec2 shipVelocity{0.0};
    double heading = 0; ///< degrees, for where there is no direction to be had
    Team team = homeTeam;
    const GunParameters* gun = nullptr;
    Arena arena;
};

/// Gives the muzzles of one ship's mounts, and works its heading's sine and cosine out only once for them
/// all.
class Muzzles {
public:
    Muzzles(const World& world, const Ship& ship) : m_world(&world), m_ship(&ship) {}

    Muzzle operator()(const Mount& mount);

private:
    const World* m_world;
    const Ship* m_ship;
    Vec2 m_forward{0.0}; ///< zero until it is needed
};

inline Vec2 shotVelocity(const GunParameters& gun, Vec2 shipVelocity, Vec2 direction)
{
    return shipVelocity * gun.inheritVelocity + direction * gun.muzzleVelocity;
}

} // namespace driftlab
