#pragma once

#include "analysis/trials.h"
#include "analysis/waves/splitting.h"
#include "control/flight.h"

#include <map>

namespace driftlab {

/// Why a wave was still not cleared at its time limit.
enum class Stall : std::uint8_t {
    Respawning, ///< its enemies come back
    NoDamage,   ///< ship 0 was doing them no harm by then
    TooSlow,    ///< it was, but too little
};

/// One trial, from the start to a death in some wave.
struct TypicalDeath {
    std::vector<std::uint64_t> seeds; ///< by wave
    double waveBeganAt = 0;           ///< s
    double diedAt = 0;                ///< s
};

/// How the trials that reached one wave fared in it. A wave that none reached has no other figures.
struct WaveResult {
    double reached = 0;               ///< share of all trials
    std::optional<Estimate> cleared;  ///< share of those that reached it
    Estimate clearedAll;              ///< share of all trials that cleared this wave and those before it
    std::optional<Estimate> hullLost; ///< share of the full hull
    std::optional<Estimate> seconds;  ///< among those that cleared it
    std::map<std::string, double> damageBy; ///< mean, to shield and hull, by the id of a ship or weapon
    double outOfTime = 0;                   ///< share of those that reached it
    std::optional<Stall> stall;             ///< the commonest cause of that
    std::optional<TypicalDeath> death;      ///< the one whose time is in the middle
};

// Stand in `damageBy` for what has no id. No id has brackets.
inline constexpr const char* damageByTargets = "(targets)";
inline constexpr const char* damageByObstacles = "(obstacles)";

/// Trials of a scenario's waves, flown a wave at a time and split before each. A value, so that a search can
/// try a wave in several forms from one start.
class WaveTrials {
public:
    /// Ship 0 is flown by the scenario's script if it has one, and else by its pilot.
    WaveTrials(const Parameters& parameters, const TrialPlan& plan);

    /// Flies the next wave, of which there must be one. Throws TickCancelled.
    WaveResult flyWave(const JobContext& job);

    /// The waves that are still to come get the counts that they have in `scenario`. It must differ from the
    /// plan's in nothing else, and have no more targets.
    void setCounts(const Scenario& scenario);

private:
    /// A trial's seeds, latest first. Copies share the earlier ones.
    struct Seeds {
        std::uint64_t latest = 0;
        std::shared_ptr<const Seeds> earlier;
    };
    struct Run {
        Flight flight;
        std::shared_ptr<const Seeds> seeds;
    };

    Run startRun(std::size_t trial) const;

    std::shared_ptr<const Parameters> m_parameters;
    TrialPlan m_plan;
    std::uint64_t m_seed;
    std::shared_ptr<const Scenario> m_counts; ///< null until setCounts()
    std::uint32_t m_wave = 0;                 ///< the next, from 0
    Splitting m_splitting;
    std::vector<std::shared_ptr<const Run>>
        m_starts; ///< by trial; none before the first wave, or if all died
};

/// The scenario in which that death happens again.
Scenario scenarioOf(const TypicalDeath& death, const TrialPlan& plan);

} // namespace driftlab
