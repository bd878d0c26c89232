#pragma once

#include "replay/misses/shot_tracker.h"

namespace driftlab {

/// Finds the outcome of each shot and missile that one ship fires. A value, and it never changes the world.
class MissAnalyser {
public:
    /// Of each kind, in flight at once. The rest are counted as unexplained.
    static constexpr std::size_t mostFollowed = 4096;

    /// Call between a tick's firing and its moving, always with the same ship.
    void follow(const World& world, const Ship& ship);

    /// Call after the tick.
    void conclude(const World& world, const Events& events);

    /// Those that ended in the last tick.
    std::span<const ShotOutcome> outcomes() const { return m_shotOutcomes; }

    const Tally& tally() const { return m_tally; }
    std::size_t bytes() const;

private:
    void admitShots(const World& world, const Ship& ship, std::size_t fired);
    void admitMissiles(const World& world, const Ship& ship, std::size_t fired);
    std::size_t admit(WeaponKind weapon, std::size_t fired);
    std::vector<ShotTracker>& openFor(WeaponKind weapon)
    {
        return weapon == WeaponKind::Gun ? m_shots : m_missiles;
    }

    std::vector<ShotTracker> m_shots;    ///< by serial
    std::vector<ShotTracker> m_missiles; ///< by serial
    Totals m_seen;
    std::vector<ShotOutcome> m_shotOutcomes;
    Tally m_tally;
};

} // namespace driftlab
