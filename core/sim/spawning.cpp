#include "sim/spawning.h"

#include "math/angles.h"
#include "model/limits.h"

#include <algorithm>

namespace driftlab {

namespace {

void enrolBody(World& world, Team team, double appearsAt)
{
    world.bodies.push_back({.team = team});
    world.lives.emplace_back();
    world.nextChange.push_back(appearsAt);
}

void enrolTarget(World& world, const TargetSpec& spec, std::uint32_t swarm, std::uint32_t member)
{
    if (spec.behaviour != Behaviour::Coast)
        world.manoeuvring.push_back(static_cast<std::uint32_t>(world.targets.size()));
    world.targets.push_back({.swarm = swarm, .member = member});
    enrolBody(world, targetTeam, spec.appearsAt);
}

/// Ship 0 as a group of one.
ShipSpec firstShipOf(const Scenario& scenario)
{
    return {.type = scenario.shipType, .team = homeTeam, .start = scenario.ship};
}

void enrolShips(World& world, const ShipSpec& spec, std::uint32_t group)
{
    const Parameters& parameters = *world.parameters;
    const std::uint32_t type =
        parameters.findShip(spec.type).value_or(parameters.findShip(opponentId).value_or(0));
    const std::vector<Mount>& mounts = parameters.ships[type].mounts;
    for (std::uint32_t member = 0; member < spec.count; ++member) {
        const auto number = static_cast<std::uint32_t>(world.ships.size());
        world.ships.push_back({.number = number,
                               .body = static_cast<std::uint32_t>(world.bodies.size()),
                               .type = type,
                               .group = group,
                               .member = member,
                               .firstSource = static_cast<std::uint32_t>(world.sources.size()),
                               .team = spec.team,
                               .input = {.autopilot = group != Ship::noGroup && !spec.script},
                               .mounts = std::vector<MountState>(mounts.size())});
        for (const Mount& mount : mounts)
            world.sources.push_back({.team = spec.team, .weapon = mount.weapon, .ship = number});
        enrolBody(world, spec.team, spec.appearsAt);
    }
}

void beginLife(World& world, std::uint32_t body, std::optional<double> staysFor)
{
    world.lives[body] = {.generation = world.lives[body].generation + 1, .beganAt = world.clock.now()};
    world.bodies[body].alive = true;
    world.nextChange[body] = world.clock.now() + staysFor.value_or(infinity);
}

void spawnShip(World& world, Ship& ship, const ShipSpec& spec)
{
    beginLife(world, ship.body, std::nullopt);
    const double heading = wrapDegrees(spec.start.heading);
    ShipMotion motion{
        .position = spec.start.position, .velocity = spec.start.velocity, .heading = heading, .aim = heading};
    if (spec.relativeTo == Anchor::Ship)
        motion.position += world.ships[ownShip].motion.position;
    if (!spec.scatter.isNone()) {
        Random random = world.chance.stream(Random::Stream::ShipSpawn)
                            .branch(ship.group)
                            .branch(ship.member)
                            .branch(world.lives[ship.body].generation);
        motion.position += planar(spec.scatter.drawOffset(random));
        motion.velocity += spec.scatter.drawVelocity(random);
    }
    motion.position = world.arena.wrapped(motion.position);

    ship.motion = motion;
    ship.shieldLost = ship.energySpent = 0;
    ship.struckAt = -infinity;
    for (std::size_t index = 0; const Mount& mount : world.definitionOf(ship).mounts)
        ship.mounts[index++] = {.bearing = wrapDegrees(heading + mount.angle)};
    world.bodies[ship.body].position = onPlane(motion.position);
    world.bodies[ship.body].velocity = onPlane(motion.velocity);
}

/// Notes the circle that the target would orbit on, and the line that it would weave along.
void takeBearings(const World& world, Target& target, const Body& body, Neighbours& neighbours)
{
    const Ship* enemy = nearestEnemyShip(world, body, neighbours);
    const ShipMotion& ship = (enemy != nullptr ? *enemy : world.ships[ownShip]).motion;
    const Vec2 outward = world.arena.offset(ship.position, planar(body.position));
    const bool clockwise = glm::dot(leftOf(outward), planar(body.velocity) - ship.velocity) < 0;
    target.orbitRadius = clockwise ? -glm::length(outward) : glm::length(outward);
    target.course = unitOrZero(planar(body.velocity) != Vec2(0.0) ? planar(body.velocity) : -outward);
}

void spawnTarget(World& world, std::uint32_t index, Neighbours& neighbours)
{
    const TargetSpec& spec = world.specOf(index);
    beginLife(world, index, spec.staysFor);
    ++world.livingTargets;
    Target& target = world.targets[index];
    target.dodge = {.until = world.clock.now()};

    Body& body = world.bodies[index];
    body.position = spec.position;
    body.velocity = spec.velocity;
    if (spec.relativeTo == Anchor::Ship)
        body.position += onPlane(world.ships[ownShip].motion.position);
    if (target.swarm != Target::noSwarm) {
        // Keyed by its place in the swarm, so that adding a target elsewhere does not reshuffle it.
        Random random = world.chance.stream(Random::Stream::Spawn)
                            .branch(target.swarm)
                            .branch(target.member)
                            .branch(world.lives[index].generation);
        const Scatter& scatter = world.scenario->swarms[target.swarm].scatter;
        body.position += scatter.drawOffset(random);
        body.velocity += onPlane(scatter.drawVelocity(random));
    }
    body.position = world.arena.wrapped(body.position);
    if (spec.behaviour != Behaviour::Coast)
        takeBearings(world, target, body, neighbours);
}

/// The ships go first, since a target takes its bearings from them.
void spawnAndRemoveBodies(World& world, Neighbours& neighbours)
{
    const double now = world.clock.now();
    const std::span<const double> nextChange = world.nextChange;
    for (Ship& ship : world.ships) {
        if (!atOrBefore(nextChange[ship.body], now)) [[likely]]
            continue;
        if (ship.group == Ship::noGroup)
            spawnShip(world, ship, firstShipOf(*world.scenario));
        else
            spawnShip(world, ship, world.scenario->ships[ship.group]);
    }
    neighbours.forget();
    const std::size_t targets = world.targets.size();
    for (std::uint32_t index = 0; index < targets; ++index) {
        if (!atOrBefore(nextChange[index], now)) [[likely]]
            continue;
        if (world.bodies[index].alive)
            endLife(world, index, now);
        if (atOrBefore(nextChange[index], now))
            spawnTarget(world, index, neighbours);
    }
}

/// New shots get a random age of up to the share `oldest` of their lifetime.
void topUpBarrages(World& world, double oldest)
{
    ShotPool& shots = world.shots;
    Random& random = world.barrageRandom;
    const double now = world.clock.now();
    auto source = static_cast<std::uint32_t>(world.sources.size() - world.scenario->barrages.size());
    for (const Barrage& barrage : world.scenario->barrages) {
        const std::size_t missing = barrage.count - shots.countFrom(source);
        const std::size_t added = std::min(missing, limits::shots - shots.size());
        for (std::size_t shot = 0; shot < added; ++shot) {
            const Vec2 position = barrage.position + planar(barrage.scatter.drawOffset(random));
            const Vec2 velocity = barrage.scatter.drawVelocity(random);
            shots.add(world.arena.wrapped(position), velocity,
                      now - random.uniform(0, oldest * world.sources[source].lifetime), source);
        }
        world.sources[source++].fired += added;
        world.refused.shots += missing - added;
    }
}

} // namespace

void enrolAll(World& world)
{
    const Scenario& scenario = *world.scenario;
    const std::size_t bodies = scenario.targetCount() + scenario.shipCount();
    world.bodies.reserve(bodies);
    world.lives.reserve(bodies);
    world.nextChange.reserve(bodies);
    world.targets.reserve(scenario.targetCount());

    for (std::uint32_t index = 0; index < scenario.targets.size(); ++index)
        enrolTarget(world, scenario.targets[index], Target::noSwarm, index);
    for (std::uint32_t swarm = 0; swarm < scenario.swarms.size(); ++swarm)
        for (std::uint32_t member = 0; member < scenario.swarms[swarm].count; ++member)
            enrolTarget(world, scenario.swarms[swarm].member, swarm, member);
    enrolShips(world, firstShipOf(scenario), Ship::noGroup);
    for (std::uint32_t group = 0; group < scenario.ships.size(); ++group)
        enrolShips(world, scenario.ships[group], group);
    for (const Barrage& barrage : scenario.barrages)
        world.sources.push_back({.team = barrage.team, .weapon = Barrage::weapon});
}

void populate(World& world)
{
    Neighbours neighbours;
    spawnAndRemoveBodies(world, neighbours);

    std::size_t barrageShots = 0;
    for (const Barrage& barrage : world.scenario->barrages)
        barrageShots += barrage.count;
    constexpr std::size_t roomForGuns = 256;
    world.shots.reserve(barrageShots + roomForGuns);
    if (barrageShots > 0)
        world.barrageRandom = world.chance.stream(Random::Stream::Barrage);
    // Mixed ages, or the whole barrage would expire in one tick.
    topUpBarrages(world, 1);
}

void spawnDue(World& world, Neighbours& neighbours)
{
    spawnAndRemoveBodies(world, neighbours);
    topUpBarrages(world, 0);
}

void endLife(World& world, std::uint32_t body, double time)
{
    std::optional<double> respawnAfter;
    if (!world.isShip(body)) {
        --world.livingTargets;
        respawnAfter = world.specOf(body).respawnAfter;
    } else if (const std::uint32_t group = world.shipOf(body).group; group != Ship::noGroup) {
        respawnAfter = world.scenario->ships[group].respawnAfter;
    }
    world.bodies[body].alive = false;
    world.lives[body].endedAt = time;
    world.nextChange[body] = time + respawnAfter.value_or(infinity);
}

const Ship* nearestEnemyShip(const World& world, const Body& body, Neighbours& neighbours)
{
    Least nearest; // by the square of the distance
    neighbours.search(
        world, Crowd::Ships, {planar(body.position), body.team},
        [&](const Bounds& /*bounds*/) { return std::sqrt(nearest.score); },
        [&](std::uint32_t index) {
            const Body& other = world.bodies[index];
            const double squared = lengthSquared(world.arena.offset(body.position, other.position));
            if (other.isEnemyOf(body.team))
                nearest.consider(squared, index);
        });
    return nearest.index != noBody ? &world.shipOf(nearest.index) : nullptr;
}

} // namespace driftlab
