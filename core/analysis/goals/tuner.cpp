#include "analysis/goals/tuner.h"

#include "analysis/search/minimiser.h"
#include "math/rounding.h"

#include <numbers>
#include <numeric>

namespace driftlab {
namespace {

constexpr int usualRestarts = 5;
constexpr double shortfallOfNoValue = 30;
constexpr double linearSliderWeight = 3; ///< a whole linear slider counts as a factor of e to this power

/// How far a measurement is from its goal, as a ratio that grows slowly once it is large. It aims a little
/// inside the bounds, so that the search ends within them.
double shortfall(const Criterion& criterion, const Measurement& measurement)
{
    if (!measurement.value)
        return shortfallOfNoValue;
    const Range bounds = criterion.bounds;
    const double value = *measurement.value;
    const auto past = [&](double bound, double sign) {
        if (std::isinf(bound))
            return 0.0;
        const double inset = std::min(0.001 * std::abs(bound), bounds.width() / 4);
        const double scale =
            bound != 0 ? std::min(std::abs(bound), std::max(std::abs(value), 1e-6 * std::abs(bound))) : 1;
        return std::asinh(std::max(0.0, sign * (value - bound) + inset) / scale);
    };
    return past(bounds.low, -1) + past(bounds.high, 1);
}

/// The criterion with bounds that are tighter by the noise between two sets of seeds, so that what meets it
/// on the search's seeds very likely meets the real one on the report's.
Criterion allowingForNoise(Criterion criterion, const Measurement& measurement)
{
    const Range bounds = criterion.bounds;
    const double inset = std::min(std::numbers::sqrt2 * measurement.estimate().value_or(Estimate{}).margin(),
                                  0.4 * bounds.width());
    const double greatest = criterion.metric->isShare() ? 1 : infinity; // no metric is below 0
    if (bounds.low > 0)
        criterion.bounds.low = std::max(bounds.low, std::min(bounds.low + inset, greatest));
    if (bounds.high < greatest)
        criterion.bounds.high = std::min(bounds.high, std::max(bounds.high - inset, 0.0));
    return criterion;
}

/// One search, which remembers the best that it has seen. Points are shares of each knob's range.
class Tuner {
public:
    Tuner(const Parameters& preset, std::span<const FreeKnob> knobs, std::vector<Criterion> criteria,
          const JobContext& job)
        : m_preset(preset), m_knobs(knobs), m_criteria(std::move(criteria)), m_job(job.quietly())
    {
        Parameters start = preset;
        for (const auto& [knob, range] : knobs) {
            m_varied.insert(knob);
            knob.set(start, range.clamp(knob.get(preset)));
        }
        m_best = judge(start);
        const bool isCostly =
            std::ranges::any_of(m_criteria, [](const Criterion& each) { return each.metric->isSampled(); });
        m_evaluations = (isCostly ? 15 : 150) * static_cast<int>(knobs.size());
    }

    const Tuning& best() const { return m_best.tuning; }

    /// Looks for any values that meet the goals: from the preset's, and then from fixed random ones.
    bool findAny(int restarts = usualRestarts)
    {
        Random random;
        std::vector<double> start = pointOf(best().parameters);
        for (int round = 0; round <= restarts && !best().meetsAll && !start.empty(); ++round) {
            const auto isDone = [this] { return best().meetsAll; };
            const auto cost = [this](std::span<const double> point) { return tryPoint(point).shortfall; };
            start = minimise(start, {Descent::Method::Subplex, 0.15, m_evaluations, isDone}, cost);
            if (!isDone()) // Subplex crawls along a narrow valley that lies across the axes
                minimise(start, {Descent::Method::NelderMead, 0.02, m_evaluations, isDone}, cost);
            std::ranges::generate(start, [&random] { return random.uniform(0, 1); });
        }
        return best().meetsAll;
    }

