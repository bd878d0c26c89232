#pragma once

#include "control/pilot/pilot_settings.h"

#include <algorithm>

namespace driftlab {

/// A pilot's wish to end the fight, which grows while its enemy's health reaches no new low.
class Patience {
public:
    /// For an enemy that has this much shield and hull.
    explicit Patience(double health = 0) : m_lowestHealth(health) {}

    /// `fullFire` is the damage a second that the ship would do if all hit. Time `isOnItsWay` to the
    /// enemy does not count.
    void update(double seconds, double health, double fullFire, bool isOnItsWay)
    {
        constexpr double longestStall = 60; // s, so that a pilot who gets somewhere at last soon calms down
        const double stalled = isOnItsWay ? 0 : seconds;
        const double progress = std::max(m_lowestHealth - health, 0.0);
        m_lowestHealth -= progress;
        if (fullFire > 0)
            m_stall = std::clamp(m_stall + stalled - progress / (pilotSettings.enoughProgress * fullFire),
                                 0.0, longestStall);
    }

    /// From 1 down toward 0.
    double caution() const
    {
        const double overdue = std::max(m_stall - pilotSettings.grace, 0.0) / pilotSettings.cautionHalving;
        return 1 / (1 + overdue * overdue);
    }

private:
    double m_lowestHealth;
    double m_stall = 0; ///< s
};

} // namespace driftlab
