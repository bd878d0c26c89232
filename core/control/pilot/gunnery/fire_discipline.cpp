#include "control/pilot/gunnery/fire_discipline.h"

#include "sim/contacts/damage.h"

namespace driftlab {
namespace {

/// The least that one hit takes, whether it meets the shield or the hull.
double sureDamageOf(const World& world, const WeaponDefinition& weapon, std::uint32_t body)
{
    const double toHull = lossOf(world, body, 0, {weapon.damage(), weapon.payload}).hull;
    const bool isShielded = world.isShip(body) && world.shieldOf(world.shipOf(body)) > 0;
    return isShielded ? std::min(toHull, weapon.damage() * weapon.payload.vsShield) : toHull;
}

} // namespace

FireDiscipline::FireDiscipline(const World& world, const Ship& ship, const Armament& armament,
                               const Prospect& prospect)
    : m_world(&world),
      m_ship(&ship),
      m_armament(&armament),
      m_prospect(prospect),
      m_energy(world.energyOf(ship))
{
}

bool FireDiscipline::isWorthFiring(std::size_t mount)
{
    const Mount& fitted = m_world->definitionOf(*m_ship).mounts[mount];
    const WeaponDefinition& weapon = m_world->weaponOf(*m_ship, fitted);
    const Supply& supply = weapon.supply;
    if (supply.isFree())
        return true;
    if (wouldOverheat(weapon))
        return false;
    if (weapon.kind == WeaponKind::Bay)
        return true;
    const Battery* battery = m_armament->find(fitted.weapon);
    if (battery == nullptr) // it does no harm, or is among the very weakest
        return m_armament->batteries().size() == Armament::mostBatteries && m_ship->energySpent == 0;

    const double cost = weapon.energyFor(pilotSettings.lookInterval);
    const auto firingsLeft = static_cast<double>(supply.ammo - m_ship->mounts[mount].firings);
    if ((cost > 0 && !isWorthEnergy(*battery, cost)) ||
        (supply.ammo > 0 && !isWorthAmmunition(*battery, firingsLeft)))
        return false;
    m_energy -= cost;
    return true;
}

/// If the trigger stayed down until the next look.
bool FireDiscipline::wouldOverheat(const WeaponDefinition& weapon) const
{
    const double firings = std::ceil(weapon.firingRate() * pilotSettings.lookInterval);
    return m_world->definitionOf(*m_ship).energy.restart > 0 &&
           firings * weapon.energyFor(pilotSettings.lookInterval + m_world->clock.dt()) > m_energy;
}

float FireDiscipline::chanceAt(const Battery& battery, float distance) const
{
    return battery.hitChance({distance, distance * battery.slowness}, m_prospect.swerve);
}

bool FireDiscipline::isWorthEnergy(const Battery& battery, double cost) const
{
    const auto damagePerEnergy = [this](const Battery& each, float distance) -> double {
        return each.damageRate * chanceAt(each, distance) / each.drain;
    };
    const double worth = damagePerEnergy(battery, m_prospect.distance);
    if (m_energy * worth > pilotSettings.plenty * m_prospect.enemyHealth)
        return true;

    const ShipDefinition& definition = m_world->definitionOf(*m_ship);
    const EnergyParameters& store = definition.energy;
    double drain = 0;
    double bestToCome = 0;
    double reserve = 0; // for the next firing of those that do more with it
    for (const Battery& other : m_armament->batteries()) {
        if (other.drain == 0 || other.reach() < m_prospect.plannedDistance)
            continue;
        drain += other.drain;
        bestToCome = std::max(bestToCome, damagePerEnergy(other, m_prospect.plannedDistance));
        const WeaponDefinition& weapon = m_ship->values->weapon(other.weapon);
        if (other.weapon != battery.weapon && weapon.kind != WeaponKind::Bay &&
            other.reach() >= m_prospect.distance &&
            damagePerEnergy(other, m_prospect.distance) > pilotSettings.clearlyBetter * worth)
            reserve += std::max(0.0, other.count * weapon.energyFor(pilotSettings.lookInterval) -
                                         store.regen * m_ship->mounts[other.mount].wait);
    }
    // What a full store would have regained is lost anyway.
    const double scarcity = store.regen > 0 ? m_ship->energySpent / store.capacity : m_prospect.caution;
    if (drain <= store.regen || scarcity == 0)
        return true;
    return m_energy - cost >= reserve && worth >= pilotSettings.thrift * scarcity * bestToCome;
}

bool FireDiscipline::isWorthAmmunition(const Battery& battery, double firingsLeft) const
{
    const WeaponDefinition& weapon = m_ship->values->weapon(battery.weapon);
    const double chance = chanceAt(battery, m_prospect.distance);
    const double stock = battery.damageRate * firingsLeft / weapon.firingRate() * chance;
    return stock > pilotSettings.plenty * m_prospect.enemyHealth ||
           chance >=
               pilotSettings.thrift * m_prospect.caution * chanceAt(battery, m_prospect.plannedDistance);
}

double FireDiscipline::healthAfterMissiles(std::uint32_t body, Neighbours& neighbours) const
{
    const World& world = *m_world;
    double health = world.healthAndShieldOf(body);
    neighbours.pursuers.forEach(world, body, [&](std::uint32_t index) {
        const std::uint32_t source = world.missiles[index].source;
        // Some may be shot down, but a miss is made up for only once it has happened.
        const Battery* battery = m_armament->find(world.sources[source].weapon);
        const double survival = battery != nullptr ? battery->bestChance / pilotSettings.homingChance : 1;
        health -= sureDamageOf(world, world.weaponOf(source), body) * (survival < 1 - 1e-6 ? survival : 1);
    });
    return health;
}

std::optional<std::uint32_t> FireDiscipline::missileTarget(std::size_t mount, std::uint32_t enemy,
                                                           Neighbours& neighbours)
{
    const World& world = *m_world;
    const auto needsMore = [&](std::uint32_t body) {
        const double lost =
            world.fullHealthOf(body) - healthAfterMissiles(body, neighbours) + m_missileDamage;
        return world.bodies[body].alive && !isLethal(lost, world.fullHealthOf(body));
    };
    if (!m_missileTarget) {
        for (const Sighting& lock : m_ship->lockOn.locks)
            if (const std::uint32_t body = lock.target.index;
                (!m_missileTarget || body == enemy) && needsMore(body))
                m_missileTarget = body;
    } else if (!needsMore(*m_missileTarget)) {
        return std::nullopt;
    }
    if (m_missileTarget)
        m_missileDamage += sureDamageOf(
            world, world.weaponOf(*m_ship, world.definitionOf(*m_ship).mounts[mount]), *m_missileTarget);
    return m_missileTarget;
}

} // namespace driftlab
