#include "control/flight.h"

#include <algorithm>
#include <cmath>

namespace driftlab {

Flight::Flight(const Parameters& parameters, std::shared_ptr<const Scenario> scenario, KeySet varied)
    : m_world(parameters, std::move(scenario)),
      m_script(m_world.scenario->script, m_world.scenario->autopilot),
      m_varied(std::move(varied))
{
    for (const ShipSpec& group : m_world.scenario->ships)
        m_groupScripts.push_back(group.script ? ScriptPlayer(*group.script, false) : ScriptPlayer({}, true));
    playScripts();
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

void Flight::giveInputs(const Input& first)
{
    for (Ship& ship : m_world.ships)
        ship.input = ship.group == Ship::noGroup ? first : m_groupScripts[ship.group].input();
}

/// Runs as soon as a time is reached, so that a world at rest shows the parameters of its next tick.
void Flight::playScripts()
{
    std::optional<Parameters> tuned;
    const auto play = [&](ScriptPlayer& script) {
        for (const ScriptEntry& entry : script.playTo(m_world.clock)) {
            for (const Setting& setting : entry.settings) {
                const Key key = scriptKey(setting.key, *m_world.parameters);
                if (!m_varied.contains(key))
                    key.set(tuned ? *tuned : tuned.emplace(*m_world.parameters), setting.value);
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
    return std::llround(seconds * clock.rate);
}

} // namespace driftlab
