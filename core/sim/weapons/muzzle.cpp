#include "sim/weapons/muzzle.h"

#include "math/quadratics.h"

namespace driftlab {

Muzzle Muzzle::of(const World& world, const Ship& ship)
{
    const ShipMotion& motion = ship.motion;
    return {motion.position, motion.velocity,         motion.heading,
            ship.team,       ship.values->firstGun(), world.arena};
}

Muzzle Muzzle::of(const World& world, const Ship& ship, const Mount& mount)
{
    return Muzzles(world, ship)(mount);
}

Muzzle Muzzles::operator()(const Mount& mount)
{
    const WeaponDefinition& weapon = m_world->weaponOf(*m_ship, mount);
    const ShipMotion& motion = m_ship->motion;
    if (m_forward == Vec2(0.0) && mount.position != Vec2(0.0))
        m_forward = directionOf(motion.heading);
    return {motion.pointAt(mount.position, m_forward),
            motion.velocity,
            motion.heading,
            m_ship->team,
            weapon.kind == WeaponKind::Gun ? &weapon.gun : nullptr,
            m_world->arena};
}

double Muzzle::directAngle(const Body& body) const
{
    return angleOf(planar(offsetOf(body)), heading);
}

Vec2 Muzzle::leadDirection(const Body& body) const
{
    const Vec3 offset = offsetOf(body);
    return planar(gun != nullptr ? driftlab::leadDirection(offset, driftOf(body), gun->muzzleVelocity)
                                 : offset);
}

std::optional<std::uint32_t> Muzzle::nearestEnemy(const World& world, Neighbours& neighbours) const
{
    Least nearest; // by the square of the distance
    neighbours.search(
        world, Crowd::Bodies, {position, team},
        [&](const Bounds& /*bounds*/) { return std::sqrt(nearest.score); },
        [&](std::uint32_t index) {
            const Body& body = world.bodies[index];
            const double squared = lengthSquared(arena.offset(onPlane(position), body.position));
            if (body.isEnemyOf(team) && body.touchesPlane(shotRadius()) &&
                world.isVisible(index, onPlane(position)))
                nearest.consider(squared, index);
        });
    return nearest.index != noBody ? std::optional(nearest.index) : std::nullopt;
}

} // namespace driftlab
