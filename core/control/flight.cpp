#include "control/flight.h"

#include "control/pilot/pilot.h"
#include "control/targets/behaviours.h"

#include <algorithm>
#include <cmath>

namespace driftlab {

Flight::Flight(const Parameters& parameters, std::shared_ptr<const Scenario> scenario, KeySet varied)
    : m_world(parameters, std::move(scenario)),
      m_start(m_world.scenario),
      m_script(m_world.scenario->script, m_world.scenario->autopilot),
      m_varied(std::move(varied))
{
    for (const ShipSpec& group : m_world.scenario->ships)
        m_groupScripts.push_back(group.script ? ScriptPlayer(*group.script, false) : ScriptPlayer({}, true));
    playScripts();
}

Flight::Flight(const Flight& other) = default;
Flight::Flight(Flight&& other) noexcept = default;
Flight& Flight::operator=(const Flight& other) = default;
Flight& Flight::operator=(Flight&& other) noexcept = default;
Flight::~Flight() = default;

std::size_t Flight::pilotBytes() const
{
    return m_pilots.size() * sizeof(Pilot);
}

void Flight::vary(std::span<const Setting> settings)
{
    Parameters tuned = *m_world.parameters;
    for (const auto& [key, value] : settings) {
        key.set(tuned, value);
        m_varied.insert(key);
    }
    m_world.retune(tuned);
}

const Input& Flight::inputAskedOf(const Ship& ship)
{
    static constexpr Input piloted{.autopilot = true};
    if (ship.isLaunched())
        return piloted;
    if (ship.wave == noWave)
        return m_groupScripts[ship.group].input();
    const std::optional<Script>& script = m_world.groupOf(ship).script;
    if (!script || !m_world.isAlive(ship))
        return piloted;

    const Life& life = m_world.lives[ship.body];
    WaveScript& playing = m_waveScripts[ship.number];
    if (playing.life != life.generation)
        playing = {m_world.scenario, life.generation, ScriptPlayer(*script, false)};
    const Clock& clock = m_world.clock;
    playing.player.playTo(Clock(clock.rate(), clock.tick() - ticksIn(life.beganAt, clock)));
    return playing.player.input();
}

/// Every ship has its input before any steers, so that no pilot sees another's move first.
void Flight::steer(const Input& first, Workspace& workspace)
{
    spawnPhase(m_world, workspace);
    for (Ship& ship : m_world.ships) {
        const Input& asked = ship.number == ownShip ? first : inputAskedOf(ship);
        if (!asked.autopilot || !m_world.isAlive(ship)) {
            ship.input = asked;
            continue;
        }
        workspace.interrupt.throwIfCancelled(); // a pilot may look at every body and shot
        m_pilots.resize(m_world.ships.size());
        ship.input = m_pilots[ship.number].fly(m_world, m_world.chance, ship, workspace.neighbours);
    }
    steerPhase(m_world, workspace);
    steerTargets(m_world, workspace);
}

/// Runs as soon as a time is reached, so that a world at rest shows the parameters of its next tick.
void Flight::playScripts()
{
    std::unique_ptr<Parameters> tuned; // an optional would be cleared in every tick
    const auto play = [&](ScriptPlayer& script) {
        if (script.isOver())
            return;
        for (const ScriptEntry& entry : script.playTo(m_world.clock)) {
            for (const Setting& setting : entry.settings) {
                const Key key = scriptKey(setting.key, *m_world.parameters);
                if (m_varied.contains(key))
                    continue;
                if (!tuned)
                    tuned = std::make_unique<Parameters>(*m_world.parameters);
                key.set(*tuned, setting.value);
            }
        }
    };
    play(m_script);
    std::ranges::for_each(m_groupScripts, play);
    if (tuned)
        m_world.retune(*tuned);
}

Key scriptKey(const Key& key, const Parameters& parameters)
{
    return key.owner() == opponentId
               ? key.ownedBy(parameters.ships[parameters.findShip(opponentId).value_or(0)].id)
               : key;
}

std::int64_t ticksIn(double seconds, const Clock& clock)
{
    return std::llround(seconds * clock.rate());
}

} // namespace driftlab
