#include "analysis/duels/matchups/style_record.h"

namespace driftlab {
namespace {

struct Spread {
    double mean = 0;
    double squares = 0; ///< the sum of those of the distances from the mean
};

template <typename Measure>
Spread spreadOf(const DuelOutcomes& outcomes, Measure measure)
{
    std::vector<double> values(outcomes.size());
    std::ranges::transform(outcomes, values.begin(), measure);
    Spread spread{.mean = meanOf(values).value};
    for (const double value : values)
        spread.squares += (value - spread.mean) * (value - spread.mean);
    return spread;
}

/// A lead that says as much as a win. It is the spread of the leads, so that a narrow win that comes every
/// time counts for more than a wide one that may not.
double clearLeadOf(const DuelOutcomes& outcomes)
{
    constexpr double usualSpread = 0.2;
    constexpr double usualDuels = 4; // that this counts as
    const Spread leads = spreadOf(outcomes, &DuelOutcome::lead);
    return std::sqrt((leads.squares + usualDuels * usualSpread * usualSpread) /
                     (static_cast<double>(outcomes.size()) + usualDuels));
}

/// The lead counts for ever less as the `duels` grow in number, since in the end only the score matters.
double worthOf(const DuelOutcome& outcome, double clearLead, double duels)
{
    constexpr double firstLeadShare = 0.4;
    constexpr double halvingDuels = 100;
    const double lead = outcome.lead;
    const double margin = lead / std::sqrt(lead * lead + clearLead * clearLead);
    return std::lerp(static_cast<int>(outcome.result) / 2.0, (1 + margin) / 2,
                     firstLeadShare * halvingDuels / (halvingDuels + duels));
}

} // namespace

void StyleRecord::flyMore(const FlyStyles& fly)
{
    constexpr std::size_t fewestMore = 2;
    constexpr std::size_t mostMore = 32;
    const DuelOutcomes outcomes = fly(m_styles, seeds() + std::clamp(seeds(), fewestMore, mostMore));
    const auto [worst, best] = std::ranges::minmax(outcomes, {}, &DuelOutcome::lead);
    m_leads = {worst.lead, best.lead};
    m_score = DuelScore::of(outcomes);

    const auto duels = static_cast<double>(outcomes.size());
    const double clearLead = clearLeadOf(outcomes);
    const auto [mean, squares] =
        spreadOf(outcomes, [&](const DuelOutcome& each) { return worthOf(each, clearLead, duels); });
    // A few duels that end alike show less spread than there is. Without these, a style that wins a third of
    // its duels would often be given up after losing its first four.
    constexpr double unseenSquares = 1.6;
    m_worth = mean + m_headStart;
    m_variance = (squares + unseenSquares) / (duels * duels);
}

double StyleRecord::mayLeadBy(const StyleRecord& other) const
{
    constexpr double standardErrors = 1.8;
    return m_worth - other.m_worth + standardErrors * std::sqrt(m_variance + other.m_variance);
}

bool StyleRecord::isUnbeatable(double tolerance) const
{
    return m_score.value * m_score.duels() / (m_score.duels() + 2) >= 1 - tolerance;
}

/// A lead that is too wide to be bad luck, in as many duels as it has flown.
double StyleRecord::clearMargin() const
{
    constexpr std::size_t severalSeeds = 4;
    return seeds() < severalSeeds ? 0.5 : 0.15;
}

} // namespace driftlab
