#pragma once

#include "control/flight.h"
#include "jobs/job_context.h"

namespace driftlab {

/// Thrown where a question has no answer.
struct NoValue {
    const char* reason; ///< a translatable() sentence
};

/// Flies the real tick for one question, within a budget.
class TickRunner {
public:
    static constexpr std::int64_t tickBudget = 500'000;

    explicit TickRunner(const JobContext& job);

    void refillBudget() { m_ticksLeft = tickBudget; }

    // These throw NoValue when the budget is spent, and TickCancelled.
    void step(World& world, const Input& input);
    void step(Flight& flight);

    Workspace& workspace() { return m_workspace; }

private:
    void spendTick();

    Workspace m_workspace;
    std::int64_t m_ticksLeft = tickBudget;
};

inline constexpr const char* overBudget = translatable("It would take too many ticks to find out.");

} // namespace driftlab
