#include "analysis/fit/recording.h"

#include "math/range.h"

#include <algorithm>
#include <cmath>

namespace driftlab::fitting {
namespace {

constexpr double longestFrame = 0.25; ///< s; a longer step is a pause, or a time without a ship

/// Takes the times at their word, as is right for a game that moves by each frame's own length.
std::vector<Step> stampedSteps(std::span<const TraceRow> rows)
{
    std::vector<Step> steps{{.isSkipped = true}};
    for (std::size_t row = 1; row < rows.size(); ++row) {
        const double seconds = rows[row].time - rows[row - 1].time;
        steps.push_back({.dt = seconds, .isSkipped = seconds > longestFrame});
    }
    return steps;
}

/// Hz. A rate that is nearly whole is taken to be so.
double meanRateOf(std::span<const Step> steps)
{
    double ticks = 0;
    double seconds = 0;
    for (const Step& step : steps) {
        ticks += step.isSkipped ? 0 : step.ticks;
        seconds += step.isSkipped ? 0 : step.seconds();
    }
    const double rate = seconds > 0 ? ticks / seconds : 1 / longestFrame;
    return std::abs(rate - std::round(rate)) < 2e-3 * rate ? std::round(rate) : rate;
}

/// The same steps as whole numbers of the usual one. Nothing if too many are not near that.
std::optional<std::vector<Step>> inWholeTicks(std::vector<Step> steps)
{
    std::vector<double> lengths;
    std::ranges::transform(steps, std::back_inserter(lengths), &Step::dt);
    const double usual = quantileOf(lengths, 0.5);
    if (usual <= 0)
        return std::nullopt;
    std::size_t uneven = 0;
    for (Step& step : steps) {
        if (step.isSkipped)
            continue;
        const double ticks = std::clamp(std::round(step.dt / usual), 1.0, 64.0);
        uneven += std::abs(step.dt / usual - ticks) > 0.2 ? 1 : 0;
        step = {static_cast<int>(ticks), step.dt / ticks};
    }
    return 20 * uneven <= steps.size() ? std::optional(steps) : std::nullopt;
}

/// For a game with a fixed tick, whose times are rounded or were read from a wall clock.
std::vector<Step> evened(std::vector<Step> steps)
{
    const double dt = 1 / meanRateOf(steps);
    for (Step& step : steps)
        step.dt = dt;
    return steps;
}

/// How far each row lies from the steady way between its neighbours, while the ship moves.
std::vector<Vec2> bendsOf(std::span<const TraceRow> rows, std::span<const Step> steps)
{
    std::vector<Vec2> bends;
    for (std::size_t row = 1; row + 1 < rows.size(); ++row) {
        const double seconds = steps[row].seconds() + steps[row + 1].seconds();
        const Vec2 from = rows[row - 1].position;
        const Vec2 to = rows[row + 1].position;
        if (from != to && seconds > 0)
            bends.push_back(rows[row].position - glm::mix(from, to, steps[row].seconds() / seconds));
    }
    return bends;
}

double roughnessOf(std::span<const TraceRow> rows, std::span<const Step> steps)
{
    std::vector<double> lengths;
    for (const Vec2 bend : bendsOf(rows, steps))
        lengths.push_back(glm::length(bend));
    return quantileOf(lengths, 0.75);
}

/// Thrust bends neighbouring rows alike, so it drops out of their difference.
double noiseOf(std::span<const Vec2> bends)
{
    constexpr double medianChange = 2.63; // of a bend, under normal noise of 1 in each coordinate
    std::vector<double> changes;
    for (std::size_t index = 1; index < bends.size(); ++index)
        changes.push_back(glm::distance(bends[index], bends[index - 1]));
    return quantileOf(changes, 0.5) / medianChange;
}

double usualSpeedOf(const Recording& recording)
{
    const std::size_t span = recording.stepsIn(0.1);
    std::vector<double> speeds;
    for (std::size_t row = span; row < recording.rows.size(); ++row) {
        const TraceRow& from = recording.rows[row - span];
        const TraceRow& to = recording.rows[row];
        if (const double way = glm::distance(from.position, to.position); way > 0 && to.time > from.time)
            speeds.push_back(way / (to.time - from.time));
    }
    return quantileOf(speeds, 0.7);
}

} // namespace

Recording::Recording(const Trace& trace) : rows(trace.rows), steps(stampedSteps(rows))
{
    // Times that look even are taken for even, and others at their word, unless the path says otherwise.
    constexpr double clearlySmoother = 0.8;
    const std::optional<std::vector<Step>> whole = inWholeTicks(steps);
    std::vector<Step> even = evened(whole.value_or(steps));
    const double stampedRoughness = roughnessOf(rows, steps);
    const double evenRoughness = roughnessOf(rows, even);
    const bool isEven = whole ? stampedRoughness >= clearlySmoother * evenRoughness
                              : evenRoughness < clearlySmoother * stampedRoughness;
    if (isEven)
        steps = std::move(even);
    for (Step& step : steps)
        step.isSkipped = step.isSkipped || step.dt <= 0;
    tickRate = isEven ? meanRateOf(steps) : std::round(meanRateOf(steps));
    noise = noiseOf(bendsOf(rows, steps));
    speed = usualSpeedOf(*this);
}

std::size_t Recording::stepsIn(double seconds) const
{
    return static_cast<std::size_t>(std::max(1.0, std::round(seconds * tickRate)));
}

int Recording::rowsToTellVelocity(double share) const
{
    // The slope of a line through n points has a variance of 12 / n^3 times theirs.
    const double ratio = speed > 0 ? noise * tickRate / (share * speed) : 0;
    return static_cast<int>(Range{2, std::max(2.0, tickRate)}.clamp(std::cbrt(12 * ratio * ratio)));
}

double quantileOf(std::vector<double> values, double share)
{
    if (values.empty())
        return 0;
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

} // namespace driftlab::fitting
