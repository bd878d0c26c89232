#include "flight/pilot_controller.h"

#include "math/angles.h"
#include "style/theme.h"
#include "text/review_text.h"

#include <QActionGroup>

namespace driftlab {
namespace {

constexpr std::array deadZonePercents{0, 5, 10, 15, 20, 30};
constexpr int usualDeadZonePercent = 15;

/// Whether there are targets, and each lies deeper than the flown ship's weapons reach.
bool allAreTooDeep(const Frame& frame)
{
    if (frame.livingTargets == 0 || frame.parameters->hasLockOn(frame.definition()))
        return false;
    double widestShot = 0;
    for (const Mount& mount : frame.definition().mounts)
        widestShot = std::max(widestShot, frame.own().values->weaponOf(mount).radius());
    return std::ranges::none_of(frame.targets(), [widestShot](const BodySprite& target) {
        return target.body.alive && target.body.touchesPlane(widestShot);
    });
}

} // namespace

PilotController::PilotController(Document& document, Simulation& simulation, Transport& transport,
                                 const RefreshClock& clock, ArenaView& view, QSettings& settings,
                                 const Menus& menus)
    : m_document(&document),
      m_simulation(&simulation),
      m_transport(&transport),
      m_view(&view),
      m_keys(view),
      m_script(addToggle(*menus.flight, "script_flies", tr("Script &flies the ship"), Qt::Key_G)),
      m_autopilot(addToggle(*menus.flight, "pilot_flies", tr("P&ilot flies the ship"), Qt::Key_H)),
      m_autoAim(addToggle(*menus.flight, "auto_aim", tr("&Auto-aim"), Qt::Key_T)),
      m_noseFollowsAim(addToggle(*menus.flight, "nose_follows_aim", tr("&Nose follows the aim"), Qt::Key_N))
{
    m_autoAim->setIcon(theme::icon("aim"));
    menus.flight->insertSeparator(m_script);
    addDeadZones(*menus.flight->addMenu(tr("Gamepad &dead zone")), settings);
    remember(*m_autoAim, settings, false);
    remember(*m_noseFollowsAim, settings, false);
    connect(m_script, &QAction::triggered, this,
            [this](bool on) { handTo(on ? Flyer::Scenario : Flyer::Designer); });
    connect(m_autopilot, &QAction::triggered, this,
            [this](bool on) { handTo(on ? Flyer::Pilot : Flyer::Designer); });
    for (const QAction* toggle : {m_autoAim, m_noseFollowsAim}) {
        connect(toggle, &QAction::toggled, this, &PilotController::send);
        connect(toggle, &QAction::toggled, this, &PilotController::stateChanged);
    }

    connect(&m_keys, &FlightKeys::pressed, this, &PilotController::takeOver);
    connect(&m_keys, &FlightKeys::changed, this, &PilotController::send);
    connect(&m_keys, &FlightKeys::interrupted, this, [this] { m_mouseFires = false; });
    connect(&view, &ArenaView::cursorMoved, this, [this] {
        m_mouseAims = true;
        send();
    });
    connect(&view, &ArenaView::triggerChanged, this, [this](bool held) {
        m_mouseFires = held;
        if (held && !m_transport->isPaused()) // or else the click was meant for a shot's mark
            takeOver();
        send();
    });
    connect(&m_gamepad, &Gamepad::connected, this, [this](const QString& name) {
        emit announced(
            tr("%1 connected. Left stick: thrust. Right stick: aim. Triggers: primary and secondary weapons. "
               "X and Y: abilities.")
                .arg(name));
    });
    connect(&m_gamepad, &Gamepad::disconnected, this,
            [this] { emit announced(tr("Gamepad disconnected.")); });
    connect(&clock, &RefreshClock::ticked, this, &PilotController::poll);

    const auto resetTo = [this](Flyer flyer) {
        m_handAim = {};
        handTo(flyer);
    };
    connect(&document, &Document::scenarioChanged, this, [this, resetTo] { resetTo(m_flyer); });
    connect(&document, &Document::watchingChanged, this, [resetTo] { resetTo(Flyer::Scenario); });
    connect(&document, &Document::opened, this, [this, resetTo](FileKind kind) {
        resetTo(kind == FileKind::Scenario ? Flyer::Scenario : m_flyer);
    });
    if (const std::optional<Input>& input = simulation.pilot()) // the session has had a window before
        handTo(input->autopilot ? Flyer::Pilot : Flyer::Designer);
    else
        handTo(Flyer::Scenario);
}

void PilotController::addDeadZones(QMenu& menu, QSettings& settings)
{
    const QString key = QStringLiteral("gamepad/dead_zone_percent");
    const int chosen =
        std::clamp(settings.value(key, usualDeadZonePercent).toInt(), 0, deadZonePercents.back());
    m_deadZone = chosen / 100.0;
    auto* group = new QActionGroup(this);
    for (const int percent : deadZonePercents) {
        QAction* action = group->addAction(addToggle(menu, "", tr("%1 %").arg(percent)));
        action->setChecked(percent == chosen);
        connect(action, &QAction::triggered, this, [this, &settings, key, percent] {
            m_deadZone = percent / 100.0;
            settings.setValue(key, percent);
        });
    }
}

QString PilotController::controlsHelp() const
{
    return controls().help();
}

QString PilotController::notice() const
{
    const Frame* frame = m_view->frame().get();
    if (frame == nullptr || !frame->isAlive())
        return {};
    if (frame->fight && frame->fight->isWon)
        return tr("Every enemy ship is destroyed. Press R to start again.");
    if (allAreTooDeep(*frame))
        return frame->parameters->firstMount(frame->definition(), WeaponKind::Missile)
                   ? tr("Only missiles reach these depths. Switch on “Launch” under “Missile”, or choose the "
                        "Harrier preset.")
                   : tr("Only missiles reach these depths, and your ship carries none. Add one under "
                        "“Mounts”.");
    if (m_autopilot->isChecked() || (m_script->isChecked() && frame->own().isOnAutopilot))
        return tr("%1 is flown by its pilot. Thrust or fire to take over.")
            .arg(shortName(frame->definition()));
    if (m_script->isChecked())
        return tr("The scenario's script is flying. Thrust or fire to take over.");
    return frame->fight
               ? tr("You are flying %1. Press H to hand it to its pilot.").arg(shortName(frame->definition()))
               : QString();
}

void PilotController::setSuspended(bool suspended)
{
    m_suspended = suspended;
    m_handAim = {};
    m_mouseAims = false;
    send();
}

void PilotController::handTo(Flyer flyer)
{
    const Scenario& scenario = *m_document->flownScenario();
    const bool hasScript = std::ranges::any_of(scenario.script, &ScriptEntry::hasInput);
    m_flyer = flyer == Flyer::Scenario && !scenario.fliesTheShip() ? Flyer::Designer : flyer;
    m_script->setEnabled(hasScript);
    m_script->setChecked(m_flyer == Flyer::Scenario && hasScript);
    m_autopilot->setChecked(m_flyer != Flyer::Designer && !m_script->isChecked());
    send();
    emit stateChanged();
}

void PilotController::takeOver()
{
    if (m_suspended || m_flyer == Flyer::Designer)
        return;
    handTo(Flyer::Designer);
    if (m_document->isWatching() && m_transport->isLooping()) { // a watched duel is a replay
        m_transport->setLooping(false);
        m_transport->setPaused(false);
    }
}

void PilotController::poll()
{
    GamepadState pad = m_gamepad.poll(m_deadZone);
    if (!m_view->isActiveWindow() || !m_view->isVisible())
        pad = {}; // the gamepad may be in use in another program
    const GamepadState before = std::exchange(m_pad, pad);
    const bool isDead = m_view->frame() && !m_view->frame()->isAlive();
    if (pad.pause && !before.pause && isDead && m_transport->isFlying())
        m_transport->restart();
    else if (pad.pause && !before.pause)
        m_transport->setPaused(!m_transport->isPaused());
    else if (pad != before && pad != GamepadState{.pause = pad.pause})
        takeOver();
    m_noseFollowsAim->setEnabled(flownShip().ship.steering == Steering::Nose);
    send(); // the ship may have moved under a still mouse
}

const Parameters& PilotController::parameters() const
{
    return m_view->frame() ? *m_view->frame()->parameters : m_document->parameters();
}

const ShipDefinition& PilotController::flownShip() const
{
    return m_view->frame() ? m_view->frame()->definition()
                           : parameters().ships[m_document->cast().playerIn(parameters())];
}

ShipControls PilotController::controls() const
{
    return {parameters(), flownShip(), {m_autoAim->isChecked(), m_noseFollowsAim->isChecked()}};
}

/// Nothing leaves the ship to the scenario.
std::optional<Input> PilotController::currentInput() const
{
    if (m_flyer == Flyer::Scenario)
        return std::nullopt;
    if (m_flyer == Flyer::Pilot || m_suspended)
        return Input{.autopilot = m_flyer == Flyer::Pilot};
    const auto clicked =
        TriggerSet::where([this](const Control& control) { return m_mouseFires && control.isOnMouse; });
    const Hands hands{.stick = m_keys.steering() + m_pad.leftStick,
                      .strafe = m_keys.strafe(),
                      .aim = m_handAim,
                      .held = m_keys.triggers() | m_pad.held | clicked};
    return controls().inputFor(hands, m_view->frame() ? m_view->frame()->ship : ShipMotion{});
}

void PilotController::send()
{
    if (m_pad.rightStick != Vec2(0.0)) {
        m_mouseAims = false;
        m_handAim = Aim::at(angleOf(m_pad.rightStick));
    } else if (const auto cursor = m_view->cursorPoint(); cursor && m_mouseAims && m_view->frame()) {
        // In hundredths of a degree, so that rounding noise under a still mouse is no new input.
        m_handAim = Aim::at(
            std::round(100 * angleOf(*cursor - m_view->frame()->ship.position, m_handAim.angle)) / 100);
    }

    m_simulation->setPilot(currentInput());
}

} // namespace driftlab
