#pragma once

#include "jobs/job_context.h"
#include "math/statistics.h"
#include "model/scenario/scenario.h"

namespace driftlab {

/// The limits of the model's pilot that flies most like someone.
struct SkillFit {
    Estimate reaction; ///< s
    Estimate aimError; ///< degrees
    Estimate dodge;    ///< share of the threats

    /// With the values rounded. It looks ahead as far as the standard skill whose reaction is nearest.
    Skill asSkill(Id id) const;
};

/// Flies the same scenarios with many pilots of known limits, learns by least squares how their habits tell
/// their limits, and applies that to the flights. The intervals are how far that misses the known pilots, and
/// widen for habits unlike any of theirs. Nothing if the flights hold too little aimed fire. Throws
/// TickCancelled.
std::optional<SkillFit> fitSkill(const Parameters& parameters, std::span<const Scenario> flights,
                                 const JobContext& job);

} // namespace driftlab
