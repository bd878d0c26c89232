#pragma once

#include "analysis/duels/scoring.h"

namespace driftlab {

/// The share that a logit stands for.
inline double logistic(double logit)
{
    return 1 / (1 + std::exp(-logit));
}

/// How one pair's edge depends on some variables, fitted to the duels that have been flown:
///
///     log edge = base + the sum of gain * variable
///     score    = logistic(steepness * (log edge - toughening))
///
/// The toughening is the logarithm of how much tougher the second ship was made for a duel. Duels near the
/// toughening that evens the pair tell what a change does, even where its real score stays at 0 or 100%.
class EdgeModel {
public:
    /// `variables` are the places, in every list of values, of those that bear on the pair.
    explicit EdgeModel(std::vector<std::size_t> variables);

    const std::vector<std::size_t>& variables() const { return m_variables; }

    /// Duels that neither side could finish are passed over. It counts from the next fit.
    void observe(std::span<const double> values, double toughening, const DuelScore& score);

    /// To all that was observed alike.
    void fit() { fitNear({}); }
    /// The formula holds only nearby, so duels count for less the further from `values` they were flown.
    void fitNear(std::span<const double> values);

    /// Forgets the duels, and keeps what they showed as a belief that new ones can overturn.
    void restartWith(std::span<const double> gains);

    double logEdgeAt(std::span<const double> values) const;
    double steepness() const { return std::exp(m_fitted[LogSteepness]); }
    /// By place in variables().
    std::span<const double> gains() const { return std::span(m_fitted).subspan(Gains); }

private:
    enum Coefficient : std::uint8_t { Base, LogSteepness, Gains };

    struct Observation {
        std::vector<double> values; ///< by place in m_variables
        double toughening = 0;
        double score = 0;
        double duels = 0;
    };

    /// What is believed of a coefficient before any duel.
    struct Prior {
        double mean = 0;
        double deviation = 1;
    };

    double weightOf(const Observation& observation, std::span<const double> near) const;

    std::vector<std::size_t> m_variables;
    std::vector<Observation> m_observations;
    std::vector<Prior> m_priors; ///< by coefficient
    std::vector<double> m_fitted;
};

} // namespace driftlab
