#pragma once

#include "analysis/fit/follower.h"

// Finding the parts of a recording that say nothing about how the ship steers.
namespace driftlab::fitting {

/// The rows from `first` up to, but not including, `end`.
struct Stretch {
    std::size_t first = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - first; }
};

/// Each run of rows for which `holds` is true. Runs that are no more than `mostApart` rows apart are one.
template <typename Holds>
std::vector<Stretch> stretchesWhere(std::size_t rows, std::size_t mostApart, Holds holds)
{
    std::vector<Stretch> stretches;
    for (std::size_t row = 0; row < rows; ++row) {
        if (!holds(row))
            continue;
        if (stretches.empty() || row > stretches.back().end + mostApart)
            stretches.push_back({row, row});
        stretches.back().end = row + 1;
    }
    return stretches;
}

/// The recording with its wraps, respawns, collisions and deaths skipped. A collision is a brief push that
/// the candidate does not explain, so a better candidate finds gentler ones. A lasting push stays in, and
/// counts against the candidate.
Recording withoutInterruptions(Recording recording, const Candidate& candidate);

} // namespace driftlab::fitting
