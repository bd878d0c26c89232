#pragma once

#include "model/preset.h"

#include <QStringList>

#include <array>

namespace driftlab {

enum class Engine : std::uint8_t { Unity, Godot4, Godot3 };

inline constexpr auto engineChoices = std::to_array<Choice>({
    {"unity", "Unity"},
    {"godot4", "Godot 4"},
    {"godot3", "Godot 3"},
});

struct ExportOptions {
    Engine engine = Engine::Unity;
    Id ship;             ///< the player if empty
    bool isDemo = false; ///< a whole Godot project, with the scripts in its folder `driftlab`
};

/// Writes a ship's code into a folder, which it makes if need be, and returns the files' paths.
/// A file that is right already is not touched, so that the engine does not recompile it. It will not replace
/// a file that is not its own. Throws Refusal.
QStringList exportPreset(const Preset& preset, const ExportOptions& options, const QString& folder);

/// A sentence that names what the preset uses and the scripts leave to the engine: bays, obstacles and
/// collisions between ships. Empty if it uses none of them.
QString leftOutOfExport(const Parameters& parameters);

} // namespace driftlab
