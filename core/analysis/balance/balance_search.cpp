#include "analysis/balance/balance_search.h"

#include "analysis/balance/edge_model.h"

namespace driftlab {
namespace {

constexpr Range toughenings{-4.2, 4.2}; ///< a factor of about 64, at which a duel may be eight times as long
constexpr std::size_t probeSeeds = 4;

/// The flying and the fitting for one pair.
class PairStudy {
public:
    /// The pilots fly as they learnt to with the changes `practisedAt`, which the search keeps up to date.
    PairStudy(const BalanceProblem& problem, ShipPair pair, std::span<const double> practisedAt)
        : m_problem(&problem),
          m_pair(pair),
          m_model(variablesOf(problem, pair)),
          m_hasEffect(m_model.variables().size()),
          m_practisedAt(practisedAt)
    {
    }

    ShipPair pair() const { return m_pair; }
    const EdgeModel& model() const { return m_model; }
    bool isSurveyed() const { return m_isSurveyed; }
    bool hasEffect(std::size_t place) const { return m_hasEffect[place]; }

    /// The least size of its score's logit. It is 0 unless the two ships destroy each other when they are
    /// even.
    double leastLogit() const { return m_leastLogit; }

    /// Raises that if they did so in too many of the last duels. False if it stays as it is.
    bool leanFurtherIfDrawn()
    {
        constexpr double step = 0.4;
        constexpr double most = 3 * step; // a score of 77%, at which under half of the duels can be drawn
        const bool isDrawn = m_score && m_score->drawCause == DrawCause::BothDie &&
                             m_score->drawShare() > 0.5 - m_problem->margin;
        if (!isDrawn || m_leastLogit >= most)
            return false;
        m_leastLogit += step;
        return true;
    }

    /// As it was last flown for real. None if it was left out.
    const std::optional<DuelScore>& score() const { return m_score; }

    /// 1 if a variable changes only the first ship, -1 if only the second, and 0 if both.
    double sideOf(std::size_t variable) const
    {
        const std::vector<std::size_t>& ships = m_problem->variables[variable].ships;
        return static_cast<double>(std::ranges::count(ships, m_pair.first) -
                                   std::ranges::count(ships, m_pair.second));
    }

    /// Finds the toughening that evens the pair, and there what each variable does.
    void survey()
    {
        const std::vector<double> unchanged(m_problem->variables.size());
        m_score = fly(unchanged, 0, 2 * probeSeeds);
        m_isSurveyed =
            m_score && 2 * m_score->unfinished <= m_score->duels() && passesEven(unchanged, *m_score);
        m_model.fit();
        if (!m_isSurveyed)
            return;
        for (const double way : {1, -1, 1, -1, 1, -1}) {
            fly(unchanged, evenAt(unchanged, way), probeSeeds);
            m_model.fit();
        }
        for (std::size_t place = 0; place < m_hasEffect.size(); ++place)
            m_hasEffect[place] = probe(m_model.variables()[place]);
    }

    void restartWith(std::span<const double> gains) { m_model.restartWith(gains); }

    /// Flies the pair with these changes. A lopsided pair has little noise, and so gets fewer of the `seeds`.
    void refine(std::span<const double> logs, double seeds)
    {
        constexpr double flatLogit = 2.5;
        const auto logit = [&] { return m_model.steepness() * m_model.logEdgeAt(logs); };
        const double share = std::max(0.25, 4 * logistic(logit()) * logistic(-logit()));
        m_score = fly(logs, 0, std::max(probeSeeds, static_cast<std::size_t>(share * seeds)));
        m_model.fitNear(logs);
        for (const double way : {1, -1}) {
            if (!m_score || std::abs(logit()) < flatLogit || !toughenings.contains(m_model.logEdgeAt(logs)))
                break;
            fly(logs, evenAt(logs, way), probeSeeds);
            m_model.fitNear(logs);
        }
    }

private:
    static std::vector<std::size_t> variablesOf(const BalanceProblem& problem, ShipPair pair)
    {
        std::vector<std::size_t> variables;
        for (std::size_t variable = 0; variable < problem.variables.size(); ++variable)
            if (std::ranges::any_of(problem.variables[variable].ships, [pair](std::size_t ship) {
                    return ship == pair.first || ship == pair.second;
                }))
                variables.push_back(variable);
        return variables;
    }

