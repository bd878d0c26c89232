#pragma once

#include "analysis/duels/duel_cache.h"

#include <map>

namespace driftlab {

/// Picks the best of several matchups for their first side. Duels go only to those that might still beat the
/// leader by the share `tolerance`, so the plainly worse cost four each. A pick is seldom twice that far off
/// the best.
class Racer {
public:
    Racer(double tolerance, DuelCache& cache, const JobContext& job)
        : m_tolerance(tolerance), m_cache(&cache), m_job(job.quietly())
    {
    }

    /// The one of `others` that scores most, unless `present` does about as well. One in which many duels run
    /// out the clock never counts as better. Throws TickCancelled.
    std::optional<Matchup> race(const Matchup& present, std::span<const Matchup> others);

private:
    struct Entrant;

    void fly(Entrant& entrant, std::size_t seeds) const;
    Entrant* nextToFly(std::span<Entrant> entrants, Entrant& leader) const;

    double m_tolerance;
    DuelCache* m_cache;
    JobContext m_job;
    /// By fingerprint, in earlier races. The cache may hold more, but a pick must not depend on that.
    std::map<std::uint64_t, std::size_t> m_seedsFlown;
};

} // namespace driftlab
