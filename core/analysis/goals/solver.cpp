#include "analysis/goals/solver.h"

#include "analysis/search/root_finder.h"
#include "math/rounding.h"

#include <utility>

namespace driftlab {
namespace {

Measurement measureAt(const Problem& problem, const TrialPlan& trials, double value, const JobContext& job)
{
    Parameters parameters = problem.preset;
    problem.knob.set(parameters, value);
    return MetricEvaluator(parameters, trials.varying(problem.knob), job.quietly()).measure(*problem.metric);
}

/// How near to what is wanted counts as solved. A share of `scale`, except for a score.
double toleranceOf(const MetricSpec& metric, double scale)
{
    if (metric.isOfDuels()) // the least change to a ship sends each of its duels another way
        return metric.isShare() ? 0.02 : 0.03 * scale;
    return scale * (metric.needsScenario ? 1e-2 : 1e-3);
}

/// How near it is worth refining to. Trials are too coarse and too costly for much more than the tolerance.
double precisionOf(const MetricSpec& metric, double tolerance)
{
    if (metric.isOfDuels())
        return tolerance / 2;
    return tolerance * (metric.needsScenario ? 0.25 : 1e-3);
}

void searchAlongKnob(RootFinder& finder, const ParameterSpec& knob, double start, bool isCostly)
{
    const Range usual = knob.slider.including(start);
    const Range span = isCostly ? usual : knob.valid;
    const double smallest = knob.slider.high / (isCostly ? 256 : 1e8);
    finder.walk(ladder(start, span.high, smallest), ladder(start, span.low, smallest));

    const int stepsAtATurn = isCostly ? 4 : 24;
    finder.searchTurningPoints(stepsAtATurn);
    for (int round = 0; round < (isCostly ? 1 : 3); ++round) {
        finder.halveSteps(usual);
        finder.searchTurningPoints(stepsAtATurn);
    }
}

/// The finder's best value in as few digits as keep its error within `allowed`, or no worse than it was.
RootFinder::Sample shortened(RootFinder& finder, const ParameterSpec& knob, double start, double allowed)
{
    const RootFinder::Sample found = finder.best();
    for (int digits = 3; digits <= 9 && found.at != start; ++digits) {
        const double unit =
            std::pow(10.0, std::floor(std::log10(std::max(std::abs(found.at), 1e-300))) + 1 - digits);
        // At an edge only the next value outward will do.
        for (const double nudge : {0.0, std::copysign(unit / 2, found.at - start)})
            if (const auto rounded =
                    finder.sampleAt(knob.nearestValid(roundToDigits(found.at + nudge, digits)));
                rounded.error <= std::max(found.error, allowed))
                return rounded;
    }
    return found;
}

} // namespace

Solution solve(const Problem& problem, const JobContext& job)
{
    const MetricSpec& metric = *problem.metric;
    const ParameterSpec& knob = problem.knob.spec();
    const double start = problem.knob.get(problem.preset);
    const Measurement present = measureAt(problem, problem.trials, start, job);
    const double tolerance =
        toleranceOf(metric, std::abs(problem.wanted != 0 ? problem.wanted : present.value.value_or(1)));
    const auto errorOf = [&problem](const Measurement& measured) {
        return std::abs(measured.value.value_or(infinity) - problem.wanted);
    };
    if (errorOf(present) <= tolerance)
        return {start, present, true};

    const bool isCostly = metric.isSampled();
    const TrialPlan searched = problem.trials.forSearch();
    double progress = 0;
    const auto tryValue = [&](double value, const IsEnough& /*isEnough*/) {
        // The number of tries is not known beforehand, so each counts as a tenth of the work that is left.
        job.report(std::exchange(progress, std::lerp(progress, 0.99, 0.1)));
        return measureAt(problem, searched, value, job).estimate();
    };
    const double precision = precisionOf(metric, tolerance);
    RootFinder finder(tryValue,
                      {.target = {problem.wanted, problem.wanted},
                       .start = start,
                       .tolerance = tolerance,
                       .precision = precision,
                       .margin = isCostly ? tolerance : 0,
                       .mostSteps = isCostly ? 10 : 40,
                       .snap = [&knob](double at, double /*slack*/) { return knob.nearestValid(at); }});
    searchAlongKnob(finder, knob, start, isCostly);
    const RootFinder::Sample found = shortened(finder, knob, start, isCostly ? precision : tolerance / 20);

    // The search and the report each have noise of their own. Chance alone sets them two margins apart less
    // than once in a hundred times.
    const Measurement achieved = measureAt(problem, problem.trials, found.at, job);
    const double noise = 2 * achieved.estimate().value_or(Estimate{}).margin();
    const bool wasReached = found.error <= tolerance || (finder.hasCrossed() && found.error <= noise);
    return {found.at, achieved, errorOf(achieved) <= tolerance + (wasReached ? noise : 0)};
}

} // namespace driftlab
