#include "analysis/balance/evening.h"

#include "analysis/search/root_finder.h"
#include "math/rounding.h"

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
                add(Key(row, preset.weapons[mount.weapon].id));
        }
    }
    return knobs;
}

/// Values of two digits that lie ever further from `start`, upward or downward.
std::vector<double> valuesToTry(const ParameterSpec& knob, double start, bool isUp, bool goesFar)
{
    constexpr std::array factors{1.25, 1.6, 2.5, 4.0, 10.0, 30.0, 100.0};
    std::vector<double> values;
    for (const double factor : std::span(factors).first(goesFar ? factors.size() : 4)) {
        // A factor means nothing to a value of 0 or to an angle, so those go by shares of the slider.
        const double step = knob.slider.width() * (factor - 1) / 30;
        const double value = start > 0 ? start * (isUp ? factor : 1 / factor) : start + (isUp ? step : -step);
        values.push_back(roundToDigits(value, 2));
    }
    return values;
}

/// The nearest value of one knob at which the score reaches or passes what is wanted. It has few digits.
std::optional<double> evenValueOf(const Key& knob, const EvenRequest& request, const DuelScore& present,
                                  DuelCache& cache, const JobContext& job)
{
    const double start = knob.get(*request.lineup.preset);
    const DuelTerms terms = request.terms.forSearch();
    const auto scoreAt = [&](double value, const IsEnough& isEnough) {
        if (value == start)
            return Estimate{present.value, present.interval};
        const Lineup changed = request.lineup.with({{{knob, value}}});
        const DuelScore score = scoreUntil(
            changed.matchup(request.pair.first, request.pair.second, terms, cache, job),
            [&isEnough](const DuelScore& soFar) { return isEnough({soFar.value, soFar.interval}); }, cache,
            job);
        return Estimate{score.value, score.interval};
    };
    const auto fewDigits = [&knob](double value, double slack) {
        return knob.spec().nearestValid(roundToDigits(roundWithin(value, slack), 3));
    };
    RootFinder finder(scoreAt, {.seek = RootSearch::Seek::Crossing,
                                .target = {request.wanted, request.wanted},
                                .start = start,
                                .tolerance = terms.margin / 4,
                                .precision = terms.margin / 4,
                                .margin = 0.8 * terms.margin,
                                .mostSteps = 8,
                                .snap = fewDigits});
    const bool isNamed = !request.knobs.empty(); // by the designer, and so worth following further
    finder.walk(valuesToTry(knob.spec(), start, true, isNamed),
                valuesToTry(knob.spec(), start, false, isNamed));
    return finder.hasRoot() || finder.hasCrossed() ? std::optional(finder.best().at) : std::nullopt;
}

/// The other pairs whose duels the change alters, those of this pair's ships first.
std::vector<ShipPair> affectedPairs(const EvenRequest& request, const Key& key)
{
    const Lineup& lineup = request.lineup;
    const Place place = key.placeIn(*lineup.preset).value_or(Place{});
    const auto isChanged = [&](std::size_t ship) {
        if (key.spec().scope() == Scope::Weapon)
            return std::ranges::count(lineup[ship].mounts, place.weapon, &Mount::weapon) > 0;
        return key.spec().scope() == Scope::Rules || lineup.ships[ship] == place.ship;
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

    std::vector<SideEffect>& effects = change.effects.emplace();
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
    const auto scoreOf = [&](const Lineup& lineup) {
        const Matchup matchup =
            lineup.matchup(request.pair.first, request.pair.second, request.terms, cache, job);
        return scoreWithin(matchup, request.terms.margin, cache, job);
    };
    const auto errorOf = [&request](const DuelScore& score) {
        return std::abs(score.value - request.wanted);
    };

    Evening evening{.before = scoreOf(request.lineup)};
    evening.isThereAlready = evening.before.interval.contains(request.wanted);
    if (evening.isThereAlready)
        return evening;

    const auto reached = [&](double progress) {
        job.report(progress);
        if (show)
            show(evening);
    };
    const std::vector<Key> knobs = request.knobs.empty() ? usualKnobs(request) : request.knobs;
    for (double done = 0; const Key& knob : knobs) {
        const double before = knob.get(*request.lineup.preset);
        if (const double after =
                evenValueOf(knob, request, evening.before, cache, job.quietly()).value_or(before);
            after != before) {
            // A score may leap past what is wanted, as where one hit less kills.
            const DuelScore score = scoreOf(request.lineup.with({{{knob, after}}}));
            if (errorOf(score) <= 1.4 * request.terms.margin)
                evening.changes.push_back({knob, before, after, score});
            std::ranges::stable_sort(evening.changes, {}, &EvenChange::factor);
        }
        reached(0.6 * ++done / static_cast<double>(knobs.size()));
    }
    for (double done = 0; EvenChange & change : evening.changes) {
        measureEffects(change, request, cache, job.quietly());
        reached(0.6 + 0.4 * ++done / static_cast<double>(evening.changes.size()));
    }
    return evening;
}

} // namespace driftlab
