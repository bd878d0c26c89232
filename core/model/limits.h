#pragma once

#include "math/range.h"

#include <cstddef>

namespace driftlab::limits {

inline constexpr std::size_t targets = 200'000; ///< swarms counted
inline constexpr std::size_t shots = 2'000'000; ///< alive at once
inline constexpr std::size_t missiles = 100'000;
inline constexpr std::size_t barrages = 1000;
inline constexpr std::size_t waves = 1000;
inline constexpr std::size_t ships = 10'000; ///< in a scenario
inline constexpr std::size_t definitions =
    1000; ///< of each kind in a preset: named ships, weapons and effects
inline constexpr std::size_t obstacles = 10'000; ///< in a preset, and in a scenario
inline constexpr std::size_t parts = 1000;       ///< on a ship
inline constexpr std::size_t mounts = 64;        ///< on a ship
inline constexpr std::size_t tags = 32;          ///< on a ship
inline constexpr std::size_t keysInAnObject =
    128; ///< of a file; the JSON library's cost is quadratic in them
inline constexpr std::size_t scriptEntries = 1'000'000;

inline constexpr Range coordinate{-1e9, 1e9}; ///< u
inline constexpr Range extent{0, 1e9};        ///< u
inline constexpr Range velocity{-1e7, 1e7};   ///< u/s, along each axis
inline constexpr Range speed{0, 1e7};         ///< u/s
inline constexpr Range time{0, 86'400};       ///< s
inline constexpr Range period{0.001, 86'400}; ///< s
inline constexpr Range angle{-1e9, 1e9};      ///< degrees
inline constexpr Range radius{0, 1e6};        ///< u
inline constexpr Range health{1e-6, 1e9};
inline constexpr Range damage{0, 1e6};
inline constexpr Range gravity{-1e7, 1e7}; ///< u/s^2
inline constexpr Range splits{0, 20};
inline constexpr Range splitCount{1, 1000};
inline constexpr Range team{0, 10'000};
inline constexpr Range axis{-1, 1};
inline constexpr Range seed{0, 0x1p53 - 1}; ///< every JSON reader keeps these exact

} // namespace driftlab::limits
