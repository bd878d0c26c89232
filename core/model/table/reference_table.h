#pragma once

#include "model/parameters.h"

#include <span>
#include <string_view>

namespace driftlab {

/// A key of a weapon that names another definition, as `gun.on_hit` names an effect. Files, the command line
/// and the window walk these, as they do the parameter table.
struct ReferenceSpec {
    std::string_view key; ///< "group.name"
    std::optional<std::uint32_t> WeaponDefinition::* member;
    DefinitionKind names;
    const char* label;
    const char* help;

    std::string_view group() const { return key.substr(0, key.find('.')); }
    std::string_view name() const { return key.substr(key.find('.') + 1); }
};

std::span<const ReferenceSpec> referenceTable();

/// Those of the weapon's kind.
std::span<const ReferenceSpec> referencesOf(const WeaponDefinition& weapon);

/// Whether following `splitsInto` from the weapon at that place ever comes back to one that it has passed.
bool splitsForEver(const Parameters& parameters, std::uint32_t weapon);

} // namespace driftlab
