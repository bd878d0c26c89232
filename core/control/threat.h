#pragma once

#include "math/angles.h"
#include "math/quadratics.h"
#include "sim/neighbours/neighbours.h"
#include "sim/weapons/missiles.h"

// What dodging targets and pilots share: finding what is about to hit a body, and the way out of its path.
namespace driftlab {

/// A shot, a missile or a rammer, as a body in its way sees it.
struct Threat {
    /// `radius` is the threat's, with any margin that the body wants.
    static Threat to(const Body& body, const Arena& arena, Vec3 position, Vec3 velocity, double radius)
    {
        const Vec3 offset = arena.offset(position, body.position);
        const Vec3 relativeVelocity = body.velocity - velocity;
        const double reach = body.radius + radius;
        // Nearly all pass wide, which the plane alone shows at a fraction of the cost.
        const double across = offset.x * relativeVelocity.y - offset.y * relativeVelocity.x;
        const bool passesWide = across * across > 1.001 * reach * reach * lengthSquared(relativeVelocity) &&
                                lengthSquared(offset) > reach * reach;
        return {offset, relativeVelocity,
                passesWide ? infinity : contactTime(offset, relativeVelocity, reach), radius};
    }

    /// Square to its path, on the side where the body lies; from dead centre, to the path's left.
    Vec2 escapeDirection() const;
    double secondsUntilAbreast() const;

    Vec3 offset{0.0};           ///< from the threat to the body
    Vec3 relativeVelocity{0.0}; ///< the body's less the threat's
    double secondsAway = infinity;
    double radius = 0;  ///< u, with the margin
    double firedAt = 0; ///< s
    double damage = 0;
    const WeaponDefinition* weapon = nullptr; ///< of a shot
    double agility = 0;                       ///< u/s^2 with which it homes on the body
    std::uint32_t rank = 0; ///< settles a tie in time: shots come first, then missiles, then rams
    std::uint64_t name = 0; ///< tells it from all other threats, for as long as it lasts
};

/// Finds the enemy's things that would hit one body if it coasted.
///
/// `horizon(bounds)` gives the seconds ahead that still matter, for things within those bounds, or a negative
/// number to end the search. `visit(threat)` may also be shown later ones.
template <typename Horizon, typename Visit>
class ThreatSearch {
public:
    /// What passes within `margin` u of the body counts as hitting it.
    ThreatSearch(const World& world, std::uint32_t body, double margin, Horizon horizon, Visit visit)
        : m_world(&world),
          m_index(body),
          m_body(&world.bodies[body]),
          m_margin(margin),
          m_now(world.clock.now()),
          m_horizon(horizon),
          m_visit(visit)
    {
    }

    void amongProjectiles(Neighbours& neighbours)
    {
        search(neighbours, Crowd::Shots, [this](std::uint32_t shot) { considerShot(shot); });
        neighbours.pursuers.forEach(*m_world, m_index,
                                    [this](std::uint32_t index) { considerMissile(index); });
        search(neighbours, Crowd::Missiles, [this](std::uint32_t index) {
            if (const Missile& missile = m_world->missiles[index];
                missile.target.index == noBody && !missile.quarry)
                considerMissile(index);
        });
    }

    void amongRammers(Neighbours& neighbours)
    {
        if (!m_world->ramming.empty())
            search(neighbours, Crowd::Bodies, [this](std::uint32_t body) {
                if (!m_world->isShip(body))
                    considerRammer(body);
            });
    }

    void amongRammingShips(Neighbours& neighbours)
    {
        search(neighbours, Crowd::Ships, [this](std::uint32_t body) { considerRammer(body); });
    }

private:
    enum class Kind : std::uint8_t { Shot, Missile, Rammer, Count };

    static std::uint64_t nameOf(Kind kind, std::uint64_t serial)
    {
        return static_cast<std::uint64_t>(Kind::Count) * serial + static_cast<std::uint64_t>(kind);
    }

    template <typename Consider>
    void search(Neighbours& neighbours, Crowd crowd, Consider consider)
    {
        const auto reach = [this](const Bounds& bounds) {
            const double seconds =
                std::min(std::max(bounds.endsAt - m_now + timeTolerance, 0.0), m_horizon(bounds));
            return seconds < 0 ? -1
                               : m_body->radius + m_margin + bounds.radius +
                                     (glm::length(m_body->velocity) + bounds.speed) * seconds;
        };
        if (m_horizon(Bounds()) >= 0)
            neighbours.search(*m_world, crowd, {planar(m_body->position), m_body->team}, reach, consider);
    }

    Threat approachOf(Vec3 position, Vec3 velocity, double radius) const
    {
        return Threat::to(*m_body, m_world->arena, position, velocity, radius + m_margin);
    }

    void considerShot(std::uint32_t shot)
    {
        const ShotPool& shots = m_world->shots;
        const Source& source = m_world->sources[shots.source(shot)];
        if (source.team == m_body->team)
            return;
        Threat threat =
            approachOf(onPlane(shots.position(shot)), onPlane(shots.velocity(shot)), source.radius);
        if (!atOrBefore(m_now + threat.secondsAway, shots.firedAt(shot) + source.lifetime))
            return;
        threat.firedAt = shots.firedAt(shot);
        threat.weapon = source.values;
        threat.damage = source.values->damage();
        threat.rank = shot;
        threat.name = nameOf(Kind::Shot, shots.serials()[shot]);
        m_visit(threat);
    }

    /// One that homes on the body is on course wherever it points.
    void considerMissile(std::uint32_t index)
    {
        const Missile& missile = m_world->missiles[index];
        const Source& source = m_world->sources[missile.source];
        Threat threat = approachOf(missile.position, missile.velocity, source.radius);
        const double secondsLeft = missile.launchedAt + source.lifetime - m_now;
        if (missile.target.index != noBody) {
            const MissileParameters& homing = m_world->weaponOf(missile.source).missile;
            threat.secondsAway = std::min(threat.secondsAway, secondsLeft);
            threat.agility = homing.guidance == Guidance::Direct
                                 ? infinity
                                 : homing.speed * homing.turnRate * radiansPerDegree;
        }
        if (source.team == m_body->team || !atOrBefore(threat.secondsAway, secondsLeft))
            return;
        threat.firedAt = missile.launchedAt;
        threat.damage = m_world->weaponOf(missile.source).damage();
        threat.rank = static_cast<std::uint32_t>(m_world->shots.size()) + index;
        threat.name = nameOf(Kind::Missile, missile.serial);
        m_visit(threat);
    }

    void considerRammer(std::uint32_t target)
    {
        const World& world = *m_world;
        const Body& rammer = world.bodies[target];
        if (!rammer.isEnemyOf(m_body->team) || !world.isVisible(target, m_body->position))
            return;
        Threat threat = approachOf(rammer.position, rammer.velocity, rammer.radius);
        threat.firedAt = world.lives[target].beganAt;
        threat.damage = world.isShip(target)
                            ? world.definitionOf(world.shipOf(target)).ship.ramDamage
                            : world.specOf(target).damage.value_or(world.rules().target.damage);
        threat.rank = static_cast<std::uint32_t>(world.shots.size() + world.missiles.size()) + target;
        threat.name = nameOf(Kind::Rammer, target + world.lives[target].generation * world.targets.size());
        if (threat.damage > 0 && threat.secondsAway < infinity)
            m_visit(threat);
    }

    const World* m_world;
    std::uint32_t m_index;
    const Body* m_body;
    double m_margin;
    double m_now;
    Horizon m_horizon;
    Visit m_visit;
};

} // namespace driftlab
