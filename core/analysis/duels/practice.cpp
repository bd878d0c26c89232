#include "analysis/duels/practice.h"

#include "analysis/duels/scoring.h"
#include "math/random.h"

namespace driftlab {
namespace {

constexpr std::array<KeptStyle, 8> fixedStyles{{{PilotStyle::Brawl, 0.25},
                                                {PilotStyle::Brawl, 0.9},
                                                {PilotStyle::Kite, 0.4},
                                                {PilotStyle::Kite, 0.95},
                                                {PilotStyle::Orbit, 0.25},
                                                {PilotStyle::Orbit, 0.9},
                                                {PilotStyle::Joust, 0.6},
                                                {PilotStyle::Hold, 1}}};

/// A fixed style that beats `auto` has mostly found a flaw in how it looks ahead, which a tendency gets
/// round. To try them against `auto` itself too would make practice six times as long.
constexpr std::array tendenciesToTry{Tendency::Close, Tendency::Far,   Tendency::Circling,
                                     Tendency::Wary,  Tendency::Hasty, Tendency::Patient};

/// If the enemy has an answer to the best style, so many are tried in all.
constexpr int mostStylesAnswered = 3;

/// Most styles are plainly worse, so each round drops some and flies the rest for longer.
struct PracticeRound {
    std::size_t seeds;
    std::size_t seedsLookingAhead; ///< which all the styles are compared with
    double leastGain;              ///< in worth; in an even pair, 0.03 is about ten points of score
    double doubt;                  ///< standard errors by which a style may fall short of that, and go on
    std::size_t mostKept;
    bool variesRange = false; ///< the best style so far is also tried nearer and farther
};

/// The last is long enough that a score seldom jumps by over ten points when a choice falls the other way.
constexpr std::array<PracticeRound, 4> practiceRounds{
    {{1, 4, -0.04, 0, 4}, {4, 4, 0, 0.7, 3}, {16, 16, 0.015, 0.3, 2, true}, {48, 48, 0.025, 0, 1}}};

/// How the first side has done in practice.
struct Showing {
    /// Mostly its mean lead, which tells styles apart in far fewer duels than the score does.
    double worth = 0;
    double error = 0; ///< the standard error of that
    DuelScore score;

    bool hasNothingToLearn() const { return score.value == 1 && worth > 0.2; }
    /// A pilot on `auto` ends its fights, so it never takes up a style that runs out the clock.
    bool stalls() const { return 4 * score.unfinished > score.duels(); }
};

/// Of the first side.
bool practises(const Matchup& matchup)
{
    const PilotParameters& pilot = matchup.shipOf(0).pilot;
    return pilot.style == PilotStyle::Auto && pilot.foresight == Foresight::Full;
}

/// For the first side.
std::vector<KeptStyle> stylesToTry(const Matchup& matchup)
{
    std::vector styles(fixedStyles.begin(), fixedStyles.end());
    if (matchup.keptStyles()[1] || matchup.shipOf(1).pilot.style != PilotStyle::Auto)
        for (const Tendency tendency : tendenciesToTry)
            styles.push_back({.style = PilotStyle::Auto, .tendency = tendency});
    return styles;
}

/// With the first side's kept style nearer and farther, if it goes by a range.
std::vector<Matchup> withOtherRanges(const Matchup& matchup)
{
    const KeptStyle kept = matchup.keptStyles()[0].value_or(KeptStyle{});
    if (kept.style == PilotStyle::Auto || kept.style == PilotStyle::Hold)
        return {};
    const auto at = [&](double range) {
        return matchup.withKeptStyles({KeptStyle{kept.style, range}, matchup.keptStyles()[1]});
    };
    return {at(0.7 * kept.range), at(kept.range + (1 - kept.range) / 2)};
}

class Practice {
public:
    Practice(DuelCache& cache, const JobContext& job) : m_cache(&cache), m_job(job.quietly()) {}

    Showing fly(const Matchup& matchup, std::size_t seeds = practiceRounds.back().seeds) const
    {
        constexpr double scoreWorth = 0.12;
        const DuelOutcomes outcomes = flySeeds(matchup, seeds, *m_cache, m_job);
        const DuelScore score = DuelScore::of(outcomes);
        const auto count = static_cast<double>(outcomes.size());
        double lead = 0;
        double square = 0;
        for (const DuelOutcome& outcome : outcomes) {
            lead += outcome.lead / count;
            square += outcome.lead * outcome.lead / count;
        }
        return {lead + scoreWorth * (score.value - 0.5),
                std::sqrt(std::max(square - lead * lead, 0.0) / count), score};
    }

