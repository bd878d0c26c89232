#include "control/script/script_player.h"

namespace driftlab {
namespace {

template <typename Value>
const Value& sample(const ScriptEntry& entry, const std::vector<Value>& values, const Clock& clock)
{
    const double played = std::max(0.0, (clock.now() - entry.at + timeTolerance) * entry.series.rate);
    return values[std::min(static_cast<std::size_t>(played), values.size() - 1)];
}

} // namespace

std::span<const ScriptEntry> ScriptPlayer::playTo(const Clock& clock)
{
    std::size_t due = 0;
    while (due < m_ahead.size() && clock.hasReached(m_ahead[due].at))
        apply(m_ahead[due++]);
    const auto passed = m_ahead.first(due);
    m_ahead = m_ahead.subspan(due);

    if (m_thrusts != nullptr)
        m_input.thrust = sample(*m_thrusts, m_thrusts->series.thrusts, clock);
    if (m_turns != nullptr)
        m_input.turn = {.axis = sample(*m_turns, m_turns->series.turns, clock)};
    if (m_aims != nullptr) {
        m_input.aim = m_aims->series.aim;
        m_input.aim.angle = sample(*m_aims, m_aims->series.aims, clock);
    }
    return passed;
}

void ScriptPlayer::apply(const ScriptEntry& entry)
{
    const auto take = [&entry](auto& input, const auto& value, const auto& series,
                               const ScriptEntry*& inCharge) {
        if (!series.empty()) {
            inCharge = &entry;
        } else if (value) {
            inCharge = nullptr;
            input = *value;
        }
    };
    take(m_input.thrust, entry.thrust, entry.series.thrusts, m_thrusts);
    take(m_input.turn, entry.turn, entry.series.turns, m_turns);
    take(m_input.aim, entry.aim, entry.series.aims, m_aims);
    m_input.held = m_input.held.without(entry.released) | entry.pressed;
    m_input.autopilot = entry.autopilot.value_or(m_input.autopilot);
}

} // namespace driftlab
