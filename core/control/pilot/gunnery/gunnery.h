#pragma once

#include "control/pilot/gunnery/battery.h"
#include "sim/weapons/muzzle.h"

namespace driftlab {

/// The headings at which a weapon points at the enemy.
struct FiringArc {
    /// The one nearest to `heading`.
    double nearestTo(double heading) const
    {
        return middle + std::clamp(wrapDegrees(heading - middle), -halfWidth, halfWidth);
    }

    double middle = 0;      ///< degrees
    double halfWidth = 180; ///< degrees
};

/// Works out, for one moment, how a ship's mounts can hit the enemy as its pilot believes it to be.
class Gunnery {
public:
    /// `error` is the degrees by which the pilot's aim is off.
    Gunnery(const World& world, const Ship& ship, const Body& enemy, double error);

    /// For the hull to bring the battery to bear.
    FiringArc arcOf(const Battery& battery) const;

    /// At the body `enemy`, unless a lock circle or a hull that faces its aim needs it elsewhere. `arc` is
    /// that of `battery`.
    Aim chooseAim(std::uint32_t enemy, const Armament& armament, const Battery& battery, FiringArc arc) const;

    /// Whether the mount at that index could hit in this tick, from that heading and with that aim.
    bool couldHit(std::size_t index, const Aim& aim, double heading) const;

private:
    /// One mount's way of hitting the enemy.
    struct Solution {
        Vec2 direction;   ///< not normalised
        double tolerance; ///< degrees off that might still hit
        double halfArc;   ///< degrees from the mount's own angle that it can cover
        bool isInReach;
    };

    Solution solve(const Mount& mount, const Muzzle& muzzle) const;
    void allowForHoming(Solution& solution, const Mount& mount, double seconds) const;
    bool isInEnemysWay(const Mount& mount) const;
    bool isWorthFiringBlind(const WeaponDefinition& weapon, const Muzzle& muzzle) const;
    double angleOf(const Solution& solution) const;
    bool needsAimForLock(const Armament& armament, double aim) const;

    const World* m_world;
    const Ship* m_ship;
    const ShipDefinition* m_definition;
    const Body* m_enemy;
    double m_error;
    mutable Muzzles m_muzzleOf;
};

} // namespace driftlab