    /// With the first side keeping to the style that does best, if that is clearly better than looking ahead.
    std::optional<Matchup> withBetterStyle(const Matchup& matchup, std::span<const KeptStyle> styles) const
    {
        if (!practises(matchup))
            return std::nullopt;
        std::vector<Candidate> candidates;
        candidates.reserve(styles.size());
        for (const KeptStyle& style : styles)
            candidates.push_back({matchup.withKeptStyles({style, matchup.keptStyles()[1]})});

        // The duels that gave the enemy its style are in the cache, so an answer is held against them all.
        const bool isAnAnswer = matchup.keptStyles()[1].has_value();
        for (const PracticeRound& round : practiceRounds) {
            const Showing lookingAhead = isAnAnswer ? fly(matchup) : fly(matchup, round.seedsLookingAhead);
            if (lookingAhead.hasNothingToLearn())
                return std::nullopt;
            if (round.variesRange)
                for (const Matchup& varied : withOtherRanges(candidates.front().matchup))
                    candidates.push_back({varied});
            m_job.forEachIndex(candidates.size(), [&](std::size_t index) {
                candidates[index].showing = fly(candidates[index].matchup, round.seeds);
            });
            std::erase_if(candidates, [&](const Candidate& each) {
                const double doubt = round.doubt * std::hypot(each.showing.error, lookingAhead.error);
                return each.showing.worth + doubt < lookingAhead.worth + round.leastGain ||
                       each.showing.stalls() || (round.seeds > 1 && each.showing.score.wins == 0);
            });
            if (candidates.empty())
                return std::nullopt;
            std::ranges::stable_sort(candidates, std::greater(),
                                     [](const Candidate& each) { return each.showing.worth; });
            const Showing best = candidates.front().showing;
            const auto isOutOfTheRace = [&best](const Showing& each) {
                return each.worth + 1.5 * std::hypot(each.error, best.error) < best.worth;
            };
            while (candidates.size() > round.mostKept ||
                   (round.doubt > 0 && isOutOfTheRace(candidates.back().showing)))
                candidates.pop_back();
        }
        return candidates.front().matchup;
    }

    /// The same for the style that does best once the second side has answered, and what that still gains.
    std::pair<Matchup, double> withAnsweredStyle(const Matchup& matchup) const
    {
        std::pair best(matchup, 0.0);
        std::vector<KeptStyle> styles = stylesToTry(matchup);
        for (int count = 0; count < mostStylesAnswered; ++count) {
            const std::optional<Matchup> tried = withBetterStyle(matchup, styles);
            if (!tried)
                break;
            const Matchup faced = tried->reversed();
            const std::optional<Matchup> answer = withBetterStyle(faced, stylesToTry(faced));
            const Matchup answered = answer ? answer->reversed() : *tried;
            if (const double gain = fly(answered).worth - fly(matchup).worth; gain > best.second)
                best = {answered, gain};
            if (!answer)
                break;
            const KeptStyle refuted = tried->keptStyles()[0].value_or(KeptStyle{});
            std::erase_if(styles, [&refuted](const KeptStyle& each) {
                return each.style == refuted.style && each.tendency == refuted.tendency;
            });
        }
        return best;
    }

private:
    struct Candidate {
        Matchup matchup;
        Showing showing;
    };

    DuelCache* m_cache;
    JobContext m_job;
};

} // namespace

Matchup afterPractice(const Matchup& matchup, DuelCache& cache, const JobContext& job)
{
    const Matchup plain = matchup.withKeptStyles({}).withSeed(Random(0, Random::Stream::Practice).state());
    // Twins would each copy what the other found.
    if (!plain.isOneAgainstOne() || plain.isMirrored() || plain.timeLimit() == 0)
        return matchup.withKeptStyles({});
    const Practice practice(cache, job);
    const auto [firsts, firstsGain] = practice.withAnsweredStyle(plain);
    const auto [seconds, secondsGain] = practice.withAnsweredStyle(plain.reversed());
    if (std::max(firstsGain, secondsGain) < practiceRounds.back().leastGain)
        return matchup.withKeptStyles({});
    return matchup.withKeptStyles((firstsGain > secondsGain ? firsts : seconds.reversed()).keptStyles());
}

std::optional<Matchup> withPracticeOf(const std::optional<Matchup>& original,
                                      const std::optional<Matchup>& changed, DuelCache& cache,
                                      const JobContext& job)
{
    return original && changed ? changed->withKeptStyles(afterPractice(*original, cache, job).keptStyles())
                               : changed;
}

} // namespace driftlab
