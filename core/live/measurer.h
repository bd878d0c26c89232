#pragma once

#include "analysis/goals/criterion.h"
#include "jobs/job_runner.h"

namespace driftlab {

struct Reading {
    enum class State : std::uint8_t {
        Fresh,
        Pending, ///< the measurement is rough or from before the last change, if there is one at all
        Held,    ///< its trials are costly, and wait to be asked for; there may be a rough measurement
    };

    Measurement measurement;
    State state = State::Pending;
};

/// The plan with as many of its trials as `cost` pays for, but no fewer than `fewest`.
TrialPlan withinCost(TrialPlan plan, const Parameters& parameters, double cost, int fewest);

/// Keeps some metrics up to date in the background. The quick ones follow a drag, as does a rough measurement
/// from a few trials. The rest of the trials come when they can.
class Measurer {
public:
    /// The most that trials may cost and still start unasked: a few seconds of a desktop's cores.
    static constexpr double costUnasked = 2e9;

    explicit Measurer(ThreadPool& pool);

    void measure(std::vector<Criterion> criteria, std::shared_ptr<const Parameters> parameters);
    void runHeldTrials();
    void holdTrials();

    /// Takes in what has been measured. False if there was nothing new.
    bool collect();

    std::span<const Criterion> criteria() const { return m_criteria; }

    const Parameters& parameters() const { return *m_parameters; }
    /// By criterion.
    std::span<const Reading> readings() const { return m_readings; }

    bool has(Reading::State state) const
    {
        return std::ranges::count(m_readings, state, &Reading::state) > 0;
    }
    bool isBusy() const { return m_quick.isBusy() || m_rough.isBusy() || m_trials.isBusy(); }
    double trialProgress() const { return m_trials.progress(); }

private:
    using Runner = JobRunner<std::vector<Measurement>>;

    void forgetOtherSubjects(std::span<const Criterion> criteria);
    std::vector<Criterion> criteriaOf(bool ofTrials) const;
    Runner::Job jobFor(std::vector<Criterion> criteria) const;
    void startTrials();
    void setTrialState(Reading::State state);
    bool collectFrom(Runner& runner);

    std::vector<Criterion> m_criteria;
    std::shared_ptr<const Parameters> m_parameters =
        std::make_shared<const Parameters>(); ///< its jobs share it
    std::vector<Reading> m_readings;
    Runner m_quick;
    Runner m_rough;
    Runner m_trials;
};

} // namespace driftlab