    std::optional<DuelScore> fly(std::span<const double> logs, double toughening, std::size_t seeds)
    {
        const std::optional<DuelScore> score =
            m_problem->fly({m_pair, logs, toughening, seeds, ++m_series, m_practisedAt});
        if (score)
            m_model.observe(m_problem->rounded(logs), toughening, *score);
        return score;
    }

    /// The toughening that evens the pair by the model. A step to one side of it also shows the steepness.
    double evenAt(std::span<const double> logs, double steps = 0) const
    {
        return toughenings.clamp(m_model.logEdgeAt(logs) + steps / m_model.steepness());
    }

    /// Toughens the loser ever more, until it wins a duel. False if it never does.
    bool passesEven(std::span<const double> logs, DuelScore score)
    {
        const double way = score.value > 0.5 ? 1 : -1;
        const auto loserWins = [&] {
            return (way > 0 ? score.losses : score.wins) > 0 || score.value == 0.5;
        };
        for (const double share : {1.0 / 8, 1.0 / 4, 1.0 / 2, 1.0}) {
            if (loserWins())
                break;
            score = fly(logs, way * share * toughenings.high, probeSeeds).value_or(score);
            if (2 * score.unfinished > score.duels())
                return false;
        }
        return loserWins();
    }

    /// Flies more and less of a variable on the same seeds, and much more and less if that makes little
    /// difference. False if no duel ends differently.
    bool probe(std::size_t variable)
    {
        constexpr double usualStep = 0.3;
        constexpr double clearDifference = 0.5; // of the scores
        int repeats = 4;                        // a small effect takes more duels to measure
        std::array<std::vector<double>, 2> ends;
        ends.fill(std::vector<double>(m_problem->variables.size()));
        const double even = evenAt(ends[0]);
        bool hasEffect = false;
        for (const double step : {usualStep, 3 * usualStep}) {
            ends[0][variable] = step;
            ends[1][variable] = -step;
            const auto more = m_problem->fly({m_pair, ends[0], even, probeSeeds, ++m_series, m_practisedAt});
            const auto less = m_problem->fly({m_pair, ends[1], even, probeSeeds, m_series, m_practisedAt});
            if (!more || !less || more == less)
                continue;
            hasEffect = true;
            m_model.observe(m_problem->rounded(ends[0]), even, *more);
            m_model.observe(m_problem->rounded(ends[1]), even, *less);
            if (std::abs(more->value - less->value) >= clearDifference) {
                repeats = step == usualStep ? 2 : repeats;
                break;
            }
        }
        for (int repeat = 0; repeat < repeats && hasEffect; ++repeat) {
            m_model.fit();
            for (const std::vector<double>& logs : ends)
                fly(logs, evenAt(logs), probeSeeds);
        }
        m_model.fit();
        return hasEffect;
    }

    const BalanceProblem* m_problem;
    ShipPair m_pair;
    EdgeModel m_model;
    std::vector<bool> m_hasEffect; ///< by place in the model's variables
    std::span<const double> m_practisedAt;
    std::optional<DuelScore> m_score;
    bool m_isSurveyed = false;
    double m_leastLogit = 0;
    std::uint64_t m_series = 0;
};

/// Finds the best changes by the models alone.
class BalancePlanner {
public:
    BalancePlanner(const BalanceProblem& problem, std::span<const PairStudy> studies)
        : m_problem(&problem), m_opponents(problem.ships)
    {
        for (const PairStudy& study : studies) {
            if (const std::optional<DuelScore>& score = study.score()) {
                m_pairs.push_back({study.pair(), &study.model(),
                                   1 - static_cast<double>(score->unfinished) / score->duels(),
                                   study.leastLogit()});
                ++m_opponents[study.pair().first];
                ++m_opponents[study.pair().second];
            }
        }
    }

