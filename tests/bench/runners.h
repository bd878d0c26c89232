#pragma once

#include "bench/race.h"
#include "support/scenes/scenes.h"

namespace driftlab::bench {

struct Methods {
    bool peers = true;
    bool allPairs = false;
    bool ticks = true;
};

/// Polling and moving by each method, all of which must find the contacts that `driftlab` finds; and whole
/// ticks.
void addPollingRunners(std::vector<Runner>& runners, testing::SceneKind kind, std::uint32_t shots,
                       Methods methods);

/// The view's picture of the uniform scene at 1600 x 900, and a plain loop that draws only its shots.
void addPaintingRunners(std::vector<Runner>& runners, std::uint32_t shots);

inline constexpr double reflownSeconds = 60;

/// All that one move of a slider costs while paused, in shipped scenarios.
void addReflyRunners(std::vector<Runner>& runners);

/// Every metric that needs no scenario, for each shipped preset; and painting the whole window at 1600 x 900.
void addMetricRunners(std::vector<Runner>& runners);

/// A 32 x 32 sweep of the hit rate, on one thread and on two.
void addSweepRunners(std::vector<Runner>& runners);

inline constexpr double crowdSeconds = 0.5;

/// Flying each kind of crowd, each followed by the same at ten times the size.
void addCrowdRunners(std::vector<Runner>& runners);

/// Tuning toward four goals that can be met, and then toward four of which two conflict.
void addTuningRunners(std::vector<Runner>& runners);

struct MemoryUse {
    double bytesPerShot = 0;           ///< of the world and its workspace, targets included
    double bytesPerShotWithFrames = 0; ///< what one more shot costs the window, which holds three frames
    std::int64_t allocations = 0;      ///< in 100 steady ticks
};

MemoryUse measureMemory(std::uint32_t shots);

} // namespace driftlab::bench
