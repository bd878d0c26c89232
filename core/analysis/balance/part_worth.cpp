#include "analysis/balance/part_worth.h"

#include "analysis/duels/practice.h"

namespace driftlab {
namespace {

PartWorth weighPart(Parameters preset, std::uint32_t ship, std::uint32_t part, const DuelTerms& terms,
                    DuelCache& cache, const JobContext& job)
{
    const auto twin = static_cast<std::uint32_t>(preset.ships.size());
    preset.ships.push_back(preset.ships[ship]);
    ShipDefinition& other = preset.ships.back();
    const auto fitted = std::ranges::find(other.parts, part);
    const bool isFitted = fitted != other.parts.end();
    if (isFitted)
        other.parts.erase(fitted);
    else
        other.parts.push_back(part);

    const auto [with, without] = isFitted ? std::pair(ship, twin) : std::pair(twin, ship);
    const bool onAuto = terms.pilots == Pilots::Best;
    const DuelSides sides{{{with, 1, onAuto, terms.skill}, {without, 1, onAuto, terms.skill}}};
    const Matchup matchup = afterPractice({preset, sides, terms.seed}, cache, job);
    return {ship,
            part,
            isFitted,
            costOf(preset, preset.ships[without]),
            costOf(preset, preset.ships[with]),
            edgeOf(matchup, scoreWithin(matchup, terms.margin, cache, job), terms.margin, cache, job)};
}

/// Higher for a better buy.
double rankOfPart(const PartWorth& worth)
{
    if (!worth.edge)
        return -infinity;
    if (const std::optional<double> gain = worth.gainForPrice())
        return *gain;
    return worth.bargain() == PartWorth::Bargain::Good ? infinity : 0;
}

} // namespace

std::optional<double> PartWorth::gainForPrice() const
{
    return edge && price() > 0 ? std::optional((edge->value - 1) / (costFactor() - 1)) : std::nullopt;
}

PartWorth::Bargain PartWorth::bargain() const
{
    if (!edge)
        return Bargain::Unknown;
    if (edge->interval.contains(costFactor()))
        return Bargain::Fair;
    return edge->value > costFactor() ? Bargain::Good : Bargain::Poor;
}

std::vector<std::uint32_t> partsIn(const Parameters& preset)
{
    std::vector<bool> isPart;
    isPart.reserve(preset.effects.size());
    for (const EffectDefinition& effect : preset.effects)
        isPart.push_back(effect.effect == EffectParameters());
    for (const WeaponDefinition& weapon : preset.weapons)
        if (weapon.onHit)
            isPart[*weapon.onHit] = false;
    for (const ShipDefinition& ship : preset.ships)
        for (const Mount& mount : ship.mounts)
            if (mount.effect)
                isPart[*mount.effect] = false;
    for (const ShipDefinition& ship : preset.ships)
        for (const std::uint32_t part : ship.parts)
            isPart[part] = true;

    std::vector<std::uint32_t> parts;
    for (std::uint32_t effect = 0; effect < isPart.size(); ++effect)
        if (isPart[effect])
            parts.push_back(effect);
    return parts;
}

PartWorths weighParts(const Lineup& lineup, const DuelTerms& terms, DuelCache& cache, const JobContext& job,
                      const std::function<void(PartWorths)>& showSoFar)
{
    const std::vector<std::uint32_t> parts = partsIn(*lineup.preset);
    PartWorths worths;
    for (const std::uint32_t ship : lineup.ships) {
        for (const std::uint32_t part : parts) {
            const PartWorth worth = weighPart(*lineup.preset, ship, part, terms, cache, job.quietly());
            worths.insert(std::ranges::upper_bound(worths, rankOfPart(worth), std::greater(), rankOfPart),
                          worth);
            job.report(static_cast<double>(worths.size()) /
                       static_cast<double>(lineup.size() * parts.size()));
            if (showSoFar)
                showSoFar(worths);
        }
    }
    return worths;
}

} // namespace driftlab
