#pragma once

#include "model/scenario/scenario.h"
#include "sim/clock.h"

namespace driftlab {

/// A place in a script, and the input that holds there. The script must outlive it.
class ScriptPlayer {
public:
    ScriptPlayer(std::span<const ScriptEntry> script, bool autopilot)
        : m_ahead(script), m_input{.autopilot = autopilot}
    {
    }

    /// Plays what is due by the clock's time, and returns the entries that it passed.
    std::span<const ScriptEntry> playTo(const Clock& clock);
    /// Whether its input stays as it is from now on.
    bool isOver() const
    {
        return m_ahead.empty() && m_thrusts == nullptr && m_turns == nullptr && m_aims == nullptr;
    }

    const Input& input() const { return m_input; }

private:
    void apply(const ScriptEntry& entry);

    std::span<const ScriptEntry> m_ahead;
    Input m_input;
    // The entries whose series are in charge of each input, if any.
    const ScriptEntry* m_thrusts = nullptr;
    const ScriptEntry* m_turns = nullptr;
    const ScriptEntry* m_aims = nullptr;
};

} // namespace driftlab
