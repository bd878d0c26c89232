#pragma once

#include "model/input.h"
#include "replay/logs/track.h"

namespace driftlab {

/// How a pilot's aim is flown again.
enum class AimStyle : std::uint8_t {
    KeepAccuracy, ///< as an error from the lead on the target that the pilot was after
    SameAngles,   ///< along the angles that the hand gave, whatever lies there now
};

/// All that the designer or the script asked of ship 0 in one flight. The pilots' input is not kept: they fly
/// again.
class InputLog {
public:
    /// `handAim` is the aim as it was given, before it was tied to a target.
    void append(double time, const Input& input, const Aim& handAim);

    Input at(double time, AimStyle style) const;
    void eraseFrom(double time);

    /// Makes both styles fly the hand's angles from `time` on.
    void untieAimFrom(double time) { m_aim.copyFrom(time, m_handAim); }

    std::size_t bytes() const;

private:
    Track<Vec2> m_thrust;
    Track<Turn> m_turn;
    Track<Aim> m_aim;
    Track<Aim> m_handAim;
    Track<TriggerSet> m_held;
    Track<bool> m_autopilot;
};

} // namespace driftlab
