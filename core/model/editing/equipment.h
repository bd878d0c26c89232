#pragma once

#include "model/parameters.h"

namespace driftlab {

/// An effect or a weapon of some preset, and the way that a ship is to have it.
struct Equipment {
    enum class Use : std::uint8_t { Ability, Part, Status, Weapon };

    Use use = Use::Ability;
    std::uint32_t place = 0;    ///< among the preset's weapons for a weapon, and else among its effects
    std::optional<Mount> mount; ///< of a weapon, if it needs a particular one

    DefinitionKind kind() const
    {
        return use == Use::Weapon ? DefinitionKind::Weapon : DefinitionKind::Effect;
    }
};

/// One that changes nothing yet, and lasts for a few seconds unless it is to be a part.
EffectDefinition newEffect(Equipment::Use use, Id id, std::string name);

/// The place of the weapon whose hits give a new status: the one that deals the most. None for an unarmed
/// ship.
std::optional<std::uint32_t> mainWeaponOf(const Parameters& preset, const ShipDefinition& ship);

/// Puts it on the ship at that place. The caller checks the limits.
void equip(Parameters& preset, std::uint32_t ship, const Equipment& equipment);

// A catalogue is a preset whose top-level ship shows what is on offer: its mounts and its parts. Each effect
// that it has as neither is a status.

std::vector<Equipment> equipmentIn(const Parameters& catalogue);

/// Copies one of those into `preset`, with all that it names, under ids that are free there. Each value is
/// scaled by its unit, so that the copy is to `ship` as the original is to the catalogue's ship. A ship
/// whose energy never grows back gets it free of energy.
Equipment copyFromCatalogue(Parameters& preset, std::uint32_t ship, const Parameters& catalogue,
                            const Equipment& offered);

} // namespace driftlab