    /// Where scores are flat, the cost has no slope. So it also starts from gentler curves, and steepens
    /// them.
    std::vector<double> plan(const std::vector<double>& from, std::span<const Range> bounds,
                             std::span<const DifferenceLimit> order) const
    {
        const auto descend = [&](std::vector<double> logs, double steepest) {
            return minimise(std::move(logs), bounds, order,
                            [&](auto point, auto slopes) { return cost(point, slopes, steepest); });
        };
        const std::array plans{descend(from, infinity), descend(descend(descend(from, 1), 3), infinity)};
        std::vector<double> slopes(from.size());
        constexpr double worthAJump = 0.9; // of the cost of the nearer plan
        return plans[cost(plans[1], slopes, infinity) < worthAJump * cost(plans[0], slopes, infinity) ? 1
                                                                                                      : 0];
    }

    /// Pairs are steered this far inside their limit, so that noise does not take them over it.
    static double pairTarget(const BalanceProblem& problem)
    {
        return problem.leastPairScore > 0 ? std::min(0.5, problem.leastPairScore + 0.8 * problem.margin) : 0;
    }

private:
    struct Pair {
        ShipPair ships;
        const EdgeModel* model;
        double finished; ///< the share of its duels; the rest are draws whatever the edge
        double leastLogit;
    };

    /// The squares of the changes, and of each mean score's error in margins.
    double cost(std::span<const double> logs, std::span<double> slopes, double steepest) const
    {
        constexpr double weightOfAMargin = 6; // about as much as a change by a factor of twelve
        constexpr double freeError = 0.2;     // margins; less is not worth any change
        const double scale = 1 / (1 + weightOfAMargin / m_problem->margin); // keeps the slopes near 1
        double sum = 0;
        for (std::size_t variable = 0; variable < logs.size(); ++variable) {
            const auto ships = static_cast<double>(m_problem->variables[variable].ships.size());
            sum += ships * logs[variable] * logs[variable];
            slopes[variable] += scale * 2 * ships * logs[variable];
        }

        const auto steepnessOf = [steepest](const Pair& pair) {
            return std::min(pair.model->steepness(), steepest);
        };
        std::vector<double> errors(m_problem->ships);
        for (const Pair& pair : m_pairs) {
            const double lead =
                pair.finished * (logistic(steepnessOf(pair) * pair.model->logEdgeAt(logs)) - 0.5);
            errors[pair.ships.first] += lead / m_opponents[pair.ships.first] / m_problem->margin;
            errors[pair.ships.second] -= lead / m_opponents[pair.ships.second] / m_problem->margin;
        }
        for (double& error : errors) {
            error -= std::clamp(error, -freeError, freeError);
            sum += weightOfAMargin * error * error;
        }

        for (const Pair& pair : m_pairs) {
            const auto [first, second] = pair.ships;
            const double logit = steepnessOf(pair) * pair.model->logEdgeAt(logs);
            const auto [excess, excessSlope] =
                std::abs(logit) < pair.leastLogit ? evenness(logit, pair.leastLogit) : lopsidedness(logit);
            sum += weightOfAMargin * excess;
            const double meansSlope =
                2 * (errors[first] / m_opponents[first] - errors[second] / m_opponents[second]) *
                pair.finished * logistic(logit) * logistic(-logit) / m_problem->margin;
            for (std::size_t place = 0; const std::size_t variable : pair.model->variables())
                slopes[variable] += scale * weightOfAMargin * (meansSlope + excessSlope) * steepnessOf(pair) *
                                    pair.model->gains()[place++];
        }
        return scale * sum;
    }

