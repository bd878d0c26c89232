#include "live/measurer.h"

#include <tuple>

namespace driftlab {

namespace {

constexpr double costOfARoughLook = 2e7;
constexpr int fewestRoughTrials = 6;

double costOfTrials(const Criterion& criterion, const Parameters& parameters)
{
    constexpr double costOfASeed = 1e6; // two duels of a usual length
    if (criterion.metric->isOfDuels())
        return costOfASeed * criterion.trials.count *
               static_cast<double>(criterion.metric->rivals == Rivals::Roster ? parameters.ships.size() : 1);
    return criterion.trials.scenario ? criterion.trials.cost(parameters) : 0;
}

/// Outcomes in a scenario mostly share their trials, and those of duels mostly do not.
double costOfAll(std::span<const Criterion> criteria, const Parameters& parameters)
{
    double ofScenarios = 0;
    double ofDuels = 0;
    for (const Criterion& criterion : criteria) {
        const double cost = costOfTrials(criterion, parameters);
        if (criterion.metric->isOfDuels())
            ofDuels += cost;
        else
            ofScenarios = std::max(ofScenarios, cost);
    }
    return ofScenarios + ofDuels;
}

bool haveSameTrials(const Criterion& a, const Criterion& b)
{
    const auto planOf = [](const TrialPlan& plan) {
        return std::tie(plan.scenario, plan.count, plan.firstSeed, plan.varied, plan.cast);
    };
    return a.metric == b.metric && (!a.metric->isSampled() || planOf(a.trials) == planOf(b.trials));
}

} // namespace

TrialPlan withinCost(TrialPlan plan, const Parameters& parameters, double cost, int fewest)
{
    if (plan.scenario && plan.cost(parameters) > cost)
        plan.count = std::max(std::min(fewest, plan.count),
                              static_cast<int>(plan.count * cost / plan.cost(parameters)));
    return plan;
}

Measurer::Measurer(ThreadPool& pool)
    : m_quick(pool, Priority::Visible), m_rough(pool, Priority::Visible), m_trials(pool, Priority::Background)
{
}

void Measurer::measure(std::vector<Criterion> criteria, std::shared_ptr<const Parameters> parameters)
{
    const bool hasSameValues = *parameters == *m_parameters;
    const bool keepsTrials = hasSameValues && std::ranges::equal(criteria, m_criteria, haveSameTrials);
    forgetOtherSubjects(criteria);
    m_criteria = std::move(criteria);
    m_parameters = std::move(parameters);
    m_quick.follow(jobFor(criteriaOf(false)));
    if (!keepsTrials)
        startTrials();
}

/// An old measurement may stand in for a new one, but not if it is of another metric or ship.
void Measurer::forgetOtherSubjects(std::span<const Criterion> criteria)
{
    const bool hasSameMetrics =
        std::ranges::equal(criteria, m_criteria, {}, &Criterion::metric, &Criterion::metric);
    if (!hasSameMetrics) {
        m_readings.assign(criteria.size(), {});
        m_quick.cancel();
        m_rough.cancel();
        return;
    }
    for (std::size_t index = 0; index < criteria.size(); ++index) {
        if (criteria[index].trials.cast != m_criteria[index].trials.cast) {
            m_readings[index] = {};
            (criteria[index].metric->isSampled() ? m_rough : m_quick).cancel();
        }
    }
}

void Measurer::startTrials()
{
    std::vector<Criterion> rough = criteriaOf(true);
    const double cost = costOfAll(rough, *m_parameters);
    for (Criterion& criterion : rough) {
        criterion.trials = withinCost(criterion.trials, *m_parameters, costOfARoughLook, fewestRoughTrials);
        if (criterion.metric->isOfDuels())
            criterion.trials.count = fewestRoughTrials;
    }
    const double roughCost = costOfAll(rough, *m_parameters);

    const bool looksRoughly = roughCost < cost / 2 && roughCost < costUnasked / 10;
    if (looksRoughly)
        m_rough.follow(jobFor(std::move(rough)));
    else
        m_rough.cancel();

    if (cost <= costUnasked) {
        runHeldTrials();
        return;
    }
    for (std::size_t index = 0; index < m_criteria.size(); ++index)
        if (m_criteria[index].metric->isSampled() && !looksRoughly)
            m_readings[index] = {};
    holdTrials();
}

void Measurer::runHeldTrials()
{
    setTrialState(Reading::State::Pending);
    m_trials.start(jobFor(criteriaOf(true)));
}

void Measurer::holdTrials()
{
    setTrialState(Reading::State::Held);
    m_trials.cancel();
}

void Measurer::setTrialState(Reading::State state)
{
    for (std::size_t index = 0; index < m_criteria.size(); ++index)
        if (m_criteria[index].metric->isSampled())
            m_readings[index].state = state;
}

std::vector<Criterion> Measurer::criteriaOf(bool ofTrials) const
{
    std::vector<Criterion> chosen = m_criteria;
    std::erase_if(chosen, [ofTrials](const Criterion& each) { return each.metric->isSampled() != ofTrials; });
    return chosen;
}

Measurer::Runner::Job Measurer::jobFor(std::vector<Criterion> criteria) const
{
    return [chosen = std::move(criteria), parameters = m_parameters](const JobContext& job,
                                                                     const Runner::Publish& publish) {
        publish(measureFor(chosen, *parameters, job));
    };
}

bool Measurer::collect()
{
    bool isNew = false;
    for (Runner* runner : {&m_quick, &m_rough, &m_trials})
        isNew = collectFrom(*runner) || isNew;
    return isNew;
}

bool Measurer::collectFrom(Runner& runner)
{
    const auto measurements = runner.take();
    if (!measurements)
        return false;
    auto next = measurements->begin();
    for (std::size_t index = 0; Reading& reading : m_readings) {
        if (m_criteria[index++].metric->isSampled() == (&runner == &m_quick))
            continue;
        const Measurement& measurement = *next++;
        if (&runner != &m_rough)
            reading = {measurement, Reading::State::Fresh};
        else if (reading.state != Reading::State::Fresh)
            reading.measurement = measurement;
    }
    return true;
}

} // namespace driftlab
