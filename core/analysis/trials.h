#pragma once

#include "jobs/job_context.h"
#include "math/statistics.h"
#include "model/scenario/cast.h"
#include "model/scenario/scenario.h"

#include <memory>

namespace driftlab {

struct World;

class DuelCache;

/// A scenario to fly over many seeds. Its script or its own pilot flies ship 0; with neither, the pilot
/// takes on any enemy ships, and against mere targets the ship coasts and fires at the lead on the nearest.
struct TrialPlan {
    static constexpr int usualCount = 200;
    static constexpr Range counts{1, 1'000'000};
    static constexpr double tickBudget = 2e8; ///< of all its trials together

    std::shared_ptr<const Scenario> scenario; ///< may be null, where there is none
    int count = usualCount;
    std::optional<std::uint64_t> firstSeed; ///< else the scenario's
    KeySet varied;                          ///< the scripts leave these alone
    Cast cast;                        ///< its player is the ship that is measured, with a scenario or without
    std::shared_ptr<DuelCache> duels; ///< for metrics of duels, which fly each seed twice; may be null

    /// The scenario of one trial, with the cast in it.
    std::shared_ptr<const Scenario> scenarioWith(std::uint64_t seed) const;
    /// What flies ship 0 in the world's next tick, unless the scenario does.
    std::optional<Input> input(const World& world) const;
    bool leavesShipCoasting() const;

    /// The same, with the script kept off one more parameter.
    TrialPlan varying(const Key& knob) const;

    /// The same on other seeds. A search picks out lucky seeds, so its result is reported on the plan's own.
    TrialPlan forSearch() const;

    /// A rough measure of the work if no two trials are alike: ticks times the bodies in each. A core does
    /// about 1e8 a second.
    double cost(const Parameters& parameters) const;
};

/// How ship 0 fared in one trial. Times are in seconds, and infinite for what did not happen by the
/// scenario's end.
struct Trial {
    // Of its first gun and its first missile. All that it fired by the end is followed until it hits or is
    // sure to miss.
    Score shots;
    Score missiles;
    Score allShots; ///< likewise, of all its guns
    Score allMissiles;
    bool isUnfinished = false; ///< that would have taken too many ticks

    double damageDealt = 0;
    double damageTaken = 0;

    double seconds = 0; ///< that the scenario lasted
    double kills = 0;
    double firstKill = infinity;
    double diedAt = infinity;
    double clearedAt = infinity; ///< when no enemy was left, or still to come
};

/// By seed, from the first up. If the first draws no random number, the rest are copies of it. Throws NoValue
/// and TickCancelled.
std::vector<Trial> flyTrials(const Parameters& parameters, const TrialPlan& plan, const JobContext& job);

} // namespace driftlab
