#pragma once

#include "import/finding/found_roster.h"

// Which way a ship's nose points in its files, and so where its mounts are and how to turn its picture.
namespace driftlab {

/// Gives each ship the facing that the recipe has for it, or else a guess. The recipe keeps the guess if a
/// push could move one of the ship's mounts.
void settleFacings(FoundRoster& roster, ImportRecipe& recipe);

/// By mount, with x toward the nose and y to the left. One that has no pose is at the middle.
std::vector<NodePose> mountPosesOf(const Found& ship);

struct SpriteSource {
    QString path;
    int quarterTurns = 0; ///< counter-clockwise, to put the nose up

    friend bool operator<(const SpriteSource& a, const SpriteSource& b)
    {
        return std::tie(a.path, a.quarterTurns) < std::tie(b.path, b.quarterTurns);
    }
};

/// Nothing unless it names a PNG file that is all one picture.
std::optional<SpriteSource> spriteOf(const Found& ship, const Game& game);

/// As a Look has it. Null if the file cannot be read.
std::shared_ptr<const std::string> loadSprite(const SpriteSource& source);

/// `sprite_width` and `sprite_height` in pixels, for a recipe's formulas. It has neither if there is no
/// sprite.
GameNode spriteSizeOf(const Found& ship, const Game& game);

} // namespace driftlab