    /// Draws the best values back toward the preset's, under an ever stiffer price on missing a goal.
    void shrinkChange(const JobContext& progress)
    {
        constexpr std::array stages{std::pair(1e2, 0.05), std::pair(1e4, 0.01), std::pair(1e6, 0.002),
                                    std::pair(1e10, 0.0002)};
        std::vector<double> point = pointOf(best().parameters);
        for (double done = 0; const auto& stage : stages) {
            progress.report(++done / (stages.size() + 1));
            point = minimise(point, {Descent::Method::NelderMead, stage.second, m_evaluations},
                             [&](std::span<const double> at) {
                                 const Candidate candidate = tryPoint(at);
                                 return candidate.change + stage.first * candidate.shortfall;
                             });
        }
    }

    /// Puts back each knob that need not move, and gives the others few digits.
    void tidy()
    {
        for (const auto& [knob, range] : m_knobs) {
            const double found = knob.get(best().parameters);
            std::vector<double> options{knob.get(m_preset)};
            for (int digits = 3; digits <= 8; ++digits)
                for (const double nudge : {0.0, 0.5, -0.5})
                    options.push_back(
                        roundToDigits(found * (1 + nudge * std::pow(10.0, 1 - digits) / 2), digits));
            for (const double option : options) {
                Parameters parameters = best().parameters;
                knob.set(parameters, knob.spec().nearestValid(range.clamp(option)));
                const Candidate candidate = judge(parameters);
                if (best().meetsAll ? candidate.tuning.meetsAll
                                    : candidate.shortfall <= 1.01 * m_best.shortfall) {
                    m_best = candidate;
                    break;
                }
            }
        }
    }

private:
    struct Candidate {
        Tuning tuning;
        double shortfall = 0; ///< a sum of squares
        double change = 0;    ///< a sum of squares

        auto rank() const { return std::pair(!tuning.meetsAll, tuning.meetsAll ? change : shortfall); }
    };

    std::vector<double> pointOf(const Parameters& parameters) const
    {
        std::vector<double> point;
        for (const auto& [knob, range] : m_knobs)
            point.push_back(std::clamp(knob.spec().scaleOver(range).shareOf(knob.get(parameters)), 0.0, 1.0));
        return point;
    }

    Candidate tryPoint(std::span<const double> point)
    {
        Parameters parameters = m_preset;
        for (std::size_t axis = 0; const auto& [knob, range] : m_knobs)
            knob.set(parameters,
                     knob.spec().nearestValid(range.clamp(knob.spec().scaleOver(range).at(point[axis++]))));
        Candidate candidate = judge(parameters);
        if (candidate.rank() < m_best.rank())
            m_best = candidate;
        return candidate;
    }

    Candidate judge(const Parameters& parameters) const
    {
        Candidate candidate{{parameters, measureFor(m_criteria, parameters, m_job, m_varied)}};
        candidate.tuning.meetsAll = true;
        for (std::size_t index = 0; const Measurement& measurement : candidate.tuning.measurements) {
            const Criterion criterion = allowingForNoise(m_criteria[index++], measurement);
            candidate.tuning.meetsAll = candidate.tuning.meetsAll && criterion.isMetBy(measurement);
            candidate.shortfall += std::pow(shortfall(criterion, measurement), 2);
        }
        for (const auto& [knob, range] : m_knobs) {
            const double from = knob.get(m_preset);
            const double to = knob.get(parameters);
            const bool byFactor = knob.spec().scale == SliderScale::Logarithmic && from > 0 && range.low > 0;
            candidate.change +=
                std::pow(byFactor ? std::log(to / from)
                                  : linearSliderWeight * (to - from) / knob.spec().slider.width(),
                         2);
        }
        return candidate;
    }

