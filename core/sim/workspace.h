#pragma once

#include "sim/neighbours/neighbours.h"
#include "sim/polling/poller.h"
#include "sim/spawns/fragments.h"
#include "sim/weapons/lock_on.h"

namespace driftlab {

/// What polling cost in one tick. Measured time never enters the world.
struct PollingCost {
    double microseconds = 0;
    std::uint64_t pairTests = 0;
    std::uint64_t allPairs = 0; ///< live shots times the bodies that they might hit
    double cellSize = 0;        ///< u; 0 if no grid was built
};

/// A tick's scratch memory and its report. Any workspace serves any world, and changes no result.
struct Workspace {
    explicit Workspace(Executor executor = {}) : poller(executor) {}

    Events events; ///< of the last tick, in order of time
    PollingCost cost;
    Interrupt interrupt;

    /// Polls in the quickest way and does not time it, for ticks whose cost nobody will see.
    bool ignoresPollingChoice = false;

    Poller poller;
    Neighbours neighbours;
    ShotPool::Scratch gathering;
    LockScratch locks;
    std::vector<Contact> missileContacts;
    std::vector<Contact> rams;
    std::vector<Contact> blockedShots;
    // Those that can be shot down, oldest first. While contacts are resolved, each has a body after the
    // ships'.
    std::vector<std::uint32_t> exposedShots;
    std::vector<std::uint32_t> exposedMissiles;
    std::vector<Burst> bursts;
    std::vector<std::uint32_t> activeEffects;
    std::vector<std::uint32_t> launchingBays;
};

} // namespace driftlab
