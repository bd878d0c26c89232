#include "sim/spawns/fragments.h"

#include "math/angles.h"
#include "sim/weapons/firing.h"

namespace driftlab {

void findExpiring(World& world, std::vector<Burst>& bursts)
{
    bursts.clear();
    if (!world.uses.splitting && world.shotHistories.empty())
        return;
    const auto expires = [&world](double firedAt, std::uint32_t source) {
        return atOrBefore(firedAt + world.sources[source].lifetime, world.clock.tickEnd());
    };
    const auto note = [&](std::uint32_t source, std::uint64_t serial, Vec2 position, Vec2 velocity) {
        if (world.weaponOf(source).splitsInto)
            bursts.push_back({source, serial, position + velocity * world.clock.dt(), velocity});
    };

    const ShotPool& shots = world.shots;
    for (std::size_t shot = 0; shot < shots.size(); ++shot) {
        if (!expires(shots.firedAt(shot), shots.source(shot)))
            continue;
        world.shotHistories.erase(shots.serials()[shot]);
        if (!shots.isSpent(shot))
            note(shots.source(shot), shots.serials()[shot], shots.position(shot), shots.velocity(shot));
    }
    std::ranges::sort(bursts, {}, &Burst::serial); // the pool's order must change no result
    for (const Missile& missile : world.missiles)
        if (!missile.isSpent() && expires(missile.launchedAt, missile.source))
            note(missile.source, missile.serial, planar(missile.position), planar(missile.velocity));
}

void fireFragments(World& world, std::span<const Burst> bursts, Events& events)
{
    for (const auto& [parent, serial, position, velocity] : bursts) {
        const std::uint32_t source =
            world.sourceFor(world.sources[parent].mount, world.weaponOf(parent).splitsInto.value_or(0));
        const int pellets = world.weaponOf(source).gun.pellets;
        const int fired = roomForPellets(world, pellets);
        const double bearing = angleOf(velocity);
        for (int pellet = 0; pellet < fired; ++pellet)
            firePellet(world, source, pellet, world.arena.wrapped(position), velocity, bearing);
        events.push_back({world.clock.now(), EventType::Split, world.bodyBehind(parent), parent, noBody,
                          onPlane(position), serial});
    }
}

} // namespace driftlab
