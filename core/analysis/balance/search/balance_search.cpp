#include "analysis/balance/search/balance_search.h"

#include "analysis/balance/search/balance_planner.h"

namespace driftlab {
namespace {

/// How far a round may be from a balance. The least is the best.
struct Doubt {
    bool isOutdated = true;           ///< it was flown with the styles of other values
    double worstShortfall = infinity; ///< that its noise allows

    auto operator<=>(const Doubt&) const = default;
};

/// How far the worst ship or pair was from what is wanted, when last flown.
double shortfallOf(std::span<const PairStudy> studies, const BalanceProblem& problem)
{
    ScoreMatrix matrix(problem.ships);
    double worst = 0;
    for (const PairStudy& study : studies) {
        matrix.set(study.pair(), {study.score()});
        const double lead = std::abs(study.score().value_or(DuelScore{}).value - 0.5);
        worst = std::max(worst, lead - 0.5 + BalancePlanner::pairTarget(problem));
        // Two ships that destroy each other score a half, but that is a stalemate and no balance.
        if (study.isSurveyed() && study.score())
            worst = std::max(worst, study.score()->drawShare() - 0.5 + problem.margin);
    }
    for (std::size_t ship = 0; ship < problem.ships; ++ship)
        worst = std::max(worst, std::abs(matrix.meanScore(ship).value_or(Estimate{0.5}).value - 0.5));
    return worst;
}

/// The models hold only so far from where they were last fitted.
std::vector<Range> boundsOfNextStep(const BalanceProblem& problem, const BalanceSolution& present)
{
    constexpr double longestStep = 1;
    std::vector<Range> bounds;
    for (std::size_t variable = 0; const double log : present.logs) {
        const Range all = present.hasEffect[variable] ? problem.variables[variable].bounds : Range{0, 0};
        bounds.push_back({all.clamp(log - longestStep), all.clamp(log + longestStep)});
        ++variable;
    }
    return bounds;
}

std::vector<Range> widestBoundsFor(const BalanceSolution& solution)
{
    std::vector<Range> bounds;
    bounds.reserve(solution.hasEffect.size());
    for (const bool hasEffect : solution.hasEffect)
        bounds.push_back(hasEffect ? Range{2 * toughenings.low, 2 * toughenings.high} : Range{0, 0});
    return bounds;
}

double largestDifference(std::span<const double> these, std::span<const double> those)
{
    double largest = 0;
    for (std::size_t index = 0; index < these.size(); ++index)
        largest = std::max(largest, std::abs(these[index] - those[index]));
    return largest;
}

} // namespace

BalanceSolution searchForBalance(const BalanceProblem& problem, const JobContext& job)
{
    constexpr int mostRounds = 14;
    constexpr int mostFullRounds = 4;
    constexpr double fewestSeeds = 12;
    constexpr double smallStep = 0.05;
    constexpr double surveyShare = 0.3; // of the work

    std::vector<double> practisedAt(problem.variables.size());
    std::vector<PairStudy> studies;
    for (const ShipPair pair : allPairs(problem.ships))
        studies.emplace_back(problem, pair, practisedAt);
    partOf(job, {0, surveyShare}).forEachIndex(studies.size(), [&](std::size_t index) {
        studies[index].survey();
    });

    BalanceSolution present{std::vector<double>(problem.variables.size()),
                            poolGains(studies, problem.variables)};
    present.unlimited = present.logs;
    BalanceSolution best = present;
    if (std::ranges::count(present.hasEffect, true) == 0)
        return best;

    // A full round knows each mean score to within a quarter of the margin. A limit on pairs needs each of
    // them too.
    const double averaged =
        std::min(static_cast<double>(problem.ships - 1), problem.leastPairScore > 0 ? 5 : infinity);
    const double fullSeeds = std::max(fewestSeeds, 2 / (problem.margin * problem.margin * averaged));
    double seeds = fewestSeeds;
    Doubt leastDoubt;
    Range progress{0, surveyShare};
    for (int round = 0, fullRounds = 0; round < mostRounds && fullRounds < mostFullRounds; ++round) {
        const std::vector<double> before = present.logs;
        present.logs =
            BalancePlanner(problem, studies).plan(before, boundsOfNextStep(problem, present), problem.order);
        progress = {progress.high, std::lerp(progress.high, 1.0, std::max(0.05, 0.5 * seeds / fullSeeds))};
        const bool isFull = seeds >= fullSeeds;
        const bool isSettled = largestDifference(before, present.logs) < smallStep;
        // Practice takes more duels than most rounds do, so it waits for the search to settle. What was
        // flown with the styles of other values never counts as the better.
        const bool isOutdated = largestDifference(practisedAt, present.logs) >= smallStep;
        const bool practises = isOutdated && (isFull || isSettled || round == 1);
        if (practises)
            std::ranges::copy(present.logs, practisedAt.begin());
        partOf(job, progress).forEachIndex(studies.size(), [&](std::size_t index) {
            studies[index].refine(present.logs, seeds);
        });

        const double shortfall = shortfallOf(studies, problem);
        const double noise = problem.margin / 4 * std::sqrt(fullSeeds / seeds);
        if (const Doubt doubt{isOutdated && !practises, shortfall + 2 * noise}; doubt <= leastDoubt)
            std::tie(best, leastDoubt) = std::pair(present, doubt);

        bool leansFurther = false;
        for (PairStudy& study : studies)
            leansFurther |= study.leanFurtherIfDrawn();
        const bool isBlocked =
            isSettled && !leansFurther && !isOutdated && round > 2 && shortfall > problem.margin + 4 * noise;
        if (isBlocked || (isFull && shortfall <= 0.6 * problem.margin))
            break;
        fullRounds += isFull ? 1 : 0;
        if (isSettled || shortfall < problem.margin + 3 * noise || round >= mostRounds / 2)
            seeds = std::min(2 * seeds, fullSeeds);
    }

    best.unlimited = BalancePlanner(problem, studies).plan(best.logs, widestBoundsFor(best), {});
    return best;
}

JobContext partOf(const JobContext& job, Range part)
{
    return {job.interrupt, job.executor,
            [job, part](double share) { job.report(std::lerp(part.low, part.high, share)); }};
}

} // namespace driftlab
