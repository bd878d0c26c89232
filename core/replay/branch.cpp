#include "replay/branch.h"

#include <utility>

namespace driftlab {

Branch::Branch(std::shared_ptr<const Scenario> scenario, TuningLog tuning, AimStyle aimStyle)
    : m_scenario(std::move(scenario)),
      m_tuning(std::move(tuning)),
      m_aimStyle(aimStyle),
      m_head(startingSnapshot())
{
    m_history.add(m_head, {}, 0);
}

Branch::Branch(std::shared_ptr<const Snapshot> origin, TuningLog tuning, AimStyle aimStyle)
    : m_scenario(origin->world().scenario),
      m_origin(std::move(origin)),
      m_tuning(std::move(tuning)),
      m_aimStyle(aimStyle),
      m_head(startingSnapshot())
{
    m_history.add(m_head, {}, 0);
}

Snapshot Branch::startingSnapshot() const
{
    Snapshot snapshot =
        m_origin ? *m_origin : Snapshot(Flight(m_tuning.start(), m_scenario, m_tuning.variedAtStart()));
    applyChanges(snapshot);
    return snapshot;
}

/// The latest snapshot at or before `tick` that can be had without flying.
Snapshot Branch::restored(std::int64_t tick) const
{
    const Snapshot* keyframe = m_keyframes.upTo(tick);
    if (keyframe == nullptr)
        return startingSnapshot();
    Snapshot snapshot = *keyframe;
    applyChanges(snapshot); // some may have been made after the copy was; to apply one twice does no harm
    return snapshot;
}

void Branch::applyChanges(Snapshot& snapshot) const
{
    for (const TuningLog::Change& change : m_tuning.changesDue(snapshot.clock()))
        snapshot.flight.vary(change.settings);
}

std::int64_t Branch::tickAt(double time) const
{
    return static_cast<std::int64_t>((time + timeTolerance) * m_head.clock().rate());
}

const Snapshot* Branch::at(double time) const
{
    const std::int64_t tick = tickAt(time);
    if (m_head.clock().tick() == tick)
        return &m_head;
    return m_past && m_past->clock().tick() == tick ? &*m_past : nullptr;
}

void Branch::windToward(double time, const InputLog& inputs, Workspace& workspace, std::size_t budget)
{
    const std::int64_t tick = tickAt(time);
    if (tick > m_head.clock().tick()) {
        m_past.reset();
        extend(time, inputs, workspace, budget);
        return;
    }
    const Snapshot* keyframe = m_keyframes.upTo(tick);
    if (!m_past || m_past->clock().tick() > tick ||
        (keyframe != nullptr && keyframe->clock().tick() > m_past->clock().tick() + 1)) {
        m_past = restored(tick);
        return;
    }
    // The history has this tick's cost already, so it may as well be polled the fastest way.
    const bool before = std::exchange(workspace.ignoresPollingChoice, true);
    m_past->step(workspace, inputs.at(m_past->clock().now(), m_aimStyle));
    workspace.ignoresPollingChoice = before;
    applyChanges(*m_past);
}

void Branch::extend(double shownTime, const InputLog& inputs, Workspace& workspace, std::size_t budget)
{
    if (at(shownTime) == &m_head)
        m_past = m_head;
    m_head.step(workspace, inputs.at(m_head.clock().now(), m_aimStyle));
    noteHead(workspace, budget);
}

void Branch::record(const std::optional<Input>& pilot, InputLog& inputs, Workspace& workspace,
                    std::size_t budget)
{
    m_past.reset();
    const double time = m_head.clock().now();
    const Input given = pilot.value_or(m_head.flight.scriptedInput());
    inputs.append(time, m_head.step(workspace, given, pilot.has_value()), given.aim);
    noteHead(workspace, budget);
}

void Branch::noteHead(const Workspace& workspace, std::size_t budget)
{
    m_history.add(m_head, workspace.cost, budget / 2);
    m_keyframes.offer(m_head, budget - std::min(budget, m_history.bytes()));
    applyChanges(m_head);
}

void Branch::retune(const Parameters& values, const KeySet& knobs)
{
    m_tuning.hold(m_head.clock().now(), values, knobs);
    applyChanges(m_head);
}

void Branch::cutAfter(double time)
{
    const std::int64_t tick = tickAt(time);
    if (tick < m_head.clock().tick())
        m_head = m_past && m_past->clock().tick() == tick ? std::move(*m_past) : restored(tick);
    m_past.reset();
    m_keyframes.eraseAfter(tick);
    m_history.eraseAfter(m_head.clock().now());
    m_tuning.eraseAfter(time);
}

void Branch::splice(Branch branch)
{
    m_keyframes.eraseAfter(tickAt(branch.startTime()));
    m_keyframes.append(std::move(branch.m_keyframes));
    if (branch.m_origin) {
        m_history.eraseAfter(branch.startTime());
        m_history.append(branch.m_history);
    } else {
        m_history = std::move(branch.m_history);
    }
    m_tuning = std::move(branch.m_tuning);
    m_head = std::move(branch.m_head);
    m_past = std::move(branch.m_past);
}

} // namespace driftlab
