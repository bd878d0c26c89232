#pragma once

#include "model/scenario/scenario.h"

namespace driftlab {

/// One thing in a scenario that can be selected and edited.
struct ScenarioItem {
    enum class Kind : std::uint8_t {
        None,
        FlownShip, ///< ship 0
        Ship,      ///< any other, or a group of them
        Target,
        Swarm,
        Barrage,
        Obstacle ///< the preset's and then the scenario's. Only a StagedScenario knows them
    };

    Kind kind = Kind::None;
    std::size_t index = 0;

    bool isShip() const { return kind == Kind::FlownShip || kind == Kind::Ship; }
    bool operator==(const ScenarioItem&) const = default;
};

/// What all kinds of item have in common, and what only some have.
struct ItemValues {
    TargetSpec spec; ///< ships and barrages use its place, velocity and times
    double heading = 0;
    std::uint32_t count = 1;
    Scatter scatter;
    Id type = opponentId;
    Team team = targetTeam;
    bool isPiloted = false;      ///< a ship's own pilot flies it
    bool hasScript = false;      ///< that is not empty; setValues() does not read it
    Obstacle obstacle;           ///< its position is that of `spec`
    bool isInEveryFight = false; ///< an obstacle is the preset's
    std::uint64_t seed = 1;      ///< of the scenario, as is the duration
    double duration = 0;
};

bool exists(const Scenario& scenario, ScenarioItem item);

/// The ships, then the targets, swarms and barrages.
std::vector<ScenarioItem> itemsOf(const Scenario& scenario);

ItemValues valuesOf(const Scenario& scenario, ScenarioItem item);
/// Where it stands at time 0, whatever its position is measured from.
Vec3 startOf(const TargetSpec& spec, const Scenario& scenario);
/// The number by which scripts know the first ship of a group.
std::size_t firstShipOf(const Scenario& scenario, std::size_t group);

/// Keeps the scenario within what a file may hold, and its scripts aiming at the same targets and ships.
void setValues(Scenario& scenario, ScenarioItem item, ItemValues values);

/// Nothing is added, and no item returned, if the scenario is at its limit.
ScenarioItem addItem(Scenario& scenario, ScenarioItem::Kind kind, const ItemValues& values);

/// A script's aims at a target or ship that goes turn into leads on the nearest.
void removeItem(Scenario& scenario, ScenarioItem item);

} // namespace driftlab