    Parameters m_preset;
    std::span<const FreeKnob> m_knobs;
    std::vector<Criterion> m_criteria;
    JobContext m_job;
    KeySet m_varied;
    int m_evaluations = 0; ///< for each descent
    Candidate m_best;
};

/// Finds a set of the criteria that cannot be met, and from which none can be left out.
///
/// To fail takes a search its whole budget, while to succeed is quick. So it tries to fail only once, on the
/// criteria that the compromise leaves unmet.
std::vector<std::size_t> findConflict(const Parameters& preset, std::span<const FreeKnob> knobs,
                                      std::span<const Criterion> criteria, const Tuning& compromise,
                                      const JobContext& job)
{
    const auto canBeMet = [&](const std::vector<std::size_t>& indices) {
        std::vector<Criterion> chosen;
        std::ranges::transform(indices, std::back_inserter(chosen),
                               [&](std::size_t index) { return criteria[index]; });
        return Tuner(preset, knobs, std::move(chosen), job).findAny();
    };
    std::vector<std::size_t> conflict(criteria.size());
    std::iota(conflict.begin(), conflict.end(), 0);
    std::vector<std::size_t> unmet = conflict;
    std::erase_if(unmet,
                  [&](std::size_t index) { return criteria[index].isMetBy(compromise.measurements[index]); });
    if (unmet != conflict && !canBeMet(unmet))
        conflict = unmet;

    for (double done = 0; const std::size_t dropped : std::vector(conflict)) {
        job.report(++done / static_cast<double>(criteria.size() + 1));
        std::vector<std::size_t> rest = conflict;
        std::erase(rest, dropped);
        if (!canBeMet(rest))
            conflict = rest;
    }
    return conflict;
}

/// Whether the criteria that need no trials already conflict. It takes a moment to find out.
bool conflictWithoutTrials(const Parameters& preset, std::span<const FreeKnob> knobs,
                           std::span<const Criterion> criteria, const JobContext& job)
{
    std::vector<Criterion> quick(criteria.begin(), criteria.end());
    const std::size_t costly =
        std::erase_if(quick, [](const Criterion& each) { return each.metric->isSampled(); });
    return costly > 0 && !Tuner(preset, knobs, std::move(quick), job).findAny();
}

Tuning searchFor(const Parameters& preset, std::span<const FreeKnob> knobs,
                 std::span<const Criterion> criteria, const JobContext& job)
{
    Tuner tuner(preset, knobs, {criteria.begin(), criteria.end()}, job);
    if (tuner.best().meetsAll)
        return tuner.best();
    if (tuner.findAny(conflictWithoutTrials(preset, knobs, criteria, job) ? 0 : usualRestarts))
        tuner.shrinkChange(job);
    tuner.tidy();
    Tuning tuning = tuner.best();
    if (!tuning.meetsAll)
        tuning.conflict = findConflict(preset, knobs, criteria, tuning, job);
    return tuning;
}

} // namespace

Tuning tune(const Parameters& preset, std::span<const FreeKnob> knobs, std::span<const Criterion> criteria,
            const JobContext& job)
{
    if (std::ranges::none_of(criteria, [](const Criterion& each) { return each.metric->isSampled(); }))
        return searchFor(preset, knobs, criteria, job);

    KeySet varied;
    Parameters start = preset;
    for (const auto& [knob, range] : knobs) {
        varied.insert(knob);
        knob.set(start, range.clamp(knob.get(preset)));
    }
    Tuning tuning{start, measureFor(criteria, start, job, varied)};
    if (!allAreMet(criteria, tuning.measurements)) {
        std::vector<Criterion> searched(criteria.begin(), criteria.end());
        for (Criterion& criterion : searched)
            criterion.trials = criterion.trials.forSearch();
        tuning = searchFor(preset, knobs, searched, job);
        tuning.measurements = measureFor(criteria, tuning.parameters, job, varied);
    }
    tuning.meetsAll = allAreMet(criteria, tuning.measurements);
    if (tuning.meetsAll)
        tuning.conflict.clear();
    for (std::size_t index = 0; index < criteria.size() && tuning.conflict.empty(); ++index)
        if (!criteria[index].isMetBy(tuning.measurements[index]))
            tuning.conflict.push_back(index);
    return tuning;
}

} // namespace driftlab
