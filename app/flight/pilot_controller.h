#pragma once

#include "arena/arena_view.h"
#include "devices/flight_keys.h"
#include "devices/gamepad.h"
#include "flight/ship_controls.h"
#include "shell/actions.h"
#include "timeline/transport.h"

namespace driftlab {

/// Turns the keys, the mouse and the gamepad into the ship's input, or leaves the ship to the scenario's
/// script or to its own pilot.
class PilotController : public QObject {
    Q_OBJECT

public:
    PilotController(Document& document, Simulation& simulation, Transport& transport,
                    const RefreshClock& clock, ArenaView& view, QSettings& settings, const Menus& menus);

    QAction* autoAimAction() const { return m_autoAim; }

    /// One line on how to fly the ship as it is now tuned.
    QString controlsHelp() const;

    /// Who is flying if the designer is not, or what the designer should know. May be empty.
    QString notice() const;

    /// While suspended, the controls neither fly the ship nor take it over.
    void setSuspended(bool suspended);

signals:
    void stateChanged();
    void announced(const QString& message);

private:
    enum class Flyer : std::uint8_t {
        Designer,
        Scenario, ///< its script or the pilot that it asks for; the flight restarts when its time is up
        Pilot,
    };

    void addDeadZones(QMenu& menu, QSettings& settings);
    void handTo(Flyer flyer);
    void takeOver();
    void poll();
    void send();
    const Parameters& parameters() const;
    const ShipDefinition& flownShip() const;
    ShipControls controls() const;
    std::optional<Input> currentInput() const;

    Document* m_document;
    Simulation* m_simulation;
    Transport* m_transport;
    ArenaView* m_view;
    FlightKeys m_keys;
    Gamepad m_gamepad;
    QAction* m_script;
    QAction* m_autopilot;
    QAction* m_autoAim;
    QAction* m_noseFollowsAim;

    Flyer m_flyer = Flyer::Designer;
    GamepadState m_pad;
    double m_deadZone = 0;
    bool m_mouseFires = false;
    bool m_mouseAims = false; ///< the mouse has moved since the stick last did
    bool m_suspended = false;
    Aim m_handAim;
};

} // namespace driftlab
