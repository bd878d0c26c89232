#pragma once

#include "model/limits.h"
#include "sim/weapons/muzzle.h"

#include <algorithm>
#include <array>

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

/// Aims and fires one ship's weapons, for one tick, at the enemy as its pilot believes it to be.
class Gunnery {
public:
    /// `error` is the degrees by which the pilot's aim is off.
    Gunnery(const World& world, const Ship& ship, const Body& enemy, double error);

    /// Whether the ship's main weapon has to be pointed with the hull.
    static bool noseAims(const World& world, const Ship& ship);

    /// Whether any weapon could hit, if it pointed the right way.
    bool isInReach() const { return m_isInReach; }
    /// For the weapon that has most need of the hull's help: one that is in reach, or else the main one.
    const FiringArc& arc() const { return m_arc; }
    /// Whether that weapon is the main one, and in reach.
    bool arcIsWorthKeeping() const { return m_arcIsWorthKeeping; }
    /// Whether it is so near the edge of its reach that a little drift would end the attack.
    bool isBarelyInReach() const { return m_arcMount && m_solutions[*m_arcMount].shareOfReach > 0.85; }

    Aim chooseAim(std::uint32_t enemyBody) const;

    /// Pulls the triggers of the weapons that could hit from that heading with the input's aim. True if any
    /// could.
    bool pullTriggers(Input& input, double heading) const;

private:
    /// One mount's way of hitting the enemy.
    struct Solution {
        double angle;        ///< degrees
        double tolerance;    ///< degrees off that might still hit
        double halfArc;      ///< degrees from the mount's own angle that it can cover
        double shareOfReach; ///< that the way to the enemy takes
        bool isInReach;
    };

    Solution solve(const Mount& mount, const Muzzle& muzzle) const;
    void chooseArc();
    bool needsAimForLock(double aim) const;

    const World* m_world;
    const Ship* m_ship;
    const ShipDefinition* m_definition;
    Body m_enemy;
    double m_error;
    std::array<Solution, limits::mounts> m_solutions; ///< by mount

    FiringArc m_arc;
    std::optional<std::size_t> m_arcMount;
    bool m_arcIsWorthKeeping = false;
    bool m_isInReach = false;
};

} // namespace driftlab
