#pragma once

#include "devices/sdl_subsystem.h"
#include "math/vec.h"
#include "model/trigger.h"

#include <QObject>

#include <memory>
#include <vector>

namespace driftlab {

struct GamepadState {
    Vec2 leftStick{0.0}; ///< -1..1, y up
    Vec2 rightStick{0.0};
    TriggerSet held;
    bool pause = false;

    bool operator==(const GamepadState&) const = default;
};

/// Zero within `deadZone` of the centre, and rising evenly from its edge to full tilt, in the stick's
/// direction.
Vec2 withDeadZone(Vec2 stick, double deadZone);

/// Whatever gamepads are plugged in, now or later.
class Gamepad : public QObject {
    Q_OBJECT

public:
    explicit Gamepad(QObject* parent = nullptr);
    ~Gamepad() override;

    /// The state of the first pad that is being touched. Notices pads that have come or gone.
    GamepadState poll(double deadZone);

signals:
    void connected(const QString& name);
    void disconnected();

private:
    class Pad;

    SdlSubsystem m_sdl;
    std::vector<std::unique_ptr<Pad>> m_pads;
};

} // namespace driftlab
