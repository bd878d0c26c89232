#include "sim/world.h"

#include "sim/spawns/spawning.h"

#include <algorithm>
#include <cassert>

namespace driftlab {

const Swarm& Target::swarmIn(const Scenario& scenario) const
{
    return (wave == noWave ? scenario.swarms : scenario.waves[wave].swarms)[swarm];
}

const TargetSpec& Target::specIn(const Scenario& scenario) const
{
    static constexpr TargetSpec ofVacant{.damage = 0};
    if (swarm != noSwarm)
        return swarmIn(scenario).member;
    if (member == noBody)
        return ofVacant;
    return (wave == noWave ? scenario.targets : scenario.waves[wave].targets)[member];
}

World::World(const Parameters& preset, std::shared_ptr<const Scenario> start)
    : parameters(std::make_shared<const Parameters>(preset)),
      scenario(std::move(start)),
      clock(preset.rules.world.tickRate),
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
    renewValues();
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
    std::vector<Obstacle> all = parameters->obstacles;
    all.insert(all.end(), scenario->obstacles.begin(), scenario->obstacles.end());
    obstacles = {std::move(all), arena};
    surveyTargets();
}

void World::surveyTargets()
{
    manoeuvring.clear();
    ramming.clear();
    for (std::uint32_t index = 0; index < targets.size(); ++index) {
        bodies[index].radius =
            std::ldexp(specOf(index).radius.value_or(rules().target.radius), -targets[index].splitsBefore);
        if (specOf(index).behaviour != Behaviour::Coast)
            manoeuvring.push_back(index);
        if (specOf(index).damage.value_or(rules().target.damage) > 0)
            ramming.push_back(index);
    }
}

/// Works the same effects out again on the new parameters. What shared its values still does.
void World::renewValues()
{
    std::map<std::shared_ptr<const ShipValues>, std::shared_ptr<const ShipValues>> renewed;
    const auto renew = [&](std::shared_ptr<const ShipValues>& values, const Ship& ship) {
        std::shared_ptr<const ShipValues>& fresh = renewed[values];
        if (!fresh)
            fresh = valuesOf(ship, values->active());
        values = fresh;
    };
    for (Ship& ship : ships) {
        renew(ship.restingValues, ship);
        setValues(ship, ship.values->active());
        ship.shieldLost = std::min(ship.shieldLost, definitionOf(ship).shield.capacity);
        ship.energySpent = std::min(ship.energySpent, definitionOf(ship).energy.capacity);
    }
    for (Source& source : sources) {
        if (source.shipValues)
            renew(source.shipValues, ships[source.ship]);
        takeWeapon(source);
    }
}

std::shared_ptr<const ShipValues> World::valuesOf(const Ship& ship, std::vector<std::uint32_t> active) const
{
    const bool isOwn = ship.group == Ship::noGroup && !ship.isLaunched();
    const Skill* skill =
        ship.isLaunched() ? nullptr : findSkill(*parameters, isOwn ? scenario->skill : groupOf(ship).skill);
    const ShipDefinition& type = parameters->ships[ship.type];
    if (skill == nullptr && (!isOwn || waves.parts.empty()))
        return std::make_shared<const ShipValues>(*parameters, type, std::move(active));

    ShipDefinition flown = type;
    if (skill != nullptr)
        flown.pilot = skill->appliedTo(type.pilot);
    if (isOwn)
        flown.parts.insert(flown.parts.end(), waves.parts.begin(), waves.parts.end());
    return std::make_shared<const ShipValues>(*parameters, flown, std::move(active));
}

void World::gainParts(std::span<const Id> parts)
{
    for (const Id& part : parts)
        if (const std::optional<std::uint32_t> place = parameters->findEffect(part))
            waves.parts.push_back(*place);
    Ship& ship = ships[ownShip];
    ship.restingValues = valuesOf(ship);
    setValues(ship, ship.values->active());
    for (Source& source : sources) {
        if (source.ship == ownShip) {
            source.shipValues = valuesOf(ship, source.shipValues->active());
            takeWeapon(source);
        }
    }
}

void World::setValues(Ship& ship, const std::vector<std::uint32_t>& active)
{
    ship.values = active.empty() ? ship.restingValues : valuesOf(ship, active);
    ++ship.changesOfValues;
    bodies[ship.body].radius = definitionOf(ship).ship.radius;
    bodies[ship.body].isCloaked = definitionOf(ship).ship.visibleWithin > 0;
}

void World::takeWeapon(Source& source)
{
    const WeaponDefinition& weapon =
        source.shipValues ? source.shipValues->weapon(source.weapon) : parameters->weapon(source.weapon);
    source.values = &weapon;
    source.radius = weapon.radius();
    source.lifetime = weapon.lifetime();
    uses.bays |= weapon.kind == WeaponKind::Bay;
    uses.splitting |= weapon.splitsInto.has_value();
    uses.shotsWithHealth |= weapon.kind == WeaponKind::Gun && weapon.gun.health > 0;
}

std::uint32_t World::addSource(Source source, std::optional<std::uint32_t> mount)
{
    const auto index = static_cast<std::uint32_t>(sources.size());
    const std::uint32_t bay = source.ship == noShip ? noSource : ships[source.ship].bay;
    source.mount = mount.value_or(index);
    source.credit = bay == noSource ? source.mount : sources[bay].credit;
    if (mount)
        source.next = std::exchange(sources[*mount].next, index);
    takeWeapon(sources.emplace_back(std::move(source)));
    return index;
}

std::uint32_t World::sourceFor(std::uint32_t mount, std::uint32_t weapon)
{
    const std::uint32_t ship = sources[mount].ship;
    for (std::uint32_t source = mount; source != noSource; source = sources[source].next)
        if (sources[source].weapon == weapon &&
            (ship == noShip || sources[source].shipValues->firesAlike(*ships[ship].values)))
            return source;
    return addSource({.team = sources[mount].team,
                      .weapon = weapon,
                      .ship = ship,
                      .shipValues = ship == noShip ? nullptr : ships[ship].values},
                     mount);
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

double World::healthAndShieldOf(std::uint32_t body) const
{
    return healthOf(body) + (isShip(body) ? shieldOf(shipOf(body)) : 0);
}

std::uint32_t World::creditedSource(const Event& event) const
{
    const std::uint32_t source =
        event.source == noSource && isShip(event.by) ? shipOf(event.by).bay : event.source;
    return source == noSource ? noSource : sources[source].credit;
}

std::uint32_t World::creditedBody(const Event& event) const
{
    const std::uint32_t source = creditedSource(event);
    return source == noSource ? event.by : bodyBehind(source);
}

std::size_t World::shotsFlyingFrom(const Ship& ship) const
{
    std::size_t count = 0;
    for (std::uint32_t mount = 0; mount < ship.mounts.size(); ++mount)
        for (std::uint32_t source = ship.firstSource + mount; source != noSource;
             source = sources[source].next)
            count += shots.countFrom(source);
    return count;
}

Totals World::totalsOf(const Ship& ship) const
{
    Totals sum{.locks = ship.lockOn.locksMade, .kills = ship.ramKills, .damage = ship.ramDamage};
    for (const Source& source : sourcesOf(ship)) {
        (source.values->kind == WeaponKind::Missile ? sum.missilesFired : sum.shotsFired) += source.fired;
        sum.hits += source.hits;
        sum.kills += source.kills;
        sum.damage += source.damage;
    }
    return sum;
}

Totals World::totals() const
{
    Totals sum = totalsOf(ships[ownShip]);
    for (const Source& barrage : std::span(sources).subspan(firstBarrage, scenario->barrages.size())) {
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
