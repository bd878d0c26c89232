#pragma once

#include "analysis/fit/objective.h"
#include "jobs/job_context.h"

namespace driftlab::fitting {

/// A ship of that mass with no mechanic at all, which only coasts.
Candidate coaster(const ShipParameters& ship);

/// The simplest candidate that explains the recording as well as any. It has the mass of `present`, and its
/// drag law unless another is clearly the game's.
Candidate bestCandidate(const Recording& recording, bool namesTheTurn, const ShipParameters& present,
                        const JobContext& job);

} // namespace driftlab::fitting
