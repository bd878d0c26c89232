#include "sim/contacts/contacts.h"

#include "sim/contacts/contact_queue.h"
#include "sim/contacts/damage.h"
#include "sim/spawning.h"
#include "sim/weapons/automatic/interception.h"
#include "sim/weapons/guidance.h"
#include "sim/weapons/missiles.h"

#include <chrono>
#include <functional>

namespace driftlab {

namespace {

void keepEarliest(std::optional<Contact>& earliest, double seconds, std::size_t projectile, std::size_t body)
{
    if (seconds == infinity)
        return;
    if (const Contact contact = Contact::at(seconds, projectile, body);
        !earliest || contact.precedes(*earliest))
        earliest = contact;
}

/// How far off something can be that `mover` touches in this tick.
auto reachInATick(const World& world, const Body& mover)
{
    return [radius = mover.radius, speed = glm::length(mover.velocity),
            seconds = world.clock.dt() + timeTolerance](const Bounds& bounds) {
        return radius + bounds.radius + (speed + bounds.speed) * seconds;
    };
}

double timeOf(const World& world, const Contact& contact)
{
    return std::min(world.clock.now() + contact.seconds(), world.clock.tickEnd());
}

std::uint32_t bodyBehind(const World& world, std::uint32_t source)
{
    const std::uint32_t ship = world.sources[source].ship;
    return ship == noShip ? noBody : world.ships[ship].body;
}

/// Gives each missile that can be shot down a body, so that shots, beams and blasts meet it as they meet all
/// else.
void exposeMissiles(World& world, Workspace& workspace)
{
    workspace.exposedMissiles.clear();
    for (std::uint32_t index = 0; index < world.missiles.size(); ++index) {
        if (world.weaponOf(world.missiles[index].source).missile.health > 0) {
            world.bodies.reserve(world.lives.size() + world.missiles.capacity());
            workspace.exposedMissiles.reserve(world.missiles.capacity());
            workspace.exposedMissiles.push_back(index);
            world.bodies.push_back(bodyOf(world, world.missiles[index]));
        }
    }
}

/// The body that exposeMissiles() gave the missile, if it gave it one.
std::optional<std::size_t> bodyOfMissile(const World& world, std::size_t missile, const Workspace& workspace)
{
    const std::vector<std::uint32_t>& exposed = workspace.exposedMissiles;
    const auto found = std::ranges::lower_bound(exposed, missile);
    if (found == exposed.end() || *found != missile)
        return std::nullopt;
    return world.lives.size() + (found - exposed.begin());
}

void traceBeam(const World& world, Beam& beam, std::size_t bodies, Neighbours& neighbours)
{
    const Team team = world.sources[beam.source].team;
    const auto reach = [&beam](const Bounds& bounds) { return beam.length + bounds.radius; };
    neighbours.search(world, Crowd::Bodies, {beam.origin, team}, reach, [&](std::uint32_t index) {
        const Body& body = world.bodies[index];
        if (index >= bodies || !body.isEnemyOf(team))
            return;
        // At unit speed, a time is a distance.
        const double length = contactTime(world.arena.offset(onPlane(beam.origin), body.position),
                                          -onPlane(beam.direction), body.radius);
        if (beam.victim == noBody ? length <= beam.length * (1 + 1e-12)
                                  : Least{beam.length, beam.victim}.isBeatenBy(length, index)) {
            beam.length = length;
            beam.victim = index;
        }
    });
}

/// Every beam finds its victim before any lands, so that none has the advantage of going first.
void landBeams(World& world, Workspace& workspace)
{
    // The beams were fired before this tick's missiles were launched.
    const auto isOlder = [&world](std::uint32_t missile) {
        return world.missiles[missile].launchedAt < world.clock.now();
    };
    const std::size_t bodies =
        world.lives.size() +
        (world.beams.empty() ? 0 : std::ranges::count_if(workspace.exposedMissiles, isOlder));
    for (Beam& beam : world.beams) {
        workspace.interrupt.throwIfCancelled();
        traceBeam(world, beam, bodies, workspace.neighbours);
    }
    for (const Beam& beam : world.beams) {
        if (beam.victim == noBody || !world.bodies[beam.victim].alive)
            continue;
        const WeaponDefinition& weapon = world.weaponOf(beam.source);
        strike(world,
               {world.clock.now(), EventType::Burn, bodyBehind(world, beam.source), beam.source, beam.victim,
                onPlane(beam.origin + beam.direction * beam.length)},
               {weapon.beam.damage, weapon.payload, world.clock.dt()}, workspace);
    }
}

std::span<Contact> pollShots(const World& world, const ContactQuery& query, Workspace& workspace)
{
    if (workspace.ignoresPollingChoice) {
        constexpr std::size_t fewBodies = 6; // as in a duel, for which a grid costs more than it saves
        const PollingMethod method =
            query.targets.size() <= fewBodies ? PollingMethod::AllPairs : PollingMethod::Grid;
        return workspace.poller.poll(query, {method}, workspace.interrupt);
    }

    using Stopwatch = std::chrono::steady_clock;
    const auto start = Stopwatch::now();
    const auto contacts = workspace.poller.poll(query, world.rules().polling, workspace.interrupt);
    const double microseconds = std::chrono::duration<double, std::micro>(Stopwatch::now() - start).count();

    const auto others = query.targets.subspan(world.targets.size());
    const std::size_t bodies =
        (query.onlyTeam == targetTeam ? 0 : world.livingTargets) +
        std::ranges::count_if(others, [&query](const Body& body) { return query.mayHit(body); });
    workspace.cost = {.microseconds = microseconds,
                      .allPairs = query.shots->size() * bodies,
                      .cellSize = workspace.poller.cellSize()};
    return contacts;
}

std::optional<Contact> earliestMissileContact(const World& world, std::size_t index, Workspace& workspace)
{
    const Missile& missile = world.missiles[index];
    const MissileParameters& parameters = world.weaponOf(missile.source).missile;
    std::optional<Contact> earliest;
    const auto test = [&](std::size_t body) {
        keepEarliest(earliest,
                     missileHitTime(missile, world.bodies[body], parameters, world.arena, world.clock), index,
                     body);
    };
    if (world.isAlive(missile.target)) {
        test(missile.target.index);
    } else if (const auto quarry = findQuarry(world, missile)) {
        if (const auto body = bodyOfMissile(world, *quarry, workspace))
            test(*body);
    } else if (missile.target.index == noBody && !missile.quarry) {
        workspace.interrupt.throwIfCancelled();
        const Body own = bodyOf(world, missile);
        workspace.neighbours.search(world, Crowd::Bodies, {planar(own.position), own.team},
                                    reachInATick(world, own), [&](std::uint32_t body) {
                                        if (body < world.lives.size() &&
                                            world.bodies[body].isEnemyOf(own.team))
                                            test(body);
                                    });
    }
    return earliest;
}

std::span<Contact> pollMissiles(const World& world, Workspace& workspace)
{
    workspace.missileContacts.clear();
    workspace.missileContacts.reserve(world.missiles.capacity());
    for (std::size_t index = 0; index < world.missiles.size(); ++index)
        if (const auto contact = earliestMissileContact(world, index, workspace))
            workspace.missileContacts.push_back(*contact);
    return workspace.missileContacts;
}

/// In a ram's contact, the target stands in for the projectile.
std::optional<Contact> earliestRam(const World& world, std::uint32_t target, Workspace& workspace)
{
    workspace.interrupt.throwIfCancelled();
    const Body& rammer = world.bodies[target];
    std::optional<Contact> earliest;
    if (!rammer.alive)
        return earliest;
    workspace.neighbours.search(world, Crowd::Ships, {planar(rammer.position), rammer.team},
                                reachInATick(world, rammer), [&](std::uint32_t index) {
                                    const Body& ship = world.bodies[index];
                                    if (!ship.isEnemyOf(rammer.team))
                                        return;
                                    const double time = contactTime(
                                        world.arena.offset(rammer.position, ship.position),
                                        ship.velocity - rammer.velocity, ship.radius + rammer.radius);
                                    if (atOrBefore(time, world.clock.dt()))
                                        keepEarliest(earliest, time, target, index);
                                });
    return earliest;
}

std::span<Contact> pollRams(const World& world, Workspace& workspace)
{
    workspace.rams.clear();
    workspace.rams.reserve(world.ramming.size());
    for (const std::uint32_t target : world.ramming)
        if (const auto contact = earliestRam(world, target, workspace))
            workspace.rams.push_back(*contact);
    return workspace.rams;
}

/// A shot or a missile at the start of the tick.
struct Projectile {
    std::uint32_t source;
    std::uint64_t serial;
    Vec3 position;
    Vec3 velocity;
};

void land(World& world, const Contact& contact, const Projectile& projectile, Workspace& workspace)
{
    const WeaponDefinition& weapon = world.weaponOf(projectile.source);
    const Event hit{
        timeOf(world, contact), EventType::Hit, bodyBehind(world, projectile.source),
        projectile.source,      contact.target, projectile.position + projectile.velocity * contact.seconds(),
        projectile.serial};
    ++world.sources[projectile.source].hits;
    if (world.isShip(contact.target)) {
        Ship& ship = world.shipOf(contact.target);
        ship.knockBack += unitOrZero(planar(projectile.velocity)) *
                          (weapon.payload.knockBack / world.definitionOf(ship).ship.mass);
    }
    strike(world, hit, {weapon.damage(), weapon.payload}, workspace);
    explode(world, hit, workspace);
}

// Each of these three returns the same projectile's next contact if its victim has died meanwhile.

std::optional<Contact> resolveShot(World& world, const ContactQuery& query, const Contact& contact,
                                   Workspace& workspace)
{
    const std::size_t shot = contact.projectile;
    if (!world.bodies[contact.target].alive) {
        workspace.interrupt.throwIfCancelled();
        return workspace.poller.pollAgain(query, shot);
    }
    ShotPool& shots = world.shots;
    land(world, contact,
         {shots.source(shot), shots.serials()[shot], onPlane(shots.position(shot)),
          onPlane(shots.velocity(shot))},
         workspace);
    shots.spend(shot);
    return std::nullopt;
}

std::optional<Contact> resolveMissile(World& world, const Contact& contact, Workspace& workspace)
{
    Missile& missile = world.missiles[contact.projectile];
    if (missile.isSpent())
        return std::nullopt;
    if (!world.bodies[contact.target].alive)
        return earliestMissileContact(world, contact.projectile, workspace);

    if (const auto own = bodyOfMissile(world, contact.projectile, workspace))
        world.bodies[*own].alive = false;
    missile.launchedAt = -infinity;
    land(world, contact, {missile.source, missile.serial, missile.position, missile.velocity}, workspace);
    return std::nullopt;
}

std::optional<Contact> resolveRam(World& world, const Contact& contact, Workspace& workspace)
{
    const std::uint32_t target = contact.projectile;
    const Body& rammer = world.bodies[target];
    if (!rammer.alive || !world.bodies[contact.target].alive)
        return earliestRam(world, target, workspace);

    const double time = timeOf(world, contact);
    strike(world,
           {time, EventType::Ram, target, noSource, contact.target,
            rammer.position + rammer.velocity * contact.seconds()},
           {world.specOf(target).damage.value_or(world.rules().target.damage)}, workspace);
    endLife(world, target, time);
    return std::nullopt;
}

} // namespace

void resolveContacts(World& world, Workspace& workspace)
{
    exposeMissiles(world, workspace);
    workspace.neighbours.forget();
    landBeams(world, workspace);

    const ContactQuery query(world.shots, world.sources, world.bodies, world.rules().world, world.clock);
    ContactQueue shots(pollShots(world, query, workspace),
                       [serials = world.shots.serials()](std::uint32_t shot) { return serials[shot]; });
    ContactQueue missiles(pollMissiles(world, workspace), std::identity());
    ContactQueue rams(pollRams(world, workspace), std::identity());
    while (!shots.empty() || !missiles.empty() || !rams.empty()) {
        if (const Contact* coming = shots.ahead(8)) { // in order of time, they lie all over the memory
            world.shots.prefetchMotion(coming->projectile);
            world.shots.prefetchTraits(coming->projectile);
            prefetch(&world.shots.serials()[coming->projectile]);
            prefetch(&world.bodies[coming->target]);
            if (coming->target < world.targets.size()) {
                prefetch(&world.lives[coming->target]);
                prefetch(&world.targets[coming->target]);
            }
        }
        if (shots.nextTime() <= std::min(missiles.nextTime(), rams.nextTime()))
            shots.replaceFront(resolveShot(world, query, shots.front(), workspace));
        else if (missiles.nextTime() <= rams.nextTime())
            missiles.replaceFront(resolveMissile(world, missiles.front(), workspace));
        else
            rams.replaceFront(resolveRam(world, rams.front(), workspace));
    }
    workspace.cost.pairTests = workspace.poller.pairTests();
    world.bodies.resize(world.lives.size());
}

} // namespace driftlab
