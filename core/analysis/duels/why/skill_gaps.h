#pragma once

#include "analysis/duels/matrix.h"

namespace driftlab {

/// A ship that is strong at one end of the skills only.
struct SkillGap {
    std::size_t ship = 0;  ///< its place in the lineup
    Estimate amongNovices; ///< its mean score where novices fly every ship
    Estimate amongExperts;

    bool needsAnExpert() const { return amongExperts.value > amongNovices.value; }
};

/// Flies the matrix for novices and for experts, whatever skill the terms have. Throws TickCancelled.
std::vector<SkillGap> findSkillGaps(const Lineup& lineup, DuelTerms terms, DuelCache& cache,
                                    const JobContext& job);

} // namespace driftlab
