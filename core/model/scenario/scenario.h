#pragma once

#include "math/random.h"
#include "model/input.h"
#include "model/limits.h"
#include "model/table/key.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace driftlab {

enum class Behaviour : std::uint8_t { Coast, Jink, Orbit, Flee, Dodge, Weave, Chase };
enum class Anchor : std::uint8_t { World, Ship };
enum class Shape : std::uint8_t { Box, Ellipse, Gaussian };

inline constexpr auto behaviourChoices = std::to_array<Choice>({
    {"coast", translatable("Coast")},
    {"jink", translatable("Jink")},
    {"orbit", translatable("Orbit")},
    {"flee", translatable("Flee")},
    {"dodge", translatable("Dodge")},
    {"weave", translatable("Weave")},
    {"chase", translatable("Chase")},
});
inline constexpr auto anchorChoices = std::to_array<Choice>({
    {"world", translatable("World")},
    {"ship", translatable("Ship")},
});
inline constexpr auto shapeChoices = std::to_array<Choice>({
    {"box", translatable("Box")},
    {"ellipse", translatable("Ellipse")},
    {"gaussian", translatable("Gaussian")},
});

/// The number of the ship that the designer flies, and that the view, recordings and measures follow.
inline constexpr std::uint32_t ownShip = 0;

/// Bodies of different teams are enemies.
using Team = std::uint16_t;
inline constexpr Team homeTeam = 0; ///< that of ship 0
inline constexpr Team targetTeam = 1;

struct ShipStart {
    Vec2 position{0.0};
    Vec2 velocity{0.0};
    double heading = 0; ///< degrees

    bool operator==(const ShipStart&) const = default;
};

struct TargetSpec {
    Vec3 position{0.0};
    Vec3 velocity{0.0};
    std::optional<double> radius; ///< else the preset's
    std::optional<double> health; ///< else the preset's
    Behaviour behaviour = Behaviour::Coast;
    double jinkPeriod = 0.5;            ///< s between the turns of a jink or a weave
    Anchor relativeTo = Anchor::World;  ///< what `position` is measured from, each time it appears
    double appearsAt = 0;               ///< s
    std::optional<double> staysFor;     ///< s, after which it leaves unharmed
    std::optional<double> respawnAfter; ///< s from dying or leaving
    std::optional<double> damage;       ///< by ramming; else the preset's
    int splits = 0;                     ///< generations of pieces that it breaks into
    int splitCount = 2;
    double splitSpeed = 50; ///< u/s, on top of its own
    bool arrives = false;   ///< in a wave, it has no position and comes from beyond reach

    bool operator==(const TargetSpec&) const = default;
};

/// How the members of a group are strewn about its position.
struct Scatter {
    Shape shape = Shape::Box;
    Vec3 size{0.0}; ///< u across. A Gaussian's is four standard deviations; depth is always even.
    Range speed;    ///< u/s, in a random direction on the plane

    bool isNone() const { return size == Vec3(0.0) && speed.high == 0; }
    Vec3 drawOffset(Random& random) const;
    Vec2 drawVelocity(Random& random) const;
    bool operator==(const Scatter&) const = default;
};

/// Many targets of one kind. Each life of each member starts at a new place.
struct Swarm {
    TargetSpec member;
    std::uint32_t count = 1;
    Scatter scatter;

    bool operator==(const Swarm&) const = default;
};

/// Keeps a number of stray shots alive. They are shots of the top-level gun.
struct Barrage {
    static constexpr std::uint32_t weapon = topLevelGun; ///< a file cannot give it another

    Vec2 position{0.0};
    std::uint32_t count = 1;
    Scatter scatter;
    Team team = homeTeam;

    bool operator==(const Barrage&) const = default;
};

/// Inputs that change every tick. Each list plays from its entry's time, and then its last value holds.
struct InputSeries {
    double rate = 100; ///< values a second
    std::vector<Vec2> thrusts;
    std::vector<double> turns;
    std::vector<double> aims; ///< degrees
    Aim aim = Aim::at(0);     ///< what each of `aims` is the angle or the error of

    bool empty() const { return thrusts.empty() && turns.empty() && aims.empty(); }
    bool operator==(const InputSeries&) const = default;
};

/// What changes at one moment. The rest holds.
struct ScriptEntry {
    double at = 0; ///< s
    std::optional<Vec2> thrust;
    std::optional<Turn> turn;
    std::optional<Aim> aim;
    TriggerSet pressed;
    TriggerSet released;
    std::optional<bool> autopilot;
    InputSeries series;
    std::vector<Setting> settings;

    bool hasInput() const
    {
        return thrust || turn || aim || !(pressed | released).empty() || autopilot || !series.empty();
    }
    bool operator==(const ScriptEntry&) const = default;
};

using Script = std::vector<ScriptEntry>; ///< in order of time

