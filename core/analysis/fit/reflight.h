#pragma once

#include "analysis/fit/follower.h"
#include "analysis/fit/trace_fit.h"

namespace driftlab::fitting {

/// Starts the candidate from the real ship's state four times a second, and flies it on by itself each time.
/// Nothing if the ship never moves for a second on end.
std::optional<Reflight> reflown(const Recording& recording, const Candidate& candidate);

} // namespace driftlab::fitting
