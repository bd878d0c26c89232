#include "sim/contacts/damage.h"

#include "sim/spawning.h"

#include <algorithm>
#include <utility>

namespace driftlab {

namespace {

Vec3 positionAt(const World& world, const Body& body, double time)
{
    return body.position + body.velocity * (time - world.clock.now());
}

void strikeMissile(World& world, Event event, const Blow& blow, Workspace& workspace)
{
    const std::uint32_t body = std::exchange(event.target, noBody);
    Missile& missile = world.missiles[workspace.exposedMissiles[body - world.lives.size()]];
    missile.damageTaken += lossOf(world, body, 0, blow).hull;
    workspace.events.push_back(event);
    if (!isLethal(missile.damageTaken, world.weaponOf(missile.source).missile.health))
        return;
    workspace.events.push_back({event.time, EventType::ShotDown, event.by, event.source, noBody,
                                positionAt(world, world.bodies[body], event.time), missile.serial});
    world.bodies[body].alive = false;
    missile.launchedAt = -infinity;
}

} // namespace

double afterArmour(double hit, double armour, ArmourRule rule)
{
    constexpr double leastShare = 0.15; // that the ratio rule lets through
    switch (rule) {
    case ArmourRule::Percent:
        return hit * std::max(0.0, 1 - armour / 100);
    case ArmourRule::Ratio:
        return hit > 0 ? hit * std::max(leastShare, hit / (hit + armour)) : 0;
    case ArmourRule::Flat:
        break;
    }
    return std::max(0.0, hit - armour);
}

Loss lossOf(const World& world, std::uint32_t body, double shield, const Blow& blow)
{
    const double hit = blow.damage * blow.payload.vsHull;
    if (!world.isShip(body))
        return {.hull = hit * blow.seconds};

    const double asked = blow.damage * blow.seconds * blow.payload.vsShield;
    const double absorbed = shield <= 0 ? 0 : (asked <= shield ? 1 : shield / asked);
    const double armour = world.definitionOf(world.shipOf(body)).ship.armour;
    return {std::min(asked, shield),
            (1 - absorbed) * blow.seconds * afterArmour(hit, armour, world.rules().world.armourRule)};
}

void strike(World& world, Event event, const Blow& blow, Workspace& workspace)
{
    const std::uint32_t victim = event.target;
    if (victim >= world.lives.size()) {
        strikeMissile(world, event, blow, workspace);
        return;
    }

    Ship* const ship = world.isShip(victim) ? &world.shipOf(victim) : nullptr;
    const double shield = ship != nullptr ? world.shieldOf(*ship) : 0;
    const Loss loss = lossOf(world, victim, shield, blow);
    if (ship != nullptr) {
        // Exactly empty, since even a sliver of shield stops a weapon that does it no damage.
        const double capacity = world.definitionOf(*ship).shield.capacity;
        ship->shieldLost =
            loss.shield < shield - 1e-12 * capacity ? ship->shieldLost + loss.shield : capacity;
        ship->struckAt = event.time;
    }
    event.damage = loss.shield + std::min(loss.hull, world.healthOf(victim));
    workspace.events.push_back(event);

    const bool dies = isLethal(world.lives[victim].damageTaken += loss.hull, world.fullHealthOf(victim));
    if (event.source != noSource) {
        world.sources[event.source].damage += event.damage;
        world.sources[event.source].kills += dies ? 1 : 0;
    }
    if (!dies)
        return;
    workspace.events.push_back({event.time, EventType::Kill, event.by, event.source, victim,
                                positionAt(world, world.bodies[victim], event.time)});
    endLife(world, victim, event.time);
}

void explode(World& world, const Event& hit, Workspace& workspace)
{
    const WeaponDefinition& weapon = world.weaponOf(hit.source);
    const double radius = weapon.payload.blastRadius;
    if (radius == 0)
        return;
    workspace.interrupt.throwIfCancelled(); // it may reach every body
    const Team team = world.sources[hit.source].team;
    const auto reach = [&](const Bounds& bounds) {
        return radius + bounds.radius + bounds.speed * world.clock.dt();
    };
    workspace.neighbours.searchInOrder(
        world, Crowd::Bodies, {planar(hit.position), team}, reach, [&](std::uint32_t index) {
            const Body& body = world.bodies[index];
            if (index == hit.target || !body.isEnemyOf(team))
                return;
            const Vec3 centre = positionAt(world, body, hit.time);
            const double gap =
                std::max(0.0, glm::length(world.arena.offset(hit.position, centre)) - body.radius);
            if (gap < radius)
                strike(world, {hit.time, EventType::Blast, hit.by, hit.source, index, centre},
                       {weapon.damage() * (1 - gap / radius), weapon.payload}, workspace);
        });
}

void regenerate(const World& world, Ship& ship)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    ship.energySpent = std::max(0.0, ship.energySpent - definition.energy.regen * world.clock.dt());
    if (world.clock.hasReached(ship.struckAt + definition.shield.delay))
        ship.shieldLost = std::max(0.0, ship.shieldLost - definition.shield.regen * world.clock.dt());
}

} // namespace driftlab
