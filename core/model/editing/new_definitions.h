#pragma once

#include "model/table/key.h"

namespace driftlab {

// What a designer starts from. The caller checks the id, and the limits.

/// It flies as the top-level ship does, so that it suits the preset's units, but steers by the nose. It
/// carries the top-level gun. An import starts from this, since it does not depend on the rows before.
ShipDefinition newShip(const Parameters& parameters, Id id, std::string name);
/// The same, but after the first ship in use, and with that ship's gun.
ShipDefinition newShipForRoster(const Parameters& parameters, Id id, std::string name);
WeaponDefinition newWeapon(WeaponKind kind, Id id, std::string name);
WeaponDefinition copyOf(WeaponDefinition weapon, Id id, std::string name);

/// Puts the weapon on a new mount, at a free spot of the centre line if there is one.
void addMount(ShipDefinition& ship, std::uint32_t weapon);

/// Puts the effect on a new mount, with whichever of the two triggers for abilities is used less.
void addAbility(ShipDefinition& ship, std::uint32_t effect);

/// Adds the mount's mirror image. One that would be its own image first moves off the centre line.
void addMirrorImage(ShipDefinition& ship, std::uint32_t mount);

/// The other mount that is this one's mirror image.
std::optional<std::uint32_t> findMirrorImage(const ShipDefinition& ship, std::uint32_t mount);

/// The change to the mount `image` that keeps it the mirror image of the one that `setting` changes.
Setting mirrored(const Setting& setting, std::uint32_t image);

} // namespace driftlab
