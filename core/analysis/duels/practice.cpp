#include "analysis/duels/practice.h"

#include "analysis/duels/matchups/race.h"
#include "math/random.h"

namespace driftlab {
namespace {

/// The first is hull to hull, which stays the same fight however far the ship's weapons reach.
constexpr std::array<KeptStyle, 13> fixedStyles{{{PilotStyle::Brawl, 0.1},
                                                 {PilotStyle::Brawl, 0.25},
                                                 {PilotStyle::Brawl, 0.6},
                                                 {PilotStyle::Brawl, 0.95},
                                                 {PilotStyle::Kite, 0.25},
                                                 {PilotStyle::Kite, 0.6},
                                                 {PilotStyle::Kite, 0.95},
                                                 {PilotStyle::Orbit, 0.25},
                                                 {PilotStyle::Orbit, 0.6},
                                                 {PilotStyle::Orbit, 0.95},
                                                 {PilotStyle::Joust, 0.25},
                                                 {PilotStyle::Joust, 0.95},
                                                 {PilotStyle::Hold, 1}}};

constexpr std::array<KeptStyle, 7> rangesBetween{{{PilotStyle::Brawl, 0.4},
                                                  {PilotStyle::Brawl, 0.8},
                                                  {PilotStyle::Kite, 0.8},
                                                  {PilotStyle::Orbit, 0.1},
                                                  {PilotStyle::Orbit, 0.4},
                                                  {PilotStyle::Orbit, 0.8},
                                                  {PilotStyle::Joust, 0.1}}};

/// A fixed style that beats `auto` has mostly found a flaw in how it looks ahead, which a tendency gets
/// round.
constexpr std::array tendenciesToTry{Tendency::Close, Tendency::Far,   Tendency::Circling,
                                     Tendency::Wary,  Tendency::Hasty, Tendency::Patient};

bool practises(const PilotParameters& pilot)
{
    return pilot.style == PilotStyle::Auto && pilot.foresight == Foresight::Full;
}

int shipsIn(const Matchup& matchup)
{
    return matchup.countOf(0) + matchup.countOf(1);
}

/// Twins would each copy what the other found.
bool mayPractise(const Matchup& unpractised)
{
    constexpr int mostShips = 12; // with more, even one try of each style takes too long
    const bool areTwins = unpractised.isMirrored() || unpractised.shipOf(0).id == unpractised.shipOf(1).id;
    return !areTwins && shipsIn(unpractised) <= mostShips && unpractised.timeLimit() > 0;
}

std::vector<KeptStyle> firstStyles(bool withTendencies)
{
    std::vector<KeptStyle> styles;
    if (withTendencies)
        for (const Tendency tendency : tendenciesToTry)
            styles.push_back({.style = PilotStyle::Auto, .tendency = tendency});
    styles.insert(styles.end(), fixedStyles.begin(), fixedStyles.end());
    return styles;
}

/// The style that the first side does best to keep to, and the second's answer. None if looking ahead does as
/// well.
std::optional<KeptStyles> firstSidesGain(const Matchup& plain, double tolerance, DuelCache& cache,
                                         const JobContext& job)
{
    if (!practises(plain.shipOf(0).pilot))
        return std::nullopt;
    const PilotParameters& enemy = plain.shipOf(1).pilot;
    RaceEntries entries{.styles = firstStyles(enemy.style != PilotStyle::Auto),
                        .laterStyles = {rangesBetween.begin(), rangesBetween.end()}};
    if (practises(enemy)) {
        entries.answers = firstStyles(true);
        entries.answers.insert(entries.answers.end(), rangesBetween.begin(), rangesBetween.end());
    }
    const auto fly = [&](const KeptStyles& styles, std::size_t seeds) {
        return flySeeds(plain.withKeptStyles(styles), seeds, cache, job.quietly());
    };
    return raceStyles(entries, fly, tolerance, job);
}

} // namespace

Matchup afterPractice(const Matchup& matchup, DuelCache& cache, const JobContext& job, double tolerance)
{
    Matchup unpractised = matchup.withKeptStyles({});
    if (!mayPractise(unpractised))
        return unpractised;
    // A group's duels take longer, and this keeps the time for all of them about the same.
    tolerance *= std::sqrt(shipsIn(matchup) / 2.0);
    const Matchup plain = unpractised.withSeed(Random(0, Random::Stream::Practice).state());

    // Only one side can gain, since each could answer with the other's style. Luck may hide which, so the
    // same one always tries first.
    for (const bool isTurned : {plain.isReversed(), !plain.isReversed()})
        if (const std::optional<KeptStyles> kept =
                firstSidesGain(isTurned ? plain.reversed() : plain, tolerance, cache, job))
            return matchup.withKeptStyles(isTurned ? KeptStyles{(*kept)[1], (*kept)[0]} : *kept);
    return unpractised;
}

std::optional<Matchup> withPracticeOf(const std::optional<Matchup>& original,
                                      const std::optional<Matchup>& changed, DuelCache& cache,
                                      const JobContext& job)
{
    if (!original || !changed || !mayPractise(*changed))
        return changed;
    return changed->withKeptStyles(afterPractice(*original, cache, job).keptStyles());
}

} // namespace driftlab
