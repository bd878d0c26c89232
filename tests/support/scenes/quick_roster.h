#pragma once

#include "formats/files.h"

namespace driftlab::testing {

/// The ships `light`, `medium` and `heavy`, with hulls of 4, 5 and 9, costs of 1, 2 and 3, the top-level
/// gun, and the style `brawl`.
inline constexpr const char* quickRosterPath = DRIFTLAB_TESTS_FOLDER "/duels/roster.json";

inline Preset quickRoster()
{
    return loadPreset(QString::fromUtf8(quickRosterPath));
}

} // namespace driftlab::testing
