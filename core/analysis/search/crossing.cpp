#include "analysis/search/crossing.h"

#include <ranges>

namespace driftlab {
namespace {

/// Places at one, two, four... times `step` from `start`, and last the bound.
std::vector<double> doublingSteps(double start, double step, double bound)
{
    std::vector<double> places;
    for (double distance = step; distance < std::abs(bound - start); distance *= 2)
        places.push_back(start + std::copysign(distance, bound - start));
    places.push_back(bound);
    return places;
}

/// Where the line between the best sample and a neighbour across the target meets the target.
double interpolatedRoot(const RootFinder& finder)
{
    const RootFinder::Sample& best = finder.best();
    const auto samples = finder.samples() | std::views::values;
    std::optional<double> root;
    for (auto low = samples.begin(), high = std::next(low); high != samples.end(); ++low, ++high) {
        const double rise = (*low).error + (*high).error;
        if ((*low).side == (*high).side || !std::isfinite(rise))
            continue;
        const double at = std::lerp((*low).at, (*high).at, (*low).error / rise);
        if (!root || std::abs(at - best.at) < std::abs(*root - best.at))
            root = at;
    }
    return best.error == 0 ? best.at : root.value_or(best.at);
}

/// A place near the root, on the way to `bound`, where the function is surely on that bound's `side`.
double intervalEnd(RootFinder& finder, const CrossingSearch& search, double root, double bound,
                   RootFinder::Side side)
{
    const auto isClear = [side](const RootFinder::Sample& sample) {
        return sample.isSure && sample.side == side;
    };
    const auto distanceOf = [root](double at) { return std::abs(at - root); };

    std::optional<RootFinder::Sample> outer;
    for (const auto& [at, sample] : finder.samples())
        if (isClear(sample) && (at - root) * (bound - root) > 0 &&
            (!outer || distanceOf(at) < distanceOf(outer->at)))
            outer = sample;
    double inner = root; // the furthest place that was tried and is not clear
    for (const double at : doublingSteps(root, search.firstStep / 2, bound)) {
        if (outer)
            break;
        if (const RootFinder::Sample sample = finder.sampleAt(at); isClear(sample))
            outer = sample;
        else
            inner = at;
    }
    if (!outer)
        return bound;

    // Two margins from the target, a sample is nearly always clear, and costs far less than one at the root.
    constexpr int mostSteps = 4;
    constexpr double worthwhileShare = 0.7; // of the distance so far
    for (int step = 0; step < mostSteps && std::abs(outer->at - inner) > search.resolution; ++step) {
        const double distance = std::max({distanceOf(outer->at) * 2 * search.margin / outer->error,
                                          1.5 * distanceOf(inner), search.resolution / 2});
        if (distance > worthwhileShare * distanceOf(outer->at))
            break;
        const RootFinder::Sample sample = finder.sampleAt(root + std::copysign(distance, bound - root));
        if (isClear(sample))
            outer = sample;
        else
            inner = sample.at;
    }
    return outer->at;
}

} // namespace

Crossing findCrossing(const NoisyFunction& function, const CrossingSearch& search)
{
    using Side = RootFinder::Side;
    const Side lowSide = search.isRising ? Side::Below : Side::Above;
    const Side highSide = search.isRising ? Side::Above : Side::Below;
    RootFinder finder(function, {.seek = RootSearch::Seek::Crossing,
                                 .target = {search.target, search.target},
                                 .start = search.start,
                                 .tolerance = search.margin / 2,
                                 .precision = search.margin,
                                 .margin = search.margin,
                                 .resolution = search.resolution});
    const bool goesUp = finder.best().side == lowSide;
    const double bound = goesUp ? search.bounds.high : search.bounds.low;
    const std::vector<double> steps = doublingSteps(search.start, search.firstStep, bound);
    if (goesUp)
        finder.walk(steps, {});
    else
        finder.walk({}, steps);

    const bool isReached = finder.hasRoot() || finder.hasCrossed();
    if (!isReached && finder.sampleAt(bound).isSure)
        return {bound, {bound, bound}, true};
    const double root = isReached ? interpolatedRoot(finder) : bound;
    const Range interval{intervalEnd(finder, search, root, search.bounds.low, lowSide),
                         intervalEnd(finder, search, root, search.bounds.high, highSide)};
    return {finder.hasCrossed() ? interval.clamp(interpolatedRoot(finder)) : root, interval};
}

std::optional<double> farEdge(double bound, int probes, double precision,
                              const std::function<bool(double)>& holds)
{
    if (bound <= 0)
        return std::nullopt;
    std::vector<double> inward;
    for (int probe = 1; probe < probes; ++probe)
        inward.push_back(bound * std::pow(1 - static_cast<double>(probe) / (probes - 1), 2));
    const auto indicator = [&holds](double at, const IsEnough& /*isEnough*/) {
        return Estimate{holds(at) ? 1.0 : 0.0};
    };
    RootFinder finder(indicator, {.target = {1, 1}, .start = bound, .relativeResolution = precision});
    finder.walk({}, inward);
    return finder.hasRoot() ? std::optional(finder.best().at) : std::nullopt;
}

} // namespace driftlab
