#pragma once

#include "links/readers/game_field.h"

#include <functional>

namespace driftlab::testing {

using FieldReader = std::function<GameReading(std::string_view)>;

/// What must hold for any text at all: the reader refuses it, or else each field stands where it says, and
/// writing another number over one changes that field alone.
bool keepsTheFieldRules(const FieldReader& read, std::string_view text);

/// One for each kind of file.
std::vector<FieldReader> fieldReaders();

} // namespace driftlab::testing