/// One ship, or a group of ships of one type.
struct ShipSpec {
    Id type = opponentId;
    Team team = targetTeam;
    ShipStart start;
    std::uint32_t count = 1;
    Scatter scatter;
    Anchor relativeTo = Anchor::World;  ///< what the position is measured from, each time it appears
    double appearsAt = 0;               ///< s
    std::optional<double> respawnAfter; ///< s from dying
    std::optional<Script> script;       ///< with none, its pilot flies it
    Id skill;                           ///< in place of its own pilot
    bool arrives = false;               ///< in a wave, it has no position and comes from beyond reach

    bool operator==(const ShipSpec&) const = default;
};

inline constexpr std::uint32_t noWave = std::numeric_limits<std::uint32_t>::max();

/// Enemies that come together, and what ship 0 is given before them. Its members' times count from its start.
struct Wave {
    std::string name;
    std::vector<ShipSpec> ships;
    std::vector<TargetSpec> targets;
    std::vector<Swarm> swarms;
    double pause = 2;                  ///< s after the one before is cleared
    std::optional<double> within;      ///< s after the one before began, at the latest
    std::vector<Id> parts;             ///< that ship 0 gains for good
    double repair = 0;                 ///< share of its hull that it then regains
    double timeLimit = 120;            ///< s, after which it counts as lost
    std::optional<std::uint64_t> seed; ///< for all chance from its start on

    /// Swarms counted.
    std::size_t targetCount() const;
    bool operator==(const Wave&) const = default;
};

/// The designer's own sheet of waves, which the scenario's waves are pulled from and pushed to.
struct WaveSheetLink {
    bool isLinked() const { return !file.empty(); }

    std::string file;   ///< absolute, though a file holds it relative to the scenario
    std::string pulled; ///< the sheet's columns of waves as they were last read or written, with tabs between

    bool operator==(const WaveSheetLink&) const = default;
};

/// A situation to try a preset in. Text is UTF-8.
struct Scenario {
    /// The duration of one that lasts as long as its waves.
    static constexpr double untilWavesEnd = limits::time.high;

    std::string name;
    std::string notes;
    std::uint64_t seed = 1;
    double duration = 10; ///< s
    ShipStart ship;       ///< ship 0, which the designer may fly
    Id shipType = playerId;
    bool autopilot = false;          ///< its own pilot flies ship 0, until the script says otherwise
    std::vector<ShipSpec> ships;     ///< numbered from 1, each group's members in turn
    std::vector<TargetSpec> targets; ///< numbered first; then the members of each swarm
    std::vector<Swarm> swarms;
    std::vector<Barrage> barrages;
    Script script;                   ///< of ship 0
    std::vector<Obstacle> obstacles; ///< beside the preset's
    std::vector<Wave> waves;
    Id skill; ///< in place of ship 0's own pilot
    WaveSheetLink waveSheet;

    bool endsWithWaves() const { return !waves.empty() && duration == untilWavesEnd; }

    /// Swarms counted, but not waves.
    std::size_t targetCount() const;
    /// Ship 0 and the members of groups counted, but not waves.
    std::size_t shipCount() const;
    bool hasEnemyShips() const;
    /// Whether the script or the ship's own pilot flies ship 0.
    bool fliesTheShip() const;
    /// Whether the script takes ship 0 from its pilot at some time, as a person does in a saved flight.
    bool isTakenOver() const;
    /// Those that any of its scripts set.
    KeySet keysSet() const;
    bool operator==(const Scenario&) const = default;
};

/// The scenario as it starts at that wave, counted from 0. Ship 0 is whole, and has the earlier waves' parts.
Scenario fromWave(Scenario scenario, std::size_t wave);

/// Calls `visit` with each group of ships, those of waves included.
template <typename AnyScenario, typename Visit>
void forEachGroup(AnyScenario& scenario, Visit visit)
{
    for (auto& group : scenario.ships)
        visit(group);
    for (auto& wave : scenario.waves)
        for (auto& group : wave.ships)
            visit(group);
}

/// Calls `visit` with the script of ship 0, and then with each of the others' that may set a value. Those in
/// waves may not.
template <typename AnyScenario, typename Visit>
void forEachScript(AnyScenario& scenario, Visit visit)
{
    visit(scenario.script);
    for (auto& group : scenario.ships)
        if (group.script)
            visit(*group.script);
}

/// Passes each ship's type through `newType`, and each key that a script sets through `newKey`.
template <typename NewType, typename NewKey>
void replaceIds(Scenario& scenario, NewType newType, NewKey newKey)
{
    scenario.shipType = newType(scenario.shipType);
    forEachGroup(scenario, [&newType](ShipSpec& group) { group.type = newType(group.type); });
    forEachScript(scenario, [&newKey](Script& script) {
        for (ScriptEntry& entry : script)
            for (Setting& setting : entry.settings)
                setting.key = newKey(setting.key);
    });
}

} // namespace driftlab
