#pragma once

#include "model/table/key.h"

#include <QString>

// What games call their numbers.
namespace driftlab {

/// How a field of some name differs from its parameter.
enum class FieldHabit : std::uint8_t { Same, Delay, BurstDelay, BurstSize, Acceleration, Range };

/// What a field is known to be of. That gives a meaning to names such as "speed", which alone have none.
enum class Subject : std::uint8_t {
    Unknown,
    Ship,
    Weapon,      ///< or its projectile
    ShipsWeapon, ///< a weapon whose fields stand among its ship's
};

struct NameMeaning {
    const ParameterSpec* parameter = nullptr;
    FieldHabit habit = FieldHabit::Same;
    bool isLoose = false;      ///< the name means this only because of the subject
    bool isLastResort = false; ///< it counts only where no other field has that meaning
};

/// "m_LinearDrag", "<MaxVelocity>k__BackingField" and "damage/shot (hp)" become plain words in lower case.
QString wordsOf(std::string_view name);

/// Those words, less any unit at their end.
QString wordsWithoutUnit(std::string_view name);

/// Whether one of the words is among the `options`, or is the plural of one. Both have blanks between.
bool hasWord(const QString& words, const char* options);

/// The parameter is null if the words are not known, or are not of the subject.
NameMeaning meaningOf(const QString& words, Subject subject = Subject::Unknown);

} // namespace driftlab
