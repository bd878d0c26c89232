#pragma once

#include "import/folder/game.h"
#include "links/suggestions.h"

namespace driftlab {

/// How a field converts, in the pieces that a formula is made of.
struct FieldUnits {
    std::string formulaFor(const std::string& field) const;

    double scale = 1;
    bool isReciprocal = false;
    bool isPerMass = false;
    bool isOverSpeed = false;
    bool isOverShotsMass = false; ///< it is a push that a projectile's body gets
    bool isSure = true;
    bool isAThrust = false; ///< though it is called a ship's speed
    std::string multiplier; ///< another field that the script always multiplies it by
    double factor = 1;      ///< a plain number that it does so by
};

/// Corrects what a field's name and values suggest by what the game's scripts do with it. Nothing if they
/// show that it is not that parameter at all.
std::optional<FieldUnits> unitsOf(const Suggestion& suggested, const KnownField& field,
                                  const GameScript* script, const Game& game);

/// Whether the script only ever turns something one way by that field, with no input or target to steer by.
/// It may draw which way at random.
bool isASteadySpin(std::string_view field, const GameScript& script, const Game& game);

/// Whether a Unity script or a Godot resource has the field, and neither its class nor any script that
/// reaches into it uses that.
bool isDeadField(const GameField& field, const GameScript* script, const Game& game);

/// Hz, of the physics of its engine unless a project sets another.
double tickRateOf(const GameScript& script, const Game& game);

/// As it is in a game that counts all its time in frames.
FieldUnits inFrames(FieldUnits units, const ParameterSpec& spec, const KnownField& field);

} // namespace driftlab
