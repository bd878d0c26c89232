#include "analysis/duels/matrix.h"

#include "analysis/duels/practice.h"
#include "model/editing/built_ins.h"
#include "model/editing/dependencies.h"

#include <numeric>

namespace driftlab {

std::optional<Matchup> matchupOf(const Parameters& preset, std::array<std::uint32_t, 2> ships,
                                 const DuelTerms& terms)
{
    const std::optional counts = terms.atEqualCost ? countsAtEqualCost(costOf(preset, preset.ships[ships[0]]),
                                                                       costOf(preset, preset.ships[ships[1]]))
                                                   : std::array{1, 1};
    if (!counts)
        return std::nullopt;
    const bool onAuto = terms.pilots == Pilots::Best;
    return Matchup(
        preset,
        {{{ships[0], (*counts)[0], onAuto, terms.skill}, {ships[1], (*counts)[1], onAuto, terms.skill}}},
        terms.seed);
}

std::vector<std::uint32_t> rosterOf(const Parameters& preset, bool withPlayer)
{
    std::vector<bool> isLaunched(preset.ships.size());
    for (const WeaponDefinition& weapon : preset.weapons)
        if (weapon.launchedShip)
            isLaunched[*weapon.launchedShip] = true;

    std::vector<std::uint32_t> ships(preset.ships.size());
    std::iota(ships.begin(), ships.end(), 0);
    const auto leaveOut = [&ships](auto isLeftOut) {
        if (std::ssize(ships) - std::ranges::count_if(ships, isLeftOut) >= 2)
            std::erase_if(ships, isLeftOut);
    };
    leaveOut([&](std::uint32_t ship) { return !withPlayer && preset.ships[ship].id == playerId; });
    leaveOut([&](std::uint32_t ship) { return isLaunched[ship] && preset.ships[ship].id != playerId; });
    return ships;
}

std::vector<std::uint32_t> shownRosterOf(const Parameters& preset, bool withPlayer)
{
    std::vector<std::uint32_t> ships = rosterOf(preset, withPlayer);
    if (!withPlayer && ships.front() == 0 && isUnusedBuiltIn(preset, DefinitionKind::Ship, 0))
        ships.erase(ships.begin());
    return ships;
}

std::vector<std::uint32_t> shipsTagged(const Parameters& preset, const Id& tag)
{
    std::vector<std::uint32_t> ships;
    for (std::uint32_t ship = 0; ship < preset.ships.size(); ++ship)
        if (std::ranges::count(preset.ships[ship].tags, tag) > 0)
            ships.push_back(ship);
    return ships;
}

Lineup Lineup::of(Parameters preset, bool withPlayer)
{
    std::vector<std::uint32_t> ships = rosterOf(preset, withPlayer);
    return {std::make_shared<const Parameters>(std::move(preset)), std::move(ships)};
}

Lineup Lineup::with(std::span<const Setting> settings) const
{
    auto changed = std::make_shared<Parameters>(*preset);
    applySettings(*changed, settings);
    return {changed, ships};
}

std::vector<std::optional<std::size_t>> Lineup::unchangedPlacesIn(const Lineup& other) const
{
    std::vector<std::optional<std::size_t>> places(size());
    if (size() == 0 || other.size() == 0 || preset->rules.world != other.preset->rules.world ||
        preset->obstacles != other.preset->obstacles)
        return places;
    // After an edit of one ship's value, neither of these has to look at each of the others.
    std::map<Id, std::size_t> placeOf;
    for (std::size_t place = 0; place < other.size(); ++place)
        if (place >= size() || !areEqual(other[place].id, (*this)[place].id))
            placeOf[other[place].id] = place;
    const bool isAllGearUnchanged =
        preset->weapons == other.preset->weapons && preset->effects == other.preset->effects &&
        std::ranges::none_of(preset->weapons,
                             [](const auto& weapon) { return weapon.launchedShip.has_value(); });

    for (std::size_t place = 0; place < size(); ++place) {
        const ShipDefinition& ship = (*this)[place];
        const auto moved = placeOf.find(ship.id);
        const std::size_t found = moved != placeOf.end() ? moved->second : place;
        if (found < other.size() && areEqual(other[found], ship) &&
            (isAllGearUnchanged || Dependencies(*preset, ships[place]).areUnchangedIn(*other.preset)))
            places[place] = found;
    }
    return places;
}

std::vector<ShipPair> allPairs(std::size_t ships)
{
    std::vector<ShipPair> pairs;
    for (std::size_t first = 0; first < ships; ++first)
        for (std::size_t second = first + 1; second < ships; ++second)
            pairs.push_back({first, second});
    return pairs;
}

PairResult PairResult::reversed() const
{
    return {score ? std::optional(score->reversed()) : std::nullopt,
            edge ? std::optional(edge->reversed()) : std::nullopt, edgesSought};
}

std::optional<PairResult> ScoreMatrix::resultOf(ShipPair pair) const
{
    const bool isInOrder = pair.first < pair.second;
    const auto found = m_results.find(isInOrder ? pair : pair.reversed());
    if (found == m_results.end())
        return std::nullopt;
    return isInOrder ? found->second : found->second.reversed();
}

void ScoreMatrix::set(ShipPair pair, const PairResult& result)
{
    if (pair.first < pair.second)
        m_results[pair] = result;
    else
        m_results[pair.reversed()] = result.reversed();
}

std::optional<Estimate> ScoreMatrix::meanScore(std::size_t ship) const
{
    double met = 0;
    double sum = 0;
    Range bounds;
    for (std::size_t other = 0; other < m_size; ++other) {
        const std::optional<PairResult> result = resultOf({ship, other});
        if (!result && other != ship)
            return std::nullopt;
        if (const std::optional<DuelScore> score = result.value_or(PairResult{}).score) {
            ++met;
            sum += score->value;
            bounds = {bounds.low + score->interval.low, bounds.high + score->interval.high};
        }
    }
    return met > 0 ? std::optional(Estimate{sum / met, Range{bounds.low / met, bounds.high / met}})
                   : std::nullopt;
}

std::vector<std::size_t> ScoreMatrix::ranking() const
{
    std::vector<double> strengths;
    strengths.reserve(m_size);
    for (std::size_t ship = 0; ship < m_size; ++ship)
        strengths.push_back(meanScore(ship).value_or(Estimate{-1}).value);
    std::vector<std::size_t> ships(m_size);
    std::iota(ships.begin(), ships.end(), 0);
    std::ranges::stable_sort(ships, std::greater(),
                             [&strengths](std::size_t ship) { return strengths[ship]; });
    return ships;
}

std::optional<Matchups> ScoreMatrix::matchupsOf(std::size_t ship) const
{
    std::vector<std::pair<double, std::size_t>> scores;
    for (std::size_t rival = 0; rival < m_size; ++rival)
        if (const std::optional<DuelScore> score = at(ship, rival))
            scores.emplace_back(score->value, rival);
    if (scores.empty())
        return std::nullopt;
    const auto [worst, best] = std::ranges::minmax(scores);
    return Matchups{best.second, worst.second};
}

PairResult flyPair(const Lineup& lineup, ShipPair pair, const DuelTerms& terms, DuelCache& cache,
                   const JobContext& job, Edges edges)
{
    const std::optional<Matchup> plain = lineup.matchup(pair, terms);
    if (!plain)
        return {.edgesSought = edges};
    const Matchup matchup = afterPractice(*plain, cache, job);
    const DuelScore score = scoreWithin(matchup, terms.margin, cache, job);
    PairResult result{.score = score, .edgesSought = edges};
    if (edges == Edges::Untouchable)
        result.edge = edgeIfUntouchable(matchup, score, cache, job);
    else if (edges == Edges::All)
        result.edge = edgeOf(matchup, score, terms.margin, cache, job);
    return result;
}

ScoreMatrix flyMatrix(const Lineup& lineup, std::span<const ShipPair> pairs, const DuelTerms& terms,
                      DuelCache& cache, const JobContext& job, Edges edges)
{
    std::vector<PairResult> results(pairs.size());
    job.forEachIndex(pairs.size(), [&](std::size_t index) {
        results[index] = flyPair(lineup, pairs[index], terms, cache, job.quietly(), edges);
    });
    ScoreMatrix matrix(lineup.size());
    for (std::size_t index = 0; index < pairs.size(); ++index)
        matrix.set(pairs[index], results[index]);
    return matrix;
}

} // namespace driftlab
