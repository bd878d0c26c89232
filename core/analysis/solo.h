#pragma once

#include "model/parameters.h"

namespace driftlab {

/// One ship of a preset alone in open space, with at most one weapon. Questions about handling and about a
/// weapon's reach are asked of this.
struct Solo {
    ShipDefinition& hull() { return parameters.ships.back(); }
    const ShipDefinition& hull() const { return parameters.ships.back(); }
    // Only for one that is armed.
    WeaponDefinition& weapon() { return parameters.weapons.back(); }
    const WeaponDefinition& weapon() const { return parameters.weapons.back(); }

    /// From the centre of the ship, with its nose along +x, to the farthest place that a projectile gets to.
    Vec2 farthestReach() const;
    /// Whether the weapon does the same whichever way the hull points.
    bool isAllRound() const;

    bool operator==(const Solo&) const = default;

    Parameters parameters; ///< the ship is its `player`
};

/// Unarmed.
Solo soloOf(const Parameters& preset, std::uint32_t ship);

/// With each of its mounts that carries the weapon, of which there must be one, on the primary trigger.
Solo soloOf(const Parameters& preset, std::uint32_t ship, std::uint32_t weapon);

/// Degrees that a ship is taken to turn its hull by, to bring a fixed gun or a narrow arc to bear.
double aimingTurnOf(const ShipParameters& ship);

/// Degrees by which a direction, measured from the nose, lies to the left of the mount's arc. Negative to the
/// right of it, and 0 within it.
double angleOutsideArc(const Mount& mount, const WeaponDefinition& weapon, double direction);

/// Whether the mount can fire in a direction, measured from the nose, with no more than the aiming turn.
bool canBear(const ShipParameters& ship, const Mount& mount, const WeaponDefinition& weapon,
             double direction);

/// The farthest that an enemy on the ship's plane can be locked, with the circle aimed at it.
double lockRangeOf(const LockOnParameters& lockOn);

/// u from the centre of the still ship, of whichever weapon gets farthest. A missile that waits for a lock is
/// held to the lock range.
double farthestReachOf(const Parameters& preset, const ShipDefinition& ship);

/// Makes the ship lock on to anything at once.
void takeLockAsGiven(LockOnParameters& lockOn);

} // namespace driftlab
