#include "replay/logs/input_log.h"

namespace driftlab {

void InputLog::append(double time, const Input& input, const Aim& handAim)
{
    m_thrust.append(time, input.thrust);
    m_turn.append(time, input.turn);
    m_aim.append(time, input.aim);
    m_handAim.append(time, handAim);
    m_held.append(time, input.held);
    m_autopilot.append(time, input.autopilot);
}

Input InputLog::at(double time, AimStyle style) const
{
    return {.thrust = m_thrust.at(time),
            .turn = m_turn.at(time),
            .aim = (style == AimStyle::KeepAccuracy ? m_aim : m_handAim).at(time),
            .held = m_held.at(time),
            .autopilot = m_autopilot.at(time)};
}

void InputLog::eraseFrom(double time)
{
    const auto erase = [time](auto&... tracks) { (tracks.eraseFrom(time), ...); };
    erase(m_thrust, m_turn, m_aim, m_handAim, m_held, m_autopilot);
}

std::size_t InputLog::bytes() const
{
    const auto sum = [](const auto&... tracks) { return (tracks.bytes() + ...); };
    return sum(m_thrust, m_turn, m_aim, m_handAim, m_held, m_autopilot);
}

} // namespace driftlab
