#pragma once

#include "analysis/waves/wave_trials.h"

namespace driftlab {

/// How one skill fares in each wave.
struct SkillCurve {
    Id skill;
    std::vector<WaveResult> waves;
};

/// The difficulty curve of a scenario's waves. Waves are counted from 0.
struct Difficulty {
    std::vector<SkillCurve> curves;
    int trials = 0; ///< of each wave, for each skill

    /// The waves that some skill finds far harder than their neighbours, by more than chance.
    std::vector<std::size_t> spikes() const;

    /// The first and last wave of each run of three or more that cost no skill anything to speak of.
    std::vector<std::pair<std::size_t, std::size_t>> dullStretches() const;

    /// What does the most damage in that wave, over all skills, and its share. Nothing if none is done.
    std::optional<std::pair<std::string, double>> chiefDamageIn(std::size_t wave) const;
};

/// The plan's scenario must have waves. Throws TickCancelled.
Difficulty measureDifficulty(const Parameters& parameters, const TrialPlan& plan, std::span<const Id> skills,
                             const JobContext& job);

} // namespace driftlab
