#include "analysis/duels/matchups/race.h"

#include "analysis/duels/scoring.h"

namespace driftlab {
namespace {

constexpr std::size_t firstRaceSeeds = 2;
constexpr std::size_t convincingSeeds = 16; ///< so that no choice rests on a lucky start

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

/// From 0 to 1. It is mostly the result, but the lead tells a near miss from a hopeless fight in fewer duels.
double worthOf(const DuelOutcome& outcome, double clearLead)
{
    constexpr double resultShare = 0.6;
    const double lead = outcome.lead;
    const double margin = lead / std::sqrt(lead * lead + clearLead * clearLead);
    return std::lerp((1 + margin) / 2, static_cast<int>(outcome.result) / 2.0, resultShare);
}

} // namespace

/// A matchup, and how its first side has done so far.
struct Racer::Entrant {
    /// By how much it may yet prove better than the leader.
    double hopeAgainst(const Entrant& leader) const
    {
        constexpr double standardErrors = 1.7;
        return worth - leader.worth + standardErrors * std::sqrt(variance + leader.variance);
    }

    /// Whether nothing could do much better, even if it lost both duels of the next seed.
    bool isUnbeatable(double tolerance) const
    {
        return score.value * score.duels() / (score.duels() + 2) >= 1 - tolerance;
    }

    /// It runs out the clock, or has never come near a win.
    bool isOut() const
    {
        constexpr float clearLoss = -0.15F;
        return 4 * score.unfinished > score.duels() || bestLead < clearLoss;
    }

    const Matchup* matchup = nullptr;
    double headStart = 0;
    std::size_t seeds = 0;
    DuelScore score;
    float bestLead = 0;
    double worth = 0;
    double variance = 0; ///< of that
};

void Racer::fly(Entrant& entrant, std::size_t seeds) const
{
    const auto flown = m_seedsFlown.find(entrant.matchup->fingerprint());
    entrant.seeds = std::max(seeds, flown != m_seedsFlown.end() ? flown->second : 0);
    const DuelOutcomes outcomes = flySeeds(*entrant.matchup, entrant.seeds, *m_cache, m_job);
    const auto duels = static_cast<double>(outcomes.size());
    const double clearLead = clearLeadOf(outcomes);
    const auto [mean, squares] =
        spreadOf(outcomes, [clearLead](const DuelOutcome& each) { return worthOf(each, clearLead); });
    entrant.score = DuelScore::of(outcomes);
    entrant.bestLead = std::ranges::max(outcomes, {}, &DuelOutcome::lead).lead;
    entrant.worth = mean + entrant.headStart;

    // A few duels that end alike show less spread than there is, so that of so many coin tosses is added.
    constexpr double tosses = 1.6;
    entrant.variance = (squares + tosses * mean * (1 - mean)) / (duels * duels);
}

/// Of the leader and its most hopeful rival, the one that is less well known. Null if the race is decided.
Racer::Entrant* Racer::nextToFly(std::span<Entrant> entrants, Entrant& leader) const
{
    Entrant* rival = nullptr;
    double mostHope = m_tolerance;
    double spent = 0;
    for (Entrant& each : entrants) {
        spent += static_cast<double>(each.seeds);
        if (&each != &leader && each.hopeAgainst(leader) > mostHope)
            std::tie(rival, mostHope) = std::pair(&each, each.hopeAgainst(leader));
    }
    // Enough seeds to tell two entrants apart. A tie among many would take far more, and gain nothing.
    const double budget = 0.6 / (m_tolerance * m_tolerance);
    if (rival != nullptr && spent < budget && !leader.isUnbeatable(m_tolerance))
        return rival->variance > leader.variance ? rival : &leader;

    // No lucky start may decide, unless none of the others has ever scored.
    Entrant& present = entrants.front();
    Entrant& newer = leader.seeds < present.seeds ? leader : present;
    const bool isContested =
        std::ranges::any_of(entrants.subspan(1), [](const Entrant& each) { return each.score.value > 0; });
    return isContested && newer.seeds < convincingSeeds ? &newer : nullptr;
}

std::optional<Matchup> Racer::race(const Matchup& present, std::span<const Matchup> others)
{
    if (others.empty())
        return std::nullopt;
    const double leastGain = m_tolerance / 2;
    Entrant holder{.matchup = &present, .headStart = leastGain};
    fly(holder, 2 * firstRaceSeeds);
    while (holder.score.value == 1 && !holder.isUnbeatable(m_tolerance))
        fly(holder, 2 * holder.seeds);
    if (holder.isUnbeatable(m_tolerance))
        return std::nullopt;

    std::vector entrants{holder};
    for (const Matchup& other : others)
        entrants.push_back({&other});
    m_job.forEachIndex(others.size(), [&](std::size_t index) { fly(entrants[index + 1], firstRaceSeeds); });
    for (;;) {
        for (const Entrant& each : entrants)
            m_seedsFlown[each.matchup->fingerprint()] = each.seeds;
        std::erase_if(entrants,
                      [&](const Entrant& each) { return each.matchup != &present && each.isOut(); });
        Entrant& leader = *std::ranges::max_element(entrants, {}, &Entrant::worth);
        if (Entrant* next = nextToFly(entrants, leader))
            fly(*next, 2 * next->seeds);
        else if (leader.score.value > entrants.front().score.value + leastGain)
            return *leader.matchup;
        else
            return std::nullopt;
    }
}

} // namespace driftlab
