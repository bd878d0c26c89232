#pragma once

#include "links/merge.h"

namespace driftlab {

struct MergedMounts {
    bool keepsEdits = false;  ///< the ship carries something else than its row lists
    bool hasConflict = false; ///< and a change to that list was not taken
};

QString mountConflictWarning();

/// Merges the weapons that a ship's row lists into its mounts, three ways and weapon by weapon. `base` is
/// what the row listed at the last import, if that is known.
///
/// A weapon that replaces another takes over its mount. A mount that the designer has turned, moved aside or
/// linked is removed only if the merge `overwrites`.
MergedMounts mergeMounts(Preset& preset, std::uint32_t ship,
                         const std::optional<std::vector<ListedWeapon>>& base,
                         std::span<const ListedWeapon> listed, bool overwrites);

} // namespace driftlab
