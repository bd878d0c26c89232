#pragma once

#include "model/table/key.h"

#include <cstdint>

namespace driftlab {

struct Scenario;

/// Which ships stand in for a scenario's `player` and `opponent`, and who flies ship 0. An empty id leaves
/// that one as it is.
struct Cast {
    Id player;
    Id opponent;
    Id skill;               ///< of ship 0 in a scenario, and of both sides in a duel
    std::uint32_t wave = 0; ///< that a metric of one wave is about, from 1; 0 is the last

    /// The ship that flies where a scenario asks for `type`.
    const Id& typeFor(const Id& type) const;

    /// The key with the cast's opponent in place of `opponent`.
    Key keyFor(const Key& key) const;

    /// The place among the preset's ships of the one that is `player`. One that is missing counts as the
    /// player.
    std::uint32_t playerIn(const Parameters& parameters) const;

    bool operator==(const Cast&) const = default;
    auto operator<=>(const Cast&) const = default;
};

/// The scenario with the cast's own ids in it, so that it flies the same with no cast given. A skill also
/// takes the controls of a ship 0 that nothing flies.
Scenario withCast(Scenario scenario, const Cast& cast);

} // namespace driftlab
