#pragma once

#include "links/readers/game_field.h"

// An engine stores a turn as several numbers. One about a single axis can still be linked, as an angle.
namespace driftlab {

/// Adds an angle for each rotation among the fields that is about y alone or z alone.
void addQuaternionAngles(GameReading& reading);

/// Adds the angle about y of a Godot transform, unless that is tilted or mirrored. `basis` is its first nine
/// numbers, within `text`, and `place` is that of the whole transform.
void addBasisAngle(GameReading& reading, GamePlace place, std::string_view text,
                   std::span<const std::string_view> basis);

/// That of the transform at `address`, or about the axis of the quaternion's number there. Null if there is
/// none.
const GameField* storedAngleAt(const std::string& address, const GameReading& reading);

/// Stored numbers lose whole turns and last digits. This is the angle as it was `former`ly counted, and any
/// other field as it is.
double valueNear(std::optional<double> former, const GameField& field);

/// The numbers to write so that the field has that value, each with its place.
std::vector<std::pair<GameField, double>> numbersThatStore(double value, const GameField& field);

} // namespace driftlab
