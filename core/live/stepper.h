#pragma once

#include "live/frame.h"

#include <utility>

namespace driftlab {

/// A live flight with no thread and no wall clock: the worker drives it in real time, and tests tick by tick.
class Stepper {
public:
    Stepper(const Parameters& parameters, const std::shared_ptr<const Scenario>& scenario,
            Executor executor = {});

    const Timeline& timeline() const { return m_timeline; }
    const World& world() const { return m_timeline.shown().world(); }
    Interrupt& interrupt() { return m_workspace.interrupt; }

    /// The timeline, for a request that makes the view jump, such as a seek or a re-fly.
    Timeline& editTimeline();

    void restart(const Parameters& parameters, const std::shared_ptr<const Scenario>& scenario,
                 const KeySet& varied = {});
    void retune(const Parameters& parameters) { m_timeline.retune(parameters); }
    void compareWith(const std::optional<Parameters>& pinned, AimStyle aimStyle);

    /// Drops a re-fly that changes only the polling, which could take long and would end in the same state.
    void skipNeedlessRefly();

    /// Nothing hands the ship to the script. A trigger that is released before the next tick still fires
    /// once.
    void setPilot(const std::optional<Input>& pilot);

    // The next four may throw TickCancelled, after which the flight must be restarted. All but work() need
    // Timeline::isReady().

    /// A step of the timeline's outstanding work. False if there is none.
    bool work() { return m_timeline.work(m_workspace); }

    /// A new tick from the cursor. A script that has run its course starts again, keeping what was retuned.
    void fly();

    /// The flight as it was before fly() last cut off its future. Null if that has not happened since.
    std::shared_ptr<Timeline::Recording> takeReplaced() { return std::exchange(m_replaced, nullptr); }
    /// The next recorded tick if there is one, or else a new one.
    void step();

    /// The next recorded tick of the range, going round at its end.
    void replay();

    /// The present snapshot. Frames are recycled once their last reader lets go.
    std::shared_ptr<const Frame> frame(const FrameOptions& options = {}, bool isLive = true);

private:
    struct FrameRecycler;

    bool scriptHasEnded() const;
    void flyNewTick();

    Timeline m_timeline;
    Workspace m_workspace;
    std::shared_ptr<Timeline::Recording> m_replaced;
    std::uint64_t m_flightNumber = 1;
    std::uint64_t m_jumps = 0;
    std::optional<Input> m_pilot;
    TriggerSet m_tapped; ///< pressed since the last tick, so they fire even if already released
    std::shared_ptr<FrameRecycler> m_recycler;
};

} // namespace driftlab
