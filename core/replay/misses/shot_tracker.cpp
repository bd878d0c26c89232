#include "replay/misses/shot_tracker.h"

#include "math/angles.h"
#include "math/quadratics.h"
#include "sim/weapons/guidance.h"
#include "sim/weapons/muzzle.h"

namespace driftlab {

ShotTracker::ShotTracker(const World& world, ShotOutcome outcome, std::uint32_t source,
                         std::optional<std::uint32_t> target)
    : m_outcome(outcome), m_source(source)
{
    m_outcome.firedAt = world.clock.now();
    if (!target)
        return;
    m_outcome.target = *target;
    m_target = world.idOf(*target);
    m_targetBody = m_coasting = world.bodies[*target];
}

ShotTracker ShotTracker::ofShot(const World& world, std::size_t shot, std::optional<std::uint32_t> target)
{
    const ShotPool& shots = world.shots;
    const std::uint32_t source = shots.source(shot);
    const Ship& ship = world.ships[world.sources[source].ship];
    const Mount& mount = world.definitionOf(ship).mounts[world.mountOf(source)];
    const GunParameters& gun = world.weaponOf(source).gun;
    ShotTracker tracker(world,
                        {.serial = shots.serials()[shot],
                         .origin = onPlane(shots.position(shot)),
                         .velocity = shots.velocity(shot)},
                        source, target);
    tracker.m_shadow = {.position = tracker.m_outcome.origin, .velocity = onPlane(shots.velocity(shot))};
    tracker.m_wasAtAMissile = !target && mount.triggerWith(world.weaponOf(source)) == Trigger::PointDefence;
    const Muzzle muzzle = Muzzle::of(world, ship, mount);
    const LeadTimes leads = leadTimes(muzzle.offsetOf(tracker.m_targetBody),
                                      muzzle.driftOf(tracker.m_targetBody), gun.muzzleVelocity);
    tracker.m_hadSolution = !leads.empty();
    tracker.m_wasOutOfReach = leads.times[0] > gun.lifetime;
    return tracker;
}

ShotTracker ShotTracker::ofMissile(const World& world, const Missile& missile,
                                   std::optional<std::uint32_t> target)
{
    ShotTracker tracker(world,
                        {.weapon = WeaponKind::Missile, .serial = missile.serial, .origin = missile.position},
                        missile.source, target);
    tracker.m_shadow = missile;
    tracker.m_wasAtAMissile = missile.quarry.has_value();
    const Ship& ship = world.ships[world.sources[missile.source].ship];
    tracker.m_direction = onPlane(directionOf(ship.mounts[world.mountOf(missile.source)].bearing));
    const Body& body = tracker.m_targetBody;
    tracker.m_hadSolution =
        !leadTimes(world.arena.offset(missile.position, body.position),
                   body.velocity - onPlane(missile.carried), world.weaponOf(missile.source).missile.speed)
             .empty();
    return tracker;
}

/// Returns the seconds of this tick that the projectile lives through.
double ShotTracker::follow(const World& world, Vec3 position, Vec3 velocity)
{
    const double radius = world.sources[m_source].radius;
    const double lifetime = world.sources[m_source].lifetime;
    const double now = world.clock.now();
    const double seconds = std::clamp(m_outcome.firedAt + lifetime - now, 0.0, world.clock.dt());
    m_isOver = atOrBefore(m_outcome.firedAt + lifetime, world.clock.tickEnd());
    m_outcome.endedAt = now + seconds;
    if (m_outcome.target == noBody) {
        m_outcome.closest = {.time = m_outcome.endedAt, .projectile = position + velocity * seconds};
        return seconds;
    }

    if (world.isAlive(m_target))
        m_targetBody = world.bodies[m_target.index];
    else
        m_targetBody.alive = false;
    position = world.arena.wrapped(position);
    const Vec3 offset = world.arena.offset(position, m_targetBody.position);
    const Vec3 drift = m_targetBody.velocity - velocity;
    const double abreastIn = lengthSquared(drift) > 0 ? -glm::dot(offset, drift) / lengthSquared(drift) : 0;
    const double nearestIn = std::clamp(abreastIn, 0.0, seconds);
    const double gap = glm::length(offset + drift * nearestIn) - m_targetBody.radius - radius;
    if (gap < m_outcome.closest.gap)
        m_outcome.closest = {now + nearestIn, position + velocity * nearestIn,
                             world.arena.imageNearest(position, m_targetBody.position) +
                                 m_targetBody.velocity * nearestIn,
                             m_targetBody.radius, gap};

    m_isClosing = abreastIn > seconds;
    m_isOnCourse = m_isOver && contactTime(offset, drift, m_targetBody.radius + radius) < infinity;
    m_isTouching = gap <= 0 && m_targetBody.alive;
    m_targetBody.position += m_targetBody.velocity * world.clock.dt();
    return seconds;
}

void ShotTracker::followShot(const World& world)
{
    const double seconds = follow(world, m_shadow.position, m_shadow.velocity);
    m_shadowHit = m_shadowHit || contactTime(world.arena.offset(m_shadow.position, m_coasting.position),
                                             m_coasting.velocity - m_shadow.velocity,
                                             m_targetBody.radius + world.sources[m_source].radius) <= seconds;
    m_shadow.position += m_shadow.velocity * world.clock.dt();
    m_coasting.position += m_coasting.velocity * world.clock.dt();
}

void ShotTracker::followMissile(const World& world, const Missile& missile)
{
    const MissileParameters& parameters = world.weaponOf(m_source).missile;
    const Clock& clock = world.clock;
    const bool homing = missile.target.index != noBody;
    const double gapBefore = m_outcome.closest.gap;
    follow(world, missile.position, missile.velocity);

    if (m_outcome.closest.gap < gapBefore) {
        // Chords of the unit sphere, which order as their angles do.
        const double limit = std::min(parameters.turnRate * clock.dt(), 180.0) * radiansPerDegree;
        m_turnedFlatOutAtClosest =
            homing && parameters.guidance != Guidance::Direct &&
            glm::distance(missile.direction, m_direction) >= 0.999 * 2 * std::sin(limit / 2);
    }
    m_direction = missile.direction;

    if (m_shadowHit)
        return;
    if (clock.now() > m_outcome.firedAt) // it was copied with its first tick's guidance done
        guideMissile(m_shadow, homing ? &m_coasting : nullptr, parameters, world.arena, clock);
    m_shadowHit = missileHitTime(m_shadow, m_coasting, parameters, world.arena, clock) < infinity;
    m_shadow.position += m_shadow.velocity * clock.dt();
    m_coasting.position += m_coasting.velocity * clock.dt();
}

void ShotTracker::noteEnd(const Event& event)
{
    m_isOver = m_hasEnded = true;
    m_outcome.endedAt = event.time;
    m_outcome.closest = {
        .time = event.time, .projectile = event.position, .target = event.position, .gap = 0};
    m_outcome.verdict = event.type == EventType::ShotDown ? Verdict::ShotDown : Verdict::Blocked;
    if (event.type == EventType::Hit)
        m_outcome.verdict = Verdict::Hit;
    m_outcome.target = event.target;
}

std::optional<ShotOutcome> ShotTracker::endTick(const World& world)
{
    // A target that something else killed first in this tick was not passed through.
    m_targetBody.alive = m_targetBody.alive && world.isAlive(m_target);
    m_passedThrough = m_passedThrough || (m_isTouching && m_targetBody.alive);
    if (!m_isOver)
        return std::nullopt;
    if (!m_hasEnded)
        m_outcome.verdict = whyItMissed();
    return m_outcome;
}

Verdict ShotTracker::whyItMissed() const
{
    if (m_outcome.target == noBody)
        return m_wasAtAMissile ? Verdict::MissedMissile : Verdict::NoTarget;
    if (!m_coasting.alive) // even at the firing
        return Verdict::TargetDead;
    if (m_passedThrough)
        return Verdict::Tunnelled;
    return m_outcome.weapon == WeaponKind::Gun ? whyTheShotMissed() : whyTheMissileMissed();
}

Verdict ShotTracker::whyTheShotMissed() const
{
    if (m_outcome.closest.gap <= 0) // it passed through where the target would have been
        return Verdict::TargetDead;
    if (m_shadowHit)
        return Verdict::Dodged;
    if (m_isOnCourse)
        return Verdict::ExpiredShort;
    if (!m_hadSolution)
        return Verdict::NoSolution;
    return m_wasOutOfReach && m_isClosing ? Verdict::ExpiredShort : Verdict::AimedOff;
}

Verdict ShotTracker::whyTheMissileMissed() const
{
    const bool wasHoming = m_shadow.target.index != noBody;
    if (wasHoming ? !m_targetBody.alive : m_outcome.closest.gap <= 0)
        return Verdict::TargetDead;
    if (m_shadowHit)
        return Verdict::Dodged;
    if (!m_hadSolution)
        return Verdict::NoSolution;
    if (m_isOnCourse && m_outcome.closest.time >= m_outcome.endedAt - timeTolerance)
        return Verdict::ExpiredShort;
    if (m_turnedFlatOutAtClosest)
        return Verdict::TurnLimited;
    return wasHoming && m_isClosing ? Verdict::ExpiredShort : Verdict::AimedOff;
}

} // namespace driftlab
