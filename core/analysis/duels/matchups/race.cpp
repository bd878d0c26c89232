#include "analysis/duels/matchups/race.h"

#include "analysis/duels/scoring.h"

namespace driftlab {
namespace {

constexpr std::size_t firstRaceSeeds = 2;
constexpr std::size_t convincingSeeds = 16; ///< so that no choice rests on a lucky start

/// From 0 to 1. It is mostly the result, but the lead tells a near miss from a hopeless fight in fewer duels.
double worthOf(const DuelOutcome& outcome)
{
    constexpr double resultShare = 0.6;
    constexpr double clearLead = 0.2;
    const double lead = outcome.lead;
    const double margin = lead / std::sqrt(lead * lead + clearLead * clearLead);
    return std::lerp((1 + margin) / 2, static_cast<int>(outcome.result) / 2.0, resultShare);
}

/// A matchup, and how its first side has done so far.
struct Entrant {
    void fly(std::size_t count, DuelCache& cache, const JobContext& job)
    {
        // A few duels that end alike show less spread than there is, so that of so many coin tosses is added.
        constexpr double tosses = 1.6;
        const DuelOutcomes outcomes = flySeeds(*matchup, count, cache, job);
        const auto duels = static_cast<double>(outcomes.size());
        double mean = 0;
        double squares = 0;
        for (const DuelOutcome& outcome : outcomes) {
            mean += worthOf(outcome) / duels;
            squares += worthOf(outcome) * worthOf(outcome);
        }
        seeds = count;
        score = DuelScore::of(outcomes);
        bestLead = std::ranges::max(outcomes, {}, &DuelOutcome::lead).lead;
        worth = mean + headStart;
        variance =
            std::max(squares - duels * mean * mean + tosses * mean * (1 - mean), 0.0) / (duels * duels);
    }

    /// By how much it may yet prove better than the leader.
    double hopeAgainst(const Entrant& leader) const
    {
        constexpr double standardErrors = 1.7;
        return worth - leader.worth + standardErrors * std::sqrt(variance + leader.variance);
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

/// Whether it wins so many duels that nothing can do much better. A rout is believed sooner.
bool provesUnbeatable(Entrant& entrant, double tolerance, DuelCache& cache, const JobContext& job)
{
    constexpr double rout = 0.98;
    for (std::size_t seeds = 2 * firstRaceSeeds; seeds <= convincingSeeds; seeds *= 2) {
        entrant.fly(seeds, cache, job);
        if (entrant.score.value < 1 - tolerance || entrant.worth - entrant.headStart > rout)
            break;
    }
    return entrant.score.value >= 1 - tolerance;
}

/// Of the leader and its most hopeful rival, the one that is less well known. Null if no rival is left.
Entrant* vaguerContender(std::span<Entrant> entrants, Entrant& leader, double tolerance)
{
    Entrant* rival = nullptr;
    double mostHope = tolerance;
    for (Entrant& each : entrants)
        if (&each != &leader && each.hopeAgainst(leader) > mostHope)
            std::tie(rival, mostHope) = std::pair(&each, each.hopeAgainst(leader));
    return rival == nullptr || rival->variance > leader.variance ? rival : &leader;
}

/// The present one is the first. Null if the race is decided.
Entrant* nextToFly(std::span<Entrant> entrants, Entrant& leader, double tolerance)
{
    // Enough seeds to tell two entrants apart. A tie among many would take far more, and gain nothing.
    const double budget = 0.6 / (tolerance * tolerance);
    double spent = 0;
    for (const Entrant& each : entrants)
        spent += static_cast<double>(each.seeds);
    const bool isUnbeatable = leader.seeds >= convincingSeeds && leader.score.value >= 1 - tolerance;
    if (spent < budget && !isUnbeatable)
        if (Entrant* contender = vaguerContender(entrants, leader, tolerance))
            return contender;
    Entrant& present = entrants.front();
    Entrant& newer = leader.seeds < present.seeds ? leader : present;
    return &leader != &present && newer.seeds < convincingSeeds ? &newer : nullptr;
}

} // namespace

std::optional<Matchup> raceAgainst(const Matchup& present, std::span<const Matchup> others, double tolerance,
                                   DuelCache& cache, const JobContext& job)
{
    const double leastGain = tolerance / 2;
    std::vector<Entrant> entrants{{.matchup = &present, .headStart = leastGain}};
    if (others.empty() || provesUnbeatable(entrants.front(), tolerance, cache, job))
        return std::nullopt;

    for (const Matchup& other : others)
        entrants.push_back({&other});
    job.forEachIndex(others.size(),
                     [&](std::size_t index) { entrants[index + 1].fly(firstRaceSeeds, cache, job); });
    for (;;) {
        std::erase_if(entrants,
                      [&](const Entrant& each) { return each.matchup != &present && each.isOut(); });
        Entrant& leader = *std::ranges::max_element(entrants, {}, &Entrant::worth);
        if (Entrant* next = nextToFly(entrants, leader, tolerance))
            next->fly(2 * next->seeds, cache, job);
        else if (leader.score.value > entrants.front().score.value + leastGain)
            return *leader.matchup;
        else
            return std::nullopt;
    }
}

} // namespace driftlab
