#pragma once

#include "links/readers/game_field.h"

// What a Godot project's own settings mean for its files.
namespace driftlab {

inline constexpr double godotsDefaultDamp = 0.1; ///< 1/s, in a project that does not set its own

/// The folder with `project.godot` that the file is in or under. Empty if there is none.
QString godotProjectOf(const QString& path);

/// Gives each `linear_damp` of a Godot 4 file what the engine adds to it. Throws Refusal.
void addDefaultDamp(GameReading& reading, const QString& path);

/// The link with the present default damp of `field` in its offset, if it has an earlier one there.
Link withDefaultDampOf(const GameField& field, Link link);

} // namespace driftlab
