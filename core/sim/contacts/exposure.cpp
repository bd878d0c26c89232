#include "sim/contacts/exposure.h"

#include "sim/weapons/missiles.h"

namespace driftlab {

void exposeProjectiles(World& world, Workspace& workspace)
{
    const ShotPool& shots = world.shots;
    workspace.exposedShots.clear();
    if (world.uses.shotsWithHealth) {
        for (std::uint32_t shot = 0; shot < shots.size(); ++shot)
            if (world.weaponOf(shots.source(shot)).gun.health > 0)
                workspace.exposedShots.push_back(shot);
        std::ranges::sort(workspace.exposedShots, {},
                          [&shots](std::uint32_t shot) { return shots.serials()[shot]; });
        for (const std::uint32_t shot : workspace.exposedShots)
            world.bodies.push_back(bodyOfShot(world, shot));
    }

    workspace.exposedMissiles.clear();
    for (std::uint32_t index = 0; index < world.missiles.size(); ++index) {
        if (world.weaponOf(world.missiles[index].source).missile.health > 0) {
            world.bodies.reserve(world.lives.size() + workspace.exposedShots.size() +
                                 world.missiles.capacity());
            workspace.exposedMissiles.reserve(world.missiles.capacity());
            workspace.exposedMissiles.push_back(index);
            world.bodies.push_back(bodyOf(world, world.missiles[index]));
        }
    }
}

std::optional<std::size_t> exposedBodyOfShot(const World& world, std::size_t shot, const Workspace& workspace)
{
    const std::vector<std::uint32_t>& exposed = workspace.exposedShots;
    const auto serialOf = [&world](std::size_t each) { return world.shots.serials()[each]; };
    const auto found = std::ranges::lower_bound(exposed, serialOf(shot), {}, serialOf);
    if (found == exposed.end() || *found != shot)
        return std::nullopt;
    return world.lives.size() + (found - exposed.begin());
}

std::optional<std::size_t> exposedBodyOfMissile(const World& world, std::size_t missile,
                                                const Workspace& workspace)
{
    const std::vector<std::uint32_t>& exposed = workspace.exposedMissiles;
    const auto found = std::ranges::lower_bound(exposed, missile);
    if (found == exposed.end() || *found != missile)
        return std::nullopt;
    return world.lives.size() + workspace.exposedShots.size() + (found - exposed.begin());
}

ExposedProjectile::ExposedProjectile(const World& world, std::uint32_t body, const Workspace& workspace)
{
    const std::size_t place = body - world.lives.size();
    isShot = place < workspace.exposedShots.size();
    index = isShot ? workspace.exposedShots[place]
                   : workspace.exposedMissiles[place - workspace.exposedShots.size()];
    source = isShot ? world.shots.source(index) : world.missiles[index].source;
    serial = isShot ? world.shots.serials()[index] : world.missiles[index].serial;
}

double& ExposedProjectile::damageTaken(World& world) const
{
    return isShot ? world.shotHistories[serial].damageTaken : world.missiles[index].damageTaken;
}

void ExposedProjectile::spend(World& world) const
{
    if (isShot)
        world.shots.spend(index);
    else
        world.missiles[index].launchedAt = -infinity;
}

std::uint64_t lastingNameOf(const World& world, std::uint32_t body, const Workspace& workspace)
{
    constexpr std::uint64_t kinds = 3;
    if (body < world.lives.size())
        return kinds * (std::uint64_t{world.lives[body].generation} << 24U | body);
    const ExposedProjectile projectile(world, body, workspace);
    return kinds * projectile.serial + (projectile.isShot ? 1 : 2);
}

} // namespace driftlab
