#pragma once

#include "control/script/script_player.h"
#include "sim/tick.h"

#include <optional>

namespace driftlab {

class Pilot;

/// A preset flying a scenario: a world, and the scripts and pilots that drive it. A value, like the world.
class Flight {
public:
    /// The scripts' `set` leaves the `varied` keys alone.
    Flight(const Parameters& parameters, std::shared_ptr<const Scenario> scenario, KeySet varied = {});
    // Out of line, so that only the flight sees a pilot's insides.
    Flight(const Flight& other);
    Flight(Flight&& other) noexcept;
    Flight& operator=(const Flight& other);
    Flight& operator=(Flight&& other) noexcept;
    ~Flight();

    const World& world() const { return m_world; }

    /// What the script asks of ship 0 in the next tick.
    const Input& scriptedInput() const { return m_script.input(); }

    /// The memory that the pilots take up.
    std::size_t pilotBytes() const;

    /// Applies the settings, and from now on keeps the scripts off their keys.
    void vary(std::span<const Setting> settings);

    /// All chance from now on comes from this seed.
    void reseed(std::uint64_t seed) { m_world.chance.reseed(seed); }

    /// Flies on in a scenario that differs only in the counts of the waves to come.
    void setWaveCounts(std::shared_ptr<const Scenario> scenario) { m_world.scenario = std::move(scenario); }

    /// From now on ship 0 fires nothing.
    void holdFire() { m_world.ships[ownShip].holdsFire = true; }

    /// One tick, in which ship 0 is flown by `input` or else by its script. Throws TickCancelled.
    void step(Workspace& workspace, const std::optional<Input>& input = std::nullopt)
    {
        step(workspace, input ? *input : scriptedInput(), [](Aim& /*aim*/) {}, [] {});
    }

    /// One tick with two stops. `beforeFiring(aim)` may still change the aim of ship 0, and `beforeMoving()`
    /// finds every body at its starting place with its velocity for the tick.
    template <typename BeforeFiring, typename BeforeMoving>
    void step(Workspace& workspace, const Input& input, BeforeFiring beforeFiring, BeforeMoving beforeMoving)
    {
        steer(input, workspace);
        beforeFiring(m_world.ships[ownShip].input.aim);
        firePhase(m_world, workspace);
        beforeMoving();
        movePhase(m_world, workspace);
        playScripts();
    }

private:
    /// The script of one life of a ship in a wave, whose times count from when it appeared.
    struct WaveScript {
        std::shared_ptr<const Scenario> scenario; ///< that holds it
        std::uint32_t life = 0;
        ScriptPlayer player{{}, true};
    };

    /// Of any ship but ship 0.
    const Input& inputAskedOf(const Ship& ship);
    void steer(const Input& first, Workspace& workspace);
    void playScripts();

    World m_world;
    std::shared_ptr<const Scenario> m_start; ///< holds the scripts
    ScriptPlayer m_script;
    std::vector<ScriptPlayer> m_groupScripts;          ///< by group of ships
    std::map<std::uint32_t, WaveScript> m_waveScripts; ///< by ship
    std::vector<Pilot> m_pilots;                       ///< by ship; none until one is needed
    KeySet m_varied;
};

/// The key that a script means: `opponent` stands for the ship that flies as that.
Key scriptKey(const Key& key, const Parameters& parameters);

/// How many ticks make `seconds`, to the nearest.
std::int64_t ticksIn(double seconds, const Clock& clock);

} // namespace driftlab
