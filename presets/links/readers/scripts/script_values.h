#pragma once

#include "links/readers/game_field.h"
#include "links/readers/scripts/tokeniser.h"
#include "links/readers/value_tree.h"

// What the readers of scripts and of data files have in common: a value, which may be a table of values.
namespace driftlab {

/// Reads a literal, or a table or list of them. For an expression it gives an empty scalar, and stops
/// somewhere in it.
ValueNode readScriptValue(Tokeniser& tokens);

bool startsAVector(const Token& token);
/// `Vector2(3, 4)` is a table of x and y. It has nothing unless it is all plain numbers.
ValueNode readVector(Tokeniser& tokens);

/// Adds the numbers and texts of a value that stands at `place` in `text`. The items of its outermost lists
/// of things become records.
void addScriptValue(GameReading& reading, const ValueNode& value, GamePlace place, std::string_view text);

/// Of a file that is one value, and has one kind of number.
GameReading readingOfData(const ValueNode& root, std::string_view text);

} // namespace driftlab
