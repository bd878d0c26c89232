#pragma once

#include "analysis/balance/search/balance_problem.h"
#include "analysis/balance/search/edge_model.h"

namespace driftlab {

/// Logarithms of how much tougher a ship may be made. At a factor of about 64, a duel may be eight times as
/// long.
inline constexpr Range toughenings{-4.2, 4.2};

/// The flying and the fitting for one pair.
class PairStudy {
public:
    /// The pilots fly as they learnt to with the changes `practisedAt`, which the search keeps up to date.
    PairStudy(const BalanceProblem& problem, ShipPair pair, std::span<const double> practisedAt);

    ShipPair pair() const { return m_pair; }
    const EdgeModel& model() const { return m_model; }
    bool isSurveyed() const { return m_isSurveyed; }
    bool hasEffect(std::size_t place) const { return m_hasEffect[place]; }

    /// The least size of its score's logit. It is 0 unless the two ships destroy each other when they are
    /// even.
    double leastLogit() const { return m_leastLogit; }

    /// Raises that if they did so in too many of the last duels. False if it stays as it is.
    bool leanFurtherIfDrawn();

    /// As it was last flown for real. None if it was left out.
    const std::optional<DuelScore>& score() const { return m_score; }

    /// 1 if a variable changes only the first ship, -1 if only the second, and 0 if both.
    double sideOf(std::size_t variable) const;

    /// Finds the toughening that evens the pair, and there what each variable does.
    void survey();

    void restartWith(std::span<const double> gains) { m_model.restartWith(gains); }

    /// Flies the pair with these changes. A lopsided pair has little noise, and so gets fewer of the `seeds`.
    void refine(std::span<const double> logs, double seeds);

private:
    static std::vector<std::size_t> variablesOf(const BalanceProblem& problem, ShipPair pair);
    std::optional<DuelScore> fly(std::span<const double> logs, double toughening, std::size_t seeds);
    double evenAt(std::span<const double> logs, double steps = 0) const;
    bool passesEven(std::span<const double> logs, DuelScore score);
    bool probe(std::size_t variable);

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

/// A survey has few duels. What a variable does against one ship is a fair guess at what it does against
/// another, so each pair's gain is moved halfway to the mean. Returns which variables did anything.
std::vector<bool> poolGains(std::span<PairStudy> studies, std::span<const BalanceVariable> variables);

} // namespace driftlab
