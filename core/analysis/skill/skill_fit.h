#pragma once

#include "analysis/skill/flying_habits.h"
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

/// Many pilots with all sorts of limits, and the habits that each shows in the scenarios of some flights.
class KnownPilots {
public:
    /// Throws TickCancelled.
    KnownPilots(const Parameters& parameters, std::span<const Scenario> flights, const JobContext& job);

    /// Of someone who has shown these habits in the same scenarios.
    SkillFit fitOf(const FlyingHabits& habits) const;

private:
    // By pilot. Each limit is a share of the way through its range.
    std::vector<double> m_reactions;
    std::vector<double> m_aimErrors;
    std::vector<double> m_dodges;
    std::vector<FlyingHabits> m_habits;
};

/// Flies the same scenarios with many pilots of known limits, learns by least squares how their habits tell
/// their limits, and applies that to the flights. The intervals are how far that misses the known pilots, and
/// widen for habits unlike any of theirs. Nothing if the flights hold too little aimed fire. Throws
/// TickCancelled.
std::optional<SkillFit> fitSkill(const Parameters& parameters, std::span<const Scenario> flights,
                                 const JobContext& job);

} // namespace driftlab
