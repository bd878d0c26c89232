#pragma once

#include "import/finding/assembly.h"

// What a reference brings to the node that holds it. `target` is the assembly of the `thing` that it leads
// to.
namespace driftlab {

inline constexpr const char* equipmentWords = "mount loadout slot outfit equipment module part";

/// Nothing if the reference brings nothing that bears on a fight. `from` is what the `holder` is in.
std::optional<Assembly::Kind> kindOfTarget(const Assembly& target, const GameThing& thing,
                                           const GameValue& reference, const Assembly& holder,
                                           const GameThing& from);

bool leadsToAPickup(const Assembly& target, const GameThing& thing, std::string_view reference);

} // namespace driftlab
