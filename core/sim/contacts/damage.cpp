#include "sim/contacts/damage.h"

#include "sim/contacts/exposure.h"
#include "sim/effects/energy.h"
#include "sim/spawns/spawning.h"

#include <algorithm>
#include <utility>

namespace driftlab {

namespace {

Vec3 positionAt(const World& world, const Body& body, double time)
{
    return body.position + body.velocity * (time - world.clock.now());
}

void strikeProjectile(World& world, Event event, const Blow& blow, Workspace& workspace)
{
    const std::uint32_t body = std::exchange(event.target, noBody);
    const ExposedProjectile victim(world, body, workspace);
    double& damageTaken = victim.damageTaken(world);
    damageTaken += lossOf(world, body, 0, blow).hull;
    workspace.events.push_back(event);
    if (!isLethal(damageTaken, world.weaponOf(victim.source).health()))
        return;
    workspace.events.push_back({event.time, EventType::ShotDown, event.by, event.source, noBody,
                                positionAt(world, world.bodies[body], event.time), victim.serial, 0,
                                victim.source});
    world.bodies[body].alive = false;
    victim.spend(world);
}

void credit(World& world, const Event& event, bool kills)
{
    if (const std::uint32_t source = world.creditedSource(event); source != noSource) {
        world.sources[source].damage += event.damage;
        world.sources[source].kills += kills ? 1 : 0;
    } else if (world.isShip(event.by)) {
        world.shipOf(event.by).ramDamage += event.damage;
        world.shipOf(event.by).ramKills += kills ? 1 : 0;
    }
}

/// Takes the hull's part of a loss from `cause.target`, and reports the event and any death that follows.
void takeLoss(World& world, const Event& cause, Loss loss, Events& events)
{
    const std::uint32_t victim = cause.target;
    Event& event = events.emplace_back(cause);
    event.damage = loss.shield + std::min(loss.hull, world.healthOf(victim));
    const bool dies = isLethal(world.lives[victim].damageTaken += loss.hull, world.fullHealthOf(victim));
    credit(world, event, dies);
    if (!dies)
        return;
    const Event kill{cause.time,   EventType::Kill, cause.by,
                     cause.source, victim,          positionAt(world, world.bodies[victim], cause.time)};
    events.push_back(kill);
    if (!world.isShip(victim))
        splitTarget(world, victim, kill, events);
    endLife(world, victim, kill.time);
}

/// The source of the status that takes the most repair away, or none if the ship burns of itself.
std::uint32_t sourceOfBurn(const World& world, const Ship& ship)
{
    Least worst{.score = 0};
    for (const Status& status : ship.statuses)
        worst.consider(world.parameters->effects[status.effect].addedRepair(), status.source);
    return worst.index == noBody ? noSource : worst.index;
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
    if (!world.isShip(body))
        return {.hull = blow.damage * blow.payload.vsHull * blow.seconds};
    return lossOf(world.definitionOf(world.shipOf(body)).ship, world.rules().world.armourRule, shield, blow);
}

Loss lossOf(const ShipParameters& ship, ArmourRule rule, double shield, const Blow& blow)
{
    const double damage = blow.damage * ship.damageTaken;
    const double asked = damage * blow.seconds * blow.payload.vsShield;
    const double absorbed = shield <= 0 ? 0 : (asked <= shield ? 1 : shield / asked);
    return {std::min(asked, shield),
            (1 - absorbed) * blow.seconds * afterArmour(damage * blow.payload.vsHull, ship.armour, rule)};
}

void strike(World& world, const Event& event, const Blow& blow, Workspace& workspace)
{
    const std::uint32_t victim = event.target;
    if (victim >= world.lives.size()) {
        strikeProjectile(world, event, blow, workspace);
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
    takeLoss(world, event, loss, workspace.events);
}

void explode(World& world, const Event& hit, double damage, Workspace& workspace)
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
                       {damage * (1 - gap / radius), weapon.payload}, workspace);
        });
}

void regenerate(World& world, Ship& ship, Events& events)
{
    const ShipDefinition& definition = world.definitionOf(ship);
    const Clock& clock = world.clock;
    regainEnergy(world, ship);
    if (ship.shieldLost > 0 && clock.hasReached(ship.struckAt + definition.shield.delay))
        ship.shieldLost = std::max(0.0, ship.shieldLost - definition.shield.regen * clock.dt());

    if (const double repair = definition.ship.repair * clock.dt(); repair > 0) {
        double& hullLost = world.lives[ship.body].damageTaken;
        hullLost = std::max(0.0, hullLost - repair);
    } else if (repair < 0) {
        const std::uint32_t source = sourceOfBurn(world, ship);
        takeLoss(world,
                 {clock.now(), EventType::Burn, source == noSource ? noBody : world.bodyBehind(source),
                  source, ship.body, onPlane(ship.motion.position)},
                 {.hull = -repair}, events);
    }
}

} // namespace driftlab
