#include "answers/band_controller.h"

#include "answers/subject.h"
#include "parameters/slider.h"

namespace driftlab {
namespace {

/// A band takes dozens of measurements, so each has fewer trials than a goal's verdict.
constexpr int trialsForBands = 12;
constexpr double mostCostOfASample = 3e7; ///< enough for a duel

} // namespace

BandController::BandController(const Document& document, ThreadPool& pool, const RefreshClock& clock,
                               const GoalController& goals, ParameterPanel& panel)
    : m_document(&document), m_goals(&goals), m_panel(&panel), m_runner(pool, Priority::Background)
{
    // Deferred, because the same change may yet widen a slider's range.
    const auto markDue = [this] { m_isDue = true; };
    connect(&goals, &GoalController::criteriaChanged, this, markDue);
    connect(&panel, &ParameterPanel::foldsChanged, this, markDue);
    connect(&clock, &RefreshClock::ticked, this, &BandController::poll);
}

void BandController::poll()
{
    if (const auto bands = m_runner.take())
        for (Slider* slider : m_panel->unfoldedSliders())
            if (const auto band = bands->find(slider->key()); band != bands->end())
                slider->showBand(band->second);
    if (std::exchange(m_isDue, false))
        search();
}

void BandController::search()
{
    const std::shared_ptr<const Parameters> preset = m_document->sharedParameters();
    std::vector<Criterion> criteria;
    for (Criterion criterion : m_goals->criteria()) {
        criterion.trials.count = trialsForBands;
        const bool isAffordable =
            criterion.trials.scenario && criterion.trials.cost(*preset) <= mostCostOfASample;
        if ((isAffordable || !criterion.metric->isSampled()) && hasCast(*preset, criterion.trials.cast))
            criteria.push_back(std::move(criterion));
    }
    std::map<Key, Range> spans;
    for (const Slider* slider : m_panel->unfoldedSliders())
        spans.emplace(slider->key(), slider->span());

    const bool hasTrials =
        std::ranges::any_of(criteria, [](const Criterion& each) { return each.metric->needsScenario; });
    if (std::exchange(m_isSlow, hasTrials))
        m_runner.cancel();
    m_runner.follow([=](const JobContext& job, const auto& publish) {
        Bands bands;
        for (const auto& [knob, span] : spans) {
            bands[knob] = bandOf(*preset, knob, span, criteria, job);
            publish(bands);
        }
    });
}

} // namespace driftlab
