#pragma once

#include "model/table/key.h"

#include <QString>

// What games call their numbers.
namespace driftlab {

/// How a field of some name differs from its parameter.
enum class FieldHabit : std::uint8_t { Same, Delay, Acceleration, Range };

struct NameMeaning {
    const ParameterSpec* parameter = nullptr;
    FieldHabit habit = FieldHabit::Same;
};

/// "m_LinearDrag", "<MaxVelocity>k__BackingField" and "damage/shot (hp)" become plain words in lower case.
QString wordsOf(std::string_view name);

/// The parameter is null if the words are not known.
NameMeaning meaningOf(const QString& words);

} // namespace driftlab
