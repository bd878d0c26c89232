#include "analysis/balance/evening.h"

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

/// Looks for the nearest value of one knob that gives the score. It tries only values with few digits.
class KnobSearch {
public:
    KnobSearch(const EvenRequest& request, Key knob, const DuelScore& start, DuelCache& cache,
               const JobContext& job)
        : m_request(&request),
          m_knob(std::move(knob)),
          m_start{m_knob.get(*request.lineup.preset), start.value - request.wanted},
          m_cache(&cache),
          m_job(job.quietly())
    {
    }

    std::optional<double> run()
    {
        // A knob that the designer has named is worth following further.
        constexpr std::array factors{1.25, 1.6, 2.5, 4.0, 10.0, 30.0, 100.0};
        std::array reached{m_start, m_start};
        for (const double factor : std::span(factors).first(m_request->knobs.empty() ? 4 : factors.size())) {
            for (std::size_t way = 0; way < 2; ++way) {
                const double value = rung(factor, way == 0);
                if (value == reached[way].value)
                    continue;
                const Sample next = sampleAt(value);
                if (isNearEnough(next) || isPast(next))
                    return closeIn(reached[way], next);
                reached[way] = next;
            }
        }
        return std::nullopt;
    }

private:
    struct Sample {
        double value;
        double error; ///< the score, less what is wanted
    };

    bool isNearEnough(Sample sample) const { return std::abs(sample.error) <= m_request->terms.margin / 4; }
    bool isPast(Sample sample) const { return sample.error * m_start.error < 0; }

    double rung(double factor, bool isUp) const
    {
        // A factor means nothing to a value of 0 or to an angle, so those go by shares of the slider.
        const double step = m_knob.spec().slider.width() * (factor - 1) / 30;
        const double value = m_start.value > 0 ? m_start.value * (isUp ? factor : 1 / factor)
                                               : m_start.value + (isUp ? step : -step);
        return m_knob.spec().nearestValid(roundToDigits(value, 2));
    }

    /// It flies only as long as it takes to tell on which side of the wanted score the value lies.
    Sample sampleAt(double value) const
    {
        const DuelTerms terms = m_request->terms.forSearch();
        const double wanted = m_request->wanted;
        const auto isEnough = [&](const DuelScore& score) {
            return score.margin() <= 0.8 * terms.margin ||
                   std::abs(score.value - wanted) > 1.25 * score.margin();
        };
        const Lineup changed = m_request->lineup.with({{{m_knob, value}}});
        const Matchup matchup =
            changed.matchup(m_request->pair.first, m_request->pair.second, terms, *m_cache, m_job);
        return {value, scoreUntil(matchup, isEnough, *m_cache, m_job).value - wanted};
    }

    double closeIn(Sample near, Sample far) const
    {
        constexpr int mostSteps = 8;
        const auto nearer = [&] { return std::abs(near.error) < std::abs(far.error) ? near : far; };
        for (int step = 0; step < mostSteps && !isNearEnough(nearer()); ++step) {
            const double share = std::clamp(near.error / (near.error - far.error), 0.25, 0.75);
            const double between =
                roundWithin(std::lerp(near.value, far.value, share), std::abs(far.value - near.value) / 8);
            const double value = m_knob.spec().nearestValid(roundToDigits(between, 3));
            if (value == near.value || value == far.value)
                break;
            const Sample middle = sampleAt(value);
            (isPast(middle) ? far : near) = middle;
        }
        return nearer().value;
    }

    const EvenRequest* m_request;
    Key m_knob;
    Sample m_start;
    DuelCache* m_cache;
    JobContext m_job;
};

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
        if (const double after = KnobSearch(request, knob, evening.before, cache, job).run().value_or(before);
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
