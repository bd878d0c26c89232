#pragma once

#include "analysis/trials.h"

#include <map>

namespace driftlab {

/// For some waves, counted from 0, the share of those that reach each who should clear it.
using WantedCurve = std::map<std::size_t, double>;

/// The enemies whose number a search may change: those in groups of ships and in swarms.
std::uint32_t enemyCountOf(const Wave& wave);

/// What makes the waves as hard for one skill as is wanted.
struct Level {
    Id skill;
    Scenario scenario;              ///< with the counts that were found, if those were to change
    std::optional<Setting> setting; ///< or else the knob's value

    Parameters appliedTo(Parameters preset) const;
};

/// The numbers that are most apt to make the waves harder: how much damage the ship takes and its hull, and
/// then each enemy's hull and the damage of its weapons.
std::vector<Key> knobsOfWaves(const Parameters& preset, const TrialPlan& plan);

/// Brings the plan's skill nearest to the wanted curve. Throws TickCancelled.
///
/// With no knob it goes through the waves in order, since each depends on the hull that the earlier ones
/// leave. A wave keeps its mix of enemies, and gets from one enemy to four times its own number and four
/// more. A knob moves the whole curve, so it gets the value at which the curve is as far above the wanted one
/// as below.
Level findLevel(const Parameters& parameters, const TrialPlan& plan, const WantedCurve& wanted,
                const std::optional<Key>& knob, const JobContext& job);

} // namespace driftlab
