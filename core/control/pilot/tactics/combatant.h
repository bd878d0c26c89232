#pragma once

#include "control/pilot/gunnery/battery.h"
#include "control/pilot/perception.h"
#include "control/pilot/tactics/helm.h"
#include "control/pilot/tactics/terrain.h"

namespace driftlab {

/// One side of a fight, as a pilot pictures it when it chooses a tactic.
struct Combatant {
    /// The sideways acceleration that spoils an aim at it, if it thrusts `across` the line of fire and could
    /// thrust `atMost`. Both are in u/s^2.
    float swerve(float across, float atMost) const
    {
        return pilotSettings.unforeseenSwerve * std::abs(across) +
               pilotSettings.dodgingSwerve * dodge * atMost;
    }

    /// Likewise, over a whole fight.
    float usualSwerve() const
    {
        const float atMost =
            handling.acceleration * clamped(handling.strafeShare, pilotSettings.usualSwerveShare, 1);
        return swerve(pilotSettings.usualSwerveShare * atMost, atMost);
    }

    /// Whether to aim that battery also turns the hull, which then has no choice of heading.
    bool turnsHullWith(const Battery& battery) const { return !handling.turnsItsNose && battery.followsAim; }

    Handling handling;
    Armament armament;     ///< against the other side
    float usefulReach = 0; ///< u; the part of its reach in which a fair share of its fire lands
    PilotStyle style = PilotStyle::Auto;
    float preferredRange = 1; ///< of a fixed style, as a share of its reach
    float dodge = 0;          ///< share of the threats
    float radius = 0;         ///< u
    float mass = 1;
    float maxSpeed = 0; ///< u/s
    float repair = 0;   ///< hull a second

    Vec2f position{0};
    Vec2f velocity{0};
    float heading = 0; ///< degrees
    float turning = 0; ///< degrees/s

    float health = 0; ///< shield and hull
    float hullLost = 0;
    float energy = 0;
    float energyCapacity = 0;
    float energyRegen = 0; ///< a second
    float shieldLost = 0;
    float shieldCapacity = 0;
    float shieldRegen = 0;                              ///< a second
    float shieldDelay = 0;                              ///< s
    float sinceStruck = 0;                              ///< s
    std::array<float, Armament::mostBatteries> waits{}; ///< s until each battery may fire
};

/// A ship and its enemy, with the ship first.
///
/// Positions are from the arena's centre if it has walls, and else from the ship. The picture is turned half
/// round if the enemy is to the left, so that mirrored twins round alike and neither gains by its side.
struct Situation {
    /// `enemy` is as the pilot believes it to be now. `ship` may be a copy of the world's, with other values.
    Situation(const World& world, const Ship& ship, const EnemyState& enemy);

    /// How one side sees the other.
    Bearing bearingFrom(std::size_t side) const;

    /// Ships that must turn round to brake hold no distance, and cannot break off a fight.
    bool areBothDrifting() const
    {
        return sides[0].handling.mustTurnToBrake && sides[1].handling.mustTurnToBrake;
    }

    std::array<Combatant, 2> sides;
    bool isIgnored; ///< the enemy aims at another
    ArenaKind arena;
    Vec2f halfSize; ///< u; huge if the arena is open
    Terrain terrain;
    bool shipsCollide;
    float bounce;
};

/// How far from the centre a ship may go in an arena with walls.
inline Vec2f roomWithin(Vec2f halfSize)
{
    return halfSize - static_cast<float>(2 * pilotSettings.wallMargin) * least(halfSize.x, halfSize.y);
}

} // namespace driftlab
