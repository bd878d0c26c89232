#pragma once

#include "analysis/duels/scoring.h"
#include "support/scenes/quick_roster.h"

namespace driftlab::testing {

/// Of the quick roster's ships, by their ids.
inline Matchup duelOf(const Parameters& preset, const Id& first, const Id& second,
                      std::array<int, 2> counts = {1, 1})
{
    return {
        preset,
        {{{preset.findShip(first).value_or(0), counts[0]}, {preset.findShip(second).value_or(0), counts[1]}}},
        1};
}

inline Parameters quickRosterWith(std::initializer_list<Setting> settings)
{
    Parameters preset = quickRoster().parameters;
    applySettings(preset, settings);
    return preset;
}

inline DuelOutcomes outcomesOf(const Matchup& matchup, std::size_t seeds)
{
    DuelCache cache;
    return flySeeds(matchup, seeds, cache, {});
}

inline Parameters inStyle(PilotStyle style)
{
    Parameters preset = quickRoster().parameters;
    for (ShipDefinition& ship : preset.ships)
        ship.pilot.style = style;
    return preset;
}

/// `heavy` is far faster than `light`, and shoots from 1,000 where that has a beam of 60.
inline Parameters kiterAndPlodder()
{
    Parameters preset = inStyle(PilotStyle::Brawl);
    preset.weapons.push_back({.id = "long", .gun = {.muzzleVelocity = 2000, .lifetime = 0.5}});
    preset.weapons.push_back({.id = "short", .kind = WeaponKind::Beam, .beam = {.range = 60}});
    preset.ships[3].ship = {.thrust = 600, .maxSpeed = 400};
    preset.ships[3].pilot.style = PilotStyle::Kite;
    preset.ships[3].mounts = {{2}};
    preset.ships[1].ship = {.thrust = 60, .maxSpeed = 60, .radius = 30, .hull = 100};
    preset.ships[1].pilot.dodge = 0;
    preset.ships[1].mounts = {{3}};
    return preset;
}

} // namespace driftlab::testing
