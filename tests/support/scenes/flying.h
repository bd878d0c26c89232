#pragma once

#include "control/flight.h"
#include "support/values.h"

namespace driftlab::testing {

/// How a scenario ended, and all that happened on the way.
struct Outcome {
    World world;
    Events events;

    const ShipMotion& ship() const { return world.ships.front().motion; }
    Events of(EventType type) const;

    /// NaN if there were not that many.
    double timeOf(EventType type, std::size_t index = 0) const;
    std::vector<std::uint32_t> targetsOf(EventType type) const;
};

std::shared_ptr<const Scenario> shared(Scenario scenario);

/// Flies the scenario's script for its duration.
Outcome fly(const Parameters& parameters, const Scenario& scenario);

/// A script that fires once at time 0.
std::vector<ScriptEntry> oneShot(Aim aim = Aim::at(0));

inline constexpr Aim lead{.mode = Aim::Mode::Lead};

using Indices = std::vector<std::uint32_t>;

} // namespace driftlab::testing
