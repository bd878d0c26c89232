#include "sim/weapons/lock_on.h"

#include "math/angles.h"

#include <algorithm>

namespace driftlab {

namespace {

std::uint32_t indexOf(const Sighting& sighting)
{
    return sighting.target.index;
}

/// One ship's lock circle in one tick.
class LockCircle {
public:
    LockCircle(const World& world, const Ship& ship)
        : m_world(&world),
          m_lockOn(world.definitionOf(ship).lockOn),
          m_camera(perspectiveOf(world, ship)),
          m_centre(m_lockOn.offset == 0 ? Vec2(0.0) : directionOf(ship.motion.aim) * m_lockOn.offset),
          m_team(ship.team)
    {
    }

    /// From the centre, as the camera sees it.
    double squaredDistanceOf(const Body& body) const
    {
        return lengthSquared(m_camera.fromShip(body.position) - m_centre);
    }

    bool holds(std::uint32_t index) const
    {
        const Body& body = m_world->bodies[index];
        return body.isEnemyOf(m_team) && m_camera.sees(body.position.z) &&
               squaredDistanceOf(body) <= m_lockOn.radius * m_lockOn.radius &&
               lengthSquared(m_camera.arena.offset(onPlane(m_camera.ship), body.position)) <=
                   m_lockOn.range * m_lockOn.range &&
               m_world->isVisible(index, onPlane(m_camera.ship));
    }

    /// How far from the ship something in it can be.
    double reach(const Bounds& bounds) const
    {
        return std::min(m_lockOn.range,
                        (m_lockOn.radius + std::abs(m_lockOn.offset)) / m_camera.magnification(bounds.depth));
    }

private:
    const World* m_world;
    LockOnParameters m_lockOn;
    Perspective m_camera;
    Vec2 m_centre;
    Team m_team;
};

void setMarks(LockScratch& scratch, std::span<const Sighting> sightings, std::uint8_t mark)
{
    for (const Sighting& sighting : sightings)
        scratch.marks[indexOf(sighting)] = mark;
}

/// Few enter or leave in any one tick, so the list is updated and not made afresh.
void lookThroughCircle(const World& world, Ship& ship, const LockCircle& circle, LockScratch& scratch,
                       Neighbours& neighbours)
{
    std::vector<Sighting>& inCircle = ship.lockOn.inCircle;
    std::erase_if(inCircle, [&](const Sighting& sighting) {
        return !world.isAlive(sighting.target) || !circle.holds(indexOf(sighting));
    });
    const std::size_t stayed = inCircle.size();
    setMarks(scratch, inCircle, 1);
    neighbours.search(
        world, Crowd::Bodies, {ship.motion.position, ship.team},
        [&](const Bounds& bounds) { return circle.reach(bounds); },
        [&](std::uint32_t index) {
            if (scratch.marks[index] == 0 && circle.holds(index))
                inCircle.push_back({world.idOf(index), world.clock.now()});
        });
    setMarks(scratch, inCircle, 0);
    if (inCircle.size() > stayed)
        std::ranges::sort(inCircle, {}, indexOf);
}

void dropLostLocks(const World& world, Ship& ship, std::size_t slots, LockScratch& scratch, Events& events)
{
    LockOn& lockOn = ship.lockOn;
    setMarks(scratch, lockOn.inCircle, 1);
    std::size_t kept = 0;
    for (const Sighting& lock : lockOn.locks) {
        if (kept < slots && scratch.marks[indexOf(lock)] != 0 && world.isAlive(lock.target))
            lockOn.locks[kept++] = lock;
        else
            events.push_back({world.clock.now(), EventType::Unlock, ship.body, noSource, indexOf(lock)});
    }
    lockOn.locks.resize(kept);
    setMarks(scratch, lockOn.inCircle, 0);
}

/// With those nearest the centre that have been in the circle long enough.
void fillFreeSlots(const World& world, Ship& ship, const LockCircle& circle, LockScratch& scratch,
                   Events& events)
{
    const LockOnParameters& parameters = world.definitionOf(ship).lockOn;
    LockOn& lockOn = ship.lockOn;
    const std::size_t free = static_cast<std::size_t>(parameters.maxLocks) - lockOn.locks.size();
    if (free == 0 || lockOn.locks.size() == lockOn.inCircle.size())
        return;

    std::vector<LockScratch::Candidate>& candidates = scratch.candidates;
    candidates.clear();
    setMarks(scratch, lockOn.locks, 1);
    for (const auto& [target, since] : lockOn.inCircle)
        if (scratch.marks[target.index] == 0 && world.clock.hasReached(since + parameters.time))
            candidates.push_back({circle.squaredDistanceOf(world.bodies[target.index]), target.index});
    setMarks(scratch, lockOn.locks, 0);

    const auto nearest = std::span(candidates).first(std::min(free, candidates.size()));
    std::ranges::partial_sort(candidates, candidates.begin() + std::ssize(nearest));
    for (const LockScratch::Candidate& candidate : nearest) {
        lockOn.locks.push_back({world.idOf(candidate.index), world.clock.now()});
        ++lockOn.locksMade;
        events.push_back({world.clock.now(), EventType::Lock, ship.body, noSource, candidate.index});
    }
}

} // namespace

Perspective perspectiveOf(const World& world, const Ship& ship)
{
    return {ship.motion.position, world.definitionOf(ship).lockOn.cameraHeight, world.arena};
}

void updateLocks(World& world, Ship& ship, LockScratch& scratch, Neighbours& neighbours, Events& events)
{
    const bool looks = ship.values->hasLockOn() && world.isAlive(ship);
    if (!looks && ship.lockOn.inCircle.empty())
        return;

    const auto slots = static_cast<std::size_t>(world.definitionOf(ship).lockOn.maxLocks);
    scratch.marks.resize(world.bodies.size());
    if (!looks) {
        ship.lockOn.inCircle.clear();
        dropLostLocks(world, ship, slots, scratch, events);
        return;
    }
    constexpr std::size_t usualCrowd = 64; // room for every body would be too much in a fleet
    ship.lockOn.inCircle.reserve(std::min(world.bodies.size(), usualCrowd));
    ship.lockOn.locks.reserve(slots);
    ship.lockOn.engagements.reserve(slots);
    scratch.candidates.reserve(world.bodies.size());

    const LockCircle circle(world, ship);
    lookThroughCircle(world, ship, circle, scratch, neighbours);
    dropLostLocks(world, ship, slots, scratch, events);
    fillFreeSlots(world, ship, circle, scratch, events);
}

} // namespace driftlab
