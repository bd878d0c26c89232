#pragma once

#include "model/table/key.h"

#include <cstdint>

namespace driftlab {

struct Scenario;

/// Which ships stand in for a scenario's `player` and `opponent`. An empty id leaves that one as it is.
struct Cast {
    Id player;
    Id opponent;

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

/// The scenario with the cast's own ids in it, so that it flies the same with no cast given.
Scenario withCast(Scenario scenario, const Cast& cast);

} // namespace driftlab
