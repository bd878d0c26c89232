#pragma once

#include "links/field_names.h"
#include "links/game_file.h"

namespace driftlab {

inline constexpr double usualTickRate = 60; ///< Hz, of a game that counts in frames

/// The parameter that a field most likely is, and how it converts.
struct Suggestion {
    Link link; ///< its parameter has no owner, and it has no file or field yet
    bool isSure = true;
};

/// By field. It goes by the field's name, by what it is in, by the fields beside it, and by its value. All
/// the records of a list get the same for a field of one name, judged by the middle value.
std::vector<std::optional<Suggestion>> suggestLinks(const GameReading& reading, GameFileKind kind);

/// A field whose meaning is known, with its values in all the ships or all the weapons of a game.
struct KnownField {
    GameField sample; ///< its path tells it from the others
    NameMeaning meaning;
    std::vector<double> values;
};

/// By field. It judges them together, as it does the columns of one sheet.
std::vector<std::optional<Suggestion>> suggestUnits(std::span<const KnownField> fields);

/// How the engine applies this field, if it is the drag of a physics body.
std::optional<DragLaw> dragLawOf(const GameField& field);

/// Whether it is in something that only looks or sounds, such as a particle system.
bool isDecoration(const GamePlace& place);

} // namespace driftlab
