#include "sim/spawns/spawning.h"

#include "math/angles.h"
#include "model/limits.h"
#include "sim/spawns/waves.h"

#include <algorithm>

namespace driftlab {

namespace {

void enrolBody(World& world, Team team, double appearsAt)
{
    world.bodies.push_back({.team = team});
    world.lives.emplace_back();
    world.nextChange.push_back(appearsAt);
}

/// Generation by generation, so that it is the smallest pieces that find no room.
void addPieces(std::vector<Target>& targets, const Scenario& scenario, std::uint32_t first, std::size_t room)
{
    for (std::uint32_t parent = 0; parent < targets.size(); ++parent) {
        Target& whole = targets[parent];
        const TargetSpec& spec = whole.specIn(scenario);
        if (whole.splitsBefore >= spec.splits)
            continue;
        whole.firstPiece = first + static_cast<std::uint32_t>(targets.size());
        whole.pieces = static_cast<std::uint32_t>(
            std::min<std::size_t>(spec.splitCount, room - std::min(targets.size(), room)));
        const Target piece{.wave = whole.wave,
                           .swarm = whole.swarm,
                           .member = whole.member,
                           .parent = first + parent,
                           .splitsBefore = whole.splitsBefore + 1};
        targets.insert(targets.end(), whole.pieces, piece);
    }
}

/// The most targets that the waves can have at once. Only one that need not wait can overlap the one before.
std::size_t placesForWaves(const Scenario& scenario, std::size_t room)
{
    std::size_t most = 0;
    std::size_t together = 0;
    for (std::uint32_t wave = 0; wave < scenario.waves.size() && most < room; ++wave) {
        together =
            (scenario.waves[wave].within ? together : 0) + layOutTargets(scenario, wave, 0, room).size();
        most = std::max(most, together);
    }
    return std::min(most, room);
}

/// The target of the scenario that it is a piece of, or else itself.
std::uint32_t wholeOf(const World& world, std::uint32_t target)
{
    while (world.targets[target].parent != noBody)
        target = world.targets[target].parent;
    return target;
}

/// Ship 0 as a group of one.
ShipSpec firstShipOf(const Scenario& scenario)
{
    return {.type = scenario.shipType, .team = homeTeam, .start = scenario.ship};
}

void enrolShips(World& world, const ShipSpec& spec, std::uint32_t group)
{
    const std::uint32_t type = typeOf(*world.parameters, spec);
    const auto values = world.valuesOf({.type = type, .group = group});
    for (std::uint32_t member = 0; member < spec.count; ++member) {
        enrolShip(world, {.type = type,
                          .group = group,
                          .member = member,
                          .team = spec.team,
                          .input = {.autopilot = group != Ship::noGroup && !spec.script},
                          .restingValues = values});
        world.nextChange.back() = spec.appearsAt;
    }
}

void beginLife(World& world, std::uint32_t body, std::optional<double> staysFor)
{
    world.lives[body] = {.generation = world.lives[body].generation + 1, .beganAt = world.clock.now()};
    world.bodies[body].alive = true;
    world.nextChange[body] = world.clock.now() + staysFor.value_or(infinity);
}

void spawnShipOf(World& world, Ship& ship, const ShipSpec& spec)
{
    ShipStart start = spec.start;
    if (spec.arrives) {
        start = arrivalOf(world, ship.body, ship.restingValues.get());
        start.velocity = spec.start.velocity;
    } else if (spec.relativeTo == Anchor::Ship) {
        start.position += world.ships[ownShip].motion.position;
    }
    if (!spec.scatter.isNone()) {
        Random random = world.chance.stream(Random::Stream::ShipSpawn)
                            .branch(ship.group)
                            .branch(ship.member)
                            .branch(world.lives[ship.body].generation + 1);
        start.position += planar(spec.scatter.drawOffset(random));
        start.velocity += spec.scatter.drawVelocity(random);
    }
    spawnShip(world, ship, start);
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

/// The pieces fly apart at even angles, from a random one.
void placePiece(World& world, std::uint32_t index)
{
    const TargetSpec& spec = world.specOf(index);
    const std::uint32_t parent = world.targets[index].parent;
    Random random =
        world.chance.stream(Random::Stream::Split).branch(parent).branch(world.lives[parent].generation);
    const double angle =
        random.uniform(0, 360) + 360.0 * (index - world.targets[parent].firstPiece) / spec.splitCount;
    world.bodies[index].position = world.bodies[parent].position;
    world.bodies[index].velocity =
        world.bodies[parent].velocity + onPlane(directionOf(angle) * spec.splitSpeed);
}

void placeTarget(World& world, std::uint32_t index)
{
    const TargetSpec& spec = world.specOf(index);
    const Target& target = world.targets[index];
    Body& body = world.bodies[index];
    body.position = spec.position;
    body.velocity = spec.velocity;
    if (spec.arrives)
        body.position = onPlane(arrivalOf(world, index, nullptr).position);
    else if (spec.relativeTo == Anchor::Ship)
        body.position += onPlane(world.ships[ownShip].motion.position);
    if (target.swarm != Target::noSwarm) {
        // Keyed by its place in the swarm, so that adding a target elsewhere does not reshuffle it.
        Random random = world.chance.stream(Random::Stream::Spawn)
                            .branch(target.swarm)
                            .branch(target.member)
                            .branch(world.lives[index].generation);
        const Scatter& scatter = target.swarmIn(*world.scenario).scatter;
        body.position += scatter.drawOffset(random);
        body.velocity += onPlane(scatter.drawVelocity(random));
    }
}

void spawnTarget(World& world, std::uint32_t index, Neighbours& neighbours)
{
    const TargetSpec& spec = world.specOf(index);
    beginLife(world, index, spec.staysFor);
    ++world.livingTargets;
    Target& target = world.targets[index];
    target.dodge = {.until = world.clock.now()};
    (target.parent == noBody ? placeTarget : placePiece)(world, index);

    Body& body = world.bodies[index];
    body.position = world.obstacles.clearPlaceNear(world.arena.wrapped(body.position), body.radius);
    if (spec.behaviour != Behaviour::Coast)
        takeBearings(world, target, body, neighbours);
}

/// The ships go first, since a target takes its bearings from them.
void spawnAndRemoveBodies(World& world, Neighbours& neighbours)
{
    if (isWaveDue(world))
        beginWave(world);
    const double now = world.clock.now();
    const std::span<const double> nextChange = world.nextChange;
    for (Ship& ship : world.ships) {
        if (!atOrBefore(nextChange[ship.body], now)) [[likely]]
            continue;
        if (ship.group == Ship::noGroup)
            spawnShipOf(world, ship, firstShipOf(*world.scenario));
        else
            spawnShipOf(world, ship, world.groupOf(ship));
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
    std::uint32_t source = world.firstBarrage;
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

std::vector<Target> layOutTargets(const Scenario& scenario, std::uint32_t wave, std::uint32_t first,
                                  std::size_t room)
{
    const std::vector<TargetSpec>& singles = wave == noWave ? scenario.targets : scenario.waves[wave].targets;
    const std::vector<Swarm>& swarms = wave == noWave ? scenario.swarms : scenario.waves[wave].swarms;
    std::vector<Target> targets;
    targets.reserve(wave == noWave ? scenario.targetCount() : scenario.waves[wave].targetCount());
    for (std::uint32_t index = 0; index < singles.size(); ++index)
        targets.push_back({.wave = wave, .member = index});
    for (std::uint32_t swarm = 0; swarm < swarms.size(); ++swarm)
        for (std::uint32_t member = 0; member < swarms[swarm].count; ++member)
            targets.push_back({.wave = wave, .swarm = swarm, .member = member});
    targets.resize(std::min(targets.size(), room));
    addPieces(targets, scenario, first, room);
    return targets;
}

std::uint32_t typeOf(const Parameters& parameters, const ShipSpec& spec)
{
    return parameters.findShip(spec.type).value_or(parameters.findShip(opponentId).value_or(0));
}

void enrolAll(World& world)
{
    const Scenario& scenario = *world.scenario;
    const std::size_t bodies = scenario.targetCount() + scenario.shipCount();
    world.bodies.reserve(bodies);
    world.lives.reserve(bodies);
    world.nextChange.reserve(bodies);

    world.targets = layOutTargets(scenario, noWave, 0, std::max(limits::targets, scenario.targetCount()));
    for (const Target& target : world.targets)
        enrolBody(world, targetTeam, target.parent == noBody ? target.specIn(scenario).appearsAt : infinity);
    const std::size_t own = world.targets.size();
    world.waves.firstTarget = world.waves.nextTarget = static_cast<std::uint32_t>(own);
    world.targets.resize(own + placesForWaves(scenario, limits::targets - std::min(own, limits::targets)),
                         Target::vacant());
    while (world.bodies.size() < world.targets.size())
        enrolBody(world, targetTeam, infinity);

    enrolShips(world, firstShipOf(scenario), Ship::noGroup);
    for (std::uint32_t group = 0; group < scenario.ships.size(); ++group)
        enrolShips(world, scenario.ships[group], group);
    world.firstBarrage = static_cast<std::uint32_t>(world.sources.size());
    for (const Barrage& barrage : scenario.barrages)
        world.addSource({.team = barrage.team, .weapon = Barrage::weapon});
}

std::uint32_t enrolShip(World& world, Ship ship)
{
    const ShipDefinition& type = world.parameters->ships[ship.type];
    ship.number = static_cast<std::uint32_t>(world.ships.size());
    ship.body = static_cast<std::uint32_t>(world.bodies.size());
    ship.firstSource = static_cast<std::uint32_t>(world.sources.size());
    ship.mounts.resize(type.mounts.size());
    ship.hasAbilities = std::ranges::count(type.mounts, noWeapon, &Mount::weapon) > 0;
    if (!ship.restingValues)
        ship.restingValues = world.valuesOf(ship);
    enrolBody(world, ship.team, infinity);

    Ship& enrolled = world.ships.emplace_back(std::move(ship));
    world.setValues(enrolled, {});
    for (const Mount& mount : type.mounts)
        world.addSource({.team = enrolled.team,
                         .weapon = mount.weapon,
                         .ship = enrolled.number,
                         .shipValues = enrolled.values});
    return enrolled.number;
}

void spawnShip(World& world, Ship& ship, const ShipStart& start)
{
    beginLife(world, ship.body, std::nullopt);
    world.setValues(ship, {});
    ship.statuses.clear();
    ship.shieldLost = ship.energySpent = 0;
    ship.struckAt = ship.spentAt = -infinity;
    ship.isOverheated = false;

    Body& body = world.bodies[ship.body];
    body.position = world.obstacles.clearPlaceNear(onPlane(world.arena.wrapped(start.position)), body.radius);
    body.velocity = onPlane(start.velocity);
    ship.lastSeenAt = planar(body.position);
    const double heading = wrapDegrees(start.heading);
    ship.motion = {
        .position = planar(body.position), .velocity = start.velocity, .heading = heading, .aim = heading};
    for (std::size_t index = 0; const Mount& mount : world.definitionOf(ship).mounts)
        ship.mounts[index++] = {.bearing = wrapDegrees(heading + mount.angle)};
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
    world.bodies[body].alive = false;
    world.lives[body].endedAt = time;
    world.nextChange[body] = infinity;
    if (!world.isShip(body)) {
        // A target that has split comes back only when its last piece is gone.
        --world.livingTargets;
        const std::uint32_t whole = wholeOf(world, body);
        world.targets[whole].piecesLeft -= whole == body ? 0 : 1;
        if (world.targets[whole].piecesLeft == 0)
            world.nextChange[whole] = time + world.specOf(whole).respawnAfter.value_or(infinity);
    } else if (const Ship& ship = world.shipOf(body); ship.isLaunched()) {
        --world.sources[ship.bay].liveShips;
        world.lostShips.emplace(ship.bay, ship.number);
    } else if (ship.group != Ship::noGroup) {
        world.nextChange[body] = time + world.groupOf(ship).respawnAfter.value_or(infinity);
    }
}

void splitTarget(World& world, std::uint32_t target, const Event& kill, Events& events)
{
    const TargetSpec& spec = world.specOf(target);
    const Target& parent = world.targets[target];
    if (parent.splitsBefore >= spec.splits)
        return;
    std::fill_n(world.nextChange.begin() + parent.firstPiece, parent.pieces, kill.time);
    world.targets[wholeOf(world, target)].piecesLeft += parent.pieces;
    world.refused.targets += spec.splitCount - parent.pieces;
    events.push_back({kill.time, EventType::Split, kill.by, kill.source, target, kill.position});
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
            if (other.isEnemyOf(body.team) && world.isVisible(index, body.position))
                nearest.consider(squared, index);
        });
    return nearest.index != noBody ? &world.shipOf(nearest.index) : nullptr;
}

} // namespace driftlab
