#include "analysis/balance/balancing.h"

#include "analysis/duels/practice.h"
#include "analysis/duels/why/findings.h"

namespace driftlab {
namespace {

/// A ship that meets no other is as far off as can be.
double errorOf(const ScoreMatrix& matrix, std::size_t ship)
{
    return std::abs(matrix.meanScore(ship).value_or(Estimate{}).value - 0.5);
}

double worstErrorOf(const ScoreMatrix& matrix)
{
    double worst = 0;
    for (std::size_t ship = 0; ship < matrix.size(); ++ship)
        worst = std::max(worst, errorOf(matrix, ship));
    return worst;
}

/// The pairs that a balance cannot have, whatever the mean scores.
std::vector<Blocker> faultyPairs(const ScoreMatrix& matrix, double leastPairScore)
{
    std::vector<Blocker> blockers;
    for (const auto& [pair, result] : matrix.results()) {
        if (!result.score)
            continue;
        const auto [loser, winner] = result.score->value < 0.5 ? pair : pair.reversed();
        if (result.score->isStalemate())
            blockers.push_back({Blocker::Kind::Stalemate, {pair.first, pair.second}});
        else if (std::min(result.score->value, 1 - result.score->value) < leastPairScore - 1e-12)
            blockers.push_back({Blocker::Kind::Pair, {loser, winner}});
    }
    return blockers;
}

/// The limits that the search ran into.
std::vector<Blocker> limitsReached(const BalanceRequest& request, const KnobValues& knobs,
                                   const BalanceSolution& solution, const ScoreMatrix& after)
{
    constexpr double nearEnough = 0.015; // of a logarithm
    std::vector<Blocker> blockers;
    std::vector<bool> canChange(after.size());
    for (std::size_t variable = 0; variable < solution.logs.size(); ++variable) {
        const std::vector<std::size_t>& ships = knobs.variables()[variable].ships;
        if (!solution.hasEffect[variable])
            continue;
        for (const std::size_t ship : ships)
            canChange[ship] = true;
        if (std::abs(solution.unlimited[variable]) > std::log(request.limits.mostFactor) - nearEnough) {
            Blocker& blocker = blockers.emplace_back(Blocker{Blocker::Kind::Most, ships});
            std::ranges::transform(knobs.valuesOf(variable), std::back_inserter(blocker.keys), &Setting::key);
        }
    }
    for (const auto& [lower, higher] : knobs.heldApartAt(solution.unlimited))
        blockers.push_back({Blocker::Kind::Order, {}, {lower, higher}});
    for (std::size_t ship = 0; ship < after.size(); ++ship) {
        const bool isLocked = std::ranges::count(request.limits.locked, ship) > 0;
        if (!canChange[ship] && errorOf(after, ship) > request.terms.margin)
            blockers.push_back({isLocked ? Blocker::Kind::Lock : Blocker::Kind::NoKnob, {ship}});
    }
    return blockers;
}

BalanceProblem problemOf(const BalanceRequest& request, const KnobValues& knobs, DuelCache& cache,
                         const JobContext& job)
{
    const auto fly = [&request, &knobs, &cache,
                      job = job.quietly()](const DuelBatch& batch) -> std::optional<DuelScore> {
        DuelTerms terms = request.terms.forSearch();
        terms.seed += batch.series;
        const auto matchupAt = [&](std::span<const double> logs) {
            return request.lineup.with(knobs.settingsAt(logs)).matchup(batch.pair, terms);
        };
        const std::optional<Matchup> matchup =
            withPracticeOf(matchupAt(batch.practisedAt), matchupAt(batch.logs), cache, job);
        if (!matchup)
            return std::nullopt;
        return DuelScore::of(
            flySeeds(matchup->withSecondToughened(std::exp(batch.toughening)), batch.seeds, cache, job));
    };
    return {.ships = request.lineup.size(),
            .variables = knobs.variables(),
            .order = knobs.order(),
            .margin = request.terms.margin,
            .leastPairScore = request.leastPairScore,
            .rounded = [&knobs](std::span<const double> logs) { return knobs.rounded(logs); },
            .fly = fly};
}

} // namespace

double missOf(const ScoreMatrix& matrix, const BalanceRequest& request)
{
    double miss = 0;
    for (std::size_t ship = 0; ship < matrix.size(); ++ship)
        miss += std::max(errorOf(matrix, ship) - request.terms.margin, 0.0);
    for (const auto& [pair, result] : matrix.results()) {
        if (const std::optional<DuelScore>& score = result.score)
            miss += score->isStalemate()
                        ? score->drawShare() - 0.5
                        : std::max(std::abs(score->value - 0.5) - 0.5 + request.leastPairScore - 1e-12, 0.0);
    }
    return miss;
}

Balance balanceRoster(BalanceRequest request, DuelCache& cache, const JobContext& job)
{
    const std::vector<BalanceKnob>& named = request.limits.knobs;
    request.terms.atEqualCost |= std::ranges::any_of(named, &BalanceKnob::isCost);
    const double margin = request.terms.margin;
    const std::vector<ShipPair> pairs = allPairs(request.lineup.size());
    // With few opponents to average over, each score must be known better.
    const DuelTerms fine = request.terms.within(
        margin * std::min(1.0, std::sqrt(static_cast<double>(request.lineup.size() - 1)) / 2.5));

    Balance balance{.before = flyMatrix(request.lineup, pairs, fine, cache, partOf(job, {0, 0.15}))};
    const KnobValues knobs(request.lineup, request.limits);
    const std::vector<double> unchanged(knobs.variables().size());
    BalanceSolution solution{unchanged, std::vector<bool>(unchanged.size()), unchanged};
    if (worstErrorOf(balance.before) > 0.6 * margin ||
        !faultyPairs(balance.before, request.leastPairScore).empty())
        solution = searchForBalance(problemOf(request, knobs, cache, job), partOf(job, {0.15, 0.8}));

    balance.values = knobs.settingsAt(solution.logs);
    balance.after = flyMatrix(request.lineup.with(balance.values), pairs, fine, cache, partOf(job, {0.8, 1}));
    // A pilot may take to another style at the new values, which the search's models cannot foresee.
    if (missOf(balance.after, request) > missOf(balance.before, request))
        std::tie(balance.values, balance.after) = std::pair(knobs.settingsAt(unchanged), balance.before);
    balance.blockedBy = faultyPairs(balance.after, request.leastPairScore);
    const bool hasSoundPairs = balance.blockedBy.empty();
    balance.isBalanced = hasSoundPairs && worstErrorOf(balance.after) <= margin;
    balance.isWorthApplying =
        balance.isBalanced || (hasSoundPairs && std::ranges::all_of(named, &BalanceKnob::isCost) &&
                               worstErrorOf(balance.after) < worstErrorOf(balance.before));
    if (balance.isBalanced)
        return balance;

    const Lineup changed = request.lineup.with(balance.values);
    const PairFindings findings =
        PairFindings::of(flyMatrix(changed, pairs, fine, cache, job.quietly(), Edges::Untouchable));
    for (const Untouchable& each : findings.untouchable)
        balance.blockedBy.push_back({Blocker::Kind::Untouchable, {each.pair.first, each.pair.second}});
    for (const auto [first, second] : findings.leftOut)
        balance.blockedBy.push_back({Blocker::Kind::LeftOut, {first, second}});
    std::ranges::move(limitsReached(request, knobs, solution, balance.after),
                      std::back_inserter(balance.blockedBy));
    if (balance.blockedBy.empty())
        balance.blockedBy.push_back({Blocker::Kind::Steps});
    return balance;
}

std::vector<Setting> changesIn(const Balance& balance, const Parameters& preset)
{
    std::vector<Setting> changes = balance.values;
    std::erase_if(changes, [&preset](const Setting& each) { return each.key.get(preset) == each.value; });
    return changes;
}

} // namespace driftlab
