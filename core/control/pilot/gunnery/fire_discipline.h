#pragma once

#include "control/pilot/gunnery/battery.h"
#include "control/pilot/perception.h"

namespace driftlab {

/// What a pilot expects of the fight, for weighing a shot now against one later.
struct Prospect {
    float distance = 0;        ///< u, now
    float plannedDistance = 0; ///< u, at which it means to fight
    float swerve = 0;          ///< as Battery::hitChance() takes it
    double enemyHealth = 0;    ///< shield and hull
    double caution = 1;        ///< falls toward 0 while the fight goes nowhere
};

/// Decides which of the mounts that could hit are worth their energy and ammunition. Ask in order of mount.
class FireDiscipline {
public:
    FireDiscipline(const World& world, const Ship& ship, const Armament& armament, const Prospect& prospect);

    /// If so, it counts on the mount firing.
    bool isWorthFiring(std::size_t mount);

    /// For a homing missile: the body `enemy` if it is locked, or else another that is, but none that the
    /// missiles on their way will kill anyway. All of one tick's missiles go for the same body.
    std::optional<std::uint32_t> missileTarget(std::size_t mount, std::uint32_t enemy,
                                               Neighbours& neighbours);

private:
    bool wouldOverheat(const WeaponDefinition& weapon) const;
    float chanceAt(const Battery& battery, float distance) const;
    bool isWorthEnergy(const Battery& battery, double cost) const;
    bool isWorthAmmunition(const Battery& battery, double firingsLeft) const;
    double healthAfterMissiles(std::uint32_t body, Neighbours& neighbours) const;

    const World* m_world;
    const Ship* m_ship;
    const Armament* m_armament;
    Prospect m_prospect;
    double m_energy; ///< that the mounts so far leave
    std::optional<std::uint32_t> m_missileTarget;
    double m_missileDamage = 0; ///< of those that this tick launches
};

} // namespace driftlab
