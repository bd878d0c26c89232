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

/// The best of those is also tried this much nearer and farther.
constexpr double rangeStep = 0.15;

/// A fixed style that beats `auto` has mostly found a flaw in how it looks ahead, which a tendency gets
/// round.
constexpr std::array tendenciesToTry{Tendency::Close, Tendency::Far,   Tendency::Circling,
                                     Tendency::Wary,  Tendency::Hasty, Tendency::Patient};

/// If the enemy has an answer to the best style, so many are tried in all.
constexpr int mostStylesAnswered = 3;
constexpr int mostAnswersChanged = 3;

Matchup withFirstKeeping(const KeptStyle& style, const Matchup& matchup)
{
    return matchup.withKeptStyles({style, matchup.keptStyles()[1]});
}

KeptStyle firstStyleOf(const Matchup& matchup)
{
    return matchup.keptStyles()[0].value_or(KeptStyle{});
}

/// With the first side keeping to each style that it may try.
std::vector<Matchup> withEachStyle(const Matchup& matchup)
{
    const PilotParameters& pilot = matchup.shipOf(0).pilot;
    std::vector<Matchup> tries;
    if (pilot.style != PilotStyle::Auto || pilot.foresight != Foresight::Full)
        return tries;
    for (const KeptStyle& style : fixedStyles)
        tries.push_back(withFirstKeeping(style, matchup));
    if (matchup.keptStyles()[1] || matchup.shipOf(1).pilot.style != PilotStyle::Auto)
        for (const Tendency tendency : tendenciesToTry)
            tries.push_back(withFirstKeeping({.style = PilotStyle::Auto, .tendency = tendency}, matchup));
    return tries;
}

/// With the first side's kept style nearer and farther, if it goes by a range.
std::vector<Matchup> withOtherRanges(const Matchup& matchup)
{
    const KeptStyle kept = firstStyleOf(matchup);
    std::vector<Matchup> tries;
    for (const double range : {kept.range - rangeStep, kept.range + rangeStep})
        if (kept.style != PilotStyle::Auto && kept.style != PilotStyle::Hold && range > 0 && range < 1)
            tries.push_back(withFirstKeeping({kept.style, range}, matchup));
    return tries;
}

/// With the second side's best answer to the first's style, or with no style for it if it has none.
Matchup withAnswer(const Matchup& matchup, Racer& racer)
{
    const Matchup turned = matchup.withKeptStyles({matchup.keptStyles()[0], {}}).reversed();
    return racer.race(turned, withEachStyle(turned)).value_or(turned).reversed();
}

/// The `answered` style if it does better than `present`. The duels that show this may also show that the
/// answer was chosen by luck, so the second side then chooses again.
std::optional<Matchup> ifStillBetter(Matchup answered, const Matchup& present, Racer& racer)
{
    for (int count = 0; racer.race(present, std::array{answered}); ++count) {
        Matchup again = count < mostAnswersChanged ? withAnswer(answered, racer) : answered;
        if (again.fingerprint() == answered.fingerprint())
            return answered;
        answered = std::move(again);
    }
    return std::nullopt;
}

/// With the style that does best for the first side once the second has answered it, and with that answer.
/// None if looking ahead does as well.
std::optional<Matchup> withAnsweredStyle(const Matchup& plain, Racer& racer)
{
    std::optional<Matchup> best;
    std::vector<Matchup> tries = withEachStyle(plain);
    for (int count = 0; count < mostStylesAnswered; ++count) {
        const std::optional<Matchup> better = racer.race(best.value_or(plain), tries);
        if (!better)
            break;
        Matchup tried = withAnswer(*better, racer);
        if (const std::optional<Matchup> moved = racer.race(tried, withOtherRanges(tried)))
            tried = racer.race(tried, std::array{withAnswer(*moved, racer)}).value_or(tried);
        if (!tried.keptStyles()[1])
            return tried;
        if (std::optional<Matchup> gain = ifStillBetter(tried, best.value_or(plain), racer))
            best = std::move(gain);
        std::erase_if(tries, [answered = firstStyleOf(tried)](const Matchup& each) {
            return firstStyleOf(each).style == answered.style &&
                   firstStyleOf(each).tendency == answered.tendency;
        });
    }
    return best;
}

} // namespace

Matchup afterPractice(const Matchup& matchup, DuelCache& cache, const JobContext& job, double tolerance)
{
    // What the first side flies is known to the second, so the two always practise in the same order.
    const Matchup unstyled = matchup.withKeptStyles({}).withSeed(Random(0, Random::Stream::Practice).state());
    const Matchup plain = unstyled.isReversed() ? unstyled.reversed() : unstyled;
    // Twins would each copy what the other found.
    if (!plain.isOneAgainstOne() || plain.isMirrored() || plain.timeLimit() == 0)
        return matchup.withKeptStyles({});
    Racer racer(tolerance, cache, job);
    const std::optional<Matchup> firsts = withAnsweredStyle(plain, racer);
    const std::optional<Matchup> seconds = withAnsweredStyle(plain.reversed(), racer);
    // Only luck lets both seem to gain, since each could answer with the other's style.
    if (firsts.has_value() == seconds.has_value())
        return matchup.withKeptStyles({});
    const Matchup kept = firsts ? *firsts : seconds->reversed();
    return matchup.withKeptStyles((unstyled.isReversed() ? kept.reversed() : kept).keptStyles());
}

std::optional<Matchup> withPracticeOf(const std::optional<Matchup>& original,
                                      const std::optional<Matchup>& changed, DuelCache& cache,
                                      const JobContext& job)
{
    return original && changed ? changed->withKeptStyles(afterPractice(*original, cache, job).keptStyles())
                               : changed;
}

} // namespace driftlab
