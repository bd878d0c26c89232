#include "analysis/balance/evening.h"

#include "analysis/duels/practice.h"
#include "analysis/search/root_finder.h"
#include "math/rounding.h"
#include "model/editing/dependencies.h"

namespace driftlab {
namespace {

/// What designers reach for, the likeliest to work first.
constexpr std::array usualRows{"ship.hull",       "gun.damage",    "beam.damage",   "missile.damage",
                               "shield.capacity", "energy.regen",  "gun.fire_rate", "missile.interval",
                               "beam.range",      "ship.max_speed"};

constexpr std::size_t mostEffects = 12; ///< pairs that are flown for each change

std::vector<Key> usualKnobs(const EvenRequest& request)
{
    const Parameters& preset = *request.lineup.preset;
    std::vector<Key> knobs;
    const auto add = [&](const Key& key) {
        if (key.hasEffect(preset) && key.get(preset) > 0 && std::ranges::count(knobs, key) == 0)
            knobs.push_back(key);
    };
    for (const char* row : usualRows) {
        for (const std::size_t place : {request.pair.first, request.pair.second}) {
            const ShipDefinition& ship = request.lineup[place];
            add(Key(row, ship.id));
            for (const Mount& mount : ship.mounts)
                add(Key(row, preset.idOf(mount)));
        }
    }
    for (const std::size_t place : {request.pair.first, request.pair.second}) {
        const Dependencies used(preset, request.lineup.ships[place]);
        for (const std::uint32_t effect : used.of(DefinitionKind::Effect))
            for (const Key& key : keysOf(preset.effects[effect]))
                if (!key.spec().key.ends_with("ship.cost"))
                    add(key);
    }
    return knobs;
}

/// The factors to change a knob by, the smallest first. A score near 0 or 100% does not tell a near miss from
/// a hopeless fight, but the edge does: a knob that acts like toughness must change by about that.
std::vector<double> factorsToTry(const std::optional<Edge>& edge, bool goesFar)
{
    std::vector factors{1.25, 1.6, 2.5, 4.0};
    if (edge) {
        const double needed = std::max({edge->value, 1 / edge->value, factors.front()});
        factors = {0.8 * needed, 1.25 * needed, 2 * needed, std::max(4.0, 3 * needed)};
    }
    for (const double far : {10.0, 30.0, 100.0})
        if (goesFar && far > factors.back())
            factors.push_back(far);
    return factors;
}

/// Values of two digits that lie ever further from `start`, upward or downward.
std::vector<double> valuesToTry(const ParameterSpec& knob, double start, bool isUp,
                                std::span<const double> factors)
{
    std::vector<double> values;
    for (const double factor : factors) {
        // A factor means nothing to a value of 0 or to an angle, so those go by shares of the slider.
        const double step = knob.slider.width() * (factor - 1) / 30;
        const double value = start > 0 ? start * (isUp ? factor : 1 / factor) : start + (isUp ? step : -step);
        values.push_back(roundToDigits(value, 2));
    }
    return values;
}

/// The nearest value of one knob at which the score reaches or passes what is wanted. It has few digits. The
/// pilots fly as they learnt to with the value `practisedAt`.
std::optional<double> evenValueOf(const Key& knob, double practisedAt, const EvenRequest& request,
                                  const Evening& present, DuelCache& cache, const JobContext& job)
{
    const double start = knob.get(*request.lineup.preset);
    const DuelTerms terms = request.terms.forSearch();
    const auto matchupAt = [&](double value) {
        return request.lineup.with({{{knob, value}}}).matchup(request.pair, terms);
    };
    const auto scoreAt = [&](double value, const IsEnough& isEnough) -> std::optional<Estimate> {
        const auto isKnown = [&isEnough](const DuelScore& soFar) {
            return isEnough({soFar.value, soFar.interval});
        };
        std::optional<DuelScore> score = present.before;
        if (value != start) {
            const std::optional<Matchup> matchup =
                withPracticeOf(matchupAt(practisedAt), matchupAt(value), cache, job);
            score = matchup ? std::optional(scoreUntil(*matchup, isKnown, cache, job)) : std::nullopt;
        }
        return score && !score->isStalemate() ? std::optional(Estimate{score->value, score->interval})
                                              : std::nullopt;
    };
    const auto fewDigits = [&knob](double value, double slack) {
        return knob.spec().nearestValid(roundToDigits(roundWithin(value, slack), 3));
    };
    RootFinder finder(scoreAt, {.seek = RootSearch::Seek::Crossing,
                                .target = {request.wanted, request.wanted},
                                .start = start,
                                .tolerance = terms.margin / 2,
                                .precision = terms.margin / 2,
                                .margin = 0.8 * terms.margin,
                                .mostSteps = 8,
                                .snap = fewDigits});
    const bool isNamed = !request.knobs.empty(); // by the designer, and so worth following further
    const std::vector<double> factors = factorsToTry(present.edge, isNamed);
    finder.walk(valuesToTry(knob.spec(), start, true, factors),
                valuesToTry(knob.spec(), start, false, factors));
    return finder.hasRoot() || finder.hasCrossed() ? std::optional(finder.best().at) : std::nullopt;
}

/// A score may leap past what is wanted, as where one hit less kills. It may also miss because the pilots
/// learn other styles with the new value, and then a second search starts from those.
std::optional<EvenChange> evenChangeOf(const Key& knob, const EvenRequest& request, const Evening& present,
                                       DuelCache& cache, const JobContext& job)
{
    constexpr int searches = 2;
    const double before = knob.get(*request.lineup.preset);
    double after = before;
    for (int search = 0; search < searches; ++search) {
        after = evenValueOf(knob, after, request, present, cache, job).value_or(before);
        if (after == before)
            break;
        const std::optional<DuelScore> score =
            flyPair(request.lineup.with({{{knob, after}}}), request.pair, request.terms, cache, job).score;
        if (score && !score->isStalemate() &&
            std::abs(score->value - request.wanted) <= 1.4 * request.terms.margin)
            return EvenChange{knob, before, after, *score};
    }
    return std::nullopt;
}

/// The other pairs whose duels the change alters, those of this pair's ships first.
std::vector<ShipPair> affectedPairs(const EvenRequest& request, const Key& key)
{
    const Lineup& lineup = request.lineup;
    const auto isChanged = [&](std::size_t ship) {
        return Dependencies(*lineup.preset, lineup.ships[ship]).includes(key);
    };
    const auto isOwn = [&request](std::size_t ship) {
        return ship == request.pair.first || ship == request.pair.second;
    };

    std::vector<ShipPair> pairs;
    for (const auto [first, second] : allPairs(lineup.size()))
        if ((isChanged(first) || isChanged(second)) && !(isOwn(first) && isOwn(second)))
            pairs.push_back(isChanged(first) ? ShipPair{first, second} : ShipPair{second, first});
    std::ranges::stable_partition(pairs, [&](ShipPair pair) { return isOwn(pair.first); });
    return pairs;
}

void measureEffects(EvenChange& change, const EvenRequest& request, DuelCache& cache, const JobContext& job)
{
    std::vector<ShipPair> pairs = affectedPairs(request, change.key);
    change.pairsAffected = pairs.size();
    pairs.resize(std::min(pairs.size(), mostEffects));
    const ScoreMatrix before = flyMatrix(request.lineup, pairs, request.terms, cache, job);
    const ScoreMatrix after =
        flyMatrix(request.lineup.with({{{change.key, change.after}}}), pairs, request.terms, cache, job);

    std::vector<SideEffect>& effects = change.effects;
    for (const ShipPair pair : pairs)
        effects.push_back({pair, before.at(pair.first, pair.second).value_or(DuelScore{}),
                           after.at(pair.first, pair.second).value_or(DuelScore{})});
    std::ranges::stable_sort(effects, std::greater(), [](const SideEffect& each) {
        return std::abs(each.after.value - each.before.value);
    });
}

} // namespace

double EvenChange::factor() const
{
    return before * after > 0 ? std::max(after / before, before / after) : infinity;
}

Evening evenOut(const EvenRequest& request, DuelCache& cache, const JobContext& job,
                const std::function<void(const Evening&)>& show)
{
    constexpr double flatBeyond = 0.45; // from a half
    constexpr double roughMargin = 0.12;

    Evening evening{.before =
                        flyPair(request.lineup, request.pair, request.terms, cache, job.quietly()).score};
    if (!evening.before)
        return evening;
    evening.isThereAlready =
        !evening.before->isStalemate() && evening.before->interval.contains(request.wanted);
    if (evening.isThereAlready)
        return evening;
    if (std::abs(evening.before->value - 0.5) > flatBeyond)
        evening.edge = flyPair(request.lineup, request.pair, request.terms.within(roughMargin), cache,
                               job.quietly(), Edges::All)
                           .edge;

    const std::vector<Key> knobs = request.knobs.empty() ? usualKnobs(request) : request.knobs;
    for (double done = 0; const Key& knob : knobs) {
        if (const std::optional<EvenChange> change =
                evenChangeOf(knob, request, evening, cache, job.quietly())) {
            measureEffects(evening.changes.emplace_back(*change), request, cache, job.quietly());
            std::ranges::stable_sort(evening.changes, {}, &EvenChange::factor);
            if (show)
                show(evening);
        }
        job.report(++done / static_cast<double>(knobs.size()));
    }
    return evening;
}

} // namespace driftlab
