#pragma once

#include "analysis/solo.h"

namespace driftlab::testing {

/// The top level of a preset, for tests that are about one ship, as in `Values{.gun = {.spread = 3}}`.
struct Values {
    ShipParameters ship;
    GunParameters gun;
    LockOnParameters lockOn;
    MissileParameters missile;
    TargetParameters target;
    WorldParameters world;
    PollingParameters polling;

    operator Parameters() const
    {
        Parameters parameters{.rules = {target, world, polling}};
        parameters.player().ship = ship;
        parameters.player().lockOn = lockOn;
        parameters.gun() = gun;
        parameters.missile() = missile;
        return parameters;
    }
};

/// The preset's first ship with its first weapon of that kind, which it must have.
inline Solo soloWith(WeaponKind kind, const Parameters& preset)
{
    const ShipDefinition& ship = preset.ships.front();
    return soloOf(preset, 0, ship.mounts.at(preset.firstMount(ship, kind).value_or(0)).weapon);
}

} // namespace driftlab::testing
