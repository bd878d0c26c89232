#include "devices/gamepad.h"

#include <SDL.h>

namespace driftlab {

class Gamepad::Pad {
public:
    explicit Pad(SDL_GameController* controller) : m_controller(controller, SDL_GameControllerClose) {}

    bool isAttached() const { return SDL_GameControllerGetAttached(m_controller.get()) == SDL_TRUE; }

    GamepadState state(double deadZone) const
    {
        return {.leftStick = withDeadZone({axis(SDL_CONTROLLER_AXIS_LEFTX), -axis(SDL_CONTROLLER_AXIS_LEFTY)},
                                          deadZone),
                .rightStick = withDeadZone(
                    {axis(SDL_CONTROLLER_AXIS_RIGHTX), -axis(SDL_CONTROLLER_AXIS_RIGHTY)}, deadZone),
                .held = TriggerSet::where([this](const Control& control) { return holds(control); }),
                .pause = button(SDL_CONTROLLER_BUTTON_START)};
    }

private:
    bool holds(const Control& control) const
    {
        constexpr double triggerPoint = 0.3; // share of its travel
        const auto trigger = control.padTrigger == PadTrigger::Left ? SDL_CONTROLLER_AXIS_TRIGGERLEFT
                                                                    : SDL_CONTROLLER_AXIS_TRIGGERRIGHT;
        return button(static_cast<SDL_GameControllerButton>(control.padButton)) ||
               (control.padTrigger != PadTrigger::None && axis(trigger) > triggerPoint);
    }

    double axis(SDL_GameControllerAxis which) const
    {
        return std::max(-1.0,
                        SDL_GameControllerGetAxis(m_controller.get(), which) / double{SDL_JOYSTICK_AXIS_MAX});
    }

    bool button(SDL_GameControllerButton which) const
    {
        return SDL_GameControllerGetButton(m_controller.get(), which) != 0;
    }

    std::unique_ptr<SDL_GameController, void (*)(SDL_GameController*)> m_controller;
};

Vec2 withDeadZone(Vec2 stick, double deadZone)
{
    return unitOrZero(stick) * std::clamp((glm::length(stick) - deadZone) / (1 - deadZone), 0.0, 1.0);
}

Gamepad::Gamepad(QObject* parent) : QObject(parent), m_sdl(SDL_INIT_GAMECONTROLLER) {}

Gamepad::~Gamepad() = default;

GamepadState Gamepad::poll(double deadZone)
{
    if (!m_sdl.isRunning())
        return {};
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type != SDL_CONTROLLERDEVICEADDED) // also sent for those that were there at the start
            continue;
        if (SDL_GameController* controller = SDL_GameControllerOpen(event.cdevice.which)) {
            m_pads.push_back(std::make_unique<Pad>(controller));
            emit connected(QString::fromUtf8(SDL_GameControllerName(controller)));
        }
    }
    if (std::erase_if(m_pads, [](const auto& pad) { return !pad->isAttached(); }) > 0)
        emit disconnected();

    for (const auto& pad : m_pads)
        if (const GamepadState state = pad->state(deadZone); state != GamepadState{})
            return state;
    return {};
}

} // namespace driftlab
