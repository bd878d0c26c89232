#pragma once

#include "sim/world.h"

#include <map>

namespace driftlab {

/// The damage that one ship has dealt and taken so far, shields and hulls together.
struct DamageLog {
    struct Entry {
        double dealt = 0;
        double taken = 0;

        bool operator==(const Entry&) const = default;
    };

    /// Call after each tick.
    void record(const World& world, const Ship& ship, const Events& events)
    {
        const std::uint32_t own = ship.body;
        for (const Event& event : events) {
            const bool isDealt = world.creditedBody(event) == own;
            if (event.damage == 0 || (!isDealt && event.target != own))
                continue;
            const std::uint32_t source = world.creditedSource(event);
            Entry& entry = source == noSource ? byRams : byWeapon[world.weaponOf(source).id];
            (isDealt ? entry.dealt : entry.taken) += event.damage;
        }
    }

    bool operator==(const DamageLog&) const = default;

    std::map<Id, Entry> byWeapon; ///< only those that have done any
    Entry byRams;                 ///< and by all else that is no weapon, such as an obstacle
};

} // namespace driftlab
