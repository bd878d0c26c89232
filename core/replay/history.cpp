#include "replay/history.h"

namespace driftlab {
namespace {

constexpr std::size_t fewestSamples = 16; ///< however small the budget

template <typename Predicate>
Strength strengthOf(const World& world, Predicate counts)
{
    Strength sum;
    for (const Ship& ship : world.ships) {
        if (counts(ship)) {
            sum.hull += static_cast<float>(world.healthOf(ship.body));
            sum.shield += static_cast<float>(world.shieldOf(ship));
        }
    }
    return sum;
}

template <typename Items, typename TimeOf>
auto within(const Items& items, Range times, TimeOf timeOf)
{
    return std::pair(std::ranges::lower_bound(items, times.low - timeTolerance, {}, timeOf),
                     std::ranges::upper_bound(items, times.high + timeTolerance, {}, timeOf));
}

} // namespace

std::uint32_t shipDeaths(const World& world)
{
    std::uint32_t deaths = 0;
    for (const Ship& ship : world.ships)
        if (!ship.isLaunched())
            deaths += world.lives[ship.body].generation - (world.isAlive(ship) ? 1 : 0);
    return deaths;
}

void History::add(const Snapshot& snapshot, const PollingCost& cost, std::size_t budget)
{
    const World& world = snapshot.world();
    const Ship& own = world.ships[ownShip];
    const ShipParameters& limits = world.definitionOf(own).ship;
    const Totals totals = world.totals();
    m_samples.push_back(
        {.time = world.clock.now(),
         .position = own.motion.position,
         .velocity = world.isAlive(own) ? own.motion.velocity : Vec2(0.0),
         .speedLimit = limits.limitSpeed ? limits.maxSpeed : infinity,
         .cost = cost,
         .own = strengthOf(world, [](const Ship& ship) { return ship.number == ownShip; }),
         .enemies =
             strengthOf(world, [](const Ship& ship) { return ship.team != homeTeam && !ship.isLaunched(); }),
         .damageDealt = static_cast<float>(totals.damage),
         .struckAt = static_cast<float>(own.struckAt),
         .hits = static_cast<std::uint32_t>(totals.hits),
         .locks = static_cast<std::uint32_t>(totals.locks),
         .retunes = static_cast<std::uint32_t>(world.retunes),
         .deaths = shipDeaths(world)});
    if (m_samples.size() == 2)
        m_samples.front().cost = cost; // it has none of its own, and a zero would show as a dip
    if (m_samples.size() > std::max(budget / 4 * 3 / sizeof(Sample), fewestSamples))
        thinOlderHalf();

    if (m_samples.size() > 1) // the first sample's tick belongs to another history
        std::ranges::copy(snapshot.analyser.outcomes(), std::back_inserter(m_shotOutcomes));
    while (m_shotOutcomes.size() > budget / 4 / sizeof(ShotOutcome))
        m_shotOutcomes.pop_front();
}

void History::thinOlderHalf()
{
    const std::size_t kept = m_samples.size() / 4;
    for (std::size_t at = 1; at < kept; ++at)
        m_samples[at] = m_samples[2 * at];
    const auto gap = m_samples.begin() + static_cast<std::ptrdiff_t>(kept);
    m_samples.erase(gap, gap + static_cast<std::ptrdiff_t>(kept));
}

const Sample& History::sampleAt(double time) const
{
    const auto next = std::ranges::upper_bound(m_samples, time + timeTolerance, {}, &Sample::time);
    return next == m_samples.begin() ? *next : *std::prev(next);
}

Samples History::samplesIn(Range times, std::size_t most) const
{
    const auto [first, last] = within(m_samples, times, &Sample::time);
    const auto count = static_cast<std::size_t>(std::max<std::ptrdiff_t>(last - first, 0));
    if (count <= most)
        return count == 0 ? Samples() : Samples(first, last);

    const auto stride = static_cast<std::ptrdiff_t>(count / most + 1);
    const auto costOf = [](const Sample& sample) { return sample.cost.microseconds; };
    Samples samples{*first};
    for (auto group = first + 1; group != last - 1;) {
        // Groups are fixed in the flight, so that a curve does not shimmer as it scrolls.
        const auto next = group + std::min(stride - (group - m_samples.begin()) % stride, last - 1 - group);
        samples.push_back(*std::ranges::max_element(group, next, {}, costOf));
        group = next;
    }
    samples.push_back(*(last - 1));
    return samples;
}

std::vector<ShotOutcome> History::outcomesIn(Range times, double around, std::size_t most) const
{
    const auto [first, last] = within(m_shotOutcomes, times, &ShotOutcome::endedAt);
    const auto count = std::min(static_cast<std::ptrdiff_t>(most), last - first);
    const auto middle = std::ranges::lower_bound(first, last, around, {}, &ShotOutcome::endedAt);
    const auto start =
        first + std::clamp<std::ptrdiff_t>(middle - first - count / 2, 0, last - first - count);
    return {start, start + count};
}

void History::eraseAfter(double time)
{
    while (m_samples.size() > 1 && !atOrBefore(m_samples.back().time, time))
        m_samples.pop_back();
    while (!m_shotOutcomes.empty() && !atOrBefore(m_shotOutcomes.back().endedAt, time))
        m_shotOutcomes.pop_back();
}

void History::append(const History& later)
{
    m_samples.insert(m_samples.end(), later.m_samples.begin() + 1, later.m_samples.end());
    m_shotOutcomes.insert(m_shotOutcomes.end(), later.m_shotOutcomes.begin(), later.m_shotOutcomes.end());
}

} // namespace driftlab
