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
            if (event.damage == 0 || (event.by != own && event.target != own))
                continue;
            if (event.source == noSource) {
                takenFromRams += event.damage;
                continue;
            }
            Entry& entry = byWeapon[world.weaponOf(event.source).id];
            (event.by == own ? entry.dealt : entry.taken) += event.damage;
        }
    }

    bool operator==(const DamageLog&) const = default;

    std::map<Id, Entry> byWeapon; ///< only those that have done any
    double takenFromRams = 0;
};

} // namespace driftlab
