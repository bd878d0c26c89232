#include "control/dodging.h"

#include "control/threat.h"

namespace driftlab {
namespace {

/// Goes over the projectiles for one coasting target.
class ThreatScan {
public:
    ThreatScan(const World& world, std::uint32_t target)
        : m_body(world.bodies[target]),
          m_now(world.clock.now()),
          m_coastingSince(world.targets[target].dodge.until),
          m_reaction(world.rules().target.reaction),
          m_nextLook(m_now + m_reaction - world.clock.dt())
    {
    }

    void considerShots(const World& world, Neighbours& neighbours)
    {
        const ShotPool& shots = world.shots;
        search(world, neighbours, Crowd::Shots, [&](std::uint32_t shot) {
            const Source& source = world.sources[shots.source(shot)];
            const Threat threat = Threat::to(m_body, world.arena, onPlane(shots.position(shot)),
                                             onPlane(shots.velocity(shot)), source.radius);
            if (atOrBefore(m_now + threat.secondsAway, shots.firedAt(shot) + source.lifetime) &&
                source.team != m_body.team)
                notice(threat, shots.firedAt(shot), shot);
        });
    }

    void considerMissiles(const World& world, std::uint32_t target, Neighbours& neighbours)
    {
        neighbours.pursuers.forEach(world, target,
                                    [&](std::uint32_t index) { considerMissile(world, index); });
        search(world, neighbours, Crowd::Missiles, [&](std::uint32_t index) {
            if (world.missiles[index].target.index == noBody)
                considerMissile(world, index);
        });
    }

    /// The soonest threat that it has had time to react to.
    const Threat& soonest() const { return m_soonest; }
    double nextLook() const { return m_nextLook; }

private:
    /// Whether it has coasted too briefly to react to anything, and will look again as soon as it could.
    bool isSettled() const
    {
        const double earliest = m_coastingSince + m_reaction;
        return !atOrBefore(earliest, m_now) && m_nextLook <= earliest;
    }

    template <typename Visit>
    void search(const World& world, Neighbours& neighbours, Crowd crowd, Visit visit) const
    {
        const auto reach = [this, speed = glm::length(m_body.velocity)](const Bounds& bounds) {
            const double seconds = std::clamp(bounds.endsAt - m_now + timeTolerance, 0.0, m_best.score);
            return isSettled() ? -1 : m_body.radius + bounds.radius + (speed + bounds.speed) * seconds;
        };
        if (!isSettled())
            neighbours.search(world, crowd, {planar(m_body.position), m_body.team}, reach, visit);
    }

    /// One that homes on the target is on course wherever it points.
    void considerMissile(const World& world, std::uint32_t index)
    {
        const Missile& missile = world.missiles[index];
        const Source& source = world.sources[missile.source];
        Threat threat = Threat::to(m_body, world.arena, missile.position, missile.velocity, source.radius);
        const double secondsLeft = missile.launchedAt + source.lifetime - m_now;
        if (missile.target.index != noBody)
            threat.secondsAway = std::min(threat.secondsAway, secondsLeft);
        const auto rank = static_cast<std::uint32_t>(world.shots.size()) + index; // in a tie, after the shots
        if (atOrBefore(threat.secondsAway, secondsLeft) && source.team != m_body.team)
            notice(threat, missile.launchedAt, rank);
    }

    void notice(const Threat& threat, double firedAt, std::uint32_t rank)
    {
        // Both have flown straight since the later of these, so it has been on course that long.
        const double reactsAt = std::max(firedAt, m_coastingSince) + m_reaction;
        if (!atOrBefore(reactsAt, m_now)) {
            m_nextLook = std::min(m_nextLook, reactsAt);
        } else if (m_best.isBeatenBy(threat.secondsAway, rank)) {
            m_soonest = threat;
            m_best = {threat.secondsAway, rank};
        }
    }

    Body m_body;
    double m_now;
    double m_coastingSince;
    double m_reaction;
    double m_nextLook;
    Threat m_soonest;
    Least m_best; ///< its time and rank
};

} // namespace

Vec2 dodgeDirection(World& world, std::uint32_t target, Neighbours& neighbours)
{
    Dodge& dodge = world.targets[target].dodge;
    if (!world.clock.hasReached(dodge.until))
        return dodge.direction;
    if (!world.clock.hasReached(dodge.nextLook))
        return Vec2(0.0);

    ThreatScan scan(world, target);
    scan.considerShots(world, neighbours);
    scan.considerMissiles(world, target, neighbours);

    const Threat& threat = scan.soonest();
    if (threat.secondsAway == infinity) {
        dodge.nextLook = scan.nextLook();
        return Vec2(0.0);
    }
    // A threat that barely closes is abreast only after an age; twice its time to contact is enough.
    const double seconds = std::clamp(secondsUntilAbreast(threat), 0.0, 2 * threat.secondsAway);
    dodge = {.direction = escapeDirection(threat),
             .until = world.clock.now() + std::max(seconds, world.clock.dt())};
    return dodge.direction;
}

} // namespace driftlab
