#include "analysis/tick_runner.h"

namespace driftlab {

TickRunner::TickRunner(const JobContext& job)
{
    m_workspace.interrupt.outer = job.interrupt;
    m_workspace.ignoresPollingChoice = true;
}

void TickRunner::spendTick()
{
    m_workspace.interrupt.throwIfCancelled();
    if (--m_ticksLeft < 0)
        throw NoValue{overBudget};
}

void TickRunner::step(World& world, const Input& input)
{
    spendTick();
    world.ships[ownShip].input = input;
    tick(world, m_workspace);
}

void TickRunner::step(Flight& flight)
{
    spendTick();
    flight.step(m_workspace);
}

} // namespace driftlab
