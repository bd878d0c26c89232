#include "analysis/duels/matchups/firepower.h"

#include "model/effects/ship_values.h"
#include "sim/contacts/damage.h"

#include <set>

namespace driftlab {
namespace {

/// Adds up what an attacker could take from one victim each second.
class Firepower {
public:
    Firepower(const Parameters& preset, const ShipDefinition& victim) : m_preset(&preset), m_victim(&victim)
    {
    }

    /// Returns the energy that it takes each second.
    double addShip(const ShipValues& ship, double count)
    {
        constexpr double ramsASecond = 0.25;
        const ShipDefinition& definition = ship.definition();
        if (m_preset->rules.world.shipsCollide)
            addHits(definition.ship.ramDamage, {}, count * ramsASecond);
        double energyRate = 0;
        for (const Mount& mount : definition.mounts) {
            const WeaponDefinition& weapon = ship.weaponOf(mount);
            if (!m_preset->isSwitchedOn(mount.weapon))
                continue;
            if (weapon.launchedShip && m_launched.insert(*weapon.launchedShip).second)
                addShip(ShipValues(*m_preset, m_preset->ships[*weapon.launchedShip]),
                        count * weapon.bay.maxLive);
            addFirings(ship, weapon, count * weapon.firingRate());
            energyRate += weapon.damage() > 0 ? weapon.supply.energy * weapon.firingRate() : 0;
        }
        return energyRate;
    }

    double secondsToKill() const
    {
        const double shield = m_victim->shield.capacity;
        const double byHits =
            m_hullRate == 0 || (m_shieldRate == 0 && shield > 0)
                ? infinity
                : m_victim->ship.hull / m_hullRate + (m_shieldRate > 0 ? shield / m_shieldRate : 0);
        return m_burnRate > 0 ? std::min(byHits, m_victim->ship.hull / m_burnRate) : byHits;
    }

private:
    void addHits(double damage, const Payload& payload, double rate)
    {
        damage *= m_victim->ship.damageTaken;
        m_shieldRate += rate * damage * payload.vsShield;
        m_hullRate += rate * afterArmour(damage * payload.vsHull, m_victim->ship.armour,
                                         m_preset->rules.world.armourRule);
    }

    void addFirings(const ShipValues& ship, const WeaponDefinition& weapon, double rate)
    {
        rate *= weapon.kind == WeaponKind::Gun ? weapon.gun.pellets : 1;
        addHits(weapon.damage(), weapon.payload, rate);
        if (weapon.onHit) {
            const EffectDefinition& status = m_preset->effects[*weapon.onHit];
            const double lasting = std::max(status.effect.duration, m_preset->rules.world.dt());
            m_burnRate -=
                status.addedRepair() * (weapon.hasProjectiles() ? std::min(rate * lasting, 1.0) : 1);
        }
        if (weapon.splitsInto) { // only about one fragment of a burst can hit one ship
            const WeaponDefinition& fragment = ship.weapon(*weapon.splitsInto);
            addFirings(ship, fragment, rate / fragment.gun.pellets);
        }
    }

    const Parameters* m_preset;
    const ShipDefinition* m_victim;
    std::set<std::uint32_t> m_launched; ///< the types that have been counted, since bays may launch bays
    double m_shieldRate = 0;
    double m_hullRate = 0;
    double m_burnRate = 0;
};

double secondsToKillWith(const Parameters& preset, const ShipValues& attacker, const ShipValues& victim)
{
    Firepower firepower(preset, victim.definition());
    const double energyRate = firepower.addShip(attacker, 1);
    const double seconds = firepower.secondsToKill();
    const EnergyParameters& energy = attacker.definition().energy;
    return energy.regen > 0 && seconds < infinity
               ? std::max(seconds, (seconds * energyRate - energy.capacity) / energy.regen)
               : seconds;
}

} // namespace

double secondsToKill(const Parameters& preset, const ShipDefinition& attacker, const ShipDefinition& victim)
{
    const double plainly = secondsToKillWith(preset, {preset, attacker}, {preset, victim});
    if (plainly < infinity)
        return plainly;

    // An ability may arm the attacker, or a status may strip the victim's armour.
    std::vector<std::uint32_t> abilities;
    std::vector<std::uint32_t> statuses;
    for (const Mount& mount : attacker.mounts) {
        if (mount.effect)
            abilities.push_back(*mount.effect);
        else if (const std::optional<std::uint32_t> status = preset.weaponOf(mount).onHit)
            statuses.push_back(*status);
    }
    double least = secondsToKillWith(preset, {preset, attacker}, {preset, victim, statuses});
    for (const std::uint32_t ability : abilities)
        least = std::min(
            least, secondsToKillWith(preset, {preset, attacker, {ability}}, {preset, victim, statuses}));
    return least;
}

} // namespace driftlab
