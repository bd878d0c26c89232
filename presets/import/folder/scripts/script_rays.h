#pragma once

#include <QString>

namespace driftlab {

/// How often a script harms what its ray hits.
enum class RayFire : std::uint8_t {
    Never,
    InPulses,
    EachTick, ///< by all of its damage
    Steadily, ///< by its damage times the length of the frame
};

/// A ray that only looks is no weapon, so the function that casts it must do the harm, or call one that does.
/// `code` is as GameScript::code() gives it.
RayFire rayFireIn(const QString& code);

} // namespace driftlab
