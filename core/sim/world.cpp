#include "sim/world.h"

#include "sim/spawning.h"

#include <algorithm>
#include <cassert>

namespace driftlab {

World::World(const Parameters& preset, std::shared_ptr<const Scenario> start)
    : parameters(std::make_shared<const Parameters>(preset)),
      scenario(std::move(start)),
      clock{.rate = preset.rules.world.tickRate},
      chance(scenario->seed)
{
    enrolAll(*this);
    copyFromParameters();
    populate(*this);
}

void World::retune(const Parameters& preset)
{
    assert(canRetune(*parameters, preset));
    if (preset == *parameters)
        return;
    parameters = std::make_shared<const Parameters>(preset);
    ++retunes;
    copyFromParameters();
    for (Target& target : targets)
        target.dodge.nextLook = 0; // what it ruled out may hit after all

    // The arena may have shrunk, and polling counts on all being inside one that wraps.
    for (Ship& ship : ships)
        ship.motion.position = arena.wrapped(ship.motion.position);
    for (Body& body : bodies)
        body.position = arena.wrapped(body.position);
    shots.wrap(arena, 0, shots.size());
}

void World::copyFromParameters()
{
    arena = Arena(rules().world);
    ramming.clear();
    for (std::uint32_t index = 0; index < targets.size(); ++index) {
        bodies[index].radius = specOf(index).radius.value_or(rules().target.radius);
        if (specOf(index).damage.value_or(rules().target.damage) > 0)
            ramming.push_back(index);
    }
    for (Ship& ship : ships) {
        const ShipDefinition& definition = definitionOf(ship);
        bodies[ship.body].radius = definition.ship.radius;
        ship.shieldLost = std::min(ship.shieldLost, definition.shield.capacity);
        ship.energySpent = std::min(ship.energySpent, definition.energy.capacity);
    }
    for (Source& source : sources) {
        source.radius = parameters->weapons[source.weapon].radius();
        source.lifetime = parameters->weapons[source.weapon].lifetime();
    }
}

const TargetSpec& World::specOf(std::uint32_t target) const
{
    const std::uint32_t swarm = targets[target].swarm;
    return swarm == Target::noSwarm ? scenario->targets[target] : scenario->swarms[swarm].member;
}

double World::fullHealthOf(std::uint32_t body) const
{
    return isShip(body) ? definitionOf(shipOf(body)).ship.hull
                        : specOf(body).health.value_or(rules().target.health);
}

double World::healthOf(std::uint32_t body) const
{
    return bodies[body].alive ? std::max(0.0, fullHealthOf(body) - lives[body].damageTaken) : 0;
}

double World::shieldOf(const Ship& ship) const
{
    return isAlive(ship) ? definitionOf(ship).shield.capacity - ship.shieldLost : 0;
}

double World::energyOf(const Ship& ship) const
{
    return isAlive(ship) ? definitionOf(ship).energy.capacity - ship.energySpent : 0;
}

Totals World::totalsOf(const Ship& ship) const
{
    Totals sum{.locks = ship.lockOn.locksMade};
    for (const Source& source : sourcesOf(ship)) {
        (parameters->weapons[source.weapon].kind == WeaponKind::Missile ? sum.missilesFired
                                                                        : sum.shotsFired) += source.fired;
        sum.hits += source.hits;
        sum.kills += source.kills;
        sum.damage += source.damage;
    }
    return sum;
}

Totals World::totals() const
{
    Totals sum = totalsOf(ships[ownShip]);
    for (const Source& barrage : std::span(sources).last(scenario->barrages.size())) {
        if (barrage.team != homeTeam)
            continue;
        sum.barrageShots += barrage.fired;
        sum.hits += barrage.hits;
        sum.kills += barrage.kills;
        sum.damage += barrage.damage;
    }
    return sum;
}

void World::placeShipBodies()
{
    for (const Ship& ship : ships) {
        bodies[ship.body].position = onPlane(ship.motion.position);
        bodies[ship.body].velocity = onPlane(ship.motion.velocity);
    }
}

} // namespace driftlab
