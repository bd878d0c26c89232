#include "sim/contacts/beams.h"

#include "math/quadratics.h"
#include "sim/contacts/damage.h"
#include "sim/effects/effects.h"

namespace driftlab {
namespace {

void traceBeam(const World& world, Beam& beam, std::size_t bodies, Neighbours& neighbours)
{
    // At unit speed, a time is a distance.
    if (const auto cover =
            world.obstacles.firstTouch(onPlane(beam.origin), onPlane(beam.direction), 0, beam.length))
        beam.length = cover->time;
    const Team team = world.sources[beam.source].team;
    const auto reach = [&beam](const Bounds& bounds) { return beam.length + bounds.radius; };
    neighbours.search(world, Crowd::Bodies, {beam.origin, team}, reach, [&](std::uint32_t index) {
        const Body& body = world.bodies[index];
        if (index >= bodies || !body.isEnemyOf(team))
            return;
        const double length = contactTime(world.arena.offset(onPlane(beam.origin), body.position),
                                          -onPlane(beam.direction), body.radius);
        if (beam.victim == noBody ? length <= beam.length * (1 + 1e-12)
                                  : Least{beam.length, beam.victim}.isBeatenBy(length, index)) {
            beam.length = length;
            beam.victim = index;
        }
    });
}

} // namespace

void landBeams(World& world, Workspace& workspace)
{
    if (world.beams.empty())
        return;
    // The beams were fired before this tick's missiles were launched.
    const auto isOlder = [&world](std::uint32_t missile) {
        return world.missiles[missile].launchedAt < world.clock.now();
    };
    const std::size_t bodies = world.lives.size() + workspace.exposedShots.size() +
                               std::ranges::count_if(workspace.exposedMissiles, isOlder);
    for (Beam& beam : world.beams) {
        workspace.interrupt.throwIfCancelled();
        traceBeam(world, beam, bodies, workspace.neighbours);
    }
    for (const Beam& beam : world.beams) {
        if (beam.victim == noBody || !world.bodies[beam.victim].alive)
            continue;
        const WeaponDefinition& weapon = world.weaponOf(beam.source);
        const double kept =
            beam.length > 0 ? 1 - weapon.payload.falloff * beam.length / weapon.beam.range : 1;
        const Event burn{
            world.clock.now(), EventType::Burn, world.bodyBehind(beam.source),
            beam.source,       beam.victim,     onPlane(beam.origin + beam.direction * beam.length)};
        strike(world, burn, {weapon.beam.damage * kept, weapon.payload, world.clock.dt()}, workspace);
        giveStatus(world, burn, workspace.events);
    }
}

} // namespace driftlab
