#pragma once

#include <bitset>

namespace driftlab {

/// The values that a variant is known to give itself. Any value that differs from its base's is its own as
/// well. These marks keep it so while a slider drags the base's value past it.
struct Overrides {
    static constexpr std::size_t mostRows = 192;

    std::bitset<mostRows> rows; ///< by place in the parameter table
    bool mounts = false;

    /// No file holds them, so they make no difference between two presets.
    bool operator==(const Overrides& /*other*/) const { return true; }
};

} // namespace driftlab
