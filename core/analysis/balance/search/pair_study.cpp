#include "analysis/balance/search/pair_study.h"

#include <map>

namespace driftlab {
namespace {

constexpr std::size_t probeSeeds = 4;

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

} // namespace

PairStudy::PairStudy(const BalanceProblem& problem, ShipPair pair, std::span<const double> practisedAt)
    : m_problem(&problem),
      m_pair(pair),
      m_model(variablesOf(problem, pair)),
      m_hasEffect(m_model.variables().size()),
      m_practisedAt(practisedAt)
{
}

bool PairStudy::leanFurtherIfDrawn()
{
    constexpr double step = 0.4;
    constexpr double most = 3 * step; // a score of 77%, at which under half of the duels can be drawn
    const bool isDrawn =
        m_score && m_score->drawCause == DrawCause::BothDie && m_score->drawShare() > 0.5 - m_problem->margin;
    if (!isDrawn || m_leastLogit >= most)
        return false;
    m_leastLogit += step;
    return true;
}

double PairStudy::sideOf(std::size_t variable) const
{
    const std::vector<std::size_t>& ships = m_problem->variables[variable].ships;
    return static_cast<double>(std::ranges::count(ships, m_pair.first) -
                               std::ranges::count(ships, m_pair.second));
}

void PairStudy::survey()
{
    const std::vector<double> unchanged(m_problem->variables.size());
    m_score = fly(unchanged, 0, 2 * probeSeeds);
    m_isSurveyed = m_score && 2 * m_score->unfinished <= m_score->duels() && passesEven(unchanged, *m_score);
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

void PairStudy::refine(std::span<const double> logs, double seeds)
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

std::vector<std::size_t> PairStudy::variablesOf(const BalanceProblem& problem, ShipPair pair)
{
    std::vector<std::size_t> variables;
    for (std::size_t variable = 0; variable < problem.variables.size(); ++variable)
        if (std::ranges::any_of(problem.variables[variable].ships, [pair](std::size_t ship) {
                return ship == pair.first || ship == pair.second;
            }))
            variables.push_back(variable);
    return variables;
}

std::optional<DuelScore> PairStudy::fly(std::span<const double> logs, double toughening, std::size_t seeds)
{
    const std::optional<DuelScore> score =
        m_problem->fly({m_pair, logs, toughening, seeds, ++m_series, m_practisedAt});
    if (score)
        m_model.observe(m_problem->rounded(logs), toughening, *score);
    return score;
}

/// The toughening that evens the pair by the model. A step to one side of it also shows the steepness.
double PairStudy::evenAt(std::span<const double> logs, double steps) const
{
    return toughenings.clamp(m_model.logEdgeAt(logs) + steps / m_model.steepness());
}

/// Toughens the loser ever more, until it wins a duel. False if it never does.
bool PairStudy::passesEven(std::span<const double> logs, DuelScore score)
{
    const double way = score.value > 0.5 ? 1 : -1;
    const auto loserWins = [&] { return (way > 0 ? score.losses : score.wins) > 0 || score.value == 0.5; };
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
bool PairStudy::probe(std::size_t variable)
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

} // namespace driftlab
