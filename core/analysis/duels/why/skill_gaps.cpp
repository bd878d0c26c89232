#include "analysis/duels/why/skill_gaps.h"

namespace driftlab {

std::vector<SkillGap> findSkillGaps(const Lineup& lineup, DuelTerms terms, DuelCache& cache,
                                    const JobContext& job)
{
    constexpr double strong = 0.55; // a mean score
    constexpr double leastGap = 0.15;
    const auto matrixFor = [&](const Skill& skill, std::size_t turn) {
        terms.skill = skill.id;
        return flyMatrix(lineup, allPairs(lineup.size()), terms, cache, job.part(turn, 2), Edges::None);
    };
    const ScoreMatrix novices = matrixFor(standardSkills().front(), 0);
    const ScoreMatrix experts = matrixFor(standardSkills().back(), 1);

    std::vector<SkillGap> gaps;
    for (std::size_t ship = 0; ship < lineup.size(); ++ship) {
        const std::optional<Estimate> novice = novices.meanScore(ship);
        const std::optional<Estimate> expert = experts.meanScore(ship);
        if (!novice || !expert || differOnlyByNoise(*novice, *expert))
            continue;
        const auto [low, high] = std::minmax(novice->value, expert->value);
        if (high >= strong && low < strong && high - low >= leastGap)
            gaps.push_back({ship, *novice, *expert});
    }
    return gaps;
}

} // namespace driftlab
