#pragma once

#include "import/folder/game_node.h"

namespace driftlab {

// What a burst's fields are used as. A script's loop shows that more surely than their names do.
inline constexpr std::string_view burstSizeUse = "burst size";
inline constexpr std::string_view burstDelayUse = "burst delay";
inline constexpr std::string_view burstPeriodUse = "time between bursts"; ///< from one's start to the next's

/// The names of the fields of a loop that fires and waits.
struct ScriptBurst {
    std::string size;
    GameValue delay;       ///< with a number if that stands in the code
    std::string delayName; ///< otherwise
    std::string period;    ///< empty unless a clock starts each burst
};

/// The first. `code` is that of the `file`, as GameScript::code() gives it.
std::optional<ScriptBurst> burstIn(const QString& code, const FolderFile& file);

/// Marks the uses of the node's fields, if it has the one for the size.
void markBurst(GameNode& node, const ScriptBurst& burst);

} // namespace driftlab
