#pragma once

#include "replay/history.h"
#include "replay/keyframes.h"
#include "replay/logs/input_log.h"
#include "replay/logs/tuning_log.h"

namespace driftlab {

/// One way of flying an input log, which can be wound to any tick that it has reached.
/// All that flies does so one tick a call, so that its caller can stop at any time, and throws TickCancelled.
class Branch {
public:
    /// From the start of the scenario.
    Branch(std::shared_ptr<const Scenario> scenario, TuningLog tuning,
           AimStyle aimStyle = AimStyle::KeepAccuracy);

    /// From a snapshot of another branch, whose tuning `tuning` shares up to then.
    Branch(std::shared_ptr<const Snapshot> origin, TuningLog tuning, AimStyle aimStyle);

    const TuningLog& tuning() const { return m_tuning; }
    const History& history() const { return m_history; }
    AimStyle aimStyle() const { return m_aimStyle; }

    double startTime() const { return m_origin ? m_origin->clock().now() : 0; }

    /// The furthest that it has flown.
    const Snapshot& head() const { return m_head; }

    /// The last tick that starts at or before `time`.
    std::int64_t tickAt(double time) const;

    /// Null unless it has been wound there.
    const Snapshot* at(double time) const;

    /// Where it was last wound to, or has got to on its way.
    const Snapshot& position() const { return m_past ? *m_past : m_head; }

    /// Takes a step toward `time`, which is not before its start. `budget` is the bytes that it may keep.
    void windToward(double time, const InputLog& inputs, Workspace& workspace, std::size_t budget);

    /// Flies the head on by a tick of the log. If the head is at `shownTime`, a copy is kept for at().
    void extend(double shownTime, const InputLog& inputs, Workspace& workspace, std::size_t budget);

    /// Flies the head on by a tick of the pilot's, or else the script's, and adds that to the log.
    void record(const std::optional<Input>& pilot, InputLog& inputs, Workspace& workspace,
                std::size_t budget);

    /// Changes the `knobs` from the head on, which is past the start.
    void retune(const Parameters& values, const KeySet& knobs);

    /// Forgets all after `time`. Unless it has been wound there, its head falls back to a keyframe.
    void cutAfter(double time);

    /// Replaces its own future with a branch that started from it.
    void splice(Branch branch);

    std::size_t keyframeCount() const { return m_keyframes.size(); }
    std::size_t bytes() const { return m_keyframes.bytes() + m_history.bytes(); }

private:
    Snapshot startingSnapshot() const;
    Snapshot restored(std::int64_t tick) const;
    void applyChanges(Snapshot& snapshot) const;
    void noteHead(const Workspace& workspace, std::size_t budget);

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const Snapshot> m_origin; ///< null if it starts with the scenario
    TuningLog m_tuning;
    AimStyle m_aimStyle;
    Snapshot m_head;
    std::optional<Snapshot> m_past;
    Keyframes m_keyframes;
    History m_history;
};

} // namespace driftlab
