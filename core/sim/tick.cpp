#include "sim/tick.h"

#include "sim/contacts/contacts.h"
#include "sim/contacts/damage.h"
#include "sim/effects/effects.h"
#include "sim/solids/collisions.h"
#include "sim/spawns/bays.h"
#include "sim/spawns/spawning.h"
#include "sim/spawns/waves.h"
#include "sim/weapons/aiming.h"
#include "sim/weapons/firing.h"
#include "sim/weapons/missiles.h"

namespace driftlab {

namespace {

template <typename Step>
void forEachLivingShip(World& world, const Interrupt& interrupt, Step step)
{
    for (Ship& ship : world.ships) {
        interrupt.throwIfCancelled(); // a step may look at every body and shot
        if (world.isAlive(ship))
            step(ship);
    }
}

/// Of two shots that would hit at the same instant, a dodger avoids the first in the pool.
bool orderOfShotsMatters(const World& world)
{
    const auto dodges = [&world](std::uint32_t target) {
        return world.specOf(target).behaviour == Behaviour::Dodge;
    };
    return std::ranges::any_of(world.manoeuvring, dodges) ||
           std::ranges::any_of(world.ships, [](const Ship& ship) { return ship.input.autopilot; });
}

/// Keeps shots and targets near their neighbours in memory, where there is enough polling to repay it.
void gatherIfDue(World& world, Workspace& workspace)
{
    if (world.shots.size() < ShotPool::leastToGather ||
        world.clock.tick() % ShotPool::ticksBetweenGatherings != 0)
        return;
    workspace.poller.gatherTargets(world.bodies);
    if (!orderOfShotsMatters(world))
        world.shots.gather(workspace.gathering);
}

void moveShips(World& world)
{
    for (Ship& ship : world.ships) {
        ShipMotion& motion = ship.motion;
        const Vec2 knockBack = std::exchange(ship.knockBack, Vec2(0.0));
        if (!world.isAlive(ship))
            continue;
        motion.position += motion.velocity * world.clock.dt();
        motion.velocity += knockBack;
        world.arena.confine(motion.position, motion.velocity, 0);
    }
    world.placeShipBodies();
}

void moveTargets(World& world)
{
    const auto targets = std::span(world.bodies).first(world.targets.size());
    moveBodies(targets, world.clock.dt());
    if (world.arena.kind() != ArenaKind::Open)
        for (Body& body : targets)
            world.arena.confine(body.position, body.velocity, 1);
}

} // namespace

void spawnPhase(World& world, Workspace& workspace)
{
    workspace.events.clear();
    spawnDue(world, workspace.neighbours);
    workspace.neighbours.forget();
}

void steerPhase(World& world, Workspace& workspace)
{
    forEachLivingShip(world, workspace.interrupt, [&](Ship& ship) {
        updateEffects(world, ship, workspace);
        regenerate(world, ship, workspace.events);
        if (!world.isAlive(ship))
            return;
        steerShip(ship.motion, ship.input, world.definitionOf(ship).ship, world.clock.dt());
        if (!world.obstacles.empty())
            ship.motion.velocity += world.obstacles.gravityAt(ship.motion.position) * world.clock.dt();
    });
    world.placeShipBodies();
}

void firePhase(World& world, Workspace& workspace)
{
    Events& events = workspace.events;
    events.reserve(1024 + world.shots.capacity() / 8); // so that a lucky tick need not grow it
    world.beams.clear();
    workspace.neighbours.forget();

    // The bodies stay as they were until all have fired, so that nobody aims at a ship's recoil.
    forEachLivingShip(world, workspace.interrupt, [&](Ship& ship) {
        aimShip(world, ship, workspace.neighbours);
        fireGunsAndBeams(world, ship, events);
    });
    world.placeShipBodies();

    for (Ship& ship : world.ships) {
        workspace.interrupt.throwIfCancelled();
        updateLocks(world, ship, workspace.locks, workspace.neighbours, events);
        if (world.isAlive(ship))
            launchMissiles(world, ship, events);
    }
    guideMissiles(world);
    launchShips(world, workspace);
}

void movePhase(World& world, Workspace& workspace)
{
    resolveContacts(world, workspace);
    findExpiring(world, workspace.bursts);
    world.shots.removeSpent(world.sources, world.clock.tickEnd());
    gatherIfDue(world, workspace);
    workspace.poller.move(world.shots, world.arena, world.clock.dt());
    moveMissiles(world);
    moveShips(world);
    moveTargets(world);
    world.clock.advance();
    fireFragments(world, workspace.bursts, workspace.events);
    collide(world, workspace);
    noteClearedWave(world);
}

} // namespace driftlab
