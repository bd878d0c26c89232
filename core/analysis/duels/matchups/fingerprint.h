#pragma once

#include "math/random.h"
#include "model/table/parameter_table.h"

#include <bit>

namespace driftlab {

/// A hash of the values that duels depend on. Names and costs are not in it.
class Fingerprint {
public:
    void add(std::uint64_t bits) { m_hash = scramble(m_hash + 1) ^ scramble(bits); }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    /// With all that it carries and launches, wherever those stand in the preset.
    void addShip(const Parameters& preset, std::uint32_t ship);

    /// The rules of the world, and the obstacles.
    void addWorld(const Parameters& preset);

    std::uint64_t value() const { return m_hash; }

private:
    template <typename Predicate>
    void addRows(const Parameters& preset, Place place, Predicate counts);

    std::uint64_t m_hash = 0;
};

} // namespace driftlab
