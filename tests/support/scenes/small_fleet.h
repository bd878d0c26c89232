#pragma once

#include "model/preset.h"
#include "model/scenario/scenario.h"

namespace driftlab::testing {

/// The player, a `brute` with two guns and a missile that leaves to its left, and a `moth` with only a beam.
inline Preset smallFleet()
{
    Parameters fleet;
    fleet.rules.world.tickRate = 50;
    fleet.gun().damage = 0;
    fleet.weapons.push_back({.id = "slug", .name = "Slug", .gun = {.muzzleVelocity = 600, .lifetime = 1}});
    fleet.weapons.push_back({.id = "dart", .gun = {.muzzleVelocity = 300, .lifetime = 1, .damage = 0}});
    fleet.weapons.push_back({.id = "hound",
                             .kind = WeaponKind::Missile,
                             .missile = {.guidance = Guidance::Pursuit, .lifetime = 1.5}});
    fleet.weapons.push_back({.id = "ray", .kind = WeaponKind::Beam});
    fleet.ships.push_back({.id = "brute",
                           .name = "<b>Brute",
                           .ship = {.thrust = 200, .mass = 4, .maxSpeed = 80, .radius = 40},
                           .mounts = {{.weapon = 2},
                                      {.weapon = 3, .trigger = Trigger::Secondary},
                                      {.weapon = 4, .angle = 90}}});
    fleet.ships.push_back({.id = "moth", .ship = {.maxSpeed = 150}, .mounts = {{.weapon = 5}}});
    return {.parameters = fleet};
}

/// An opponent shoots at ship 0, which sits still.
inline Scenario sittingDuck()
{
    return {.name = "Duck",
            .duration = 12,
            .ships = {{.start = {.position = {200, 0}, .heading = 180},
                       .script = Script{{.aim = Aim{Aim::Mode::Lead}, .pressed = Trigger::Primary}}}},
            .script = {{.thrust = Vec2(0.0)}}};
}

} // namespace driftlab::testing
