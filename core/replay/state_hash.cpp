#include "replay/state_hash.h"

#include <bit>
#include <concepts>

namespace driftlab {
namespace {

class Digest {
public:
    template <typename... Values>
    void add(const Values&... values)
    {
        (addOne(values), ...);
    }

    std::uint64_t value() const { return m_value; }

private:
    void addOne(std::integral auto bits)
    {
        m_value = scramble(m_value + 1) ^ static_cast<std::uint64_t>(bits);
    }
    void addOne(double number) { addOne(std::bit_cast<std::uint64_t>(number + 0.0)); } // -0 hashes as 0
    void addOne(Vec2 v) { add(v.x, v.y); }
    void addOne(Vec3 v) { add(v.x, v.y, v.z); }
    void addOne(BodyId id) { add(id.index, id.generation); }

    std::uint64_t m_value = 0;
};

void addShip(Digest& digest, const Ship& ship)
{
    const ShipMotion& motion = ship.motion;
    digest.add(motion.position, motion.velocity, motion.heading, motion.aim, motion.turning, motion.throttle);
    digest.add(ship.shieldLost, ship.energySpent, ship.struckAt, ship.pelletsFired);
    for (const MountState& mount : ship.mounts)
        digest.add(mount.bearing, mount.wait, mount.firings, mount.firedFromMagazine, mount.isReloading);
    // What is at rest adds nothing, so a flight that uses none of this keeps its hash.
    for (const MountState& mount : ship.mounts)
        if (mount.ability.since > -infinity || mount.heldSince < infinity)
            digest.add(mount.ability.isRunning, mount.ability.since, mount.heldSince);
    for (const Status& status : ship.statuses)
        digest.add(status.effect, status.source, status.until);
    if (ship.isOverheated || motion.lastTurn != 0)
        digest.add(ship.isOverheated, motion.lastTurn);
    for (const auto* sightings : {&ship.lockOn.inCircle, &ship.lockOn.locks}) {
        digest.add(sightings->size());
        for (const Sighting& sighting : *sightings)
            digest.add(sighting.target, sighting.since);
    }
}

void addProjectiles(Digest& digest, const World& world)
{
    const ShotPool& shots = world.shots;
    digest.add(shots.size(), world.missiles.size());
    for (std::size_t shot = 0; shot < shots.size(); ++shot)
        digest.add(shots.position(shot), shots.velocity(shot), shots.firedAt(shot), shots.serials()[shot],
                   shots.source(shot));
    for (const Missile& missile : world.missiles)
        digest.add(missile.position, missile.direction, missile.carried, missile.target, missile.launchedAt,
                   missile.source, missile.damageTaken);
    for (const auto& [serial, history] : world.shotHistories)
        digest.add(serial, history.damageTaken, history.pierced.size());
}

void addBodies(Digest& digest, const World& world)
{
    for (std::size_t index = 0; index < world.bodies.size(); ++index) {
        const Body& body = world.bodies[index];
        const Life& life = world.lives[index];
        digest.add(body.position, body.velocity, body.alive, world.nextChange[index], life.generation,
                   life.damageTaken, life.beganAt);
    }
    for (const Target& target : world.targets)
        digest.add(target.orbitRadius, target.course, target.dodge.direction, target.dodge.until);
}

} // namespace

std::uint64_t stateHash(const World& world)
{
    Digest digest;
    digest.add(world.clock.tick(), world.barrageRandom.state());
    for (const Ship& ship : world.ships)
        addShip(digest, ship);
    addProjectiles(digest, world);
    addBodies(digest, world);
    for (const Source& source : world.sources)
        digest.add(source.fired, source.hits, source.kills);
    return scramble(digest.value());
}

} // namespace driftlab
