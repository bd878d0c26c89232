#include "analysis/duels/matchups/race.h"

#include "analysis/duels/scoring.h"

namespace driftlab {
namespace {

constexpr std::size_t firstRaceSeeds = 2;
constexpr std::size_t convincingSeeds = 16; ///< so that no choice rests on a lucky start
constexpr std::size_t mostRaceSeeds = 128;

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

    bool stalls() const { return 4 * score.unfinished > score.duels(); }

    const Matchup* matchup = nullptr;
    double headStart = 0;
    std::size_t seeds = 0;
    DuelScore score;
    double worth = 0;
    double variance = 0; ///< of that
};

/// Of the leader and its most hopeful rival, the one that is less well known. Null if the race is decided.
Entrant* nextToFly(std::span<Entrant> entrants, Entrant& leader)
{
    Entrant* rival = nullptr;
    double mostHope = 0.05; // less is not worth the duels
    for (Entrant& each : entrants) {
        const bool isOpen = &each != &leader && std::min(each.seeds, leader.seeds) < mostRaceSeeds;
        if (isOpen && each.hopeAgainst(leader) > mostHope)
            std::tie(rival, mostHope) = std::pair(&each, each.hopeAgainst(leader));
    }
    if (rival != nullptr) {
        const bool isVaguer = rival->variance > leader.variance && rival->seeds < mostRaceSeeds;
        return isVaguer || leader.seeds == mostRaceSeeds ? rival : &leader;
    }
    Entrant& present = entrants.front();
    Entrant& newer = leader.seeds < present.seeds ? leader : present;
    return &leader != &present && newer.seeds < convincingSeeds ? &newer : nullptr;
}

} // namespace

std::optional<Matchup> raceAgainst(const Matchup& present, std::span<const Matchup> others, DuelCache& cache,
                                   const JobContext& job)
{
    constexpr double headStart = 0.02;
    constexpr double rout = 0.98;
    std::vector<Entrant> entrants{{&present, headStart}};
    const auto cannotDoBetter = [&entrants] {
        const Entrant& held = entrants.front();
        return held.score.value == 1 && (held.seeds >= convincingSeeds || held.worth - headStart > rout);
    };
    if (others.empty())
        return std::nullopt;
    entrants.front().fly(2 * firstRaceSeeds, cache, job);
    if (cannotDoBetter())
        return std::nullopt;

    for (const Matchup& other : others)
        entrants.push_back({&other});
    job.forEachIndex(others.size(),
                     [&](std::size_t index) { entrants[index + 1].fly(firstRaceSeeds, cache, job); });
    while (!cannotDoBetter()) {
        std::erase_if(entrants,
                      [&](const Entrant& each) { return each.matchup != &present && each.stalls(); });
        Entrant& leader = *std::ranges::max_element(entrants, {}, &Entrant::worth);
        Entrant* next = nextToFly(entrants, leader);
        if (next == nullptr)
            return leader.score.value > entrants.front().score.value ? std::optional(*leader.matchup)
                                                                     : std::nullopt;
        next->fly(2 * next->seeds, cache, job);
    }
    return std::nullopt;
}

} // namespace driftlab
