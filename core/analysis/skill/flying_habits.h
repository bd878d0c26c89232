#pragma once

#include "jobs/job_context.h"
#include "model/scenario/scenario.h"

namespace driftlab {

/// Figures of how ship 0 was flown, which anyone could see from outside: how far its fire was off the lead,
/// and how it moved when shots came. Between them they tell a pilot's reaction, aim and dodging.
struct FlyingHabits {
    std::vector<double> figures; ///< always as many, in the same order
    double secondsFiring = 0;
};

/// Of all the flights together. Throws TickCancelled.
FlyingHabits habitsIn(const Parameters& parameters, std::span<const Scenario> flights, const JobContext& job);

} // namespace driftlab
