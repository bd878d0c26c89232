#include "analysis/goals/band.h"

#include "analysis/search/root_finder.h"

namespace driftlab {
namespace {

/// The search goes by shares of the knob's scale.
Band bandOfOne(Parameters preset, const Key& knob, Scale scale, const Criterion& criterion,
               const JobContext& job)
{
    std::vector<std::optional<double>> values;
    const auto measureAt = [&](double share, const IsEnough& /*isEnough*/) {
        knob.set(preset, knob.spec().nearestValid(scale.at(share)));
        const Measurement found = measureFor({&criterion, 1}, preset, job, {knob}).front();
        values.push_back(found.value);
        return found.estimate();
    };
    const bool isCostly = criterion.metric->isSampled();
    RootFinder finder(measureAt, {.seek = RootSearch::Seek::Edges,
                                  .target = criterion.acceptedValues(),
                                  .resolution = isCostly ? 0.02 : 0.0005});
    std::vector<double> shares;
    for (int step = 1, steps = isCostly ? 8 : 16; step <= steps; ++step)
        shares.push_back(static_cast<double>(step) / steps);
    finder.walk(shares, {});

    const auto differs = [first = values.front()](std::optional<double> value) {
        return value && first ? std::abs(*value - *first) > 1e-9 * std::abs(*first) : value != first;
    };
    Band band{.isAffecting = std::ranges::any_of(values, differs)};
    for (const Range stretch : finder.stretchesWithin())
        band.stretches.push_back({scale.at(stretch.low), scale.at(stretch.high)});
    return band;
}

std::vector<Range> overlapOf(std::span<const Range> these, std::span<const Range> those)
{
    std::vector<Range> overlap;
    for (const Range& one : these)
        for (const Range& other : those)
            if (const Range both{std::max(one.low, other.low), std::min(one.high, other.high)};
                both.width() >= 0)
                overlap.push_back(both);
    return overlap;
}

} // namespace

Band bandOf(const Parameters& preset, const Key& knob, Range span, std::span<const Criterion> criteria,
            const JobContext& job)
{
    Band band;
    for (const Criterion& criterion : criteria) {
        if (std::ranges::count(criterion.metric->knobs(preset, criterion.trials.cast), knob) == 0)
            continue;
        const Band own = bandOfOne(preset, knob, knob.spec().scaleOver(span), criterion, job);
        if (own.isAffecting)
            band = band.isAffecting ? Band{true, overlapOf(band.stretches, own.stretches)} : own;
    }
    return band;
}

} // namespace driftlab
