#pragma once

#include "control/flight.h"
#include "replay/logs/damage_log.h"
#include "replay/logs/traces.h"
#include "replay/misses/miss_analyser.h"

namespace driftlab {

/// A flight at one tick, with all that has been watching it. A copy is a keyframe.
struct Snapshot {
    explicit Snapshot(Flight start) : flight(std::move(start)) {}

    const World& world() const { return flight.world(); }
    const Clock& clock() const { return flight.world().clock; }

    /// Flies one tick, and returns the input as it was flown. The aim of a designer who is firing `byHand` is
    /// first tied to its target, so that it can be flown again from elsewhere. Throws TickCancelled.
    Input step(Workspace& workspace, Input input, bool byHand = false);

    /// What a copy costs.
    std::size_t bytes() const;

    Flight flight;
    MissAnalyser analyser;
    DamageLog damage;
    Traces traces;
};

} // namespace driftlab
