#include "analysis/search/root_finder.h"

#include <array>
#include <limits>
#include <numbers>
#include <ranges>
#include <utility>

namespace driftlab {

RootFinder::RootFinder(NoisyFunction function, RootSearch search)
    : m_function(std::move(function)), m_search(std::move(search))
{
    m_steps = {sampleAt(m_search.start)};
}

RootFinder::Sample RootFinder::sampleAt(double at)
{
    if (const auto known = m_samples.find(at); known != m_samples.end())
        return known->second;

    const auto isEnough = [this](const Estimate& estimate) {
        return estimate.margin() <= m_search.margin || isSurelyOff(estimate);
    };
    Sample sample{.at = at, .error = std::numeric_limits<double>::infinity()};
    if (const std::optional<Estimate> estimate = m_function(at, isEnough)) {
        const double excess = estimate->value - m_search.target.clamp(estimate->value);
        sample = {at, excess < 0 ? Side::Below : Side::Above, std::abs(excess), isSurelyOff(*estimate)};
        if (excess == 0)
            sample.side = Side::Within;
    }
    if (m_samples.empty() || isBetter(sample))
        m_best = sample;
    return m_samples[at] = sample;
}

/// A function that asks after every few samples has many chances to be unlucky, so its 95% interval must
/// clear the target with room to spare.
bool RootFinder::isSurelyOff(const Estimate& estimate) const
{
    constexpr double caution = 1.25;
    return std::abs(estimate.value - m_search.target.clamp(estimate.value)) > caution * estimate.margin();
}

bool RootFinder::isBetter(const Sample& sample) const
{
    if (m_best.side == Side::Within && sample.side == Side::Within)
        return std::abs(sample.at - m_search.start) < std::abs(m_best.at - m_search.start);
    return sample.error < m_best.error * (1 - 1e-9); // rounding alone is no reason to move
}

bool RootFinder::hasCrossed() const
{
    const auto has = [this](Side side) {
        return std::ranges::count(m_samples | std::views::values, side, &Sample::side) > 0;
    };
    return has(Side::Below) && has(Side::Above);
}

bool RootFinder::isDone() const
{
    return m_search.seek != RootSearch::Seek::Edges &&
           (hasRoot() || (m_search.seek == RootSearch::Seek::Crossing && hasCrossed()));
}

double RootFinder::snapped(double at, double slack) const
{
    return m_search.snap ? m_search.snap(at, slack) : at;
}

void RootFinder::walk(std::span<const double> above, std::span<const double> below)
{
    for (std::size_t step = 0; step < std::max(above.size(), below.size()); ++step) {
        if (step < above.size() && !isDone()) {
            m_steps.push_back(sampleAt(snapped(above[step], 0)));
            narrow(m_steps[m_steps.size() - 2], m_steps.back());
        }
        if (step < below.size() && !isDone()) {
            m_steps.insert(m_steps.begin(), sampleAt(snapped(below[step], 0)));
            narrow(m_steps[1], m_steps.front());
        }
    }
}

bool RootFinder::needsNarrowing(const Sample& near, const Sample& far) const
{
    if (near.side == far.side ||
        std::abs(far.at - near.at) <= m_search.resolution + m_search.relativeResolution * std::abs(far.at))
        return false;
    // An exact function may stay on the target, as a closed dead zone does. It is followed back to where it
    // got there.
    const bool mayBePlateau = far.side == Side::Within && m_search.margin == 0;
    return m_search.seek == RootSearch::Seek::Edges || mayBePlateau || m_best.error > m_search.precision;
}

/// Closes in on each change of side, the one by `near` first. The edge of a stretch with no value counts,
/// because a function often runs off to infinity there, and passes the target on the way.
void RootFinder::narrow(const Sample& near, const Sample& far, int step)
{
    if (step == m_search.mostSteps || !needsNarrowing(near, far))
        return;
    // False position, kept away from the ends so that a steep or curved function cannot stall it.
    const double rise = near.error + far.error;
    const bool interpolates =
        m_search.seek != RootSearch::Seek::Edges && near.error > 0 && far.error > 0 && std::isfinite(rise);
    const double share = interpolates ? std::clamp(near.error / rise, 0.25, 0.75) : 0.5;
    const double at = snapped(std::lerp(near.at, far.at, share), std::abs(far.at - near.at) / 8);
    if (at <= std::min(near.at, far.at) || at >= std::max(near.at, far.at))
        return;
    const Sample middle = sampleAt(at);
    narrow(near, middle, step + 1);
    narrow(middle, far, step + 1);
}

void RootFinder::searchTurningPoints(int steps)
{
    std::vector<std::array<Sample, 3>> dips;
    for (std::size_t at = 0; at < m_steps.size(); ++at) {
        const std::array dip{m_steps[at - (at > 0 ? 1 : 0)], m_steps[at],
                             m_steps[std::min(at + 1, m_steps.size() - 1)]};
        const auto [least, most] = std::minmax(dip[0].error, dip[2].error);
        if (dip[1].error <= least && dip[1].error < most - m_search.precision)
            dips.push_back(dip);
    }
    std::ranges::stable_sort(dips, {},
                             [this](const auto& dip) { return std::abs(dip[1].at - m_search.start); });
    constexpr std::size_t mostDips = 4; // a noisy function has many
    for (const auto& [low, middle, high] : std::span(dips).first(std::min(dips.size(), mostDips)))
        descend(low, middle, high, steps);
}

/// Golden-section search for the least error, which narrows as soon as the side changes.
void RootFinder::descend(Sample low, Sample middle, Sample high, int steps)
{
    constexpr double golden = 2 - std::numbers::phi;
    for (int step = 0; step < steps && !isDone(); ++step) {
        const bool goesUp = high.at - middle.at > middle.at - low.at;
        const Sample next = sampleAt(snapped(std::lerp(middle.at, (goesUp ? high : low).at, golden), 0));
        if (next.side != middle.side)
            narrow(m_search.start < next.at ? low : high, next);
        if (next.error < middle.error)
            (goesUp ? low : high) = std::exchange(middle, next);
        else
            (goesUp ? high : low) = next;
    }
}

void RootFinder::halveSteps(Range span)
{
    const double negligible = span.high / 1000; // steps by factors crowd together near 0
    for (std::size_t at = 1; at < m_steps.size() && !isDone(); ++at) {
        const Sample low = m_steps[at - 1];
        const Sample high = m_steps[at];
        if (high.at <= span.low || low.at >= span.high || std::abs(high.at) < negligible)
            continue;
        const Sample middle = sampleAt(snapped((low.at + high.at) / 2, 0));
        m_steps.insert(m_steps.begin() + static_cast<std::ptrdiff_t>(at++), middle);
        if (low.side == high.side)
            narrow(m_search.start < middle.at ? low : high, middle);
    }
}

std::vector<Range> RootFinder::stretchesWithin() const
{
    std::vector<Range> stretches;
    Side before = Side::NoValue;
    for (const auto& [at, sample] : m_samples) {
        if (sample.side == Side::Within && before == Side::Within)
            stretches.back().high = at;
        else if (sample.side == Side::Within)
            stretches.push_back({at, at});
        before = sample.side;
    }
    return stretches;
}

std::vector<double> ladder(double start, double end, double smallest)
{
    std::vector<double> rungs;
    if (end < 0 || start < 0) { // an angle or a place on the hull, for which factors mean nothing
        constexpr int steps = 16;
        for (int step = 1; step < steps && end != start; ++step)
            rungs.push_back(std::lerp(start, end, static_cast<double>(step) / steps));
    } else if (end > start) {
        for (double rung = std::max(2 * start, smallest); rung < end; rung *= 2)
            rungs.push_back(rung);
    } else {
        for (double rung = start / 2; rung > std::max(end, smallest); rung /= 2)
            rungs.push_back(rung);
    }
    if (end != start)
        rungs.push_back(end);
    return rungs;
}

} // namespace driftlab
