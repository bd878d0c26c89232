#include "sim/neighbours/neighbours.h"

#include "sim/weapons/missiles.h"

namespace driftlab {
namespace {

Quadtree::Box boxAround(const Body& body, double endsAt = infinity)
{
    if (!body.alive)
        return {};
    return {planar(body.position),
            planar(body.position),
            {body.radius, glm::length(body.velocity), body.position.z, endsAt},
            body.team};
}

} // namespace

void Neighbours::build(Quadtree& tree, const World& world, Crowd crowd)
{
    const std::size_t count = sizeOf(world, crowd);
    if (crowd == Crowd::Shots) {
        const ShotPool& shots = world.shots;
        tree.build(
            count, [&](std::size_t shot) { return shots.position(shot); },
            [&](std::size_t shot) {
                const Source& source = world.sources[shots.source(shot)];
                return boxAround(bodyOfShot(world, shot), shots.firedAt(shot) + source.lifetime);
            });
    } else if (crowd == Crowd::Missiles) {
        tree.build(
            count, [&](std::size_t index) { return planar(world.missiles[index].position); },
            [&](std::size_t index) {
                const Missile& missile = world.missiles[index];
                return boxAround(bodyOf(world, missile),
                                 missile.launchedAt + world.sources[missile.source].lifetime);
            });
    } else {
        const auto bodies = std::span(world.bodies).subspan(firstOf(world, crowd));
        tree.build(
            count, [&](std::size_t index) { return planar(bodies[index].position); },
            [&](std::size_t index) { return boxAround(bodies[index]); });
    }
}

} // namespace driftlab
