#pragma once

#include "links/game_file.h"

namespace driftlab {

/// Finds the scenes of a Godot project that give a value of their own in place of one in a scene or a script.
class GodotOverrides {
public:
    /// One for each such node. A file that is in no Godot project has none.
    QStringList warningsFor(const GameFile& file, const GameField& field);

private:
    using Scenes = std::map<QString, GameReading>; ///< by path within the project

    const Scenes& scenesOf(const QString& project);

    std::map<QString, Scenes> m_projects; ///< by folder
};

} // namespace driftlab
