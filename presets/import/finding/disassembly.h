#pragma once

#include "import/finding/assembly.h"

namespace driftlab {

/// One weapon on one ship.
struct FoundGun {
    GameNode view;
    const GameThing* source = nullptr;     ///< the resource or scene that it is named after
    const GameThing* projectile = nullptr; ///< that it fires
    bool isWholeSource = false;            ///< nothing but that gives it values
    bool isOnlyAProjectile = false;        ///< what fires that has no values of its own
    Firing firing = Firing::AtWill;
    std::string label;          ///< of its node or reference
    std::string_view reference; ///< that brings its source
    FoundMount mount;
    std::optional<NodePose> picture; ///< where its node is, if that is a sprite of the ship
};

/// A ship's assembly, taken apart into the ship itself and what it carries.
struct Disassembly {
    GameNode view;
    Traits traits; ///< of the view
    std::vector<FoundGun> guns;
    std::vector<FoundGun> lockedGuns; ///< that it has yet to buy or pick up
    std::vector<const Assembly*> parts;
    std::vector<GameValue> unresolved;
    std::vector<LeftOut> leftOut;
    std::vector<std::string> gunsForPickups;
    std::set<const GameThing*> used; ///< all that it refers to
    bool hasGunsSwitchedOff = false;
    int muzzles = 0;
    int shots = 0; ///< the most kinds that one script fires
};

Disassembly disassemble(const Assembly& ship, std::string_view name, FieldMeanings& meanings);

/// Of an assembly that is one weapon.
FoundGun gunOf(const Assembly& weapon);

/// All its values, with those of what it refers to.
GameNode viewOf(const Assembly& assembly);

} // namespace driftlab