    /// The cost of a pair that is past its limit, and its slope. Far past, it grows only slowly, so that a
    /// pair that cannot be mended does not unbalance the rest.
    std::pair<double, double> lopsidedness(double logit) const
    {
        const double target = pairTarget(*m_problem);
        if (target == 0)
            return {0, 0};
        const double marginsPerLogit = target * (1 - target) / m_problem->margin;
        const double excess =
            marginsPerLogit * std::max(0.0, std::abs(logit) - std::log((1 - target) / target));
        return {std::log1p(excess * excess),
                std::copysign(2 * excess / (1 + excess * excess) * marginsPerLogit, logit)};
    }

    /// Likewise of a pair that is too near even.
    std::pair<double, double> evenness(double logit, double leastLogit) const
    {
        const double marginsPerLogit = 0.25 / m_problem->margin;
        const double lack = marginsPerLogit * (leastLogit - std::abs(logit));
        return {lack * lack, -std::copysign(2 * lack * marginsPerLogit, logit)};
    }

    const BalanceProblem* m_problem;
    std::vector<Pair> m_pairs;
    std::vector<double> m_opponents; ///< by ship
};

/// Each variable's mean gain for its own ships. As far as noise could explain how those of one knob differ,
/// they are moved to their common mean.
std::vector<double> meanGains(std::span<const PairStudy> studies, std::span<const BalanceVariable> variables)
{
    constexpr double noiseOfAGain = 0.15; // in one pair's survey
    std::vector<std::vector<double>> ofVariable(variables.size());
    for (const PairStudy& study : studies)
        for (std::size_t place = 0; place < study.model().variables().size() && study.isSurveyed(); ++place)
            if (const std::size_t variable = study.model().variables()[place]; study.sideOf(variable) != 0)
                ofVariable[variable].push_back(study.sideOf(variable) * study.model().gains()[place]);
    std::map<std::size_t, std::vector<double>> ofKnob;
    for (std::size_t variable = 0; variable < variables.size(); ++variable)
        if (!ofVariable[variable].empty())
            ofKnob[variables[variable].knob].push_back(meanOf(ofVariable[variable]).value);

    std::vector<double> means(variables.size());
    for (std::size_t variable = 0; variable < variables.size(); ++variable) {
        if (ofVariable[variable].empty())
            continue;
        const std::vector<double>& alike = ofKnob[variables[variable].knob];
        const double common = meanOf(alike).value;
        double variance = 0;
        for (const double gain : alike)
            variance += (gain - common) * (gain - common) / static_cast<double>(alike.size());
        const double noise = noiseOfAGain * noiseOfAGain / static_cast<double>(ofVariable[variable].size());
        means[variable] =
            std::lerp(meanOf(ofVariable[variable]).value, common, noise / std::max(noise, variance));
    }
    return means;
}

/// A survey has few duels. What a variable does against one ship is a fair guess at what it does against
/// another, so each pair's gain is moved halfway to the mean. Returns which variables did anything.
std::vector<bool> poolGains(std::span<PairStudy> studies, std::span<const BalanceVariable> variables)
{
    const std::vector<double> means = meanGains(studies, variables);
    std::vector<bool> hasEffect(variables.size());
    for (PairStudy& study : studies) {
        std::vector<double> pooled;
        for (const std::size_t variable : study.model().variables()) {
            const std::size_t place = pooled.size();
            hasEffect[variable] = hasEffect[variable] || study.hasEffect(place);
            pooled.push_back(std::lerp(study.sideOf(variable) * means[variable], study.model().gains()[place],
                                       study.isSurveyed() ? 0.5 : 0));
        }
        study.restartWith(pooled);
    }
    return hasEffect;
}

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
    std::pair leastDoubt(true,
                         infinity); // whether it was flown with outdated styles, and its shortfall at worst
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
        if (const std::pair doubt(isOutdated && !practises, shortfall + 2 * noise); doubt <= leastDoubt)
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
