#include "sim/contacts/contacts.h"

#include "sim/contacts/beams.h"
#include "sim/contacts/contact_queue.h"
#include "sim/contacts/damage.h"
#include "sim/contacts/exposure.h"
#include "sim/effects/effects.h"
#include "sim/spawns/spawning.h"
#include "sim/weapons/automatic/interception.h"
#include "sim/weapons/guidance.h"
#include "sim/weapons/missiles.h"

#include <chrono>
#include <functional>

namespace driftlab {

namespace {

/// A contact's target from here on is an obstacle, so that in a tie a body comes first.
constexpr std::uint32_t firstObstacle = 1U << 31U;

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

std::span<Contact> pollShots(const World& world, const ContactQuery& query, Workspace& workspace)
{
    if (workspace.ignoresPollingChoice) {
        if (query.shots->empty())
            return {};
        constexpr std::size_t fewBodies = 6; // as in a duel, for which a grid costs more than it saves
        if (query.targets.size() > fewBodies)
            return workspace.poller.poll(query, {PollingMethod::Grid}, workspace.interrupt);
        return query.hasNearPair()
                   ? workspace.poller.poll(query, {PollingMethod::AllPairs}, workspace.interrupt)
                   : std::span<Contact>();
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

/// For a projectile that was fired at that time.
std::optional<Contact> obstacleContact(const World& world, const Body& body, std::size_t projectile,
                                       std::uint32_t source, double firedAt)
{
    const double secondsLeft = firedAt + world.sources[source].lifetime - world.clock.now();
    const auto touch = world.obstacles.firstTouch(body.position, body.velocity, body.radius,
                                                  std::min(secondsLeft, world.clock.dt()));
    return touch ? std::optional(Contact::at(touch->time, projectile, firstObstacle + touch->obstacle))
                 : std::nullopt;
}

std::span<Contact> pollBlockedShots(const World& world, Workspace& workspace)
{
    const ShotPool& shots = world.shots;
    workspace.blockedShots.clear();
    for (std::size_t shot = 0; shot < shots.size() && !world.obstacles.empty(); ++shot)
        if (const auto contact = obstacleContact(world, bodyOfShot(world, shot), shot, shots.source(shot),
                                                 shots.firedAt(shot)))
            workspace.blockedShots.push_back(*contact);
    return workspace.blockedShots;
}

std::optional<Contact> earliestMissileContact(const World& world, std::size_t index, Workspace& workspace)
{
    const Missile& missile = world.missiles[index];
    const MissileParameters& parameters = world.weaponOf(missile.source).missile;
    std::optional<Contact> earliest;
    if (!world.obstacles.empty())
        earliest = obstacleContact(world, bodyOf(world, missile), index, missile.source, missile.launchedAt);
    const auto test = [&](std::size_t body) {
        keepEarliest(earliest,
                     missileHitTime(missile, world.bodies[body], parameters, world.arena, world.clock), index,
                     body);
    };
    if (world.isAlive(missile.target)) {
        test(missile.target.index);
    } else if (const auto quarry = findQuarry(world, missile)) {
        if (const auto body = exposedBodyOfMissile(world, *quarry, workspace))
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
    double firedAt;
    bool hasHit = false; ///< it has pierced something
};

Projectile shotAt(const ShotPool& shots, std::size_t shot)
{
    return {shots.source(shot), shots.serials()[shot], onPlane(shots.position(shot)),
            onPlane(shots.velocity(shot)), shots.firedAt(shot)};
}

void reportBlocked(const World& world, const Contact& contact, const Projectile& projectile, Events& events)
{
    events.push_back({timeOf(world, contact), EventType::Blocked, world.bodyBehind(projectile.source),
                      projectile.source, noBody,
                      projectile.position + projectile.velocity * contact.seconds(), projectile.serial, 0,
                      contact.target - firstObstacle});
}

void land(World& world, const Contact& contact, const Projectile& projectile, Workspace& workspace)
{
    const WeaponDefinition& weapon = world.weaponOf(projectile.source);
    const Event hit{
        timeOf(world, contact), EventType::Hit, world.bodyBehind(projectile.source),
        projectile.source,      contact.target, projectile.position + projectile.velocity * contact.seconds(),
        projectile.serial};
    Source& mount = world.sources[world.sources[projectile.source].mount];
    ++mount.hits;
    mount.landed += !projectile.hasHit && mount.weapon == world.sources[projectile.source].weapon ? 1 : 0;
    if (world.isShip(contact.target)) {
        Ship& ship = world.shipOf(contact.target);
        ship.knockBack += unitOrZero(planar(projectile.velocity)) *
                          (weapon.payload.knockBack / world.definitionOf(ship).ship.mass);
    }
    double damage = weapon.damage();
    if (weapon.payload.falloff > 0)
        damage *=
            1 - weapon.payload.falloff * std::min((hit.time - projectile.firedAt) / weapon.lifetime(), 1.0);
    strike(world, hit, {damage, weapon.payload}, workspace);
    giveStatus(world, hit, workspace.events);
    explode(world, hit, damage, workspace);
}

void spendShot(World& world, std::size_t shot, const Workspace& workspace)
{
    world.shots.spend(shot);
    if (workspace.exposedShots.empty()) // usually so, and the search would slow every hit
        return;
    if (const auto own = exposedBodyOfShot(world, shot, workspace))
        world.bodies[*own].alive = false;
}

/// Polling would find the bodies that it has passed through again, so this searches for itself.
std::optional<Contact> nextContactOfPiercer(const World& world, const ContactQuery& query, std::size_t shot,
                                            const ShotHistory& history, Workspace& workspace)
{
    workspace.interrupt.throwIfCancelled();
    const Body own = bodyOfShot(world, shot);
    std::optional<Contact> earliest;
    workspace.neighbours.search(
        world, Crowd::Bodies, {planar(own.position), own.team}, reachInATick(world, own),
        [&](std::uint32_t body) {
            const double time =
                world.bodies[body].alive ? query.touchTime(shot, world.bodies[body]) : infinity;
            if (time < infinity &&
                std::ranges::count(history.pierced, lastingNameOf(world, body, workspace)) == 0)
                keepEarliest(earliest, time, shot, body);
        });
    return earliest;
}

std::optional<Contact> resolvePiercer(World& world, const ContactQuery& query, const Contact& contact,
                                      Workspace& workspace)
{
    Projectile shot = shotAt(world.shots, contact.projectile);
    ShotHistory& history = world.shotHistories[shot.serial];
    const std::uint64_t victim = lastingNameOf(world, contact.target, workspace);
    if (std::ranges::count(history.pierced, victim) == 0) {
        shot.hasHit = !history.pierced.empty();
        history.pierced.push_back(victim);
        land(world, contact, shot, workspace);
    }
    if (std::ssize(history.pierced) <= world.weaponOf(shot.source).gun.pierce)
        return nextContactOfPiercer(world, query, contact.projectile, history, workspace);
    spendShot(world, contact.projectile, workspace);
    return std::nullopt;
}

void blockShot(World& world, const Contact& contact, Workspace& workspace)
{
    if (world.shots.isSpent(contact.projectile))
        return;
    reportBlocked(world, contact, shotAt(world.shots, contact.projectile), workspace.events);
    spendShot(world, contact.projectile, workspace);
}

// Each of these three returns the same projectile's next contact if its victim has died meanwhile.

std::optional<Contact> resolveShot(World& world, const ContactQuery& query, const Contact& contact,
                                   Workspace& workspace)
{
    const std::size_t shot = contact.projectile;
    if (world.shots.isSpent(shot))
        return std::nullopt;
    if (!world.bodies[contact.target].alive) {
        workspace.interrupt.throwIfCancelled();
        return workspace.poller.pollAgain(query, shot);
    }
    if (world.weaponOf(world.shots.source(shot)).gun.pierce > 0)
        return resolvePiercer(world, query, contact, workspace);
    const Projectile projectile = shotAt(world.shots, shot);
    spendShot(world, shot, workspace);
    land(world, contact, projectile, workspace);
    return std::nullopt;
}

std::optional<Contact> resolveMissile(World& world, const Contact& contact, Workspace& workspace)
{
    Missile& missile = world.missiles[contact.projectile];
    if (missile.isSpent())
        return std::nullopt;
    const bool isBlocked = contact.target >= firstObstacle;
    if (!isBlocked && !world.bodies[contact.target].alive)
        return earliestMissileContact(world, contact.projectile, workspace);

    if (const auto own = exposedBodyOfMissile(world, contact.projectile, workspace))
        world.bodies[*own].alive = false;
    const Projectile projectile{missile.source, missile.serial, missile.position, missile.velocity,
                                std::exchange(missile.launchedAt, -infinity)};
    if (isBlocked)
        reportBlocked(world, contact, projectile, workspace.events);
    else
        land(world, contact, projectile, workspace);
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
    exposeProjectiles(world, workspace);
    workspace.neighbours.forget();
    landBeams(world, workspace);

    const ContactQuery query(world.shots, world.sources, world.bodies, world.rules().world, world.clock);
    const auto serialOf = [serials = world.shots.serials()](std::uint32_t shot) { return serials[shot]; };
    ContactQueue shots(pollShots(world, query, workspace), serialOf);
    ContactQueue blocked(pollBlockedShots(world, workspace), serialOf);
    ContactQueue missiles(pollMissiles(world, workspace), std::identity());
    ContactQueue rams(pollRams(world, workspace), std::identity());
    while (!shots.empty() || !blocked.empty() || !missiles.empty() || !rams.empty()) {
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
        const std::uint32_t next =
            std::min({shots.nextTime(), blocked.nextTime(), missiles.nextTime(), rams.nextTime()});
        if (shots.nextTime() == next) {
            shots.replaceFront(resolveShot(world, query, shots.front(), workspace));
        } else if (blocked.nextTime() == next) {
            blockShot(world, blocked.front(), workspace);
            blocked.replaceFront(std::nullopt);
        } else if (missiles.nextTime() == next) {
            missiles.replaceFront(resolveMissile(world, missiles.front(), workspace));
        } else {
            rams.replaceFront(resolveRam(world, rams.front(), workspace));
        }
    }
    workspace.cost.pairTests = workspace.poller.pairTests();
    world.bodies.resize(world.lives.size());
}

} // namespace driftlab
