#pragma once

#include "model/preset.h"
#include "model/scenario/scenario.h"

namespace driftlab {

/// What named something that has been removed.
struct Uses {
    std::vector<std::uint32_t> carriers; ///< the ships that lost a mount or a part, by their places
    std::vector<Goal> goals;
    std::vector<Link> links;
    std::size_t scenarioShips = 0;
    KeySet scriptKeys;
};

// Each of these takes along the mounts, goals, links and script settings that name what it removes, and
// renumbers the keys of later mounts. A built-in goes back to its defaults, and so is unused. A variant
// of what is removed keeps its values, and takes that one's base.

/// In the scenario, the player takes its place as ship 0, and the opponent elsewhere.
Uses removeShip(Preset& preset, Scenario& scenario, std::uint32_t ship);
Uses removeWeapon(Preset& preset, Scenario& scenario, std::uint32_t weapon);
Uses removeEffect(Preset& preset, Scenario& scenario, std::uint32_t effect);
/// Also from the variants that take their mounts from that ship.
Uses removeMount(Preset& preset, Scenario& scenario, std::uint32_t ship, std::uint32_t mount);

/// The ships that mount the weapon, by their places.
std::vector<std::uint32_t> carriersOf(const Parameters& parameters, std::uint32_t weapon);

/// The ships that have the effect as a part or an ability.
std::vector<std::uint32_t> usersOf(const Parameters& parameters, std::uint32_t effect);

/// Goals and links that name a ship, a weapon or a mount which their preset lacks. No file may hold them.
struct Orphans {
    std::vector<Goal> goals;
    std::vector<Link> links;
    std::vector<std::size_t> goalPlaces; ///< where each stood in its list
    std::vector<std::size_t> linkPlaces;

    std::size_t size() const { return goals.size() + links.size(); }

    bool operator==(const Orphans&) const = default;
};

Orphans takeOrphans(Preset& preset);
void restoreOrphans(Preset& preset, const Orphans& orphans);

/// The types of the scenario's ships that the preset lacks.
std::set<Id> missingShips(const Scenario& scenario, const Parameters& parameters);

} // namespace driftlab
