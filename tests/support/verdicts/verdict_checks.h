#pragma once

#include "analysis/duels/matrix.h"

// The tests of a verdict. A pilot with an analogue stick can fly a better ship as if it were the worse
// one, and can fly any fixed style, and can leave a weapon or an ability alone. So if any such change moves a
// score the wrong way, the pilot is at fault.
namespace driftlab::testing {

enum class VerdictRule : std::uint8_t { MoreIsNeverWorse, NoStyleBeatsIt, NoChoiceCostsIt };

/// A change to one ship that moved its score the wrong way by over ten points.
struct VerdictFault {
    Id ship;
    Id enemy;
    std::string change;
    double before = 0;
    double after = 0;
};

struct VerdictChecks {
    int count = 0;
    std::vector<VerdictFault> faults;
};

/// Tries each change on each ship of each pair, with every pilot on `auto`. A change that may be at fault is
/// flown until it is clearly not, or for `mostSeeds`. Each side has `groupSize` ships.
VerdictChecks checkVerdicts(const Lineup& lineup, VerdictRule rule, std::size_t mostSeeds, DuelCache& cache,
                            const JobContext& job, int groupSize = 1);

} // namespace driftlab::testing
