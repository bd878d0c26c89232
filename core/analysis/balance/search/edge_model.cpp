#include "analysis/balance/search/edge_model.h"

#include "analysis/search/minimiser.h"

#include <numeric>

namespace driftlab {

EdgeModel::EdgeModel(std::vector<std::size_t> variables) : m_variables(std::move(variables))
{
    constexpr double usualSteepness = 8; // from 5% to 95% while the edge doubles
    m_priors = {{0, 3}, {std::log(usualSteepness), 0.6}};
    m_priors.resize(Gains + m_variables.size(), {0, 1.5});
    for (const Prior& prior : m_priors)
        m_fitted.push_back(prior.mean);
}

void EdgeModel::observe(std::span<const double> values, double toughening, const DuelScore& score)
{
    const double finished = score.duels() - score.unfinished;
    if (finished == 0)
        return;
    Observation& observation =
        m_observations.emplace_back(Observation{.toughening = toughening,
                                                .score = 0.5 + (score.wins - score.losses) / (2 * finished),
                                                .duels = finished});
    for (const std::size_t variable : m_variables)
        observation.values.push_back(values[variable]);
}

/// In duels. However many were flown at some distance, the formula's own error limits what they are worth.
double EdgeModel::weightOf(const Observation& observation, std::span<const double> near) const
{
    constexpr double duelsAtDistanceOne = 2; // of log edge
    constexpr double leastGain = 0.25; // that a variable is taken to have, in case it has more than it seems
    if (near.empty())
        return observation.duels;
    double squared = observation.toughening * observation.toughening / 4;
    for (std::size_t index = 0; index < m_variables.size(); ++index)
        squared += std::pow((observation.values[index] - near[m_variables[index]]) *
                                std::max(leastGain, std::abs(m_priors[Gains + index].mean)),
                            2);
    return 1 / (1 / observation.duels + squared / duelsAtDistanceOne);
}

/// Finds the likeliest coefficients, given the duels and the priors.
void EdgeModel::fitNear(std::span<const double> values)
{
    std::vector<double> weights;
    weights.reserve(m_observations.size());
    for (const Observation& observation : m_observations)
        weights.push_back(weightOf(observation, values));
    const double scale = 1 / std::accumulate(weights.begin(), weights.end(), 1.0); // keeps the slopes near 1

    const auto cost = [&](std::span<const double> point, std::span<double> slopes) {
        double sum = 0;
        for (std::size_t index = 0; index < point.size(); ++index) {
            const double deviations = (point[index] - m_priors[index].mean) / m_priors[index].deviation;
            sum += scale * deviations * deviations / 2;
            slopes[index] += scale * deviations / m_priors[index].deviation;
        }
        const double steepness = std::exp(point[LogSteepness]);
        for (std::size_t index = 0; const Observation& seen : m_observations) {
            const double weight = scale * weights[index++];
            const double logit =
                steepness * std::inner_product(seen.values.begin(), seen.values.end(), point.begin() + Gains,
                                               point[Base] - seen.toughening);
            sum +=
                weight * (std::max(logit, 0.0) + std::log1p(std::exp(-std::abs(logit))) - seen.score * logit);
            const double pull = weight * (logistic(logit) - seen.score);
            slopes[Base] += pull * steepness;
            slopes[LogSteepness] += pull * logit;
            for (std::size_t gain = 0; gain < seen.values.size(); ++gain)
                slopes[Gains + gain] += pull * steepness * seen.values[gain];
        }
        return sum;
    };

    constexpr double mostDeviations = 8;
    std::vector<Range> bounds;
    bounds.reserve(m_priors.size());
    for (const auto [mean, deviation] : m_priors)
        bounds.push_back({mean - mostDeviations * deviation, mean + mostDeviations * deviation});
    m_fitted = minimise(m_fitted, bounds, {}, cost);
}

void EdgeModel::restartWith(std::span<const double> gains)
{
    m_observations.clear();
    std::ranges::copy(gains, m_fitted.begin() + Gains);
    m_priors[Base] = {m_fitted[Base], 0.5};
    m_priors[LogSteepness] = {m_fitted[LogSteepness], 0.3};
    for (std::size_t index = Gains; index < m_fitted.size(); ++index)
        m_priors[index] = {m_fitted[index], 0.15 + 0.15 * std::abs(m_fitted[index])};
}

double EdgeModel::logEdgeAt(std::span<const double> values) const
{
    double sum = m_fitted[Base];
    for (std::size_t index = 0; index < m_variables.size(); ++index)
        sum += gains()[index] * values[m_variables[index]];
    return sum;
}

} // namespace driftlab
